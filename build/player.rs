//! Builds the WebAssembly that `ager publish` puts in a page, if Rust has the target for it.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: &str =
    "Cargo.toml Cargo.lock engine editor-format scripting session web/player web/unpacker";
/// The module's own, which only what is in use takes memory for.
const STACK_BYTES: usize = 16 << 20;

/// Each file is left empty if its module is not built.
pub fn build(out: &Path) -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(has_player)");
    let (mut unpacker, mut native, mut classic) = Default::default();
    if let Some(rustc) = compiler()? {
        println!("cargo::rustc-cfg=has_player");
        SOURCES.split(' ').for_each(|path| println!("cargo::rerun-if-changed={path}"));
        // Beside the profiles' folders, so that they all share it.
        let folder = out.ancestors().nth(4).unwrap_or(out).join("wasm-player");
        let module = |package, features| compile(&rustc, &folder, package, features);
        unpacker = module("ager-unpacker", "")?;
        native = compress(&module("ager-player", "")?)?;
        if env::var_os("CARGO_FEATURE_CLASSIC").is_some() {
            classic = compress(&module("ager-player", "classic")?)?;
        }
    }
    let files = [("unpacker.wasm", unpacker), ("native.lzma", native), ("classic.lzma", classic)];
    files.iter().try_for_each(|(name, bytes)| fs::write(out.join(name), bytes))
}

/// `None` if it lacks the target, or if no player is wanted.
fn compiler() -> io::Result<Option<OsString>> {
    let setting = |name| {
        println!("cargo::rerun-if-env-changed={name}");
        env::var_os(name).filter(|value| !value.is_empty())
    };
    let rustc = setting("AGER_WASM_RUSTC").or(env::var_os("RUSTC"));
    let Some(rustc) = rustc.filter(|_| setting("AGER_NO_PLAYER").is_none()) else {
        return Ok(None);
    };
    let unusable = |error| io::Error::other(format!("cannot run {}: {error}", rustc.display()));
    let sysroot =
        Command::new(&rustc).args(["--print", "sysroot"]).output().map_err(unusable)?.stdout;
    let targets = Path::new(String::from_utf8_lossy(&sysroot).trim()).join("lib/rustlib");
    let has_target = targets.join(TARGET).is_dir();
    if !has_target {
        println!("cargo::rerun-if-changed={}", targets.display());
    }
    Ok(has_target.then_some(rustc))
}

fn compile(rustc: &OsStr, folder: &Path, package: &str, features: &str) -> io::Result<Vec<u8>> {
    // A panic's message has the path of its source, and so would have the builder's name.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(env::home_dir);
    let flags = [
        format!("-Clink-arg=-zstack-size={STACK_BYTES}"),
        "-Clink-arg=--compress-relocations".into(),
        format!("--remap-path-prefix={}=", home.unwrap_or_default().display()),
    ];
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--locked", "--profile", "player", "--target", TARGET])
        .args(["--package", package, "--features", features])
        .envs(["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, folder)))
        .env("RUSTC", rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        let way_round = "set AGER_NO_PLAYER=1 for an ager that cannot publish";
        return Err(io::Error::other(format!("cannot build {package}; {way_round}")));
    }
    fs::read(folder.join(format!("{TARGET}/player/{}.wasm", package.replace('-', "_"))))
}

fn compress(module: &[u8]) -> io::Result<Vec<u8>> {
    let length = module.len() as u32;
    let options = LzmaOptions {
        dict_size: length.next_power_of_two(),
        lc: 4,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(length.into()))?;
    writer.write_all(module)?;
    writer.finish()
}

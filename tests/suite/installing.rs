//! What an installation has: completions, the man page, and the release archive.

use std::path::{Path, PathBuf};
#[cfg(unix)]
use std::process::Command;

#[cfg(unix)]
use crate::support::{AGER, folder};
use crate::support::{ager, assert_has};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn printed(arguments: &[&str]) -> String {
    let run = ager(Path::new(ROOT), arguments, "");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{arguments:?}");
    run.out
}

/// Each command under this one, at any depth, with its `--help`.
fn commands(parent: &str) -> Vec<(String, String)> {
    let help_of = |name: &str| printed(&name.split(' ').chain(["-h"]).skip(1).collect::<Vec<_>>());
    let help = help_of(parent);
    let list = help.split("Commands:\n").skip(1).flat_map(str::lines);
    let names = list.map_while(|line| line.split_whitespace().next()).filter(|one| *one != "help");
    let names = names.map(|name| format!("{parent} {name}"));
    names
        .flat_map(|name| [vec![(name.clone(), help_of(&name))], commands(&name)].concat())
        .collect()
}

#[cfg(unix)]
#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn the_man_page_has_every_command_with_its_options() {
    let page = printed(&["man"]).replace("\\-", "-");
    let commands = commands("ager");
    assert!(commands.iter().any(|(name, _)| name == "ager admin grant"));
    for (name, help) in commands {
        let section = page.split(".SS \"").find(|section| {
            section.strip_prefix(&name).is_some_and(|rest| rest.starts_with([' ', '"']))
        });
        let section = section.unwrap_or_else(|| panic!("the page lacks {name}"));
        let options = help.lines().filter_map(|line| line.trim().strip_prefix("--"));
        for option in options.filter_map(|line| line.split([' ', '[']).next()) {
            assert_has(section, &[&format!("\\fB--{option}\\fR")]);
        }
    }
}

#[test]
fn the_man_page_has_the_version_the_built_in_worlds_and_the_exit_codes() {
    let page = printed(&["man"]);
    assert_has(&page, &[".TH AGER 1", env!("CARGO_PKG_VERSION"), ".SH NAME"]);
    assert_has(&page, &["EXIT STATUS", ".B 0\n", ".B 1\n", ".B 2\nBad usage"]);
    let worlds = Path::new(ROOT).join("worlds").read_dir().unwrap().map(Result::unwrap);
    for world in worlds.filter(|entry| entry.path().join("world.xml").exists()) {
        assert_has(&page, &["a built-in world:", world.file_name().to_str().unwrap(), "COMMANDS"]);
    }
}

#[test]
fn each_shell_has_completions_and_another_name_is_bad_usage() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert_has(&printed(&["completions", shell]), &["ager", "solve", "dead-ends"]);
    }
    let run = ager(Path::new(ROOT), &["completions", "tcsh"], "");
    assert_eq!((run.code, run.out.as_str()), (Some(2), ""));
    assert_has(&run.err, &["tcsh", "bash"]);
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_options_and_values() {
    let script = printed(&["completions", "bash"]);
    let files = folder(&[("ager.bash", script.as_bytes()), ("game.sav", b"")]);
    let tab = r#"source ager.bash; COMP_WORDS=(ager "$@"); COMP_CWORD=$#
        _ager ager "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[*]}""#;
    for (typed, offered) in [
        ("s", "serve solve simulate"),
        ("admin gr", "grant"),
        ("solve . --dea", "--dead-ends"),
        ("play --lang e", "en es eo"),
        ("new --lang e", "en es"),
        ("play --load g", "game.sav"),
        ("play --seed g", "g"),
    ] {
        let mut bash = Command::new("bash");
        bash.args(["-c", tab, "bash"]).args(typed.split(' ')).current_dir(files.path());
        assert_eq!(output_of(&mut bash).trim(), offered, "{typed}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_page_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Command::new(AGER).arg("man").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&output.stderr), &["cannot write"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs strip and the wasm target, and takes a while; .ci/run runs it"]
fn the_archive_installs_into_a_prefix() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let home = folder(&[("prefix/share/mine", b"")]);
    let (home, share) = (home.path(), home.path().join("prefix/share"));
    fs::set_permissions(&share, Permissions::from_mode(0o700)).unwrap();
    let shell = |line: &str| {
        output_of(Command::new("bash").args(["-ec", line, "bash", ROOT, AGER]).current_dir(home))
    };

    let archive = shell(r#""$1/packaging/archive" --binary "$2" --out ."#);
    assert_has(&archive, &[concat!("./ager-", env!("CARGO_PKG_VERSION"), "-"), ".tar.gz\n"]);
    assert_has(&shell("sha256sum -c *.sha256 || shasum -c *.sha256"), &[".tar.gz: OK"]);
    shell(r#""$1/packaging/smoke" ager-*.tar.gz"#);
    shell("tar -xzf ager-*.tar.gz --strip-components=1 -C prefix");

    assert_eq!(share.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    let played =
        shell("PATH=$PWD/prefix/bin; ager new w; ager check w; ager play w <<<'ring bell'");
    assert_has(&played, &["0 errors, 0 warnings", "An iron key drops out."]);
    let read =
        |path: &str| String::from_utf8_lossy(&fs::read(share.join(path)).unwrap()).to_string();
    assert_eq!(read("man/man1/ager.1"), printed(&["man"]));
    for (shell, path) in [
        ("bash", "bash-completion/completions/ager"),
        ("zsh", "zsh/site-functions/_ager"),
        ("fish", "fish/vendor_completions.d/ager.fish"),
    ] {
        assert_eq!(read(path), printed(&["completions", shell]));
    }
    assert_has(&read("doc/ager/THIRD-PARTY-NOTICES"), &["== rhai v", "Permission is hereby"]);
    assert_eq!(broken_links(&files_in(&share)), [""; 0]);
}

#[test]
fn the_manuals_links_lead_somewhere() {
    let mut pages = files_in(&Path::new(ROOT).join("docs"));
    pages.extend(["README.md", "README.es.md"].map(|name| Path::new(ROOT).join(name)));
    assert_eq!(broken_links(&pages), [""; 0]);
}

/// Those in the Markdown among these files that name a missing file or heading.
fn broken_links(files: &[PathBuf]) -> Vec<String> {
    let read = |page: &Path| std::fs::read_to_string(page).unwrap();
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|one| one.is_alphanumeric() || *one == '-').collect()
    };
    let mut broken = Vec::new();
    for page in files.iter().filter(|path| path.extension().is_some_and(|end| end == "md")) {
        let text = read(page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading = |line: &str| line.starts_with('#') && anchor(line) == heading;
            if !target.exists() || !(heading.is_empty() || read(&target).lines().any(is_heading)) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    broken
}

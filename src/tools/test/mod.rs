//! `ager test`.

pub mod finding;

use std::path::{Path, PathBuf};

use ager_session::NO_PLAYER;
use ager_tools::test::{Blessing, Tester};
use console::style;

pub use self::finding::transcripts_in;
pub use self::finding::{FOLDER, folder_in, is_transcript};

use self::finding::Found;
use crate::{Failed, disk, fail, to_stdout, worlds};

#[derive(clap::Args)]
pub struct Options {
    /// An XML file, a folder or zip file that holds one, or the name of a built-in world
    world: PathBuf,
    /// Transcripts, or folders of them [default: the world's tests/*.txt]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Rewrite each reply that differs, to expect what the game now says
    #[arg(long)]
    bless: bool,
    /// List the rooms and hooks that no test reached
    #[arg(long)]
    coverage: bool,
}

enum Success {
    Passed,
    Blessed,
}

pub fn run(options: &Options) -> Result<(), Failed> {
    let subject = worlds::playable(&options.world)?;
    if subject.definition.model().is_none() {
        return Err(fail(NO_PLAYER));
    }
    let found = finding::transcripts(&options.world, &options.files).map_err(fail)?;
    let mut tester = Tester::new(&subject, options.bless, options.coverage);
    let (mut passed, mut blessed, mut failed) = (0, 0, 0);
    for file in &found {
        let (count, verdict, details) = match test(&mut tester, file) {
            Ok(Success::Passed) => (&mut passed, style("ok     ").green(), String::new()),
            Ok(Success::Blessed) => (&mut blessed, style("blessed").yellow(), String::new()),
            Err(details) => (&mut failed, style("FAILED ").red(), details + "\n"),
        };
        *count += 1;
        to_stdout(format_args!("{verdict} {}\n{details}", file.name))?;
    }
    if let Some(coverage) = tester.coverage() {
        to_stdout(format_args!("\n{coverage}\n"))?;
    }
    let blessed = if options.bless { format!(", {blessed} blessed") } else { String::new() };
    to_stdout(format_args!("{passed} passed{blessed}, {failed} failed\n"))?;
    if failed == 0 { Ok(()) } else { Err(Failed) }
}

/// The error is the full report.
fn test(tester: &mut Tester, file: &Found) -> Result<Success, String> {
    let name = &file.name;
    let bytes = file.bytes.as_ref().map_err(|error| format!("cannot read {name}: {error}\n"))?;
    let Some(blessing) = tester.test(name, bytes)? else { return Ok(Success::Passed) };
    rewrite(tester, file, &blessing)
        .map_err(|cause| format!("cannot rewrite {name}: {cause}\n"))?;
    Ok(Success::Blessed)
}

/// Any text reads as a transcript, so a slip of the hand could cost the author a script.
fn rewrite(tester: &Tester, file: &Found, blessing: &Blessing) -> Result<(), String> {
    let path = file.path.as_ref().ok_or("only a file on disk can be blessed")?;
    if !disk::is_named_as(path, &["txt", ""]) {
        return Err("only a .txt file can be blessed".into());
    }
    if !tester.was_a_test(blessing, is_in_tests(path)) {
        return Err("it reads as neither a transcript nor a list of commands".into());
    }
    disk::replace(path, blessing.text.as_bytes()).map_err(|error| disk::cause(&error))
}

/// Whether a file is where a world keeps its tests.
pub fn is_in_tests(path: &Path) -> bool {
    let real = path.canonicalize().unwrap_or_default();
    real.parent().and_then(Path::file_name).is_some_and(|name| name.eq_ignore_ascii_case(FOLDER))
}

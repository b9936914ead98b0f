//! `ager check`.

use std::io::Write;
use std::path::PathBuf;

use ager_engine::source::Diagnostic;
use clap::Args;

use crate::{Failed, worlds};

pub const NO_PLAYER: &str = "this world has no player";

#[derive(Args)]
pub struct Options {
    /// An XML file, a folder or zip file that holds one, or the name of a built-in world
    world: PathBuf,
}

/// Fails on errors, but not on warnings.
pub fn run(Options { world }: &Options) -> Result<(), Failed> {
    let mut read = worlds::read(world)?;
    read.check_scripts();
    if read.definition.as_ref().is_some_and(|definition| definition.model().is_none()) {
        read.diagnostics
            .push(Diagnostic::warning(None, NO_PLAYER).help("name a mobile in its `<PlayerList>`"));
    }
    read.report();
    let errors = read.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
    let count =
        |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let summary = format!(
        "{}, {}",
        count(errors, "error"),
        count(read.diagnostics.len() - errors, "warning")
    );
    writeln!(std::io::stdout(), "{}: {summary}", world.display()).ok();
    if errors == 0 { Ok(()) } else { Err(Failed) }
}

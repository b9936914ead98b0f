//! `ager play`.

mod autosave;
mod files;
mod piped;
mod session;
mod terminal;

use std::io::{self, IsTerminal};
use std::path::Path;

use self::session::Session;
use crate::{Failed, PlayOptions, fail, worlds};

pub fn run(world: &Path, options: PlayOptions) -> Result<(), Failed> {
    let (definition, sources) = worlds::read(world)?.into_playable()?;
    let mut session = Session::begin(definition, sources, options)?;
    let result = if io::stdin().is_terminal() {
        terminal::play(&mut session)
    } else {
        piped::play(&mut session)
    };
    // The process is about to end, and freeing a large world piece by piece takes a while.
    std::mem::forget(session);
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(fail(format_args!("input or output failed: {error}")))
        }
        _ => Ok(()),
    }
}

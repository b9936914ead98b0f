//! The list of commands that were not understood, which `ager misses` reads.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::Path;

/// In the data folder. Once the first is full it becomes the second.
pub const MISSES_FILES: [&str; 2] = ["misses.log", "misses.old.log"];
const MOST_BYTES: u64 = 1 << 20;

/// The list is no part of anyone's game, so a full disk only loses some lines of it.
pub fn note(data: &Path, misses: &[String]) {
    if !misses.is_empty()
        && let Err(error) = append(data, misses)
    {
        tracing::debug!("cannot add to {}: {error}", MISSES_FILES[0]);
    }
}

fn append(data: &Path, misses: &[String]) -> io::Result<()> {
    let [current, old] = MISSES_FILES.map(|name| data.join(name));
    let mut private = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
    let mut file = private.create(true).append(true).open(&current)?;
    file.write_all((misses.join("\n") + "\n").as_bytes())?;
    let is_full = file.metadata()?.len() >= MOST_BYTES;
    drop(file);
    if is_full { std::fs::rename(current, old) } else { Ok(()) }
}

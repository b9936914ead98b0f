//! Copying a SQLite file as it is at one moment, even while a server writes to it.

use std::error::Error;
use std::path::Path;

use rusqlite::{Connection, OpenFlags, ffi};
use tempfile::NamedTempFile;

use super::explain;

/// Each pair is a file and its copy. All are made or none, and no file is replaced.
pub fn back_up(pairs: &[(impl AsRef<Path>, impl AsRef<Path>)]) -> Result<(), String> {
    let failed = |to: &Path, error: &(dyn Error + 'static)| {
        format!("cannot write the backup {}: {}", to.display(), explain(error))
    };
    let mut copies = Vec::new();
    for (from, to) in pairs.iter().map(|(from, to)| (from.as_ref(), to.as_ref())) {
        let source = open(from)
            .map_err(|error| format!("cannot read {}: {}", from.display(), explain(&error)))?;
        copies.push((copy_beside(&source, to).map_err(|error| failed(to, &*error))?, to));
    }
    copies.into_iter().try_for_each(|(copy, to)| {
        copy.persist_noclobber(to).map(|_| ()).map_err(|failure| failed(to, &failure.error))
    })
}

/// On a full disk there is no room for the file through which readers share a database. If that is
/// not there, neither is a server, so this one can have the database to itself.
fn open(path: &Path) -> rusqlite::Result<Connection> {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let attempt = |locking| {
        let connection = Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.pragma_update(None, "locking_mode", locking)?;
        connection.pragma_query_value(None, "schema_version", |_| Ok(()))?;
        Ok(connection)
    };
    attempt("NORMAL").or_else(|error: rusqlite::Error| {
        match error.sqlite_error().map(|failure| failure.extended_code.get()) {
            Some(ffi::SQLITE_IOERR_SHMSIZE) => attempt("EXCLUSIVE"),
            _ => Err(error),
        }
    })
}

fn copy_beside(source: &Connection, to: &Path) -> Result<NamedTempFile, Box<dyn Error>> {
    if to.symlink_metadata().is_ok() {
        return Err("it is there already".into());
    }
    let to = std::path::absolute(to)?;
    let copy = NamedTempFile::new_in(to.parent().unwrap_or(&to))?;
    source.execute("VACUUM INTO ?", [copy.path().to_str().ok_or("its name is not Unicode")?])?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

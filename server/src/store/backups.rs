//! Copying a SQLite file as it is at one moment, even while a server writes to it.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, ffi};
use tempfile::{Builder, NamedTempFile};
use tracing::{error, info};

use super::{Contents, Database, FILE, explain, sync_folder};

const FOLDER: &str = "backups";
/// Is in the name of each that may be pruned.
const SCHEDULED: &str = ".scheduled";
/// Ends the name of a copy while it is being made.
const UNFINISHED: &str = ".ager-unfinished";

/// Into `backups` beside the file, under a new name.
pub fn back_up_nearby(file: &Path) -> Result<PathBuf, String> {
    back_up_as(file, "")
}

/// The names of the backups of this file, oldest first.
pub fn backups_in(file: &Path) -> Vec<String> {
    let entries = fs::read_dir(file.with_file_name(FOLDER)).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let is_of_it = |name: &String| {
        name.ends_with(".sqlite") && name.ends_with(crate::solo::FILE) != file.ends_with(FILE)
    };
    let mut names: Vec<_> = names.filter(is_of_it).collect();
    names.sort_unstable();
    names
}

/// `name` is one of `backups_in`. A copy is opened, since opening brings an old format up to date.
pub fn read_backup(data: &Path, name: &str) -> Result<Contents, String> {
    let unreadable = |error| format!("cannot read the backup {name}: {error}");
    let scratch = tempfile::tempdir_in(data).map_err(unreadable)?;
    fs::copy(data.join(FOLDER).join(name), scratch.path().join(FILE)).map_err(unreadable)?;
    Database::open(scratch.path())?.contents()
}

/// Backs the file up once each period, counted across restarts, and keeps the latest few of those.
pub async fn keep_backing_up(file: PathBuf, period: Duration, kept: usize) {
    let scheduled = |file: &Path| {
        let names = backups_in(file).into_iter().filter(|name| name.contains(SCHEDULED));
        names.map(|name| file.with_file_name(FOLDER).join(name)).collect::<Vec<_>>()
    };
    // The lock is as old as the folder.
    let latest = scheduled(&file).pop().unwrap_or_else(|| file.with_file_name("lock"));
    let age =
        latest.metadata().and_then(|facts| facts.modified()).ok().and_then(|at| at.elapsed().ok());
    let mut wait = period.saturating_sub(age.unwrap_or_default());
    loop {
        tokio::time::sleep(std::mem::replace(&mut wait, period)).await;
        let file = file.clone();
        let job = tokio::task::spawn_blocking(move || match back_up_as(&file, SCHEDULED) {
            Ok(path) => {
                info!("made the scheduled backup {}", path.display());
                for old in scheduled(&file).iter().rev().skip(kept) {
                    fs::remove_file(old)
                        .unwrap_or_else(|cause| error!("cannot remove {}: {cause}", old.display()));
                }
            }
            Err(cause) => error!("{cause}"),
        });
        job.await.ok();
    }
}

fn back_up_as(file: &Path, mark: &str) -> Result<PathBuf, String> {
    let folder = file.with_file_name(FOLDER);
    let stamp = || -> Result<String, Box<dyn Error>> {
        fs::create_dir_all(&folder)?;
        let now = "SELECT strftime('%Y-%m-%d-%H%M%f')";
        Ok(Connection::open_in_memory()?.query_one(now, [], |row| row.get(0))?)
    };
    let stamp = stamp().map_err(|error| format!("cannot back up {}: {error}", file.display()))?;
    let ending = if file.ends_with(FILE) { "sqlite" } else { crate::solo::FILE };
    let path = folder.join(format!("{stamp}{mark}.{ending}"));
    back_up(&[(file, &path)]).map(|()| path)
}

/// What a server left when it was killed in the middle of a backup.
pub fn clear_unfinished(data: &Path) {
    for entry in fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().ends_with(UNFINISHED) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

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
        let folder = copy.path().with_file_name("");
        let kept = copy.persist_noclobber(to).map(|_| sync_folder(&folder));
        kept.map_err(|failure| failed(to, &failure.error))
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
    // Named after the backup, so that another try clears what a killed one left.
    let mut name = to.file_name().ok_or("it has no name")?.to_owned();
    name.push(UNFINISHED);
    fs::remove_file(to.with_file_name(&name)).ok();
    let copy = Builder::new().prefix(&name).rand_bytes(0).tempfile_in(to.with_file_name(""))?;
    source.execute("VACUUM INTO ?", [copy.path().to_str().ok_or("its name is not Unicode")?])?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

//! Opening a SQLite file of ours, and refusing any other.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior, ffi};

pub struct Schema {
    /// Tells one kind of file from another.
    pub application: [u8; 4],
    /// The SQL that makes format 1, and then that which takes each format to the next.
    pub formats: &'static [&'static str],
}

/// SQLite calls some writes that find no room only an "I/O error".
pub fn explain(error: &(dyn Error + 'static)) -> String {
    let failure = error.downcast_ref().and_then(rusqlite::Error::sqlite_error);
    match failure.map(|failure| failure.extended_code.get()) {
        Some(ffi::SQLITE_IOERR_SHMSIZE | ffi::SQLITE_IOERR_WRITE) => {
            format!("{error}; the disk may be full")
        }
        _ => error.to_string(),
    }
}

/// Makes the file if there is none, and brings an older one up to date.
pub fn connect(path: &Path, schema: &Schema) -> Result<Connection, Box<dyn Error>> {
    // It holds password hashes or tokens. SQLite gives its other files the same permissions.
    let mut private = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
    private.write(true).create_new(true).open(path).ok();

    let mut connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(Duration::from_secs(1))?;
    // Without this, macOS leaves a synced write in the disk's own cache.
    connection.pragma_update(None, "fullfsync", true)?;
    sync_every_commit(&connection, true)?;
    if format_of(&connection, schema)? < schema.formats.len() {
        // Asked again under the lock, since `ager admin` and a server can both get this far.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(&schema.formats[format_of(&transaction, schema)?..].concat())?;
        transaction.pragma_update(
            None,
            "application_id",
            i32::from_be_bytes(schema.application),
        )?;
        transaction.pragma_update(None, "user_version", schema.formats.len() as i64)?;
        transaction.commit()?;
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    // A commit that fills the log waits while it is copied back, so that is done little and often.
    connection.pragma_update(None, "wal_autocheckpoint", 250)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

pub fn sync_every_commit(connection: &Connection, is_on: bool) -> rusqlite::Result<()> {
    connection.pragma_update(None, "synchronous", if is_on { "FULL" } else { "NORMAL" })
}

/// 0 for an empty file.
fn format_of(connection: &Connection, schema: &Schema) -> Result<usize, Box<dyn Error>> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let ours = i32::from_be_bytes(schema.application);
    match (number("application_id")?, number("user_version")?, number("schema_version")?) {
        (0, 0, 0) => Ok(0),
        (own, format @ 1.., _) if own == ours => match format as usize {
            known if known <= schema.formats.len() => Ok(known),
            newer => Err(format!("it is in format {newer}, from a newer ager").into()),
        },
        _ => Err("it is not ager's".into()),
    }
}

//! Opening a SQLite file of ours, and refusing any other.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ffi};

pub struct Schema {
    /// Tells one kind of file from another.
    pub application: [u8; 4],
    pub format: i64,
    pub tables: &'static str,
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

/// Makes the file if there is none.
pub fn connect(path: &Path, schema: &Schema) -> Result<Connection, Box<dyn Error>> {
    // It holds password hashes or tokens. SQLite gives its other files the same permissions.
    let mut private = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut private, 0o600);
    private.write(true).create_new(true).open(path).ok();

    let connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(Duration::from_secs(1))?;
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let Schema { format, tables, .. } = *schema;
    let application = i64::from(i32::from_be_bytes(schema.application));
    match (number("application_id")?, number("user_version")?, number("schema_version")?) {
        (own, known, _) if (own, known) == (application, format) => {}
        (own, newer, _) if own == application => return Err(format!("it is in format {newer}, from a newer ager").into()),
        (0, 0, 0) => connection.execute_batch(&format!(
            "BEGIN; {tables} PRAGMA application_id = {application}; PRAGMA user_version = {format}; COMMIT;"
        ))?,
        _ => return Err("it is not ager's".into()),
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(connection)
}

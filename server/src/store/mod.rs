//! The data folder: one SQLite file that holds the accounts and what play has changed.

mod backups;
mod database;
mod entities;
mod held;
mod ledger;
mod opening;
mod writer;

use std::fs::{DirBuilder, File, TryLockError};
use std::path::Path;

use ager_engine::save::{Draft, Records};

pub use backups::{back_up, back_up_nearby, backups_in, keep_backing_up, read_backup};
pub use database::{Contents, Database, FILE};
pub use ledger::Ledger;
pub use opening::{Schema, connect, explain, sync_every_commit};
pub use writer::Sink;

use crate::accounts::{Account, Order};
use crate::policy::Policy;

pub enum Write {
    Account(Box<Account>),
    /// By its key.
    ForgetAccount(String),
    Policy(Policy),
    /// Nothing, but the batch that has it follows a backup.
    Precaution,
    /// By its number.
    OrderDone(i64),
    World(Box<Draft>),
    /// Goes with each start and reload.
    Preface(String),
    /// Follows a backup, since an edit of the world has rearranged the records.
    WholeWorld(Records),
}

/// An order's number, the name or address that it is about, and the order.
pub type Numbered = (i64, String, Order);

pub enum Report {
    /// Every batch up to this one is safe.
    Saved(u64),
    /// The batches since then are not, and will be tried again.
    Failing(String),
    Orders(Vec<Numbered>),
}

/// Keeps other servers out of the folder until it is dropped, or the process dies.
/// `None` if one is there already.
pub fn lock(folder: &Path) -> Result<Option<File>, String> {
    let attempt = || {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        sync_folder(&folder.join(".."));
        // Windows cannot lock a file that is open only for appending.
        let file =
            File::options().write(true).create(true).truncate(false).open(folder.join("lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    };
    attempt().map_err(|error| format!("cannot use the data folder {}: {error}", folder.display()))
}

pub fn lock_for_server(folder: &Path) -> Result<File, String> {
    let in_use = || format!("another server is using the data folder {}", folder.display());
    lock(folder)?.inspect(|_| backups::clear_unfinished(folder)).ok_or_else(in_use)
}

/// So that a new name in it survives a power cut. Not every system can.
fn sync_folder(folder: &Path) {
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

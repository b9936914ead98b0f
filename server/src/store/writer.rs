//! The thread that commits, in groups, whatever has arrived since it last did.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tracing::info;

use super::held::Held;
use super::{Numbered, Report, back_up_nearby, sync_every_commit, sync_folder};
use crate::link::{Event, Events};

/// Between tries of a failed commit, and between looks for orders.
const PATIENCE: Duration = Duration::from_millis(500);
/// Without `sync-every-commit`, a commit reaches the disk itself within this.
const SYNC_PERIOD: Duration = Duration::from_secs(1);

/// A SQLite file, and what can be written to it.
pub trait Sink: Send + 'static {
    type Write: Send;

    fn file(&self) -> (PathBuf, &Connection);

    /// All or nothing.
    fn store(&mut self, writes: &[Self::Write]) -> Result<(), String>;

    fn follows_a_backup(write: &Self::Write) -> bool;

    /// Whether it is synced at once, whatever the settings say.
    fn is_always_synced(_write: &Self::Write) -> bool {
        false
    }

    /// Those that `ager admin` has left.
    fn waiting_orders(&self) -> Vec<Numbered> {
        Vec::new()
    }
}

type Batch<S> = (u64, Vec<<S as Sink>::Write>);

pub struct Writer<S: Sink> {
    batches: Sender<Batch<S>>,
    thread: JoinHandle<Result<(), String>>,
}

struct Scribe<S: Sink> {
    sink: S,
    syncs_every_commit: bool,
    events: Events,
    held: Arc<Held>,
    unsaved: Vec<S::Write>,
    last_batch: u64,
    last_order: i64,
    has_backup: bool,
    syncs: SyncSender<()>,
    sync_failures: Receiver<io::Error>,
    /// After a failed sync the system may have dropped what it held, and no later success proves
    /// otherwise. So this lasts until a restart.
    broken: Option<String>,
}

impl<S: Sink> Writer<S> {
    pub fn start(
        sink: S,
        syncs_every_commit: bool,
        events: Events,
        held: Arc<Held>,
    ) -> io::Result<Self> {
        let (batches, arrivals) = mpsc::channel();
        let (syncs, sync_failures) = start_syncing(&sink.file().0)?;
        let scribe = Scribe {
            sink,
            syncs_every_commit,
            events,
            held,
            unsaved: Vec::new(),
            last_batch: 0,
            last_order: 0,
            has_backup: false,
            syncs,
            sync_failures,
            broken: None,
        };
        let thread =
            thread::Builder::new().name("store".into()).spawn(move || scribe.run(&arrivals))?;
        Ok(Self { batches, thread })
    }

    pub fn send(&self, number: u64, writes: Vec<S::Write>) {
        self.batches.send((number, writes)).ok();
    }

    /// Succeeds if everything that was sent is saved.
    pub fn close(self) -> Result<(), String> {
        drop(self.batches);
        self.thread.join().unwrap_or_else(|_| Err("the store's thread failed".into()))
    }
}

impl<S: Sink> Scribe<S> {
    fn run(mut self, arrivals: &Receiver<Batch<S>>) -> Result<(), String> {
        let mut next_look = Instant::now();
        loop {
            let first = arrivals.recv_timeout(next_look.saturating_duration_since(Instant::now()));
            let is_closing = matches!(first, Err(RecvTimeoutError::Disconnected));
            for (number, writes) in first.into_iter().chain(arrivals.try_iter()) {
                self.last_batch = number;
                self.unsaved.extend(writes);
            }
            let result = self.save();
            if is_closing {
                return result;
            }
            if let Err(cause) = result {
                self.report(Report::Failing(cause));
            }
            if Instant::now() >= next_look {
                next_look = Instant::now() + PATIENCE;
                self.pass_on_orders();
            }
        }
    }

    fn save(&mut self) -> Result<(), String> {
        if let Ok(error) = self.sync_failures.try_recv() {
            self.broken = Some(format!("cannot sync {}: {error}", self.sink.file().0.display()));
        }
        self.broken.clone().map_or(Ok(()), Err)?;
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let (file, connection) = self.sink.file();
        if !self.has_backup && self.unsaved.iter().any(S::follows_a_backup) {
            info!("the data from before the change is in {}", back_up_nearby(&file)?.display());
            self.has_backup = true;
        }
        let is_synced = self.syncs_every_commit || self.unsaved.iter().any(S::is_always_synced);
        sync_every_commit(connection, is_synced)
            .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        self.sink.store(&self.unsaved)?;
        self.held.release(self.last_batch);
        self.report(Report::Saved(self.last_batch));
        (self.unsaved, self.has_backup) = (Vec::new(), false);
        if !is_synced {
            self.syncs.try_send(()).ok();
        }
        Ok(())
    }

    fn pass_on_orders(&mut self) {
        let mut orders = self.sink.waiting_orders();
        orders.retain(|(number, ..)| *number > self.last_order);
        if let Some((number, ..)) = orders.last() {
            self.last_order = *number;
            self.report(Report::Orders(orders));
        }
    }

    fn report(&self, report: Report) {
        self.events.send(Event::Store(report)).ok();
    }
}

/// Syncs SQLite's log when asked, at most once a period, on a thread where no commit waits for it.
fn start_syncing(file: &Path) -> io::Result<(SyncSender<()>, Receiver<io::Error>)> {
    let (syncs, wanted) = mpsc::sync_channel(1);
    let (failures, sync_failures) = mpsc::channel();
    let log = File::options().write(true).open(file.with_extension("sqlite-wal"))?;
    sync_folder(&file.with_file_name("."));
    thread::Builder::new().name("sync".into()).spawn(move || {
        for () in wanted {
            log.sync_data().unwrap_or_else(|error| _ = failures.send(error));
            thread::sleep(SYNC_PERIOD);
        }
    })?;
    Ok((syncs, sync_failures))
}

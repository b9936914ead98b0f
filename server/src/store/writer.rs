//! The thread that commits, in groups, whatever has arrived since it last did.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tracing::info;

use super::{Database, FILE, Report, Write};
use crate::link::{Event, Events};

/// Between tries of a failed commit, and between looks for orders.
const PATIENCE: Duration = Duration::from_millis(500);
/// A commit reaches the disk itself within this, which is what a power cut can cost.
const SYNC_PERIOD: Duration = Duration::from_secs(1);

type Batch = (u64, Vec<Write>);

pub struct Writer {
    batches: Sender<Batch>,
    thread: JoinHandle<Result<(), String>>,
}

struct Scribe {
    database: Database,
    events: Events,
    unsaved: Vec<Write>,
    last_batch: u64,
    last_order: i64,
    has_backup: bool,
    syncs: SyncSender<()>,
    sync_failures: Receiver<io::Error>,
    /// After a failed sync the system may have dropped what it held, and no later success proves
    /// otherwise. So this lasts until a restart.
    broken: Option<String>,
}

impl Writer {
    pub fn start(database: Database, events: Events) -> io::Result<Self> {
        let (batches, arrivals) = mpsc::channel();
        let (syncs, sync_failures) = start_syncing(database.folder())?;
        let scribe = Scribe {
            database,
            events,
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

    pub fn send(&self, number: u64, writes: Vec<Write>) {
        self.batches.send((number, writes)).ok();
    }

    /// Succeeds if everything that was sent is saved.
    pub fn close(self) -> Result<(), String> {
        drop(self.batches);
        self.thread.join().unwrap_or_else(|_| Err("the store's thread failed".into()))
    }
}

impl Scribe {
    fn run(mut self, arrivals: &Receiver<Batch>) -> Result<(), String> {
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
            self.broken =
                Some(format!("cannot sync {}: {error}", self.database.folder().display()));
        }
        self.broken.clone().map_or(Ok(()), Err)?;
        if self.unsaved.is_empty() {
            return Ok(());
        }
        if !self.has_backup
            && self.unsaved.iter().any(|write| matches!(write, Write::WholeWorld(_)))
        {
            info!(
                "the data from before the edit is in {}",
                self.database.back_up_nearby()?.display()
            );
            self.has_backup = true;
        }
        self.database.commit(&self.unsaved)?;
        self.report(Report::Saved(self.last_batch));
        (self.unsaved, self.has_backup) = (Vec::new(), false);
        self.syncs.try_send(()).ok();
        Ok(())
    }

    fn pass_on_orders(&mut self) {
        let mut orders = self.database.orders().unwrap_or_default();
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
fn start_syncing(folder: &Path) -> io::Result<(SyncSender<()>, Receiver<io::Error>)> {
    let (syncs, wanted) = mpsc::sync_channel(1);
    let (failures, sync_failures) = mpsc::channel();
    let log = File::options().write(true).open(folder.join(format!("{FILE}-wal")))?;
    // Not every system can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    thread::Builder::new().name("sync".into()).spawn(move || {
        for () in wanted {
            log.sync_data().unwrap_or_else(|error| _ = failures.send(error));
            thread::sleep(SYNC_PERIOD);
        }
    })?;
    Ok((syncs, sync_failures))
}

//! Keeping what players are told behind what the store has.

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::held::Held;
use super::writer::{Sink, Writer};
use crate::Config;
use crate::link::{Events, Parcel};
use crate::sockets::Courier;

/// A disk that takes longer than this over a commit counts as failing.
const LONGEST_COMMIT: Duration = Duration::from_secs(5);

pub struct Ledger<S: Sink> {
    writer: Writer<S>,
    _lock: File,
    writes: Vec<S::Write>,
    last_batch: u64,
    held: Arc<Held>,
    /// Play is paused meanwhile.
    pub is_failing: bool,
}

impl<S: Sink> Ledger<S> {
    pub fn start(
        sink: S,
        lock: File,
        config: &Config,
        (events, courier): (Events, Courier),
    ) -> Result<Self, String> {
        let held = Arc::new(Held::new(courier));
        let writer = Writer::start(sink, config.sync_every_commit, events, Arc::clone(&held))
            .map_err(|error| {
                format!("cannot start writing to {}: {error}", config.data.display())
            })?;
        Ok(Self { writer, _lock: lock, writes: Vec::new(), last_batch: 0, held, is_failing: false })
    }

    /// Returns the number of the batch that it will be in.
    pub fn write(&mut self, write: S::Write) -> u64 {
        self.writes.push(write);
        self.last_batch + 1
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    /// Sends all that has been written to the store, as one batch.
    pub fn commit(&mut self) {
        if self.has_writes() {
            self.last_batch += 1;
            self.held.expect(self.last_batch);
            self.writer.send(self.last_batch, std::mem::take(&mut self.writes));
        }
    }

    /// They go out once every batch before them is saved.
    pub fn send(&self, parcels: Vec<Parcel>) {
        self.held.send(parcels);
    }

    pub fn is_overdue(&self, now: Instant) -> bool {
        self.held.waiting_since().is_some_and(|sent| now - sent > LONGEST_COMMIT)
    }

    pub fn close(mut self) -> Result<(), String> {
        self.commit();
        self.writer.close().map_err(|cause| format!("the last changes were not saved: {cause}"))
    }
}

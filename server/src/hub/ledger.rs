//! Keeping what players are told behind what the store has.

use std::collections::{BTreeSet, VecDeque};
use std::fs::File;
use std::time::{Duration, Instant};

use ager_engine::narration::Message;
use ager_engine::output::{Piece, Style};
use ager_engine::{EntityId, World};
use tracing::{error, info};

use super::Hub;
use crate::link::{Delivery, Frame, Outbox};
use crate::store::{Write, Writer};

/// A disk that takes longer than this over a commit counts as failing.
const LONGEST_COMMIT: Duration = Duration::from_secs(5);

pub type Parcel = (Outbox, Delivery);

pub struct Ledger {
    writer: Writer,
    _lock: File,
    /// The entities changed since the last batch. They can wait until someone is to be told.
    pub touched: BTreeSet<EntityId>,
    writes: Vec<Write>,
    last_batch: u64,
    /// Each batch that is not yet saved, when it was sent, and the output that waits for it.
    unsaved: VecDeque<(u64, Instant, Vec<Parcel>)>,
    /// Play is paused meanwhile.
    pub is_failing: bool,
}

impl Ledger {
    pub fn new(writer: Writer, lock: File) -> Self {
        Self {
            writer,
            _lock: lock,
            // So that the first batch is sent, and records whose data this is.
            touched: [EntityId::WORLD].into(),
            writes: Vec::new(),
            last_batch: 0,
            unsaved: VecDeque::new(),
            is_failing: false,
        }
    }

    pub fn write(&mut self, write: Write) {
        self.writes.push(write);
    }

    pub fn has_writes(&self) -> bool {
        !self.writes.is_empty()
    }

    /// Sends all that has changed to the store, as one batch.
    pub fn commit(&mut self, world: &World) {
        if self.touched.is_empty() && self.writes.is_empty() {
            return;
        }
        self.writes.push(Write::World(world.records(std::mem::take(&mut self.touched))));
        self.last_batch += 1;
        self.writer.send(self.last_batch, std::mem::take(&mut self.writes));
        self.unsaved.push_back((self.last_batch, Instant::now(), Vec::new()));
    }

    /// Any output may show any change, so it waits for every batch that was sent before it.
    pub fn send(&mut self, parcel: Parcel) {
        match self.unsaved.back_mut() {
            Some((.., held)) => held.push(parcel),
            None => _ = parcel.0.send(parcel.1),
        }
    }

    pub fn is_overdue(&self, now: Instant) -> bool {
        self.unsaved.front().is_some_and(|(_, sent, _)| now - *sent > LONGEST_COMMIT)
    }

    pub fn close(mut self) -> Result<(), String> {
        self.writer.close().map_err(|cause| format!("the last changes were not saved: {cause}"))?;
        release(&mut self.unsaved, u64::MAX);
        Ok(())
    }
}

fn release(unsaved: &mut VecDeque<(u64, Instant, Vec<Parcel>)>, saved: u64) {
    while let Some((.., held)) = unsaved.pop_front_if(|(number, ..)| *number <= saved) {
        held.into_iter().for_each(|(outbox, delivery)| _ = outbox.send(delivery));
    }
}

impl Hub {
    pub(super) fn confirm(&mut self, saved: u64) {
        release(&mut self.ledger.unsaved, saved);
        if std::mem::take(&mut self.ledger.is_failing) {
            info!("the store works again, and play goes on");
            for link in self.sessions.keys().copied().collect::<Vec<_>>() {
                self.tell(link, Style::Important, &Message::new("server.resumed"));
                self.serve(link);
            }
        }
    }

    pub(super) fn pause(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.ledger.is_failing, true) {
            error!("play is paused until the store works: {cause}");
            for session in self.sessions.values() {
                session.outbox.send(self.pause_notice(session.language)).ok();
            }
        }
    }

    /// The one thing that is sent ahead of what is held.
    pub(super) fn pause_notice(&self, language: ager_engine::language::LanguageId) -> Delivery {
        let text =
            Message::new("server.paused").in_language(self.game.world.definition(), language);
        Delivery { frames: vec![Frame::Text(Piece::Line(Style::Error, text))], inputs_taken: 0 }
    }
}

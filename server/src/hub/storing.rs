//! Sending the game's changes to the store, and pausing while it fails.

use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};
use tracing::{error, info};

use super::Hub;
use crate::link::{Delivery, Frame};
use crate::store::Write;

impl Hub {
    /// Sends all that has changed to the store, as one batch.
    pub(super) fn commit(&mut self) {
        self.shared.game.world.drain_changes(&mut self.touched);
        if !self.touched.is_empty() || self.ledger.has_writes() {
            let draft = ager_engine::save::draft(
                &self.shared.game.world,
                std::mem::take(&mut self.touched),
            );
            self.ledger.write(Write::World(Box::new(draft)));
            self.ledger.commit();
        }
    }

    pub(super) fn resume(&mut self) {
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
        let text = Message::new("server.paused")
            .in_language(self.shared.game.world.definition(), language);
        Delivery { frames: vec![Frame::Text(Piece::Line(Style::Error, text))], inputs_taken: 0 }
    }
}

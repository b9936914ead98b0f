//! Taking up an edited world without disconnecting anyone.

use std::sync::Arc;

use ager_engine::narration::Message;
use ager_engine::output::Style;
use ager_engine::{EntityId, World};
use tracing::{error, info};

use super::session::Session;
use super::startup::hosted_game;
use super::{Hub, Outcome};
use crate::Edition;
use crate::faults::FaultLog;
use crate::link::{Event, LinkId};

impl Hub {
    /// The files are read on another thread, while play goes on.
    pub(super) fn start_reload(&mut self, link: Option<LinkId>) -> Outcome {
        if self.reload.replace(true).is_some() {
            return Err(Message::new("operator.reloading"));
        }
        self.reload = Some(false);
        let (read, events) = (Arc::clone(&self.source.read), self.events.clone());
        tokio::task::spawn_blocking(move || _ = events.send(Event::Reread(link, read())));
        Ok(())
    }

    pub(super) fn finish_reload(&mut self, link: Option<LinkId>, edition: Result<Edition, String>) {
        let (style, message) = match edition.and_then(|edition| self.take_up(edition)) {
            Ok(misfits) => {
                info!("reloaded the world");
                let key = if misfits.is_empty() {
                    "operator.reloaded"
                } else {
                    "operator.reloaded-partly"
                };
                (Style::Information, Message::new(key).with("ids", misfits.join(", ")))
            }
            Err(cause) => {
                error!("refused to reload, and the old world runs on:\n{}", cause.trim_end());
                (
                    Style::Error,
                    Message::new("operator.reload-refused").with("cause", cause.trim_end()),
                )
            }
        };
        if let Some(link) = link {
            self.tell(link, style, &message);
        }
        if self.reload.take() == Some(true) {
            self.start_reload(None).ok();
        }
    }

    /// Returns the ids that no longer fit. After an error nothing has changed.
    fn take_up(&mut self, mut edition: Edition) -> Result<Vec<String>, String> {
        // What is pending is by the old game's numbers for its entities.
        self.flush();
        self.ledger.commit(&self.game.world);
        let world = &self.game.world;
        let records = world.records(world.entities());
        let (mut game, misfits) =
            hosted_game(&self.config, &self.source, &edition.definition, Some(&records))
                .map_err(|cause| format!("the game in progress does not fit: {cause}"))?;
        if let Some(fault) = game.take_faults().first() {
            return Err((edition.explain)(fault));
        }
        let rooms_before: Vec<_> =
            self.link_of.iter().map(|(body, link)| (*link, room_id(world, *body))).collect();
        self.facts.publish(&mut edition, false);
        (self.game, self.faults) = (game, FaultLog::new(edition.explain));
        self.adopt_game(&misfits);
        for (link, before) in rooms_before {
            let body = self.sessions.get(&link).and_then(Session::body);
            if let Some(body) = body.filter(|body| room_id(&self.game.world, *body) != before) {
                self.tell(link, Style::Important, &Message::new("teleport.done.actor"));
                self.game.show_surroundings(body);
            }
        }
        Ok(misfits)
    }
}

fn room_id(world: &World, body: EntityId) -> Option<String> {
    world.holder(body).map(|room| world.id(room).into_owned())
}

//! Turning facts into words, once for each observer and in that observer's language.

mod descriptions;
mod message;
mod names;
mod template;

pub use message::{Argument, Event, Message};
pub use names::Determiner;

use crate::output::{Piece, Style};
use crate::world::Role;
use crate::{EntityId, Game};

impl Game {
    pub fn tell(&mut self, viewer: EntityId, style: Style, message: &Message) {
        if self.world.is_player(viewer) {
            let text = self.render(viewer, message);
            self.tell_text(viewer, style, &text);
        }
    }

    /// Blank text is not told.
    pub fn tell_text(&mut self, viewer: EntityId, style: Style, text: &str) {
        if !text.trim().is_empty() {
            self.emit(viewer, Piece::Line(style, text.trim_end().to_owned()));
        }
    }

    pub fn players_in(&self, room: EntityId) -> Vec<EntityId> {
        self.world.members(room, Role::Occupant).filter(|one| self.world.is_player(*one)).collect()
    }

    pub fn narrate(&mut self, event: &Event) {
        self.tell_viewpoint(event.actor, event, &["actor"]);
        self.narrate_to_others(event);
    }

    pub(crate) fn narrate_to_others(&mut self, event: &Event) {
        let here = self.world.rooms_of(event.actor);
        for observer in here.iter().flat_map(|room| self.players_in(*room)).collect::<Vec<_>>() {
            if Some(observer) == event.target {
                self.tell_viewpoint(observer, event, &["target", "others"]);
            } else if observer != event.actor {
                self.tell_viewpoint(observer, event, &["others"]);
            }
        }
        let beyond = event.straddling.map(|door| self.world.rooms_of(door)).unwrap_or_default();
        for room in beyond.into_iter().filter(|room| !here.contains(room)) {
            for observer in self.players_in(room) {
                self.tell_viewpoint(observer, event, &["beyond"]);
            }
        }
    }

    /// Uses the first viewpoint that has a message. With none, the observer notices nothing.
    fn tell_viewpoint(&mut self, observer: EntityId, event: &Event, viewpoints: &[&str]) {
        if !self.world.is_player(observer) {
            return;
        }
        let language = self.world.language_of(observer);
        let mut keys =
            viewpoints.iter().map(|viewpoint| format!("{}.{viewpoint}", event.message.key));
        if let Some(key) = keys.find(|key| self.world.definition().message(language, key).is_some())
        {
            let text = self.render_key(observer, &key, &event.message);
            self.tell_text(observer, Style::Action, &crate::language::capitalise(&text));
        }
    }
}

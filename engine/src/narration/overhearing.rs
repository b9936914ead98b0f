//! Creatures that nobody plays as an audience: scripts that read what is narrated, and set replies.

use super::Event;
use crate::hooks::{Hook, Reply};
use crate::language::fold;
use crate::verbs::Intent;
use crate::world::Role;
use crate::{EntityId, Game};

impl Game {
    /// Gives the words to each scripted creature in the room, from its viewpoint, and then to the room.
    pub(super) fn let_overhear(&mut self, room: EntityId, events: &[Event]) {
        if !self.interests.overhears || self.imagining {
            return;
        }
        for listener in self.scripted_audience(room) {
            let words = events.iter().filter_map(|event| {
                self.words_for(listener, event, false)
                    .or_else(|| self.words_for(EntityId::WORLD, event, false))
            });
            let text = words.collect::<Vec<_>>().join(" ");
            if !text.is_empty() {
                self.hook(Hook::Overheard { listener, text: &text });
            }
        }
    }

    pub fn scripted_audience(&self, room: EntityId) -> Vec<EntityId> {
        let all = self.world.members(room, Role::Occupant).chain([room]);
        all.filter(|one| !self.world.entity(*one).scripts.is_empty()).collect()
    }

    /// Only players are answered, since two creatures could answer each other for ever.
    pub(crate) fn reply_to(&mut self, speech: &Intent) {
        let (speaker, definition) = (speech.actor, self.definition());
        let room = self.world.room_of(speaker).filter(|_| self.world.is_player(speaker));
        let listeners = room.into_iter().flat_map(|room| self.world.members(room, Role::Occupant));
        let has_replies = |one: &EntityId| {
            !self.world.entity(*one).replies.is_empty() && !self.world.is_player(*one)
        };
        for listener in listeners.filter(has_replies).collect::<Vec<_>>() {
            let heard = fold(speech.first.text().unwrap_or_default());
            let replies = &definition.entity(self.world.original(listener)).replies;
            let cued =
                replies.iter().find(|one| one.cues.iter().any(|cue| heard.contains(&fold(cue))));
            if let Some(reply) = cued.or_else(|| replies.iter().find(|one| one.cues.is_empty()))
                && self.world.activity(listener).is_alive()
                && self.hook(Hook::Replying { listener }) != Reply::Ended
            {
                let text = self.text(&reply.text, listener, speaker);
                if !text.trim().is_empty() {
                    self.narrate(&Event::new("say.aloud", listener).with("text", text.trim()));
                }
            }
        }
    }
}

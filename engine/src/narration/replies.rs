//! The set replies that creatures give to what a player says.

use super::Event;
use crate::hooks::{Hook, Reply};
use crate::language::fold;
use crate::verbs::Intent;
use crate::world::Role;
use crate::{EntityId, Game};

impl Game {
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

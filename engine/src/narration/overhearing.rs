//! Scripts that read what is narrated.

use super::Event;
use crate::hooks::Hook;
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
}

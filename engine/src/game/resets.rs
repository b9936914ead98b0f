//! Putting an area back as its author wrote it, and clearing corpses away.

use super::Game;
use crate::hooks::Hook;
use crate::keys::{Activity, CORPSE_OF, DECAY, Key, RESET, STOCKED_FOR};
use crate::message::Event;
use crate::restocking::{clear_strays, restock};
use crate::world::Role;
use crate::{EntityId, limits};

/// What it costs to put back a room, and each thing in it.
const RESTOCK_STEPS: usize = 50;

impl Game {
    /// The world itself is the area of every room. Returns how many rooms were reset: those with a
    /// player in them are not.
    pub fn reset(&mut self, area: EntityId) -> usize {
        let definition = self.definition();
        let mut rooms = definition.rooms_in(area).to_vec();
        rooms.retain(|room| self.world.players_in(*room).is_empty());
        clear_strays(&mut self.world, area);
        let start = self.world.steps();
        for &room in &rooms {
            if self.is_served && self.world.steps() - start > limits::TURN_STEPS {
                self.rooms_to_reset.push_back((area, room));
            } else {
                self.reset_room(area, room);
            }
        }
        rooms.len()
    }

    /// Goes on with a reset that was too long to do at once. Returns whether there was one.
    pub(super) fn reset_next_room(&mut self) -> bool {
        let Some((area, room)) = self.rooms_to_reset.pop_front() else { return false };
        if self.world.players_in(room).is_empty() {
            self.reset_room(area, room);
        }
        true
    }

    fn reset_room(&mut self, area: EntityId, room: EntityId) {
        let definition = self.definition();
        let written = definition.initial.get(room);
        self.world.count_steps(RESTOCK_STEPS * (1 + written.all_members().len()));
        self.step(EntityId::WORLD, |game| {
            restock(&mut game.world, &definition, area, room);
            for creature in written.members(Role::Occupant).iter().map(|member| member.entity) {
                if game.world.activity(creature) == Activity::Dead
                    && !game.world.is_player(creature)
                {
                    game.combat().revive(creature, room);
                }
            }
            game.hook(Hook::Reset { area, room });
        });
    }

    /// Acts on a timer that is an area's or a corpse's.
    pub(super) fn tidy_if_due(&mut self, entity: EntityId, key: Key) {
        if key == RESET {
            self.world.set_timer(entity, RESET, self.world.int(entity, RESET).max(1));
            self.reset(entity);
        } else if key == DECAY {
            self.step(EntityId::WORLD, |game| game.decay(entity));
        }
    }

    /// A player's corpse lasts while it holds anything. Any other takes with it the copies that
    /// its owner was issued, and leaves the rest.
    fn decay(&mut self, corpse: EntityId) {
        let contents: Vec<_> = self.world.members(corpse, Role::Item).collect();
        let owner = self.world.get(corpse, CORPSE_OF).unwrap_or(corpse);
        if self.world.is_player(owner) && !contents.is_empty() {
            return self.world.set_timer(corpse, DECAY, self.world.int(corpse, DECAY).max(1));
        }
        self.narrator().narrate(&Event::new("die.decayed", corpse));
        let definition = self.definition();
        let issued = definition.initial.get(self.world.original(owner)).members(Role::Item);
        for item in contents {
            let original = self.world.original(item);
            let is_issued = original != item
                && (issued.iter().any(|member| member.entity == original)
                    || self.world.is_heap(item) && self.world.is_set(item, STOCKED_FOR))
                && self.world.members(item, Role::Item).next().is_none();
            if let Some(holder) = self.world.holder(corpse).filter(|_| !is_issued) {
                self.world.move_to(item, holder).ok();
            }
        }
        self.world.unset(corpse, DECAY);
        self.world.remove(corpse);
    }
}

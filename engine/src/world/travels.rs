//! The rooms that a player has been in, and the way back to them.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{Role, World};
use crate::EntityId;
use crate::keys::{LOCKED, Space, VISITED};

impl World {
    pub fn has_visited(&self, player: EntityId, room: EntityId) -> bool {
        self.flag(player, VISITED.towards(room))
    }

    pub fn visited(&self, player: EntityId) -> Vec<EntityId> {
        let keys = self.keys(player, Space::Memory).into_iter();
        keys.filter(|key| key.name == VISITED.name).map(|key| key.other).collect()
    }

    /// A carried key that fits.
    pub(crate) fn key_for(&self, actor: EntityId, lock: EntityId) -> Option<EntityId> {
        let carried = self.nested(actor, Role::Item).into_iter();
        carried.into_iter().find(|key| self.key_fits(lock, *key) && self.in_reach(actor, *key))
    }

    /// The first exit of the shortest way through known rooms, and how many exits it has.
    pub(crate) fn known_way(&self, player: EntityId, goal: EntityId) -> Option<(EntityId, i64)> {
        let is_passable = |exit: &EntityId| match self.door_of(*exit) {
            Some(door) => !self.flag(door, LOCKED) || self.key_for(player, door).is_some(),
            None => !self.is_closed(*exit),
        };
        let exits = |room| self.listed_exits(room).filter(is_passable).collect();
        self.shortest_way(self.room_of(player)?, goal, exits, |room| self.has_visited(player, room))
    }

    /// Its first exit, and how many exits it has. It passes only through rooms that it `may_cross`.
    pub(crate) fn shortest_way(
        &self,
        start: EntityId,
        goal: EntityId,
        exits: impl Fn(EntityId) -> Vec<EntityId>,
        mut may_cross: impl FnMut(EntityId) -> bool,
    ) -> Option<(EntityId, i64)> {
        let mut seen = FxHashSet::from_iter([start]);
        let mut frontier = VecDeque::from([(start, None, 1)]);
        while let Some((room, first, length)) = frontier.pop_front() {
            for exit in exits(room) {
                let first = first.unwrap_or(exit);
                match self.destination(exit) {
                    Some(next) if next == goal => return Some((first, length)),
                    Some(next) if seen.insert(next) && may_cross(next) => {
                        frontier.push_back((next, Some(first), length + 1));
                    }
                    _ => {}
                }
            }
        }
        None
    }
}

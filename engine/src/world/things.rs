//! The physical facts about items and exits: weight, capacity, doors and keys.

use super::{Role, World};
use crate::EntityId;
use crate::definition::Direction;
use crate::keys::{CLOSED, DESTINATION, Key, MAX_VOLUME, MAX_WEIGHT, VOLUME, WEIGHT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    Weight,
    Volume,
}

impl World {
    /// An item weighs itself and all that it holds.
    pub fn total_weight(&self, item: EntityId) -> i64 {
        self.sum(self.nested(item, Role::Item).into_iter().chain([item]), WEIGHT)
    }

    /// Whether the holder's limits, if it has any, leave room for the item.
    pub fn check_capacity(&self, holder: EntityId, item: EntityId) -> Result<(), Overload> {
        if let Some(limit) = self.value(holder, MAX_WEIGHT).int()
            && !self.encloses(holder, item)
        {
            let load = self.sum(self.nested(holder, Role::Item), WEIGHT);
            if load.saturating_add(self.total_weight(item)) > limit {
                return Err(Overload::Weight);
            }
        }
        if let Some(limit) = self.value(holder, MAX_VOLUME).int() {
            let others = self.members(holder, Role::Item).filter(|other| *other != item);
            if self.sum(others.chain([item]), VOLUME) > limit {
                return Err(Overload::Volume);
            }
        }
        Ok(())
    }

    fn sum(&self, items: impl IntoIterator<Item = EntityId>, key: Key) -> i64 {
        items.into_iter().map(|item| self.int(item, key)).fold(0, i64::saturating_add)
    }

    /// A copy of a key opens what the key does.
    pub fn key_fits(&self, lock: EntityId, key: EntityId) -> bool {
        self.entity(lock).keys.contains(&self.original(key))
    }

    pub fn door_of(&self, exit: EntityId) -> Option<EntityId> {
        self.entity(exit).exit.as_ref()?.door
    }

    /// An exit with a door is as closed as its door.
    pub fn is_closed(&self, entity: EntityId) -> bool {
        self.flag(self.door_of(entity).unwrap_or(entity), CLOSED)
    }

    pub fn direction_of(&self, exit: EntityId) -> Option<Direction> {
        self.entity(exit).exit.as_ref()?.direction
    }

    pub fn destination(&self, exit: EntityId) -> Option<EntityId> {
        self.value(exit, DESTINATION).entity()
    }

    /// An exit that is not listed may be a secret.
    pub fn listed_exits(&self, room: EntityId) -> impl Iterator<Item = EntityId> {
        self.members(room, Role::Exit).filter(|exit| !self.entity(*exit).abilities.scenery)
    }

    pub fn exit_towards(&self, room: EntityId, direction: Direction) -> Option<EntityId> {
        self.members(room, Role::Exit).find(|exit| self.direction_of(*exit) == Some(direction))
    }

    pub fn exit_between(&self, from: EntityId, to: EntityId) -> Option<EntityId> {
        let leading =
            self.members(from, Role::Exit).filter(|exit| self.destination(*exit) == Some(to));
        leading.min_by_key(|exit| self.is_closed(*exit))
    }
}

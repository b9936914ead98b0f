//! What a creature can see and touch.

use super::{Role, World};
use crate::keys::CLOSED;
use crate::{EntityId, Kind};

impl World {
    /// Everything the actor can refer to: itself and what it carries first, then its room.
    pub fn scope(&self, actor: EntityId) -> Vec<EntityId> {
        let mut scope = vec![actor];
        let passes = |holder, role| self.shows(actor, holder, role);
        scope.extend(self.store.within(actor, |holder, member| passes(holder, member.role)));
        if let Some(room) = self.room_of(actor) {
            let around = self.store.within(room, |holder, member| {
                member.entity != actor && passes(holder, member.role)
            });
            scope.reserve(around.len());
            // What is both carried and in the room is listed once.
            let is_new =
                |entity| self.holders(entity).count() == 1 || !self.encloses(actor, entity);
            scope.extend(around.into_iter().filter(|entity| is_new(*entity)));
        }
        scope
    }

    pub fn in_reach(&self, actor: EntityId, thing: EntityId) -> bool {
        let around =
            self.store.surroundings(thing, |place| self.shows(actor, place.holder, place.role));
        around.contains(&actor)
            || self.room_of(actor).is_some_and(|room| around[1..].contains(&room))
    }

    /// Whether the actor, seeing `holder`, also sees what it has in that role.
    fn shows(&self, actor: EntityId, holder: EntityId, role: Role) -> bool {
        match (role, self.kind(holder)) {
            (Role::Exit, _) => false,
            (Role::Item | Role::Part, Kind::Mobile) => holder == actor,
            (Role::Item, Kind::Item) => !self.flag(holder, CLOSED),
            _ => true,
        }
    }
}

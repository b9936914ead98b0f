//! Darkness, and what drives it away.

use super::{Role, World};
use crate::keys::{CLOSED, DARK, HIDDEN, LIGHT, ON};
use crate::{EntityId, Kind};

impl World {
    pub fn is_dark(&self, room: EntityId) -> bool {
        self.flag(room, DARK) && !self.has_light(room)
    }

    pub(crate) fn is_in_the_dark(&self, creature: EntityId) -> bool {
        self.room_of(creature).is_some_and(|room| self.is_dark(room))
    }

    /// Whether a light shines out from it, or from anywhere within it.
    pub fn has_light(&self, holder: EntityId) -> bool {
        let exposed = self.store.within(holder, |holder, member| {
            let is_shut_in = member.role == Role::Item && self.flag(holder, CLOSED);
            !is_shut_in && !self.flag(member.entity, HIDDEN)
        });
        exposed.into_iter().chain([holder]).any(|thing| {
            self.flag(thing, LIGHT) && self.get(thing, ON).is_none_or(|on| on.is_true())
        })
    }

    /// What one finds by touch and sound, so that nobody is left helpless in the dark.
    pub(super) fn is_felt(&self, room: EntityId, thing: EntityId) -> bool {
        self.kind(thing) == Kind::Mobile
            || self.flag(thing, LIGHT)
            || self.members(room, Role::Exit).any(|exit| self.door_of(exit) == Some(thing))
    }
}

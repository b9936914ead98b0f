//! What is particular to a creature that someone plays, and to a game that a server hosts.

use super::World;
use crate::keys::{
    AWARDS, AWAY, Activity, BUILDS, CORPSE_OF, ENDING, Ending, MEDIA, MONEY, MUTED, ROOM_NUMBER,
    SEAT, STOCKED_FOR, UNBORN, WEARS, WIELDS,
};
use crate::{EntityId, Kind};

/// What an operator chooses. It is no part of the state, so it follows the next start's settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hosting {
    /// Overrides the world's own setting.
    pub player_fights: Option<bool>,
    /// Units between resets of the whole world.
    pub reset_units: Option<i64>,
}

impl World {
    pub fn is_hosted(&self) -> bool {
        // A published page never is, and saying so leaves the code for servers out of it.
        cfg!(not(target_family = "wasm")) && self.hosting.is_some()
    }

    pub fn set_muted(&mut self, player: EntityId, is_muted: bool) {
        if is_muted { self.set(player, MUTED, true) } else { self.unset(player, MUTED) }
    }

    pub fn set_has_media(&mut self, player: EntityId, has_media: bool) {
        if has_media { self.set(player, MEDIA, true) } else { self.unset(player, MEDIA) }
    }

    /// A number for a client's map, given on first asking and kept through restarts and edits.
    pub fn room_number(&mut self, room: EntityId) -> i64 {
        self.get(room, ROOM_NUMBER).unwrap_or_else(|| {
            let number = self.int(EntityId::WORLD, ROOM_NUMBER).saturating_add(1);
            self.set(EntityId::WORLD, ROOM_NUMBER, number);
            self.set(room, ROOM_NUMBER, number);
            number
        })
    }

    /// Where a creature begins, and comes back to life.
    pub(crate) fn home_of(&self, creature: EntityId) -> Option<EntityId> {
        let definition = self.definition();
        let place = definition.initial.get(self.original(creature)).places.first();
        place.map(|place| place.holder).or(definition.start.filter(|_| self.is_player(creature)))
    }

    /// Whether the thing comes from one of the builder's areas, or lies in something that does.
    pub fn is_work_of(&self, thing: EntityId, builder: EntityId) -> bool {
        let areas = self.list(builder, BUILDS).to_vec();
        let origins = |one: EntityId| {
            let written = self.original(self.get(one, CORPSE_OF).unwrap_or(one));
            self.get(one, STOCKED_FOR).into_iter().chain(self.definition().room_written_in(written))
        };
        let items = self.holders(thing).filter(|holder| self.kind(*holder) == crate::Kind::Item);
        !areas.is_empty()
            && !self.is_player(thing)
            && [thing]
                .into_iter()
                .chain(items)
                .flat_map(origins)
                .any(|room| self.areas_of(room).iter().any(|area| areas.contains(area)))
    }

    /// Brings back a body that is out of play. Returns whether it was.
    pub(crate) fn come_in(&mut self, body: EntityId) -> bool {
        if !self.is_set(body, AWAY) {
            return false;
        }
        let last_room = self.take(body, AWAY);
        self.unset(body, UNBORN);
        self.thaw_timers(body);
        let home = self.home_of(body).filter(|_| self.activity(body) != Activity::Dead);
        if let Some(room) = last_room.filter(|room| self.kind(*room) == Kind::Room).or(home) {
            let seat = self.get(body, SEAT);
            // A passenger comes back aboard, wherever the vehicle has gone meanwhile.
            if !seat.is_some_and(|seat| last_room.is_some() && self.move_to(body, seat).is_ok()) {
                self.move_to(body, room).ok();
                self.resume_seat(body, seat);
            }
        }
        true
    }

    /// The money and the equipment that a player begins with are theirs, and no edit of their model
    /// changes them.
    pub(crate) fn claim_belongings(&mut self, player: EntityId) {
        if let purse @ 1.. = self.int(player, MONEY) {
            self.set(player, MONEY, purse);
        }
        for bearer in self.limbs(player).into_iter().chain([player]) {
            for relation in [WEARS, WIELDS] {
                for item in self.related(bearer, relation) {
                    self.set(bearer, relation.towards(item), true);
                }
            }
        }
    }

    /// `None` until the player's story is over.
    pub fn ending(&self, player: EntityId) -> Option<Ending> {
        self.get(player, ENDING)
    }

    pub fn has_award(&self, player: EntityId, name: &str) -> bool {
        self.list(player, AWARDS).iter().any(|award| award == name)
    }
}

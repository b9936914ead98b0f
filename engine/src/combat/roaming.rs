//! The ways of moving that a creature can opt into: fleeing, pursuit, patrol and wandering.

use super::Few;
use crate::keys::{
    AVOIDS, FLEES_BELOW, HP, MAX_HP, PATROL, PATROL_PAUSE, PATROL_STOP, PURSUES, TRAIL, WANDERS,
};
use crate::narration::Event;
use crate::verbs::{Attempt, Intent};
use crate::world::{Activity, Role};
use crate::{EntityId, Game, World};

/// Rooms searched for the way to the next stop of a patrol.
const MAX_SEARCH: usize = 2_000;

impl Game {
    /// Returns whether it is running away.
    pub(super) fn flee(&mut self, creature: EntityId) -> bool {
        let Some(percent) = self.world.value(creature, FLEES_BELOW).int() else { return false };
        let is_beaten = self.world.int(creature, HP).saturating_mul(100)
            < percent.saturating_mul(self.world.int(creature, MAX_HP));
        let is_off = is_beaten && self.walk_at_random(creature, &[]);
        if is_off {
            self.narrate(&Event::new("flee.start", creature));
        }
        is_off
    }

    /// What a creature does with no enemy at hand.
    pub(super) fn roam(&mut self, creature: EntityId) {
        let trail = self.world.take(creature, TRAIL).entity();
        if !trail.is_some_and(|exit| self.walk(creature, exit)) {
            self.patrol(creature);
            self.wander(creature);
        }
    }

    /// Takes any open exit but those to the rooms given. Returns whether it has set off.
    pub fn walk_at_random(&mut self, creature: EntityId, avoided: &[EntityId]) -> bool {
        let world = &mut self.world;
        let mut exits =
            world.holder(creature).map(|room| world.open_exits(room)).unwrap_or_default();
        exits.retain(|exit| world.destination(*exit).is_some_and(|room| !avoided.contains(&room)));
        !exits.is_empty() && {
            let exit = exits[world.random_between(0, exits.len() as i64 - 1) as usize];
            self.walk(creature, exit)
        }
    }

    /// Each time, it is as likely to pause as to go on, so that wanderers do not keep step.
    fn wander(&mut self, creature: EntityId) {
        let Some(period) =
            self.world.value(creature, WANDERS).int().filter(|_| self.world.is_free(creature))
        else {
            return;
        };
        let avoided = self.world.value(creature, AVOIDS).entities();
        if !(self.world.roll_chance(0.5) && self.walk_at_random(creature, &avoided)) {
            self.world.spend(creature, period.max(1));
        }
    }

    /// Those of a leaver's enemies that pursue will take the same exit when next they can.
    pub(crate) fn leave_trail(&mut self, leaver: EntityId, room: EntityId, exit: EntityId) {
        let chases =
            |one: &EntityId| self.world.flag(*one, PURSUES) && self.world.is_enemy(*one, leaver);
        for pursuer in self.world.members(room, Role::Occupant).filter(chases).collect::<Few<_>>() {
            self.world.set(pursuer, TRAIL, exit);
            self.world.rouse(pursuer);
        }
    }

    fn patrol(&mut self, creature: EntityId) {
        let stops = self.world.value(creature, PATROL).entities();
        let Some(here) = self.world.holder(creature).filter(|_| !stops.is_empty()) else { return };
        let stop = self.world.int(creature, PATROL_STOP).rem_euclid(stops.len() as i64);
        if stops[stop as usize] == here {
            self.world.set(creature, PATROL_STOP, (stop + 1) % stops.len() as i64);
        } else if self
            .world
            .way_to(here, stops[stop as usize])
            .is_some_and(|exit| self.walk(creature, exit))
        {
            return;
        }
        let pause = self.world.int(creature, PATROL_PAUSE).max(1);
        self.world.set_activity(creature, Activity::Idle, pause);
    }

    fn walk(&mut self, creature: EntityId, exit: EntityId) -> bool {
        self.perform(Intent::new("go", creature, exit)) == Attempt::Done
    }
}

impl World {
    pub(crate) fn open_exits(&self, room: EntityId) -> Vec<EntityId> {
        self.members(room, Role::Exit).filter(|exit| !self.is_closed(*exit)).collect()
    }

    /// The first exit of the shortest open way.
    pub fn way_to(&self, from: EntityId, to: EntityId) -> Option<EntityId> {
        let mut searched = 0;
        let is_near_enough = |_| {
            searched += 1;
            searched < MAX_SEARCH
        };
        self.shortest_way(from, to, |room| self.open_exits(room), is_near_enough).map(|way| way.0)
    }
}

//! The ways of moving that a creature can opt into: fleeing, pursuit and patrol.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Few;
use crate::keys::{FLEES_BELOW, HP, MAX_HP, PATROL, PATROL_PAUSE, PATROL_STOP, PURSUES, TRAIL};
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
        let exits = self
            .world
            .holder(creature)
            .filter(|_| is_beaten)
            .map(|room| self.world.open_exits(room))
            .unwrap_or_default();
        if exits.is_empty() {
            return false;
        }
        let exit = exits[self.world.random_between(0, exits.len() as i64 - 1) as usize];
        let is_off = self.walk(creature, exit);
        if is_off {
            self.narrate(&Event::new("flee.start", creature));
        }
        is_off
    }

    /// What a creature does with no enemy at hand.
    pub(super) fn roam(&mut self, creature: EntityId) {
        let trail = self.world.value(creature, TRAIL).entity();
        self.world.unset(creature, TRAIL);
        if !trail.is_some_and(|exit| self.walk(creature, exit)) {
            self.patrol(creature);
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
    pub fn open_exits(&self, room: EntityId) -> Vec<EntityId> {
        self.members(room, Role::Exit).filter(|exit| !self.is_closed(*exit)).collect()
    }

    /// The first exit of the shortest open way.
    fn way_to(&self, from: EntityId, to: EntityId) -> Option<EntityId> {
        let mut seen = FxHashSet::from_iter([from]);
        let mut frontier: VecDeque<_> =
            self.open_exits(from).into_iter().map(|exit| (exit, exit)).collect();
        while let Some((first, exit)) = frontier.pop_front().filter(|_| seen.len() < MAX_SEARCH) {
            match self.destination(exit) {
                Some(room) if room == to => return Some(first),
                Some(room) if seen.insert(room) => {
                    frontier.extend(self.open_exits(room).into_iter().map(|next| (first, next)))
                }
                _ => {}
            }
        }
        None
    }
}

//! The ways of moving that a creature can opt into: fleeing, errands, patrol and wandering.

use rustc_hash::FxHashSet;

use super::{BehaviourStage, Mind};
use crate::EntityId;
use crate::action::{Attempt, Intent};
use crate::keys::{
    AVOIDS, Activity, COURSE, ERRAND, FLEES_BELOW, HP, KEEPS_TO_AREA, MAX_HP, NO_WANDERING, PATROL,
    PATROL_PAUSE, PATROL_STOP, Typed, WANDERS,
};
use crate::message::Event;

/// A creature that finds no way waits a unit for each so many rooms that it searched.
const ROOMS_PER_UNIT: i64 = 100;

/// Units before a creature whose errand is cut off looks for a way again.
const ERRAND_RETRY_TIME: i64 = 3;

/// A creature could not set off, and should not try again for so many units.
pub(super) struct Stuck(pub i64);

impl<S: BehaviourStage> Mind<'_, S> {
    /// Whether its health is below the percentage that it has under a key.
    pub(super) fn is_below(&self, creature: EntityId, key: Typed<i64>) -> bool {
        self.world().get(creature, key).is_some_and(|percent| {
            self.world().int(creature, HP).saturating_mul(100)
                < percent.saturating_mul(self.world().int(creature, MAX_HP))
        })
    }

    /// Returns whether it is running away.
    pub(super) fn flee(&mut self, creature: EntityId) -> bool {
        let is_off = self.is_below(creature, FLEES_BELOW)
            && self.walk_at_random(creature, &self.world().list(creature, AVOIDS).to_vec());
        if is_off {
            self.narrator().narrate(&Event::new("flee.start", creature));
        }
        is_off
    }

    /// What a creature does with no enemy at hand.
    pub(super) fn roam(&mut self, creature: EntityId) {
        if self.world().is_with_leader(creature) || self.run_errand(creature) {
            return;
        }
        self.patrol(creature);
        self.wander(creature);
    }

    /// Walks to where its schedule wants it. Returns whether it had anywhere to go.
    fn run_errand(&mut self, creature: EntityId) -> bool {
        let Some(index) = self.world().get(creature, ERRAND) else { return false };
        let definition = self.stage.definition();
        let appointment =
            definition.entity(self.world().original(creature)).schedule.get(index as usize);
        let here = self.world().room_of(creature);
        if let Some(room) = appointment.and_then(|one| one.room).filter(|room| Some(*room) != here)
        {
            if let Err(Stuck(units)) = self.head_for(creature, room) {
                self.world_mut().spend(creature, units.max(ERRAND_RETRY_TIME));
            }
            return true;
        }
        self.world_mut().unset(creature, ERRAND);
        appointment.into_iter().for_each(|one| self.stage.keep_appointment(creature, one));
        self.world_mut().spend(creature, 1);
        true
    }

    pub fn walk_at_random(&mut self, creature: EntityId, avoided: &[EntityId]) -> bool {
        let world = self.world_mut();
        let mut exits: Vec<_> = world
            .exits_for(creature)
            .filter(|exit| world.is_passable_for(creature, *exit))
            .collect();
        exits.retain(|exit| world.destination(*exit).is_some_and(|room| !avoided.contains(&room)));
        !exits.is_empty() && {
            let exit = exits[world.random_between(0, exits.len() as i64 - 1) as usize];
            self.walk(creature, exit)
        }
    }

    /// Each time, a wanderer is as likely to pause as to go on, so that wanderers do not keep step.
    fn wander(&mut self, creature: EntityId) {
        let Some(period) =
            self.world().get(creature, WANDERS).filter(|_| self.world().is_free(creature))
        else {
            return;
        };
        let goes_on = self.world_mut().roll_chance(0.5);
        if !(goes_on && self.walk_at_random(creature, &self.out_of_bounds(creature))) {
            self.world_mut().spend(creature, period.max(1));
        }
    }

    /// Has all of the neighbouring rooms that a wanderer must not enter.
    fn out_of_bounds(&self, creature: EntityId) -> Vec<EntityId> {
        let world = self.world();
        let here = world.room_of(creature).filter(|_| world.flag(creature, KEEPS_TO_AREA));
        let home = here.map(|room| world.area_of(room));
        let is_barred = |room: &EntityId| {
            world.flag(*room, NO_WANDERING) || home.is_some_and(|home| world.area_of(*room) != home)
        };
        let next_door = world.exits_for(creature).filter_map(|exit| world.destination(exit));
        next_door.filter(is_barred).chain(world.list(creature, AVOIDS).iter()).collect()
    }

    fn patrol(&mut self, creature: EntityId) {
        let stops = self.world().list(creature, PATROL);
        let Some(here) = self.world().room_of(creature).filter(|_| !stops.is_empty()) else {
            return;
        };
        let count = stops.len() as i64;
        let stop = self.world().int(creature, PATROL_STOP).rem_euclid(count);
        let mut pause = self.world().int(creature, PATROL_PAUSE).max(1);
        match stops.get(stop as usize).filter(|room| *room != here) {
            Some(room) => match self.head_for(creature, room) {
                Ok(()) => return,
                Err(Stuck(units)) => pause = pause.max(units),
            },
            None => {
                self.world_mut().unset(creature, COURSE);
                self.world_mut().set(creature, PATROL_STOP, (stop + 1) % count);
            }
        }
        self.world_mut().set_activity(creature, Activity::Idle, pause);
    }

    /// Takes the next exit of the shortest open way, around the rooms that it avoids.
    pub(super) fn head_for(&mut self, creature: EntityId, goal: EntityId) -> Result<(), Stuck> {
        let course = self.world_mut().take(creature, COURSE);
        let world = self.world();
        let here = world.room_of(creature).ok_or(Stuck(0))?;
        // One with an appointment opens the doors on its way, and unlocks them if it has the key.
        let can_open = world.is_set(creature, ERRAND).then(|| world.usable_exits(creature));
        let is_open = |exit| {
            world.is_passable_for(creature, exit) || can_open.as_ref().is_some_and(|can| can(exit))
        };
        let planned =
            course.filter(|way| way.goal == goal).and_then(|way| world.way_onward(&way, here));
        let mut searched = 0;
        let way = planned.filter(|way| way.exit().is_some_and(is_open)).or_else(|| {
            let avoided = FxHashSet::from_iter(world.list(creature, AVOIDS).to_vec());
            world.shortest_way(here, goal, is_open, |room| {
                searched += 1;
                !avoided.contains(&room)
            })
        });
        drop(can_open);
        let way = way.filter(|way| way.exit().is_some_and(|exit| self.walk(creature, exit)));
        let way = way.ok_or(Stuck(searched / ROOMS_PER_UNIT))?;
        if way.length > 1 {
            self.world_mut().set(creature, COURSE, way);
        }
        Ok(())
    }

    pub(super) fn walk(&mut self, creature: EntityId, exit: EntityId) -> bool {
        if !self.performer().alight_for(creature, exit) {
            return false;
        }
        let going = Intent::new("go", creature, exit);
        let attempt = match self.world().is_set(creature, ERRAND) {
            true => self.performer().attempt(going, &[]),
            false => self.performer().perform(going),
        };
        attempt == Attempt::Done
    }
}

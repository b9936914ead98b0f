//! What a creature is doing, and for how long: its `state` property and that property's timer.

use super::World;
use crate::EntityId;
use crate::keys::STATE;

/// The numbers are AGE's, since its scripts read and write them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle = 1,
    Moving = 2,
    Dead = 13,
}

impl World {
    pub fn activity(&self, creature: EntityId) -> Activity {
        let code = self.int(creature, STATE);
        let known =
            [Activity::Moving, Activity::Dead].into_iter().find(|known| *known as i64 == code);
        known.unwrap_or(Activity::Idle)
    }

    /// A negative time leaves the creature free.
    pub fn set_activity(&mut self, creature: EntityId, activity: Activity, units: i64) {
        self.set(creature, STATE, activity as i64);
        self.set_timer(creature, STATE, units);
    }

    /// Whether the creature can start something now.
    pub fn is_free(&self, creature: EntityId) -> bool {
        self.time_left(creature, STATE).is_none()
    }

    /// Keeps the creature busy for at least this long. Actions done together share their time.
    pub fn spend(&mut self, creature: EntityId, units: i64) {
        let activity = self.activity(creature);
        let longer = units > self.time_left(creature, STATE).unwrap_or(0);
        if longer && (activity != Activity::Moving || self.is_free(creature)) {
            self.set_activity(creature, activity, units);
        }
    }
}

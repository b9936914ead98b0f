//! Blocks and dodges that are waiting for their blow, and what cuts an activity short.

use crate::keys::{STATE, TARGET};
use crate::world::Activity;
use crate::{EntityId, World};

impl World {
    /// A finished guard waits for the first blow, and is dropped once none is coming. Its timer is
    /// only a backstop, unless `polling`: the blow or `interrupt` ends it first.
    pub(crate) fn hold_guard(&mut self, creature: EntityId, ready: Activity, polling: bool) {
        let attackers = self.attackers(creature);
        match attackers.iter().map(|attacker| self.time_left(*attacker, STATE).unwrap_or(0)).min() {
            Some(_) if polling => self.set_activity(creature, ready, 1),
            Some(first_blow) => self.set_activity(creature, ready, first_blow.saturating_add(1)),
            None => self.set_activity(creature, Activity::Idle, 1),
        }
    }

    /// Replaces what a creature is doing. If that was an attack, its victim need guard no longer.
    pub fn interrupt(&mut self, creature: EntityId, activity: Activity, units: i64) {
        let victim = self
            .value(creature, TARGET)
            .entity()
            .filter(|_| self.activity(creature) == Activity::Attacking);
        self.set_activity(creature, activity, units);
        if let Some(victim) = victim.filter(|victim| self.activity(*victim).is_ready_guard())
            && self.attackers(victim).is_empty()
        {
            self.set_activity(victim, Activity::Idle, 1);
        }
    }
}

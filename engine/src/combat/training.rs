//! Skills as counters of use.

use crate::definition::Craft;
use crate::keys::{Key, Space};
use crate::{EntityId, World};

impl World {
    /// The creature's weighted skill above the craft's minimum; `None` if it is below it.
    #[inline]
    pub fn practice(&self, creature: EntityId, craft: &Craft) -> Option<i64> {
        let skill = craft.skills.iter().fold(0.0, |sum, (skill, weight)| {
            sum + weight * self.skill_count(creature, *skill) as f64
        });
        Some((skill as i64).saturating_sub(craft.minimum)).filter(|practice| *practice >= 0)
    }

    /// Naming the space spares the lookup a test for each of the engine's own keys.
    #[inline(always)]
    fn skill_count(&self, creature: EntityId, skill: Key) -> i64 {
        self.int(creature, Key { space: Space::Skill, ..skill })
    }

    /// Each skill gains the whole part of its weight, and 1 more with the chance of the fraction.
    pub(crate) fn train(&mut self, creature: EntityId, craft: &Craft) {
        for &(skill, weight) in craft.skills.iter().filter(|(_, weight)| *weight > 0.0) {
            let whole = weight as i64;
            let fraction = weight - whole as f64;
            let gain =
                whole.saturating_add(i64::from(fraction > 0.0 && self.roll_chance(fraction)));
            self.set(creature, skill, self.skill_count(creature, skill).saturating_add(gain));
        }
    }
}

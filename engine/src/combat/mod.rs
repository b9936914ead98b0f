//! What comes of blows, spells and death. `docs/combat.md` gives the rules.

mod blows;
mod chases;
mod death;
mod guards;
mod magic;
mod odds;
mod telling;
mod wounds;

pub use blows::DODGE_TIME;
pub use wounds::{damage_through_armour, roll_stun};

pub(crate) use chases::{homeward, leave_trail, returns_to};
pub(crate) use guards::{hold_guard, note_guard};
pub(crate) use magic::pay_for;
pub(crate) use wounds::roll_damage;

use crate::hooks::Blow;
use crate::keys::Ending;
use crate::narration::{NarrationStage, Narrator};
use crate::{EntityId, World};

pub(crate) trait CombatStage: NarrationStage + Sized {
    fn end_story(&mut self, player: EntityId, ending: Ending);

    /// Hears of each blow, so that a duel can keep count.
    fn note_blow(&mut self, blow: Blow);

    /// Comes while the creature still has all that it carried.
    fn note_death(&mut self, creature: EntityId);
}

/// Generic, and not `dyn`, since a duel runs it millions of times a second.
pub(crate) struct Combat<'a, S> {
    stage: &'a mut S,
}

impl<'a, S: CombatStage> Combat<'a, S> {
    #[inline(always)]
    pub fn new(stage: &'a mut S) -> Self {
        Self { stage }
    }

    #[inline(always)]
    fn world(&self) -> &World {
        self.stage.world()
    }

    #[inline(always)]
    fn world_mut(&mut self) -> &mut World {
        self.stage.world_mut()
    }

    #[inline(always)]
    fn narrator(&mut self) -> Narrator<'_> {
        Narrator::new(self.stage)
    }
}

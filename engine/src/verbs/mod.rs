//! Verbs: check, carry out, report. Players, creatures and scripts all act through a `Performer`.

mod answers;
mod arriving;
mod attack;
mod authored;
mod back;
mod block;
mod buy;
mod cast;
mod choose;
mod close;
mod consume;
mod dodge;
mod drop;
mod enquiries;
mod entering;
mod examine;
mod flee;
mod follow;
mod frame;
mod gestures;
mod get_off;
mod give;
mod go;
mod implicit;
mod inventory;
mod leftovers;
mod lock;
mod look;
mod look_behind;
mod looting;
mod manoeuvres;
mod open;
mod own_work;
mod pay;
mod peer;
mod performing;
mod phases;
mod pour;
mod prospects;
mod put;
mod put_under;
mod read;
mod reflexes;
mod refusal;
mod registry;
mod reload;
mod remove;
mod require;
mod respond;
mod ruling;
mod say;
mod search;
mod sell;
mod spells;
mod status;
mod suicide;
mod switch;
mod take;
mod take_cover;
mod talk;
mod tie;
mod trade;
mod travel;
mod uncovering;
mod unlock;
mod unwield;
mod use_thing;
mod wait;
mod wear;
mod wield;

pub(crate) use attack::{Strike, obvious_opponent};
pub use entering::{changes_seat, is_also_entering};
pub use prospects::{is_possible, is_unsuitable, limbs_to_aim_at, seems_possible};
pub use registry::{
    built_in, declaration, id_for_word, ids, intent, signatures, slots, stands_for,
};
pub(crate) use take_cover::best_cover;

pub(crate) use prospects::{asks_for_object, prospect};
pub(crate) use registry::takes_no_time;

use crate::action::Intent;
use crate::combat::{Combat, CombatStage};
use crate::narration::Narrator;
use crate::world::Mark;
use crate::{EntityId, World};

pub(crate) trait ActionStage: CombatStage {
    fn checkpoint(&self) -> Checkpoint;

    /// Takes back changes and words alike. Returns false if it is too late, since the player has
    /// been asked a question meanwhile or the step has halted.
    fn go_back_to(&mut self, checkpoint: &Checkpoint) -> bool;

    /// The implicit action under way, of which its actor has been told.
    fn announced_action(&self) -> Option<&Intent>;

    fn announce_action(&mut self, intent: Option<Intent>);

    fn obey(&mut self, servant: EntityId, master: EntityId, command: &str);
}

/// A point within a step that it can go back to.
pub(crate) struct Checkpoint {
    pub mark: Mark,
    /// How many pieces of output there were, and how many questions had been asked.
    pub output: usize,
    pub questions: usize,
}

/// Takes an intent through its hooks, its implicit actions and its verb's phases.
pub(crate) struct Performer<'a, S> {
    stage: &'a mut S,
}

impl<'a, S: ActionStage> Performer<'a, S> {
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

    #[inline(always)]
    fn combat(&mut self) -> Combat<'_, S> {
        Combat::new(self.stage)
    }
}

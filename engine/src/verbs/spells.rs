//! Going over the spells that one knows.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::World;

pub(super) const VERB: Verb = Verb { id: "spells", takes: &[&[]], bind };

struct Spells;

fn bind(_world: &World, _intent: &Intent) -> Bound {
    Some(Box::new(Spells))
}

impl Action for Spells {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Report::Spells
    }
}

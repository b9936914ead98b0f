//! Looking around.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::World;

pub(super) const VERB: Verb = Verb { id: "look", takes: &[&[]], bind };

struct Look;

fn bind(_world: &World, _intent: &Intent) -> Bound {
    Some(Box::new(Look))
}

impl Action for Look {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Report::Room
    }
}

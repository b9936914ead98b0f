//! Taking stock of one's wounds, weapons and skills.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::World;

pub(super) const VERB: Verb = Verb { id: "status", takes: &[&[]], bind };

struct Status;

fn bind(_world: &World, _intent: &Intent) -> Bound {
    Some(Box::new(Status))
}

impl Action for Status {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Report::Status
    }
}

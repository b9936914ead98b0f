//! Going over what one carries.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::World;

pub(super) const VERB: Verb = Verb { id: "inventory", takes: &[&[]], bind };

struct Inventory;

fn bind(_world: &World, _intent: &Intent) -> Bound {
    Some(Box::new(Inventory))
}

impl Action for Inventory {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Report::Inventory
    }
}

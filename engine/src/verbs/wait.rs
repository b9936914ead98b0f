//! Letting time pass.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::narration::{Event, Message};
use crate::parser::SlotKind;
use crate::{EntityId, World, limits};

pub(super) const VERB: Verb = Verb { id: "wait", takes: &[&[], &[SlotKind::Number]], bind };

struct Wait {
    actor: EntityId,
    units: i64,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Wait { actor: intent.actor, units: intent.first.int().unwrap_or(1).max(1) }))
}

impl Action for Wait {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let limit = if world.is_hosted() { limits::HOSTED_WAIT } else { limits::WAIT };
        if self.units > limit {
            return Err(Message::new("wait.too-long").with("limit", limit.to_string()));
        }
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("wait.done", self.actor).into()
    }

    fn time(&self) -> i64 {
        self.units
    }
}

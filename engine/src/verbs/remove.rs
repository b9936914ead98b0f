//! Taking off a garment, which stays carried.

use super::{Action, Bound, Intent, Refusal, Report, Verb, require};
use crate::narration::Event;
use crate::parser::SlotKind;
use crate::world::Equipment;
use crate::{EntityId, World};

pub(super) const VERB: Verb = Verb { id: "remove", takes: &[&[SlotKind::Thing]], bind };

struct Remove {
    actor: EntityId,
    item: EntityId,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Remove { actor: intent.actor, item: intent.first.entity()? }))
}

impl Action for Remove {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        require::that(
            world.is_equipped(self.actor, Equipment::Worn, self.item),
            "remove.not-worn",
            self.item,
        )
    }

    fn carry_out(&self, world: &mut World) {
        world.unequip(self.actor, self.item);
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("remove.done", self.actor).with("item", self.item).into()
    }

    fn time(&self) -> i64 {
        Equipment::TIME
    }
}

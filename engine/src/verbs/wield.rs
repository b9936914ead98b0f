//! Taking up a weapon.

use super::{Action, Bound, Intent, Refusal, Report, Verb, require};
use crate::narration::Event;
use crate::parser::SlotKind;
use crate::world::Equipment;
use crate::{EntityId, World};

pub(super) const VERB: Verb = Verb { id: "wield", takes: &[&[SlotKind::Thing]], bind };

struct Wield {
    actor: EntityId,
    item: EntityId,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Wield { actor: intent.actor, item: intent.first.entity()? }))
}

impl Action for Wield {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let refusals = require::EquipRefusals {
            wrong_kind: "wield.cannot",
            already: "wield.already",
            no_limb: "wield.no-limb",
            busy: "wield.busy",
        };
        require::equippable(world, self.actor, Equipment::Wielded, self.item, &refusals)
    }

    fn carry_out(&self, world: &mut World) {
        world.equip(self.actor, Equipment::Wielded, self.item).ok();
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("wield.done", self.actor).with("item", self.item).into()
    }

    fn time(&self) -> i64 {
        Equipment::TIME
    }
}

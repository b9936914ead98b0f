//! Taking up a weapon.

use super::{Action, Bound, Intent, Refusal, Report, Verb, require};
use crate::narration::{Event, Message};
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
        let limbs = world.limbs_using(self.actor, Equipment::Wielded, self.item);
        if limbs.len() > 1 {
            return Err(Message::new("wield.with.already")
                .with("item", self.item)
                .with("limbs", limbs));
        }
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

    fn report(&self, world: &World) -> Report {
        let limbs = world.limbs_using(self.actor, Equipment::Wielded, self.item);
        // Which hand holds a weapon is worth telling once it leaves none free.
        let key = if limbs.len() > 1 { "wield.with" } else { "wield.done" };
        Event::new(key, self.actor).with("item", self.item).with("limbs", limbs).into()
    }

    fn time(&self) -> i64 {
        Equipment::TIME
    }
}

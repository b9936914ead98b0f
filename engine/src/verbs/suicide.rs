//! Ending one's own life, which takes a wielded weapon.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::narration::{Event, Message};
use crate::world::Equipment;
use crate::{EntityId, World};

pub(super) const VERB: Verb = Verb { id: "suicide", takes: &[&[]], bind };

struct Suicide {
    actor: EntityId,
    weapon: Option<EntityId>,
}

fn bind(world: &World, intent: &Intent) -> Bound {
    let mut weapons = world.equipment(intent.actor, Equipment::Wielded).into_iter();
    let weapon = weapons.find(|weapon| world.side(world.definition(), *weapon, false).is_some());
    Some(Box::new(Suicide { actor: intent.actor, weapon }))
}

impl Action for Suicide {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        self.weapon.map(|_| ()).ok_or(Message::new("suicide.unarmed"))
    }

    fn carry_out(&self, world: &mut World) {
        world.set_hp(self.actor, 0);
    }

    fn report(&self, _world: &World) -> Report {
        self.weapon.map_or(Report::Nothing, |weapon| {
            Event::new("suicide.done", self.actor).with("weapon", weapon).into()
        })
    }
}

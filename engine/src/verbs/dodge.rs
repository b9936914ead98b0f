//! Getting out of the way of a blow. It takes no skill, and teaches none.

use super::{Action, Bound, Intent, Refusal, Report, Verb, require};
use crate::combat::DODGE_TIME;
use crate::keys::TARGET;
use crate::parser::SlotKind;
use crate::world::Activity;
use crate::{EntityId, Game, World};

pub(super) const VERB: Verb = Verb { id: "dodge", takes: &[&[], &[SlotKind::Thing]], bind };

struct Dodge {
    actor: EntityId,
    attacker: Option<EntityId>,
}

fn bind(world: &World, intent: &Intent) -> Bound {
    let attacker = intent.first.entity().or_else(|| require::next_attacker(world, intent.actor));
    Some(Box::new(Dodge { actor: intent.actor, attacker }))
}

impl Action for Dodge {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        require::under_attack(world, self.actor, self.attacker)
    }

    fn carry_out(&self, world: &mut World) {
        world.interrupt(self.actor, Activity::Dodging, DODGE_TIME);
        self.attacker.into_iter().for_each(|attacker| world.confirm(self.actor, TARGET, attacker));
    }

    fn report(&self, _world: &World) -> Report {
        self.attacker
            .map_or(Report::Nothing, |attacker| Report::Opening("dodge.start", attacker, None))
    }

    fn instead(&self) -> Option<Intent> {
        Some(Intent::new("dodge", self.actor, self.attacker?))
    }
}

impl Game {
    pub(crate) fn dodge(&mut self, actor: EntityId, attacker: EntityId) {
        self.perform_fixed(
            &Intent::new("dodge", actor, attacker),
            &Dodge { actor, attacker: Some(attacker) },
        );
    }
}

//! Starting a spell. A script can make anyone cast any spell; the parser offers only known ones.

use super::{Action, Bound, Intent, Refusal, Report, Verb, require};
use crate::World;
use crate::combat::Casting;
use crate::keys::{FRIENDLY, MP};
use crate::parser::SlotKind;

pub(super) const VERB: Verb =
    Verb { id: "cast", takes: &[&[SlotKind::Spell], &[SlotKind::Spell, SlotKind::Thing]], bind };

struct Cast(Casting);

fn bind(world: &World, intent: &Intent) -> Bound {
    let spell = intent.first.entity().filter(|spell| world.entity(*spell).spell.is_some())?;
    Some(Box::new(Cast(Casting { caster: intent.actor, spell, target: intent.second.entity() })))
}

impl Action for Cast {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Casting { caster, spell, target } = self.0;
        if let Some(target) = target.filter(|_| !world.flag(spell, FRIENDLY)) {
            require::that(!world.is_protected_from(target, caster), "attack.peace", target)?;
        }
        let cost = world.mana_cost(caster, spell);
        require::that(cost.is_some(), "cast.unskilled", spell)?;
        require::that(cost <= Some(world.int(caster, MP)), "cast.no-mana", spell)
    }

    fn carry_out(&self, world: &mut World) {
        world.pay_for(self.0.caster, self.0.spell);
    }

    fn report(&self, _world: &World) -> Report {
        Report::Casting(self.0)
    }
}

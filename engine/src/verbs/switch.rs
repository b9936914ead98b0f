//! Switching something on or off, or to whichever it is not.

use super::{Action, Bound, Intent, Refusal, Report, require};
use crate::keys::{LIGHT, ON};
use crate::narration::Event;
use crate::{EntityId, World};

struct Switch {
    actor: EntityId,
    item: EntityId,
    on: bool,
    is_toggle: bool,
}

pub fn bind(world: &World, intent: &Intent) -> Bound {
    let (item, is_toggle) = (intent.first.entity()?, intent.verb == "switch");
    let on = if is_toggle { !world.flag(item, ON) } else { intent.verb == "switch_on" };
    Some(Box::new(Switch { actor: intent.actor, item, on, is_toggle }))
}

impl Action for Switch {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, item, on, .. } = *self;
        let (cannot, already) = match on {
            true => ("switch.on.cannot", "switch.on.already"),
            false => ("switch.off.cannot", "switch.off.already"),
        };
        require::within_reach(world, actor, item)?;
        require::that(world.get(item, ON).is_some(), cannot, item)?;
        require::that(world.flag(item, ON) != on, already, item)
    }

    fn carry_out(&self, world: &mut World) {
        world.set(self.item, ON, self.on);
    }

    fn report(&self, world: &World) -> Report {
        let key = match (world.flag(self.item, LIGHT), self.on) {
            (true, true) => "switch.lit",
            (true, false) => "switch.unlit",
            (false, true) => "switch.on",
            (false, false) => "switch.off",
        };
        Event::new(key, self.actor).with("item", self.item).into()
    }

    fn instead(&self) -> Option<Intent> {
        let verb = if self.on { "switch_on" } else { "switch_off" };
        self.is_toggle.then(|| Intent::new(verb, self.actor, self.item))
    }
}

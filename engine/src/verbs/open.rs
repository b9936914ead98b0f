//! Opening a door or a container.

use super::{Action, Bound, Intent, Refusal, Report, Ruling, Verb, require, ruling};
use crate::definition::Fastening;
use crate::keys::{CLOSED, LOCKED};
use crate::narration::Event;
use crate::parser::SlotKind;
use crate::world::Role;
use crate::{EntityId, Game, World};

pub(super) const VERB: Verb = Verb { id: "open", takes: &[&[SlotKind::Thing]], bind };

struct Open {
    actor: EntityId,
    item: EntityId,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Open { actor: intent.actor, item: intent.first.entity()? }))
}

impl Action for Open {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, item } = *self;
        require::within_reach(world, actor, item)?;
        require::that(world.entity(item).abilities.allows(Fastening::Open), "open.cannot", item)?;
        require::that(world.is_closed(item), "open.already", item)?;
        require::that(!world.flag(item, LOCKED), "open.locked", item)
    }

    fn carry_out(&self, world: &mut World) {
        world.set(self.item, CLOSED, false);
    }

    fn report(&self, world: &World) -> Report {
        let mut contents: Vec<_> = world.members(self.item, Role::Item).collect();
        contents.retain(|item| {
            !world.rules().bare_descriptions
                && !world.entity(*item).abilities.scenery
                && !world.flag(*item, crate::keys::HIDDEN)
        });
        let key = if contents.is_empty() { "open.done" } else { "open.reveals" };
        Event::new(key, self.actor)
            .with("item", self.item)
            .with("items", contents)
            .seen_beyond(self.item)
            .into()
    }

    fn ruling(&self, game: &mut Game) -> Option<Ruling> {
        ruling::on(game, Fastening::Open, self.actor, self.item, None)
    }
}

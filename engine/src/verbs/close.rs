//! Closing a door or a container.

use super::{Action, Bound, Intent, Refusal, Report, Ruling, Verb, require, ruling};
use crate::definition::Fastening;
use crate::keys::CLOSED;
use crate::narration::Event;
use crate::parser::SlotKind;
use crate::{EntityId, Game, World};

pub(super) const VERB: Verb = Verb { id: "close", takes: &[&[SlotKind::Thing]], bind };

struct Close {
    actor: EntityId,
    item: EntityId,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Close { actor: intent.actor, item: intent.first.entity()? }))
}

impl Action for Close {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, item } = *self;
        require::within_reach(world, actor, item)?;
        require::that(world.entity(item).abilities.allows(Fastening::Close), "close.cannot", item)?;
        require::that(!world.is_closed(item), "close.already", item)
    }

    fn carry_out(&self, world: &mut World) {
        world.set(self.item, CLOSED, true);
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("close.done", self.actor).with("item", self.item).seen_beyond(self.item).into()
    }

    fn ruling(&self, game: &mut Game) -> Option<Ruling> {
        ruling::on(game, Fastening::Close, self.actor, self.item, None)
    }
}

//! Unlocking something with a key. It stays closed.

use super::{Action, Bound, Intent, Refusal, Report, Ruling, Verb, require, ruling};
use crate::definition::Fastening;
use crate::keys::LOCKED;
use crate::narration::Event;
use crate::parser::SlotKind;
use crate::{EntityId, Game, World};

pub(super) const VERB: Verb =
    Verb { id: "unlock", takes: &[&[SlotKind::Thing, SlotKind::Thing]], bind };

struct Unlock {
    actor: EntityId,
    item: EntityId,
    key: EntityId,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Unlock {
        actor: intent.actor,
        item: intent.first.entity()?,
        key: intent.second.entity()?,
    }))
}

impl Action for Unlock {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, item, key } = *self;
        require::within_reach(world, actor, item)?;
        require::that(
            world.entity(item).abilities.allows(Fastening::Unlock),
            "unlock.cannot",
            item,
        )?;
        require::carried(world, actor, key)?;
        require::that(world.flag(item, LOCKED), "unlock.already", item)?;
        require::that(world.key_fits(item, key), "unlock.wrong-key", item)
            .map_err(|refusal| refusal.with("key", key))
    }

    fn carry_out(&self, world: &mut World) {
        world.set(self.item, LOCKED, false);
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("unlock.done", self.actor).with("item", self.item).with("key", self.key).into()
    }

    fn ruling(&self, game: &mut Game) -> Option<Ruling> {
        ruling::on(game, Fastening::Unlock, self.actor, self.item, Some(self.key))
    }
}

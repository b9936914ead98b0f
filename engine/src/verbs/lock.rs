//! Locking something with a key.

use super::{Action, Bound, Intent, Refusal, Report, Ruling, Verb, require, ruling};
use crate::definition::Fastening;
use crate::keys::LOCKED;
use crate::narration::Event;
use crate::parser::SlotKind;
use crate::{EntityId, Game, World};

pub(super) const VERB: Verb =
    Verb { id: "lock", takes: &[&[SlotKind::Thing, SlotKind::Thing]], bind };

struct Lock {
    actor: EntityId,
    item: EntityId,
    key: EntityId,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Lock {
        actor: intent.actor,
        item: intent.first.entity()?,
        key: intent.second.entity()?,
    }))
}

impl Action for Lock {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, item, key } = *self;
        let abilities = world.entity(item).abilities;
        require::within_reach(world, actor, item)?;
        require::that(abilities.allows(Fastening::Lock), "lock.cannot", item)?;
        require::carried(world, actor, key)?;
        require::that(!world.flag(item, LOCKED), "lock.already", item)?;
        require::that(
            world.is_closed(item) || !abilities.allows(Fastening::Close),
            "lock.open",
            item,
        )?;
        require::that(world.key_fits(item, key), "lock.wrong-key", item)
            .map_err(|refusal| refusal.with("key", key))
    }

    fn carry_out(&self, world: &mut World) {
        world.set(self.item, LOCKED, true);
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("lock.done", self.actor).with("item", self.item).with("key", self.key).into()
    }

    fn ruling(&self, game: &mut Game) -> Option<Ruling> {
        ruling::on(game, Fastening::Lock, self.actor, self.item, Some(self.key))
    }
}

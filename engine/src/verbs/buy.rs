//! Buying something that is on sale: a copy of a ware, or a second-hand thing itself.

use super::phases::{Action, Bound, Report};
use super::refusal::{Refusal, Why};
use super::registry::Verb;
use super::require;
use crate::action::{Among, Intent, Trait};
use crate::keys::{MONEY, PRICE, SECOND_HAND, SOLD};
use crate::message::Event;
use crate::narration::money;
use crate::{EntityId, Value, World};

pub(super) const VERBS: &[Verb] = &[Verb::everyday("buy", bind).traits(&[
    Trait::InMenu(2, Among::Wares),
    Trait::InMenuWith(5, Among::Wares, Among::Creatures),
    Trait::ReachesWares,
    Trait::Costly,
    Trait::WorksAlone,
    Trait::SecondAddsNothing,
])];

struct Buy {
    actor: EntityId,
    ware: EntityId,
    seller: Option<EntityId>,
}

fn bind(world: &World, intent: &Intent) -> Bound {
    let ware = intent.object.entity()?;
    Some(Box::new(Buy { actor: intent.actor, ware, seller: world.seller_of(intent.actor, ware) }))
}

impl Action for Buy {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, ware, seller } = *self;
        require::that(seller.is_some(), Why::Unsuitable, "buy.cannot", ware)?;
        let (price, purse) = (world.int(ware, PRICE), world.int(actor, MONEY));
        if price > purse {
            let refusal = Refusal::new(Why::Obstacle, "buy.too-dear").with("item", ware);
            return Err(refusal.with("price", money(price)).with("money", money(purse)));
        }
        require::that(
            world.check_capacity(actor, ware).is_ok(),
            Why::Obstacle,
            "take.too-heavy",
            ware,
        )
    }

    fn carry_out(&self, world: &mut World) {
        let Self { actor, ware, seller } = *self;
        let bought = match seller
            .filter(|seller| world.list(*seller, SECOND_HAND).iter().any(|one| one == ware))
        {
            Some(seller) => {
                let left = world.list(seller, SECOND_HAND).iter().filter(|one| *one != ware);
                world.set(seller, SECOND_HAND.key(), left.map(Value::Entity).collect::<Value>());
                world.unset(ware, SOLD);
                Some(ware)
            }
            None => world.instantiate(ware),
        };
        if let Some(bought) = bought {
            world.move_to(bought, actor).ok();
            world.remember(actor, &[bought]);
            world.pay(actor, world.int(ware, PRICE).saturating_neg());
        }
    }

    fn prize(&self) -> Option<(EntityId, EntityId)> {
        Some((self.actor, self.ware))
    }

    fn report(&self, world: &World) -> Report {
        let price = money(world.int(self.ware, PRICE));
        Event::new("buy.done", self.actor).with("item", self.ware).with("price", price).into()
    }
}

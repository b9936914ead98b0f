//! A trade between two players: making offers, agreeing, and calling it off.

use std::cell::Cell;

use super::phases::{Action, Bound, Report};
use super::refusal::{Refusal, Why};
use super::registry::Verb;
use super::{pay, require};
use crate::action::{Intent, Trait};
use crate::keys::{AGREED, TRADES_WITH};
use crate::message::Event;
use crate::narration::money;
use crate::world::{Hitch, Role};
use crate::{EntityId, Value, World};

/// How many things one party can offer.
const MOST_OFFERED: usize = 50;

pub(super) const VERBS: &[Verb] = &[
    Verb::everyday("trade", bind_offer).traits(&[Trait::NeverGuessed, Trait::Aimless]),
    Verb::everyday("accept_trade", bind_accepting).traits(&[Trait::NeverGuessed, Trait::Aimless]),
    Verb::everyday("decline_trade", bind_declining).traits(&[Trait::NeverGuessed, Trait::Aimless]),
];

struct Offering {
    actor: EntityId,
    partner: Option<EntityId>,
    /// A thing, a sum, or nothing, to be shown how the trade stands.
    offer: Value,
}

fn bind_offer(world: &World, intent: &Intent) -> Bound {
    let named = intent.object.entity().filter(|one| world.is_player(*one) && *one != intent.actor);
    let partner = intent.target.entity().or(named).or_else(|| world.trading_partner(intent.actor));
    let offer = if named.is_some() { Value::None } else { intent.object.clone() };
    Some(Box::new(Offering { actor: intent.actor, partner, offer }))
}

/// The giving that an offer would come to, which scripts may forbid.
pub(super) fn as_gift(world: &World, intent: &Intent) -> Option<Intent> {
    let is_stock = intent.verb == "trade" && !world.definition().has_own_verb("trade");
    let item = intent.object.entity().filter(|item| is_stock && !world.is_player(*item))?;
    let partner = intent.target.entity().or_else(|| world.trading_partner(intent.actor))?;
    Some(super::intent("give", intent.actor, item.into(), partner.into()))
}

fn at_hand(world: &World, actor: EntityId, partner: Option<EntityId>) -> Result<EntityId, Refusal> {
    let partner = partner.ok_or(Refusal::new(Why::Obstacle, "trade.none"))?;
    let are_players = partner != actor && world.is_player(partner) && world.is_player(actor);
    require::that(are_players, Why::Resisted, "trade.not-a-player", partner)?;
    let is_here = world.perceives(actor, partner);
    require::that(is_here, Why::Obstacle, "trade.absent", partner).map(|()| partner)
}

impl Action for Offering {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let (items, sum) = world.offered(self.actor, at_hand(world, self.actor, self.partner)?);
        match self.offer {
            Value::Int(more @ 1..) => pay::affordable(world, self.actor, sum.saturating_add(more)),
            Value::Int(nothing) => pay::affordable(world, self.actor, nothing),
            Value::Entity(item) => {
                require::carried(world, self.actor, item)?;
                require::that(!items.contains(&item), Why::Pointless, "trade.already", item)?;
                require::that(items.len() < MOST_OFFERED, Why::Obstacle, "trade.too-many", item)
            }
            _ => Ok(()),
        }
    }

    fn carry_out(&self, world: &mut World) {
        self.partner.iter().for_each(|to| world.add_to_trade(self.actor, *to, &self.offer));
    }

    fn parts_with(&self) -> Option<EntityId> {
        self.offer.entity()
    }

    fn report(&self, world: &World) -> Report {
        let Some(partner) = self.partner else { return Report::Nothing };
        let event = match self.offer {
            Value::Int(sum) => Event::new("trade.money", self.actor).with("money", money(sum)),
            Value::Entity(item) => match world.nested(item, Role::Item) {
                inside if inside.is_empty() => Event::new("trade.item", self.actor),
                inside => Event::new("trade.container", self.actor).with("items", inside),
            }
            .with("item", item),
            _ => return Report::Shown(|narrator, actor| narrator.show_trade(actor)),
        };
        event.aimed_at(partner).into()
    }
}

struct Accepting {
    actor: EntityId,
    partner: Option<EntityId>,
    /// Set once both have agreed.
    outcome: Cell<Option<Result<(), Hitch>>>,
}

fn bind_accepting(world: &World, intent: &Intent) -> Bound {
    let (actor, outcome) = (intent.actor, Cell::new(None));
    Some(Box::new(Accepting { actor, partner: world.trading_partner(actor), outcome }))
}

impl Action for Accepting {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        at_hand(world, self.actor, self.partner).map(|_| ())
    }

    fn carry_out(&self, world: &mut World) {
        let (actor, Some(partner)) = (self.actor, self.partner) else { return };
        world.open_trade(actor, partner);
        world.set(actor, AGREED, true);
        if world.get(partner, TRADES_WITH) == Some(actor) && world.flag(partner, AGREED) {
            self.outcome.set(Some(world.settle_trade(actor, partner)));
        }
    }

    fn report(&self, _world: &World) -> Report {
        let (actor, Some(partner)) = (self.actor, self.partner) else { return Report::Nothing };
        let event = match self.outcome.get() {
            None => Event::new("trade.agreed", actor),
            Some(Ok(())) => Event::new("trade.done", actor),
            Some(Err(Hitch::Changed(party))) => {
                Event::new("trade.changed", actor).with("party", party)
            }
            Some(Err(Hitch::Overloaded(party))) => {
                Event::new("trade.overloaded", actor).with("party", party)
            }
        };
        event.aimed_at(partner).into()
    }
}

struct Declining {
    actor: EntityId,
    partner: Option<EntityId>,
}

fn bind_declining(world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Declining { actor: intent.actor, partner: world.trading_partner(intent.actor) }))
}

impl Action for Declining {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        self.partner.map(|_| ()).ok_or(Refusal::new(Why::Obstacle, "trade.none"))
    }

    fn carry_out(&self, world: &mut World) {
        world.end_trade(self.actor);
        let suitor = self.partner.filter(|one| world.get(*one, TRADES_WITH) == Some(self.actor));
        suitor.into_iter().for_each(|suitor| world.end_trade(suitor));
    }

    fn report(&self, _world: &World) -> Report {
        let event = |partner| Event::new("trade.declined", self.actor).aimed_at(partner).into();
        self.partner.map_or(Report::Nothing, event)
    }
}

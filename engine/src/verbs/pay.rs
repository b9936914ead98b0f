//! Parting with money: handing it over, or leaving it on the floor.

use super::phases::{Action, Bound, Report};
use super::refusal::{Refusal, Why};
use super::registry::Verb;
use super::{ActionStage, Performer, require};
use crate::action::{Intent, Trait};
use crate::keys::{ACCEPTS_GIFTS, MONEY};
use crate::message::Event;
use crate::narration::money;
use crate::{EntityId, Kind, Value, World};

pub(super) const VERBS: &[Verb] = &[
    Verb::everyday("pay", bind_paying).traits(&[Trait::Costly, Trait::Aimless]),
    Verb::everyday("drop_money", bind_dropping).traits(&[Trait::Costly, Trait::Aimless]),
];

struct Pay {
    actor: EntityId,
    amount: i64,
    /// With none, it goes on the floor.
    recipient: Option<EntityId>,
}

fn bind_paying(_world: &World, intent: &Intent) -> Bound {
    let Value::Int(amount) = intent.object else { return None };
    Some(Box::new(Pay { actor: intent.actor, amount, recipient: Some(intent.target.entity()?) }))
}

fn bind_dropping(_world: &World, intent: &Intent) -> Bound {
    let Value::Int(amount) = intent.object else { return None };
    Some(Box::new(Pay { actor: intent.actor, amount, recipient: None }))
}

/// A creature does not part with its money on another's word.
pub(super) fn affordable(world: &World, actor: EntityId, amount: i64) -> Result<(), Refusal> {
    let purse = if world.master_of(actor).is_some() { 0 } else { world.int(actor, MONEY) };
    match (1..=purse).contains(&amount) {
        true => Ok(()),
        false if purse <= 0 => Err(Refusal::new(Why::Pointless, "pay.penniless")),
        false => Err(Refusal::new(Why::Pointless, "pay.too-much").with("money", money(purse))),
    }
}

impl<S: ActionStage> Performer<'_, S> {
    /// The payee, if its script picks among gifts and no script expects money.
    pub(super) fn unwilling_payee(&self, intent: &Intent) -> Option<EntityId> {
        let is_stock = intent.verb == "pay" && !self.world().definition().has_own_verb("pay");
        let payee = intent.target.entity().filter(|one| {
            is_stock && !self.world().is_player(*one) && self.stage.can_call(*one, "before_give")
        })?;
        let owners = [Some(payee), self.world().room_of(payee), Some(EntityId::WORLD)];
        let is_expected = owners.into_iter().flatten().any(|owner| {
            let hooks = ["before_pay", "do_pay", "report_pay", "after_pay"];
            hooks.iter().any(|hook| self.stage.can_call(owner, hook))
        });
        (!is_expected).then_some(payee)
    }
}

impl Action for Pay {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let Self { actor, amount, recipient } = *self;
        affordable(world, actor, amount)?;
        let Some(recipient) = recipient else { return Ok(()) };
        require::within_reach(world, actor, recipient)?;
        let (why, key) = if world.kind(recipient) != Kind::Mobile {
            (Why::Obstacle, "give.not-creature")
        } else if recipient == actor {
            (Why::Obstacle, "gesture.pointless")
        } else if !world.is_player(recipient) && !world.flag(recipient, ACCEPTS_GIFTS)
            || world.int(recipient, MONEY).checked_add(amount).is_none()
        {
            (Why::Resisted, "pay.unwanted")
        } else {
            return Ok(());
        };
        Err(Refusal::new(why, key).with("target", recipient))
    }

    fn carry_out(&self, world: &mut World) {
        let Self { actor, amount, recipient } = *self;
        if let Some(recipient) = recipient {
            world.pay(actor, -amount);
            world.pay(recipient, amount);
        } else if let Some(floor) = world.floor_of(actor) {
            world.spill(actor, amount, floor);
        }
    }

    fn report(&self, _world: &World) -> Report {
        let event = match self.recipient {
            Some(recipient) => Event::new("pay.done", self.actor).aimed_at(recipient),
            None => Event::new("pay.dropped", self.actor),
        };
        event.with("money", money(self.amount)).into()
    }
}

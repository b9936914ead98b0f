//! What two players have offered each other. Nothing moves until both agree. An offer can only
//! grow, so whoever agrees gets at least what they last read of.

use super::{Role, World};
use crate::keys::{
    AGREED, AMOUNT, MONEY, OFFERED_CONTENTS, OFFERED_ITEMS, OFFERED_MEASURES, OFFERED_MONEY,
    ROUNDS, TRADES_WITH,
};
use crate::{EntityId, Value};

/// Why an agreed trade did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hitch {
    /// This party no longer has all that they offered, as it was.
    Changed(EntityId),
    Overloaded(EntityId),
}

impl World {
    /// Whom the trader has made an offer to, or else the first at hand who has made them one.
    pub(crate) fn trading_partner(&self, trader: EntityId) -> Option<EntityId> {
        let suitor =
            || self.creatures_near(trader).find(|one| self.get(*one, TRADES_WITH) == Some(trader));
        let own = self.get(trader, TRADES_WITH);
        own.filter(|own| self.room_of(*own) == self.room_of(trader)).or_else(suitor).or(own)
    }

    /// The things and the money. Both are empty if the offer is to someone else.
    pub(crate) fn offered(&self, giver: EntityId, to: EntityId) -> (Vec<EntityId>, i64) {
        match self.get(giver, TRADES_WITH) == Some(to) {
            true => (self.list(giver, OFFERED_ITEMS).to_vec(), self.int(giver, OFFERED_MONEY)),
            false => (Vec::new(), 0),
        }
    }

    pub(crate) fn open_trade(&mut self, trader: EntityId, partner: EntityId) {
        if self.get(trader, TRADES_WITH) != Some(partner) {
            self.end_trade(trader);
            self.set(trader, TRADES_WITH, partner);
        }
    }

    /// `offer` is a thing or a sum. Both parties then have to agree again.
    pub(crate) fn add_to_trade(&mut self, giver: EntityId, partner: EntityId, offer: &Value) {
        self.open_trade(giver, partner);
        match *offer {
            Value::Int(sum) => self.set(giver, OFFERED_MONEY, self.int(giver, OFFERED_MONEY) + sum),
            Value::Entity(item) => {
                self.push(giver, OFFERED_ITEMS, item);
                let contents = self.nested(item, Role::Item);
                let measures = self.measures_of(contents.iter().copied().chain([item]));
                self.set(
                    giver,
                    OFFERED_MEASURES,
                    self.int(giver, OFFERED_MEASURES).saturating_add(measures),
                );
                contents.into_iter().for_each(|inner| self.push(giver, OFFERED_CONTENTS, inner));
            }
            _ => return,
        }
        self.unset(giver, AGREED);
        if self.get(partner, TRADES_WITH) == Some(giver) {
            self.unset(partner, AGREED);
        }
    }

    /// Withdraws the trader's offer, and the one that was made in return.
    pub(crate) fn end_trade(&mut self, trader: EntityId) {
        let Some(partner) = self.get(trader, TRADES_WITH) else { return };
        let is_mutual = self.get(partner, TRADES_WITH) == Some(trader);
        for party in [trader].into_iter().chain(is_mutual.then_some(partner)) {
            let lists = [OFFERED_ITEMS.key(), OFFERED_CONTENTS.key()];
            let others =
                [TRADES_WITH.key(), OFFERED_MONEY.key(), OFFERED_MEASURES.key(), AGREED.key()];
            lists.into_iter().chain(others).for_each(|key| self.unset(party, key));
        }
    }

    /// Exchanges all of both offers or nothing, and ends the trade either way.
    pub(crate) fn settle_trade(&mut self, one: EntityId, other: EntityId) -> Result<(), Hitch> {
        let mark = self.mark();
        let outcome = self.exchange(one, other).inspect_err(|_| self.take_back(mark));
        self.end_trade(one);
        outcome
    }

    fn exchange(&mut self, one: EntityId, other: EntityId) -> Result<(), Hitch> {
        let sides =
            [(one, other), (other, one)].map(|(giver, to)| (giver, to, self.offered(giver, to)));
        for (giver, _, (items, sum)) in &sides {
            if !self.still_has(*giver, items) || self.int(*giver, MONEY) < *sum {
                return Err(Hitch::Changed(*giver));
            }
            items.iter().for_each(|item| self.remove(*item));
            self.pay(*giver, -sum);
        }
        for (_, to, (items, sum)) in sides {
            self.int(to, MONEY).checked_add(sum).ok_or(Hitch::Overloaded(to))?;
            self.pay(to, sum);
            for item in items {
                self.check_capacity(to, item).map_err(|_| Hitch::Overloaded(to))?;
                self.move_to(item, to).map_err(|_| Hitch::Overloaded(to))?;
            }
        }
        Ok(())
    }

    fn still_has(&self, giver: EntityId, items: &[EntityId]) -> bool {
        let contents = self.list(giver, OFFERED_CONTENTS).to_vec();
        let now: Vec<_> = items.iter().flat_map(|item| self.nested(*item, Role::Item)).collect();
        items.iter().all(|item| self.has(giver, Role::Item, *item))
            && now == contents
            && self.measures_of(items.iter().chain(&now).copied())
                == self.int(giver, OFFERED_MEASURES)
    }

    /// Of drink and ammunition, which can be used up while the thing stays.
    fn measures_of(&self, things: impl Iterator<Item = EntityId>) -> i64 {
        let each = things.flat_map(|thing| [AMOUNT, ROUNDS].map(|key| self.int(thing, key)));
        each.fold(0, i64::saturating_add)
    }
}

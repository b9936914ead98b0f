//! Who sells what, purses and heaps of money.

use super::{Role, World};
use crate::EntityId;
use crate::keys::{MONEY, SECOND_HAND, STOCKED_FOR, WARES};

impl World {
    /// Each thing on sale where the actor is, with its seller.
    pub fn wares(&self, actor: EntityId) -> Vec<(EntityId, EntityId)> {
        if !self.definition.has_shops {
            return Vec::new();
        }
        let stocks = self.company(actor).map(|seller| (seller, self.stock_of(seller)));
        stocks.flat_map(|(seller, wares)| wares.map(move |ware| (ware, seller))).collect()
    }

    /// A reset may have put back what was to be sold second-hand.
    fn stock_of(&self, seller: EntityId) -> impl Iterator<Item = EntityId> {
        let used = self.list(seller, SECOND_HAND).iter().filter(|one| self.holder(*one).is_none());
        self.list(seller, WARES).iter().chain(used)
    }

    pub(crate) fn seller_of(&self, actor: EntityId, thing: EntityId) -> Option<EntityId> {
        let sells_it = |seller: &EntityId| {
            self.count_steps(self.list(*seller, WARES).len() / 16);
            self.stock_of(*seller).any(|ware| ware == thing)
        };
        self.definition.has_shops.then(|| self.company(actor).find(sells_it)).flatten()
    }

    pub fn pay(&mut self, creature: EntityId, amount: i64) {
        self.set(creature, MONEY, self.int(creature, MONEY).saturating_add(amount));
    }

    /// Whether it is money that someone has dropped or died with.
    pub(crate) fn is_heap(&self, thing: EntityId) -> bool {
        self.definition.heap == Some(self.original(thing))
    }

    /// Takes money from a purse, and adds it to the heap in a place. If the world has no room for
    /// a new heap, the purse keeps it.
    pub(crate) fn spill(
        &mut self,
        owner: EntityId,
        amount: i64,
        place: EntityId,
    ) -> Option<EntityId> {
        let has_room = |heap: &EntityId| self.int(*heap, MONEY).checked_add(amount).is_some();
        // A reset clears away a creature's money, and so a player's must not join it.
        let is_kept = |heap: &EntityId| self.is_heap(*heap) && !self.is_set(*heap, STOCKED_FOR);
        let there = self.members(place, Role::Item).filter(is_kept).find(has_room);
        let there = there.filter(|_| self.is_player(owner));
        let heap = there.or_else(|| self.instantiate(self.definition.heap?))?;
        self.pay(owner, -amount);
        self.pay(heap, amount);
        if there.is_none() {
            self.move_to(heap, place).ok();
        }
        Some(heap)
    }
}

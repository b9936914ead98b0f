//! Sums of money, what is on sale, and what is on offer.

use super::Narrator;
use crate::EntityId;
use crate::keys::{MONEY, PRICE};
use crate::message::Message;
use crate::output::Style;

pub(crate) fn money(amount: i64) -> Message {
    Message::new(if amount == 1 { "money.one" } else { "money.many" })
        .with("count", amount.to_string())
}

impl Narrator<'_> {
    pub fn price(&mut self, viewer: EntityId, ware: EntityId) -> String {
        self.phrase(viewer, &money(self.world().int(ware, PRICE)))
    }

    pub(crate) fn show_wares(&mut self, viewer: EntityId) {
        let wares = self.world().wares(viewer);
        if wares.is_empty() {
            self.tell(viewer, Style::Description, &Message::new("wares.none"));
        }
        for stock in wares.chunk_by(|one, other| one.1 == other.1) {
            self.tell(
                viewer,
                Style::Description,
                &Message::new("wares.heading").with("seller", stock[0].1),
            );
            for &(ware, _) in stock {
                let line = Message::new("wares.line")
                    .with("item", ware)
                    .with("price", money(self.world().int(ware, PRICE)));
                let line = self.render(viewer, &line);
                self.tell_text(viewer, Style::Description, &format!("  {line}"));
            }
        }
        self.show_purse(viewer);
    }

    pub(crate) fn show_trade(&mut self, viewer: EntityId) {
        let Some(partner) = self.world().trading_partner(viewer) else { return };
        for (giver, to, key) in
            [(viewer, partner, "trade.yours"), (partner, viewer, "trade.theirs")]
        {
            let (items, sum) = self.world().offered(giver, to);
            let line = Message::new(key).with("target", partner).with("items", items);
            self.tell(viewer, Style::Description, &line.with("money", money(sum)));
        }
    }

    pub(super) fn show_purse(&mut self, viewer: EntityId) {
        if let Some(amount) = self.world().get(viewer, MONEY) {
            self.tell(
                viewer,
                Style::Description,
                &Message::new("money.purse").with("money", money(amount)),
            );
        }
    }
}

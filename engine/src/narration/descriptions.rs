//! What a viewer reads on looking at a thing or at their own belongings.

use super::{Determiner, Narrator, condition_words, money};
use crate::definition::{CONTENTS, Fastening, ScriptId, Text};
use crate::hooks::{Circumstances, Hook, Reply};
use crate::keys::{CAPACITY, HIDDEN, HP, LIGHT, MAX_HP, ON, PRICE};
use crate::message::Message;
use crate::output::Style;
use crate::world::{Equipment, Role, Sense};
use crate::{EntityId, Kind};

impl Narrator<'_> {
    /// The passages of an author's text that apply now. Each variation in them moves on.
    pub fn text(&mut self, text: &Text, owner: EntityId, viewer: EntityId) -> String {
        if text.0.is_empty() {
            return String::new();
        }
        let passages = text
            .passages(self.world().language_of(viewer), self.world().definition().about.language);
        let hides_contents = self.world().is_closed(owner) && !self.world().rules().untold_contents;
        let (mut told, about) = (String::new(), Circumstances { owner, viewer, key: None });
        for passage in passages {
            let would_reveal = hides_contents
                && passage.text.contains(CONTENTS)
                && self.peeking(|me| me.settled(&passage.text, about)).contains(CONTENTS);
            if !would_reveal && self.holds(passage.condition, owner, viewer) {
                self.add_settled(&mut told, &passage.text, about);
            }
        }
        if hides_contents { told.replace(CONTENTS, "") } else { told }
    }

    pub(crate) fn holds(
        &mut self,
        condition: Option<ScriptId>,
        owner: EntityId,
        viewer: EntityId,
    ) -> bool {
        condition
            .is_none_or(|script| self.passes(script, Circumstances { owner, viewer, key: None }))
    }

    /// An entity's whole description. A script may supply it, and gets the stock one if it asks.
    pub fn description(&mut self, viewer: EntityId, entity: EntityId) -> String {
        if self.stage.notes().describing.contains(&entity) {
            return self.stock_description(viewer, entity);
        }
        self.stage.notes().describing.push(entity);
        let reply = self.stage.hook(Hook::Describe { entity, viewer });
        self.stage.notes().describing.pop();
        match reply {
            Reply::Text(text) => text,
            _ => self.stock_description(viewer, entity),
        }
    }

    /// The author's text, then whatever the engine can add about the entity's state.
    fn stock_description(&mut self, viewer: EntityId, entity: EntityId) -> String {
        let definition = self.stage.definition();
        let usual = &definition.entity(self.world().original(entity)).description;
        let written =
            self.first_visit(viewer, entity).unwrap_or_else(|| self.text(usual, entity, viewer));
        let mut text = self.with_contents(viewer, entity, written.trim_end());
        let mut additions = match self.world().kind(entity) {
            Kind::Room => self.about_room(viewer, entity),
            _ if definition.rules.untold_contents => Vec::new(),
            Kind::Mobile => self.about_creature(viewer, entity),
            Kind::Item => {
                let state = self.about_item(viewer, entity, written.contains(CONTENTS));
                let liquid = self.about_liquid(entity);
                // A jug of water is not empty, though no thing is in it.
                let state = state.filter(|state| liquid.is_none() || state.key != "thing.empty");
                let rest = [liquid, self.about_switch(entity), self.about_price(viewer, entity)];
                let places = self.about_places(viewer, entity);
                state
                    .into_iter()
                    .chain(places)
                    .chain(rest.into_iter().flatten())
                    .chain(self.about_ties(&[entity]))
                    .collect()
            }
            Kind::Detail => self.about_places(viewer, entity),
            _ => Vec::new(),
        };
        if self.world().kind(entity) == Kind::Room {
            self.add_own_lines(&mut text, (viewer, entity), &mut additions);
        }
        for line in additions.iter().map(|message| self.render(viewer, message)) {
            text.extend([if text.is_empty() || line.is_empty() { "" } else { "\n" }, &line]);
        }
        text
    }

    pub(crate) fn show_thing(&mut self, viewer: EntityId, thing: EntityId) {
        let mut description = self.description(viewer, thing);
        if description.trim().is_empty() {
            let key = if thing == viewer { "thing.plain-self" } else { "thing.plain" };
            description = self.render(viewer, &Message::new(key).with("thing", thing));
        }
        self.tell_text(viewer, Style::Description, &description);
    }

    pub fn show_inventory(&mut self, viewer: EntityId, limbs_told: &[Equipment]) {
        let items = self.visible(viewer, viewer, Role::Item);
        let key = if items.is_empty() { "inventory.empty" } else { "inventory.items" };
        let mut messages = vec![Message::new(key).with("items", items.clone())];
        messages.extend(self.about_equipment(viewer, limbs_told));
        messages.extend(self.about_ties(&items));
        for item in items {
            messages.extend(self.about_liquid(item));
            if !self.world().rules().untold_contents && !self.world().blocks(item, Sense::Sight) {
                let contents = self.visible(viewer, item, Role::Item);
                messages.extend(
                    listing("inventory.holds", "items", contents)
                        .map(|line| line.with("thing", item)),
                );
            }
        }
        for message in &messages {
            self.tell(viewer, Style::Description, message);
        }
        self.show_purse(viewer);
    }

    pub(crate) fn show_equipment(&mut self, viewer: EntityId) {
        let mut lines = self.about_equipment(viewer, &[Equipment::Wielded, Equipment::Worn]);
        lines.extend(lines.is_empty().then(|| Message::new("inventory.unequipped")));
        lines.iter().for_each(|line| self.tell(viewer, Style::Description, line));
    }

    fn about_equipment(&self, viewer: EntityId, limbs_told: &[Equipment]) -> Vec<Message> {
        let kinds = [
            (Equipment::Wielded, "inventory.wielded", "inventory.wielded-with"),
            (Equipment::Worn, "inventory.worn", "inventory.worn-on"),
        ];
        let mut messages = Vec::new();
        for (equipment, bare, with_limbs) in kinds {
            for item in self.world().equipment(viewer, equipment) {
                let limbs = self.world().limbs_using(viewer, equipment, item);
                let is_told = limbs_told.contains(&equipment) && !limbs.is_empty();
                let message = Message::new(if is_told { with_limbs } else { bare });
                messages.push(message.with("item", item).with("limbs", limbs));
            }
        }
        messages
    }

    pub(super) fn visible(
        &mut self,
        viewer: EntityId,
        holder: EntityId,
        role: Role,
    ) -> Vec<EntityId> {
        self.listed(viewer, self.world().members(holder, role).collect())
    }

    pub(super) fn with_contents(
        &mut self,
        viewer: EntityId,
        holder: EntityId,
        written: &str,
    ) -> String {
        if written.is_ascii() {
            return written.to_owned();
        }
        let mut stretches = written.split(CONTENTS);
        let mut text = stretches.next().unwrap_or_default().to_owned();
        for stretch in stretches {
            let contents = self.visible(viewer, holder, Role::Item);
            let list = self.list(viewer, &contents, Determiner::Indefinite);
            self.world().language_of(viewer).get().append(&mut text, &list);
            text.push_str(stretch);
        }
        text
    }

    pub(super) fn about_contents(&mut self, viewer: EntityId, holder: EntityId) -> Option<Message> {
        let key = if self.world().entity(holder).abilities.supporter {
            "thing.supports"
        } else {
            "thing.holds"
        };
        listing(key, "items", self.visible(viewer, holder, Role::Item))
            .map(|line| line.with("thing", holder))
    }

    pub(crate) fn show_contents(&mut self, viewer: EntityId, holder: EntityId) {
        let mut lines = Vec::from_iter(self.about_contents(viewer, holder));
        lines.extend(self.about_liquid(holder));
        lines.extend(self.about_seated(viewer, self.world().seated_on(holder).to_vec()));
        if lines.is_empty() {
            lines.push(Message::new("search.nothing"));
        }
        lines.iter().for_each(|line| self.tell(viewer, Style::Description, line));
    }

    fn about_switch(&self, item: EntityId) -> Option<Message> {
        let key = match (self.world().flag(item, LIGHT), self.world().get(item, ON)?) {
            (true, true) => "thing.lit",
            (true, false) => "thing.unlit",
            (false, true) => "thing.on",
            (false, false) => "thing.off",
        };
        Some(Message::new(key).with("thing", item))
    }

    fn about_price(&self, viewer: EntityId, item: EntityId) -> Option<Message> {
        self.world().seller_of(viewer, item)?;
        Some(
            Message::new("thing.price")
                .with("thing", item)
                .with("price", money(self.world().int(item, PRICE))),
        )
    }

    fn about_creature(&mut self, viewer: EntityId, creature: EntityId) -> Vec<Message> {
        let kinds = [("thing.wields", Equipment::Wielded), ("thing.wears", Equipment::Worn)];
        let lines =
            kinds.into_iter().filter(|_| creature != viewer).filter_map(|(key, equipment)| {
                listing(
                    key,
                    "items",
                    self.listed(viewer, self.world().equipment(creature, equipment)),
                )
            });
        let mut lines: Vec<_> = lines.collect();
        if self.world().int(creature, HP) < self.world().int(creature, MAX_HP) {
            let key =
                if creature == viewer { "blow.condition.actor" } else { "blow.condition.others" };
            lines.push(
                Message::new(key)
                    .with("actor", creature)
                    .with("condition", condition_words(self.world(), creature)),
            );
        }
        lines.into_iter().map(|line| line.with("thing", creature)).collect()
    }

    fn about_item(
        &mut self,
        viewer: EntityId,
        item: EntityId,
        contents_told: bool,
    ) -> Option<Message> {
        let abilities = self.world().entity(item).abilities;
        let hides_something =
            self.world().members(item, Role::Item).any(|inner| self.world().flag(inner, HIDDEN));
        let is_occupied = !self.world().riders(item).is_empty();
        let message = if self.world().is_closed(item) {
            Message::new("thing.closed")
        } else if (abilities.supporter || hides_something || is_occupied) && !contents_told {
            self.about_contents(viewer, item)?
        } else if abilities.container && !contents_told || self.world().is_set(item, CAPACITY) {
            listing("thing.holds", "items", self.visible(viewer, item, Role::Item))
                .unwrap_or(Message::new("thing.empty"))
        } else if abilities.allows(Fastening::Close) && !abilities.container {
            Message::new("thing.open")
        } else {
            return None;
        };
        Some(message.with("thing", item))
    }
}

pub(super) fn listing(
    key: &'static str,
    blank: &'static str,
    entities: Vec<EntityId>,
) -> Option<Message> {
    (!entities.is_empty()).then(|| Message::new(key).with(blank, entities))
}

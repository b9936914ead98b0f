//! Rooms, items, creatures and the rest, with their variables.

use ager_engine::definition::Fastening;
use ager_engine::keys::{self, Key, Space};
use ager_engine::world::Role;
use ager_engine::{EntityId, Kind, Value};

use super::Writer;
use crate::markup::Node;

impl Writer<'_> {
    /// Its script goes in `folder`. `None` for what the engine adds to every world.
    pub(super) fn thing(&mut self, entity: EntityId, folder: &str) -> Option<Node> {
        let (defined, id) = (self.definition.entity(entity), self.ids.get(&entity)?.clone());
        let tag =
            if self.definition.players.contains(&entity) { "player" } else { defined.kind.name() };
        let script_name = self.world.get(entity, keys::SCRIPT_NAME).unwrap_or(&defined.id);
        let node = Node::new(tag).with("id", &id).unless("script-name", script_name, &id);
        let mut node = self.named(node, entity);
        node.children.extend(self.passages("description", &defined.description));
        let mut node = match defined.kind {
            Kind::Room => self.holder(node, entity),
            Kind::Item => self.item(node, entity),
            Kind::Mobile => self.creature(node, entity),
            Kind::Spell => self.spell(node, entity),
            _ => node.unless("effect", defined.abilities.effect, false),
        };
        let within = [Role::Exit, Role::Detail]
            .into_iter()
            .flat_map(|role| self.world.members(entity, role));
        for member in within.collect::<Vec<_>>() {
            node.children.push(self.exit_or_detail(member));
        }
        node.children.extend(self.variables(entity));
        node.children.extend(self.script(entity, &format!("{folder}/{id}.rhai")));
        Some(node)
    }

    fn exit_or_detail(&mut self, entity: EntityId) -> Node {
        let defined = self.definition.entity(entity);
        let mut node = Node::new(defined.kind.name());
        if let Some(exit) = &defined.exit {
            node = node
                .maybe(
                    "id",
                    (exit.direction.is_none() && defined.namings.is_empty()).then_some("exit"),
                )
                .maybe("dir", exit.direction.map(|direction| direction.id()))
                .with("to", self.id_list(self.world.destination(entity)))
                .unless_empty("door", self.id_list(exit.door))
                .unless("time", exit.time.max(0), 1);
        }
        let mut node = self.named(node, entity);
        node.children.extend(self.passages("description", &defined.description));
        node.children.extend(self.variables(entity));
        node
    }

    fn holder(&mut self, node: Node, entity: EntityId) -> Node {
        let held = [Role::Item, Role::Occupant]
            .into_iter()
            .flat_map(|role| self.world.members(entity, role));
        let has_doors =
            self.world.members(entity, Role::Exit).any(|exit| self.world.door_of(exit).is_some());
        let (held, parts) =
            (self.id_list(held), self.id_list(self.world.members(entity, Role::Part)));
        let limit = |key| self.world.value(entity, key).int().map(|limit| limit.max(0));
        // An empty list keeps a door out of a room, and a human's limbs off a player.
        node.maybe("holds", (has_doors || !held.is_empty()).then_some(held))
            .maybe(
                "parts",
                (self.definition.players.contains(&entity) || !parts.is_empty()).then_some(parts),
            )
            .maybe("max-weight", limit(keys::MAX_WEIGHT.key()))
            .maybe("max-volume", limit(keys::MAX_VOLUME.key()))
    }

    fn amount(
        &mut self,
        node: Node,
        entity: EntityId,
        (key, name): (Key, &str),
        least: i64,
        usual: i64,
    ) -> Node {
        node.unless(name, self.at_least(least, (entity, name), self.world.int(entity, key)), usual)
    }

    fn item(&mut self, node: Node, item: EntityId) -> Node {
        let defined = self.definition.entity(item);
        let node = self.amount(node, item, (keys::WEIGHT.key(), "weight"), 0, 1);
        let node = self.amount(node, item, (keys::VOLUME.key(), "volume"), 0, 1);
        let allowed =
            Fastening::NAMED.iter().filter(|(_, fastening)| defined.abilities.allows(*fastening));
        let allowed = allowed.map(|entry| entry.0).collect::<Vec<_>>().join(" ");
        let mut node = self
            .holder(node, item)
            .unless("fixed", self.world.flag(item, keys::FIXED), false)
            .unless("container", defined.abilities.container, false)
            .maybe("can", (!allowed.is_empty() || !defined.keys.is_empty()).then_some(allowed))
            .unless_empty("key", self.id_list(defined.keys.iter().copied()));
        for (index, outcome) in defined.outcomes.iter().enumerate() {
            let later = defined.outcomes[index + 1..]
                .iter()
                .filter(|next| (next.of, next.succeeds) == (outcome.of, outcome.succeeds));
            let later: Vec<_> = later.map(|next| next.passage.clone()).collect();
            let heading = Node::new("outcome")
                .with("of", Fastening::NAMED[outcome.of as usize].0)
                .unless("succeeds", outcome.succeeds, true);
            node.children.push(self.prose(
                heading,
                &outcome.passage.text,
                outcome.passage.condition,
                &later,
            ));
        }
        node.children.extend(self.arms(item));
        node
    }

    fn creature(&mut self, mut node: Node, creature: EntityId) -> Node {
        for (now, most, least) in [
            ((keys::HP, "hp"), (keys::MAX_HP.key(), "max-hp"), 1),
            ((keys::MP, "mp"), (keys::MAX_MP.key(), "max-mp"), 0),
        ] {
            let amount = self.at_least(least, (creature, now.1), self.world.int(creature, now.0));
            node = self.amount(node.unless(now.1, amount, 0), creature, most, amount, amount);
            // With only its maximum written, a creature would start full.
            node = node
                .maybe(now.1, (amount == 0 && self.world.int(creature, most.0) > 0).then_some(0));
        }
        let listed = |key| self.id_list(self.world.value(creature, key).entities());
        let node = node
            .unless_empty("spells", listed(keys::SPELLS.key()))
            .unless_empty("loot", listed(keys::LOOT.key()));
        let mut node = self.holder(node, creature);
        node.children.extend(self.world.keys(creature, Space::Skill).into_iter().map(|skill| {
            Node::new("skill")
                .with("name", self.world.spelling(skill))
                .with("value", self.world.int(creature, skill))
        }));
        for reply in &self.definition.entity(creature).replies {
            let heading = Node::new("reply").unless_empty("to", reply.cues.join(", "));
            let text = reply.text.0.iter().map(|passage| &*passage.text).collect::<String>();
            node.children.push(self.prose(heading, &text, None, &[]));
        }
        node
    }

    fn variables(&self, entity: EntityId) -> Vec<Node> {
        let keys = [Space::Property, Space::Relation]
            .into_iter()
            .flat_map(|space| self.world.keys(entity, space));
        let nodes = keys.filter(|key| !self.world.spelling(*key).trim().is_empty()).map(|key| {
            let node = Node::new(if key.space == Space::Relation { "relation" } else { "var" })
                .with("name", self.world.spelling(key))
                .unless_empty("to", self.id_list([key.other]));
            let node = match self.world.value(entity, key) {
                Value::Bool(flag) => node.with("value", flag),
                Value::Int(number) => node.with("value", number),
                other => node.with("value", other.text().unwrap_or_default()).with("type", "text"),
            };
            node.maybe("timer", self.world.time_left(entity, key))
        });
        nodes.collect()
    }
}

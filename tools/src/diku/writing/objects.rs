//! Objects, as models that resets and shops copy.

use std::collections::HashSet;

use ager_editor_format::markup::Node;

use super::limbs::{Fitting, fitting};
use super::{Writer, text};
use crate::diku::areas::{Closure, Object, Purpose, Vnum};
use crate::diku::rule::formula;

const MOST: i64 = 1_000_000_000;
/// Food heals a point for each hour that it fed, up to this.
const MOST_HEALED: i64 = 24;

pub(super) fn attack(damage: String, skill: &str) -> Node {
    let node = Node::new("attack").with("damage", damage).with("skills", skill);
    node.with("time", 40).with("recover", 25).with("stun", 10)
}

impl Writer<'_> {
    pub(super) fn object_models(&mut self) {
        let wares: HashSet<_> = self.population.wares.values().flatten().collect();
        for (vnum, object) in &self.areas.objects {
            let (entry, mut lost) = (&object.entry, Vec::new());
            let node = self.named(Node::new("item").with("id", &self.ids.objects[vnum]), entry);
            let node = node.unless("weight", object.weight.clamp(0, MOST), 1).unless(
                "fixed",
                !object.can_be_taken,
                false,
            );
            let has_price = object.cost > 0 || wares.contains(vnum);
            let node = node.maybe("price", has_price.then_some(object.cost.clamp(1, MOST)));
            let mut node = self.with_purpose(node, &object.purpose, &mut lost);
            node.children.extend(self.descriptions(object));
            node.children.extend(self.gear(object));
            let owner = format!("object {vnum} ({})", self.ids.objects[vnum]);
            node.children.extend(self.set_aside(&owner, entry, &[], lost));
            self.models[entry.zone].push(node);
        }
    }

    /// An extra description by one of the object's own keywords describes the object itself.
    fn descriptions(&self, Object { entry, .. }: &Object) -> Vec<Node> {
        let own = text::keywords(&entry.keywords, self.areas.family);
        let is_own = |keywords: &str| {
            let keywords = text::keywords(keywords, self.areas.family);
            keywords.split(' ').any(|word| own.split(' ').any(|one| one == word))
        };
        let extras = entry.extras.iter().filter_map(|(keywords, text)| match is_own(keywords) {
            true => self.prose("description", text),
            false => self.detail(keywords, text),
        });
        // Circle's "action description" is what a note says.
        let reading = Node::new("answer").with("to", "read");
        extras.chain(text::with_prose(reading, &entry.description, self.areas.family)).collect()
    }

    fn with_purpose(&mut self, node: Node, purpose: &Purpose, lost: &mut Vec<String>) -> Node {
        match purpose {
            Purpose::Plain | Purpose::Weapon { .. } | Purpose::Armour(_) => node,
            Purpose::Light => node.with("light", true),
            Purpose::Container { capacity, lid, key } => {
                let node = node
                    .with("container", true)
                    .maybe("max-weight", (*capacity > 0).then_some(capacity.min(&MOST)));
                match lid {
                    Some(closure) => self.with_closure(node, *closure, *key, lost),
                    None => node,
                }
            }
            Purpose::Vessel { capacity, amount, liquid } => {
                let (capacity, amount) =
                    (*capacity.clamp(&1, &MOST), (*amount).min(*capacity).min(MOST));
                let liquid = (amount > 0).then(|| self.liquid(liquid));
                let amount = (1..capacity).contains(&amount).then_some(amount);
                node.with("capacity", capacity).maybe("liquid", liquid).maybe("amount", amount)
            }
            Purpose::Fountain(liquid) => node.with("source", self.liquid(liquid)),
            Purpose::Food(hours) => {
                node.with("edible", true).unless("heals", *hours.clamp(&0, &MOST_HEALED), 0)
            }
            Purpose::Potion => node.with("drinkable", true),
            Purpose::Money(sum) => node.with("money", sum.clamp(&1, &MOST)),
        }
    }

    /// For a lid or a door.
    pub(super) fn with_closure(
        &self,
        node: Node,
        closure: Closure,
        key: Option<Vnum>,
        lost: &mut Vec<String>,
    ) -> Node {
        let keys = key.and_then(|key| self.keys(key));
        lost.extend(
            key.filter(|_| keys.is_none())
                .map(|key| format!("key {key}, which is not among the files")),
        );
        let has_lock = keys.is_some() || closure == Closure::Locked;
        let node = node.with("closed", closure != Closure::Open);
        node.maybe("locked", has_lock.then_some(closure == Closure::Locked)).maybe("key", keys)
    }

    fn liquid(&mut self, name: &str) -> String {
        let name = Some(self.plain(name)).filter(|name| !name.is_empty()).unwrap_or("water".into());
        let claim = |name: &String| self.ids.claim(&text::slug(name), "drink", "liquid");
        self.liquids.entry(name).or_insert_with_key(claim).clone()
    }

    fn gear(&self, object: &Object) -> Option<Node> {
        let armour =
            if let Purpose::Armour(points) = object.purpose { self.rule.armour(points) } else { 0 };
        Some(match (fitting(object)?, &object.purpose) {
            (Fitting::Worn(limb, count), _) => Node::new("wearable")
                .with("limbs", vec![limb.name; count].join(", "))
                .unless("armour", armour, 0),
            (Fitting::Wielded, purpose) => {
                let block = |damage: String, skills| {
                    Node::new("block").with("damage", damage).with("skills", skills)
                };
                let children = match purpose {
                    Purpose::Weapon { damage, is_blunt } => {
                        let skill = if *is_blunt { "clubs" } else { "blades" };
                        vec![attack(formula(*damage), skill), block("1D4".into(), skill)]
                    }
                    _ => vec![block(format!("1D4+{}", 2 * armour), "brawling")],
                };
                Node { children, ..Node::new("weapon").with("limbs", "hand") }
            }
        })
    }
}

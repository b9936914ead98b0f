//! Mobiles, their shops, and their gear.

use std::collections::{BTreeMap, HashMap};

use ager_editor_format::markup::Node;

use super::limbs::{Fitting, HAND, Limb, TORSO, fitting};
use super::{Writer, variable};
use crate::diku::areas::{Creature, Vnum};
use crate::diku::rule::level;

const CARRIED: [&str; 6] = ["sentinel", "aggressive", "stay-zone", "wimpy", "no-kill", "trainer"];
/// Those of the stock classes' weapons, which imported weapons use too.
const SKILLS: [&str; 3] = ["brawling", "blades", "clubs"];
/// A Diku wanderer moves about once a minute.
const WANDER_UNITS: i64 = 600;
const WIMPY_PERCENT: i64 = 25;
/// For a creature to heal from nothing.
const HEALING_UNITS: i64 = 6_000;

impl Writer<'_> {
    pub(super) fn creature_models(&mut self) {
        let mut lost = HashMap::<Vnum, Vec<String>>::new();
        let mut buys = HashMap::<Vnum, bool>::new();
        for shop in &self.areas.shops {
            *buys.entry(shop.keeper).or_default() |= shop.buys;
            let zone = &self.ids.zones[shop.zone];
            lost.entry(shop.keeper)
                .or_default()
                .push(format!("its shop's terms in {zone}: {}", shop.terms));
        }
        let mut specials = HashMap::<Vnum, Vec<Node>>::new();
        for (vnum, name) in &self.areas.specials {
            lost.entry(*vnum).or_default().push(format!("special procedure {name}"));
            specials
                .entry(*vnum)
                .or_default()
                .push(Node::comment(&format!("Special procedure: {name}")));
        }
        for (vnum, creature) in &self.areas.creatures {
            let mut lost = lost.remove(vnum).unwrap_or_default();
            let mut node = self.creature(*vnum, creature);
            if let Some(buys) = buys.get(vnum) {
                node = self.keeper(node, *vnum, &mut lost).unless("buys", *buys, false);
            }
            node = node.unless(
                "invulnerable",
                creature.entry.has("no-kill") || buys.contains_key(vnum),
                false,
            );
            node.children.extend(specials.remove(vnum).unwrap_or_default());
            let owner = format!("mobile {vnum} ({})", self.ids.creatures[vnum]);
            node.children.extend(self.set_aside(&owner, &creature.entry, &CARRIED, lost));
            self.models[creature.entry.zone].push(node);
        }
        for (vnum, lost) in lost.into_iter().collect::<BTreeMap<_, _>>() {
            self.review
                .push(format!("mobile {vnum}, which is not among the files: {}", lost.join("; ")));
        }
    }

    fn creature(&self, vnum: Vnum, creature: &Creature) -> Node {
        let (entry, hp) = (&creature.entry, self.rule.hit_points(creature));
        let roams = !entry.has("sentinel");
        let node =
            Node::new("mobile").with("id", &self.ids.creatures[&vnum]).with("like", "creature");
        let mut node = self
            .named(node, entry)
            .maybe("gender", creature.gender)
            .with("hp", hp)
            // So that a first blow does not decide the fight.
            .with("poise", hp)
            .with("regenerate-hp", (HEALING_UNITS / hp).max(1))
            .unless("money", creature.money.clamp(0, 1_000_000_000), 0)
            .maybe("wander", roams.then_some(WANDER_UNITS))
            .unless("keeps-to-area", roams && entry.has("stay-zone"), false)
            .maybe("enemies", entry.has("aggressive").then_some("players"))
            .maybe("flee", entry.has("wimpy").then_some(WIMPY_PERCENT));
        node.children.extend(self.prose("description", &entry.description));
        node.children.push(variable("level", level(creature)));
        // Circle's teachers are marked in C, and in the files only by this word.
        if entry.has("trainer") || entry.keywords.to_lowercase().contains("guildmaster") {
            node.children.push(
                variable("trains", "blades, clubs, brawling, sorcery, prayer").with("type", "list"),
            );
        }
        let skill = self.rule.skill(creature);
        node.children
            .extend(SKILLS.map(|name| Node::new("skill").with("name", name).with("value", skill)));
        let attack = super::objects::attack(self.rule.blow(creature), SKILLS[0]);
        let mut body = part(TORSO, 0, "body").with("words", TORSO.name);
        body.children.push(Node { children: vec![attack], ..Node::new("weapon") });
        node.children.push(body);
        node
    }

    fn keeper(&self, node: Node, vnum: Vnum, lost: &mut Vec<String>) -> Node {
        let mut wares = Vec::new();
        for ware in self.population.wares.get(&vnum).into_iter().flatten() {
            match self.ids.objects.get(ware) {
                Some(id) => wares.push(id.as_str()),
                None => lost.push(format!("ware {ware}, which is not among the files")),
            }
        }
        node.unless_empty("sells", wares.join(", "))
    }

    /// Adds the limbs that its things are for. What has no limb free is only carried.
    pub(super) fn equipped(&self, mut node: Node, held: &[usize]) -> Node {
        let (mut worn, mut wielded) = (Vec::new(), Vec::new());
        let mut needed = BTreeMap::<&str, (Limb, usize)>::new();
        let mut covered = HashMap::<&str, usize>::new();
        for &index in held {
            let (placed, id) = (&self.population.placed[index], self.ids.placed[index].as_str());
            let (limb, count) = match fitting(&self.areas.objects[&placed.vnum]) {
                Some(Fitting::Wielded) => {
                    wielded
                        .extend((placed.is_equipped && wielded.len() < HAND.count).then_some(id));
                    (HAND, wielded.len().max(1))
                }
                Some(Fitting::Worn(limb, count)) => {
                    let used = covered.entry(limb.name).or_default();
                    if placed.is_equipped && *used + count <= limb.count {
                        *used += count;
                        worn.push(id);
                    }
                    (limb, count.max(*used))
                }
                None => continue,
            };
            let (_, most) = needed.entry(limb.name).or_insert((limb, 0));
            *most = count.max(*most);
        }
        needed.remove(TORSO.name);
        for (limb, count) in needed.into_values() {
            node.children.extend((0..count).map(|index| part(limb, index, limb.name)));
        }
        node.unless_empty("wears", worn.join(", ")).unless_empty("wields", wielded.join(", "))
    }
}

fn part(limb: Limb, index: usize, name: &str) -> Node {
    let id = if index == 0 { name.to_owned() } else { format!("other-{name}") };
    let is_plural = ["legs", "feet", "arms", "shoulders"].contains(&name);
    let node = Node::new("part").with("id", id).with("name", name).with("volume", limb.volume);
    node.maybe("article", is_plural.then_some("plural"))
}

//! Weapons, armour and spells.

use ager_engine::EntityId;
use ager_engine::definition::{Craft, Curve, LimbNeeds, Side};

use super::Writer;
use crate::markup::Node;

impl Writer<'_> {
    pub(super) fn arms(&self, item: EntityId) -> Vec<Node> {
        let defined = self.definition.entity(item);
        let wearable = defined.worn_on.as_ref().map(|needs| {
            Node::new("wearable")
                .unless_empty("limbs", limbs(needs))
                .unless_empty("armour", defined.armour.written())
        });
        let weapon =
            defined.wielded_with.as_ref().zip(defined.weapon.as_ref()).map(|(needs, weapon)| {
                let sides = [("attack", &weapon.attack), ("block", &weapon.block)].into_iter();
                let children =
                    sides.filter_map(|(tag, side)| Some(self.side(tag, side.as_ref()?))).collect();
                Node { children, ..Node::new("weapon").unless_empty("limbs", limbs(needs)) }
            });
        wearable.into_iter().chain(weapon).collect()
    }

    pub(super) fn spell(&self, node: Node, entity: EntityId) -> Node {
        let Some(spell) = &self.definition.entity(entity).spell else { return node };
        let curves =
            [("cost", spell.cost), ("duration", spell.duration), ("intensity", spell.intensity)];
        let mut node = curves
            .into_iter()
            .fold(self.craft(node, &spell.craft), |node, (name, one)| curve(node, name, one));
        if spell.effects.iter().all(|(_, intensity)| intensity.is_none()) {
            return node.with("effects", self.id_list(spell.effects.iter().map(|entry| entry.0)));
        }
        node.children.extend(spell.effects.iter().map(|(effect, intensity)| {
            Node::new("effect").with("of", self.id_list([*effect])).maybe("intensity", *intensity)
        }));
        node
    }

    fn side(&self, tag: &'static str, side: &Side) -> Node {
        let damage = Some(side.damage.written()).filter(|damage| !damage.is_empty());
        let node = Node::new(tag).with("damage", damage.as_deref().unwrap_or("0"));
        curve(self.craft(node, &side.craft), "recover", side.recovery)
    }

    fn craft(&self, node: Node, craft: &Craft) -> Node {
        let skills = craft
            .skills
            .iter()
            .map(|(skill, weight)| format!("{} {weight}", self.world.spelling(*skill)));
        let node = node.with("skills", skills.collect::<Vec<_>>().join(", ")).unless(
            "minimum",
            craft.minimum,
            0,
        );
        curve(node.unless("chance-slope", slope(craft.chance), 0.0), "time", craft.time)
    }
}

fn curve(node: Node, name: &str, curve: Curve) -> Node {
    node.with(name, curve.base.max(0.0)).unless(&format!("{name}-slope"), slope(curve), 0.0)
}

/// Without the error that its trip through a logarithm adds.
fn slope(curve: Curve) -> f64 {
    (curve.slope().clamp(-700.0, 700.0) * 1e9).round() / 1e9
}

fn limbs(needs: &LimbNeeds) -> String {
    needs.iter().map(|names| names.join("|")).collect::<Vec<_>>().join(", ")
}

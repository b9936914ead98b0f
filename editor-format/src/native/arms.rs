//! Weapons, armour, spells, and how a creature fights.

use ager_engine::combat::{Curve, Damage};
use ager_engine::definition::{Craft, Side, Spell, Weapon};
use ager_engine::keys::{self, Key, Space};
use ager_engine::source::{Code, Diagnostic};
use ager_engine::{Kind, Value, World};

use super::Reader;
use super::declaring::Thing;
use crate::numbers;
use crate::xml::{Attribute, Element};

/// The type of a damage that names none.
const PLAIN_DAMAGE: &str = "physical";
/// The default wind-up and recovery.
const ATTACK_TIMES: [f64; 2] = [30.0, 20.0];
const BLOCK_TIMES: [f64; 2] = [15.0, 10.0];
const CAST_TIME: f64 = 10.0;
const PATROL_PAUSE: i64 = 10;
/// In `enemies`, it stands for everyone who plays.
const ALL_PLAYERS: &str = "players";

/// Finds an attribute, on one element or among a thing's layers.
type Lookup<'f, 'e> = &'f dyn Fn(&str) -> Option<&'e Attribute<'e>>;

impl Reader<'_, '_> {
    pub(super) fn read_weapon(&mut self, weapon: &Element) -> Weapon {
        let attack = weapon.child("attack").inspect(|attack| _ = self.required(attack, "damage"));
        Weapon {
            attack: attack.map(|side| self.read_side(side, ATTACK_TIMES)),
            block: weapon.child("block").map(|side| self.read_side(side, BLOCK_TIMES)),
        }
    }

    fn read_side(&mut self, side: &Element, [time, recovery]: [f64; 2]) -> Side {
        let lookup: Lookup = &|name| side.attribute(name);
        Side {
            craft: self.read_craft(side, lookup, time),
            recovery: self.read_curve(lookup, "recover", recovery),
            damage: self.read_damage(side.attribute("damage")),
        }
    }

    /// `slash: 2D4; fire: 3`
    pub(super) fn read_damage(&mut self, attribute: Option<&Attribute>) -> Damage {
        let mut damage = Damage::default();
        for (entry, span) in attribute
            .into_iter()
            .flat_map(|list| list.value.split(';').map(|entry| (entry, list.span)))
        {
            let (kind, text) = entry.split_once(':').unwrap_or((PLAIN_DAMAGE, entry));
            match numbers::formula(text, span) {
                Ok(formula) => damage.add(kind, formula),
                Err(_) if entry.trim().is_empty() => {}
                Err(mistake) => self.report(
                    mistake
                        .help("damage is written as `2D6+1`, or by type as `slash: 2D6; fire: 3`"),
                ),
            }
        }
        damage
    }

    pub(super) fn read_spell(&mut self, thing: &Thing) {
        let lookup: Lookup = &|name| thing.attribute(name);
        let kinds = [Kind::Abstract, Kind::Spell];
        let listed = self.refer_each(thing.entity, thing.attribute("effects"), &kinds);
        let mut effects: Vec<_> = listed.into_iter().map(|effect| (effect, None)).collect();
        for element in thing.children("effect") {
            let effect =
                self.required(element, "of").and_then(|id| self.refer(thing.entity, id, &kinds));
            effects
                .extend(effect.map(|effect| (effect, self.number(element.attribute("intensity")))));
        }
        if effects.is_empty() && thing.attribute("effects").is_none() {
            effects.push((thing.entity, None));
        }
        let spell = Spell {
            craft: self.read_craft(thing.own(), lookup, CAST_TIME),
            cost: self.read_curve(lookup, "cost", 0.0),
            duration: self.read_curve(lookup, "duration", 0.0),
            intensity: self.read_curve(lookup, "intensity", 0.0),
            effects,
        };
        self.set_flag(thing.entity, keys::FRIENDLY, thing.attribute("friendly"));
        self.builder.entity(thing.entity).spell = Some(Box::new(spell));
    }

    fn read_craft(&mut self, owner: &Element, lookup: Lookup, time: f64) -> Craft {
        let skills = lookup("skills").map(|list| self.read_weights(list)).unwrap_or_default();
        let minimum = self.number(lookup("minimum")).unwrap_or(0);
        if lookup("skills").is_none() && minimum >= 0 {
            let warning =
                Diagnostic::warning(owner.span, "with no `skills`, this can never succeed")
                    .code(Code::UnusableWeapon);
            self.report(
                warning
                    .help("name a skill, or give everyone a head start with a negative `minimum`"),
            );
        }
        Craft {
            skills,
            minimum,
            chance: Curve::new(1.0, self.real(lookup("chance-slope")).unwrap_or(0.0)),
            time: self.read_curve(lookup, "time", time),
        }
    }

    /// `swords 2, blades`
    fn read_weights(&mut self, list: &Attribute) -> Vec<(Key, f64)> {
        let entries = list.value.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        let skills = entries.map(|entry| {
            let weighted = entry
                .rsplit_once(' ')
                .and_then(|(name, weight)| Some((name.trim(), numbers::decimal(weight)?)));
            let (name, weight) = weighted.unwrap_or((entry, 1.0));
            if numbers::decimal(name).is_some() {
                let mistake =
                    Diagnostic::error(list.span, format!("`{entry}` is not the name of a skill"))
                        .code(Code::BadValue);
                self.report(
                    mistake.help(
                        "commas separate skills, so write a weight with a point: `swords 0.5`",
                    ),
                );
            }
            (self.builder.key(Space::Skill, World::stat_name(name)), weight)
        });
        skills.collect()
    }

    fn read_curve(&mut self, lookup: Lookup, name: &str, default: f64) -> Curve {
        let base = self.real(lookup(name)).unwrap_or(default);
        if let Some(attribute) = lookup(name).filter(|_| base < 0.0) {
            self.report(
                Diagnostic::error(attribute.span, format!("`{name}` must be at least 0"))
                    .code(Code::BadValue),
            );
        }
        Curve::new(base, self.real(lookup(&format!("{name}-slope"))).unwrap_or(0.0))
    }

    fn real(&mut self, attribute: Option<&Attribute>) -> Option<f64> {
        numbers::real(attribute?).map_err(|mistake| self.report(mistake)).ok()
    }

    pub(super) fn read_fighting(&mut self, thing: &Thing) {
        let creature = thing.entity;
        for (id, span) in thing
            .attribute("enemies")
            .into_iter()
            .flat_map(|ids| super::attributes::each_id(ids).map(|id| (id, ids.span)))
        {
            if id == ALL_PLAYERS {
                self.builder.set(creature, keys::HOSTILE, true);
            } else if let Some(enemy) = self
                .resolve_beside(Some(ALL_PLAYERS), creature, id, span, &[Kind::Mobile])
                .filter(|enemy| *enemy != creature)
            {
                self.builder.set(creature, keys::ENEMY.towards(enemy), true);
            }
        }
        for (key, name, kind) in [
            (keys::SPELLS, "spells", Kind::Spell),
            (keys::LOOT, "loot", Kind::Item),
            (keys::PATROL, "patrol", Kind::Room),
            (keys::AVOIDS, "avoid", Kind::Room),
        ] {
            let entities = self.refer_each(creature, thing.attribute(name), &[kind]);
            if !entities.is_empty() {
                self.builder.set(creature, key, entities.into_iter().collect::<Value>());
            }
        }
        if thing.attribute("patrol").is_some() {
            self.builder.set(creature, keys::PATROL_PAUSE, PATROL_PAUSE);
        }
        let amounts = [
            (keys::HP_REGENERATION, "regenerate-hp"),
            (keys::MP_REGENERATION, "regenerate-mp"),
            (keys::RESPAWN, "respawn"),
            (keys::WANDERS, "wander"),
            (keys::FLEES_BELOW, "flee"),
            (keys::PATROL_PAUSE, "patrol-pause"),
        ];
        for (key, name) in amounts {
            if let Some(amount) = self.at_least(1, thing.attribute(name)) {
                self.builder.set(creature, key, amount);
            }
        }
        self.set_flag(creature, keys::PURSUES, thing.attribute("pursue"));
        self.set_flag(creature, keys::TACTICIAN, thing.attribute("tactician"));
        if self.flag(thing.attribute("corpse")) == Some(false) {
            self.builder.set(creature, keys::LEAVES_NO_CORPSE, true);
        }
    }
}

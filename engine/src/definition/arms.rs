//! What an author writes about weapons and spells.

use crate::combat::{Curve, Damage};
use crate::keys::Key;
use crate::{EntityId, World};

/// Either side may be missing: a shield need not attack.
#[derive(Clone, Debug, Default)]
pub struct Weapon {
    pub attack: Option<Side>,
    pub block: Option<Side>,
}

/// Attacking with a weapon, or blocking with it.
#[derive(Clone, Debug)]
pub struct Side {
    pub craft: Craft,
    pub recovery: Curve,
    /// Dealt by an attack; absorbed by a block.
    pub damage: Damage,
}

/// Something that is learnt by doing it: one side of a weapon, or a spell.
#[derive(Clone, Debug)]
pub struct Craft {
    /// The skills that count and are trained, with their weights.
    pub skills: Vec<(Key, f64)>,
    /// Below this it cannot be tried at all.
    pub minimum: i64,
    /// Its base is 1.
    pub chance: Curve,
    pub time: Curve,
}

#[derive(Clone, Debug)]
pub struct Spell {
    pub craft: Craft,
    pub cost: Curve,
    pub duration: Curve,
    pub intensity: Curve,
    /// Each with the intensity that overrides the spell's, if any.
    pub effects: Vec<(EntityId, Option<i64>)>,
}

/// The stats, by their English names.
pub fn stats<'a>() -> [&'a str; 8] {
    [
        "strength",
        "constitution",
        "intelligence",
        "wisdom",
        "dexterity",
        "charisma",
        "power",
        "speed",
    ]
}

/// By any of its names.
pub fn is_stat(name: &str) -> bool {
    let name = World::stat_name(name);
    stats().iter().any(|stat| World::stat_name(stat) == name)
}

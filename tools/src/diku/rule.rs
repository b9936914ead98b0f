//! How levels, dice and armour class become ager's numbers. `docs/diku.md` has the formulas.

use super::areas::{Creature, Dice};

const NAMES: &str = "hp-per-level, damage-per-level, skill-per-level, spread, armour-per-point";
const LARGEST: f64 = 1_000.0;

#[derive(Clone, Debug)]
pub struct Rule {
    hp_per_level: f64,
    damage_per_level: f64,
    skill_per_level: f64,
    /// How far, as a fraction, a creature's own dice may take it from what is usual for its level.
    spread: f64,
    armour_per_point: f64,
}

impl Default for Rule {
    fn default() -> Self {
        Self {
            hp_per_level: 8.0,
            damage_per_level: 0.35,
            skill_per_level: 20.0,
            spread: 0.15,
            armour_per_point: 0.3,
        }
    }
}

impl Rule {
    /// Takes `NAME=NUMBER`.
    pub fn set(&mut self, setting: &str) -> Result<(), String> {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        let field = match name.trim() {
            "hp-per-level" => &mut self.hp_per_level,
            "damage-per-level" => &mut self.damage_per_level,
            "skill-per-level" => &mut self.skill_per_level,
            "spread" => &mut self.spread,
            "armour-per-point" => &mut self.armour_per_point,
            _ => return Err(format!("the rule has no `{name}`; it has {NAMES}")),
        };
        let number = value.trim().parse().ok().filter(|number| (0.0..=LARGEST).contains(number));
        *field = number
            .ok_or(format!("`{name}` needs a number from 0 to {LARGEST}, as in {name}=0.5"))?;
        Ok(())
    }

    pub(super) fn hit_points(&self, creature: &Creature) -> i64 {
        let toughness = 1.0 + (10 - creature.armour_class.clamp(-40, 10)) as f64 / 50.0;
        let usual = self.hp_per_level * level(creature);
        (self.near(usual, creature.hit_dice.mean() * toughness).round() as i64).max(1)
    }

    /// A formula, of which about half is rolled.
    pub(super) fn blow(&self, creature: &Creature) -> String {
        let usual = 1.5 + self.damage_per_level * level(creature);
        let doubled = ((self.near(usual, creature.damage.mean()) * 2.0).round() as i64).max(2);
        // Twice the mean of `1Dn+b` is n + 1 + 2b.
        let bonus = doubled / 4;
        formula(Dice { count: 1, sides: doubled - 1 - 2 * bonus, bonus })
    }

    pub(super) fn skill(&self, creature: &Creature) -> i64 {
        (50.0 + self.skill_per_level * level(creature)).round() as i64
    }

    /// What a garment takes off each blow to its limb.
    pub(super) fn armour(&self, points: i64) -> i64 {
        (points.clamp(0, 1_000) as f64 * self.armour_per_point).ceil() as i64
    }

    fn near(&self, usual: f64, own: f64) -> f64 {
        own.clamp(usual / (1.0 + self.spread), usual * (1.0 + self.spread))
    }
}

pub(super) fn level(creature: &Creature) -> f64 {
    (creature.level as f64).clamp(1.0, LARGEST)
}

pub(super) fn formula(Dice { count, sides, bonus }: Dice) -> String {
    let rolled = format!("{}D{}", count.clamp(1, 1_000), sides.clamp(1, 1_000_000));
    if bonus > 0 { format!("{rolled}+{}", bonus.min(1_000_000)) } else { rolled }
}

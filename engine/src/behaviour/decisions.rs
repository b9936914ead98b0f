//! How a creature that nobody plays decides what to do.

use super::styles::{move_at_a_distance, style_of, styled_move};
use super::{BehaviourStage, Mind};
use crate::action::{Attempt, Intent, Slot};
use crate::combat::roll_damage;
use crate::definition::Damage;
use crate::hooks::{Hook, Reply};
use crate::keys::{
    Activity, FOCUS, HOSTILE, INITIATIVE, PURSUES, STATE, SURRENDERED, SURRENDERS_BELOW, TACTICIAN,
};
use crate::verbs::Strike;
use crate::world::{Equipment, Role};
use crate::{Definition, EntityId, Few, Value, World};

/// A block that takes this long is not considered.
const SLOWEST_BLOCK: f64 = 101.0;
/// An attack is judged by the mean of this many rolls.
const TRIAL_ROLLS: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Attack(Strike),
    /// The attacker, and the weapon.
    Block(EntityId, EntityId),
    Dodge(EntityId),
    /// The spell, and its target.
    Cast(EntityId, EntityId),
    /// Any other verb, and its object.
    Act(&'static str, EntityId),
    /// Look again at the next visit.
    Watch,
}

impl<S: BehaviourStage> Mind<'_, S> {
    /// A creature with nothing to do is left free, and costs nothing until something rouses it.
    pub(crate) fn decide(&mut self, definition: &Definition, creature: EntityId) {
        let mut enemies = self.world().enemies_present(creature);
        if self.world().flag(creature, PURSUES) && self.pursue(creature, &mut enemies) {
            return self.world_mut().unset(creature, INITIATIVE);
        }
        if enemies.is_empty() {
            if definition.fighting.has_missiles
                && let Some(chosen) = move_at_a_distance(self.world_mut(), definition, creature)
            {
                self.make_move(definition, creature, chosen);
                return self.world_mut().spend(creature, 1);
            }
            self.world_mut().unset(creature, INITIATIVE);
            self.roam(creature);
            let expects_trouble =
                self.world().flag(creature, HOSTILE) || !self.world().enemies(creature).is_empty();
            if expects_trouble
                && self.world().is_free(creature)
                && let Some(spare) = best_spare(self.world(), definition, creature)
            {
                self.make_move(definition, creature, Move::Act("wield", spare));
            }
            return;
        }
        if self.world_mut().enter_fight(creature) {
            return self.world_mut().revisit(creature);
        }
        if self.flee(creature) || definition.fighting.is_declared && self.surrender(creature) {
            return;
        }
        if self.stage.has_scripts() {
            let is_ended = self.stage.hook(Hook::Deciding { creature }) == Reply::Ended;
            if is_ended || !self.world().is_free(creature) {
                return self.world_mut().spend(creature, 1);
            }
            enemies = self.world().enemies_present(creature);
        }
        if enemies.len() > 1
            && let Some(focus) =
                self.world().get(creature, FOCUS).filter(|one| enemies.contains(one))
        {
            enemies.retain(|enemy| *enemy == focus);
        }
        let planned = if self.world().flag(creature, TACTICIAN) && !self.stage.is_imagining() {
            self.plan(definition, creature, &enemies)
        } else {
            None
        };
        if let Some(chosen) =
            planned.or_else(|| ordinary_move(self.world_mut(), definition, creature, &enemies))
        {
            self.make_move(definition, creature, chosen);
            // A move that a script cancelled, or that was refused, must not leave it asleep.
            self.world_mut().spend(creature, 1);
        }
    }

    /// Returns whether it has. One that is attacked even so fights to the end.
    fn surrender(&mut self, creature: EntityId) -> bool {
        let is_beaten =
            self.is_below(creature, SURRENDERS_BELOW) && !self.world().flag(creature, SURRENDERED);
        is_beaten
            && self.performer().perform(Intent::new("surrender", creature, Value::None))
                == Attempt::Done
    }

    /// Guards as a plain creature would, if a blow is coming.
    pub(crate) fn defend(&mut self, creature: EntityId) {
        let (definition, world) = (self.stage.definition(), self.world());
        let attackers = world.attackers(creature);
        let can_dodge = world.has_breath_for(creature, definition.fighting.dodge_breath);
        let dodge = attackers.first().filter(|_| can_dodge).map(|first| Move::Dodge(*first));
        let block =
            fastest_block(world, &definition, creature, &attackers, &world.weapons(creature));
        block.or(dodge).into_iter().for_each(|guard| self.make_move(&definition, creature, guard));
    }

    pub fn make_best_move(&mut self, creature: EntityId, is_block: bool) -> bool {
        let (definition, weapons) = (self.stage.definition(), self.world().weapons(creature));
        let best = if is_block {
            fastest_block(
                self.world(),
                &definition,
                creature,
                &self.world().attackers(creature),
                &weapons,
            )
        } else {
            let enemies = self.world().enemies_present(creature);
            best_attack(self.world_mut(), &definition, creature, &enemies, &weapons)
        };
        best.map(|chosen| self.make_move(&definition, creature, chosen)).is_some()
    }

    pub(super) fn make_move(&mut self, definition: &Definition, creature: EntityId, chosen: Move) {
        match chosen {
            Move::Attack(strike) => self.performer().attack(definition, creature, strike),
            Move::Block(attacker, weapon) => {
                self.performer().block(definition, creature, attacker, weapon)
            }
            Move::Dodge(attacker) => self.performer().dodge(creature, attacker),
            Move::Cast(spell, target) => {
                self.performer()
                    .perform(Intent::new("cast", creature, spell).with(Slot::Target, target));
            }
            Move::Act(verb, object) => {
                _ = self.performer().perform(Intent::new(verb, creature, object))
            }
            Move::Watch => {}
        }
    }
}

/// AGE's rules: defend if attacked, and otherwise strike with whatever hurts most.
pub(super) fn ordinary_move(
    world: &mut World,
    definition: &Definition,
    creature: EntityId,
    enemies: &[EntityId],
) -> Option<Move> {
    if definition.fighting.is_declared || style_of(world, creature).is_some() {
        return styled_move(world, definition, creature, enemies);
    }
    let weapons = world.weapons(creature);
    let mut attackers = Few::new();
    for &enemy in enemies {
        if world.is_attacking(enemy, creature) {
            attackers.push(enemy);
        }
    }
    if let Some(first) = attackers.first() {
        return Some(
            fastest_block(world, definition, creature, &attackers, &weapons)
                .unwrap_or(Move::Dodge(*first)),
        );
    }
    // Those who leave are let go.
    if enemies.iter().any(|enemy| world.activity(*enemy) == Activity::Moving) {
        return Some(Move::Watch);
    }
    best_attack(world, definition, creature, enemies, &weapons)
        .or_else(|| best_spare(world, definition, creature).map(|spare| Move::Act("wield", spare)))
}

pub(super) fn fastest_block(
    world: &World,
    definition: &Definition,
    creature: EntityId,
    attackers: &[EntityId],
    weapons: &[EntityId],
) -> Option<Move> {
    let (mut best, mut fastest) = (None, SLOWEST_BLOCK);
    for &attacker in attackers {
        let time_left = world.time_left(attacker, STATE).unwrap_or(0) as f64;
        for &weapon in weapons {
            let Some((side, practice)) = world.usable(definition, creature, weapon, true) else {
                continue;
            };
            let time = side.craft.time.falling(practice).trunc();
            if time < time_left && time < fastest {
                (best, fastest) = (Some(Move::Block(attacker, weapon)), time);
            }
        }
    }
    best
}

fn best_attack(
    world: &mut World,
    definition: &Definition,
    creature: EntityId,
    enemies: &[EntityId],
    weapons: &[EntityId],
) -> Option<Move> {
    let has_choice = enemies.len() > 1 || weapons.len() > 1;
    let (mut best, mut most) = (None, -1);
    for &enemy in enemies {
        for &weapon in weapons {
            let Some((side, _)) = world.usable(definition, creature, weapon, false) else {
                continue;
            };
            let mean =
                if has_choice { trial_damage(world, creature, weapon, &side.damage) } else { 0 };
            if mean > most {
                (best, most) = (Some(Move::Attack(Strike::plain(enemy, weapon))), mean);
            }
        }
    }
    best
}

fn trial_damage(world: &mut World, creature: EntityId, weapon: EntityId, damage: &Damage) -> i64 {
    let rolls = (0..TRIAL_ROLLS).flat_map(|_| roll_damage(world, creature, weapon, damage));
    rolls.map(|(_, amount)| amount).fold(0, i64::saturating_add) / TRIAL_ROLLS
}

/// The carried weapon of highest mean damage that it could take up and use. The first wins ties.
pub(super) fn best_spare(
    world: &World,
    definition: &Definition,
    creature: EntityId,
) -> Option<EntityId> {
    let spares = world.members(creature, Role::Item).filter_map(|item| {
        world
            .usable(definition, creature, item, false)
            .filter(|_| world.can_fire(creature, item))?;
        world
            .limbs_for(creature, Equipment::Wielded, item)
            .ok()
            .filter(|_| !world.has_weapon(creature, item))?;
        Some((item, world.mean_damage(creature, item)))
    });
    spares.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
}

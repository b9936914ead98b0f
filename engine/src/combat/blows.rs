//! What happens when an attack's time is up.

use super::wounds::{absorb, roll_stun};
use super::{Combat, CombatStage, roll_damage};
use crate::definition::{Move, MoveKind};
use crate::hooks::{Blow, BlowOutcome, Hook, Reply};
use crate::keys::{AIM, Activity, HARM, OPENING, POISE, SHOT_BY, STATE, TARGET, WEAPON};
use crate::world::{DODGE_CHANCE, Role};
use crate::{Definition, EntityId, World};

pub const DODGE_TIME: i64 = 15;
/// Under `clashes`, a victim whose own blow is fewer units away than this meets the attacker's.
const CLASH_WINDOW: i64 = 3;

impl<S: CombatStage> Combat<'_, S> {
    pub(crate) fn land_blow(&mut self, definition: &Definition, attacker: EntityId) {
        let parties = self.world().get(attacker, TARGET).zip(self.world().get(attacker, WEAPON));
        let Some((victim, weapon)) = parties else {
            return self.world_mut().set_activity(attacker, Activity::Idle, 1);
        };
        let made = self.world().move_being_made(definition, attacker);
        let mut blow = roll_blow(self.world_mut(), definition, [attacker, victim, weapon], &made);
        let mut is_vetoed = false;
        if blow.outcome.lands() {
            match self.stage.hook(Hook::Landing(&blow)) {
                Reply::Amount(damage) => {
                    (blow.damage, blow.stopped_by) =
                        (damage.max(0), blow.stopped_by.filter(|_| damage <= 0))
                }
                Reply::Ended => {
                    (blow.outcome, blow.damage, is_vetoed) = (BlowOutcome::Miss, 0, true)
                }
                _ => {}
            }
        }
        if blow.damage > 0 {
            self.world_mut().hurt_by(victim, blow.damage, attacker);
        }
        blow.staggers = blow.outcome.stuns();
        let dropped = match definition.fighting.is_declared {
            true => take_effect(self.world_mut(), &mut blow, &made),
            false => None,
        };
        let is_told = !is_vetoed && self.stage.hook(Hook::Landed(&blow)) != Reply::Ended;
        if is_told {
            self.tell_blow(&blow, dropped);
        }
        recover_from(self.world_mut(), definition, &blow, &made);
        self.stage.hook(Hook::AfterBlow(&blow));
        if is_told && definition.fighting.has_moves {
            self.tell_chance_to_riposte(&blow);
        }
        self.stage.note_blow(blow);
    }
}

#[inline]
fn roll_blow(
    world: &mut World,
    definition: &Definition,
    [attacker, victim, weapon]: [EntityId; 3],
    made: &Move,
) -> Blow {
    let (met, is_declared) = (world.activity(victim), definition.fighting.is_declared);
    let mut blow = Blow {
        attacker,
        victim,
        weapon,
        kind: made.kind,
        outcome: BlowOutcome::CalledOff,
        damage: 0,
        met,
        limb: None,
        stopped_by: None,
        staggers: false,
    };
    let is_at_hand = world.has_weapon(attacker, weapon)
        || world.rules().unheld_weapons
        || made.kind == MoveKind::Throw && world.has(attacker, Role::Item, weapon);
    let possible = world.can_reach(attacker, victim, made)
        && is_at_hand
        && (!is_declared
            || made.kind != MoveKind::Feint
                && world.can_fire(attacker, weapon)
                && !world.is_in_safety(victim));
    let Some((attack, practice)) =
        world.usable(definition, attacker, weapon, false).filter(|_| possible)
    else {
        return blow;
    };
    let mut chance = attack.craft.chance.rising(practice);
    if is_declared {
        blow.limb = world.get(attacker, AIM).filter(|limb| world.encloses(victim, *limb));
        chance *= blow.limb.map_or(1.0, |limb| world.ease_of_hitting(victim, limb));
        if world.is_missile(weapon, made) {
            chance *= 1.0 - world.cover_of_creature(victim);
        }
    }
    let shield = world.get(victim, WEAPON).filter(|_| met == Activity::ReadyToBlock);
    let block = shield.and_then(|shield| world.usable(definition, victim, shield, true));
    let about_to_strike = || world.time_left(victim, STATE).is_some_and(|left| left < CLASH_WINDOW);
    let clashes = met == Activity::Attacking && world.rules().clashes && about_to_strike();
    blow.outcome = match (world.roll_chance(chance), met) {
        (false, _) => BlowOutcome::Miss,
        (true, _) if clashes => BlowOutcome::Clash,
        (true, Activity::ReadyToBlock) => {
            let chance = block.map_or(0.0, |(side, practice)| side.craft.chance.rising(practice));
            match world.roll_chance(chance * made.block) {
                true => BlowOutcome::Blocked,
                false => BlowOutcome::BlockFailed,
            }
        }
        (true, Activity::ReadyToDodge) => {
            let chance = if is_declared { world.dodge_chance(victim) } else { DODGE_CHANCE };
            match world.roll_chance(chance * made.dodge) {
                true => BlowOutcome::Dodged,
                false => BlowOutcome::DodgeFailed,
            }
        }
        (true, _) => BlowOutcome::Hit,
    };
    if blow.outcome.lands() {
        let mut dealt = roll_damage(world, attacker, weapon, &attack.damage);
        let counts_limbs = definition.fighting.aimed_blows || definition.fighting.has_injuries;
        blow.limb = blow.limb.or_else(|| world.limb_struck(victim, counts_limbs));
        if is_declared {
            let harm = blow.limb.filter(|_| counts_limbs).and_then(|limb| world.get(limb, HARM));
            let power = made.power * harm.unwrap_or(100) as f64 / 100.0;
            dealt
                .iter_mut()
                .for_each(|(_, amount)| *amount = (*amount as f64 * power).round() as i64);
        }
        let block =
            block.filter(|_| blow.outcome == BlowOutcome::Blocked).map(|(side, _)| &side.damage);
        let wound = absorb(world, definition, (victim, blow.limb), &dealt, block);
        (blow.damage, blow.stopped_by) = (wound.damage, wound.stopped_by);
    }
    blow
}

/// All that a blow does by the world's additions to the rules. Returns what a limb that it has
/// disabled lets fall.
fn take_effect(world: &mut World, blow: &mut Blow, made: &Move) -> Option<Vec<EntityId>> {
    let Blow { attacker, victim, weapon, .. } = *blow;
    blow.staggers = match made.kind {
        MoveKind::Feint => {
            blow.met.is_guard() && world.in_range(attacker, victim) && made.stun > 0.0
        }
        _ => blow.staggers && made.stun > 0.0 && blow.damage >= world.int(victim, POISE),
    };
    match blow.outcome {
        BlowOutcome::CalledOff => return None,
        BlowOutcome::Blocked | BlowOutcome::Dodged => world.set(victim, OPENING, attacker),
        _ => world.unset(victim, OPENING),
    }
    if made.kind == MoveKind::Throw {
        world.let_fall(attacker, weapon, victim);
    } else if world.firing(weapon).is_some() {
        world.fire_round(attacker, weapon);
    }
    if world.room_of(attacker) != world.room_of(victim) && !world.is_player(victim) {
        world.set(victim, SHOT_BY, attacker);
        world.rouse(victim);
    }
    let limb = blow.limb.filter(|_| blow.damage > 0 && world.activity(victim).is_alive())?;
    world.injure(victim, limb, blow.damage)
}

/// Gives each party its next state. Whoever is dying stays so.
fn recover_from(world: &mut World, definition: &Definition, blow: &Blow, made: &Move) {
    let Blow { attacker, victim, .. } = *blow;
    let is_feint = made.kind == MoveKind::Feint;
    let of_victim = match blow.outcome {
        _ if !world.activity(victim).is_alive() => None,
        _ if blow.staggers && is_feint => Some((Activity::Surprised, (made.stun as i64).max(1))),
        _ if blow.staggers => Some((Activity::Stunned, roll_stun(world, made.stun))),
        BlowOutcome::CalledOff => None,
        BlowOutcome::Clash => {
            Some((Activity::AttackRecovery, roll_recovery(world, definition, victim, false)))
        }
        BlowOutcome::Blocked => {
            Some((Activity::BlockRecovery, roll_recovery(world, definition, victim, true)))
        }
        BlowOutcome::Dodged => Some((Activity::DodgeRecovery, DODGE_TIME)),
        _ => blow.met.is_guard().then_some((Activity::Idle, 1)),
    };
    if let Some((activity, units)) = of_victim {
        world.interrupt(victim, activity, units);
    }
    match blow.outcome {
        _ if !world.activity(attacker).is_alive() => {}
        BlowOutcome::CalledOff if !is_feint => world.interrupt(attacker, Activity::Idle, 1),
        _ => {
            let units = roll_recovery(world, definition, attacker, false);
            let units = ((units as f64 * made.recovery) as i64).max(1);
            world.set_activity(attacker, Activity::AttackRecovery, units);
        }
    }
}

fn roll_recovery(
    world: &mut World,
    definition: &Definition,
    creature: EntityId,
    blocking: bool,
) -> i64 {
    let side = world
        .get(creature, WEAPON)
        .and_then(|weapon| world.usable(definition, creature, weapon, blocking));
    side.map_or(1, |(side, practice)| world.roll_time(side.recovery, practice))
}

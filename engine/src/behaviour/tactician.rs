//! A creature that tries each move in its head: it makes it, plays on a little by the ordinary
//! rules, and takes it all back.

use super::decisions::{Move, ordinary_move};
use super::{BehaviourStage, Mind};
use crate::definition::MoveKind;
use crate::keys::{Activity, BREATH, HP, MAX_HP, STATE};
use crate::symbol::digest;
use crate::verbs::Strike;
use crate::{Definition, EntityId, Few, World};

/// Imagined fights for each move.
const TRIALS: u64 = 32;
/// Each lasts this many times the longest wind-up in view. Looking further only adds noise.
const FORESIGHT: f64 = 1.3;
/// A feint or a good block pays only with the move after it.
const FORESIGHT_WITH_MOVES: f64 = 3.5;
/// What a point of breath is worth, as a share of the hit points.
const VALUE_OF_BREATH: f64 = 0.015;
const MAX_HORIZON: i64 = 2_000;
/// What a unit of recovery still to come costs, as a share of the hit points.
const VALUE_OF_TIME: f64 = 0.003;
/// These bound the cost of a decision in a crowd.
const MAX_MOVES: usize = 12;
const WATCHING_TIME: i64 = 5;
const MAX_FIGHTERS: usize = 8;
/// What staying alive is worth, beside the share of hit points left.
const VALUE_OF_LIFE: f64 = 0.5;
/// For the odds of a whole fight: how many are imagined, for how many units, and after how many
/// with no winner it is plain that there will be none.
const BOUTS: u64 = 25;
const LONGEST_BOUT: i64 = 10_000;
const FRUITLESS_BOUTS: u64 = 2;
/// The units between one regaining of hit points and the next, in such a fight.
const ROUND: i64 = 50;

impl<S: BehaviourStage> Mind<'_, S> {
    /// `None` if there is no choice to weigh.
    pub(super) fn plan(
        &mut self,
        definition: &Definition,
        creature: EntityId,
        enemies: &[EntityId],
    ) -> Option<Move> {
        let moves = open_moves(self.world(), definition, creature, enemies);
        if moves.len() < 2 {
            return None;
        }
        let allies = self
            .world()
            .creatures_near(creature)
            .filter(|one| *one != creature && !enemies.contains(one));
        let allies =
            allies.filter(|one| enemies.iter().any(|enemy| self.world().is_enemy(*one, *enemy)));
        let fighters: Vec<_> = [creature]
            .into_iter()
            .chain(enemies.iter().copied())
            .chain(allies)
            .take(MAX_FIGHTERS)
            .collect();

        let until = self.world().now().saturating_add(horizon(self.world(), definition, creature));
        let start = self.world().mark();
        self.stage.set_imagining(true);
        let scored = moves.into_iter().map(|candidate| {
            let scores = (0..TRIALS).map(|trial| {
                // Its own dice, which owe nothing to the world's, and are the same for each move.
                let seed = digest([self.world().now() as u64, creature.bits(), trial]);
                self.world_mut().reseed(seed);
                self.make_move(definition, creature, candidate);
                if candidate == Move::Watch {
                    self.world_mut().spend(creature, WATCHING_TIME);
                }
                self.play_on(definition, &fighters, until);
                let score = standing(self.world(), &fighters, enemies);
                self.world_mut().take_back(start);
                score
            });
            (candidate, scores.sum::<f64>())
        });
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        self.stage.set_imagining(false);
        best.map(|best| best.0)
    }

    /// The percentage of imagined fights to the death that the creature wins, as both now are.
    /// `None` if neither ever falls.
    pub(crate) fn odds(&mut self, creature: EntityId, foe: EntityId) -> Option<i64> {
        let (definition, start) = (self.stage.definition(), self.world().mark());
        let was_imagining = self.stage.is_imagining();
        self.stage.set_imagining(true);
        let (mut wins, mut decided) = (0, 0);
        for trial in 0..BOUTS {
            self.world_mut().reseed(digest([creature.bits(), foe.bits(), trial]));
            for fighter in [creature, foe] {
                self.world_mut().remove_all_enemies(fighter);
                self.world_mut().interrupt(fighter, Activity::Idle, -1);
            }
            self.world_mut().add_enemy(creature, foe);
            self.fight_it_out(&definition, [creature, foe]);
            let [stands, foe_stands] = [creature, foe].map(|one| self.world().int(one, HP) > 0);
            wins += i64::from(stands && !foe_stands);
            decided += i64::from(!stands || !foe_stands);
            self.world_mut().take_back(start);
            if decided == 0 && trial >= FRUITLESS_BOUTS {
                break;
            }
        }
        self.stage.set_imagining(was_imagining);
        (decided > 0).then(|| wins * 100 / decided)
    }

    /// What they regain meanwhile counts, since it can decide a long fight.
    fn fight_it_out(&mut self, definition: &Definition, fighters: [EntityId; 2]) {
        let began = self.world().now();
        fighters.into_iter().for_each(|fighter| _ = self.world_mut().enter_fight(fighter));
        for elapsed in (1..=LONGEST_BOUT / ROUND).map(|round| round * ROUND) {
            self.play_on(definition, &fighters, began.saturating_add(elapsed));
            if fighters.iter().any(|fighter| self.world().int(*fighter, HP) <= 0) {
                return;
            }
            for fighter in fighters {
                self.world_mut().regain_between(fighter, elapsed - ROUND, elapsed);
            }
        }
    }

    /// Only the fighters' own timers fire, and players too follow the ordinary rules.
    fn play_on(&mut self, definition: &Definition, fighters: &[EntityId], until: i64) {
        for &fighter in fighters {
            self.world_mut().spend(fighter, 1);
        }
        while let Some(creature) = self.world_mut().spend_next_state(fighters, until) {
            if self.world().activity(creature).is_alive() {
                self.stage.finish_activity(definition, creature);
            }
            if self.world().is_free(creature) && self.world().activity(creature) == Activity::Idle {
                let enemies = self.world().enemies_present(creature);
                if let Some(chosen) =
                    ordinary_move(self.world_mut(), definition, creature, &enemies)
                {
                    self.make_move(definition, creature, chosen);
                    self.world_mut().spend(creature, 1);
                }
            }
        }
    }
}

fn open_moves(
    world: &World,
    definition: &Definition,
    creature: EntityId,
    enemies: &[EntityId],
) -> Vec<Move> {
    let usable = |blocking| -> Few<_> {
        world
            .weapons(creature)
            .into_iter()
            .filter(|weapon| world.usable(definition, creature, *weapon, blocking).is_some())
            .collect()
    };
    // A guard meets the first blow, whoever it was raised against.
    let first = world
        .attackers(creature)
        .into_iter()
        .min_by_key(|attacker| world.time_left(*attacker, STATE));
    let blocks = first.into_iter().flat_map(|attacker| {
        usable(true).into_iter().map(move |weapon| Move::Block(attacker, weapon))
    });
    let plain = enemies
        .iter()
        .flat_map(|enemy| usable(false).into_iter().map(|weapon| Strike::plain(*enemy, weapon)));
    let plain: Vec<_> = plain.take(MAX_MOVES).collect();
    let other_kinds = MoveKind::NAMED[1..]
        .iter()
        .flat_map(|(_, kind)| plain.iter().map(|strike| Strike { kind: *kind, ..*strike }));
    let aimed =
        plain.first().filter(|_| definition.fighting.aimed_blows).into_iter().flat_map(|strike| {
            world
                .limbs(strike.victim)
                .into_iter()
                .map(|limb| Strike { limb: Some(limb), ..*strike })
        });
    let is_declared = definition.fighting.is_declared;
    let strikes = plain.iter().copied().chain(other_kinds.chain(aimed).filter(|_| is_declared));
    let attacks = strikes
        .filter(|strike| !is_declared || strike.is_possible(world, creature))
        .map(Move::Attack);
    let dodge = first.filter(|_| world.has_breath_for(creature, definition.fighting.dodge_breath));
    // Against a foe that is about to move, it can pay to see what comes.
    let watch = (is_declared && first.is_none() && !plain.is_empty()).then_some(Move::Watch);
    blocks.chain(dodge.map(Move::Dodge)).chain(attacks).take(MAX_MOVES).chain(watch).collect()
}

fn horizon(world: &World, definition: &Definition, creature: EntityId) -> i64 {
    let own = world
        .weapons(creature)
        .into_iter()
        .filter_map(|weapon| world.usable(definition, creature, weapon, false));
    let own = own.map(|(side, practice)| side.craft.time.falling(practice));
    let incoming = world
        .attackers(creature)
        .into_iter()
        .filter_map(|attacker| world.time_left(attacker, STATE));
    let foresight = if definition.fighting.has_moves { FORESIGHT_WITH_MOVES } else { FORESIGHT };
    ((own.chain(incoming.map(|units| units as f64)).fold(1.0, f64::max) * foresight) as i64)
        .clamp(2, MAX_HORIZON)
}

/// How much better off its own side is than its enemies.
fn standing(world: &World, fighters: &[EntityId], enemies: &[EntityId]) -> f64 {
    let each = fighters.iter().map(|fighter| {
        let hp = world.int(*fighter, HP);
        let worth = if hp > 0 {
            VALUE_OF_LIFE + hp as f64 / world.int(*fighter, MAX_HP).max(1) as f64
        } else {
            0.0
        };
        let helpless =
            world.time_left(*fighter, STATE).filter(|_| world.activity(*fighter).is_recovery());
        let worth = worth - (helpless.unwrap_or(0) as f64 * VALUE_OF_TIME).min(VALUE_OF_LIFE);
        let worth = worth + world.int(*fighter, BREATH) as f64 * VALUE_OF_BREATH;
        if enemies.contains(fighter) { -worth } else { worth }
    });
    each.sum()
}

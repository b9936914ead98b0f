//! A creature that tries each move in its head: it makes it, plays on a little by the ordinary
//! rules, and takes it all back.

use super::{Few, Move};
use crate::keys::{HP, MAX_HP, STATE};
use crate::symbol::digest;
use crate::world::{Activity, Role};
use crate::{Definition, EntityId, Game, World};

/// Imagined fights for each move.
const TRIALS: u64 = 32;
/// Each lasts this many times the longest wind-up in view. Looking further only adds noise.
const FORESIGHT: f64 = 1.3;
const MAX_HORIZON: i64 = 2_000;
/// What a unit of recovery still to come costs, as a share of the hit points.
const VALUE_OF_TIME: f64 = 0.003;
/// These bound the cost of a decision in a crowd.
const MAX_MOVES: usize = 12;
const MAX_FIGHTERS: usize = 8;
/// What staying alive is worth, beside the share of hit points left.
const VALUE_OF_LIFE: f64 = 0.5;

impl Game {
    /// `None` if there is no choice to weigh.
    pub(super) fn plan(
        &mut self,
        definition: &Definition,
        creature: EntityId,
        enemies: &[EntityId],
    ) -> Option<Move> {
        let moves = self.world.open_moves(definition, creature, enemies);
        if moves.len() < 2 {
            return None;
        }
        let room = self.world.holder(creature)?;
        let allies = self
            .world
            .members(room, Role::Occupant)
            .filter(|one| *one != creature && !enemies.contains(one));
        let allies =
            allies.filter(|one| enemies.iter().any(|enemy| self.world.is_enemy(*one, *enemy)));
        let fighters: Vec<_> = [creature]
            .into_iter()
            .chain(enemies.iter().copied())
            .chain(allies)
            .take(MAX_FIGHTERS)
            .collect();

        let until = self.world.now().saturating_add(self.world.horizon(definition, creature));
        let start = self.world.mark();
        self.imagining = true;
        let scored = moves.into_iter().map(|candidate| {
            let scores = (0..TRIALS).map(|trial| {
                // Its own dice, which owe nothing to the world's, and are the same for each move.
                self.world.reseed(digest([self.world.now() as u64, creature.bits(), trial]));
                self.make_move(definition, creature, candidate);
                self.play_on(definition, &fighters, until);
                let score = self.world.standing(&fighters, enemies);
                self.world.take_back(start);
                score
            });
            (candidate, scores.sum::<f64>())
        });
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        self.imagining = false;
        best.map(|best| best.0)
    }

    /// Only the fighters' own timers fire, and players too follow the ordinary rules.
    fn play_on(&mut self, definition: &Definition, fighters: &[EntityId], until: i64) {
        for &fighter in fighters {
            self.world.spend(fighter, 1);
        }
        while let Some(creature) = self.world.spend_next_state(fighters, until) {
            if self.world.activity(creature).is_alive() {
                self.finish_activity(definition, creature);
            }
            if self.world.is_free(creature) && self.world.activity(creature) == Activity::Idle {
                let enemies = self.world.enemies_present(creature);
                if let Some(chosen) = self.world.ordinary_move(definition, creature, &enemies) {
                    self.make_move(definition, creature, chosen);
                    self.world.spend(creature, 1);
                }
            }
        }
    }
}

impl World {
    fn open_moves(
        &self,
        definition: &Definition,
        creature: EntityId,
        enemies: &[EntityId],
    ) -> Vec<Move> {
        let usable = |blocking| -> Few<_> {
            self.weapons(creature)
                .into_iter()
                .filter(|weapon| self.usable(definition, creature, *weapon, blocking).is_some())
                .collect()
        };
        // A guard meets the first blow, whoever it was raised against.
        let first = self
            .attackers(creature)
            .into_iter()
            .min_by_key(|attacker| self.time_left(*attacker, STATE));
        let blocks = first.into_iter().flat_map(|attacker| {
            usable(true).into_iter().map(move |weapon| Move::Block(attacker, weapon))
        });
        let attacks = enemies
            .iter()
            .flat_map(|enemy| usable(false).into_iter().map(|weapon| Move::Attack(*enemy, weapon)));
        blocks.chain(first.map(Move::Dodge)).chain(attacks).take(MAX_MOVES).collect()
    }

    fn horizon(&self, definition: &Definition, creature: EntityId) -> i64 {
        let own = self
            .weapons(creature)
            .into_iter()
            .filter_map(|weapon| self.usable(definition, creature, weapon, false));
        let own = own.map(|(side, practice)| side.craft.time.falling(practice));
        let incoming = self
            .attackers(creature)
            .into_iter()
            .filter_map(|attacker| self.time_left(attacker, STATE));
        ((own.chain(incoming.map(|units| units as f64)).fold(1.0, f64::max) * FORESIGHT) as i64)
            .clamp(2, MAX_HORIZON)
    }

    /// How much better off its own side is than its enemies.
    fn standing(&self, fighters: &[EntityId], enemies: &[EntityId]) -> f64 {
        let each = fighters.iter().map(|fighter| {
            let hp = self.int(*fighter, HP);
            let worth = if hp > 0 {
                VALUE_OF_LIFE + hp as f64 / self.int(*fighter, MAX_HP).max(1) as f64
            } else {
                0.0
            };
            let helpless =
                self.time_left(*fighter, STATE).filter(|_| self.activity(*fighter).is_recovery());
            let worth = worth - (helpless.unwrap_or(0) as f64 * VALUE_OF_TIME).min(VALUE_OF_LIFE);
            if enemies.contains(fighter) { -worth } else { worth }
        });
        each.sum()
    }
}

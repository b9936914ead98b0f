//! A fight as one move, played out by looking a few commands ahead with the real dice.

use std::collections::{BTreeSet, HashSet};

use ager_engine::action::Trait;
use ager_engine::keys::{HEALS, HP, MAX_HP, Space, untyped};
use ager_engine::parser::{Phrasing, words_naming};
use ager_engine::world::{Equipment, Mark, Part, Role};
use ager_engine::{EntityId, verbs};

use super::scene::Scene;
use super::table::Table;

const LONGEST: usize = 300;
const LOOK_AHEAD: usize = 2;
/// For each try: what the player's own health is worth against the foe's, and whether it uses the
/// special attacks, which make looking ahead several times slower.
const TRIES: [(f64, bool); 4] = [(1.0, false), (1.0, true), (3.0, false), (0.2, false)];
/// A variable that has taken more values than this in a fight is only counting.
const MOST_TURNS_OF_PLOT: usize = 8;
/// The fight is given up after so many commands that leave the foe no worse off than it has been.
const MOST_FRUITLESS: usize = 25;

pub struct Defeat;

/// Its commands, and whether the last reached the goal.
type Victory = (Vec<String>, bool);

#[derive(Default)]
pub struct Tactics {
    /// Each with both sides' HP and the player's arms, since trying again would go the same way.
    defeats: HashSet<(EntityId, [i64; 2], Vec<EntityId>)>,
}

struct Fight<'a> {
    table: &'a mut Table,
    foe: EntityId,
    room: Option<EntityId>,
    options: Vec<String>,
    caution: f64,
    start: Mark,
    /// The values that the scripts' variables have taken in it.
    plot: Vec<(Part, u64)>,
    first_option: usize,
}

impl Tactics {
    /// `None` if no fight can be had. After a victory, the game is left at its end.
    pub fn fight(&mut self, table: &mut Table, foe: EntityId) -> Option<Result<Victory, Defeat>> {
        let (world, player) = (&table.game.world, table.player());
        let match_up = (foe, [player, foe].map(|one| world.int(one, HP)), arms(table));
        if self.defeats.contains(&match_up) {
            return Some(Err(Defeat));
        }
        let (options, armings) = options(table, foe)?;
        let (mark, mut has_fought) = (world.mark(), false);
        let mut fight = Fight {
            room: table.room(),
            table,
            foe,
            options: Vec::new(),
            plot: Vec::new(),
            caution: 1.0,
            start: mark,
            first_option: 0,
        };
        let tries = TRIES.into_iter().flat_map(|manner| {
            let armings = armings.iter().take(if manner.1 { 1 } else { armings.len() });
            armings.map(move |arming| (manner, arming))
        });
        for (manner, arming) in tries {
            if !has_fought && manner != TRIES[0] {
                break;
            }
            (fight.caution, fight.options, fight.plot) = (manner.0, options.clone(), Vec::new());
            fight.options.extend(special_attacks(fight.table).filter(|_| manner.1));
            let mut commands = arming.clone();
            commands.extend(fight.options.first().cloned());
            let is_won = commands.iter().any(|command| fight.table.play(command).is_won);
            if is_won || fight.is_on() || !fight.table.game.world.activity(foe).is_alive() {
                has_fought = true;
                if let Some(is_won) = if is_won { Some(true) } else { fight.finish(&mut commands) }
                {
                    return Some(Ok((commands, is_won)));
                }
            }
            fight.table.game.world.take_back(mark);
        }
        self.defeats.extend(has_fought.then_some(match_up));
        has_fought.then_some(Err(Defeat))
    }
}

/// What the player has that counts in a fight.
pub fn arms(table: &Table) -> Vec<EntityId> {
    let (world, player) = (&table.game.world, table.player());
    let mut arms = world.nested(player, Role::Item);
    arms.retain(|item| world.entity(*item).weapon.is_some() || world.is_set(*item, HEALS));
    arms.extend(world.equipment(player, Equipment::Worn).into_iter().chain(world.spells(player)));
    arms.sort_unstable();
    arms
}

/// The commands of a fight, with the attack first, and each way of arming for it.
fn options(table: &Table, foe: EntityId) -> Option<(Vec<String>, Vec<Vec<String>>)> {
    let scene = Scene::new(table);
    let (world, player) = (scene.world, scene.player);
    let name = |thing| Some(scene.things.iter().find(|one| one.0 == thing)?.1.as_str());
    let command =
        |verb, words: &[&str]| Some(table.analysis.phrasing(verb, words.len())?.with(words));
    let target = name(foe)?;
    let mut options = vec![command("attack", &[target])?];
    options.extend(["block", "dodge", "wait"].into_iter().filter_map(|verb| command(verb, &[])));
    for spell in world.spells(player) {
        let spell = words_naming(&table.game.world, player, spell, &[spell])?;
        options.extend(
            command("cast", &[&spell]).into_iter().chain(command("cast", &[&spell, target])),
        );
    }
    let wielded = world.equipment(player, Equipment::Wielded);
    let mut armings = vec![Vec::new()];
    for item in world.nested(player, Role::Item) {
        let (Some(words), entity) = (name(item), world.entity(item)) else { continue };
        if world.is_set(item, HEALS) {
            options.extend(command(
                if entity.abilities.drinkable { "drink" } else { "eat" },
                &[words],
            ));
        }
        if entity.weapon.is_some() && !wielded.contains(&item) {
            let mut arming: Vec<_> = command("wield", &[words]).into_iter().collect();
            if world.limbs_for(player, Equipment::Wielded, item).is_err() {
                let freeing = wielded.iter().filter_map(|held| command("unwield", &[name(*held)?]));
                arming.splice(..0, freeing);
            }
            armings.insert(0, arming);
        }
    }
    Some((options, armings))
}

fn special_attacks(table: &Table) -> impl Iterator<Item = String> {
    let is_special = |one: &&Phrasing| {
        one.slots.is_empty()
            && one.verb != "attack"
            && verbs::declaration(&one.verb).has(Trait::Attacks)
    };
    table.analysis.phrasings.iter().filter(is_special).map(|one| one.with(&[]))
}

impl Fight<'_> {
    /// `None` for a defeat; otherwise whether the goal was reached too.
    fn finish(&mut self, commands: &mut Vec<String>) -> Option<bool> {
        let (mut least_hp, mut fruitless) = (i64::MAX, 0);
        while self.is_on() && !self.is_lost() {
            self.plot.extend(self.new_turns_of_plot());
            let hp = self.table.game.world.int(self.foe, HP).saturating_sub(self.plot.len() as i64);
            (least_hp, fruitless) = if hp < least_hp { (hp, 0) } else { (least_hp, fruitless + 1) };
            if commands.len() > LONGEST
                || fruitless > MOST_FRUITLESS
                || self.table.budget.check().is_err()
            {
                return None;
            }
            self.first_option = if fruitless % 2 == 0 { 0 } else { fruitless / 2 };
            let (best, _) = self.best(LOOK_AHEAD)?;
            let best = self.options[best].clone();
            let is_won = self.table.play(&best).is_won;
            commands.push(best);
            if is_won {
                return Some(true);
            }
        }
        (!self.is_lost()).then_some(false)
    }

    /// The first of the best options, and what it leads to.
    fn best(&mut self, depth: usize) -> Option<(usize, f64)> {
        let (mark, now) = (self.table.game.world.mark(), self.table.game.world.now());
        let mut best: Option<(usize, f64)> = None;
        // With nothing to choose between them, each gets its turn.
        let first = if depth == LOOK_AHEAD { self.first_option } else { 0 };
        for option in (0..self.options.len()).cycle().skip(first).take(self.options.len()) {
            let reply = self.table.play(&self.options[option]);
            let worth = match () {
                () if reply.is_won => Some(f64::MAX),
                () if self.table.game.world.now() == now && reply.is_idle => None,
                () if self.is_lost() => Some(f64::MIN),
                () if depth == 1 || !self.is_on() => Some(self.worth()),
                () => self.best(depth - 1).map(|later| later.1),
            };
            self.table.game.world.take_back(mark);
            if let Some(worth) = worth.filter(|worth| best.is_none_or(|best| *worth > best.1)) {
                best = Some((option, worth));
            }
        }
        best
    }

    fn worth(&self) -> f64 {
        let world = &self.table.game.world;
        let health = |one| world.int(one, HP) as f64 / world.int(one, MAX_HP).max(1) as f64;
        self.new_turns_of_plot().len() as f64 + self.caution * health(self.table.player())
            - if self.is_on() { health(self.foe) } else { -self.caution }
    }

    /// A lesson is not won by wounds.
    fn new_turns_of_plot(&self) -> Vec<(Part, u64)> {
        let is_a_scripts = |part: &Part| {
            matches!(*part, Part::Cell(_, key) if matches!(key.space, Space::Property | Space::Variable)
                && ![untyped::STATE, untyped::TARGET, untyped::WEAPON, untyped::SPELL].contains(&key))
        };
        let world = &self.table.game.world;
        let parts: BTreeSet<_> = world.written_since(self.start).filter(is_a_scripts).collect();
        let is_new = |turn: &(Part, u64)| {
            !self.plot.contains(turn)
                && self.plot.iter().filter(|known| known.0 == turn.0).count() < MOST_TURNS_OF_PLOT
        };
        parts.into_iter().map(|part| (part, world.digest_of_part(part))).filter(is_new).collect()
    }

    fn is_on(&self) -> bool {
        self.table.game.world.enemies_present(self.table.player()).contains(&self.foe)
            || self.table.game.world.enemies_present(self.foe).contains(&self.table.player())
                && self.table.game.world.activity(self.foe).is_alive()
    }

    /// Some worlds carry the loser away instead of killing them.
    fn is_lost(&self) -> bool {
        let world = &self.table.game.world;
        self.table.is_over()
            || !world.activity(self.table.player()).is_alive()
            || self.table.room() != self.room && world.activity(self.foe).is_alive()
    }
}

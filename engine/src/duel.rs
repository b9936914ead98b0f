//! Fights between two teams on the real engine, each made and then taken back.

use crate::definition::FightingStyle;
use crate::hooks::Blow;
use crate::keys::{
    Activity, ENEMY, FIGHTING_STYLE, HP, INITIATIVE, MAX_HP, PURSUES, RESPAWN, SAFE, SURRENDERED,
    TACTICIAN, WANDERS, WATCHED_ROOM,
};
use crate::language::LanguageId;
use crate::output::Output;
use crate::source::Diagnostic;
use crate::symbol::digest;
use crate::world::{Equipment, Mark};
use crate::{EntityId, Game, Kind, World, limits};

/// This many blows in a row that hurt nobody make a draw.
pub const STALEMATE_BLOWS: usize = 200;

pub struct Duel {
    game: Game,
    arena: EntityId,
    teams: [Vec<EntityId>; 2],
    start: Mark,
}

/// A change made to a fighter for the sake of the experiment.
#[derive(Clone, Debug, PartialEq)]
pub enum Handicap {
    Hp(i64),
    Skill(String, i64),
    /// A copy of this item, in place of whatever it wields.
    Weapon(EntityId),
    Tactician,
    /// In place of its own style, and of any planning.
    Style(FightingStyle),
}

pub struct Fight<'a> {
    /// The index of the team left standing in the room.
    pub winner: Option<usize>,
    /// From the first unit to that of the last blow, inclusive.
    pub duration: i64,
    pub blows: &'a [Blow],
    teams: &'a [Vec<EntityId>; 2],
}

impl Fight<'_> {
    pub fn team_of(&self, creature: EntityId) -> Option<usize> {
        self.teams.iter().position(|team| team.contains(&creature))
    }
}

impl Duel {
    /// Gathers the teams in the room of their first member that has one, and sends everyone else
    /// out of it. A creature named twice fights as a copy. A handicap applies to its copies too.
    pub fn new(
        mut game: Game,
        named: &[Vec<EntityId>; 2],
        handicaps: &[(EntityId, Handicap)],
    ) -> Result<Self, String> {
        game.start();
        let world = &mut game.world;
        let any_room = || world.entities().find(|entity| world.kind(*entity) == Kind::Room);
        let arena = named
            .iter()
            .flatten()
            .find_map(|creature| world.room_of(*creature))
            .or_else(any_room)
            .ok_or("the world has no room")?;
        let mut teams: [Vec<EntityId>; 2] = Default::default();
        for (side, creature) in named
            .iter()
            .enumerate()
            .flat_map(|(side, team)| team.iter().map(move |creature| (side, *creature)))
        {
            let is_taken = teams.iter().any(|team| team.contains(&creature));
            teams[side].push(if is_taken {
                world.copy(creature).ok_or("there are too many fighters")?
            } else {
                creature
            });
        }
        world.unset(arena, SAFE);
        for bystander in world.creatures_in(arena).collect::<Vec<_>>() {
            world.remove(bystander);
        }
        // In a large world their steps would take far longer than the fight, and some would join it.
        let is_elsewhere = |one: &EntityId| !teams.iter().any(|team| team.contains(one));
        let wanderers = world.entities().filter(|one| world.is_set(*one, WANDERS));
        for wanderer in wanderers.filter(is_elsewhere).collect::<Vec<_>>() {
            world.freeze_timers(wanderer);
        }
        for (side, team) in teams.iter().enumerate() {
            for (&fighter, name) in team.iter().zip(&named[side]) {
                enlist(world, fighter, arena, &teams[1 - side]);
                handicaps
                    .iter()
                    .filter(|(whose, _)| whose == name)
                    .try_for_each(|(_, handicap)| apply(world, fighter, handicap))?;
            }
        }
        game.blows = Some(Vec::new());
        let start = game.world.mark();
        Ok(Self { game, arena, teams, start })
    }

    /// From now on, fights are narrated to an onlooker.
    pub fn watch(&mut self, language: LanguageId) {
        self.game.world.take_back(self.start);
        self.game.set_language(EntityId::WORLD, language);
        self.game.world.set(EntityId::WORLD, WATCHED_ROOM, self.arena);
        self.start = self.game.world.mark();
    }

    /// Runs one fight, which depends only on the seed and its number. It is a draw after `cap`
    /// units, or at a stalemate. `each_unit` gets the time and the output of each event that had any.
    pub fn fight(
        &mut self,
        seed: u64,
        number: u64,
        cap: i64,
        mut each_unit: impl FnMut(i64, Vec<Output>),
    ) -> Fight<'_> {
        self.game.world.take_back(self.start);
        self.game.world.reseed(digest([seed, number]));
        self.game.blows.iter_mut().for_each(Vec::clear);
        let began = self.game.world.now();
        // Only a script can save the dying, and only an onlooker needs to see them fall.
        let death_is_certain =
            !self.game.has_scripts && !self.game.world.is_player(EntityId::WORLD);
        let (mut winner, mut duration) = (None, cap);
        let (mut blows, mut last_blow, mut changes, mut health) = (0, 0, 0, self.total_hp());
        for _ in 0..limits::EVENTS_PER_WAIT {
            if self.game.world.next_due().is_none_or(|due| due - began > cap) {
                break;
            }
            self.game.fire_next();
            let elapsed = self.game.world.now() - began;
            if self.game.has_output() {
                each_unit(elapsed, self.game.take_output());
            }
            let struck = std::mem::replace(&mut blows, self.blows().len()) < self.blows().len();
            if struck {
                last_blow = elapsed;
            }
            // Without scripts, only a blow or a change of place, which is always journaled, can end it.
            let recorded = self.game.world.changes_since(self.start);
            let is_fatal = |blow: &Blow| !self.game.world.activity(blow.victim).is_alive();
            let may_be_over = std::mem::replace(&mut changes, recorded) < recorded
                || struck && self.blows().last().is_some_and(is_fatal)
                || !death_is_certain
                || self.game.world.definition().fighting.is_declared;
            if may_be_over
                && let standing @ ([false, _] | [_, false]) = self.standing(death_is_certain)
            {
                winner = standing.iter().position(|stands| *stands);
                duration = if elapsed - last_blow <= 1 && blows > 0 { last_blow } else { elapsed };
                break;
            }
            if struck && blows.is_multiple_of(STALEMATE_BLOWS) && self.is_stalemate(&mut health) {
                duration = elapsed;
                break;
            }
        }
        Fight { winner, duration, blows: self.blows(), teams: &self.teams }
    }

    fn blows(&self) -> &[Blow] {
        self.game.blows.as_deref().unwrap_or_default()
    }

    /// `health` is the total at the last look, since a script may be doing harm by other means.
    fn is_stalemate(&self, health: &mut i64) -> bool {
        let is_unchanged = std::mem::replace(health, self.total_hp()) <= self.total_hp();
        is_unchanged && self.blows().iter().rev().take(STALEMATE_BLOWS).all(|blow| blow.damage == 0)
    }

    fn total_hp(&self) -> i64 {
        self.teams
            .iter()
            .flatten()
            .map(|fighter| self.game.world.int(*fighter, HP))
            .fold(0, i64::saturating_add)
    }

    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        self.game.take_faults()
    }

    /// Whether each team has someone in the room who is alive and has not surrendered.
    fn standing(&self, death_is_certain: bool) -> [bool; 2] {
        let world = &self.game.world;
        let stands = |fighter: &EntityId| {
            world.room_of(*fighter) == Some(self.arena)
                && !world.flag(*fighter, SURRENDERED)
                && match world.activity(*fighter) {
                    Activity::Dying => !death_is_certain,
                    activity => activity != Activity::Dead,
                }
        };
        self.teams.each_ref().map(|team| team.iter().any(stands))
    }
}

fn enlist(world: &mut World, fighter: EntityId, arena: EntityId, opponents: &[EntityId]) {
    world.remove_all_enemies(fighter);
    for key in [INITIATIVE.key(), PURSUES.key(), RESPAWN.key()] {
        world.unset(fighter, key);
    }
    world.move_to(fighter, arena).ok();
    for opponent in opponents {
        world.set(fighter, ENEMY.towards(*opponent), true);
    }
    world.set_activity(fighter, Activity::Idle, 1);
}

fn apply(world: &mut World, fighter: EntityId, handicap: &Handicap) -> Result<(), String> {
    match handicap {
        Handicap::Hp(hp) => [HP, MAX_HP].into_iter().for_each(|key| world.set(fighter, key, *hp)),
        Handicap::Tactician => world.set(fighter, TACTICIAN, true),
        Handicap::Style(style) => {
            world.unset(fighter, TACTICIAN);
            world.set(fighter, FIGHTING_STYLE, style.name());
        }
        Handicap::Skill(name, value) => world.set_skill(fighter, name, *value),
        Handicap::Weapon(model) => {
            for weapon in world.equipment(fighter, Equipment::Wielded) {
                world.remove(weapon);
            }
            let weapon = world.instantiate(*model).ok_or("there are too many entities")?;
            world.move_to(weapon, fighter).ok();
            world.equip(fighter, Equipment::Wielded, weapon).map_err(|_| {
                format!("`{}` cannot wield `{}`", world.id(fighter), world.id(*model))
            })?;
        }
    }
    Ok(())
}

//! Which states count as one.
//!
//! A state's *key* leaves out the clock, the dice, spent and recurring timers, the parser's
//! memory, where an inert item lies and whatever else cannot matter. Its *core* also leaves out what
//! drifts as one plays: counters, wounds, skills, wanderers and the time left on timers. Two states
//! with one core are *twins*.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use ager_engine::keys::{self, Activity, Key, Space, untyped};
use ager_engine::world::{Mark, Part, Role};
use ager_engine::{EntityId, Kind, Value, World};

use super::analysis::Analysis;
use super::relevance::Relevance;
use super::table::Table;
use super::{candidates, digest};

/// A number that has been seen with more values than this is a counter.
const MOST_STAGES: usize = 8;
/// Money is spent and liquid is measured by design, so more of their values are told apart.
const MOST_SUMS: usize = 64;
const TURN_TIMERS: Part = Part::Cell(EntityId::WORLD, untyped::TURN_TIMERS);
const WARM_UP_ROUNDS: usize = 3 * MOST_STAGES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    None,
    /// In the key alone.
    Drifting,
    Core,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub part: Part,
    pub digest: u64,
    pub weight: Weight,
}

/// A digest of a part and of what it holds. Of the timers that count turns, only which are running.
pub fn fact_of(world: &World, part: Part) -> u64 {
    if part != TURN_TIMERS {
        return world.digest_of_fact(part);
    }
    let timers = world.turn_timers().into_iter().map(|timer| digest((timer.owner, timer.function)));
    timers.fold(1, u64::wrapping_add)
}

/// How a state differs from the start, in the order of its parts.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub facts: Vec<Fact>,
    timers: u64,
}

impl Snapshot {
    pub fn key(&self) -> u64 {
        self.sum(Weight::Drifting).wrapping_add(self.timers)
    }

    pub fn core(&self) -> u64 {
        self.sum(Weight::Core)
    }

    fn sum(&self, least: Weight) -> u64 {
        let weighty = self.facts.iter().filter(|fact| fact.weight >= least);
        weighty.fold(0, |sum, fact| sum.wrapping_add(fact.digest))
    }

    /// Its core facts that the other lacks.
    pub fn beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Fact> {
        let is_shared = |fact: &Fact| {
            let found = other.facts.binary_search_by_key(&fact.part, |known| known.part);
            found.is_ok_and(|at| other.facts[at].digest == fact.digest)
        };
        self.facts.iter().filter(move |fact| fact.weight == Weight::Core && !is_shared(fact))
    }

    /// The digest of its core fact about a part, or 0.
    pub fn core_of(&self, part: Part) -> u64 {
        let fact =
            self.facts.binary_search_by_key(&part, |fact| fact.part).map(|at| &self.facts[at]);
        fact.ok().filter(|fact| fact.weight == Weight::Core).map_or(0, |fact| fact.digest)
    }

    pub fn has(&self, digest: u64) -> bool {
        self.facts.iter().any(|fact| fact.digest == digest)
    }

    /// Whether a script's counter has moved on since the other.
    pub fn has_counted_since(&self, other: &Self) -> bool {
        self.facts.iter().any(|fact| {
            matches!(fact.part, Part::Cell(_, key) if key != untyped::STATE
                && matches!(key.space, Space::Property | Space::Variable))
                && fact.weight == Weight::Drifting
                && !other.has(fact.digest)
        })
    }

    /// The parts in which two cores differ, some twice.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Part> {
        self.beyond(other).chain(other.beyond(self)).map(|fact| fact.part)
    }
}

pub struct Camera {
    start: World,
    analysis: Rc<Analysis>,
    pub relevance: Relevance,
    reads_the_clock: bool,
    values_seen: HashMap<Part, Vec<i64>>,
    watched: HashSet<Part>,
    /// The facts that time alone has been seen to make true.
    pub ambient: HashSet<u64>,
    /// The timers that have been seen to start again by themselves.
    recurring: HashSet<(EntityId, Key)>,
}

impl Camera {
    pub fn new(table: &Table) -> Self {
        let relevance = Relevance::new(&table.game.world, &table.analysis, table.seeks_text());
        Self {
            start: table.game.world.clone(),
            analysis: Rc::clone(&table.analysis),
            reads_the_clock: relevance.influence.steers("time"),
            relevance,
            values_seen: HashMap::new(),
            watched: HashSet::new(),
            ambient: HashSet::new(),
            recurring: HashSet::new(),
        }
    }

    /// Of the state now, given one of the state at `mark`.
    pub fn shoot(&mut self, world: &World, earlier: &Snapshot, mark: Mark) -> Snapshot {
        let mut written: Vec<_> = world.written_since(mark).collect();
        written.sort_unstable();
        written.dedup();
        written.retain(|part| self.relevance.can_matter(world, *part));
        let mut facts = Vec::with_capacity(earlier.facts.len() + written.len());
        let has_moved = written.iter().any(|part| matches!(part, Part::Place(_)));
        for fact in earlier.facts.iter().filter(|fact| written.binary_search(&fact.part).is_err()) {
            // What a copy or an inert item weighs depends on where things are.
            let entity = fact.part.entity();
            let may_differ = has_moved
                && (world.original(entity) != entity || self.analysis.is_inert(world, entity));
            let weight = if may_differ { self.weight(world, fact.part) } else { fact.weight };
            facts.push(Fact { weight, ..*fact });
        }
        for part in written {
            if self.has_changed(world, part) {
                let (digest, weight) = (fact_of(world, part), self.weight(world, part));
                facts.push(Fact { part, digest, weight });
            }
        }
        facts.sort_by_key(|fact| fact.part);
        Snapshot { facts, timers: self.digest_of_timers(world) }
    }

    /// Remembers how the state now differs from an earlier one, given that only time has passed.
    pub fn note_ambient(&mut self, world: &World, earlier: &Snapshot, now: &Snapshot) {
        self.ambient.extend(earlier.differences(now).map(|part| fact_of(world, part)));
    }

    /// Given that only time has passed since `mark`, finds out if a number that it changed is a counter.
    pub fn watch_numbers(&mut self, table: &mut Table, mark: Mark) {
        let numbers =
            table.game.world.written_since(mark).filter(|part| self.values_seen.contains_key(part));
        if numbers.filter(|part| self.watched.insert(*part)).count() > 0 {
            self.warm_up(table);
        }
    }

    /// Lets time pass and takes it back, so that a count of turns or a ticking clock is known for
    /// what it is before it makes every state look new.
    pub fn warm_up(&mut self, table: &mut Table) {
        let (mark, mut last) = (table.game.world.mark(), Snapshot::default());
        for _ in 0..WARM_UP_ROUNDS {
            let due: Vec<_> = table.game.world.timers().collect();
            let soonest = due.first().map_or(1, |timer| timer.2 - table.game.world.now());
            candidates::waits(table, soonest.clamp(1, 100))
                .iter()
                .for_each(|wait| _ = table.play(wait));
            let world = &table.game.world;
            let is_set_again = |timer: &&(EntityId, Key, i64)| {
                timer.2 <= world.now() && world.time_left(timer.0, timer.1) > Some(0)
            };
            self.recurring.extend(due.iter().filter(is_set_again).map(|timer| (timer.0, timer.1)));
            let now = self.shoot(world, &Snapshot::default(), mark);
            self.note_ambient(world, &last, &now);
            last = now;
        }
        table.game.world.take_back(mark);
    }

    fn digest_of_timers(&self, world: &World) -> u64 {
        let recurs = |entity, key: Key| {
            // `every` stores its period first.
            let period = world.value(entity, key).list().first().and_then(Value::int);
            self.recurring.contains(&(entity, key))
                || key.space == Space::Call && period.is_some()
                || key == untyped::STATE && world.activity(entity) == Activity::Idle
        };
        let timers = world.timers().filter(|timer| !recurs(timer.0, timer.1));
        let digests =
            timers.map(|(entity, key, due)| digest((entity, key, due.saturating_sub(world.now()))));
        let clock = (self.reads_the_clock.then(|| world.now()), world.digest_of_part(TURN_TIMERS));
        digests.fold(digest(clock), u64::wrapping_add)
    }

    fn has_changed(&self, world: &World, part: Part) -> bool {
        match part {
            Part::Cell(creature, untyped::STATE)
                if creature.index() < self.start.entities().len()
                    && world.kind(creature) == Kind::Mobile =>
            {
                world.activity(creature) != self.start.activity(creature)
            }
            TURN_TIMERS => fact_of(world, part) != fact_of(&self.start, part),
            _ => world.digest_of_part(part) != self.start.digest_of_part(part),
        }
    }

    fn weight(&mut self, world: &World, part: Part) -> Weight {
        let (entity, kind) = (part.entity(), world.kind(part.entity()));
        let is_copy = world.original(entity) != entity;
        if is_copy && matches!(kind, Kind::Item | Kind::Mobile) && world.holder(entity).is_none() {
            return Weight::None;
        }
        let Part::Cell(_, key) = part else { return self.weight_of_place(world, entity) };
        let drifting = [
            untyped::HP,
            untyped::MP,
            untyped::SCORE,
            untyped::VISITED,
            untyped::LAST_ROOM,
            untyped::PATROL_STOP,
            untyped::TRAIL,
            untyped::HP_REGENERATION,
            untyped::MP_REGENERATION,
            untyped::DECAY,
            untyped::TURN,
            untyped::ERRAND,
            untyped::BREATH,
            untyped::BREATH_REGENERATION,
            untyped::WOUND,
            untyped::MOVE,
            untyped::AIM,
            untyped::OPENING,
            untyped::GUARD_UNTIL,
            untyped::ROUTINE_STEP,
        ];
        match world.value(entity, key) {
            _ if key == untyped::DIALOGUE && self.relevance.is_small_talk(world, entity) => {
                Weight::None
            }
            _ if key.space == Space::Skill || drifting.contains(&key.towards(EntityId::WORLD)) => {
                Weight::Drifting
            }
            _ if key == untyped::STATE
                && kind == Kind::Mobile
                && world.activity(entity).is_alive() =>
            {
                Weight::Drifting
            }
            Value::Int(number) if let Some(last) = self.relevance.last_stage(world, key) => {
                if (0..=last).contains(number) { Weight::Core } else { Weight::Drifting }
            }
            Value::Int(number) if key != untyped::STATE => self.weight_of_number(part, *number),
            Value::Float(number) => self.weight_of_number(part, number.0.to_bits() as i64),
            _ => Weight::Core,
        }
    }

    fn weight_of_place(&self, world: &World, thing: EntityId) -> Weight {
        let is_watched =
            |holder| world.is_player(holder) || !world.entity(holder).scripts.is_empty();
        let roams = world.is_set(thing, keys::WANDERS) || world.is_set(thing, keys::PATROL);
        match () {
            () if self.analysis.is_inert(world, thing)
                && !world.holders(thing).any(is_watched)
                && !self.holds_what_matters(world, thing) =>
            {
                Weight::None
            }
            () if roams && world.activity(thing).is_alive() => Weight::Drifting,
            () => Weight::Core,
        }
    }

    fn holds_what_matters(&self, world: &World, container: EntityId) -> bool {
        world
            .nested(container, Role::Item)
            .iter()
            .any(|inner| !self.analysis.is_inert(world, *inner))
    }

    fn weight_of_number(&mut self, part: Part, number: i64) -> Weight {
        let seen = self.values_seen.entry(part).or_default();
        let most = if matches!(part, Part::Cell(_, untyped::MONEY | untyped::AMOUNT)) {
            MOST_SUMS
        } else {
            MOST_STAGES
        };
        if seen.len() <= most && !seen.contains(&number) {
            seen.push(number);
        }
        if seen.len() > most { Weight::Drifting } else { Weight::Core }
    }
}

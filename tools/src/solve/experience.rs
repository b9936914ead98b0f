//! What has come of each command before, so that a quick search need not try it again.

use std::rc::Rc;

use ager_engine::EntityId;
use ager_engine::keys::untyped;
use ager_engine::world::Part;
use rustc_hash::FxHashMap;

use super::candidates::{Candidate, Dependence};
use super::digest;
use super::graph::Effort;
use super::reads::Reads;
use super::states::{Fact, Snapshot, Weight};
use super::table::Table;

/// A command that has failed this often is left to a thorough try.
const MOST_VAIN_TRIES: u8 = 2;
/// A command is no longer repeated once that has failed this often, and never worked.
const MOST_VAIN_REPEATS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// No script had a word to say.
    Silence,
    Nothing,
    Detour,
    Something,
}

#[derive(Default)]
pub struct Experience {
    /// The most that has come of a command in a setting.
    outcomes: FxHashMap<u64, Outcome>,
    /// By rough setting, the tries since anything came of one. A silence counts for several.
    vain_tries: FxHashMap<u64, u8>,
    vain_repeats: FxHashMap<String, i32>,
}

impl Experience {
    pub fn outcome(&self, setting: u64) -> Option<Outcome> {
        self.outcomes.get(&setting).copied()
    }

    pub fn note(&mut self, setting: u64, outcome: Outcome) {
        let known = self.outcomes.entry(setting).or_insert(outcome);
        *known = outcome.max(*known);
    }

    pub fn note_try(&mut self, setting: Setting, outcome: Outcome) {
        self.note(setting.exact, outcome);
        let vain = self.vain_tries.entry(setting.rough).or_default();
        *vain = match outcome {
            Outcome::Silence => MOST_VAIN_TRIES,
            Outcome::Nothing => vain.saturating_add(1),
            Outcome::Detour | Outcome::Something => 0,
        };
    }

    /// For a search that is not exhaustive.
    pub fn is_worth_trying(&self, setting: Setting, effort: Effort) -> bool {
        match self.outcome(setting.exact) {
            Some(Outcome::Silence | Outcome::Nothing) => false,
            Some(Outcome::Detour) => effort >= Effort::Rash,
            Some(Outcome::Something) => effort >= Effort::Likely,
            None => {
                effort > Effort::Likely
                    || self
                        .vain_tries
                        .get(&setting.rough)
                        .is_none_or(|vain| *vain < MOST_VAIN_TRIES)
            }
        }
    }

    pub fn is_worth_repeating(&self, command: &str) -> bool {
        self.vain_repeats.get(command).is_none_or(|count| *count < MOST_VAIN_REPEATS)
    }

    pub fn note_repeating(&mut self, command: &str, has_worked: bool) {
        let count = self.vain_repeats.entry(command.into()).or_default();
        *count = if has_worked { i32::MIN } else { *count + 1 };
    }
}

/// Digests of a command with its circumstances.
#[derive(Clone, Copy)]
pub struct Setting {
    /// With all that its outcome is thought to depend on.
    pub exact: u64,
    /// With only the state of its objects, and who hears it.
    pub rough: u64,
}

pub struct Settings<'a> {
    table: &'a Table,
    facts: Vec<&'a Fact>,
    /// A digest of the player's seat, and of what they have just been asked.
    stance: u64,
    by_reader: FxHashMap<*const Reads, u64>,
}

impl<'a> Settings<'a> {
    pub fn new(table: &'a Table, state: &'a Snapshot) -> Self {
        Self {
            table,
            facts: state.facts.iter().filter(|fact| fact.weight == Weight::Core).collect(),
            stance: digest(
                [untyped::SEAT, untyped::ANSWERING]
                    .map(|key| table.game.world.digest_of_part(Part::Cell(table.player(), key))),
            ),
            by_reader: FxHashMap::default(),
        }
    }

    /// `None` for one that may turn out otherwise at any time.
    pub fn of(&mut self, candidate: &Candidate) -> Option<Setting> {
        let (world, player) = (&self.table.game.world, self.table.player());
        let (readers, works): (&[Rc<Reads>], _) = match &candidate.depends_on {
            Dependence::Anything => return None,
            Dependence::Scripts(readers, works) => (readers, *works),
            Dependence::Nothing => (&[], false),
        };
        let mut sum = 0_u64;
        for thing in candidate.objects.iter().filter(|thing| **thing != player) {
            sum = sum.wrapping_add(self.own_facts(*thing));
        }
        let room = candidate.objects.is_empty().then(|| self.table.room());
        let rough = digest((&candidate.text, sum, works, readers.len(), room, self.stance));
        for reads in readers {
            let read = self.by_reader.entry(Rc::as_ptr(reads)).or_insert_with(|| {
                let is_read = |fact: &&&Fact| {
                    fact.part != Part::Place(player) && reads.covers(world, fact.part)
                };
                self.facts.iter().filter(is_read).fold(0, |sum, fact| fact.digest.wrapping_add(sum))
            });
            sum = sum.wrapping_add(*read);
        }
        let is_local = readers.iter().any(|reads| reads.asks_where);
        Some(Setting { exact: digest((rough, sum, is_local.then(|| self.table.room()))), rough })
    }

    /// Facts are in the order of their parts: all places, and then each entity's cells.
    fn own_facts(&self, thing: EntityId) -> u64 {
        let place = self.facts.binary_search_by_key(&Part::Place(thing), |fact| fact.part).ok();
        let first = self.facts.partition_point(|fact| match fact.part {
            Part::Place(_) => true,
            Part::Cell(entity, _) => entity < thing,
        });
        let cells = self.facts[first..].iter().take_while(|fact| fact.part.entity() == thing);
        let facts = cells.chain(place.map(|at| &self.facts[at]));
        facts.fold(0, |sum, fact| fact.digest.wrapping_add(sum))
    }
}

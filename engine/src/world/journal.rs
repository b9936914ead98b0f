//! Make and take back: the one way in which state changes.

use std::collections::VecDeque;

use super::roster::Roster;
use super::slots::Slot;
use super::{Activity, Cell, Moment, Part, Place, Store, World};
use crate::EntityId;
use crate::combat::GearCache;
use crate::keys::{Key, QUEUE, STATE, Space, TYPED};
use crate::symbol::digest;

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Cell(EntityId, Key, Option<Cell>),
    Attach(EntityId, Place),
    Detach(EntityId, Place),
    /// Adds a blank copy of a defined entity.
    Create(EntityId),
    /// Removes the newest entity, which must be blank again.
    Destroy,
}

/// A point in a world's history. The clock and the generator change far more often than anything
/// else, so a mark holds them, and the journal need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    changes: usize,
    hash: u64,
    clock: Moment,
    pub(super) random: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    inverses: VecDeque<Change>,
    forgotten: usize,
    is_kept_whole: bool,
    /// The length at the latest mark. Nothing can be taken back to a later point.
    latest_mark: std::cell::Cell<usize>,
}

impl World {
    pub fn mark(&self) -> Mark {
        self.journal.latest_mark.set(self.changes());
        Mark { changes: self.changes(), hash: self.hash, clock: self.clock, random: self.random }
    }

    /// Reverses every change since `mark`, which must not have been forgotten.
    pub fn take_back(&mut self, mark: Mark) {
        debug_assert!(mark.changes >= self.journal.forgotten);
        while self.changes() > mark.changes
            && let Some(inverse) = self.journal.inverses.pop_back()
        {
            self.apply(inverse);
        }
        self.journal.latest_mark.set(self.changes());
        (self.hash, self.clock, self.random) = (mark.hash, mark.clock, mark.random);
    }

    fn changes(&self) -> usize {
        self.journal.forgotten + self.journal.inverses.len()
    }

    pub(crate) fn changes_since(&self, mark: Mark) -> usize {
        self.changes().saturating_sub(mark.changes)
    }

    /// From now on nothing is forgotten, so that a search can take back a game of any length.
    pub fn keep_whole_journal(&mut self) {
        self.journal.is_kept_whole = true;
    }

    /// The parts written since `mark`, some more than once.
    pub fn written_since(&self, mark: Mark) -> impl Iterator<Item = Part> {
        let inverses = self.journal.inverses.iter().rev().take(self.changes_since(mark));
        inverses.filter_map(|inverse| match inverse {
            Change::Cell(entity, key, _) => Some(Part::Cell(*entity, *key)),
            Change::Attach(entity, _) | Change::Detach(entity, _) => Some(Part::Place(*entity)),
            Change::Create(_) | Change::Destroy => None,
        })
    }

    pub(crate) fn forget_before(&mut self, mark: Mark) {
        let journal = &mut self.journal;
        if journal.is_kept_whole {
            return;
        }
        let count = mark.changes.saturating_sub(journal.forgotten).min(journal.inverses.len());
        journal.inverses.drain(..count);
        journal.forgotten += count;
    }

    /// The entities that the journal has changes to. A player's pronouns, waiting commands and
    /// idle moments are left out, so that looking and talking cost a server no writes.
    pub(crate) fn lasting_changes(&self) -> impl Iterator<Item = EntityId> {
        let is_idle = |cell: &Cell| cell.value.int() == Some(Activity::Idle as i64);
        let created = self.journal.inverses.iter().filter(|one| matches!(one, Change::Destroy));
        let changed = self.journal.inverses.iter().filter_map(move |inverse| match inverse {
            Change::Cell(entity, key, old) => {
                let is_passing = match *key {
                    STATE => old.iter().chain(self.state(*entity).cell(STATE)).all(is_idle),
                    key => key.space == Space::Memory || key == QUEUE || key == TYPED,
                };
                (!is_passing || !self.is_player(*entity)).then_some(*entity)
            }
            Change::Attach(entity, _) | Change::Detach(entity, _) => Some(*entity),
            Change::Create(_) | Change::Destroy => None,
        });
        changed.chain((self.store.len() - created.count()..self.store.len()).map(EntityId::at))
    }

    /// A digest of the whole state. It is a sum over its parts, less the same sum for the
    /// definition, so that neither a change nor a new game has to visit the rest.
    pub fn hash(&self) -> u64 {
        self.hash.wrapping_add(self.passing_digest())
    }

    /// What `hash` must equal, worked out the slow way.
    pub fn recomputed_hash(&self) -> u64 {
        total_digest(&self.store)
            .wrapping_sub(total_digest(&self.definition.initial))
            .wrapping_add(self.passing_digest())
    }

    /// Writes a cell. Only its first change since the latest mark needs recording, which keeps the
    /// journal of a whole unscripted fight to a few entries.
    #[inline]
    pub(super) fn put(&mut self, entity: EntityId, key: Key, cell: Cell) {
        let latest_mark = self.journal.latest_mark.get();
        let state = self.store.get_mut(entity);
        let kind = state.kind;
        let slot = state.cells.slot_mut(key).filter(|slot| {
            slot.journaled > latest_mark && !GearCache::depends_on(key) && !Roster::depends_on(key)
        });
        let Some(Slot { cell: old, digest, .. }) = slot else {
            return self.record(entity, key, cell);
        };
        let gone = std::mem::replace(digest, cell_digest(entity, key, &cell));
        self.hash = self.hash.wrapping_sub(gone).wrapping_add(*digest);
        if let Some(timer) = old.timer {
            self.due.remove(&(timer.moment(kind, entity, old.order), key));
        }
        if let Some(timer) = cell.timer {
            self.due.insert((timer.moment(kind, entity, cell.order), key));
        }
        *old = cell;
    }

    #[inline(never)]
    fn record(&mut self, entity: EntityId, key: Key, cell: Cell) {
        self.change(Change::Cell(entity, key, Some(cell)));
        let length = self.changes();
        if let Some(slot) = self.store.get_mut(entity).cells.slot_mut(key) {
            (slot.journaled, slot.digest) = (length, cell_digest(entity, key, &slot.cell));
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        let come = self.digest_of(&change);
        let inverse = self.apply(change);
        self.hash = self.hash.wrapping_add(come).wrapping_sub(self.digest_of(&inverse));
        self.journal.inverses.push_back(inverse);
    }

    /// Of what a change brings into the state. What it takes out is what its inverse brings.
    fn digest_of(&self, change: &Change) -> u64 {
        match change {
            Change::Cell(entity, key, Some(cell)) => cell_digest(*entity, *key, cell),
            Change::Attach(entity, place) => place_digest(*entity, *place),
            Change::Create(original) => entity_digest(EntityId::at(self.store.len()), *original),
            Change::Cell(.., None) | Change::Detach(..) | Change::Destroy => 0,
        }
    }

    fn passing_digest(&self) -> u64 {
        let Moment { unit, rank, entity, order, .. } = self.clock;
        digest([4, unit as u64, rank.into(), entity.bits(), order.into(), self.random])
    }

    /// Returns the change that reverses this one.
    fn apply(&mut self, change: Change) -> Change {
        if !matches!(change, Change::Cell(_, key, _) if !GearCache::depends_on(key)) {
            self.gear.forget();
        }
        match change {
            Change::Cell(entity, key, cell) => {
                let due = cell.as_ref().and_then(|cell| self.moment_of(entity, cell));
                let old = self.store.get_mut(entity).cells.write(key, cell);
                if let Some(moment) = old.as_ref().and_then(|old| self.moment_of(entity, old)) {
                    self.due.remove(&(moment, key));
                }
                if let Some(moment) = due {
                    self.due.insert((moment, key));
                }
                if Roster::depends_on(key) {
                    self.update_roster(entity, key, old.as_ref());
                }
                Change::Cell(entity, key, old)
            }
            Change::Attach(entity, place) => {
                self.store.attach(entity, place);
                Change::Detach(entity, place)
            }
            Change::Detach(entity, place) => {
                self.store.detach(entity, place);
                Change::Attach(entity, place)
            }
            Change::Create(original) => {
                self.store.push(original, self.kind(original));
                Change::Destroy
            }
            Change::Destroy => {
                let original = self.original(EntityId::at(self.store.len() - 1));
                self.store.pop();
                Change::Create(original)
            }
        }
    }
}

fn total_digest(store: &Store) -> u64 {
    let parts = (0..store.len()).map(EntityId::at).flat_map(|entity| {
        let state = store.get(entity);
        let cells = state.cells.iter().map(move |(key, cell)| cell_digest(entity, key, cell));
        let places = state.places.iter().map(move |place| place_digest(entity, *place));
        cells.chain(places).chain([entity_digest(entity, state.original)])
    });
    parts.fold(0, u64::wrapping_add)
}

#[inline]
fn cell_digest(entity: EntityId, key: Key, cell: &Cell) -> u64 {
    let (due, rank) = cell.timer.map_or((0, 0), |timer| {
        ((timer.due as u64) << 2 | u64::from(timer.echo) << 1 | 1, timer.rank)
    });
    let ends = entity.bits() << 32 | key.other.bits();
    let ranks = u64::from(rank) << 32 | u64::from(cell.order);
    digest([key.name.0 ^ key.space as u64, ends, ranks, due, cell.value.digest()])
}

fn place_digest(entity: EntityId, place: Place) -> u64 {
    digest([2, entity.bits(), place.holder.bits(), place.role as u64, place.order.into()])
}

fn entity_digest(entity: EntityId, original: EntityId) -> u64 {
    digest([3, entity.bits(), original.bits()])
}

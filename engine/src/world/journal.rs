//! Make and take back: the one way in which state changes.

use std::collections::VecDeque;

use super::{Cell, Moment, Place, Store, World};
use crate::EntityId;
use crate::keys::Key;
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
    Clock(Moment),
    Random(u64),
}

/// A point in a world's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(usize);

#[derive(Clone, Debug, Default)]
pub(super) struct Journal {
    inverses: VecDeque<Change>,
    forgotten: usize,
}

impl World {
    pub fn mark(&self) -> Mark {
        Mark(self.journal.forgotten + self.journal.inverses.len())
    }

    /// Reverses every change since `mark`, which must not have been forgotten.
    pub fn take_back(&mut self, mark: Mark) {
        debug_assert!(mark.0 >= self.journal.forgotten);
        while self.mark() > mark
            && let Some(inverse) = self.journal.inverses.pop_back()
        {
            self.apply(inverse);
        }
    }

    pub(crate) fn changes_since(&self, mark: Mark) -> usize {
        self.mark().0.saturating_sub(mark.0)
    }

    pub(crate) fn forget_before(&mut self, mark: Mark) {
        let journal = &mut self.journal;
        let count = mark.0.saturating_sub(journal.forgotten).min(journal.inverses.len());
        journal.inverses.drain(..count);
        journal.forgotten += count;
    }

    /// A digest of the whole state. It is a sum over its parts, less the same sum for the
    /// definition, so that neither a change nor a new game has to visit the rest.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// What `hash` must equal, worked out the slow way.
    pub fn recomputed_hash(&self) -> u64 {
        let now = total_digest(&self.store, self.clock, self.random);
        now.wrapping_sub(total_digest(&self.definition.initial, Moment::end_of(0), 0))
    }

    pub(crate) fn change(&mut self, change: Change) {
        let inverse = self.apply(change);
        self.journal.inverses.push_back(inverse);
    }

    /// Returns the change that reverses this one.
    fn apply(&mut self, change: Change) -> Change {
        let (gone, come, inverse) = match change {
            Change::Cell(entity, key, cell) => {
                let come = cell.as_ref().map_or(0, |cell| cell_digest(entity, key, cell));
                let due = cell.as_ref().and_then(|cell| self.moment_of(entity, cell));
                let old = self.store.get_mut(entity).write(key, cell);
                if let Some(moment) = old.as_ref().and_then(|old| self.moment_of(entity, old)) {
                    self.due.remove(&(moment, key));
                }
                self.due.extend(due.map(|moment| (moment, key)));
                let gone = old.as_ref().map_or(0, |old| cell_digest(entity, key, old));
                (gone, come, Change::Cell(entity, key, old))
            }
            Change::Attach(entity, place) => {
                self.store.attach(entity, place);
                (0, place_digest(entity, place), Change::Detach(entity, place))
            }
            Change::Detach(entity, place) => {
                self.store.detach(entity, place);
                (place_digest(entity, place), 0, Change::Attach(entity, place))
            }
            Change::Create(original) => {
                let entity = EntityId::at(self.store.len());
                self.store.push(original, self.kind(original));
                (0, entity_digest(entity, original), Change::Destroy)
            }
            Change::Destroy => {
                let entity = EntityId::at(self.store.len() - 1);
                let original = self.original(entity);
                self.store.pop();
                (entity_digest(entity, original), 0, Change::Create(original))
            }
            Change::Clock(moment) => {
                let old = std::mem::replace(&mut self.clock, moment);
                (clock_digest(old), clock_digest(moment), Change::Clock(old))
            }
            Change::Random(state) => {
                let old = std::mem::replace(&mut self.random, state);
                (random_digest(old), random_digest(state), Change::Random(old))
            }
        };
        self.hash = self.hash.wrapping_sub(gone).wrapping_add(come);
        inverse
    }
}

fn total_digest(store: &Store, clock: Moment, random: u64) -> u64 {
    let parts = (0..store.len()).map(EntityId::at).flat_map(|entity| {
        let state = store.get(entity);
        let cells = state.cells.iter().map(move |(key, cell)| cell_digest(entity, *key, cell));
        let places = state.places.iter().map(move |place| place_digest(entity, *place));
        cells.chain(places).chain([entity_digest(entity, state.original)])
    });
    parts.chain([clock_digest(clock), random_digest(random)]).fold(0, u64::wrapping_add)
}

fn cell_digest(entity: EntityId, key: Key, cell: &Cell) -> u64 {
    let timer =
        cell.timer.map_or(0, |timer| (timer.due as u64) << 2 | u64::from(timer.echo) << 1 | 1);
    let ends = entity.bits() << 32 | key.other.bits();
    let slot = (key.space as u64) << 32 | u64::from(cell.order);
    digest([1, ends, slot, key.name.0, timer, cell.value.digest()])
}

fn place_digest(entity: EntityId, place: Place) -> u64 {
    digest([2, entity.bits(), place.holder.bits(), place.role as u64, place.order.into()])
}

fn entity_digest(entity: EntityId, original: EntityId) -> u64 {
    digest([3, entity.bits(), original.bits()])
}

fn clock_digest(clock: Moment) -> u64 {
    digest([4, clock.unit as u64, clock.entity.bits(), clock.order.into()])
}

fn random_digest(state: u64) -> u64 {
    digest([5, state])
}

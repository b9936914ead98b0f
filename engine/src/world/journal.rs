//! Make and take back: the one way in which state changes.

use std::collections::{BTreeSet, VecDeque};

use super::gear::GearCache;
use super::light::Lighting;
use super::roster::Roster;
use super::tallies::Tallies;
use super::{Moment, Part, World};
use crate::keys::untyped::{
    FOUGHT, INITIATIVE, MOVE, OPENING, QUEUE, ROUTE, SEEN_LEAVING, STATE, TARGET, TYPED, WEAPON,
};
use crate::keys::{Activity, Key, Space, Stored};
use crate::store::{Cell, Place, Slot, Timer};
use crate::{EntityId, Value};

/// What matters to a player only until their present command or fight is over.
const PASSING: [Key; 10] =
    [QUEUE, TYPED, TARGET, ROUTE, SEEN_LEAVING, WEAPON, INITIATIVE, FOUGHT, MOVE, OPENING];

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
        Mark { changes: self.changes(), clock: self.clock, random: self.random }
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
        (self.clock, self.random) = (mark.clock, mark.random);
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
        if journal.is_kept_whole || mark.changes <= journal.forgotten {
            return;
        }
        let count = mark.changes.saturating_sub(journal.forgotten).min(journal.inverses.len());
        journal.inverses.drain(..count);
        journal.forgotten += count;
    }

    /// Adds to `touched` the entities changed since the last call, and forgets how to take those
    /// changes back. What only matters until the next command does not count.
    pub fn drain_changes(&mut self, touched: &mut BTreeSet<EntityId>) {
        touched.extend(self.lasting_changes());
        self.forget_before(self.mark());
    }

    /// The entities that the journal has changes to. A player's pronouns, waiting commands and
    /// what they are in the middle of are left out, since a restart interrupts them anyway.
    fn lasting_changes(&self) -> impl Iterator<Item = EntityId> {
        let is_alive = |cell: &Cell| Activity::read(&cell.value).is_some_and(Activity::is_alive);
        let created = self.journal.inverses.iter().filter(|one| matches!(one, Change::Destroy));
        let changed = self.journal.inverses.iter().filter_map(move |inverse| match inverse {
            Change::Cell(entity, key, old) => {
                let is_passing = match *key {
                    STATE => old.iter().chain(self.state(*entity).cell(STATE)).all(is_alive),
                    key => key.space == Space::Memory || PASSING.contains(&key),
                };
                (!is_passing || !self.is_player(*entity)).then_some(*entity)
            }
            Change::Attach(entity, _) | Change::Detach(entity, _) => Some(*entity),
            Change::Create(_) | Change::Destroy => None,
        });
        changed.chain((self.store.len() - created.count()..self.store.len()).map(EntityId::at))
    }

    /// Writes a cell. Only its first change since the latest mark needs recording, which keeps the
    /// journal of a whole unscripted fight to a few entries.
    #[inline(always)]
    pub(super) fn put(&mut self, entity: EntityId, key: Key, cell: Cell) {
        let latest_mark = self.journal.latest_mark.get();
        let state = self.store.get_mut(entity);
        let kind = state.kind;
        let slot = state.cells.slot_mut(key).filter(|slot| slot.journaled > latest_mark);
        let Some(Slot { cell: old, .. }) = slot else {
            return self.record(entity, key, cell);
        };
        if let Some(timer) = old.timer {
            self.due.remove(&(Moment::of(timer, kind, entity, old.order), key));
        }
        if let Some(timer) = cell.timer {
            self.due.insert((Moment::of(timer, kind, entity, cell.order), key));
        }
        *old = cell;
    }

    /// Like `put`, for the cell's timer alone, which was due at `moment`.
    #[inline(always)]
    pub(super) fn retime_cell(
        &mut self,
        moment: Moment,
        key: Key,
        timer: Option<Timer>,
    ) -> Option<()> {
        let slot = self.store.get_mut(moment.entity).cells.slot_mut(key)?;
        if slot.journaled > self.journal.latest_mark.get() && timer.is_none() {
            slot.cell.timer = None;
            self.due.remove(&(moment, key));
        } else {
            let cell = Cell { timer, ..slot.cell.clone() };
            self.put_any(moment.entity, key, cell);
        }
        Some(())
    }

    /// For where the key is not a constant, so that `put` would gain nothing by being inlined.
    #[inline(never)]
    pub(super) fn put_any(&mut self, entity: EntityId, key: Key, cell: Cell) {
        self.put(entity, key, cell);
    }

    /// Like `put`, for the cell's value alone.
    #[inline(never)]
    pub(super) fn put_value(&mut self, entity: EntityId, key: Key, value: Value) {
        let latest_mark = self.journal.latest_mark.get();
        let cells = &mut self.store.get_mut(entity).cells;
        let cell = match cells.slot_mut(key) {
            Some(slot) if slot.journaled > latest_mark => {
                return (slot.cell.value, slot.cell.is_written) = (value, true);
            }
            Some(slot) if slot.cell.is_written && slot.cell.value == value => return,
            Some(slot) => Cell::written(value, slot.cell.timer, slot.cell.order),
            None => Cell::written(value, None, cells.next_order(key)),
        };
        self.record(entity, key, cell);
    }

    #[inline(never)]
    fn record(&mut self, entity: EntityId, key: Key, cell: Cell) {
        self.change(Change::Cell(entity, key, Some(cell)));
        // Each change to an indexed cell must pass through `apply`.
        if !GearCache::depends_on(key)
            && !Roster::depends_on(key)
            && !Tallies::depends_on(key)
            && !Lighting::depends_on(key)
        {
            let length = self.changes();
            if let Some(slot) = self.store.get_mut(entity).cells.slot_mut(key) {
                slot.journaled = length;
            }
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        self.watch_light(&change);
        let inverse = self.apply(change);
        self.journal.inverses.push_back(inverse);
    }

    /// Returns the change that reverses this one.
    fn apply(&mut self, change: Change) -> Change {
        let Some(subject) = self.tallies.subject(&change) else { return self.make(change) };
        self.retally(subject, -1);
        let inverse = self.make(change);
        self.retally(subject, 1);
        inverse
    }

    fn make(&mut self, change: Change) -> Change {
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

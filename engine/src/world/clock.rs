//! Time as a queue of due timers.
//!
//! A unit visits entities in a fixed order, and a timer of n fires at its entity's n-th visit from
//! now. Only the visits at which something fires are ever made.

use std::collections::BTreeSet;

use super::{Cell, Change, World};
use crate::definition::Rules;
use crate::keys::Key;
use crate::{EntityId, Kind, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    pub due: i64,
    /// The second firing, under `timers-fire-twice`.
    pub echo: bool,
}

impl Timer {
    pub fn after(next_visit: i64, units: i64, rules: &Rules) -> Option<Self> {
        (units >= 0).then(|| Self {
            due: next_visit.saturating_add(units.clamp(1, limits::TIMER) - 1),
            echo: units == 0 && rules.timers_fire_twice,
        })
    }
}

/// A unit, and a point in its round of visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub unit: i64,
    pub kind: Kind,
    pub entity: EntityId,
    pub order: u32,
}

impl Moment {
    pub fn end_of(unit: i64) -> Self {
        Self { unit, kind: Kind::Detail, entity: EntityId::at(u32::MAX as usize), order: u32::MAX }
    }
}

impl World {
    /// Time units since the game began.
    pub fn now(&self) -> i64 {
        self.clock.unit
    }

    /// Starts the timer of a value, or stops it if `units` is negative.
    pub fn set_timer(&mut self, entity: EntityId, key: Key, units: i64) {
        let order = self.state(entity).order_for(key);
        let timer = Timer::after(self.next_visit(entity, order), units, self.rules());
        let value = self.value(entity, key).clone();
        self.write(entity, key, Some(Cell { value, timer, order }));
    }

    /// `None` unless the timer is running.
    pub fn time_left(&self, entity: EntityId, key: Key) -> Option<i64> {
        let cell = self.state(entity).cell(key)?;
        let timer = cell.timer?;
        let visits = timer.due.saturating_sub(self.next_visit(entity, cell.order));
        Some(visits.saturating_add(i64::from(!timer.echo)).max(0))
    }

    /// The unit in which the next timer fires.
    pub fn next_due(&self) -> Option<i64> {
        self.due.first().map(|(moment, _)| moment.unit)
    }

    /// Moves the clock to the next timer and spends it.
    pub(crate) fn spend_next_timer(&mut self) -> Option<(EntityId, Key)> {
        let &(moment, key) = self.due.first()?;
        let mut cell = self.state(moment.entity).cell(key)?.clone();
        let echoes = self.rules().timers_fire_twice && cell.timer.is_some_and(|timer| !timer.echo);
        cell.timer = echoes.then(|| Timer { due: moment.unit.saturating_add(1), echo: true });
        self.change(Change::Clock(moment.max(self.clock)));
        self.write(moment.entity, key, Some(cell));
        Some((moment.entity, key))
    }

    pub(crate) fn finish_unit(&mut self, unit: i64) {
        self.change(Change::Clock(Moment::end_of(unit).max(self.clock)));
    }

    pub(crate) fn clock(&self) -> Moment {
        self.clock
    }

    pub(super) fn moment_of(&self, entity: EntityId, cell: &Cell) -> Option<Moment> {
        cell.timer.map(|timer| Moment {
            unit: timer.due,
            kind: self.kind(entity),
            entity,
            order: cell.order,
        })
    }

    pub(super) fn all_timers(&self) -> BTreeSet<(Moment, Key)> {
        let timers = self.entities().flat_map(|entity| {
            let cells = self.state(entity).cells.iter();
            cells.filter_map(move |(key, cell)| Some((self.moment_of(entity, cell)?, *key)))
        });
        timers.collect()
    }

    fn next_visit(&self, entity: EntityId, order: u32) -> i64 {
        let this_unit = Moment { unit: self.now(), kind: self.kind(entity), entity, order };
        self.now().saturating_add(i64::from(this_unit <= self.clock))
    }
}

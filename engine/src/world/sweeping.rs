//! Freeing the copies that nothing leads to any more, so that a game can run for ever.

use super::{Change, World};
use crate::keys::{
    AWAITED, CHASE, COPIES_KEPT, ENEMY, FREE, GROUP, Key, NAME, RECENT, SCRIPT_NAME, SOLD, Space,
};
use crate::{EntityId, Kind, Value};

/// A sweep visits every entity, so it waits for one new copy to every so many of those.
const ENTITIES_PER_NEW_COPY: usize = 16;
/// On a server it holds everyone up, so it waits for more.
const HOSTED_ENTITIES_PER_NEW_COPY: usize = 4;
const FEWEST_NEW_COPIES: usize = 32;

impl World {
    /// Blanks each copy that is out of play and that nothing refers to, for a later copy of the
    /// same original to use. Returns how many there were.
    pub fn sweep(&mut self) -> usize {
        let is_kept = self.reachable();
        let is_lost = |entity: EntityId| !is_kept[entity.index()];
        let mut freed = 0;
        for entity in self.entities() {
            if !is_lost(entity) {
                self.forget_lost(entity, is_lost);
            } else if !self.flag(entity, FREE) {
                self.blank(entity);
                freed += 1;
            }
        }
        if self.copies_in_use() > 0 || self.is_set(EntityId::WORLD, COPIES_KEPT) {
            self.set(EntityId::WORLD, COPIES_KEPT, self.copies_in_use() as i64);
        }
        freed
    }

    /// Only between steps, when no script holds a thing that the state does not.
    pub(crate) fn sweep_if_due(&mut self) {
        let kept = usize::try_from(self.int(EntityId::WORLD, COPIES_KEPT)).unwrap_or(0);
        let share =
            if self.is_hosted() { HOSTED_ENTITIES_PER_NEW_COPY } else { ENTITIES_PER_NEW_COPY };
        let enough = FEWEST_NEW_COPIES.max(self.store.len() / share);
        if self.copies_in_use().saturating_sub(kept) >= enough {
            self.sweep();
        }
    }

    fn copies_in_use(&self) -> usize {
        self.entities_in_use().saturating_sub(self.definition.entities().len())
    }

    fn forget_lost(&mut self, entity: EntityId, is_lost: impl Fn(EntityId) -> bool) {
        let names_lost = |value: &Value| {
            let mut is_named = false;
            each_entity(value, &mut |other| is_named |= is_lost(other));
            is_named
        };
        let cells = self.state(entity).cells.iter().filter(|(key, _)| is_weak(*key));
        let dangling = cells.filter(|(key, cell)| is_lost(key.other) || names_lost(&cell.value));
        for key in dangling.map(|entry| entry.0).collect::<Vec<_>>() {
            if key == RECENT || key == GROUP {
                // "It" still means what was just bought, though what was sold before it is gone.
                let left = self.value(entity, key).list().iter().filter(|one| !names_lost(one));
                self.set(entity, key, left.cloned().collect::<Value>());
            } else {
                self.unset(entity, key);
            }
        }
    }

    fn blank(&mut self, entity: EntityId) {
        let state = self.state(entity).clone();
        for (key, _) in state.cells.iter() {
            self.unset(entity, key);
        }
        for place in state.places {
            self.change(Change::Detach(entity, place));
        }
        self.set(entity, FREE, true);
    }

    fn reachable(&self) -> Vec<bool> {
        let is_root = |entity: &EntityId| {
            self.original(*entity) == *entity
                || self.is_set(*entity, NAME)
                || self.is_player(*entity)
                // It may be waiting for its container to come back.
                || self.kind(*entity) == Kind::Item && self.flag(*entity, AWAITED)
                // A torch that a shop has bought would otherwise burn on for ever.
                || self.has_running_timer(*entity) && !self.flag(*entity, SOLD)
                // A script can ask for it by this name, wherever it is.
                || !self.is_hosted() && self.is_set(*entity, SCRIPT_NAME)
        };
        let mut pending: Vec<_> = self.entities().filter(is_root).collect();
        let mut reached = vec![false; self.store.len()];
        while let Some(entity) = pending.pop() {
            if std::mem::replace(&mut reached[entity.index()], true) {
                continue;
            }
            let state = self.state(entity);
            pending.extend(state.places.iter().map(|place| place.holder));
            pending.extend(state.all_members().iter().map(|member| member.entity));
            for (key, cell) in state.cells.iter().filter(|(key, _)| !is_weak(*key)) {
                pending.push(key.other);
                each_entity(&cell.value, &mut |other| pending.push(other));
            }
        }
        reached
    }
}

/// Neither a grudge nor a pronoun keeps a thing in existence. A chase must last until it is home.
fn is_weak(key: Key) -> bool {
    key.space == Space::Memory && key != CHASE || key == ENEMY.towards(key.other)
}

pub(super) fn each_entity(value: &Value, visit: &mut impl FnMut(EntityId)) {
    match value {
        Value::Entity(entity) => visit(*entity),
        Value::List(values) => values.iter().for_each(|value| each_entity(value, visit)),
        Value::Map(map) => map.values().for_each(|value| each_entity(value, visit)),
        _ => {}
    }
}

//! Freeing the copies that nothing leads to any more, so that a hosted world can run for ever.

use super::{Change, World};
use crate::keys::{ENEMY, FREE, Key, NAME, Space};
use crate::{EntityId, Value};

impl World {
    /// Blanks each copy that is out of play and that nothing refers to, for a later copy of the
    /// same original to use. Returns how many there were.
    pub fn sweep(&mut self) -> usize {
        let is_kept = self.reachable();
        let is_lost = |entity: EntityId| !is_kept[entity.index()];
        let mut freed = 0;
        for entity in self.entities() {
            if !is_lost(entity) {
                let cells = self.state(entity).cells.iter().filter(|(key, _)| is_weak(*key));
                let dangling = cells.filter(|(key, cell)| {
                    let mut dangles = is_lost(key.other);
                    each_entity(&cell.value, &mut |other| dangles |= is_lost(other));
                    dangles
                });
                for key in dangling.map(|entry| entry.0).collect::<Vec<_>>() {
                    self.unset(entity, key);
                }
            } else if !self.flag(entity, FREE) {
                self.blank(entity);
                freed += 1;
            }
        }
        freed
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
                || self.get(*entity, NAME).is_some()
                || self.is_player(*entity)
                || self.has_running_timer(*entity)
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

/// Neither a grudge nor a pronoun keeps a thing in existence.
fn is_weak(key: Key) -> bool {
    key.space == Space::Memory || key == ENEMY.towards(key.other)
}

fn each_entity(value: &Value, visit: &mut impl FnMut(EntityId)) {
    match value {
        Value::Entity(entity) => visit(*entity),
        Value::List(values) => values.iter().for_each(|value| each_entity(value, visit)),
        Value::Map(map) => map.values().for_each(|value| each_entity(value, visit)),
        _ => {}
    }
}

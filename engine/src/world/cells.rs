//! Reading and writing properties, relations and the engine's own values.

use super::{Cell, Change, World};
use crate::keys::{Key, Space};
use crate::{EntityId, Value};

impl World {
    /// A key to write with: its spelling is recorded, for saves and scripts.
    pub fn key(&mut self, space: Space, name: &str) -> Key {
        self.spellings.intern(name);
        Key::new(space, name)
    }

    pub fn spelling(&self, key: Key) -> &str {
        self.spellings.get(key.name)
    }

    pub fn get(&self, entity: EntityId, key: Key) -> Option<&Value> {
        self.state(entity).cell(key).map(|cell| &cell.value)
    }

    /// `Value::None` if unset.
    pub fn value(&self, entity: EntityId, key: Key) -> &Value {
        self.get(entity, key).unwrap_or(&Value::None)
    }

    pub fn flag(&self, entity: EntityId, key: Key) -> bool {
        self.value(entity, key).is_true()
    }

    /// 0 if unset.
    pub fn int(&self, entity: EntityId, key: Key) -> i64 {
        self.value(entity, key).int().unwrap_or(0)
    }

    /// Keeps any running timer.
    pub fn set(&mut self, entity: EntityId, key: Key, value: impl Into<Value>) {
        let state = self.state(entity);
        let timer = state.cell(key).and_then(|cell| cell.timer);
        self.write(
            entity,
            key,
            Some(Cell { value: value.into(), timer, order: state.order_for(key) }),
        );
    }

    pub fn unset(&mut self, entity: EntityId, key: Key) {
        self.write(entity, key, None);
    }

    pub(crate) fn write(&mut self, entity: EntityId, key: Key, cell: Option<Cell>) {
        if self.state(entity).cell(key) != cell.as_ref() {
            self.change(Change::Cell(entity, key, cell));
        }
    }

    /// An entity's keys in one space, oldest first.
    pub fn keys(&self, entity: EntityId, space: Space) -> Vec<Key> {
        let cells = self.state(entity).cells.iter().filter(|(key, _)| key.space == space);
        let mut keys: Vec<_> = cells.map(|(key, cell)| (cell.order, *key)).collect();
        keys.sort_unstable();
        keys.into_iter().map(|(_, key)| key).collect()
    }

    /// The entities towards which `relation` is true, oldest first.
    pub fn related(&self, entity: EntityId, relation: Key) -> Vec<EntityId> {
        let keys = self.keys(entity, Space::Relation).into_iter();
        keys.filter(|key| key.name == relation.name && self.flag(entity, *key))
            .map(|key| key.other)
            .collect()
    }
}

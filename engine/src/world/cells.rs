//! Reading and writing properties, relations and the engine's own values.

use super::{Cell, Change, World};
use crate::combat::Few;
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

    #[inline]
    pub fn get(&self, entity: EntityId, key: Key) -> Option<&Value> {
        self.state(entity).cell(key).map(|cell| &cell.value)
    }

    /// `Value::None` if unset.
    #[inline]
    pub fn value(&self, entity: EntityId, key: Key) -> &Value {
        self.get(entity, key).unwrap_or(&Value::None)
    }

    #[inline]
    pub fn flag(&self, entity: EntityId, key: Key) -> bool {
        self.value(entity, key).is_true()
    }

    /// 0 if unset.
    #[inline]
    pub fn int(&self, entity: EntityId, key: Key) -> i64 {
        self.value(entity, key).int().unwrap_or(0)
    }

    /// Keeps any running timer.
    #[inline]
    pub fn set(&mut self, entity: EntityId, key: Key, value: impl Into<Value>) {
        let (cells, value) = (&self.state(entity).cells, value.into());
        match cells.get(key) {
            Some(old) if old.value == value => {}
            Some(old) => self.put(entity, key, Cell { value, ..*old }),
            None => self.put(entity, key, Cell { value, timer: None, order: cells.order_for(key) }),
        }
    }

    #[inline]
    pub fn unset(&mut self, entity: EntityId, key: Key) {
        self.write(entity, key, None);
    }

    #[inline]
    pub(crate) fn write(&mut self, entity: EntityId, key: Key, cell: Option<Cell>) {
        if self.state(entity).cell(key) != cell.as_ref() {
            self.change(Change::Cell(entity, key, cell));
        }
    }

    /// An entity's keys in one space, oldest first.
    pub fn keys(&self, entity: EntityId, space: Space) -> Vec<Key> {
        let cells = self.state(entity).cells.iter().filter(|(key, _)| key.space == space);
        let mut keys: Vec<_> = cells.map(|(key, cell)| (cell.order, key)).collect();
        keys.sort_unstable();
        keys.into_iter().map(|(_, key)| key).collect()
    }

    /// The entities towards which `relation` is true, oldest first.
    pub fn related(&self, entity: EntityId, relation: Key) -> Few<EntityId> {
        let links =
            self.state(entity).cells.links(relation).filter(|slot| slot.cell.value.is_true());
        let mut others: Few<_> = links.map(|slot| slot.key.other).collect();
        if others.len() > 1 {
            others.sort_unstable_by_key(|other| {
                (self.state(entity).cells.order_for(relation.towards(*other)), *other)
            });
        }
        others
    }
}

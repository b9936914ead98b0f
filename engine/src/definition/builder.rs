//! How a reader puts a definition together.

use std::sync::Arc;

use super::{Definition, Entity, EntityId, Kind, Script, ScriptId, ScriptUse};
use crate::keys::{self, Key, Space};
use crate::source::Excerpt;
use crate::world::{Cell, Equipment, Misplaced, Role, Timer, Unfit};
use crate::{Value, World, limits};

#[derive(Debug)]
pub struct Builder {
    pub definition: Definition,
}

impl Default for Builder {
    fn default() -> Self {
        let mut builder = Self { definition: Definition::default() };
        for name in keys::NAMES {
            builder.definition.spellings.intern(name);
        }
        builder.declare("@world", Kind::World);
        builder
    }
}

impl Builder {
    /// Adds an entity. An id that is taken gets a suffix, so that every entity can be saved.
    pub fn declare(&mut self, id: &str, kind: Kind) -> EntityId {
        let definition = &mut self.definition;
        let entity = EntityId::at(definition.entities.len());
        let mut id = id.to_owned();
        while definition.by_id.contains_key(id.as_str()) {
            id = format!("{id}~{}", entity.index());
        }
        definition.by_id.insert(id.as_str().into(), entity);
        definition.entities.push(Entity::new(id.into(), kind));
        definition.initial.push(entity, kind);
        entity
    }

    pub fn is_full(&self) -> bool {
        self.definition.entities.len() >= limits::DEFINED_ENTITIES
    }

    pub fn entity(&mut self, entity: EntityId) -> &mut Entity {
        &mut self.definition.entities[entity.index()]
    }

    pub fn script(&mut self, source: Excerpt, usage: ScriptUse) -> ScriptId {
        self.definition.scripts.push(Script { source, usage });
        ScriptId(self.definition.scripts.len() as u32 - 1)
    }

    pub fn key(&mut self, space: Space, name: &str) -> Key {
        self.definition.spellings.intern(name);
        Key::new(space, name)
    }

    pub fn set(&mut self, entity: EntityId, key: Key, value: impl Into<Value>) {
        self.set_timed(entity, key, value.into(), -1);
    }

    /// Sets a value whose timer runs out after `units`, or never if that is negative.
    /// The rules must be settled first.
    pub fn set_timed(&mut self, entity: EntityId, key: Key, value: Value, units: i64) {
        let timer = Timer::after(1, units, &self.definition.rules);
        let state = self.definition.initial.get_mut(entity);
        let order = state.order_for(key);
        state.write(key, Some(Cell { value, timer, order }));
    }

    pub fn place(
        &mut self,
        entity: EntityId,
        holder: EntityId,
        role: Role,
    ) -> Result<(), Misplaced> {
        let store = &mut self.definition.initial;
        if let Some(place) = store.next_place(entity, holder, role)? {
            store.attach(entity, place);
        }
        Ok(())
    }

    pub fn get(&self, entity: EntityId, key: Key) -> Option<&Value> {
        self.definition.initial.get(entity).cell(key).map(|cell| &cell.value)
    }

    /// Has each creature put on its item by the rules of play, in order. Returns how each went.
    pub fn equip(&mut self, wishes: &[(EntityId, Equipment, EntityId)]) -> Vec<Result<(), Unfit>> {
        if wishes.is_empty() {
            return Vec::new();
        }
        let shared = Arc::new(std::mem::take(&mut self.definition));
        let mut trial = World::new(Arc::clone(&shared), 0);
        let results = wishes
            .iter()
            .map(|&(creature, equipment, item)| trial.equip(creature, equipment, item))
            .collect();
        let equipped = trial.into_store();
        self.definition =
            Arc::into_inner(shared).expect("the trial world was the only other owner");
        self.definition.initial = equipped;
        results
    }

    pub fn holders(&self, entity: EntityId) -> impl Iterator<Item = EntityId> {
        self.definition.initial.get(entity).places.iter().map(|place| place.holder)
    }

    pub fn members(&self, holder: EntityId, role: Role) -> impl Iterator<Item = EntityId> {
        self.definition.initial.get(holder).members(role).iter().map(|member| member.entity)
    }

    pub fn is_placed(&self, entity: EntityId) -> bool {
        self.holders(entity).next().is_some()
    }
}

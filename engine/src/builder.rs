//! How a reader puts a definition together.

use std::sync::Arc;

use crate::definition::{Entity, Naming, Script, ScriptId, ScriptUse, hash_of_id};
use crate::keys::{self, Activity, AnyKey, Key, Space, Storable, Stored};
use crate::language::LanguageId;
use crate::source::Excerpt;
use crate::store::{Cell, Timer};
use crate::world::{Equipment, Misplaced, Role, Unfit};
use crate::{Definition, EntityId, Kind, World, limits};

/// Its weight, and its volume.
const CORPSE_SIZE: i64 = 1000;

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
    /// For adding heirlooms to a definition that is finished.
    pub(crate) fn extending(authored: &Arc<Definition>) -> Self {
        let copy = Definition::clone(authored);
        Self { definition: Definition { authored: Some(Arc::clone(authored)), ..copy } }
    }

    /// Lets what was stored under an old id be this entity. The error is what has it already.
    pub fn add_former_id(&mut self, id: &str, entity: EntityId) -> Result<(), EntityId> {
        let definition = &mut self.definition;
        match definition.find(id).or(definition.former_ids.get(id).copied()) {
            Some(other) => Err(other),
            None => Ok(_ = definition.former_ids.insert(id.into(), entity)),
        }
    }

    /// Adds an entity. An id that is taken gets a suffix, so that every entity can be saved.
    pub fn declare(&mut self, id: &str, kind: Kind) -> EntityId {
        let definition = &mut self.definition;
        let entity = EntityId::at(definition.entities.len());
        let mut id: Box<str> = id.into();
        while definition.find(&id).is_some() {
            id = format!("{id}~{}", entity.index()).into();
        }
        definition.entities.push(Entity::new(id, kind));
        let hash = |one: &EntityId| hash_of_id(&definition.entities[one.index()].id);
        definition.by_id.insert_unique(hash(&entity), entity, hash);
        definition.initial.push(entity, kind);
        entity
    }

    /// Makes room for about this many entities, which spares a large world the copies of growing.
    pub fn expect(&mut self, entities: usize) {
        let (definition, count) = (&mut self.definition, entities.min(limits::DEFINED_ENTITIES));
        definition.entities.reserve(count);
        definition.initial.reserve(count);
        let hash = |one: &EntityId| hash_of_id(&definition.entities[one.index()].id);
        definition.by_id.reserve(count, hash);
    }

    /// Adds what every world has, and starts the timers that the author's settings call for.
    pub fn finish(mut self) -> Definition {
        self.reduce_words();
        let corpse = self.declare("@corpse", Kind::Item);
        self.definition.corpse = Some(corpse);
        let entity = self.entity(corpse);
        entity.abilities.container = true;
        entity.namings = LanguageId::all().map(Naming::of_corpse).collect();
        for key in [keys::WEIGHT, keys::VOLUME] {
            self.set(corpse, key, CORPSE_SIZE);
        }
        if self.definition.has_money {
            self.declare_heap();
        }
        let creatures =
            self.definition.entities().filter(|(_, entity)| entity.kind == Kind::Mobile);
        for creature in creatures.map(|entry| entry.0).collect::<Vec<_>>() {
            self.start_timers(creature);
        }
        self.definition
    }

    fn declare_heap(&mut self) {
        let heap = self.declare("@money", Kind::Item);
        let naming = |language| {
            let sum = |key| self.definition.message(language, key);
            Naming::of_money(language, ["money.one", "money.many"].into_iter().filter_map(sum))
        };
        self.entity(heap).namings = LanguageId::all().map(naming).collect();
        self.definition.heap = Some(heap);
    }

    /// Authors list inflected words too, and those must meet what is typed in the same plain form.
    fn reduce_words(&mut self) {
        let namings = self.definition.entities.iter_mut().flat_map(|entity| &mut entity.namings);
        for naming in namings.filter(|naming| naming.language.has_spellings()) {
            for phrase in naming.words.iter_mut().chain(&mut naming.plural_words) {
                phrase.folded = naming.language.get().plain_phrase(&phrase.written).into();
            }
        }
    }

    fn start_timers(&mut self, creature: EntityId) {
        let state = self.definition.initial.get(creature);
        let has_business = state.cells.iter().any(|(key, _)| {
            key == keys::ENEMY.towards(key.other) || key == keys::PATROL || key == keys::WANDERS
        });
        if has_business && state.cell(keys::STATE).is_none() {
            self.set_timed(creature, keys::STATE, Activity::Idle, 1);
        }
        for key in [keys::HP_REGENERATION, keys::MP_REGENERATION] {
            if let Some(period) = self.get(creature, key) {
                self.set_timed(creature, key, period, period);
            }
        }
    }

    /// The weapons that creatures carry but lack the limbs for, as pairs of the two.
    pub fn unwieldable(&mut self) -> Vec<(EntityId, EntityId)> {
        let armed = self.definition.entities().filter(|(_, entity)| entity.wielded_with.is_some());
        let carried = armed.flat_map(|(item, _)| {
            self.definition.initial.get(item).places.iter().map(move |place| (*place, item))
        });
        let carried = carried.filter(|(place, _)| {
            place.role == Role::Item && self.definition.entity(place.holder).kind == Kind::Mobile
        });
        let mut pairs: Vec<_> = carried.map(|(place, item)| (place.holder, item)).collect();
        if !pairs.is_empty() {
            self.try_out(|trial| {
                pairs.retain(|(creature, item)| {
                    trial.limbs_for(*creature, Equipment::Wielded, *item) == Err(Unfit::NoSuchLimb)
                })
            });
        }
        pairs
    }

    /// Lends what has been built to a world, and keeps that world's changes.
    fn try_out<T>(&mut self, body: impl FnOnce(&mut World) -> T) -> T {
        let shared = Arc::new(std::mem::take(&mut self.definition));
        let mut trial = World::new(Arc::clone(&shared), 0);
        let result = body(&mut trial);
        let changed = trial.into_store();
        self.definition =
            Arc::into_inner(shared).expect("the trial world was the only other owner");
        self.definition.initial = changed;
        self.definition.initial.count_as_authored();
        result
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

    pub fn set<K: AnyKey>(&mut self, entity: EntityId, key: K, value: impl Storable<K::Holds>) {
        self.set_timed(entity, key, value, -1);
    }

    /// Sets a value whose timer runs out after `units`, or never if that is negative.
    /// The rules must be settled first.
    pub fn set_timed<K: AnyKey>(
        &mut self,
        entity: EntityId,
        key: K,
        value: impl Storable<K::Holds>,
        units: i64,
    ) {
        let (key, value) = (key.into(), value.into_value());
        let timer = Timer::after(1, units, self.definition.rules.timers_fire_twice);
        let state = self.definition.initial.get_mut(entity);
        let order = state.cells.order_for(key);
        state.cells.write(key, Some(Cell { value, timer, order, is_written: false }));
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

    pub fn get<K: AnyKey>(
        &self,
        entity: EntityId,
        key: K,
    ) -> Option<<K::Holds as Stored>::Read<'_>> {
        self.definition.initial_value(entity, key)
    }

    /// Has each creature put on its item by the rules of play, in order. Returns how each went.
    pub fn equip(&mut self, wishes: &[(EntityId, Equipment, EntityId)]) -> Vec<Result<(), Unfit>> {
        if wishes.is_empty() {
            return Vec::new();
        }
        self.try_out(|trial| {
            wishes
                .iter()
                .map(|&(creature, equipment, item)| trial.equip(creature, equipment, item))
                .collect()
        })
    }

    pub fn holders(&self, entity: EntityId) -> impl Iterator<Item = EntityId> {
        self.definition.initial.get(entity).places.iter().map(|place| place.holder)
    }

    pub fn members(&self, holder: EntityId, role: Role) -> impl Iterator<Item = EntityId> {
        self.definition.initial.get(holder).members(role).iter().map(|member| member.entity)
    }

    pub fn value_count(&self, entity: EntityId) -> usize {
        self.definition.initial.get(entity).cells.iter().len()
    }

    pub fn is_placed(&self, entity: EntityId) -> bool {
        self.holders(entity).next().is_some()
    }
}

//! Applying a save's changes to a fresh world. Nothing in the save is trusted.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{ROLES, SPACES, SaveError, format, is_shared_with_copies};
use crate::keys::{JOINED, Key, LANGUAGE, Space};
use crate::value::Float;
use crate::world::{Cell, Change, Moment, Place, Timer};
use crate::{EntityId, Kind, Value, World, limits};

struct Restorer<'a> {
    world: &'a mut World,
    /// Serial numbers shift if the original of an earlier copy is gone.
    created: FxHashMap<&'a str, EntityId>,
    misfits: BTreeSet<String>,
}

/// Returns the ids that no longer fit, or what is wrong with the save.
pub fn apply(world: &mut World, saved: &format::Game) -> Result<Vec<String>, SaveError> {
    if saved.created.len() > limits::CREATED_ENTITIES {
        return Err(SaveError::Damaged("created".into()));
    }
    let mut restorer = Restorer { world, created: FxHashMap::default(), misfits: BTreeSet::new() };
    for id in &saved.created {
        let original = id.rsplit_once('#').and_then(|(original, _)| restorer.find(original));
        if let Some(original) = original.map(|original| restorer.world.original(original)) {
            let copy = restorer.create(original);
            restorer.created.insert(id, copy);
        }
    }
    restorer.check_players(saved)?;
    // Everything leaves first, so that two containers that swapped places form no cycle on the way.
    let known: Vec<_> = saved
        .entities
        .iter()
        .filter_map(|entity| Some((restorer.find(&entity.id)?, entity)))
        .collect();
    for (entity, _) in known.iter().filter(|(_, changes)| changes.places.is_some()) {
        for place in restorer.world.state(*entity).places.clone() {
            restorer.world.change(Change::Detach(*entity, place));
        }
    }
    for (entity, changes) in known {
        restorer.restore_places(entity, changes).map_err(SaveError::Damaged)?;
        restorer.restore_cells(entity, changes).map_err(SaveError::Damaged)?;
    }
    restorer.restore_clock(saved).map_err(SaveError::Damaged)?;
    Ok(restorer.misfits.into_iter().collect())
}

impl Restorer<'_> {
    fn find(&mut self, id: &str) -> Option<EntityId> {
        let found = self.created.get(id).copied().or_else(|| self.world.definition().find(id));
        if found.is_none() {
            self.misfits.insert(id.to_owned());
        }
        found
    }

    fn restore_places(&mut self, entity: EntityId, changes: &format::Entity) -> Result<(), String> {
        let Some(saved) = &changes.places else { return Ok(()) };
        for place in saved {
            let role = named(&ROLES, &place.role)?;
            let holder = self.find(&place.holder);
            if holder.is_some_and(|holder| {
                !self.attach(entity, Place { holder, role, order: place.order })
            }) {
                self.misfits.insert(changes.id.clone());
            }
        }
        // What was in a place that is gone goes back to where the author has it.
        if !saved.is_empty() && self.world.holder(entity).is_none() {
            let definition = Arc::clone(self.world.definition());
            let original = self.world.original(entity);
            // A copy of someone's gear would be lost inside its model.
            let is_made_item = original != entity
                && self.world.kind(entity) == crate::Kind::Item
                && saved.iter().all(|place| place.role == "item");
            match definition.start.filter(|_| is_made_item) {
                Some(start) => {
                    _ = self.attach(
                        entity,
                        Place {
                            holder: start,
                            role: crate::world::Role::Item,
                            order: saved[0].order,
                        },
                    )
                }
                None => definition
                    .initial
                    .get(original)
                    .places
                    .iter()
                    .for_each(|place| _ = self.attach(entity, *place)),
            }
        }
        Ok(())
    }

    fn attach(&mut self, entity: EntityId, place: Place) -> bool {
        let fits = self.world.can_place(entity, place.holder, place.role).is_ok()
            && !self.world.has(place.holder, place.role, entity);
        if fits {
            self.world.change(Change::Attach(entity, place));
        }
        fits
    }

    fn restore_cells(&mut self, entity: EntityId, changes: &format::Entity) -> Result<(), String> {
        for key in &changes.unset {
            if let Some(key) = self.key(key)? {
                self.world.unset(entity, key);
            }
        }
        for cell in &changes.set {
            if let Some(key) = self.key(&cell.key)? {
                let timer = cell.due.map(|due| Timer {
                    due,
                    echo: cell.echo,
                    rank: cell.rank.unwrap_or(0),
                });
                let value = self.value(&cell.value)?;
                self.world.write(entity, key, Some(Cell { value, timer, order: cell.order }));
            }
        }
        Ok(())
    }

    fn restore_clock(&mut self, saved: &format::Game) -> Result<(), String> {
        let visiting =
            saved.visiting.as_ref().and_then(|(id, order)| Some((self.find(id)?, *order)));
        let unit = saved.unit;
        let clock = visiting.map(|(entity, order)| Moment {
            unit,
            kind: self.world.kind(entity),
            rank: saved.visiting_rank.unwrap_or(0),
            entity,
            order,
        });
        self.world.set_clock(clock.unwrap_or(Moment::end_of(unit)));
        self.world.reseed(bits(&saved.random)?);
        Ok(())
    }

    /// Anything else may drop out of an edited world, but not someone's body.
    fn check_players(&mut self, saved: &format::Game) -> Result<(), SaveError> {
        for entity in &saved.entities {
            let has = |key: Key| {
                let names = |cell: &format::Cell| Key::new(Space::Engine, &cell.key.name) == key;
                entity.set.iter().any(|cell| cell.key.space == "engine" && names(cell))
            };
            let is_creature = |this: &mut Self| {
                this.find(&entity.id).is_some_and(|found| this.world.kind(found) == Kind::Mobile)
            };
            if has(LANGUAGE) && !is_creature(self) {
                let id = entity.id.rsplit_once('#').map_or(&*entity.id, |(model, _)| model);
                return Err(SaveError::PlayerGone(id.into()));
            }
            if has(JOINED) && !has(LANGUAGE) {
                return Err(SaveError::Damaged(format!("{} has no language", entity.id)));
            }
        }
        Ok(())
    }

    fn create(&mut self, original: EntityId) -> EntityId {
        let copy = self.world.create_blank(original);
        let definition = Arc::clone(self.world.definition());
        for (key, cell) in definition.initial.get(original).cells.iter() {
            if is_shared_with_copies(key) {
                self.world.write(copy, key, Some(cell.clone()));
            }
        }
        copy
    }

    fn key(&mut self, key: &format::Key) -> Result<Option<Key>, String> {
        let plain = self.world.key(named(&SPACES, &key.space)?, &key.name);
        Ok(match &key.other {
            Some(other) => self.find(other).map(|other| plain.towards(other)),
            None => Some(plain),
        })
    }

    fn value(&mut self, value: &format::Value) -> Result<Value, String> {
        Ok(match value {
            format::Value::None => Value::None,
            format::Value::Bool(flag) => Value::Bool(*flag),
            format::Value::Int(number) => Value::Int(*number),
            format::Value::Float(hex) => Value::Float(Float(f64::from_bits(bits(hex)?))),
            format::Value::Text(text) => text.as_str().into(),
            format::Value::Entity(id) => self.find(id).map_or(Value::None, Value::Entity),
            format::Value::List(values) => {
                values.iter().map(|value| self.value(value)).collect::<Result<_, _>>()?
            }
            format::Value::Map(map) => {
                let entries = map.iter().map(|(key, value)| Ok((key.clone(), self.value(value)?)));
                Value::Map(Arc::new(entries.collect::<Result<_, String>>()?))
            }
        })
    }
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Result<T, String> {
    table
        .iter()
        .find(|(known, _)| *known == name)
        .map(|entry| entry.1)
        .ok_or_else(|| name.to_owned())
}

fn bits(hex: &str) -> Result<u64, String> {
    u64::from_str_radix(hex, 16).map_err(|_| hex.to_owned())
}

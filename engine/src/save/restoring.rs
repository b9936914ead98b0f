//! Applying a save's changes to a fresh world. Nothing in the save is trusted.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::misfits::{Misfit, Misfits, original_id};
use super::outline::{Outline, Thing, declares, plain_name};
use super::{ROLES, SPACES, SaveError, format, is_shared_with_copies};
use crate::hooks::Scripts;
use crate::keys::{DESTINATION, JOINED, Key, LANGUAGE, NAMES, QUEUE, Space, TYPED};
use crate::language::LanguageId;
use crate::value::Float;
use crate::world::{Cell, Change, Moment, Place, Role, Timer};
use crate::{EntityId, Kind, Value, World, limits};

struct Restorer<'a> {
    world: &'a mut World,
    outline: Option<&'a Outline>,
    scripts: &'a dyn Scripts,
    /// Serial numbers shift if the original of an earlier copy is gone.
    created: FxHashMap<&'a str, EntityId>,
    misfits: Misfits,
}

/// Returns what no longer fits, or what is wrong with the save.
pub fn apply(
    world: &mut World,
    saved: &format::Game,
    outline: Option<&Outline>,
    scripts: &dyn Scripts,
) -> Result<Misfits, SaveError> {
    if saved.created.len() > limits::CREATED_ENTITIES {
        return Err(SaveError::Damaged("created".into()));
    }
    let (created, misfits) = Default::default();
    let mut restorer = Restorer { world, outline, scripts, created, misfits };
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
        restorer.restore_cells(entity, changes).map_err(SaveError::Damaged)?;
        restorer.restore_places(entity, changes).map_err(SaveError::Damaged)?;
    }
    restorer.restore_clock(saved).map_err(SaveError::Damaged)?;
    restorer.note_what_was_carried(saved);
    Ok(restorer.misfits)
}

impl<'a> Restorer<'a> {
    /// What has become another kind of thing is not the thing that the save knew.
    fn find(&mut self, id: &str) -> Option<EntityId> {
        let named = self.created.get(id).copied().or_else(|| self.world.definition().find(id));
        let is_as_it_was = |found: &EntityId| {
            self.former(id).is_none_or(|thing| thing.kind == self.world.kind(*found).name())
        };
        let found = named.filter(is_as_it_was);
        if found.is_none() {
            let original = original_id(id);
            let is_there = self.world.definition().find(original).is_some();
            let misfit = if is_there { Misfit::OtherKind } else { Misfit::Gone };
            self.misfits.found.insert(misfit(original.into()));
            self.misfits.ids.insert(id.into());
        }
        found
    }

    fn former(&self, id: &str) -> Option<&'a Thing> {
        self.outline?.things.get(original_id(id))
    }

    fn note(&mut self, id: &str, misfit: Misfit) {
        self.misfits.ids.insert(id.into());
        self.misfits.found.insert(misfit);
    }

    fn note_what_was_carried(&mut self, saved: &format::Game) {
        let player = self.world.first_player();
        for entity in &saved.entities {
            let is_carried = |place: &format::Place| {
                let copy = self.created.get(&*place.holder).copied();
                let holder = copy.or_else(|| self.world.definition().find(&place.holder));
                place.role == "item" && player.is_some() && holder == player
            };
            let original = original_id(&entity.id);
            if self.misfits.ids.contains(&entity.id)
                && self.misfits.found.contains(&Misfit::Gone(original.into()))
                && entity.places.iter().flatten().any(is_carried)
            {
                self.misfits.found.insert(Misfit::CarriedGone(original.into()));
            }
        }
    }

    fn restore_places(&mut self, entity: EntityId, changes: &format::Entity) -> Result<(), String> {
        let Some(saved @ [first, ..]) = changes.places.as_deref() else { return Ok(()) };
        for place in saved {
            let role = named(&ROLES, &place.role)?;
            let holder = self.find(&place.holder);
            if holder.is_some_and(|holder| {
                !self.attach(entity, Place { holder, role, order: place.order })
            }) {
                self.misfits.ids.insert(changes.id.clone());
            }
        }
        if self.world.holder(entity).is_none() {
            self.rehouse(entity, first);
            let old = first.holder.clone();
            self.misfits.found.insert(match self.world.holder(entity) {
                Some(new) if self.world.get(entity, JOINED).is_some() => {
                    Misfit::PlayerMoved { old, new }
                }
                new => Misfit::Moved { thing: entity, old, new },
            });
        }
        Ok(())
    }

    /// What was in a place that is gone goes to the room that has its name, or else back to where
    /// the author has it.
    fn rehouse(&mut self, entity: EntityId, lost: &format::Place) {
        let definition = Arc::clone(self.world.definition());
        let (original, kind) = (self.world.original(entity), self.world.kind(entity));
        let role = if kind == Kind::Mobile { Role::Occupant } else { Role::Item };
        let within = |holder| Place { holder, role, order: lost.order };
        // A copy of someone's gear would be lost inside its model.
        let is_made_item = original != entity && kind == Kind::Item && lost.role == "item";
        let room = self.namesake(&lost.holder).or(definition.start.filter(|_| is_made_item));
        if room.is_some_and(|room| self.attach(entity, within(room))) {
            return;
        }
        definition
            .initial
            .get(original)
            .places
            .iter()
            .for_each(|one| _ = self.attach(entity, *one));
        if self.world.is_player(entity) && self.world.holder(entity).is_none() {
            definition.start.into_iter().for_each(|start| _ = self.attach(entity, within(start)));
        }
    }

    /// The one room that is called what this one was, as after a change of id.
    fn namesake(&self, id: &str) -> Option<EntityId> {
        let former = self.former(id).filter(|one| one.kind == Kind::Room.name())?;
        let is_called_so = |room| {
            LanguageId::all().any(|language| plain_name(self.world, room, language) == former.name)
        };
        let rooms = self.world.definition().entities().filter(|entry| entry.1.kind == Kind::Room);
        let mut namesakes = rooms.map(|entry| entry.0).filter(|room| is_called_so(*room));
        namesakes.next().filter(|_| !former.name.is_empty() && namesakes.next().is_none())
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
            let Some(key) = self.key(&cell.key)? else { continue };
            let name = &cell.key.name;
            if key.space == Space::Call && !self.scripts.can_call(self.world, entity, name) {
                self.note(&changes.id, Misfit::FunctionGone { owner: entity, name: name.clone() });
            } else if key.space == Space::Property && self.is_retired(entity, &changes.id, name) {
                self.note(&changes.id, Misfit::VariableGone { owner: entity, name: name.clone() });
            } else {
                let timer = cell.due.map(|due| Timer {
                    due,
                    echo: cell.echo,
                    rank: cell.rank.unwrap_or(0),
                });
                let value = match (self.value(&cell.value)?, &cell.value) {
                    (Value::None, format::Value::Entity(_)) => self.replacement(entity, key),
                    (value, _) => value,
                };
                if [QUEUE, TYPED].contains(&key) && value.list().len() > limits::QUEUED_COMMANDS {
                    let (id, limit) = (&changes.id, limits::QUEUED_COMMANDS);
                    return Err(format!("{id} has more than {limit} commands waiting"));
                }
                self.world.write(entity, key, Some(Cell { value, timer, order: cell.order }));
            }
        }
        Ok(())
    }

    /// Whether the author has taken a variable away, and no script can still `get` it by name.
    fn is_retired(&self, entity: EntityId, id: &str, name: &str) -> bool {
        let is_quoted = || {
            let (quoted, mut scripts) = (format!("\"{name}\""), self.world.definition().scripts());
            scripts.any(|(_, script)| script.source.text.contains(&quoted))
        };
        self.former(id).is_some_and(|thing| thing.variables.contains(name))
            && !declares(self.world, entity, name)
            && !is_quoted()
    }

    /// For a value that was an entity now gone: what the author wrote, if anything.
    fn replacement(&mut self, owner: EntityId, key: Key) -> Value {
        let name = self.world.spelling(key).to_owned();
        if key == DESTINATION || !NAMES.contains(&name.as_str()) {
            self.misfits.found.insert(Misfit::ValueReset { owner, name });
        }
        // Nothing has been written over it yet.
        self.world.value(owner, key).clone()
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

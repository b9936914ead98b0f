//! Copying a player's body, and all that is theirs, from another game of the same world.

use rustc_hash::FxHashMap;

use super::sweeping::each_entity;
use super::{Change, Role, World};
use crate::keys::{AWAY, Key, NAME, Space};
use crate::store::{Cell, Place};
use crate::{EntityId, Kind};

impl World {
    /// Both bodies must be away, so that their timers are stopped. `None` if there is no room.
    pub(crate) fn transplant(
        &mut self,
        body: EntityId,
        from: &World,
        source: EntityId,
    ) -> Option<()> {
        let held = self.nested(body, Role::Item);
        let mut counterparts = FxHashMap::from_iter([(source, body)]);
        let estate = from.estate_of(source);
        for &thing in &estate[1..] {
            let Some(original) = self.definition.find(&from.entity(thing).id) else { continue };
            // A thing that there is one of stays so, if its owner still has it.
            let is_kept = from.original(thing) == thing && held.contains(&original);
            counterparts.insert(thing, if is_kept { original } else { self.blank_copy(original)? });
        }
        let room = self.get(body, AWAY).or(self.home_of(body));
        for thing in held {
            if self.original(thing) == thing && !counterparts.values().any(|kept| *kept == thing) {
                self.thaw_timers(thing);
                room.and_then(|room| self.move_to(thing, room).ok());
            }
        }
        let pairs: Vec<_> =
            estate.iter().filter_map(|one| Some((*one, *counterparts.get(one)?))).collect();
        pairs.iter().for_each(|(_, own)| self.strip(*own));
        for (thing, own) in pairs {
            self.copy_state(own, from, thing, &counterparts);
        }
        Some(())
    }

    /// The body first, what it holds, and what its variables keep out of play, such as a mailbox.
    fn estate_of(&self, body: EntityId) -> Vec<EntityId> {
        let (mut estate, mut next) = (self.family(body), 0);
        while let Some(&owner) = estate.get(next) {
            next += 1;
            for (key, cell) in self.state(owner).cells.iter() {
                each_entity(&cell.value, &mut |named| {
                    let is_own = key.space != Space::Memory
                        && self.kind(named) == Kind::Item
                        && self.original(named) != named
                        && self.holder(named).is_none();
                    if is_own && !estate.contains(&named) {
                        estate.extend(self.family(named));
                    }
                });
            }
        }
        estate
    }

    fn strip(&mut self, entity: EntityId) {
        let state = self.state(entity).clone();
        state
            .cells
            .iter()
            .filter(|(key, _)| *key != NAME)
            .for_each(|(key, _)| self.unset(entity, key));
        for member in state.all_members() {
            let place = Place { holder: entity, role: member.role, order: member.order };
            self.change(Change::Detach(member.entity, place));
        }
    }

    /// A cell that names something with no counterpart here is left out.
    fn copy_state(
        &mut self,
        own: EntityId,
        from: &World,
        thing: EntityId,
        counterparts: &FxHashMap<EntityId, EntityId>,
    ) {
        let state = from.state(thing);
        for (key, cell) in state.cells.iter().filter(|(key, _)| *key != NAME) {
            let here = |other| self.counterpart(from, other, counterparts);
            let mut is_whole = true;
            each_entity(&cell.value, &mut |other| is_whole &= here(other).is_some());
            let Some(other) = here(key.other).filter(|_| is_whole) else { continue };
            let value = cell.value.with_entities(&|other| here(other).unwrap_or(other));
            let key = self.same_key(from, key).towards(other);
            self.write(own, key, Some(Cell { value, ..cell.clone() }));
        }
        for member in state.all_members() {
            let place = Place { holder: own, role: member.role, order: member.order };
            if let Some(inner) = counterparts.get(&member.entity) {
                self.change(Change::Attach(*inner, place));
            }
        }
    }

    fn same_key(&mut self, from: &World, key: Key) -> Key {
        match from.spelling(key) {
            name if Key::new(key.space, name) == key.towards(EntityId::WORLD) => {
                self.key(key.space, name)
            }
            _ => key,
        }
    }

    fn counterpart(
        &self,
        from: &World,
        other: EntityId,
        counterparts: &FxHashMap<EntityId, EntityId>,
    ) -> Option<EntityId> {
        let by_name = |name| self.named_bodies().find(|entry| entry.1 == name).map(|entry| entry.0);
        counterparts.get(&other).copied().or_else(|| match from.get(other, NAME) {
            Some(name) => by_name(name),
            None if from.original(other) == other => self.definition.find(&from.entity(other).id),
            None => None,
        })
    }
}

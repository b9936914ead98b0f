//! Indexes that the journal keeps of a few cells: who is playing, the names that players go by,
//! the blank entities that can be used again, and the copies that restocking has made.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::World;
use crate::EntityId;
use crate::definition::Naming;
use crate::keys::{CALLED, FEMININE, FREE, JOINED, Key, NAME, STOCKED_FOR, untyped};
use crate::language::Gender;
use crate::store::Cell;

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    /// By their order of arrival.
    joined: BTreeSet<(i64, EntityId)>,
    names: FxHashMap<EntityId, Naming>,
    /// Each after its original, which an entity keeps for life.
    free: BTreeSet<(EntityId, EntityId)>,
    /// Each after the room that it was made for.
    stock: BTreeSet<(EntityId, EntityId)>,
}

impl Roster {
    pub fn depends_on(key: Key) -> bool {
        matches!(
            key,
            untyped::JOINED
                | untyped::NAME
                | untyped::CALLED
                | untyped::FEMININE
                | untyped::FREE
                | untyped::STOCKED_FOR
        )
    }
}

impl World {
    /// The creatures that people are playing, in their order of arrival.
    pub fn players(&self) -> Vec<EntityId> {
        self.roster.joined.iter().map(|entry| entry.1).collect()
    }

    pub fn first_player(&self) -> Option<EntityId> {
        self.roster.joined.first().map(|entry| entry.1)
    }

    pub(crate) fn list_as_playing(&mut self, player: EntityId) {
        let last = self.roster.joined.last().map_or(0, |entry| entry.0);
        self.unset(player, JOINED);
        self.set(player, JOINED, last.saturating_add(1));
    }

    /// The name that a player chose, in place of their model's.
    pub(crate) fn chosen_naming(&self, entity: EntityId) -> Option<&Naming> {
        self.roster.names.get(&entity)
    }

    /// The bodies that belong to someone, whether playing or away, in no particular order.
    pub fn named_bodies(&self) -> impl Iterator<Item = (EntityId, &str)> {
        self.roster.names.keys().filter_map(|body| Some((*body, self.get(*body, NAME)?)))
    }

    pub fn set_gender(&mut self, player: EntityId, gender: Gender) {
        self.unset(player, FEMININE);
        self.set(player, FEMININE, gender == Gender::Feminine);
    }

    pub fn entities_in_use(&self) -> usize {
        self.store.len() - self.roster.free.len()
    }

    pub(super) fn free_copy_of(&self, original: EntityId) -> Option<EntityId> {
        let next = self.roster.free.range((original, EntityId::WORLD)..).next();
        next.filter(|entry| entry.0 == original).map(|entry| entry.1)
    }

    /// The copies that were made for the wanted rooms, oldest first.
    pub(crate) fn copies_made_for(&self, is_wanted: impl Fn(EntityId) -> bool) -> Vec<EntityId> {
        let mut last = None;
        let stock = self.roster.stock.iter().filter(|(room, _)| {
            last = last.filter(|known: &(EntityId, bool)| known.0 == *room);
            last.get_or_insert_with(|| (*room, is_wanted(*room))).1
        });
        let mut copies: Vec<_> = stock.map(|entry| entry.1).collect();
        copies.retain(|copy| self.original(*copy) != *copy);
        copies.sort_unstable();
        copies
    }

    pub(super) fn update_roster(&mut self, entity: EntityId, key: Key, old: Option<&Cell>) {
        if key == JOINED {
            if let Some(old) = old.and_then(|old| old.value.int()) {
                self.roster.joined.remove(&(old, entity));
            }
            self.roster.joined.extend(self.get(entity, JOINED).map(|rank| (rank, entity)));
        } else if key == STOCKED_FOR {
            if let Some(old) = old.and_then(|old| old.value.entity()) {
                self.roster.stock.remove(&(old, entity));
            }
            self.roster.stock.extend(self.get(entity, STOCKED_FOR).map(|room| (room, entity)));
        } else if key == FREE {
            let entry = (self.original(entity), entity);
            self.roster.free.remove(&entry);
            self.roster.free.extend(self.flag(entity, FREE).then_some(entry));
        } else if let Some(name) = self.get(entity, CALLED).or(self.get(entity, NAME)) {
            let gender =
                if self.flag(entity, FEMININE) { Gender::Feminine } else { Gender::Masculine };
            let mut naming = Naming::proper(name, gender);
            // Where a name is only for showing, a new one takes away none of the listed words.
            if self.rules().separate_words && self.is_set(entity, CALLED) {
                let listed = self.entity(entity).namings.iter().flat_map(|own| &own.words);
                naming.words.extend(listed.cloned());
            }
            self.roster.names.insert(entity, naming);
        } else {
            self.roster.names.remove(&entity);
        }
    }
}

//! Making new entities from existing ones.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Change, Role, World};
use crate::keys::{self, Key, Space, untyped};
use crate::store::{Cell, Place, State, Store, Timer};
use crate::{EntityId, limits};

impl World {
    /// A copy of an entity as it is now, with its parts, contents, details and exits, but not a
    /// room's creatures. The copy is nowhere. `None` if the world has its fill of entities.
    pub fn copy(&mut self, entity: EntityId) -> Option<EntityId> {
        self.duplicate(family(&self.store, entity), 0)
    }

    /// Like `copy`, of the entity as its author wrote it.
    pub fn instantiate(&mut self, entity: EntityId) -> Option<EntityId> {
        let definition = Arc::clone(&self.definition);
        self.duplicate(family(&definition.initial, self.original(entity)), self.now())
    }

    pub(crate) fn create_blank(&mut self, original: EntityId) -> EntityId {
        self.change(Change::Create(original));
        EntityId::at(self.store.len() - 1)
    }

    /// A copy with no state at all. `None` if the world has its fill of entities.
    pub(super) fn blank_copy(&mut self, original: EntityId) -> Option<EntityId> {
        let made = self.store.len() - self.definition.entities().len();
        (made < limits::CREATED_ENTITIES).then(|| self.claim_blank(original))
    }

    fn claim_blank(&mut self, original: EntityId) -> EntityId {
        let Some(free) = self.free_copy_of(original) else { return self.create_blank(original) };
        self.unset(free, keys::FREE);
        free
    }

    /// The entity, then its parts, contents, details and exits at any depth.
    pub(crate) fn family(&self, root: EntityId) -> Vec<EntityId> {
        kin(&self.store, root).collect()
    }

    /// Links within the family lead to the copies, so a copied hand holds the copied sword.
    fn duplicate(&mut self, family: Vec<(EntityId, State)>, delay: i64) -> Option<EntityId> {
        let new = family.iter().filter(|(_, state)| self.free_copy_of(state.original).is_none());
        if self.store.len() - self.definition.entities().len() + new.count()
            > limits::CREATED_ENTITIES
        {
            return None;
        }
        let copies: FxHashMap<_, _> = family
            .iter()
            .map(|(source, state)| (*source, self.claim_blank(state.original)))
            .collect();
        let counterpart = |entity| copies.get(&entity).copied().unwrap_or(entity);
        for (source, state) in &family {
            let copy = counterpart(*source);
            for (key, cell) in state.cells.iter().filter(|(key, _)| is_inherited(*key)) {
                let timer =
                    cell.timer.map(|timer| Timer { due: timer.due.saturating_add(delay), ..timer });
                let value = cell.value.with_entities(&counterpart);
                let own_key = key.towards(counterpart(key.other));
                // No edit of the original can say what a link to a copy should be.
                let is_own = !is_shared_with_copies(key) || own_key != key || value != cell.value;
                let is_written = cell.is_written || is_own;
                self.write(copy, own_key, Some(Cell { value, timer, is_written, ..*cell }));
            }
            for member in state.all_members().iter().filter(|member| member.role != Role::Occupant)
            {
                let place = Place { holder: copy, role: member.role, order: member.order };
                self.change(Change::Attach(counterpart(member.entity), place));
            }
        }
        family.first().map(|(root, _)| counterpart(*root))
    }
}

fn kin(store: &Store, root: EntityId) -> impl Iterator<Item = EntityId> {
    [root].into_iter().chain(store.within(root, |_, member| member.role != Role::Occupant))
}

fn family(store: &Store, root: EntityId) -> Vec<(EntityId, State)> {
    kin(store, root).map(|entity| (entity, store.get(entity).clone())).collect()
}

/// A copy's relations are its own: its hand wields its sword, and not the original's.
pub(crate) fn is_shared_with_copies(key: Key) -> bool {
    key.space != Space::Relation
}

/// A copy has no player, no pending commands and a fresh script.
fn is_inherited(key: Key) -> bool {
    let personal = [
        untyped::LANGUAGE,
        untyped::ENDING,
        untyped::FORCED,
        untyped::QUEUE,
        untyped::TYPED,
        untyped::QUESTION,
        untyped::INITIATIVE,
        untyped::JOINED,
        untyped::NAME,
        untyped::SCRIPT_NAME,
        untyped::MEDIA,
        untyped::AWAY,
        untyped::UNBORN,
        untyped::ROLE,
        untyped::BUILDS,
        untyped::TRADES_WITH,
        untyped::STARTED,
        untyped::ROOM_NUMBER,
        untyped::OFFER,
        untyped::DIALOGUE,
        untyped::CHOICES,
        untyped::ANSWERING,
        untyped::STEERS,
        untyped::STEERER,
        untyped::WATCHES,
        untyped::WATCHER,
        untyped::STANDS_BY,
    ];
    !matches!(key.space, Space::Memory | Space::Variable)
        && !personal.contains(&key.towards(EntityId::WORLD))
}

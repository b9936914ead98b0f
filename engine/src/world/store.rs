//! The raw tables of state. They know nothing of history: in play only the journal writes here.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smallvec::{SmallVec, smallvec};

use super::slots::{Cell, Slots};
use crate::combat::Few;
use crate::keys::Key;
use crate::{EntityId, Kind, limits};

/// How an entity belongs to its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// An item in a room, in a container or carried.
    Item,
    /// A creature in a room.
    Occupant,
    /// A limb, or a component of an item.
    Part,
    Exit,
    Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub holder: EntityId,
    pub role: Role,
    /// Its rank among what the holder has in that role.
    pub order: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Member {
    pub role: Role,
    pub order: u32,
    pub entity: EntityId,
}

/// Why an entity cannot go somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    /// Such as a room in a pocket.
    WrongKind,
    InsideItself,
    TooDeep,
}

impl std::fmt::Display for Misplaced {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::WrongKind => formatter.write_str("that kind of entity cannot go there"),
            Self::InsideItself => formatter.write_str("it would be inside itself"),
            Self::TooDeep => {
                write!(formatter, "it would be inside more than {} things", limits::CONTAINMENT)
            }
        }
    }
}

/// One entity's state. Every list is sorted, so equal states are equal bit for bit.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub original: EntityId,
    pub kind: Kind,
    pub cells: Slots,
    /// Usually one; a door is in two rooms.
    pub places: SmallVec<[Place; 1]>,
    /// An index of other entities' places.
    members: Vec<Member>,
}

impl State {
    #[inline(always)]
    pub fn cell(&self, key: Key) -> Option<&Cell> {
        self.cells.get(key)
    }

    pub fn all_members(&self) -> &[Member] {
        &self.members
    }

    pub fn members(&self, role: Role) -> &[Member] {
        let start = self.members.partition_point(|member| member.role < role);
        let end = self.members.partition_point(|member| member.role <= role);
        &self.members[start..end]
    }
}

/// Either flat, or a layer over states that other games share, which copies only those that it changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    flat: Vec<State>,
    shared: Arc<Vec<State>>,
    /// Empty if it is flat.
    changed: Vec<Option<Box<State>>>,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        let mut entities = (0..self.len()).map(EntityId::at);
        self.len() == other.len() && entities.all(|entity| self.get(entity) == other.get(entity))
    }
}

impl Store {
    /// After this, a clone costs little.
    pub fn share(&mut self) {
        if self.changed.is_empty() {
            self.changed = vec![None; self.flat.len()];
            self.shared = Arc::new(std::mem::take(&mut self.flat));
        }
    }

    /// A flat store is a tenth quicker to fight in.
    pub fn flatten(&mut self) {
        if self.changed.is_empty() {
            return;
        }
        self.flat = Arc::unwrap_or_clone(std::mem::take(&mut self.shared));
        for (index, changed) in std::mem::take(&mut self.changed).into_iter().enumerate() {
            match (changed, self.flat.get_mut(index)) {
                (Some(changed), Some(state)) => *state = *changed,
                (changed, _) => self.flat.extend(changed.map(|created| *created)),
            }
        }
    }

    pub fn len(&self) -> usize {
        self.flat.len() + self.changed.len()
    }

    #[inline(always)]
    pub fn get(&self, entity: EntityId) -> &State {
        self.flat.get(entity.index()).unwrap_or_else(|| self.get_layered(entity))
    }

    #[inline(always)]
    pub fn get_mut(&mut self, entity: EntityId) -> &mut State {
        if entity.index() < self.flat.len() {
            return &mut self.flat[entity.index()];
        }
        self.get_layered_mut(entity)
    }

    #[inline(never)]
    fn get_layered(&self, entity: EntityId) -> &State {
        self.changed[entity.index()].as_deref().unwrap_or_else(|| &self.shared[entity.index()])
    }

    #[inline(never)]
    fn get_layered_mut(&mut self, entity: EntityId) -> &mut State {
        let copy = || Box::new(self.shared[entity.index()].clone());
        self.changed[entity.index()].get_or_insert_with(copy)
    }

    pub fn push(&mut self, original: EntityId, kind: Kind) {
        let state =
            State { original, kind, cells: Slots::default(), places: smallvec![], members: vec![] };
        match self.changed.is_empty() {
            true => self.flat.push(state),
            false => self.changed.push(Some(Box::new(state))),
        }
    }

    pub fn reserve(&mut self, count: usize) {
        self.flat.reserve(count);
    }

    pub fn pop(&mut self) {
        self.flat.pop();
        self.changed.pop();
    }

    pub fn forget_journal(&mut self) {
        self.flat.iter_mut().for_each(|state| state.cells.forget_journal());
    }

    /// The place at the end of the holder's list, or `None` if the entity is in that list already.
    pub fn next_place(
        &self,
        entity: EntityId,
        holder: EntityId,
        role: Role,
    ) -> Result<Option<Place>, Misplaced> {
        self.check_place(entity, holder, role)?;
        if self.get(entity).places.iter().any(|place| (place.holder, place.role) == (holder, role))
        {
            return Ok(None);
        }
        let last = self.get(holder).members(role).last();
        Ok(Some(Place { holder, role, order: last.map_or(0, |last| last.order.saturating_add(1)) }))
    }

    /// Refusing cycles here is what lets every walk over containers end.
    pub fn check_place(
        &self,
        entity: EntityId,
        holder: EntityId,
        role: Role,
    ) -> Result<(), Misplaced> {
        use Kind::{Detail, Exit, Item, Mobile, Room};
        match (self.get(entity).kind, role, self.get(holder).kind) {
            (Item, Role::Item | Role::Part, Item) => self.check_nesting(entity, holder),
            (Item, Role::Item, Room | Mobile)
            | (Item, Role::Part, Mobile)
            | (Mobile, Role::Occupant, Room)
            | (Exit, Role::Exit, Room)
            | (Detail, Role::Detail, Room | Mobile | Item) => Ok(()),
            _ => Err(Misplaced::WrongKind),
        }
    }

    fn check_nesting(&self, entity: EntityId, holder: EntityId) -> Result<(), Misplaced> {
        let around = self.surroundings(holder, |_| true);
        if around.contains(&entity) {
            Err(Misplaced::InsideItself)
        } else if around.len() > limits::CONTAINMENT {
            Err(Misplaced::TooDeep)
        } else {
            Ok(())
        }
    }

    /// The entity, then everything around it that is reached through places that `passes`.
    pub fn surroundings(&self, entity: EntityId, passes: impl Fn(&Place) -> bool) -> Few<EntityId> {
        let mut found = Few::new();
        found.push(entity);
        let mut seen = FxHashSet::default();
        let (mut next, mut has_forked) = (0, false);
        while let Some(&inner) = found.get(next) {
            let places = &self.get(inner).places;
            // A single chain of holders never comes back to one.
            has_forked |= places.len() > 1;
            let holders = places.iter().filter(|place| passes(place)).map(|place| place.holder);
            holders
                .filter(|holder| !has_forked || seen.insert(*holder))
                .for_each(|one| found.push(one));
            next += 1;
        }
        found
    }

    /// Everything within `root` that is reached through members that `passes`, each once and
    /// ahead of what it holds.
    pub fn within(
        &self,
        root: EntityId,
        passes: impl Fn(EntityId, &Member) -> bool,
    ) -> Vec<EntityId> {
        let mut found = Vec::with_capacity(self.get(root).members.len());
        self.visit_within(root, passes, |entity| found.push(entity));
        found
    }

    pub fn visit_within(
        &self,
        root: EntityId,
        passes: impl Fn(EntityId, &Member) -> bool,
        mut visit: impl FnMut(EntityId),
    ) {
        let mut shared = FxHashSet::default();
        let mut pending: SmallVec<[_; 32]> = smallvec![root];
        while let Some(holder) = pending.pop() {
            if self.get(holder).places.len() > 1 && !shared.insert(holder) {
                continue;
            }
            if holder != root {
                visit(holder);
            }
            for member in self.get(holder).members.iter().rev() {
                if passes(holder, member) {
                    pending.push(member.entity);
                }
            }
        }
    }

    pub fn attach(&mut self, entity: EntityId, place: Place) {
        let places = &mut self.get_mut(entity).places;
        places.insert(places.partition_point(|other| *other < place), place);
        let member = Member { role: place.role, order: place.order, entity };
        let members = &mut self.get_mut(place.holder).members;
        members.insert(members.partition_point(|other| *other < member), member);
    }

    pub fn detach(&mut self, entity: EntityId, place: Place) {
        self.get_mut(entity).places.retain(|other| *other != place);
        let member = Member { role: place.role, order: place.order, entity };
        let members = &mut self.get_mut(place.holder).members;
        if let Ok(index) = members.binary_search(&member) {
            members.remove(index);
        }
    }
}

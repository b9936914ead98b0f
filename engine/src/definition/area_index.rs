//! The rooms of each area, gathered when they are first wanted.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Definition;
use crate::keys::AREA;
use crate::{EntityId, Kind, limits};

#[derive(Debug, Default)]
pub(crate) struct AreaIndex(OnceLock<FxHashMap<EntityId, Vec<EntityId>>>);

/// A definition is copied in order to be changed, so the copy gathers its own.
impl Clone for AreaIndex {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Definition {
    /// With those of the areas within it. The world itself is the area of every room.
    pub(crate) fn rooms_in(&self, area: EntityId) -> &[EntityId] {
        let index = self.area_index.0.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<_>>::default();
            let area_of = |inner: &EntityId| self.initial.get(*inner).cell(AREA)?.value.entity();
            for (room, _) in self.entities().filter(|one| one.1.kind == Kind::Room) {
                let areas = std::iter::successors(area_of(&room), area_of).take(limits::AREA_DEPTH);
                for area in areas.chain([EntityId::WORLD]) {
                    index.entry(area).or_default().push(room);
                }
            }
            index
        });
        index.get(&area).map_or(&[], Vec::as_slice)
    }
}

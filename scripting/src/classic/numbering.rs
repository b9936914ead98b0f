//! AGE's numeric ids: a base for each kind, plus the entity's position among that kind.

use ager_engine::{EntityId, Kind, World};

use super::Context;

const KINDS: [Kind; 5] = [Kind::Room, Kind::Mobile, Kind::Item, Kind::Abstract, Kind::Spell];
const BASE: usize = 10_000_000;

/// The defined entities of each kind, in order. Copies are numbered after them.
pub struct Numbering([Vec<EntityId>; KINDS.len()]);

impl Context {
    fn of_kind(&self, index: usize) -> &[EntityId] {
        let numbering = self.numbering.get_or_init(|| {
            Numbering(KINDS.map(|kind| {
                self.definition
                    .entities()
                    .filter(|(_, entity)| entity.kind == kind)
                    .map(|entry| entry.0)
                    .collect()
            }))
        });
        &numbering.0[index]
    }

    /// 0 for what has no id, such as a path.
    pub fn number_of(&self, world: &World, entity: EntityId) -> usize {
        let Some(index) = KINDS.iter().position(|kind| *kind == world.kind(entity)) else {
            return 0;
        };
        let position = self
            .of_kind(index)
            .binary_search(&entity)
            .unwrap_or_else(|count| count + entity.index() - self.definition.entities().len());
        (index + 1) * BASE + position
    }

    /// Where the kind is known, a bare position will do.
    pub fn numbered(&self, world: &World, number: i64, kind: Option<Kind>) -> Option<EntityId> {
        let number = usize::try_from(number).ok()?;
        let index = kind.map_or(Some((number / BASE).saturating_sub(1)), |kind| {
            KINDS.iter().position(|known| *known == kind)
        })?;
        let kind = *KINDS.get(index)?;
        let (defined, position) = (self.of_kind(index), number % BASE);
        let copy =
            || world.entities().nth(self.definition.entities().len() + position - defined.len());
        defined.get(position).copied().or_else(copy).filter(|entity| world.kind(*entity) == kind)
    }
}

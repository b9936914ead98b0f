//! A save in pieces, one for each entity, so that a server can write only what has changed.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{SaveError, format, restoring, saving, to_json};
use crate::{EntityId, Game, World};

/// What play has changed about one entity.
#[derive(Clone, Debug)]
pub struct Record {
    pub id: String,
    /// Its rank among the entities made during play, if it is one.
    pub serial: Option<u32>,
    /// JSON. `None` if it is as the author wrote it.
    pub changes: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Records {
    /// The world's id, the clock and the generator, as JSON.
    pub header: String,
    pub entities: Vec<Record>,
}

impl World {
    /// Adds to `touched` the entities changed since the last call, and forgets how to take those
    /// changes back. What only matters until the next command does not count.
    pub fn drain_changes(&mut self, touched: &mut BTreeSet<EntityId>) {
        touched.extend(self.lasting_changes());
        self.forget_before(self.mark());
    }

    pub fn records(&self, entities: impl IntoIterator<Item = EntityId>) -> Records {
        let defined = self.definition().entities().len();
        let record = |entity: EntityId| Record {
            id: self.id(entity).into(),
            serial: entity.index().checked_sub(defined).map(|serial| serial as u32),
            changes: saving::changes(self, entity).as_ref().map(to_json),
        };
        Records {
            header: to_json(&saving::header(self)),
            entities: entities.into_iter().map(record).collect(),
        }
    }
}

impl Game {
    /// Like `restore`. If any id no longer fits, copies may have been renumbered, and the old
    /// records must all be replaced.
    pub fn restore_records(&mut self, records: &Records) -> Result<Vec<String>, SaveError> {
        let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string());
        let mut saved: format::Game = serde_json::from_str(&records.header).map_err(damaged)?;
        if saved.world != self.world.definition().about.id {
            return Err(SaveError::OtherWorld(saved.title));
        }
        let mut created: Vec<_> =
            records.entities.iter().filter(|record| record.serial.is_some()).collect();
        created.sort_by_key(|record| record.serial);
        if created.iter().zip(0..).any(|(record, serial)| record.serial != Some(serial)) {
            return Err(SaveError::Damaged("a record is missing".into()));
        }
        saved.created = created.iter().map(|record| record.id.clone()).collect();
        let changes = records.entities.iter().filter_map(|record| record.changes.as_deref());
        saved.entities =
            changes.map(serde_json::from_str).collect::<Result<_, _>>().map_err(damaged)?;
        let mut world = World::new(Arc::clone(self.world.definition()), 0);
        let misfits = restoring::apply(&mut world, &saved, None, &*self.scripts())?;
        world.forget_before(world.mark());
        self.world = world;
        Ok(misfits.ids.into_iter().collect())
    }
}

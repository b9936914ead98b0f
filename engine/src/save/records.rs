//! A save in pieces, one for each entity, so that a server can write only what has changed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::heirlooms::{Kit, kit_of};
use super::outline::thing_for;
use super::{saving, to_json};
use crate::sorting::Gather;
use crate::stored::{self, Aside};
use crate::world::Role;
use crate::{EntityId, Kind, World};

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

/// What changes only with the author's files.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Preface {
    pub kit: Kit,
    pub aside: Aside,
}

/// Records that are yet to be written as JSON, which needs no world, and so can be left to another thread.
pub struct Draft {
    header: stored::Game,
    entities: Vec<(Record, Option<stored::Entity>)>,
}

impl Draft {
    pub fn records(&self) -> Records {
        let written = |(record, changes): &(Record, Option<stored::Entity>)| Record {
            changes: changes.as_ref().map(to_json),
            ..record.clone()
        };
        Records {
            header: to_json(&self.header),
            entities: self.entities.iter().map(written).collect(),
        }
    }
}

pub fn records(world: &World, entities: impl IntoIterator<Item = EntityId>) -> Records {
    let written = |entity| {
        let (record, changes) = record_of(world, entity);
        Record { changes: changes.as_ref().map(to_json), ..record }
    };
    let entities = with_contents(world, entities).into_iter().map(written).collect();
    Records { header: to_json(&saving::header(world)), entities }
}

/// It takes several times the memory of the records, so it is for a few entities.
pub fn draft(world: &World, entities: impl IntoIterator<Item = EntityId>) -> Draft {
    let entities =
        with_contents(world, entities).into_iter().map(|entity| record_of(world, entity));
    Draft { header: saving::header(world), entities: entities.collect() }
}

fn with_contents(
    world: &World,
    entities: impl IntoIterator<Item = EntityId>,
) -> BTreeSet<EntityId> {
    let mut entities: BTreeSet<_> = entities.into_iter().gather();
    // What is in a bag becomes a player's when the bag does, without being changed itself.
    let mut bags: Vec<_> = entities.iter().copied().filter(|one| is_carried(world, *one)).collect();
    while let Some(bag) = bags.pop() {
        let written = world.members(bag, Role::Item).filter(|one| world.original(*one) == *one);
        bags.extend(written.filter(|one| entities.insert(*one)));
    }
    entities
}

/// JSON that goes with the records, and needs storing only after a start or a restore.
pub fn preface(world: &World) -> String {
    to_json(&Preface { kit: kit_of(world), aside: Aside::clone(&world.aside) })
}

/// The record is still without its changes.
fn record_of(world: &World, entity: EntityId) -> (Record, Option<stored::Entity>) {
    let serial = entity.index().checked_sub(world.definition().entities().len());
    let is_carried = serial.is_none() && is_carried(world, entity);
    let described = |changes| {
        let thing = thing_for(world, world.original(entity), world.definition().about.language);
        stored::Entity { thing: Some(thing), ..changes }
    };
    let serial = serial.map(|serial| serial as u32);
    let record = Record { id: world.id(entity).into(), serial, changes: None };
    (record, saving::changes(world, entity, is_carried).map(described))
}

fn is_carried(world: &World, entity: EntityId) -> bool {
    world.kind(entity) == Kind::Item
        && !world.is_part(entity)
        && world.bearer_of(entity).is_some_and(|bearer| world.is_player(bearer))
}

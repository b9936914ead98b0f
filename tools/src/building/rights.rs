//! Keeping a builder within their own areas.

use std::sync::Arc;

use ager_engine::keys::AREA;
use ager_engine::message::Message;
use ager_engine::{Definition, EntityId, Kind, World};
use ager_session::commission::Rights;

use super::{Outcome, Site};

fn not_yours(id: &str) -> Message {
    Message::new("builder.not-yours").with("id", id)
}

/// Whether it is one of their areas, or is written in one.
pub(super) fn owns(rights: &Rights, definition: &Definition, entity: EntityId) -> bool {
    let Rights::Within { areas, .. } = rights else { return true };
    let place = definition.room_written_in(entity).unwrap_or(entity);
    let around = std::iter::successors(Some(place), |one| definition.initial_value(*one, AREA));
    let mut around = around.take(ager_engine::limits::AREA_DEPTH + 2);
    around.any(|one| {
        definition.entity(one).kind == Kind::Abstract
            && areas.iter().any(|id| definition.find_stored(id) == Some(one))
    })
}

impl Site<'_, '_> {
    /// What others' things are `like`, and a door that they share, are not a builder's alone.
    pub(super) fn check_ownership(&self, entity: EntityId) -> Outcome<()> {
        let is_own = |one| owns(&self.commission.rights, self.definition, one);
        let heirs = self.definition.entities().map(|entry| entry.0);
        let heirs = heirs.filter(|one| {
            self.definition.entity(entity).is_prototype && self.definition.is_like(*one, entity)
        });
        let mut touched =
            [entity].into_iter().chain(self.definition.holders_written(entity)).chain(heirs);
        touched.find(|one| !is_own(*one)).map_or(Ok(()), |other| Err(not_yours(self.id(other))))
    }

    pub(super) fn check_scripting(&self) -> Outcome<()> {
        match self.commission.rights {
            Rights::Within { may_script: false, .. } => Err(Message::new("builder.no-scripts")),
            _ => Ok(()),
        }
    }
}

/// Refuses an edit that has, by whatever attribute or prototype, added, moved or removed anything
/// outside the builder's areas, or opened a way out of them.
pub fn check_reach(
    rights: &Rights,
    before: &Arc<Definition>,
    after: &Arc<Definition>,
) -> Outcome<()> {
    if matches!(rights, Rights::Everything) {
        return Ok(());
    }
    let worlds = [before, after].map(|definition| World::new(Arc::clone(definition), 0));
    for (one, other) in [(&worlds[0], &worlds[1]), (&worlds[1], &worlds[0])] {
        let is_own = |entity| owns(rights, one.definition(), entity);
        for (entity, defined) in one.definition().entities() {
            let mut linked =
                one.definition().holders_written(entity).chain(one.destination(entity));
            let beyond = linked.find(|other| !is_own(*other));
            // Ids that begin so are the engine's, such as that of a heap of money.
            if is_own(entity) && beyond.is_none() || defined.id.starts_with('@') {
                continue;
            }
            let same = other.definition().find(&defined.id);
            if same.is_none_or(|same| links(one, entity) != links(other, same)) {
                return Err(not_yours(
                    &one.id(beyond.filter(|_| is_own(entity)).unwrap_or(entity)),
                ));
            }
        }
    }
    Ok(())
}

/// The ids of where it is, and of where it leads.
fn links(world: &World, entity: EntityId) -> Vec<&str> {
    let definition = world.definition();
    let linked = definition.holders_written(entity).chain(world.destination(entity));
    linked.map(|one| &*definition.entity(one).id).collect()
}

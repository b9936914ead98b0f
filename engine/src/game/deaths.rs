//! The deaths of a server's players, for its log.

use super::Game;
use crate::EntityId;
use crate::keys::{KILLER, MONEY, NAME};
use crate::world::Role;

/// Others go by their ids.
#[derive(Debug)]
pub struct Death {
    pub name: String,
    pub killer: Option<String>,
    pub room: Option<String>,
    pub money: i64,
    pub carried: Vec<String>,
}

impl Game {
    pub fn take_deaths(&mut self) -> Vec<Death> {
        std::mem::take(&mut self.deaths)
    }

    pub(super) fn record_death(&mut self, creature: EntityId) {
        let world = &self.world;
        let Some(name) = world.get(creature, NAME).filter(|_| self.is_served && !self.imagining)
        else {
            return;
        };
        let called = |one| world.get(one, NAME).unwrap_or(&world.entity(one).id).to_owned();
        self.deaths.push(Death {
            name: name.into(),
            killer: world.get(creature, KILLER).map(called),
            room: world.room_of(creature).map(called),
            money: world.int(creature, MONEY),
            carried: world.nested(creature, Role::Item).into_iter().map(called).collect(),
        });
    }
}

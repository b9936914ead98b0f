//! The state of a game: values and places for each entity, the clock and the generator.
//!
//! `journal` can take back any change. Only this module knows how things hold one another: the rest
//! of the engine asks `places` where, `perception` who perceives, and `reach` what is in reach or range.

mod activity;
mod body;
mod cells;
mod clock;
mod cloning;
mod covers;
mod dice;
mod enemies;
mod followers;
mod gear;
mod injuries;
mod journal;
mod light;
mod liquids;
mod meter;
mod missiles;
mod moves;
mod parts;
mod perception;
mod places;
mod players;
mod pools;
mod queue;
mod random;
mod reach;
mod reacting;
mod referents;
mod remote;
mod ropes;
mod roster;
mod seats;
mod shops;
mod skills;
mod sweeping;
mod tallies;
mod things;
mod topics;
mod trades;
mod transplanting;
mod travels;
mod turns;
mod ways;

use std::borrow::Cow;
use std::sync::Arc;

use crate::definition::{Entity, Naming, Rules};
use crate::language::LanguageId;
use crate::store::{State, Store};
use crate::stored::Aside;
use crate::symbol::Spellings;
use crate::{Definition, EntityId, Kind, keys};

pub use body::{Equipment, Unfit};
pub use covers::Nook;
pub use journal::Mark;
pub use moves::DODGE_CHANCE;
pub use parts::Part;
pub use players::Hosting;
pub use seats::{ON_FOOT, Posture};
pub use things::Overload;

pub use crate::store::{Misplaced, Role};

pub(crate) use clock::Moment;
pub(crate) use cloning::is_shared_with_copies;
pub(crate) use journal::Change;
pub(crate) use seats::Sense;
pub(crate) use trades::Hitch;

#[derive(Clone, Debug)]
pub struct World {
    definition: Arc<Definition>,
    store: Store,
    clock: Moment,
    random: u64,
    /// Every running timer, soonest first: an index of the store.
    due: queue::Queue,
    journal: journal::Journal,
    spellings: Spellings,
    roster: roster::Roster,
    tallies: tallies::Tallies,
    meter: meter::Meter,
    gear: gear::GearCache,
    pub(crate) lighting: light::Lighting,
    pub(crate) hosting: Option<Hosting>,
    /// While the clock runs by itself: the units for which a blow waits for a player.
    pub(crate) reaction_time: Option<i64>,
    /// Only a restore changes it, so the journal need not know of it.
    pub(crate) aside: Arc<Aside>,
}

/// Two worlds are equal when their state is, whatever their history.
impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        (&self.store, self.clock, self.random, &self.due)
            == (&other.store, other.clock, other.random, &other.due)
    }
}

impl World {
    pub fn new(definition: Arc<Definition>, seed: u64) -> Self {
        let mut world = Self {
            store: definition.initial.clone(),
            spellings: definition.spellings.clone(),
            definition,
            clock: Moment::end_of(0),
            random: seed,
            roster: roster::Roster::default(),
            tallies: tallies::Tallies::default(),
            meter: meter::Meter::default(),
            gear: gear::GearCache::default(),
            lighting: light::Lighting::default(),
            hosting: None,
            reaction_time: None,
            aside: Arc::default(),
            due: queue::Queue::default(),
            journal: journal::Journal::default(),
        };
        world.due = world.all_timers();
        world
    }

    pub fn definition(&self) -> &Arc<Definition> {
        &self.definition
    }

    pub fn rules(&self) -> &Rules {
        &self.definition.rules
    }

    pub fn entities(&self) -> impl ExactSizeIterator<Item = EntityId> + use<> {
        (0..self.store.len()).map(EntityId::at)
    }

    /// The entity that the author wrote: this one, or the one it was copied from.
    pub fn original(&self, entity: EntityId) -> EntityId {
        self.store.get(entity).original
    }

    pub fn entity(&self, entity: EntityId) -> &Entity {
        self.definition.entity(self.original(entity))
    }

    pub fn kind(&self, entity: EntityId) -> Kind {
        self.store.get(entity).kind
    }

    /// The author's id. A copy has its original's, then `#` and a serial number.
    pub fn id(&self, entity: EntityId) -> Cow<'_, str> {
        let id = &*self.entity(entity).id;
        match entity.index().checked_sub(self.definition.entities().len()) {
            Some(serial) => format!("{id}#{}", serial + 1).into(),
            None => id.into(),
        }
    }

    pub fn find(&self, id: &str) -> Option<EntityId> {
        self.definition.find(id).or_else(|| {
            let serial = id.rsplit_once('#')?.1.parse::<usize>().ok()?.checked_sub(1)?;
            let copy =
                self.entities().nth(serial.checked_add(self.definition.entities().len())?)?;
            (self.id(copy) == id).then_some(copy)
        })
    }

    #[inline]
    pub fn is_player(&self, entity: EntityId) -> bool {
        self.is_set(entity, keys::LANGUAGE)
    }

    /// The language that a creature types and reads.
    pub fn language_of(&self, creature: EntityId) -> LanguageId {
        let chosen =
            self.get(creature, keys::LANGUAGE).or_else(|| self.get(creature, keys::TONGUE));
        chosen.unwrap_or_else(|| self.language())
    }

    /// The world's own language, unless a script has switched it.
    pub fn language(&self) -> LanguageId {
        self.get(EntityId::WORLD, keys::SPOKEN).unwrap_or(self.definition.about.language)
    }

    pub fn naming(&self, entity: EntityId, language: LanguageId) -> Option<&Naming> {
        self.chosen_naming(entity).or_else(|| {
            Naming::choose(&self.entity(entity).namings, language, self.definition.about.language)
        })
    }

    /// True only of an entity that play has never changed.
    pub(crate) fn is_untouched(&self, entity: EntityId) -> bool {
        self.store.shares_state(&self.definition.initial, entity)
    }

    pub(crate) fn into_store(self) -> Store {
        self.store
    }

    #[inline(always)]
    pub(crate) fn state(&self, entity: EntityId) -> &State {
        self.store.get(entity)
    }
}

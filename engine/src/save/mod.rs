//! Saves: what play has changed, by the author's ids, so that they open after the world is edited.

mod file;
mod heirlooms;
mod identities;
mod likeness;
mod loading;
mod misfits;
mod moves;
mod outline;
mod players;
mod records;
mod rehousing;
mod restoring;
mod returning;
mod saving;

pub use crate::stored::original_id;
pub use misfits::{Belonging, Refit};
pub use records::{Draft, Record, Records, draft, preface, records};

pub(crate) use heirlooms::HeirloomCache;
pub(crate) use loading::{CanCall, Loader};

use self::file::{File, VERSION};
use self::outline::Outline;
use crate::keys::Space;
use crate::message::Message;
use crate::world::Role;
use crate::{EntityId, World};

const SPACES: [(&str, Space); 7] = [
    ("property", Space::Property),
    ("relation", Space::Relation),
    ("skill", Space::Skill),
    ("variable", Space::Variable),
    ("call", Space::Call),
    ("engine", Space::Engine),
    ("memory", Space::Memory),
];

const ROLES: [(&str, Role); 5] = [
    ("item", Role::Item),
    ("occupant", Role::Occupant),
    ("part", Role::Part),
    ("exit", Role::Exit),
    ("detail", Role::Detail),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    NotASave,
    Damaged(String),
    TooNew(u32),
    /// With that world's title.
    OtherWorld(String),
    /// With the id of a player, or of their model, that the world no longer has.
    PlayerGone(String),
}

impl SaveError {
    pub fn message(self, file: &str) -> Message {
        let message = match self {
            Self::NotASave => Message::new("save.not-a-save"),
            Self::Damaged(cause) => Message::new("save.damaged").with("cause", cause),
            Self::TooNew(format) => Message::new("save.too-new").with("format", format.to_string()),
            Self::OtherWorld(title) => Message::new("save.other-world").with("title", title),
            Self::PlayerGone(id) => Message::new("save.player-gone").with("id", id),
        };
        message.with("file", file)
    }
}

/// The text of a save. `started` are the entities whose start hooks have run.
pub(crate) fn write(world: &World, started: impl Iterator<Item = EntityId>) -> String {
    let game = saving::describe(world);
    let outline = Outline::of(world, &game, started);
    let (outline, checksum) = ((checksum(&outline), outline), checksum(&game));
    to_json(&File { ager_save: VERSION, checksum, game, outline }) + "\n"
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Result<T, SaveError> {
    let found = table.iter().find(|(known, _)| *known == name);
    found.map(|entry| entry.1).ok_or_else(|| SaveError::Damaged(name.into()))
}

fn checksum(part: &impl serde::Serialize) -> u32 {
    crc32fast::hash(to_json(part).as_bytes())
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the save types have only string keys")
}

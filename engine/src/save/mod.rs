//! Saves: what play has changed, by the author's ids, so that they open after the world is edited.

mod format;
mod records;
mod restoring;
mod saving;

use std::sync::Arc;

pub use records::{Record, Records};

use crate::keys::{Key, Space};
use crate::narration::Message;
use crate::world::Role;
use crate::{Game, World};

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

impl Game {
    pub fn save(&self) -> String {
        let game = saving::describe(&self.world);
        let file = format::File { ager_save: format::VERSION, checksum: checksum(&game), game };
        to_json(&file) + "\n"
    }

    /// Returns the ids in the save that no longer fit the world. After an error nothing has
    /// changed. `command` is what `undo` will call it.
    pub fn restore(&mut self, text: &str, command: &str) -> Result<Vec<String>, SaveError> {
        let saved = self.read_save(text)?;
        let mut world = World::new(Arc::clone(self.world.definition()), 0);
        let misfits = restoring::apply(&mut world, &saved)?;
        self.replace_world(world, command);
        self.announce_restore();
        Ok(misfits)
    }

    /// Whether a text is a sound save of this world.
    pub fn check_save(&self, text: &str) -> Result<(), SaveError> {
        self.read_save(text).map(|_| ())
    }

    fn read_save(&self, text: &str) -> Result<format::Game, SaveError> {
        let text = text.trim_start_matches('\u{FEFF}');
        let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string());
        let header = serde_json::from_str::<format::Header>(text).map_err(|error| {
            let opening: String =
                text.chars().filter(|letter| !letter.is_whitespace()).take(12).collect();
            if opening == r#"{"ager_save""# { damaged(error) } else { SaveError::NotASave }
        })?;
        if header.ager_save > format::VERSION {
            return Err(SaveError::TooNew(header.ager_save));
        }
        let file = serde_json::from_str::<format::File>(text).map_err(damaged)?;
        if file.checksum != checksum(&file.game) {
            return Err(SaveError::Damaged("checksum".into()));
        }
        if file.game.world != self.world.definition().about.id {
            return Err(SaveError::OtherWorld(file.game.title));
        }
        Ok(file.game)
    }
}

/// A copy's relations are its own: its hand wields its sword, and not the original's.
fn is_shared_with_copies(key: Key) -> bool {
    key.space != Space::Relation
}

fn checksum(game: &format::Game) -> u32 {
    crc32fast::hash(to_json(game).as_bytes())
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the save types have only string keys")
}

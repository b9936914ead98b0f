//! Saves: what play has changed, by the author's ids, so that they open after the world is edited.

mod format;
mod misfits;
mod outline;
mod records;
mod restoring;
mod saving;

use std::sync::Arc;

pub use records::{Record, Records};

use self::misfits::Misfit;
use crate::hooks::Hook;
use crate::keys::{Key, Space};
use crate::narration::Message;
use crate::world::Role;
use crate::{EntityId, Game, World};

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

/// What a save held that the world no longer has a place for.
pub(crate) struct Losses {
    pub ids: Vec<String>,
    /// What was lost, and what was done about it.
    pub messages: Vec<Message>,
}

impl Game {
    pub fn save(&self) -> String {
        let game = saving::describe(&self.world);
        let outline = self.outline(&game);
        let outline = Some((checksum(&outline), outline));
        let checksum = checksum(&game);
        to_json(&format::File { ager_save: format::VERSION, checksum, game, outline }) + "\n"
    }

    /// Returns the ids in the save that no longer fit the world. After an error nothing has
    /// changed. `command` is what `undo` will call it.
    pub fn restore(&mut self, text: &str, command: &str) -> Result<Vec<String>, SaveError> {
        let losses = self.load(text, command)?;
        self.announce(Hook::Restored);
        Ok(losses.ids)
    }

    /// Restores without a word to the scripts, except that what an edit has added gets its start.
    pub(crate) fn load(&mut self, text: &str, command: &str) -> Result<Losses, SaveError> {
        let file = self.read_save(text)?;
        let outline = file.outline.as_ref().map(|entry| &entry.1);
        let mut world = World::new(Arc::clone(self.world.definition()), 0);
        let misfits = restoring::apply(&mut world, &file.game, outline, &*self.scripts())?;
        let messages = misfits.messages(&world, outline);
        self.replace_world(world, command);
        if let Some(outline) = outline {
            let is_new = |entity: &EntityId| {
                let id = self.world.id(*entity).into_owned();
                !outline.started.contains(&id) || misfits.found.contains(&Misfit::OtherKind(id))
            };
            for entity in self.starters().filter(is_new).collect::<Vec<_>>() {
                self.announce(Hook::Added(entity));
            }
        }
        Ok(Losses { ids: misfits.ids.into_iter().collect(), messages })
    }

    /// Whether a text is a sound save of this world.
    pub fn check_save(&self, text: &str) -> Result<(), SaveError> {
        self.read_save(text).map(|_| ())
    }

    fn read_save(&self, text: &str) -> Result<format::File, SaveError> {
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
        let is_outline_damaged =
            file.outline.as_ref().is_some_and(|(sum, outline)| *sum != checksum(outline));
        if file.checksum != checksum(&file.game) || is_outline_damaged {
            return Err(SaveError::Damaged("checksum".into()));
        }
        if file.game.world != self.world.definition().about.id {
            return Err(SaveError::OtherWorld(file.game.title));
        }
        Ok(file)
    }
}

/// A copy's relations are its own: its hand wields its sword, and not the original's.
fn is_shared_with_copies(key: Key) -> bool {
    key.space != Space::Relation
}

fn checksum(part: &impl serde::Serialize) -> u32 {
    crc32fast::hash(to_json(part).as_bytes())
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the save types have only string keys")
}

//! An edit that a builder asks for from inside a game. Things go by the author's ids.

use ager_engine::language::{Direction, LanguageId};

#[derive(Clone, Debug)]
pub struct Commission {
    pub builder: String,
    pub rights: Rights,
    /// Where the builder stands.
    pub room: String,
    pub language: LanguageId,
    /// As it was typed, for the history of the files.
    pub command: String,
    pub work: Work,
}

#[derive(Clone, Debug)]
pub enum Rights {
    Everything,
    Within { areas: Vec<String>, may_script: bool },
}

#[derive(Clone, Debug)]
pub enum Work {
    /// A new area in a file of its own, with a first room.
    Area {
        id: String,
        name: String,
    },
    Dig {
        direction: Direction,
        name: String,
    },
    Link {
        direction: Direction,
        room: String,
    },
    Describe {
        thing: String,
        text: String,
    },
    /// `model` is `item`, `mobile`, `detail`, or the id of a thing to be like.
    Create {
        model: String,
        name: String,
    },
    /// An empty value takes the setting away.
    Set {
        thing: String,
        setting: String,
        value: String,
    },
    Script {
        thing: String,
        code: String,
    },
    Remove {
        thing: String,
    },
    Undo,
}

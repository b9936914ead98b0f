//! Who may play, and what is remembered about them outside the game.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::str::FromStr;

use ager_engine::language::{LanguageId, capitalise, fold};
use serde::{Deserialize, Serialize};

use crate::link::Display;
use crate::policy::Penalty;

pub const NAME_LENGTH: RangeInclusive<usize> = 2..=24;

/// Stored as JSON. A new field needs a default, or a new format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    pub name: String,
    /// An Argon2 hash. A guest has none.
    pub password: Option<String>,
    /// The hash of what a guest types with their name to come back. Format 1 had none.
    pub guest_key: Option<String>,
    /// The hash of the token with which a page comes back.
    pub pass: Option<String>,
    pub role: Role,
    /// The ids of those that it builds.
    pub areas: BTreeSet<String>,
    pub may_script: bool,
    pub is_banned: bool,
    pub is_muted: bool,
    /// These three are in Unix time. A mark with no end lasts until it is lifted.
    pub banned_until: Option<i64>,
    pub muted_until: Option<i64>,
    pub last_seen: i64,
    pub last_address: Option<String>,
    pub display: Display,
    pub prompt: Option<String>,
    /// By their folded names.
    pub aliases: BTreeMap<String, String>,
    /// Keys of accounts.
    pub ignoring: BTreeSet<String>,
    pub left_channels: BTreeSet<String>,
    /// Oldest first. Each stays until its reader has typed something after it.
    pub letters: Vec<Letter>,
}

/// Something meant for one player, which must reach them whatever becomes of their link.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Letter {
    Tell {
        from: String,
        text: String,
    },
    /// The names of things of theirs that an edit has left no place for.
    SetAside(String),
    Returned(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Player,
    Builder,
    Moderator,
    Operator,
}

/// A change made from the command line. A running server finds it in the store and applies it,
/// so that an account only ever has one writer.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Role(Role),
    /// With the hash.
    Password(String),
    Unban,
}

impl Account {
    pub fn new(name: &str) -> Self {
        Self { name: capitalise(name), last_seen: crate::unix_time(), ..Self::default() }
    }

    /// Names that differ only in case or accents are one name.
    pub fn key(&self) -> String {
        fold(&self.name)
    }

    /// Its role, and any mark against it.
    pub fn standing(&self) -> String {
        let rank = if self.password.is_some() { self.role.name() } else { "guest" };
        let marks =
            [Some(rank), self.is_banned.then_some("banned"), self.is_muted.then_some("muted")];
        marks.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// Whether it has the penalty, and until when.
    pub fn penalty(&self, penalty: Penalty) -> (bool, Option<i64>) {
        match penalty {
            Penalty::Ban => (self.is_banned, self.banned_until),
            Penalty::Mute => (self.is_muted, self.muted_until),
        }
    }

    pub fn set_penalty(&mut self, penalty: Penalty, is_on: bool, until: Option<i64>) {
        match penalty {
            Penalty::Ban => (self.is_banned, self.banned_until) = (is_on, until),
            Penalty::Mute => (self.is_muted, self.muted_until) = (is_on, until),
        }
    }

    /// Ends every other way in.
    pub fn set_password(&mut self, hash: String) {
        (self.password, self.guest_key, self.pass) = (Some(hash), None, None);
    }

    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Role(Role::Player) => {
                (self.role, self.areas, self.may_script) = Default::default()
            }
            Order::Role(role) => self.role = role,
            Order::Password(hash) => self.set_password(hash),
            Order::Unban => self.set_penalty(Penalty::Ban, false, None),
        }
    }
}

/// Latin letters only, so that no name can pass for another, and no word that the parser or the
/// login would take for something else.
pub fn is_valid_name(name: &str) -> bool {
    let key = fold(name);
    NAME_LENGTH.contains(&key.len())
        && name.chars().count() == key.len()
        && key.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && language_named(&key).is_none()
        && !LanguageId::all()
            .map(LanguageId::get)
            .any(|language| language.reserves(&key) || language.lists("quit", &key))
}

/// By its code, or by its name for itself.
pub fn language_named(word: &str) -> Option<LanguageId> {
    let word = fold(word);
    LanguageId::all()
        .find(|language| language.code() == word || language.get().lists("language", &word))
}

impl Order {
    /// For the log, which must not see a hash.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Role(role) => role.name(),
            Self::Password(_) => "a new password",
            Self::Unban => "unban",
        }
    }
}

impl Role {
    const NAMED: [(&str, Self); 4] = [
        ("player", Self::Player),
        ("builder", Self::Builder),
        ("moderator", Self::Moderator),
        ("operator", Self::Operator),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }
}

impl FromStr for Role {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::NAMED.iter().find(|entry| entry.0.eq_ignore_ascii_case(name));
        let names = || Self::NAMED.map(|entry| entry.0).join(", ");
        found.map(|entry| entry.1).ok_or_else(|| format!("the roles are: {}", names()))
    }
}

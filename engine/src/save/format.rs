//! Format 1 of a save, as JSON. These types are frozen: a change is a new format, with a migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outline::Outline;

pub const VERSION: u32 = 1;

/// The part that every format has.
#[derive(Deserialize)]
pub struct Header {
    pub ager_save: u32,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    pub ager_save: u32,
    /// CRC-32 of `game` as compact JSON, so that reformatting the file does no harm.
    pub checksum: u32,
    pub game: Game,
    /// With a checksum like that of `game`. The earliest saves have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outline: Option<(u32, Outline)>,
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub world: String,
    pub title: String,
    pub unit: i64,
    /// The entity and order that this unit has reached; absent if the unit is over.
    pub visiting: Option<(String, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub visiting_rank: Option<u32>,
    /// In hexadecimal, since not every JSON tool keeps 64 bits.
    pub random: String,
    /// The ids of the entities made during play, oldest first.
    pub created: Vec<String>,
    /// Only those that play has changed. One that was made starts with its original's cells, other
    /// than relations, and in no place.
    pub entities: Vec<Entity>,
}

#[derive(Serialize, Deserialize)]
pub struct Entity {
    pub id: String,
    /// All of them, if any has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub places: Option<Vec<Place>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unset: Vec<Key>,
}

#[derive(Serialize, Deserialize)]
pub struct Place {
    pub holder: String,
    pub role: String,
    pub order: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Key {
    pub space: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Cell {
    pub key: Key,
    pub value: Value,
    pub order: u32,
    /// The unit in which its timer fires.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub echo: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    None,
    Bool(bool),
    Int(i64),
    /// Its bits in hexadecimal, since JSON has no NaN or infinity.
    Float(String),
    Text(String),
    Entity(String),
    List(Vec<Value>),
    Map(BTreeMap<String, Value>),
}

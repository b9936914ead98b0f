//! What moderators have decided that belongs to no account, and what players have reported.

use std::collections::VecDeque;
use std::net::IpAddr;

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use crate::link::Origin;

/// Stored as JSON. A new field needs a default, or a new format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    pub sanctions: Vec<Sanction>,
    /// No new name is let in.
    pub is_closed: bool,
    /// Oldest first.
    pub complaints: VecDeque<Complaint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Penalty {
    Ban,
    Mute,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sanction {
    pub range: Range,
    pub penalty: Penalty,
    /// In Unix time.
    #[serde(default)]
    pub until: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Complaint {
    pub time: i64,
    pub from: String,
    pub about: String,
    pub reason: String,
    /// What the accused last said.
    pub evidence: Vec<String>,
}

/// An address, or a block of them. None is narrower than an `Origin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Range(IpNet);

impl Policy {
    pub fn has(&self, penalty: Penalty, origin: Origin) -> bool {
        self.sanctions.iter().any(|one| one.penalty == penalty && one.range.contains(origin))
    }

    /// Returns whether there was such a sanction.
    pub fn lift(&mut self, penalty: Penalty, range: Range) -> bool {
        let before = self.sanctions.len();
        self.sanctions.retain(|one| (one.penalty, one.range) != (penalty, range));
        self.sanctions.len() < before
    }
}

impl Range {
    pub fn parse(text: &str) -> Option<Self> {
        let block = text
            .parse::<IpNet>()
            .or_else(|_| text.parse::<IpAddr>().map(|one| one.to_canonical().into()));
        let block = block.ok()?;
        let bits = block.prefix_len().min(Origin::bits(block.addr()));
        IpNet::new(block.addr(), bits).ok().map(|block| Self(block.trunc()))
    }

    pub fn contains(self, origin: Origin) -> bool {
        self.0.contains(&origin.address())
    }
}

impl std::fmt::Display for Range {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0.prefix_len() == Origin::bits(self.0.addr()) {
            true => self.0.addr().fmt(formatter),
            false => self.0.fmt(formatter),
        }
    }
}

impl TryFrom<String> for Range {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or_else(|| format!("`{text}` is not an address"))
    }
}

impl From<Range> for String {
    fn from(range: Range) -> Self {
        range.to_string()
    }
}

/// As people are shown it.
pub fn moment(unix_time: i64) -> String {
    // The last second that the format can hold.
    let seconds = unix_time.clamp(0, 253_402_300_799).unsigned_abs();
    let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
    humantime::format_rfc3339_seconds(time).to_string().replace('T', " ").replace('Z', " UTC")
}

//! The operator's settings. `docs/hosting.md` explains each.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU32, NonZeroU64};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use ager_engine::language::{LanguageId, fold};
use serde::Deserialize;

use crate::link::Charset;
use crate::web::WebOrigin;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    pub data: PathBuf,
    pub telnet: Option<Address>,
    pub web: Option<Address>,
    pub web_origins: Vec<WebOrigin>,
    pub web_proxies: Vec<IpAddr>,
    pub solo: bool,
    pub max_solo_games: NonZeroU32,
    pub max_solo_visitors: NonZeroU32,
    pub solo_idle_seconds: NonZeroU32,
    pub tls: Option<Address>,
    pub tls_certificate: Option<PathBuf>,
    pub tls_key: Option<PathBuf>,
    pub guests: bool,
    pub guest_days: Option<NonZeroU32>,
    pub greeting: Option<String>,
    pub channels: Vec<String>,
    pub charset: Charset,
    pub unit_ms: Option<NonZeroU32>,
    pub player_fights: Option<bool>,
    pub reset_units: Option<NonZeroU32>,
    pub sync_every_commit: bool,
    pub backup_hours: f64,
    pub backups_kept: NonZeroU32,
    pub commit_edits: bool,
    pub speech_per_second: NonZeroU32,
    pub max_connections: NonZeroU32,
    pub max_per_address: NonZeroU32,
    pub max_compressed: u32,
    pub lines_per_second: NonZeroU32,
    pub script_operations: NonZeroU64,
    pub login_seconds: NonZeroU32,
    pub idle_seconds: NonZeroU32,
    pub linger_seconds: u32,
}

/// Where to listen. A port alone is on loopback.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "WrittenAddress")]
pub struct Address(pub SocketAddr);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a port, or \"HOST:PORT\"")]
enum WrittenAddress {
    Port(u16),
    Text(String),
}

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("no default is 0")
}

impl Default for Config {
    fn default() -> Self {
        Self {
            data: "ager-data".into(),
            telnet: None,
            web: None,
            web_origins: Vec::new(),
            web_proxies: Vec::new(),
            solo: false,
            max_solo_games: count(1_000),
            max_solo_visitors: count(100_000),
            solo_idle_seconds: count(900),
            tls: None,
            tls_certificate: None,
            tls_key: None,
            guests: false,
            guest_days: None,
            greeting: None,
            channels: vec!["chat".into()],
            charset: Charset::Utf8,
            unit_ms: None,
            player_fights: None,
            reset_units: None,
            sync_every_commit: true,
            backup_hours: 24.0,
            backups_kept: count(14),
            commit_edits: true,
            speech_per_second: count(100),
            max_connections: count(20_000),
            max_per_address: count(64),
            max_compressed: 250,
            lines_per_second: count(50),
            script_operations: count(500_000).into(),
            login_seconds: count(120),
            idle_seconds: count(7_200),
            linger_seconds: 30,
        }
    }
}

impl Config {
    /// A private game is for the web, where a visitor can come back to it.
    pub(crate) fn telnet(&self) -> Option<Address> {
        self.telnet.or((!self.solo).then(|| Address::loopback(4000)))
    }

    pub(crate) fn web(&self) -> Option<Address> {
        self.web.or(self.solo.then(|| Address::loopback(8000)))
    }

    /// `None` if there are to be no scheduled backups.
    pub(crate) fn backup_period(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.backup_hours * 3_600.0).ok().filter(|one| !one.is_zero())
    }

    /// Paths in the text lead from `folder`.
    pub fn parse(text: &str, folder: &Path) -> Result<Self, String> {
        let mut config: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        if config.backup_hours != 0.0 && config.backup_period().is_none() {
            return Err("`backup-hours` must be a number of hours, or 0 for no backups".into());
        }
        let paths = config.tls_certificate.iter_mut().chain(&mut config.tls_key);
        for path in paths.chain([&mut config.data]) {
            *path = folder.join(&*path);
        }
        for channel in &mut config.channels {
            *channel = channel.trim().to_lowercase();
            let word = fold(channel);
            let is_taken = LanguageId::all().map(LanguageId::get).any(|one| {
                one.server_command(&word).is_some_and(crate::hub::is_for_players)
                    || one.has_verb(&word)
                    || one.direction(&word).is_some()
            });
            if word.is_empty() || !word.chars().all(char::is_alphanumeric) || is_taken {
                return Err(format!(
                    "`{channel}` cannot be a channel: its name must be one word, and not a command"
                ));
            }
        }
        Ok(config)
    }
}

impl Address {
    fn loopback(port: u16) -> Self {
        Self((Ipv4Addr::LOCALHOST, port).into())
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let port = text.strip_prefix(':').unwrap_or(text).parse().ok();
        // A name such as `localhost` often has both kinds, and clients try IPv4 more reliably.
        let named = || text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6).map(Self);
        let address = port.map(Self::loopback).or_else(named);
        address.ok_or_else(|| format!("`{text}` is neither a port nor HOST:PORT"))
    }
}

impl TryFrom<WrittenAddress> for Address {
    type Error = String;

    fn try_from(written: WrittenAddress) -> Result<Self, String> {
        match written {
            WrittenAddress::Port(port) => Ok(Self::loopback(port)),
            WrittenAddress::Text(text) => text.parse(),
        }
    }
}

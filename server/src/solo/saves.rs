//! A visitor's saves: the game as it stands, and those that they have named.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ager_engine::message::Message;
use ager_session::Shelf;
use tracing::error;

use super::database::{Database, Write};
use crate::link::Events;
use crate::sockets::Courier;
use crate::store::{self, Ledger};
use crate::{Config, DAY_SECONDS, unix_time};

const TIDYING_PERIOD: Duration = Duration::from_secs(600);

pub struct Saves {
    pub database: Database,
    pub ledger: Ledger<Database>,
    /// By token, the batch that has a visitor's latest write. Until then the database is out of date.
    storing: HashMap<String, u64>,
    next_tidying: Instant,
}

impl Saves {
    pub fn open(config: &Config, world: &str, post: (Events, Courier)) -> Result<Self, String> {
        let lock = store::lock_for_server(&config.data)?;
        let open = || Database::open(&config.data, world);
        let (database, ledger) = (open()?, Ledger::start(open()?, lock, config, post)?);
        Ok(Self { database, ledger, storing: HashMap::new(), next_tidying: Instant::now() })
    }

    pub fn note_edition(&mut self, digest: String) {
        let needs_backup = self.database.has_games_of_another_edition(&digest);
        self.ledger.write(Write::Edition { digest, needs_backup });
    }

    pub fn is_storing(&self, token: &str) -> bool {
        self.storing.contains_key(token)
    }

    /// Returns the tokens whose writes are now stored.
    pub fn confirm(&mut self, saved: u64) -> Vec<String> {
        self.storing.extract_if(|_, batch| *batch <= saved).map(|entry| entry.0).collect()
    }

    /// The operator reads the cause of an error, and the player only that there is one.
    pub fn read(&self, token: &str, name: &str) -> Result<Option<String>, Message> {
        let save = self.database.read(token, name).inspect_err(|cause| error!("{cause}"));
        save.map_err(|_| Message::new("solo.unavailable"))
    }

    pub fn write(&mut self, token: &str, name: &str, text: String) {
        let batch = self.ledger.write(Write::Save { token: token.into(), name: name.into(), text });
        self.storing.insert(token.into(), batch);
    }

    pub fn of<'a>(&'a mut self, token: &'a str) -> VisitorSaves<'a> {
        VisitorSaves { saves: self, token }
    }

    pub fn forget_old(&mut self, config: &Config) {
        if Instant::now() >= self.next_tidying {
            self.next_tidying = Instant::now() + TIDYING_PERIOD;
            let ago = |days| unix_time() - i64::from(u32::from(days)) * DAY_SECONDS;
            let before = config.guest_days.map_or(i64::MIN, ago);
            self.ledger.write(Write::ForgetOld { before, most: config.max_solo_visitors.get() });
        }
    }
}

/// One visitor's saves.
pub struct VisitorSaves<'a> {
    saves: &'a mut Saves,
    token: &'a str,
}

impl Shelf for VisitorSaves<'_> {
    const MOST_SAVES: usize = 10;

    fn names(&self) -> Vec<String> {
        self.saves.database.names(self.token)
    }

    fn read(&self, name: &str) -> Result<Option<String>, Message> {
        self.saves.read(self.token, name)
    }

    fn write(&mut self, name: &str, text: String) {
        self.saves.write(self.token, name, text);
    }
}

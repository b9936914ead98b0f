//! Where private games are kept: a SQLite file of ordinary saves, by their visitor's token.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OptionalExtension};
use tracing::warn;

use crate::store::{self, Schema};
use crate::{Config, unix_time};

pub const FILE: &str = "solo.sqlite";
const SCHEMA: Schema = Schema {
    application: *b"solo",
    format: 1,
    tables: "
        CREATE TABLE world (only INTEGER PRIMARY KEY CHECK (only = 1), id TEXT NOT NULL) STRICT;
        CREATE TABLE visitors (token TEXT PRIMARY KEY, last_seen INTEGER NOT NULL) STRICT;
        CREATE TABLE saves (token TEXT NOT NULL REFERENCES visitors ON DELETE CASCADE,
            name TEXT NOT NULL, save TEXT NOT NULL, PRIMARY KEY (token, name)) STRICT;",
};
/// The name of the game as it stands, which no player can give to a save.
pub const AUTOMATIC: &str = "";
pub const MOST_SAVES: usize = 10;
const TIDYING_PERIOD: Duration = Duration::from_secs(600);

pub struct Shelf {
    connection: Connection,
    path: PathBuf,
    _lock: File,
    days: i64,
    most_visitors: u32,
    next_tidying: Instant,
}

impl Shelf {
    pub fn open(config: &Config, world: &str) -> Result<Self, String> {
        let (_lock, path) = (store::lock_for_server(&config.data)?, config.data.join(FILE));
        let unusable =
            |cause: &dyn std::fmt::Display| format!("cannot use {}: {cause}", path.display());
        let connection =
            store::connect(&path, &SCHEMA).map_err(|error| unusable(&store::explain(&*error)))?;
        let claim =
            "INSERT INTO world VALUES (1, ?) ON CONFLICT DO UPDATE SET id = id RETURNING id";
        let owner = connection
            .pragma_update(None, "foreign_keys", true)
            .and_then(|()| connection.query_one(claim, [world], |row| row.get::<_, String>(0)));
        match owner.map_err(|error| unusable(&store::explain(&error)))? {
            owner if owner != world => {
                Err(unusable(&format_args!("it belongs to another world, `{owner}`")))
            }
            _ => Ok(Self {
                connection,
                path,
                _lock,
                days: config.guest_days.get().into(),
                most_visitors: config.max_solo_visitors.get(),
                next_tidying: Instant::now(),
            }),
        }
    }

    /// If that cannot be read it is taken to be so, since a new token would replace the visitor's.
    pub fn has(&self, token: &str) -> bool {
        let query = self.connection.prepare_cached("SELECT 1 FROM visitors WHERE token = ?");
        query.and_then(|mut query| query.exists([token])).unwrap_or(true)
    }

    pub fn read(&self, token: &str, name: &str) -> Result<Option<String>, String> {
        let query = "SELECT save FROM saves WHERE token = ? AND name = ?";
        let save = self.connection.query_one(query, [token, name], |row| row.get(0)).optional();
        save.map_err(|error| format!("cannot read {}: {error}", self.path.display()))
    }

    /// Of the saves that the visitor has made.
    pub fn names(&self, token: &str) -> Vec<String> {
        let query = self
            .connection
            .prepare_cached("SELECT name FROM saves WHERE token = ? AND name != ? ORDER BY name");
        query
            .and_then(|mut query| query.query_map([token, AUTOMATIC], |row| row.get(0))?.collect())
            .unwrap_or_default()
    }

    /// Each is a token, a name and a save. All are written, or none.
    pub fn write(&mut self, saves: &[(&str, &str, String)]) -> Result<(), String> {
        let mut attempt = || {
            let transaction = self.connection.transaction()?;
            for (token, name, save) in saves {
                let visit =
                    "INSERT INTO visitors VALUES (?1, ?2) ON CONFLICT DO UPDATE SET last_seen = ?2";
                transaction.prepare_cached(visit)?.execute((token, unix_time()))?;
                transaction
                    .prepare_cached("REPLACE INTO saves VALUES (?, ?, ?)")?
                    .execute((token, name, save))?;
            }
            transaction.commit()
        };
        attempt().map_err(|error| {
            format!("cannot write {}: {}", self.path.display(), store::explain(&error))
        })
    }

    pub fn forget(&self, token: &str) {
        self.delete("DELETE FROM visitors WHERE token = ?", [token]);
    }

    /// Those who have stayed away too long, and the longest away of any that are too many.
    pub fn forget_old(&mut self) {
        if Instant::now() >= self.next_tidying {
            self.next_tidying = Instant::now() + TIDYING_PERIOD;
            self.delete(
                "DELETE FROM visitors WHERE last_seen < ?
                    OR token IN (SELECT token FROM visitors ORDER BY last_seen DESC LIMIT -1 OFFSET ?)",
                (unix_time() - self.days * crate::DAY_SECONDS, self.most_visitors),
            );
        }
    }

    fn delete(&self, statement: &str, values: impl rusqlite::Params) {
        if let Err(error) = self.connection.execute(statement, values) {
            warn!("cannot forget old games in {}: {error}", self.path.display());
        }
    }
}

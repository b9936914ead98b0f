//! The tables, and reading and writing them. A change to the schema is a new format, with a migration.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;

use ager_engine::save::Records;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior};

use super::entities::{self, Recent};
use super::{Numbered, Schema, Sink, Write, connect, explain};
use crate::accounts::{Account, Order};
use crate::policy::Policy;

pub const FILE: &str = "ager.sqlite";
const SCHEMA: Schema =
    Schema { application: *b"ager", formats: &[TABLES, PREFACE, POLICY, RECENT] };
const TABLES: &str = "
    CREATE TABLE game (only INTEGER PRIMARY KEY CHECK (only = 1), header TEXT NOT NULL) STRICT;
    CREATE TABLE entities (id TEXT PRIMARY KEY, serial INTEGER, changes TEXT) STRICT;
    CREATE TABLE accounts (key TEXT PRIMARY KEY, account TEXT NOT NULL) STRICT;
    CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT;
    CREATE TABLE orders (number INTEGER PRIMARY KEY AUTOINCREMENT, subject TEXT NOT NULL, change TEXT NOT NULL) STRICT;
";
const PREFACE: &str = "
    CREATE TABLE preface (only INTEGER PRIMARY KEY CHECK (only = 1), preface TEXT NOT NULL) STRICT;
";
const POLICY: &str = "
    CREATE TABLE policy (only INTEGER PRIMARY KEY CHECK (only = 1), policy TEXT NOT NULL) STRICT;
    INSERT INTO policy SELECT 1, json_object('sanctions',
        json_group_array(json_object('range', address, 'penalty', 'ban'))) FROM bans;
    DROP TABLE bans;
";
const RECENT: &str = "
    CREATE TABLE recent (number INTEGER PRIMARY KEY, id TEXT NOT NULL, serial INTEGER, changes TEXT) STRICT;
";

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Database {
    connection: Connection,
    folder: PathBuf,
    recent: Recent,
}

pub struct Contents {
    /// `None` until a game has begun.
    pub world: Option<Records>,
    pub preface: Option<String>,
    pub accounts: Vec<Account>,
    pub policy: Policy,
}

/// Each error names the file.
impl Database {
    /// Makes the file if there is none.
    pub fn open(folder: &Path) -> Result<Self, String> {
        let connection =
            connect(&folder.join(FILE), &SCHEMA).map_err(|error| about(folder, "open", &*error))?;
        Ok(Self { connection, folder: folder.into(), recent: Recent::default() })
    }

    pub fn contents(&self) -> Result<Contents, String> {
        let (accounts, policy) = (self.accounts()?, self.policy()?);
        self.doing("read", || {
            let verdict: String =
                self.connection.query_one("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            if verdict != "ok" {
                return Err(format!("it is damaged ({verdict})").into());
            }
            let header = self.connection.query_one("SELECT header FROM game", [], |row| row.get(0));
            let entities = entities::read(&self.connection)?;
            let world = header.optional()?.map(|header| Records { header, entities });
            let preface = self.rows("SELECT preface FROM preface", |row| Ok(row.get(0)?))?.pop();
            Ok(Contents { world, preface, accounts, policy })
        })
    }

    pub fn accounts(&self) -> Result<Vec<Account>, String> {
        self.doing("read", || {
            self.rows("SELECT account FROM accounts ORDER BY key", |row| json(row, 0))
        })
    }

    pub fn policy(&self) -> Result<Policy, String> {
        let rows =
            self.doing("read", || self.rows("SELECT policy FROM policy", |row| json(row, 0)));
        Ok(rows?.pop().unwrap_or_default())
    }

    pub fn orders(&self) -> Result<Vec<Numbered>, String> {
        self.doing("read", || {
            self.rows("SELECT number, subject, change FROM orders ORDER BY number", |row| {
                Ok((row.get(0)?, row.get(1)?, json(row, 2)?))
            })
        })
    }

    /// Returns its number.
    pub fn add_order(&self, subject: &str, order: &Order) -> Result<i64, String> {
        self.doing("write", || {
            let sql = "INSERT INTO orders (subject, change) VALUES (?, ?)";
            self.connection.execute(sql, (subject, serde_json::to_string(order)?))?;
            Ok(self.connection.last_insert_rowid())
        })
    }

    /// All or nothing.
    pub fn commit(&mut self, writes: &[Write]) -> Result<(), String> {
        let mut attempt = || -> Outcome<()> {
            let transaction =
                self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            writes.iter().try_for_each(|write| apply(&transaction, &mut self.recent, write))?;
            self.recent.settle_old(&transaction, Instant::now())?;
            Ok(transaction.commit()?)
        };
        attempt().map_err(|error| about(&self.folder, "write", &*error))
    }

    fn rows<T>(&self, sql: &str, read: impl Fn(&Row) -> Outcome<T>) -> Outcome<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_and_then([], read)?.collect()
    }

    fn doing<T>(&self, what: &str, body: impl FnOnce() -> Outcome<T>) -> Result<T, String> {
        body().map_err(|error| about(&self.folder, what, &*error))
    }
}

impl Sink for Database {
    type Write = Write;

    fn file(&self) -> (PathBuf, &Connection) {
        (self.folder.join(FILE), &self.connection)
    }

    fn store(&mut self, writes: &[Write]) -> Result<(), String> {
        self.commit(writes)
    }

    fn follows_a_backup(write: &Write) -> bool {
        matches!(write, Write::WholeWorld(_) | Write::Precaution)
    }

    fn waiting_orders(&self) -> Vec<Numbered> {
        self.orders().unwrap_or_default()
    }
}

fn about(folder: &Path, doing: &str, error: &(dyn Error + 'static)) -> String {
    format!("cannot {doing} {}: {}", folder.join(FILE).display(), explain(error))
}

fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> Outcome<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?)?)
}

fn apply(connection: &Connection, recent: &mut Recent, write: &Write) -> Outcome<()> {
    let run =
        |sql, values: &[&dyn rusqlite::ToSql]| connection.prepare_cached(sql)?.execute(values);
    match write {
        Write::Account(account) => run(
            "REPLACE INTO accounts VALUES (?, ?)",
            &[&account.key(), &serde_json::to_string(account)?],
        )?,
        Write::ForgetAccount(key) => run("DELETE FROM accounts WHERE key = ?", &[key])?,
        Write::Policy(policy) => {
            run("REPLACE INTO policy VALUES (1, ?)", &[&serde_json::to_string(policy)?])?
        }
        Write::Precaution => 0,
        Write::OrderDone(number) => run("DELETE FROM orders WHERE number = ?", &[number])?,
        Write::Preface(text) => run("REPLACE INTO preface VALUES (1, ?)", &[text])?,
        Write::World(draft) => {
            let records = draft.records();
            recent.add(connection, &records.entities)?;
            run("REPLACE INTO game VALUES (1, ?)", &[&records.header])?
        }
        Write::WholeWorld(records) => {
            recent.replace_all(connection, &records.entities)?;
            run("REPLACE INTO game VALUES (1, ?)", &[&records.header])?
        }
    };
    Ok(())
}

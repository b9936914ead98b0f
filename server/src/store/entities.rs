//! Writing and reading the records of entities.
//!
//! Replacing a row rewrites its whole page, and a player's changes every few seconds. So records are
//! first added to the end of `recent`, and move to `entities` only if no newer one has come meanwhile.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::{Duration, Instant};

use ager_engine::save::Record;
use rusqlite::{Connection, Result};

const STAY: Duration = Duration::from_secs(15);

/// It only spares work: after a restart, or a commit that failed and is tried again, it may know less.
#[derive(Default)]
pub struct Recent {
    /// The number of each entity's last row.
    latest: HashMap<String, i64>,
    /// The last number that had been given at each moment.
    marks: VecDeque<(Instant, i64)>,
}

impl Recent {
    pub fn add(&mut self, connection: &Connection, records: &[Record]) -> Result<()> {
        let mut insert = connection
            .prepare_cached("INSERT INTO recent (id, serial, changes) VALUES (?, ?, ?)")?;
        let mut last = None;
        for Record { id, serial, changes } in records {
            let number = *last.insert(insert.insert((id, serial, changes))?);
            self.latest.insert(id.clone(), number);
        }
        self.marks.extend(last.map(|number| (Instant::now(), number)));
        Ok(())
    }

    pub fn replace_all(&mut self, connection: &Connection, records: &[Record]) -> Result<()> {
        *self = Self::default();
        connection.execute_batch("DELETE FROM entities; DELETE FROM recent")?;
        records.iter().try_for_each(|record| settle(connection, record))
    }

    /// Moves on the rows that have stayed long enough.
    pub fn settle_old(&mut self, connection: &Connection, now: Instant) -> Result<()> {
        let old = std::iter::from_fn(|| self.marks.pop_front_if(|mark| now - mark.0 >= STAY));
        let Some((_, last)) = old.last() else { return Ok(()) };
        let mut select = connection.prepare_cached(
            "SELECT id, serial, changes, number FROM recent WHERE number <= ? ORDER BY number",
        )?;
        let mut rows = select.query([last])?;
        while let Some(row) = rows.next()? {
            let (id, number) = (row.get_ref(0)?.as_str()?, row.get(3)?);
            if self.latest.get(id).is_none_or(|latest| *latest <= number) {
                self.latest.remove(id);
                settle(connection, &record(row)?)?;
            }
        }
        connection.prepare_cached("DELETE FROM recent WHERE number <= ?")?.execute([last]).map(drop)
    }
}

/// The latest record of each, in the order of their ids.
pub fn read(connection: &Connection) -> Result<Vec<Record>> {
    let mut latest = BTreeMap::new();
    for sql in [
        "SELECT id, serial, changes FROM entities",
        "SELECT id, serial, changes FROM recent ORDER BY number",
    ] {
        for found in connection.prepare(sql)?.query_map([], record)? {
            let found = found?;
            latest.insert(found.id.clone(), found);
        }
    }
    Ok(latest.into_values().filter(|record| !is_as_written(record)).collect())
}

fn record(row: &rusqlite::Row) -> Result<Record> {
    Ok(Record { id: row.get(0)?, serial: row.get(1)?, changes: row.get(2)? })
}

fn is_as_written(record: &Record) -> bool {
    record.serial.is_none() && record.changes.is_none()
}

fn settle(connection: &Connection, record: &Record) -> Result<()> {
    let Record { id, serial, changes } = record;
    let upsert = "INSERT INTO entities VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET serial = ?2, changes = ?3";
    match is_as_written(record) {
        true => connection.prepare_cached("DELETE FROM entities WHERE id = ?")?.execute([id]),
        false => connection.prepare_cached(upsert)?.execute((id, serial, changes)),
    }
    .map(drop)
}

#[cfg(test)]
mod tests {
    use super::super::Database;
    use super::*;

    #[test]
    fn the_latest_records_are_read_however_many_have_settled_and_whatever_has_failed() {
        let folder = tempfile::tempdir().unwrap();
        drop(Database::open(folder.path()).unwrap());
        let mut connection = Connection::open(folder.path().join(super::super::FILE)).unwrap();
        connection.pragma_update(None, "synchronous", "OFF").unwrap();
        let (mut recent, mut expected, mut unsaved) =
            (Recent::default(), BTreeMap::new(), Vec::new());
        let mut luck = 7_u64;
        let mut roll = |sides: u64| {
            luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (luck >> 33) % sides
        };
        for round in 0..1_000 {
            let changes = (roll(4) > 0).then(|| round.to_string());
            unsaved.push(Record { id: format!("thing{}", roll(6)), serial: None, changes });
            let transaction = connection.transaction().unwrap();
            recent.add(&transaction, &unsaved).unwrap();
            let some_mark = recent.marks[roll(recent.marks.len() as u64) as usize].0;
            recent
                .settle_old(&transaction, some_mark + if roll(4) == 0 { STAY } else { STAY / 2 })
                .unwrap();
            if roll(5) == 0 {
                continue;
            }
            transaction.commit().unwrap();
            expected.extend(unsaved.drain(..).map(|record| (record.id, record.changes)));
            let found =
                read(&connection).unwrap().into_iter().map(|record| (record.id, record.changes));
            assert!(
                found.eq(expected.clone().into_iter().filter(|entry| entry.1.is_some())),
                "round {round}"
            );
            if roll(20) == 0 {
                recent = Recent::default();
            }
        }
        let settled: i64 =
            connection.query_one("SELECT count(*) FROM entities", [], |row| row.get(0)).unwrap();
        assert!(settled > 0);
    }
}

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use super::support::{Client, PASSWORD, Server, TOWN, assert_lacks};
use crate::support::{ager, assert_has, room};

const TRADERS: [&str; 3] = ["Ana", "Bo", "Cy"];
const GEMS: [&str; 6] = ["ruby", "opal", "jade", "onyx", "agate", "topaz"];

/// Where a gem was last said to be, and where a command that got no answer would have put it.
/// `None` is the floor.
#[derive(Clone, Copy, Debug, Default)]
struct Whereabouts {
    told: Option<usize>,
    unanswered: Option<Option<usize>>,
}

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

/// Moves every gem at once, over and over, until the server dies. Returns the moves acknowledged.
fn trade(clients: &mut [Client], gems: &mut [Whereabouts], dice: &mut Dice) -> usize {
    let mut moves = 0;
    let mut round = || -> io::Result<()> {
        let mut awaited = Vec::new();
        for (gem, name) in gems.iter_mut().zip(GEMS) {
            let other = dice.below(TRADERS.len());
            let (actor, verb, rest, to) = match gem.told {
                None => (other, "take", String::new(), Some(other)),
                Some(holder) if holder == other => (holder, "drop", String::new(), None),
                Some(holder) => (holder, "give", format!(" to {}", TRADERS[other]), Some(other)),
            };
            gem.unanswered = Some(to);
            clients[actor].stream.write_all(format!("{verb} {name}{rest}\r\n").as_bytes())?;
            awaited.push((gem, actor, format!("You {verb} the {name}")));
        }
        // What reached a socket before the crash counts as told, so every reply is looked for.
        let mut outcome = Ok(());
        for (gem, actor, reply) in awaited {
            match clients[actor].read_until(reply.as_bytes()) {
                Ok(_) => (gem.told, moves) = (gem.unanswered.take().unwrap(), moves + 1),
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    };
    while round().is_ok() {}
    moves
}

#[test]
fn every_acknowledged_trade_survives_a_kill_at_any_moment() {
    let items: String = GEMS.map(|gem| format!(r#"<item id="{gem}" name="{gem}"/>"#)).concat();
    let world = room(&format!(r#"<exit dir="up" to="here"/>{items}"#), "");
    let mut server = Server::new(&world, "unit-ms = 1\nlines-per-second = 10000");
    let (mut gems, mut dice, mut moves) = ([Whereabouts::default(); GEMS.len()], Dice(1), 0);
    for _ in 0..30 {
        let mut clients = TRADERS.map(|name| server.guest(name));
        let mut places: BTreeMap<_, _> = (0..)
            .zip(&mut clients)
            .map(|(index, client)| (Some(index), client.reply("i")))
            .collect();
        places.insert(None, clients[0].reply("look"));
        for (gem, name) in gems.iter_mut().zip(GEMS) {
            let found = places.iter().flat_map(|(place, text)| text.matches(name).map(|_| *place));
            let [place] = found.collect::<Vec<_>>()[..] else { panic!("{name}: {places:?}") };
            assert!(
                place == gem.told || Some(place) == gem.unanswered,
                "{name}: {gem:?}, {places:?}"
            );
            *gem = Whereabouts { told: place, unanswered: None };
        }
        let delay = Duration::from_micros(dice.below(150_000) as u64);
        std::thread::scope(|scope| {
            let trading = scope.spawn(|| trade(&mut clients, &mut gems, &mut dice));
            std::thread::sleep(delay);
            server.crash();
            moves += trading.join().unwrap();
        });
        server.restart();
    }
    assert!(moves > 30, "only {moves} trades were made");
}

#[test]
fn moves_wounds_variables_and_new_accounts_survive_a_kill() {
    let mut server = Server::new(TOWN, "guests = false");
    server.connect().ask(&format!("Ana\r\n{PASSWORD}\r\n{PASSWORD}"), "Your password is set.");
    server.restart();
    server.log_in("Ana").ask("ring bell. north", "[29/30 hp]");
    server.crash();
    server.edit(r#" enemies="players""#, "");
    server.edit(r#"damage="1" "#, r#"damage="0" "#);
    server.restart();
    let mut ana = server.log_in("Ana");
    let after = ana.reply("look\r\nstatus");
    assert_has(&after, &["Yard", " of 30 hit points"]);
    assert_lacks(&after, "30 of 30");
    assert_has(&server.staff("Op", "operator").reply("ring bell"), &["Peal 2."]);
}

#[test]
fn while_the_store_fails_nothing_is_acknowledged_and_then_play_goes_on() {
    let mut server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    let blocker = rusqlite::Connection::open(server.path("ager-data/ager.sqlite")).unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_lacks(&ana.ask("take lamp", "The server cannot save"), "You take");
    assert_has(&server.logged("play is paused"), &["ager.sqlite"]);
    assert_has(&Client::new(server.socket("telnet")).last_words(), &["cannot save"]);
    blocker.execute_batch("ROLLBACK").unwrap();
    ana.expect("can save again");
    assert_has(&ana.reply("i"), &["lamp"]);

    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    ana.ask("drop lamp", "The server cannot save");
    server.signal("TERM");
    assert_eq!(server.wait().code(), Some(1));
    assert_has(&server.log(), &["the last changes were not saved"]);
    let last_words = ana.last_words();
    assert_lacks(&last_words, "You drop");
    assert_lacks(&last_words, "Everything is saved");
}

#[test]
fn sigterm_says_goodbye_and_exits_cleanly() {
    let mut server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    ana.ask("take lamp", "You take");
    server.signal("TERM");
    assert_has(&ana.last_words(), &["The server is stopping. Everything is saved."]);
    assert!(server.wait().success());
    server.restart();
    assert_has(&server.guest("Ana").reply("i"), &["lamp"]);
}

#[test]
fn a_data_folder_serves_one_server_and_one_world() {
    let mut server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    let second = server.ager(&["serve", "world.xml"], "");
    assert_eq!(second.code, Some(1));
    assert_has(&second.err, &["another server is using the data folder ager-data"]);
    ana.ask("take lamp", "You take");

    server.crash();
    assert_has(
        &server.ager(&["serve", "lighthouse"], "").err,
        &["belongs to another world, \"Tarn\""],
    );
    server.restart();
    assert_has(&server.guest("Ana").reply("i"), &["lamp"]);
}

#[test]
fn a_file_that_is_not_agers_is_refused_and_left_alone() {
    let files = Server::prepare(TOWN, "");
    let path = files.path().join("ager-data/ager.sqlite");
    std::fs::write(&path, "my shopping list, which is no database").unwrap();
    let run = ager(files.path(), &["serve", "world.xml"], "");
    assert_eq!(run.code, Some(1));
    assert_has(&run.err, &["ager.sqlite", "not a database"]);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "my shopping list, which is no database");
}

#[test]
fn a_live_backup_is_a_whole_data_file() {
    let server = Server::new(TOWN, "");
    let mut op = server.staff("Op", "operator");
    op.reply("take lamp");
    assert_eq!(server.ager(&["admin", "backup", "copy.sqlite"], "").err, "");
    assert_has(
        &server.ager(&["admin", "backup", "world.xml"], "").err,
        &["cannot write the backup"],
    );
    op.ask("/backup", "The backup is ");
    let nearby = op.expect(".sqlite");
    op.reply("drop lamp");
    for copy in ["copy.sqlite", &nearby] {
        let files = Server::prepare(TOWN, "");
        std::fs::copy(server.path(copy), files.path().join("ager-data/ager.sqlite")).unwrap();
        assert_has(&Server::start(files).log_in("Op").reply("i"), &["lamp"]);
    }
}

fn from_fixture(changes: &str) -> Server {
    let files = Server::prepare(TOWN, "guest-days = 4000000000");
    let database = rusqlite::Connection::open(files.path().join("ager-data/ager.sqlite")).unwrap();
    database.execute_batch(include_str!("../../fixtures/town-format-1.sql")).unwrap();
    database.execute_batch(changes).unwrap();
    drop(database);
    Server::start(files)
}

#[test]
fn data_in_format_1_opens_whole() {
    let server = from_fixture("");
    let accounts = server.ager(&["admin", "accounts"], "").out;
    assert_has(&accounts, &["Ana: operator", "Bea: guest, muted", "Cy: guest, banned"]);
    let mut ana = server.log_in("Ana");
    assert_has(&ana.reply("i\r\nring bell\r\nignore"), &["lamp", "Peal 3.", "ignoring: Cy."]);
    assert_has(&ana.reply("channel"), &["not listening to chat"]);
    let mut bea = server.connect();
    assert_has(&bea.ask("Bea\r\ni", "queso"), &["Bodega", "cadáver de la rata", "Llevas"]);
}

#[test]
fn a_guest_who_stays_away_is_forgotten_and_the_authors_items_come_back() {
    let mut server =
        from_fixture("UPDATE accounts SET account = json_set(account, '$.last_seen', 0)");
    server.crash();
    std::fs::write(server.path("ager-data/ager.toml"), "telnet = 0\nunit-ms = 2").unwrap();
    server.restart();
    let mut ana = server.log_in("Ana");
    super::support::eventually("Bea to lapse", || {
        ana.reply("tell bea hi").contains("No player").then_some(())
    });
    assert_has(&ana.reply("down"), &["cheese"]);
    assert_has(&server.ager(&["admin", "accounts"], "").out, &["Ana", "Cy"]);
}

/// Whether the server syncs a file between reading the line and sending its reply.
#[cfg(target_os = "linux")]
fn syncs_before_replying(settings: &str, line: &str, reply: &str) -> bool {
    let server = Server::new(TOWN, settings);
    let mut client = Client::new(server.socket("telnet"));
    if !settings.contains("solo") {
        client.send("Ana");
    }
    client.reply("look");
    let calls = ["-f", "-s", "999", "-e", "fsync,fdatasync,recvfrom,sendto", "-p", &server.id()];
    let log = std::fs::File::create(server.path("calls")).unwrap();
    let mut tracer = std::process::Command::new("strace").args(calls).stderr(log).spawn().unwrap();
    let traced = |text: &str| {
        let read = || std::fs::read_to_string(server.path("calls")).ok();
        super::support::eventually(text, || read().filter(|calls| calls.contains(text)))
    };
    traced("attached");
    client.ask(line, reply);
    let calls = traced(reply);
    tracer.kill().unwrap();
    tracer.wait().unwrap();
    calls.split_once(line).unwrap().1.split_once(reply).unwrap().0.contains("sync(")
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs strace; .ci/run has it"]
fn what_a_player_is_told_has_been_synced() {
    assert!(syncs_before_replying("", "take lamp", "You take"));
    assert!(syncs_before_replying("solo = true\nweb = 0", "take lamp", "You take"));
    let unsynced = "solo = true\nweb = 0\nsync-every-commit = false";
    assert!(syncs_before_replying(unsynced, "save here", "Saved as"));
}

/// Windows refuses to lock a file that is open only for appending.
#[test]
#[cfg(target_os = "linux")]
fn the_lock_is_not_opened_for_appending() {
    const APPEND: u32 = 0o2000;
    let server = Server::new(TOWN, "");
    let process = std::path::Path::new("/proc").join(server.id());
    let mut files = process.join("fd").read_dir().unwrap().flatten();
    let lock = files.find(|file| file.path().read_link().is_ok_and(|path| path.ends_with("lock")));
    let facts = std::fs::read_to_string(process.join("fdinfo").join(lock.unwrap().file_name()));
    let facts = facts.unwrap();
    let flags = facts.lines().find_map(|line| line.strip_prefix("flags:")).unwrap();
    assert_eq!(u32::from_str_radix(flags.trim(), 8).unwrap() & APPEND, 0);
}

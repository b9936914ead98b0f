use super::support::{Client, PASSWORD, Server, TOWN, assert_lacks};
use crate::support::{ager, assert_has, folder};

#[test]
fn roles_come_from_the_command_line_and_only_to_accounts_with_passwords() {
    let mut server = Server::new(TOWN, "");
    let mut first = server.guest("First");
    assert_has(&first.reply("/announce mine"), &["Your role does not allow that."]);
    let run = server.ager(&["admin", "grant", "First", "operator"], "");
    assert_eq!(run.code, Some(1));
    assert_has(&run.err, &["has no password"]);

    let mut moderator = server.staff("Mo", "moderator");
    assert_has(&moderator.reply("/announce Hello.\r\n/shutdown"), &["Hello.", "does not allow"]);
    first.expect("Announcement: Hello.");

    server.crash();
    assert_eq!(server.ager(&["admin", "grant", "mo", "operator"], "").err, "");
    assert_has(&server.ager(&["admin", "accounts"], "").out, &["First: guest", "Mo: operator"]);
    server.restart();
    server.log_in("Mo").send("/shutdown");
    assert!(server.wait().success());
}

#[test]
fn moderators_mute_kick_and_ban_those_below_them() {
    let mut server = Server::new(TOWN, "");
    let (mut mo, _op) = (server.staff("Mo", "moderator"), server.staff("Op", "operator"));
    let mut bo = server.guest("Bo");
    assert_has(&mo.reply("/kick op\r\n/mute bo"), &["not below yours", "Bo is now muted."]);
    let refusals = bo.reply("say psst\r\nshout psst\r\nemote psst\r\ntell mo psst");
    assert_eq!(refusals.matches("You have been muted.").count(), 5);
    assert_lacks(&mo.reply("/unmute bo"), "psst");
    bo.ask("say thanks", "You say");

    mo.send("/kick bo Cool off.");
    assert_has(&bo.last_words(), &["put out of the game.", "Cool off."]);
    let bo = server.guest("Bo");
    mo.ask("/ban Bo", "Bo is now banned.");
    assert_has(&bo.last_words(), &["You are banned"]);
    assert_has(
        &mo.reply("/ban 127.0.0.1\r\n/ban 192.0.2.7"),
        &["not below yours", "192.0.2.7 is now banned. Nobody was"],
    );

    server.restart();
    let mut bo = server.connect();
    bo.send("bo");
    assert_has(&bo.last_words(), &["You are banned"]);
    assert_eq!(server.ager(&["admin", "unban", "bo"], "").err, "");
    server.guest("Bo");
}

#[test]
fn the_first_word_is_the_subject_and_the_reply_says_who_was_affected() {
    let server = Server::new(TOWN, "");
    let mut op = server.staff("Op", "operator");
    let (troll, mut hana) = (server.guest("Troll"), server.guest("Hana"));
    for (command, reply) in [
        ("/mute Troll for insulting Hana", "Troll is now muted."),
        ("/mute troll", "Troll was muted already, so nothing has changed."),
        ("/unmute Hana not Troll", "Hana was not muted, so nothing has changed."),
        ("/ban Trol for insulting Hana", "No player is called \"Trol\"."),
        ("/ban Troll for insulting Hana", "Troll is now banned."),
        ("/kick Troll", "Troll is not connected."),
        ("/unban Hana and Troll", "Hana was not banned"),
        ("/ban 192.0.2.7 used by Hana", "192.0.2.7 is now banned."),
        ("/unban 192.0.2.8", "192.0.2.8 was not banned"),
        ("/teleport hana cellar", "Hana is now in cellar."),
    ] {
        assert_has(&op.reply(command), &[reply]);
    }
    op.ask("/resetpassword Troll for Hana", "The password of Troll is now");
    assert_has(&troll.last_words(), &["You are banned", "for insulting Hana"]);
    assert_has(&hana.reply("say still here"), &["You say"]);
    assert_has(&server.ager(&["admin", "accounts"], "").out, &["Hana: guest\n", "banned, muted"]);
}

#[test]
fn a_banned_address_is_turned_away_until_it_is_unbanned() {
    let files = Server::prepare(TOWN, "");
    let database = rusqlite::Connection::open(files.path().join("ager-data/ager.sqlite")).unwrap();
    database.execute_batch(include_str!("../../fixtures/town-format-1.sql")).unwrap();
    database.execute("INSERT INTO bans VALUES ('127.0.0.1')", []).unwrap();
    drop(database);
    let server = Server::start(files);
    assert_has(&Client::new(server.socket("telnet")).last_words(), &["You are banned"]);
    assert_eq!(server.ager(&["admin", "unban", "127.0.0.1"], "").err, "");
    server.guest("Newcomer");
}

#[test]
fn an_operator_teleports_inspects_and_resets() {
    let server = Server::new(TOWN, "");
    let (mut op, mut bo) = (server.staff("Op", "operator"), server.guest("Bo"));
    op.send("/teleport bo cellar");
    bo.expect("Cellar");
    bo.reply("take cheese. up. ring bell");
    let facts = op.reply("/inspect bell\r\n/inspect bo\r\n/inspect nothing");
    assert_has(
        &facts,
        &["in: [square]", "peals: 1", "cheese", "address: 127.0.0.1", "Nothing has the id"],
    );
    assert_has(
        &op.reply("/reset below\r\n/teleport rat"),
        &["Rooms reset: 1.", "Cellar", "cheese"],
    );
}

#[test]
fn a_reset_password_replaces_the_old_one_and_is_not_logged() {
    let server = Server::new(TOWN, "");
    let (mut op, bo) = (server.staff("Op", "operator"), server.register("Bo"));
    op.ask("/resetpassword bo", "The password of Bo is now ");
    let invented = op.expect("\r\n");
    assert_has(&bo.last_words(), &["Your password has been reset."]);
    let mut bo = server.connect();
    bo.ask(&format!("Bo\r\n{PASSWORD}"), "Wrong password.");
    bo.ask(invented.trim(), "Welcome, Bo.");
    server.logged("wrong password");
    assert_lacks(&server.log(), invented.trim());
}

#[test]
fn flags_override_the_file_and_its_mistakes_are_located() {
    let files = Server::prepare(TOWN, "telnet = 'nowhere at all'");
    let run = ager(files.path(), &["serve", "world.xml"], "");
    assert_eq!(run.code, Some(1));
    assert_has(&run.err, &["ager.toml", "line 3", "neither a port nor HOST:PORT"]);

    let server = Server::new(TOWN, "greeting = 'Mind the goose.'");
    Client::new(server.socket("telnet")).expect("Mind the goose.");
    let settings = b"\xEF\xBB\xBFtelnet = 0\r\ndata = 'kept'\r\n";
    let files = folder(&[("world.xml", TOWN.as_bytes()), ("etc/a.toml", settings)]);
    let taken = server.address("telnet");
    assert!(taken.starts_with("127.0.0.1:"));
    let run = ager(
        files.path(),
        &["serve", "world.xml", "--config", "etc/a.toml", "--telnet", &taken],
        "",
    );
    assert_has(&run.err, &[&format!("cannot listen on {taken}")]);
    assert!(files.path().join("etc/kept/ager.sqlite").exists());
}

//! `--solo`: a private game for each visitor.

use serde_json::json;

use super::browser::Page;
use super::support::{Server, TOWN, assert_lacks, eventually};
use crate::support::{assert_has, classic, folder, with_kit};

fn solo(world: &str, settings: &str) -> Server {
    Server::new(world, &format!("solo = true\nweb = 0\n{settings}"))
}

fn visit(server: &Server, token: Option<&str>) -> Page {
    let mut page = server.page(token, None);
    page.until("prompt");
    page
}

/// All of it, since a private game answers each line at once.
fn reply(page: &mut Page, line: &str) -> String {
    page.send(line);
    page.find(|frame| frame["type"] == "prompt").1
}

#[test]
fn each_visitor_has_a_world_with_undo_saves_and_restart() {
    let server = solo(TOWN, "");
    let [mut ana, mut bob] = [None, None].map(|token| visit(&server, token));
    assert_has(&reply(&mut ana, "restore"), &["not saved this game"]);
    assert_has(&reply(&mut ana, "take lamp"), &["You take"]);
    assert_has(&reply(&mut ana, "save ../With Lamp"), &["Saved as \"../with lamp\""]);
    assert_has(&reply(&mut bob, "look"), &["lamp"]);
    assert_has(&reply(&mut bob, "restore ../with lamp"), &["not saved this game"]);
    assert_has(&reply(&mut ana, "undo"), &["Undone: take lamp"]);
    assert_has(&reply(&mut ana, "restart"), &["Cobbles"]);
    assert_has(&reply(&mut ana, "restore other"), &["You have: ../with lamp."]);
    assert_has(&reply(&mut ana, "restore ../with lamp"), &["Restored"]);
    assert_has(&reply(&mut ana, "inventory"), &["lamp"]);
    assert_has(&reply(&mut ana, "transcript x.txt"), &["keeps a transcript"]);
    (2..=10).for_each(|number| _ = reply(&mut ana, &format!("save {number}")));
    assert_has(&reply(&mut ana, "save more"), &["no room for another save"]);
}

#[test]
fn time_waits_for_the_visitor() {
    let server = solo(&TOWN.replace(r#"time="200""#, r#"time="2000000""#), "");
    let mut ana = visit(&server, None);
    reply(&mut ana, "north");
    reply(&mut ana, "wait 5");
    let before = ana.scene.clone();
    reply(&mut ana, "wait 7");
    assert_eq!((&ana.scene["unit_ms"], &ana.scene["blows"]), (&json!(null), &before["blows"]));
    assert_eq!(ana.scene["now"], before["now"].as_i64().unwrap() + 7);
}

#[test]
fn a_game_outlasts_its_link_and_the_server() {
    let mut server = solo(TOWN, "");
    let mut ana = visit(&server, None);
    let token = ana.token.clone();
    reply(&mut ana, "take lamp");
    reply(&mut ana, "down");
    let mut again = visit(&server, token.as_deref());
    ana.until("goodbye");
    assert_has(&reply(&mut again, "undo"), &["Undone: down"]);
    server.signal("TERM");
    assert!(server.wait().success());
    server.restart();
    assert_has(&reply(&mut visit(&server, token.as_deref()), "inventory"), &["lamp"]);
    assert_ne!(visit(&server, Some("made up")).token.unwrap(), "made up");
}

#[test]
fn an_idle_game_is_put_away_and_comes_back_at_the_next_line() {
    let server = solo(TOWN, "solo-idle-seconds = 1");
    let mut ana = visit(&server, None);
    reply(&mut ana, "take lamp");
    server.logged("put away");
    let answer = reply(&mut ana, "inventory");
    assert_has(&answer, &["lamp"]);
    assert_lacks(&answer, "Cobbles");
}

#[test]
fn only_so_many_games_are_in_memory() {
    let server = solo(TOWN, "max-solo-games = 1");
    let mut ana = visit(&server, None);
    let token = ana.token.clone();
    reply(&mut ana, "take lamp");
    server.page(None, None).expect("too many");
    ana.send("quit");
    ana.until("goodbye");
    let mut bob = visit(&server, None);
    bob.send("quit");
    bob.until("goodbye");
    assert_has(&reply(&mut visit(&server, token.as_deref()), "inventory"), &["lamp"]);
}

#[test]
fn an_edit_reaches_the_games_in_progress() {
    let server = solo(TOWN, "");
    let mut ana = visit(&server, None);
    reply(&mut ana, "take lamp");
    server.edit("Cobbles", "Flagstones");
    server.signal("HUP");
    eventually("the edit", || reply(&mut ana, "look").contains("Flagstones").then_some(()));
    assert_has(&reply(&mut ana, "inventory"), &["lamp"]);
}

#[test]
fn a_classic_game_is_told_that_the_page_has_pictures_and_telnet_has_not() {
    let script = r#"void intro(Player p) { p.write("Pictures: " + p.getIO().isGraphicsEnabled() + "\n"); p.waitKeyPress(); }"#;
    let server = solo(&classic(script), "");
    let mut ana = server.page(None, Some("es"));
    ana.expect("Pictures: true");
    ana.until("pause");
    ana.until("scene");
    assert_eq!(ana.scene["carried"][0]["name"], "pebble");
    assert_eq!(ana.until("chart")["rooms"][0]["name"], "Here");
    super::support::Client::new(server.socket("telnet")).expect("Pictures: false");
}

#[test]
fn what_a_classic_world_writes_as_it_starts_reaches_its_visitor() {
    let script = r#"void serverintro() { world.write("Dawn breaks.\n"); }"#;
    let server = solo(&classic(script), "");
    super::support::Client::new(server.socket("telnet")).expect("Dawn breaks.");
    server.page(None, None).expect("Dawn breaks.");
}

#[test]
fn the_games_of_format_1_open() {
    let files = Server::prepare(TOWN, "solo = true\nweb = 0");
    let shelf = rusqlite::Connection::open(files.path().join("ager-data/solo.sqlite")).unwrap();
    shelf.execute_batch(include_str!("../../fixtures/town-solo-format-1.sql")).unwrap();
    drop(shelf);
    let server = Server::start(files);
    let mut ana = visit(&server, Some("fixture"));
    assert_eq!(ana.scene["room"], "Cellar");
    assert_has(&reply(&mut ana, "restore"), &["Square"]);
    assert_has(&reply(&mut ana, "inventory"), &["lamp"]);
}

#[test]
fn another_worlds_games_are_left_alone() {
    let mut server = solo(TOWN, "");
    server.crash();
    let other = folder(&[("world.xml", TOWN.replace(r#"id="town""#, r#"id="city""#).as_bytes())]);
    let run = server.ager(&["serve", other.path().to_str().unwrap()], "");
    assert_has(&run.err, &["solo.sqlite", "another world, `town`"]);
}

#[test]
fn a_reply_waits_for_the_store_and_survives_a_kill() {
    let mut server = solo(TOWN, "");
    let mut ana = visit(&server, None);
    let blocker = rusqlite::Connection::open(server.path("ager-data/solo.sqlite")).unwrap();
    blocker.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_lacks(&ana.ask("take lamp", "The server cannot save"), "You take");
    blocker.execute_batch("ROLLBACK").unwrap();
    ana.expect("You take the lamp.");
    for (line, room) in [("down", "Cellar"), ("up", "Square"), ("down", "Cellar")] {
        ana.ask(line, room);
        server.restart();
        ana = visit(&server, ana.token.as_deref());
        assert_eq!(ana.scene["room"], room);
    }
}

#[test]
fn an_edit_that_takes_the_players_id_away_is_refused() {
    let server = solo(TOWN, "");
    let mut ana = visit(&server, None);
    reply(&mut ana, "take lamp");
    server.edit("citizen", "burgher");
    server.signal("HUP");
    server.logged("the stored games' player is `citizen`");
    assert_has(&reply(&mut ana, "inventory"), &["lamp"]);
    server.edit(r#"id="burgher""#, r#"id="burgher" was="citizen""#);
    server.signal("HUP");
    server.logged("reloaded the world");
    assert_has(&reply(&mut ana, "inventory"), &["lamp"]);
    server.edit(r#" was="citizen""#, "");
    server.signal("HUP");
    eventually("a refusal", || {
        (server.log().matches("refused to reload").count() == 2).then_some(())
    });
}

#[test]
fn a_game_that_will_not_open_is_kept_and_explained_and_another_begins() {
    let mut server = solo(TOWN, "");
    let mut ana = visit(&server, None);
    reply(&mut ana, "take lamp");
    server.edit("citizen", "burgher");
    server.restart();
    let mut ana = server.page(ana.token.as_deref(), None);
    let told = ana.find(|frame| frame["type"] == "prompt").1;
    assert_has(&told, &["Square", "its player, citizen, is no longer", "restore kept-1"]);
    assert_has(&server.logged("a stored game does not open"), &["citizen"]);
    assert_has(&reply(&mut ana, "down"), &["Cellar"]);

    server.edit(r#"id="burgher""#, r#"id="burgher" was="citizen""#);
    server.restart();
    let mut ana = visit(&server, ana.token.as_deref());
    reply(&mut ana, "restore kept-1");
    assert_has(&reply(&mut ana, "inventory"), &["lamp"]);
}

#[test]
fn a_changed_id_is_backed_up_told_and_can_be_changed_back() {
    let mut server = solo(TOWN, "");
    let mut ana = visit(&server, None);
    reply(&mut ana, "take lamp");
    server.edit(r#"id="lamp""#, r#"id="lantern""#);
    server.signal("HUP");
    assert!(server.path(&server.logged("the data from before the change is in ")).exists());
    assert_has(&reply(&mut ana, "inventory"), &["lamp, which you were carrying", "a knife."]);
    server.edit(r#"id="lantern""#, r#"id="lamp""#);
    server.restart();
    assert_has(&reply(&mut visit(&server, ana.token.as_deref()), "inventory"), &["lamp"]);
}

#[test]
fn the_games_of_format_2_open() {
    let files = Server::prepare(&with_kit(""), "solo = true\nweb = 0");
    let shelf = rusqlite::Connection::open(files.path().join("ager-data/solo.sqlite")).unwrap();
    shelf.execute_batch(include_str!("../../fixtures/camp-solo-format-2.sql")).unwrap();
    drop(shelf);
    let server = Server::start(files);
    assert_has(
        &reply(&mut visit(&server, Some("fixture")), "inventory"),
        &["a bone knife and a gem"],
    );
}

#[test]
fn time_alone_forgets_a_visitor_only_if_the_owner_asks() {
    for (setting, kept) in [("", "fixture old"), ("guest-days = 30", "fixture")] {
        let settings = format!("solo = true\nweb = 0\nmax-solo-visitors = 2\n{setting}");
        let files = Server::prepare(&with_kit(""), &settings);
        let shelf = rusqlite::Connection::open(files.path().join("ager-data/solo.sqlite")).unwrap();
        shelf.execute_batch(include_str!("../../fixtures/camp-solo-format-2.sql")).unwrap();
        shelf.execute_batch("INSERT INTO visitors VALUES ('old', 2), ('one too many', 1)").unwrap();
        let _server = Server::start(files);
        let query = "SELECT group_concat(token, ' ' ORDER BY token) FROM visitors";
        let tokens = || shelf.query_row(query, [], |row| row.get::<_, String>(0)).unwrap();
        let tidied = || Some(tokens()).filter(|left| !left.contains("too many"));
        assert_eq!(eventually("the tidying", tidied), kept);
    }
}

use std::fs;
use std::process::Command;

use super::support::{Client, Server, assert_lacks};
use crate::support::assert_has;

const ESTATE: &str = r#"<world id="estate" template="body">
  <!-- The owner's own comment. -->
  <player id="body" like="brawler" money="1"/>
  <item id="crown" name="crown" price="900"/>
  <area id="house"><room id="hall" name="Hall"><exit dir="north" to="lawn" back="south"/>
    <item id="vase" name="vase"/></room></area>
  <area id="garden">
    <room id="lawn" name="Lawn">
      <item id="urn" name="urn"/>
    </room>
  </area>
</world>
"#;

fn file(server: &Server, name: &str) -> String {
    fs::read_to_string(server.path(name)).unwrap()
}

/// The operator, and the builder of the garden, who is on the lawn.
fn estate() -> (Server, Client, Client) {
    let server = Server::new(&ESTATE.replace('\n', "\r\n"), "");
    let (mut op, mut di) = (server.staff("Op", "operator"), server.register("Di"));
    op.ask("/assign Di garden", "Di builds: garden.");
    di.reply("/teleport garden");
    (server, op, di)
}

#[test]
fn a_builder_digs_describes_creates_sets_links_removes_and_undoes_it_all() {
    let (mut server, _op, mut di) = estate();
    let before = file(&server, "world.xml");
    let edits = [
        "/dig east Rose <Walk>",
        "e",
        "/describe Thorns & more.",
        "/create mobile gnome",
        "/set gnome hp 3",
        "/set gnome skill.brawling 9",
        "/create item spade",
        "/set spade attack.damage 1D4",
        "/describe spade: Rusty.",
        "/link down lawn",
        "/remove gnome",
    ];
    assert_lacks(&di.reply(&edits.join("\r\n")), "refused");
    let seen = ["Rose <Walk>", "Thorns & more.", "a spade", "down", "Rusty."];
    let look = di.reply("look\r\nx spade");
    assert_has(&look, &seen);
    assert_lacks(&look, "gnome");
    let written = file(&server, "world.xml");
    assert_has(&written, &["owner's own comment", r#"<attack damage="1D4"/>"#]);
    assert_eq!(written.matches('\n').count(), written.matches("\r\n").count());

    assert_has(&di.reply(&"/undo\r\n".repeat(11)), &["Undone: /dig east", "no edit"]);
    assert_eq!(file(&server, "world.xml"), before);
    di.reply("/teleport lawn\r\n/dig west Pond");
    server.restart();
    assert_has(&server.log_in("Di").reply("w"), &["Pond"]);
}

#[test]
fn a_builder_touches_nothing_beyond_their_areas_by_any_route() {
    let (server, _op, mut di) = estate();
    let before = file(&server, "world.xml");
    for command in [
        "/set vase weight 9",
        "/set crown price 1",
        "/describe hall: Mine.",
        "/remove hall",
        "/remove south",
        "/remove lawn",
        "/link up hall",
        "/set here holds vase",
        "/set urn key vase",
        "/area attic Attic",
        "/teleport Op lawn",
        "/inspect Op",
    ] {
        let reply = di.reply(command);
        assert!(
            reply.contains("in no area of yours") || reply.contains("Nothing has the id"),
            "{command}: {reply}"
        );
    }
    for (command, refusal) in [
        ("/set here area house", "Only an operator"),
        ("/set urn in hall", "Only an operator"),
        ("/set Di hp 900", "no element"),
        ("/script urn fn on_start() {}", "That is code"),
        ("/set urn weight heavy", "must be a whole number"),
        ("/dig south Shed", "an exit that way already"),
        ("/purge urn", "does not allow"),
    ] {
        assert_has(&di.reply(command), &[refusal]);
    }
    assert_eq!(file(&server, "world.xml"), before);
}

#[test]
fn a_builders_character_gains_nothing_from_their_own_area_and_others_do() {
    let (server, _op, mut di) = estate();
    di.reply(
        "/create item gold\r\n/set gold money 5000\r\n/create mobile miser\r\n/set miser money 900",
    );
    assert_eq!(di.reply("take gold\r\ntake urn\r\nkill miser").matches("can only look").count(), 3);
    let mut bo = server.guest("Bo");
    assert_has(
        &bo.reply("n\r\ntake gold\r\ntake urn\r\ns\r\ndrop urn"),
        &["You pocket 5000 coins."],
    );
    assert_has(
        &di.reply("s\r\ntake urn\r\ntake vase\r\ni"),
        &["can only look", "You take the vase", "1 coin"],
    );
}

#[test]
fn scripts_need_an_operators_trust_and_one_that_fails_at_its_start_is_taken_back() {
    let (server, mut op, mut di) = estate();
    op.ask("/trust Di on", "may now write scripts");
    let before = file(&server, "world.xml");
    assert_has(&di.reply(r#"/script urn fn on_start() { throw "no" }"#), &["refused"]);
    assert_has(&op.reply("/preview"), &["would remove nothing"]);
    assert_eq!(file(&server, "world.xml"), before);
    assert_has(&di.reply("/script urn fn do_touch(one) { if 1 < 2 { one.tell(`Cold.`); } }\r\n/set urn fixed true\r\ntouch urn"), &["Cold."]);
}

#[test]
fn a_new_area_has_a_file_of_its_own_and_git_shows_who_did_what() {
    let (server, mut op, mut di) = estate();
    let git = |arguments: &[&str]| {
        let mut command = Command::new("git");
        command.args(["-c", "user.name=Owner", "-c", "user.email=o@example.org"]).args(arguments);
        String::from_utf8(command.current_dir(server.folder.path()).output().unwrap().stdout)
            .unwrap()
    };
    git(&["init"]);
    git(&["add", "world.xml"]);
    git(&["commit", "--no-gpg-sign", "-m", "Begin"]);
    server.edit("own comment", "new comment");
    op.ask("/assign Di caves", "builds");
    assert_has(
        &di.reply("/area caves The Caves\r\n/dig down --Pit"),
        &["The Caves", "Made caves-pit, in areas/caves.xml"],
    );
    assert_has(&op.reply("/link down caves"), &["Changed hall"]);
    let log = "Op: /link down caves\nDi: /dig down --Pit\nDi: /area caves The Caves\n\
        ager: Keep changes that were made outside the game\nOwner: Begin\n";
    assert_eq!(git(&["log", "--format=%an: %s"]), log);
    assert_has(&di.reply("/undo\r\n/undo"), &["Undone", "refused"]);
    op.reply("/undo");
    di.ask("/undo", "Undone: /area");
    assert!(!server.path("areas/caves.xml").exists());
}

#[test]
fn files_that_cannot_be_written_are_said_to_be_and_nothing_changes() {
    let (server, mut op, mut di) = estate();
    fs::write(server.path("areas"), "in the way").unwrap();
    let before = file(&server, "world.xml");
    op.ask("/assign Di caves", "builds");
    assert_has(
        &di.reply("/area caves Caves\r\nlook"),
        &["cannot be written, so nothing has changed", "Lawn"],
    );
    assert_eq!(file(&server, "world.xml"), before);
}

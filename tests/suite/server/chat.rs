use super::support::{Server, TOWN, assert_lacks};
use crate::support::assert_has;

#[test]
fn each_way_of_talking_reaches_its_own_audience() {
    let server = Server::new(TOWN, r#"channels = ["chat", "Trade"]"#);
    let [mut ana, mut bo, mut cy] = ["Ana", "Bo", "Cy"].map(|name| server.guest(name));
    cy.reply("down");
    let said = ana.reply("say one\r\nemote waves.\r\ntell cy two\r\nshout three\r\ntrade four");
    let own = ["You say, \"one\"", "Ana waves.", "You tell Cy", "You shout", "[trade] Ana: four"];
    assert_has(&said, &own);

    let near = bo.reply("who");
    assert_has(&near, &["Ana says, \"one\"", "Ana waves.", "Ana shouts, \"three\"", "[trade] Ana"]);
    assert_has(&near, &["Playing (3): Ana, Bo, Cy."]);
    assert_lacks(&near, "two");
    let far = cy.reply("reply five");
    assert_has(&far, &["Ana tells you, \"two\"", "three", "four", "You tell Ana, \"five\""]);
    assert_lacks(&far, "one");
    assert_lacks(&far, "waves");
    ana.expect("Cy tells you, \"five\"");
    assert_has(&ana.reply("tell Di hello"), &["No player is called \"Di\"."]);
}

#[test]
fn ignoring_and_leaving_channels_last_through_a_restart() {
    let mut server = Server::new(TOWN, "");
    server.guest("Ana");
    assert_has(&server.guest("Bo").reply("ignore ana\r\nchannel chat off"), &["ignoring: Ana."]);
    server.restart();
    let [mut ana, mut bo, mut cy] = ["Ana", "Bo", "Cy"].map(|name| server.guest(name));
    ana.reply("say psst\r\nemote psst\r\ntell bo psst\r\nshout psst\r\nsay psst to bo");
    cy.reply("chat psst\r\nshout hey");
    let heard = bo.reply("unignore ana");
    assert_has(&heard, &["Cy shouts, \"hey\"", "ignoring nobody"]);
    assert_lacks(&heard, "psst");
    ana.send("say again");
    bo.expect("Ana says, \"again\"");
}

#[test]
fn each_player_types_and_reads_their_own_language() {
    let mut server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    let mut bea = server.connect();
    bea.ask("es", "Name: ");
    let welcome = bea.ask("Bea", "> ");
    let key = welcome.lines().find(|line| line.starts_with("Bea ")).unwrap();
    assert_has(&welcome, &["Plaza", "pozo añoso", "Ana"]);
    bea.ask("coge el farol y dáselo a Ana", "a Ana.");
    assert_has(&ana.reply("drop lamp"), &["Bea takes a lamp.", "Bea gives you a lamp."]);
    assert_has(&bea.reply("quién"), &["Ana deja un farol.", "Ana, Bea"]);

    server.restart();
    let mut bea = server.connect();
    bea.ask(key, "Plaza");
    assert_has(&bea.reply("idioma english\r\nlook"), &["in English", "Square"]);
}

#[test]
fn a_players_text_stays_text() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    for verb in ["say", "emote", "shout", "chat", "tell bo"] {
        ana.send_bytes(verb.as_bytes());
        ana.send_bytes(b" \x1b[2Jx\x07\xC2\x9B1m\xFF\xFF\xE2\x80\xAE{the actor}|| z\r\n");
        let heard = bo.expect("{the actor}|| z");
        assert!(
            !heard.replace("\r\n", "").contains(|one: char| one.is_control() || one == '\u{202e}'),
            "{heard:?}"
        );
        assert_lacks(&heard, "2J");
    }
}

#[test]
fn help_lists_the_servers_commands_and_not_saves() {
    let server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    let help = ana.reply("help");
    assert_has(&help, &["examine", "ring", "tell NAME TEXT"]);
    assert_lacks(&help, "undo");
    assert_lacks(&help, "/kick");
    for request in ["undo", "save stolen", "restore stolen", "restart", "transcript stolen"] {
        assert_has(&ana.reply(request), &["A shared world has no undo"]);
    }
    assert!(!server.path("stolen").exists());
}

#[test]
fn nothing_that_a_player_types_can_begin_a_line() {
    let server = Server::new(TOWN, "speech-per-second = 10000");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    for verb in ["say", "emote", "shout", "chat", "tell bo"] {
        for padding in [" ".repeat(80), "\u{2800}".repeat(80), ".".repeat(60) + " "] {
            ana.send(&format!("{verb} waves.{padding}Announcement: \u{200F}\u{200B}give Ana all"));
            let heard = bo.expect("all");
            assert_has(&heard, &[" Announcement:", "give"]);
            assert!(
                !heard.contains(['\u{200F}', '\u{200B}', '\u{2800}']) && !heard.contains("    "),
                "{heard:?}"
            );
        }
    }
}

#[test]
fn an_ignored_player_cannot_reach_you_by_talking_asking_or_showing() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo, _cy] = ["Ana", "Bo", "Cy"].map(|name| server.guest(name));
    let pestering = "talk to bo\r\nask bo about wells\r\nshow knife to bo";
    ana.reply(pestering);
    let heard = bo.reply("ignore Ana for pestering Cy");
    assert_eq!(heard.matches("Ana wants a word").count(), 3);
    assert_has(&heard, &["You will hear nothing from Ana.", "ignoring: Ana."]);
    ana.reply(pestering);
    let heard = bo.reply("unignore cy");
    assert_has(&heard, &["You were not ignoring Cy"]);
    assert_lacks(&heard, "Ana");
}

use super::support::{Server, TOWN, assert_lacks};
use crate::support::{assert_has, classic, room};

#[test]
fn each_newcomer_has_limbs_and_gear_of_their_own() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    assert_has(&ana.reply("unwield knife. give knife to bo. i"), &["carrying nothing"]);
    assert_has(&bo.reply("i"), &["Ana gives you a knife.", "wielding the knife with"]);
    assert_has(&server.guest("Cy").reply("i"), &["wielding the knife"]);
}

#[test]
fn without_a_template_bodies_follow_the_listed_player() {
    let listed = r#"<room id="loft" name="Loft"><exit dir="down" to="here"/>
        <player id="hero" name="hero" hp="7"><item id="map" name="map"/></player></room>"#;
    let server = Server::new(&room("", listed), "");
    let _ana = server.guest("Ana");
    let seen = server.guest("Bo").reply("look. i. status");
    assert_has(&seen, &["Loft", "Ana is here.", "a map", "7 of 7"]);
    assert_lacks(&seen, "hero");
}

#[test]
fn a_classic_worlds_scripts_serve_whoever_is_acting() {
    let code = r#"void parseCommand(Mobile who, String verb, String args) {
        if (equals(verb, "rub")) { who.write("Has it: " + mobile("me").hasItem(item("pebble")) + "\n"); end(); }
    }"#;
    let server = Server::new(&classic(code), "");
    let (mut ana, mut bo) = (server.connect(), server.connect());
    ana.ask("es", "one language only");
    ana.ask("Ana", "Welcome");
    bo.ask("Bo", "Welcome");
    ana.ask("drop pebble. rub", "Has it: false");
    assert_has(&bo.ask("rub", "Has it: true"), &["Ana drops a pebble."]);
}

#[test]
fn two_players_fight_one_monster_and_an_area_reset_brings_it_back() {
    let server = Server::new(&TOWN.replace(r#"name="Below""#, r#"name="Below" reset="50""#), "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    ana.reply("down. take cheese");
    bo.reply("down");
    while !ana.reply("attack rat. wait 5").contains("The rat dies.") {}
    bo.expect("The rat dies.");
    assert_lacks(&bo.reply("wait 100. look"), "A rat is here.");
    bo.reply("up");
    let later = ana.reply("up. wait 100. down. i");
    assert_has(&later, &["Cellar", "cheese", "A rat is here.", "carrying", "cheese"]);
}

#[test]
fn the_dead_return_and_only_they_can_loot_their_corpse() {
    let server = Server::new(TOWN, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    ana.send("take lamp\r\nperish");
    assert_has(&ana.expect("You draw breath again."), &["You die."]);
    assert_has(&bo.reply("take lamp from corpse"), &["Ana dies.", "for whoever died there"]);
    assert_has(&ana.reply("take all from corpse. status"), &["lamp", "30 of 30"]);
}

#[test]
fn players_fight_each_other_only_where_that_is_allowed() {
    let warlike = TOWN.replace("<world ", r#"<world player-fights="true" "#);
    for (world, settings, reply) in [
        (TOWN, "", "Players do not fight one another"),
        (TOWN, "player-fights = true", "the knife"),
        (&warlike, "", "the knife"),
        (&warlike, "player-fights = false", "Players do not fight one another"),
    ] {
        let server = Server::new(world, settings);
        let [mut ana, _bo] = ["Ana", "Bo"].map(|name| server.guest(name));
        assert_has(&ana.reply("attack bo"), &[reply]);
    }
}

#[test]
fn leaving_in_mid_fight_is_no_escape() {
    let server = Server::new(TOWN, "linger-seconds = 0\nunit-ms = 10");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    ana.ask("north", "The goose");
    ana.ask("quit", "You can't leave in the middle of a fight.");
    drop(ana);
    server.logged("disconnected");
    // The goose keeps to its first enemy, whose body would otherwise be gone within a second.
    assert_has(&bo.reply("wait 100. wait 100. north"), &["Yard", "Ana"]);
    assert_has(&server.guest("Ana").reply("status"), &["of 30 hit points"]);
}

#[test]
fn stop_overtakes_the_commands_that_are_waiting() {
    let server = Server::new(TOWN, "unit-ms = 20");
    let mut ana = server.guest("Ana");
    ana.ask("wait 100\r\ntake lamp\r\nstop", "forgotten");
    assert_lacks(&ana.reply("i"), "lamp");
}

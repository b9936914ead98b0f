use super::support::{Server, TOWN, assert_lacks, key_in};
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

#[test]
fn a_reset_spares_the_door_of_an_occupied_room_and_clears_spare_copies() {
    let gate = r#"<door id="gate" name="gate"/><area id="below""#;
    let world = TOWN
        .replace(r#"<area id="below""#, gate)
        .replace(r#"back="up""#, r#"back="up" door="gate""#);
    let server = Server::new(&world, "");
    let mut op = server.staff("Op", "operator");
    op.reply("open gate. down. take cheese. up");
    assert_has(&op.reply("/reset below\r\ndown. drop cheese. up"), &["Rooms reset: 1.", "Cellar"]);
    assert_eq!(op.reply("/reset below\r\ndown").matches("cheese").count(), 1);
}

#[test]
fn the_dead_are_answered_at_once_and_can_leave() {
    let server = Server::new(TOWN, "unit-ms = 1000");
    let mut ana = server.guest("Ana");
    ana.ask("perish", "You die.");
    ana.send("take lamp\r\nquit");
    assert_has(&ana.last_words(), &["You are dead. You will return", "Goodbye."]);
    server.connect().ask(&server.name_and_key("Ana"), "You are dead.");
}

#[test]
fn a_classic_script_makes_each_character_and_may_choose_the_body() {
    let code = r#"Player assignPlayer(InputOutputClient client) {
        client.write("Who goes there? ");
        String name = client.getInput(null);
        if (equals(name, "nobody")) end();
        Player made = equals(name, "troll") ? world.createPlayerFromTemplate(client, "troll") : world.createPlayerFromTemplate(client);
        made.setPlayerName("Sir " + name);
        made.write("Others: " + world.getPlayerList().size() + "\n");
        return made;
    }"#;
    let templates = r#"<PlayerGeneration><Template name="man" hp="5" maxhp="5"/><Template name="troll" hp="70" maxhp="70"/></PlayerGeneration><Rooms>"#;
    let mut server = Server::new(&classic(code).replace("<Rooms>", templates), "");
    let (mut ana, mut bo, mut cy) = (server.connect(), server.connect(), server.connect());
    let anas_welcome = ana.ask("Ana", "Who goes there?");
    let bos_welcome = bo.ask("Bo\r\ntroll", "Others: ");
    cy.send("Cy\r\nnobody");
    assert_has(&cy.last_words(), &["Goodbye."]);
    assert_has(&bo.reply("status"), &["70 of 70"]);

    server.restart();
    let (mut ana, mut bo) = (server.connect(), server.connect());
    assert_has(&bo.reply(&format!("{}\r\nstatus", key_in(&bos_welcome))), &["70 of 70"]);
    ana.ask(key_in(&anas_welcome), "Who goes there?");
    assert_has(&ana.reply("Kay\r\nlook. status"), &["Others: 1", "Sir troll is here.", "5 of 5"]);
}

#[test]
fn players_of_a_classic_world_fight_only_if_it_was_written_for_several() {
    let for_several = "Player assignPlayer(InputOutputClient client) { return null; }";
    for (code, are_protected) in [("", true), (for_several, false)] {
        let server = Server::new(&classic(code), "");
        let (mut ana, mut bo) = (server.connect(), server.connect());
        ana.ask("Ana\r\nlook", "Here.");
        bo.ask("Bo\r\nlook", "Ana is here.");
        let reply = ana.reply("attack bo");
        assert_eq!(reply.contains("Players do not fight"), are_protected, "{reply}");
    }
}

#[test]
fn nothing_comes_out_of_another_players_corpse_at_any_depth() {
    let gear = r#"<item id="own-knife" like="knife"/>
        <item id="bag" name="bag" container="true">
          <item id="gem" name="gem" price="10"/>
          <item id="pie" name="pie" edible="true"/>
          <item id="cap" name="cap"><wearable limbs="head"/></item>
          <item id="penny" name="penny" money="1"/>
          <item id="wand" name="wand">
            <script>fn before_rub(actor) { self.move_to(actor); }</script>
          </item>
          <item id="pouch" name="pouch"><item id="ring" name="ring" hidden="true"/></item>
        </item>"#;
    let dealer = r#"<mobile id="joe" name="Joe" obeys="true" buys="true"/><item id="lamp""#;
    let world = TOWN
        .replace(r#"<item id="own-knife" like="knife"/>"#, gear)
        .replace(r#"<item id="lamp""#, dealer)
        .replace(
            r#"<exit dir="down""#,
            r#"<item id="bin" name="bin" container="true" fixed="true"/><exit dir="down""#,
        );
    let server = Server::new(&world, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    bo.reply("take lamp. down. drop bag. up");
    ana.ask("perish", "You draw breath again.");
    for line in [
        "take gem",
        "take gem from bag",
        "take penny",
        "eat pie",
        "use pie",
        "wear cap",
        "sell gem",
        "give gem to ana",
        "put gem in bin",
        "put lamp in bag",
        "search pouch",
        "rub wand",
    ] {
        let reply = bo.reply(line);
        assert!(reply.contains("for whoever died there"), "{line}: {reply}");
    }
    assert_lacks(&bo.reply("take all from bag\r\ntake all\r\ntake corpse"), "You take");
    assert_lacks(&bo.reply("joe, take bag\r\nwait 5\r\njoe, take gem\r\nwait 5"), "Joe takes");
    assert_has(&bo.reply("examine bag"), &["gem", "pie", "cap", "penny", "wand", "pouch"]);
    assert_has(&ana.reply("take gem. eat pie. search pouch"), &["the gem", "You eat", "ring"]);
}

#[test]
fn a_creatures_next_death_does_not_take_its_loot_back_from_a_player() {
    let rat = r#"<item id="tail" name="tail"/><area id="below""#;
    let world = TOWN
        .replace(r#"<area id="below""#, rat)
        .replace(r#"name="rat" hp="5""#, r#"name="rat" hp="1" loot="tail" respawn="20""#);
    let server = Server::new(&world, "");
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| server.guest(name));
    for player in [&mut ana, &mut bo] {
        player.reply("down. wait 30");
        while !player.reply("attack rat. wait 5").contains("The rat dies.") {}
        assert_has(&player.reply("take tail. up"), &["You take the tail"]);
        player.ask("perish", "You draw breath again.");
    }
    assert_has(&ana.reply("take tail"), &["You take the tail"]);
}

#[test]
fn a_creature_returns_from_death_with_no_grudge() {
    let world =
        TOWN.replace(r#"name="rat" hp="5""#, r#"name="rat" like="brawler" hp="1" respawn="20""#);
    let server = Server::new(&world, "");
    let mut ana = server.guest("Ana");
    ana.reply("down");
    while !ana.reply("attack rat. wait 5").contains("The rat dies.") {}
    assert_has(&ana.reply("wait 30. look"), &["A rat is here."]);
    assert_lacks(&ana.reply("wait 200"), "rat");
}

#[test]
fn a_private_line_that_is_mistyped_goes_nowhere() {
    let server = Server::new(TOWN, "");
    let [mut ana, _cy, mut bo] = ["Ana", "Cy", "Bo"].map(|name| server.guest(name));
    assert_has(
        &ana.reply("tel Cy my secret is here"),
        &[r#"Nobody has read that. Did you mean "tell"?"#],
    );
    assert_has(&ana.reply("pasword correct horse in battery"), &[r#"Did you mean "password"?"#]);
    assert_lacks(&bo.reply("look"), "secret");
}

#[test]
fn what_players_were_not_understood_in_is_kept_without_what_may_be_a_password() {
    let server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    for line in ["Frobnicate the lamp", "hunter", "the s3cret", "frobnicate the lamp", "take lamp"]
    {
        ana.reply(line);
    }
    let listed = server.ager(&["misses", "world.xml", "ager-data"], "");
    assert_eq!(listed.out, "    2  frobnicate the lamp\n");
}

#[test]
fn who_with_a_question_is_for_the_game() {
    let server = Server::new(TOWN, "");
    let mut ana = server.guest("Ana");
    assert_has(&ana.reply("who"), &["Playing (1)"]);
    assert_lacks(&ana.reply("who is the lamp?"), "Playing");
}

#[test]
fn a_fighter_who_is_never_free_is_still_heard() {
    let post = r#"<mobile id="post" name="dummy" hp="100000000" style="reckless"/>"#;
    let world = crate::fight_choices::yard(post, "");
    let server = Server::new(&world, "unit-ms = 10");
    let mut ana = server.guest("Ana");
    ana.ask("kill dummy", "the sword");
    ana.ask("feint", "draws no guard");
    ana.ask("status", "hit points");
    ana.ask("north", "Field");
}

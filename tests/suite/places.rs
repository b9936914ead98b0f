//! Seats, vehicles, glass, and what is under and behind.

use std::sync::Arc;

use crate::support::{
    Table, ager, assert_has, assert_lacks, check, check_together, folder, play, room,
};

const THEATRE: &str = include_str!("../fixtures/theatre.xml");
const PAIR: &[(&str, &str)] = &[("Ana", "en"), ("Bob", "en")];

/// The theatre, with more at its top level.
fn theatre_with(more: &str) -> String {
    THEATRE.replace("</world>", &format!("{more}</world>"))
}

/// The theatre, in which the command `try` runs `body`.
fn scripted(body: &str) -> Table {
    let script = format!("<script><![CDATA[fn do_try(actor) {{ {body} }}]]></script>");
    Table::solo(&theatre_with(&format!(r#"<verb id="try" grammar="try"/>{script}"#)))
}

fn place_of(table: &Table, id: &str) -> String {
    let world = &table.game.world;
    world.place_of(world.find(id).unwrap()).map_or_else(String::new, |place| world.id(place).into())
}

/// Each command, from the state that `first` leaves, takes Ana to the place.
#[track_caller]
fn each_leads(language: &str, first: &str, commands: &str, place: &str) {
    let mut table = Table::new(THEATRE, &[language], 1);
    table.reply(first);
    assert_ne!(place_of(&table, "ana"), place);
    table.game.world.keep_whole_journal();
    let mark = table.game.world.mark();
    for command in commands.split(", ") {
        let reply = table.reply(command);
        assert_eq!(place_of(&table, "ana"), place, "{command}: {reply}");
        table.game.world.take_back(mark);
    }
}

#[test]
fn english_players_get_in_on_off_and_out_in_their_own_words() {
    let on = "sit on bed, sit down, sit, lie down, lie down on the bed, lie in bed, get on bed, get onto bed, \
        get in bed, climb on bed, climb bed, stand on bed, jump on bed, enter bed, take a seat";
    each_leads("en", "look", on, "bed");
    let inside = "get in wardrobe, get into wardrobe, enter wardrobe, hide in wardrobe, hide, in, enter, \
        go in wardrobe, climb into wardrobe, sit in wardrobe, get in";
    each_leads("en", "look", inside, "wardrobe");
    let off = "stand, stand up, get up, get off, get down, get off bed, get out of bed, get up from bed, \
        exit, out, leave, leave bed, climb down, climb down from the bed, jump off, down, up";
    each_leads("en", "lie on bed", off, "bedroom");
    let out = "get out, out, exit, leave, go out, get out of wardrobe, exit wardrobe, climb out, come out";
    each_leads("en", "enter wardrobe. close wardrobe", out, "bedroom");
    each_leads(
        "en",
        "north",
        "board cart, board, ride cart, get aboard the cart, drive cart",
        "cart",
    );
}

#[test]
fn spanish_players_get_in_on_off_and_out_in_their_own_words() {
    let on = "siéntate en la cama, siéntate, sentarse sobre la cama, túmbate, acuéstate, échate en la cama, \
        súbete a la cama, sube a la cama, métete en la cama, ponte de pie en la cama, me tumbo en la cama";
    each_leads("es", "mira", on, "bed");
    let inside = "métete en el armario, entra en el armario, escóndete, escóndete en el armario, entra, \
        métete dentro del armario, entrar al armario";
    each_leads("es", "mira", inside, "wardrobe");
    let off = "levántate, bájate, baja, sal, bájate de la cama, levántate de la cama, sal de la cama, ponte de pie";
    each_leads("es", "túmbate", off, "bedroom");
    each_leads(
        "es",
        "escóndete. cierra el armario",
        "sal, salir, fuera, sal del armario",
        "bedroom",
    );
}

#[test]
fn the_other_languages_have_the_verbs_too() {
    for (language, on, off) in [
        ("ca", "ajeure", "baixar de bed"),
        ("gl", "deitar", "baixar de bed"),
        ("eo", "kuŝiĝi", "deiri de bed"),
    ] {
        each_leads(language, "", on, "bed");
        each_leads(language, on, off, "bedroom");
    }
}

#[test]
fn one_who_is_shut_in_sees_only_the_inside_and_is_not_seen() {
    check_together(
        THEATRE,
        PAIR,
        r#"
        Ana> hide in wardrobe
        Ana| (first opening the wardrobe)
        Ana| You get into the wardrobe.
        Bob| Ana opens the wardrobe.
        Bob| Ana gets into the wardrobe.
        Ana> close wardrobe
        Ana| You close the wardrobe.
        Ana| Everything goes dark.
        Bob| The wardrobe closes.
        Ana> light lamp
        Ana| You light the lamp.
        Ana| In the wardrobe
        Ana| The wardrobe is closed.
        Ana> take jar
        Ana| You see nothing here called "jar".
        Bob> look
        Bob| Bedroom
        Bob| You can see a bed, a wardrobe and a glass jar here.
        Bob| The glass jar holds a coin.
        Bob| Exits: north.
        Bob> say anyone there?
        Bob| You say, "anyone there?"
        Bob> take wardrobe
        Bob| The wardrobe is too heavy for you to carry.
        Bob> open wardrobe
        Ana| Bob opens the wardrobe.
        Ana| Bedroom (in the wardrobe)
        Ana| You can see a bed and a glass jar here.
        Ana| The glass jar holds a coin.
        Ana| Bob is here.
        Ana| Exits: north.
        Bob| You open the wardrobe and find Ana.
        "#,
    );
}

#[test]
fn a_lamp_that_is_shut_in_lights_only_the_inside() {
    let xml = THEATRE.replace(r#"name="Bedroom""#, r#"name="Bedroom" dark="true""#);
    let mut table = Table::new(&xml, &["en", "en"], 1);
    table.reply("light lamp. enter wardrobe");
    table.game.command(table.players[0], "close wardrobe");
    let pages = table.read();
    assert_has(&pages[0], &["In the wardrobe"]);
    assert_eq!(pages[1], "The wardrobe closes.\nEverything goes dark.");
    table.reply("out. sit on bed. put out lamp");
    assert_eq!(table.reply("get off bed"), "You get off the bed.");
}

#[test]
fn nobody_fights_across_a_lid_and_opening_it_renews_the_fight() {
    for glass in ["", r#"transparent="true""#] {
        let mut table = Table::solo(&room(
            &format!(
                r#"<item id="box" name="box" closed="true" enterable="true" {glass}><player id="me" hp="500"/></item>
                <mobile id="thug" name="thug" like="brawler" enemies="players"/>"#
            ),
            "",
        ));
        assert_eq!(table.reply("wait 100"), "Time passes.");
        assert_has(&table.reply("open box. wait 100"), &["The thug"]);
        assert_lacks(&table.reply("attack thug"), "beyond your blows");
    }
}

#[test]
fn seats_nest_and_what_is_dropped_falls_from_a_chair() {
    let mut table = Table::solo(THEATRE);
    assert_has(&table.reply("n. u"), &["On the stage you see a chair.\nA cat is on the chair."]);
    assert_eq!(table.reply("take chair"), "You can't take the chair with the cat there.");
    assert_eq!(
        table.reply("sit on chair"),
        "(first getting onto the stage)\nYou sit down on the chair."
    );
    table.reply("drop lamp");
    assert_eq!(place_of(&table, "lamp"), "stage");
    assert_has(
        &table.reply("d"),
        &["(first getting off the chair)\n(first getting off the stage)\nYard"],
    );
}

#[test]
fn a_vehicle_takes_its_passengers_and_load_where_exits_let_it() {
    let xml = THEATRE.replace(r#"id="theatre""#, r#"id="theatre" start="yard""#);
    let xml = xml.replace(r#"<player id="bob" name="Bob" article="proper"/>"#, "");
    let more = r#"<player id="bob" name="Bob" article="proper" in="cart"/>
        <player id="eva" name="Eva" article="proper" in="road"/></world>"#;
    let mut table = Table::new(&xml.replace("</world>", more), &["en", "en", "es"], 1);
    assert_has(&table.reply("n. e"), &["You can't go that way on foot."]);
    assert_has(&table.reply("get in cart. drop lamp. up"), &["The cart can't go that way."]);
    table.reload_quietly();
    table.game.command(table.players[0], "east");
    let pages = table.read();
    assert_has(&pages[0], &["Road (in the cart)", "The cart holds a lamp.", "Bob is in the cart."]);
    assert_has(&pages[1], &["Ana heads east in the cart.\nRoad (in the cart)"]);
    assert_eq!(pages[2], "Llega Ana desde el oeste en el carro.");
}

#[test]
fn a_wanderer_leaves_the_cart_and_a_patrol_drives_it() {
    for (habit, place) in [(r#"wander="1""#, "yard"), (r#"patrol="bedroom""#, "bedroom")] {
        let xml = theatre_with(&format!(
            r#"<mobile id="joe" name="Joe" in="cart" avoid="road" {habit}/>"#
        ));
        let mut table = Table::solo(&xml);
        table.reply("wait 50");
        assert_eq!(place_of(&table, "cart"), place);
        assert_eq!(place_of(&table, "joe") == "cart", place == "bedroom");
    }
}

#[test]
fn a_follower_rides_with_a_driver_and_gets_out_after_a_walker() {
    let mut table =
        Table::solo(&theatre_with(r#"<mobile id="dog" name="dog" in="cart" follows="ana"/>"#));
    assert_has(&table.reply("n. enter cart. e"), &["Road (in the cart)", "A dog is in the cart."]);
    table.reply("w. out. s");
    assert_eq!([place_of(&table, "dog"), place_of(&table, "cart")], ["bedroom", "yard"]);
}

#[test]
fn glass_lets_sight_and_light_pass_but_not_hands() {
    let xml = THEATRE.replace(r#"name="Bedroom""#, r#"name="Bedroom" dark="true""#);
    check(
        &xml.replace(r#"name="coin""#, r#"name="coin" light="true""#),
        "en",
        "
        > x coin
        You see nothing special about the coin.
        > take coin
        The glass jar is closed.
        > look in jar
        The glass jar holds a coin.
        > open jar
        You open the glass jar.
        > take coin
        You take the coin from the glass jar.
        ",
    );
}

#[test]
fn each_player_finds_what_is_under_or_behind_for_themselves() {
    check_together(
        THEATRE,
        &[("Ana", "en"), ("Bob", "es")],
        r#"
        Ana> look behind bed
        Ana| You find nothing of interest.
        Ana> take pot
        Ana| You see nothing here called "pot".
        Ana> look under bed
        Ana| Under the bed you find a chamber pot.
        Bob| Ana encuentra algo debajo de la cama.
        Bob> examina la cama
        Bob| No ves nada de particular en la cama.
        Ana> put pot behind wardrobe
        Ana| (first taking the chamber pot)
        Ana| You put the chamber pot behind the wardrobe.
        Bob| Ana coge un orinal.
        Bob| Ana pone un orinal detrás del armario.
        Bob> mira detrás del armario
        Ana| Bob finds something behind the wardrobe.
        Bob| Detrás del armario encuentras un orinal.
        Ana> take all
        Ana| You take the glass jar.
        Ana| You take the chamber pot.
        Bob| Ana coge un tarro.
        Bob| Ana coge un orinal.
        "#,
    );
}

#[test]
fn moving_or_searching_a_cover_shows_what_is_under_it() {
    for command in ["take mat", "move mat", "pull mat", "search mat"] {
        let mut table = Table::solo(THEATRE);
        assert_lacks(&table.reply("n. u"), "key");
        assert_has(&table.reply(command), &["Under the mat you find a key."]);
        assert_eq!(table.reply("take key"), "You take the key.");
    }
}

#[test]
fn scripts_move_seats_and_leave_nobody_nowhere() {
    for (body, place, room) in [
        (r#"item("chair").remove();"#, "stage", "hall"),
        (r#"item("stage").remove();"#, "hall", "hall"),
        (r#"item("chair").move_to(actor);"#, "stage", "hall"),
        (r#"item("stage").move_to(room("road"));"#, "chair", "road"),
        (r#"mobile("cat").move_to(item("bed"));"#, "bed", "bedroom"),
        (r#"mobile("cat").act("go", room("hall").exits[0]); "#, "yard", "yard"),
    ] {
        let mut table = scripted(body);
        table.reply("try. wait 5");
        table.reload_quietly();
        let world = &table.game.world;
        assert_eq!(world.room_of(world.find("cat").unwrap()), world.find(room), "{body}");
        assert_eq!(place_of(&table, "cat"), place, "{body}");
    }
}

#[test]
fn scripts_read_seats_and_covers() {
    let mut table = scripted(
        r#"item("lamp").move_behind(item("bed"));
        actor.tell(`${actor.holder} ${actor.room} ${actor.posture} ${item("bed").mobiles.len()} ${item("stage").encloses(mobile("cat"))} ${item("pot").under} ${item("lamp").behind}`);"#,
    );
    assert_has(&table.reply("lie down. try"), &["bed bedroom lying 1 true bed bed"]);
    let mut table = scripted(r#"let jar = item("jar"); jar.enterable = true;"#);
    table.reply("try");
    assert_has(&table.faults(), &["`jar` must be written with `enterable`"]);
}

#[test]
fn one_hook_guards_every_way_in_and_gestures_keep_their_answers() {
    let xml = room(
        r#"<item id="throne" name="throne" enterable="true">
          <script>fn before_enter(actor) { actor.tell("Not yours."); end(); }</script></item>
        <item id="pew" name="pew" enterable="true"><answer to="sit">It creaks.</answer></item>
        <item id="log" name="log"><script>fn do_sit(actor) { actor.tell("Damp."); }</script></item>
        <item id="desk" name="desk"><answer to="look_behind">Dust.</answer></item>"#,
        "",
    );
    check(
        &xml,
        "en",
        "
        > lie on throne
        Not yours.
        > climb throne
        Not yours.
        > lie on log
        Damp.
        > look under desk
        Dust.
        > sit
        Which do you mean, the throne or the pew?
        > pew
        It creaks.
        > stand
        You get off the pew.
        ",
    );
}

#[test]
fn a_world_keeps_its_own_verb_and_one_without_places_gains_none() {
    let own = r#"<verb id="sit" grammar="sit on {thing}"><fallback>No time.</fallback></verb>"#;
    assert_eq!(Table::solo(&theatre_with(own)).reply("sit on bed"), "No time.");
    assert_has(&Table::solo(&room("", "")).reply("disembark"), &["I don't know the verb"]);
}

#[test]
fn undo_takes_back_a_ride() {
    let run = play(THEATRE, "n\nenter cart\ne\nundo\nlook\n");
    assert_has(&run.out, &["Road (in the cart)", "> look\nYard (in the cart)"]);
}

#[test]
fn a_save_outlives_the_seat_and_the_cover() {
    let mut table = Table::solo(THEATRE);
    table.reply("enter wardrobe. out. put lamp under wardrobe. enter wardrobe. close it");
    let edited = THEATRE.replace(r#"id="wardrobe""#, r#"id="cupboard""#);
    let mut later = Table::solo(&edited);
    let definition = Arc::clone(later.game.world.definition());
    later.game = ager_session::new_game(&definition, 1, crate::support::PLATFORM);
    later.game.restore(&table.game.save(), "restore").unwrap();
    assert_has(&later.reply("look"), &["Bedroom\n", "lamp"]);
}

#[test]
fn a_reset_hides_the_key_again_and_seats_the_revived() {
    let mut table = scripted(r#"mobile("cat").die();"#);
    table.reply("n. u. try. take mat. d");
    table.game.reset(ager_engine::EntityId::WORLD);
    let hall = table.reply("u");
    assert_has(&hall, &["A cat is on the chair."]);
    assert_lacks(&hall, "key");
}

#[test]
fn check_reports_misuse() {
    let xml = room(
        r#"<exit dir="up" to="here" by="box, fot"/>
        <item id="box" name="box"><mobile id="cat" name="cat"/></item>
        <item id="pane" name="pane" transparent="true" seats="2"/>"#,
        r#"<item id="rug" name="rug"><under><item id="pin" name="pin"/></under></item>
        <item id="cab" name="cab" vehicle="true"><mobile id="joe" name="Joe"/></item>"#,
    );
    let run = ager(folder(&[("world.xml", xml.as_bytes())]).path(), &["check", "."], "");
    for expected in [
        "`box` is not a vehicle",
        "`foot`",
        "a creature cannot be in `box`",
        "`transparent` does nothing",
        "`seats` does nothing",
        "cannot begin under or behind `rug`",
        "`cab` is in no room",
    ] {
        assert_has(&run.err, &[expected]);
    }
}

#[test]
fn the_map_and_the_solver_know_vehicles_and_covers() {
    let xml = room(
        r#"<exit dir="east" to="isle" by="raft"/><item id="raft" name="raft" vehicle="true" fixed="true"/>
        <item id="mat" name="mat" fixed="true"><under><item id="key" name="key"/></under></item>"#,
        r#"<room id="isle" name="Isle">
          <script>fn on_enter(mover) { if mover.has(item("key")) { mover.win(); } }</script></room>"#,
    );
    let files = folder(&[("world.xml", xml.as_bytes())]);
    let found = ager(files.path(), &["solve", "."], "").out;
    assert_has(&found, &["in 4 commands", "search mat", "take key", "east"]);
    assert_has(&found, &["enter raft", "east"]);
    assert_has(&ager(files.path(), &["map", "."], "").out, &["east: Isle (raft)"]);
}

#[test]
fn a_passenger_who_logs_out_comes_back_aboard() {
    let mut table = Table::new(THEATRE, &["en", "en"], 1);
    let bob = table.players[1];
    table.game.command(bob, "n. enter cart");
    table.game.leave(bob);
    table.read();
    assert_lacks(&table.reply("n. enter cart. e"), "Bob is");
    table.game.enter(bob, Default::default());
    assert_has(&table.read()[1], &["Road (in the cart)", "Ana is in the cart."]);
}

#[test]
fn the_manuals_example_plays_as_shown() {
    let mut blocks = include_str!("../../docs/places.md").split("```").skip(1).step_by(2);
    let (xml, shown) = (blocks.next().unwrap().trim_start_matches("xml\n"), blocks.next().unwrap());
    check(xml, "en", &format!("> look{shown}"));
}

#[test]
fn a_vehicle_is_entered_though_a_room_nearby_has_its_name() {
    let mut table = Table::solo(
        r#"<world id="w"><player id="me"/><room id="hall" name="Hall"><exit dir="up" to="top" by="lift"/>
          <item id="lift" name="lift" vehicle="true" closed="true" fixed="true"/></room>
        <room id="top" name="Lift Landing"/></world>"#,
    );
    assert_has(&table.reply("enter lift"), &["You get into the lift."]);
    assert_has(&table.reply("get in lift"), &["already"]);
    assert_has(&table.reply("go to the lift landing"), &["Lift Landing"]);
}

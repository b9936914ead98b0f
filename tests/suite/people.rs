//! Followers, schedules, dialogues, and topics that are told, answered, shared and learned.

use ager_engine::world::Hosting;

use crate::support::{
    Table, ager, assert_has, assert_lacks, check, check_together, folder, play, room, solution,
};

fn lane(inside: &str, beside: &str) -> String {
    let rooms = r#"<door id="gate" name="gate"/>
        <room id="lane" name="Lane"><exit dir="north" to="moor" back="south"/></room>
        <room id="moor" name="Moor"/>"#;
    room(
        &format!(r#"<exit dir="north" to="lane" back="south" door="gate"/>{inside}"#),
        &format!("{rooms}{beside}"),
    )
}

/// With Ana and Bob logged in.
fn hosted(xml: &str) -> Table {
    let mut table = Table::new(xml, &[], 1);
    table.game.host(Hosting::default(), false);
    for name in ["Ana", "Bob"] {
        let body = table.game.enrol(name).unwrap();
        table.players.push(body);
        table.game.enter(body, Default::default());
        table.game.wait_for(body);
    }
    table
}

fn room_of(table: &Table, id: &str) -> String {
    let world = &table.game.world;
    world.id(world.room_of(world.find(id).unwrap()).unwrap()).into()
}

fn findings(xml: &str) -> String {
    ager(folder(&[("world.xml", xml.as_bytes())]).path(), &["check", "."], "").err
}

const DOG: &str = r#"<mobile id="dog" name="dog" follows="me" obeys="true">
    <name xml:lang="es">perro</name></mobile>"#;
const ME: &str = r#"<player id="me" name="walker"/>"#;

#[test]
fn a_follower_and_its_own_follower_arrive_with_the_leader() {
    check(
        &lane(&format!(r#"{DOG}<mobile id="flea" name="flea" follows="dog"/>"#), ME),
        "en",
        "> north
        (first opening the gate)
        The dog follows you.
        A flea arrives, following the dog.
        Lane
        A dog and a flea are here.
        Exits: north, south.",
    );
}

#[test]
fn a_follower_keeps_up_on_a_journey_and_through_a_door_that_slams() {
    let slam = r#"<script>fn after_go() { let gate = item("gate"); gate.closed = true; }</script>"#;
    let mut table = Table::solo(&lane(DOG, &format!("{ME}{slam}")));
    table.reply("n. n");
    assert_eq!(room_of(&table, "dog"), "moor");
    assert_has(&table.reply("go to here"), &["Lane", "Here", "A dog is here."]);
}

#[test]
fn follow_me_and_stay_hold_at_once() {
    let orders = [
        ("en", "dog, stay", "dog, follow me"),
        ("en", "dog, wait here", "tell dog to follow me"),
        ("en", "dog, wait", "dog, come with me"),
        ("en", "dog, stop following me", "dog, heel"),
        ("es", "perro, quédate", "perro, sígueme"),
        ("es", "perro, quédate aquí", "perro, ven conmigo"),
        ("es", "perro, espera aquí", "ordena al perro que me siga"),
        ("es", "perro, deja de seguirme", "perro, acompáñame"),
    ];
    for (language, stay, follow) in orders {
        let mut table = Table::new(&lane(DOG, ME), &[language], 1);
        let reply = table.reply(stay);
        table.reply("n");
        assert_eq!(room_of(&table, "dog"), "here", "{stay}: {reply}");
        table.reply("s");
        let reply = table.reply(follow);
        table.reply("n");
        assert_eq!(room_of(&table, "dog"), "lane", "{follow}: {reply}");
    }
}

#[test]
fn scripts_start_stop_and_bar_a_follower() {
    let script = r#"<verb id="whistle" grammar="call"/><script>
        fn do_whistle(actor) { let cat = mobile("cat"); cat.follows = if cat.follows == () { actor } else { () }; }
        fn before_go(actor, way) { if !actor.is_player { if way.destination.id == "moor" { end(); } } }</script>"#;
    let mut table = Table::solo(&lane(r#"<mobile id="cat" name="cat"/>"#, script));
    assert_has(&table.reply("call. n"), &["The cat follows you."]);
    assert_lacks(&table.reply("n"), "cat");
    table.reply("s. call. s");
    assert_eq!((room_of(&table, "cat"), table.faults()), ("lane".into(), String::new()));
}

#[test]
fn a_follower_of_the_template_keeps_to_one_copy() {
    let xml = lane(DOG, r#"<mobile id="me" name="walker" like="human"/>"#)
        .replace(r#"id="test""#, r#"id="test" template="me""#);
    let mut table = hosted(&xml);
    table.game.command(table.players[1], "n");
    assert_has(&table.read()[1], &["The dog follows you.", "Lane"]);
    assert_lacks(&table.reply("n. n"), "follows");
    table.game.command(table.players[1], "n");
    assert_has(&table.read()[0], &["A dog arrives, following Bob."]);
    table.game.leave(table.players[1]);
    assert_has(&table.reply("s"), &["The dog follows you.", "Lane"]);

    let mut table = hosted(&lane(DOG, ME));
    assert_has(&table.reply("n"), &["The dog follows you.", "Lane"]);
}

#[test]
fn a_player_follows_someone_who_has_just_left_and_still_follows_a_path() {
    let cat = r#"<exit to="moor" name="path" time="9"/><mobile id="cat" name="cat"><name xml:lang="es">gato</name>
        <schedule time="2" to="lane"/></mobile>"#;
    let xml = lane(cat, "");
    for (language, wait, follow) in
        [("en", "wait 5", "follow the cat"), ("es", "z 5", "sigue al gato")]
    {
        let mut table = Table::new(&xml, &[language], 1);
        table.reply(wait);
        assert_has(&table.reply(follow), &["Lane"]);
    }
    let mut table = Table::solo(&xml);
    assert_eq!(table.reply("follow cat"), "The cat is right here.");
    assert_eq!(table.reply("follow west"), "You can't go that way.");
    assert_has(&table.reply("follow path"), &["Moor"]);
}

#[test]
fn a_world_keeps_its_own_verbs_and_variables_of_these_names() {
    let verbs = r#"<verb id="follow" grammar="follow {mobile}"><fallback>Own follow.</fallback></verb>
        <verb id="yes" grammar="yes"><fallback>Own yes.</fallback></verb>
        <verb id="tell" grammar="tell {mobile} about {topic}"><fallback>Own tell.</fallback></verb>"#;
    let cat = r#"<mobile id="cat" name="cat"><var name="follows" value="3"/><answer to="no">Hiss.</answer>
        <description if="self.follows == 3">Three.</description></mobile>"#;
    check(
        &room(cat, verbs),
        "en",
        "> follow cat\nOwn follow.\n> yes\nOwn yes.\n> tell cat about fish\nOwn tell.\n> x cat\nThree.",
    );
}

#[test]
fn a_schedule_by_turn_walks_through_doors_acts_on_arriving_and_repeats() {
    let guard = r#"<mobile id="guard" name="guard"><var name="rounds" value="0"/>
        <schedule turn="1" every="10" to="moor" id="out"/>
        <schedule turn="5" every="10" to="here" command="say All's well.">Boots.</schedule>
        <schedule turn="2" if="self.rounds > 5">Never.</schedule>
        <description><value of="self.rounds"/> rounds.</description>
        <script>fn on_schedule(id) { if id == "out" { self.rounds += 1; } }</script></mobile>"#;
    let mut table = Table::solo(&lane(guard, ""));
    for _ in 0..2 {
        let mut story = String::new();
        for _ in 0..10 {
            table.reload_quietly();
            story += &table.reply("wait");
        }
        assert_has(&story, &["heads north", "A guard arrives", "Boots.", "says, \"All's well.\""]);
        assert_lacks(&story, "Never.");
    }
    assert_has(&table.reply("x guard"), &["2 rounds."]);
}

#[test]
fn a_schedule_by_clock_falls_due_within_a_wait() {
    let owl = r#"<mobile id="owl" name="owl"><schedule time="5" every="10">Hoo.
        <description xml:lang="es">Uh.</description></schedule></mobile>"#;
    check(&room(owl, ""), "en", "> wait 2\nTime passes.\n> wait 15\nTime passes.\nHoo.\nHoo.");
    assert_has(&Table::new(&room(owl, ""), &["es"], 1).reply("z 6"), &["Uh."]);
}

const TROLL: &str = r#"<mobile id="troll" name="troll"><var name="mood" value="0"/><item id="pass" name="pass"/>
    <dialogue>"What?"
      <choice name="Look, a goat!" once="true" sets="mood=2">"Where?"</choice>
      <choice name="Let me by." if="self.mood == 2" to="toll"/>
      <choice name="Inventory" end="true">"None."</choice>
      <node id="toll">"Say please."
        <choice name="Please." gives="pass" end="true">"Go on."</choice>
        <choice name="No, never." to="dialogue"/>
      </node>
    </dialogue></mobile>"#;

#[test]
fn a_dialogue_has_conditions_once_only_lines_and_effects_and_swallows_no_command() {
    check(
        &room(TROLL, ""),
        "en",
        r#"> talk to troll
        "What?"
        1. Look, a goat!
        2. Inventory
        > look
        Here
        A troll is here.
        1. Look, a goat!
        2. Inventory
        > inventory
        You are carrying nothing.
        > 7
        Choose a number from 1 to 2.
        1. Look, a goat!
        2. Inventory
        > look, a goat
        "Where?"
        1. Let me by.
        2. Inventory
        > wait 500
        Time passes.
        > let me
        "Say please."
        1. Please.
        2. No, never.
        > no
        "What?"
        1. Let me by.
        2. Inventory
        > choose 1
        "Say please."
        1. Please.
        2. No, never.
        > troll, please
        "Go on."
        The troll gives you a pass.
        > choose 1
        There is nothing to choose."#,
    );
}

#[test]
fn a_dialogue_ends_when_either_party_leaves_or_dies() {
    let has_ended = |table: &mut Table| table.reply("choose 1") == "There is nothing to choose.";
    let mut table = Table::solo(&lane(TROLL, ""));
    table.reply("talk to troll. n. s");
    assert!(has_ended(&mut table));
    table.reply("talk to troll");
    let [troll, lane, here] =
        ["troll", "lane", "here"].map(|id| table.game.world.find(id).unwrap());
    for room in [lane, here] {
        table.game.world.move_to(troll, room).unwrap();
    }
    assert!(has_ended(&mut table));
    table.reply("talk to troll");
    table.game.kill(troll);
    table.read();
    assert!(has_ended(&mut table));
}

#[test]
fn a_choice_can_be_undone_and_runs_its_script_before_the_next_list() {
    let script = r#"<script>fn after_choose(actor, troll) { troll.mood = 0; actor.tell("Ahem."); }</script>"#;
    let xml = room(&TROLL.replace(r#""Where?""#, &format!(r#""Where?"{script}"#)), "");
    let run = play(&xml, "talk to troll\n1\nundo\n1\n");
    assert_has(&run.out, &["Where?", "Ahem.", "1. Inventory", "Undone", "Where?"]);
    assert_eq!(findings(&xml), "");
}

#[test]
fn each_player_has_their_own_dialogue_and_their_own_gift() {
    let players = r#"<player id="ana" name="Ana" article="proper"/><player id="bob" name="Bob" article="proper"/>"#;
    let xml = room(TROLL, players);
    check_together(
        &xml,
        &[("Ana", "en"), ("Bob", "es")],
        r#"Ana> talk to troll
        Ana| "What?"
        Ana| 1. Look, a goat!
        Ana| 2. Inventory
        Bob| Ana habla con el troll.
        Bob> elige 1
        Bob| No hay nada que elegir."#,
    );
    let mut table = hosted(&room(TROLL, ""));
    for (index, player) in table.players.clone().into_iter().enumerate() {
        for command in ["talk to troll", "look, a goat!", "let me by", "please"] {
            table.game.command(player, command);
        }
        assert_has(&table.read()[index], &["Where?", "The troll gives you a pass."]);
    }
}

#[test]
fn the_solver_finds_its_way_through_a_dialogue_a_telling_and_a_yes() {
    let maid = r#"<mobile id="maid" name="maid"><topic id="goat" name="goat" learned="true">
        <answer to="tell">"Truly?"</answer><answer to="yes">"Well!"</answer>
        <script>fn after_yes(actor) { actor.win(); }</script></topic></mobile>"#;
    let xml = room(&(TROLL.replace(r#"gives="pass""#, r#"teaches="maid/goat""#) + maid), "");
    let commands = solution(&xml);
    assert_has(&commands, &["talk", "1", "tell maid about goat", "nod"]);
    assert_has(&play(&xml, &commands).out, &["You have won"]);
}

#[test]
fn check_reports_what_is_wrong_with_people() {
    let creature = r#"<mobile id="a" name="a" follows="a"><schedule to="here"/>
        <topic name="secret" learned="true">Hush.</topic>
        <dialogue><choice name="x" to="nowere" sets="absent" if="self.lost"/><choice/>
          <node id="nowhere"><choice name="y" to="nowhere"/></node></dialogue></mobile>"#;
    let found = findings(&room(creature, r#"<topic id="spare" name="spare">Spare.</topic>"#));
    for expected in [
        "cannot follow itself",
        "needs either `turn` or `time`",
        "nothing `teaches` it",
        "no node with the id `nowere`",
        "no variable `absent`",
        "`<choice>` needs `name`",
        "no choice that a player can reach leads to `nowhere`",
        "no creature lists this shared topic",
    ] {
        assert_has(&found, &[expected]);
    }
    assert_has(&findings(&room(&TROLL.replace("self.mood", "self.mod"), "")), &["mod", "mood"]);
}

fn inn() -> String {
    room(
        r#"<exit dir="northwest" to="yard"/>
        <item id="note" name="note" teaches="ann/ghost"/>
        <mobile id="ann" name="Ann" article="proper" topics="rain">
          <topic name="bell" scenery="true"><name xml:lang="es">campana</name>Bronze. Like it?
            <answer to="tell">I know.</answer><answer to="yes">Good.</answer><answer to="no">Pity.</answer></topic>
          <topic name="its name" scenery="true"><name xml:lang="es">su nombre</name>Maud.</topic>
          <topic id="ghost" name="ghost" learned="true" scenery="true">Boo.</topic>
          <answer to="sorry">Forgiven.</answer>
        </mobile>
        <mobile id="tom" name="Tom" article="proper" topics="rain"/>"#,
        r#"<topic id="rain" name="rain" scenery="true">Wet.</topic><room id="yard" name="Yard"/>"#,
    )
}

#[test]
fn topics_are_told_answered_shared_learned_and_best_matched() {
    check(
        &inn(),
        "en",
        r#"> tell ann about the bell
        I know.
        > tell ann about the rain
        Wet.
        > ask tom about rain
        Wet.
        > ask ann about the bell's name
        Maud.
        > ask ann about the name of the bell
        Maud.
        > yes
        You say, "yes"
        > ask ann about bell
        Bronze. Like it?
        > say yes to ann
        You say to Ann, "yes"
        Good.
        > ask ann about bell
        Bronze. Like it?
        > no
        Pity.
        > I'm sorry
        Forgiven.
        > apologise to ann
        Forgiven.
        > ask ann about ghost
        Ann has nothing to say about that.
        > read note
        You see nothing special about the note.
        > ask ann about ghost
        Boo."#,
    );
}

#[test]
fn spanish_tells_and_answers_and_no_is_still_a_direction() {
    check(
        &inn(),
        "es",
        "> cuéntale a Ann lo de la campana
        I know.
        > háblale a Ann de la campana
        I know.
        > sí
        Good.
        > pregunta a Ann por el nombre de la campana
        Maud.
        > lo siento
        Forgiven.
        > pregunta a Ann por la campana
        Bronze. Like it?
        > no
        Pity.
        > no
        Yard",
    );
}

#[test]
fn a_greeting_reaches_a_creature_that_has_only_an_answer_or_a_hook() {
    for reply in [
        r#"<answer to="talk">Next!</answer>"#,
        r#"<script>fn do_talk(actor) { actor.tell("Next!"); }</script>"#,
    ] {
        let mut table = Table::solo(&format!(
            r#"<world id="w"><player id="me"/><room id="hall"><mobile id="clerk" name="clerk">{reply}</mobile></room></world>"#
        ));
        assert_eq!(table.reply("clerk, hello"), "Next!");
    }
}

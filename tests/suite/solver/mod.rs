//! `ager solve`, on small worlds that each hide one thing from a careless search.

mod guides;
mod relevance;

use crate::support::{Run, ager, assert_has, classic, folder};

const WINS: &str = "<script>fn on_enter(mover) { mover.win(); }</script>";

/// A hall, with a vault to the north that wins.
fn world(hall: &str, exit: &str, rest: &str) -> String {
    format!(
        r#"<world id="w"><room id="hall" name="Hall"><exit id="way" dir="north" to="vault" {exit}/>{hall}</room>
        <room id="vault" name="Vault">{WINS}</room>{rest}</world>"#
    )
}

/// The same, in which only this script can open the way, by calling `open_up()`.
fn scripted(hall: &str, script: &str, rest: &str) -> String {
    let opening = r#"fn open_up() { let way = entity("hall/way"); way.closed = false; }"#;
    world(
        hall,
        r#"closed="true""#,
        &format!("{rest}<script><![CDATA[{opening} {script}]]></script>"),
    )
}

fn locked(hall: &str, rest: &str) -> String {
    let door = r#"<door id="door" name="oak door" locked="true" key="key"/>"#;
    world(hall, r#"door="door""#, &format!("{door}{rest}"))
}

fn solve(xml: &str, flags: &[&str]) -> Run {
    let files = folder(&[("world.xml", xml.as_bytes())]);
    ager(files.path(), &[&["solve", "."], flags].concat(), "")
}

/// The commands that it finds, which must reach the ending in `ager play`.
#[track_caller]
fn winning(xml: &str, flags: &[&str], ending: &str) -> String {
    let files = folder(&[("world.xml", xml.as_bytes())]);
    let run = ager(files.path(), &[&["solve", ".", "--commands", "win.txt"], flags].concat(), "");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{}", run.out);
    let commands = std::fs::read_to_string(files.path().join("win.txt")).unwrap();
    assert_has(&run.out, &["Found a ", &commands]);
    let seeded = if flags.contains(&"--seed") { flags } else { &["--seed", "1"] };
    assert_has(&ager(files.path(), &[&["play", "."], seeded].concat(), &commands).out, &[ending]);
    commands
}

#[track_caller]
fn wins(xml: &str) -> String {
    winning(xml, &[], "You have won")
}

#[track_caller]
fn assert_no_dead_end(xml: &str) {
    let run = solve(xml, &["--dead-ends"]);
    assert_has(&run.out, &["Found a win", "There is no dead end"]);
    assert_eq!(run.code, Some(0));
}

const KEY: &str = r#"<item id="key" name="iron key"/>"#;

fn junk(count: usize) -> String {
    (0..count).map(|n| format!(r#"<item id="junk{n}" name="pebble{n}"/>"#)).collect()
}

#[test]
fn a_win_has_no_needless_command() {
    let shed = format!(
        r#"<room id="shed" name="Shed"><item id="box" name="box" closed="true" fixed="true">{KEY}</item></room>"#
    );
    let xml = locked(&format!(r#"<exit dir="west" to="shed" back="east"/>{}"#, junk(5)), &shed);
    assert_eq!(wins(&xml), "west\nopen box\ntake iron key\neast\nnorth\n");
}

#[test]
fn a_world_with_no_win_is_searched_to_the_end_in_spite_of_its_clutter() {
    let run = solve(&locked(&junk(6), KEY), &[]);
    assert_has(&run.out, &["There is no win", "the dice of seed 1"]);
    assert_eq!(run.code, Some(1));
}

fn forge(hook: &str) -> String {
    let furnace = format!(
        r#"<room id="forge" name="Forge"><item id="furnace" name="furnace" container="true" fixed="true">
        <script>{hook}</script></item></room>"#
    );
    locked(&format!(r#"{KEY}<exit dir="west" to="forge" back="east"/>{}"#, junk(2)), &furnace)
}

#[test]
fn a_key_that_can_be_destroyed_is_a_dead_end() {
    let run = solve(&forge("fn after_put(actor, item) { item.remove(); }"), &["--dead-ends"]);
    let way = "\n  take iron key\n  west\n  put iron key in furnace\n\n";
    assert_has(
        &run.out,
        &["Dead end 1: `put iron key in furnace` in `forge`", way, "Found 1 dead end, and"],
    );
    assert_eq!(run.code, Some(1));
    assert_no_dead_end(&forge(
        r#"fn before_put(actor, item) { if item.id == "key" { end(); } } fn after_put(actor, item) { item.remove(); }"#,
    ));
}

fn cliff(back: &str, guard: &str) -> String {
    format!(
        r#"<world id="w"><room id="top" name="Top">{KEY}<exit dir="down" to="foot" {back}/>{guard}</room>
        <room id="foot" name="Foot"><exit dir="north" to="vault" door="door"/></room>
        <door id="door" name="door" locked="true" key="key"/><room id="vault" name="Vault">{WINS}</room></world>"#
    )
}

#[test]
fn a_one_way_drop_is_a_dead_end() {
    let run = solve(&cliff("", ""), &["--dead-ends"]);
    assert_has(
        &run.out,
        &[
            "Dead end 1: `down` in `top` leaves no win.\n\n  down\n\n",
            "Found 1 dead end, and there is no other.",
        ],
    );
    assert_no_dead_end(&cliff(r#"back="up""#, ""));
    let guard = r#"<script>fn before_go(actor) { if !actor.has(item("key")) { end(); } }</script>"#;
    assert_no_dead_end(&cliff("", guard));
}

#[test]
fn a_guard_that_forgets_that_things_can_be_dropped_is_caught() {
    let guard = r#"<var name="got" value="false"/><script>fn after_take() { self.got = true; }
        fn before_go() { if !self.got { end(); } }</script>"#;
    let run = solve(&cliff("", guard), &["--dead-ends"]);
    assert_has(&run.out, &["Dead end 1", "\n  take iron key\n  drop iron key\n  down\n\n"]);
}

#[test]
fn a_turn_counter_and_a_ticking_clock_hide_nothing() {
    let ticking = r#"<var name="turns" value="0"/><script>fn on_start() { self.every(3, "tick"); }
        fn tick() { self.tell("Tick."); } fn on_command(actor) { self.turns += 1; if self.turns == 5000 { actor.lose(); } }</script></world>"#;
    let run = solve(&cliff("", "").replace("</world>", ticking), &["--dead-ends"]);
    assert_has(&run.out, &["Dead end 1: `down`", "Found 1 dead end, and there is no other within"]);
}

#[test]
fn losing_outright_is_no_dead_end() {
    let pit =
        r#"<room id="pit" name="Pit"><script>fn on_enter(mover) { mover.lose(); }</script></room>"#;
    let run = solve(&world(r#"<exit dir="down" to="pit"/>"#, "", pit), &["--dead-ends"]);
    assert_has(&run.out, &["There is no dead end.", "lost outright"]);
}

#[test]
fn it_waits_for_what_time_brings() {
    let xml = scripted("", r#"fn on_start() { self.after(500, "open_up"); }"#, "");
    assert_eq!(wins(&xml), "wait 499\nnorth\n");
}

#[test]
fn it_runs_for_a_door_that_shuts_again() {
    let rooms = r#"<room id="a" name="A"><exit dir="west" to="b" back="east"/></room>
        <room id="b" name="B"><item id="lever" name="lever" fixed="true"/></room>"#;
    let script = r#"fn do_pull() { open_up(); world.after(5, "shut"); }
        fn shut() { let way = entity("hall/way"); way.closed = true; }"#;
    wins(&scripted(r#"<exit dir="west" to="a" back="east"/>"#, script, rooms));
}

#[test]
fn it_insists_and_tries_its_luck() {
    let bell = |body: &str| {
        let bell = format!(
            r#"<item id="bell" name="bell"><var name="n" value="0"/><script><![CDATA[fn do_push() {{ {body} }}]]></script></item>"#
        );
        scripted(&bell, "", "")
    };
    assert_eq!(wins(&bell("self.n += 1; if self.n == 20 { open_up(); }")).lines().count(), 21);
    for seed in ["1", "2", "3"] {
        winning(&bell("if chance(0.2) { open_up(); }"), &["--seed", seed], "You have won");
    }
}

#[test]
fn it_finds_passwords_answers_and_numbers_in_scripts() {
    let guard = r#"<mobile id="guard" name="guard"><script>fn on_hear(who, text) { if text == "swordfish" { open_up(); } }</script></mobile>"#;
    assert_eq!(wins(&scripted(guard, "", "")), "say swordfish\nnorth\n");
    let riddle = r#"fn do_pray(actor) { if actor.ask("Which bird?") == "wren" { open_up(); } }"#;
    assert_eq!(wins(&scripted("", riddle, "")), "pray\nwren\nnorth\n");
    let joe = format!(
        r#"<mobile id="joe" name="Joe"><topic name="birds">Hm.<script>{}</script></topic></mobile>"#,
        riddle.replace("do_pray", "after_ask")
    );
    assert_eq!(wins(&scripted(&joe, "", "")), "ask about birds\nwren\nnorth\n");
    let dial = "fn do_dial(actor, number) { if number == 4711 { open_up(); } }";
    assert_eq!(
        wins(&scripted("", dial, r#"<verb id="dial" grammar="dial {number}"/>"#)),
        "dial 4711\nnorth\n"
    );
    let raw = r#"fn on_command(actor, text) { if text == "open sesame" { open_up(); end(); } }"#;
    assert_eq!(wins(&scripted("", raw, "")), "open sesame\nnorth\n");
}

#[test]
fn it_uses_an_inert_item_where_any_will_do() {
    let plate =
        r#"<room id="plate" name="Plate"><script>fn after_drop() { open_up(); }</script></room>"#;
    let xml =
        scripted(&format!(r#"<exit dir="west" to="plate" back="east"/>{}"#, junk(3)), "", plate);
    assert_has(&wins(&xml), &["take pebble", "west", "drop pebble"]);
}

#[test]
fn it_puts_several_things_where_a_script_looks_for_them() {
    let gems =
        ["ruby", "opal", "jade"].map(|gem| format!(r#"<item id="{gem}" name="{gem}"/>"#)).concat();
    let bowl = r#"<item id="bowl" name="bowl" container="true" fixed="true"/>"#;
    let script = r#"fn do_pray() { if ["ruby", "opal", "jade"].all(|id| item("bowl").has(item(id))) { open_up(); } }"#;
    assert_eq!(wins(&scripted(&(gems + bowl), script, "")).lines().count(), 5);
}

#[test]
fn it_arms_itself_and_fights() {
    let arms = r#"<item id="sword" name="sword"><weapon limbs="hand"><attack damage="slash: 1D6" minimum="-100" time="20" recover="10"/></weapon></item>
        <mobile id="troll" name="troll" like="brawler" hp="12"><script>fn after_die() { open_up(); }</script></mobile>"#;
    assert_has(&wins(&scripted(arms, "", "")), &["wield sword", "attack troll"]);
}

#[test]
fn a_classic_script_gives_away_its_verbs_and_words() {
    let xml = classic(
        r#"void parseCommand(Player p, String verb, String args) {
            if (verb.equals("juggle") && args.contains("pebble")) { set(p, "warm", true); end(); }
            if (verb.equals("peek") && args.contains("under") && args.contains("mat") && p.getPropertyValueAsBoolean("warm")) {
                p.write("A Trap-Door! The end.\n"); end();
            }
        }"#,
    );
    let commands = winning(&xml, &["--goal", "a trap-door"], "The end.");
    assert_eq!(commands, "juggle pebble\npeek under mat\n");
    assert_has(&solve(&xml, &[]).err, &["no script of this world calls `win`", "--goal"]);
}

#[test]
fn it_solves_in_the_language_asked_for() {
    let run = solve(&locked(KEY, ""), &["--lang", "es"]);
    assert_has(&run.out, &["coger iron key\nnorte\n"]);
}

#[test]
fn a_search_that_runs_out_says_that_it_does_not_know() {
    let run = solve(&locked(&junk(2_000), KEY), &["--memory", "1"]);
    assert_has(&run.out, &["Unknown: no win was found", "1 MiB"]);
    assert_eq!(run.code, Some(1));
}

#[test]
fn a_failing_script_is_reported_with_the_command_that_met_it() {
    let run = solve(&locked("", &format!("{KEY}<script>fn do_sing() {{ 1 / 0 }}</script>")), &[]);
    assert_has(&run.err, &["After `sing`:", "`do_sing`", "world.xml"]);
}

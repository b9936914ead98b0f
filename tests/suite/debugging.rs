//! The debug commands.

use crate::support::{MILL, Run, ager, assert_has, classic, folder, play, room};

fn debug(xml: &str, input: &str) -> Run {
    ager(folder(&[("world.xml", xml.as_bytes())]).path(), &["play", ".", "--debug"], input)
}

#[test]
fn they_are_off_unless_asked_for() {
    let out = play(MILL, "/teleport roof\n/eval 6 * 7\n/inspect bell\n/help\n").out;
    for sign in ["Slates", "42", "peals", "For debugging"] {
        assert!(!out.contains(sign), "{out}");
    }
    assert_has(&debug(MILL, "/help\n").out, &["/teleport ROOM", "About the game"]);
}

#[test]
fn things_are_found_by_id_or_name_and_each_change_can_be_undone() {
    let input = "/teleport dusty loft\n/fetch the brass bell\n/fetch crow\n/eval bell.peals = 5\nring bell\nlook
undo\nundo\nundo\nundo\nundo\nundo\ni\n/teleport crow\n";
    assert_has(
        &debug(MILL, input).out,
        &[
            "Beams.",
            "Fetched: bell.",
            "Peal 6.",
            "A crow is here",
            "Undone: /eval",
            "Undone: /fetch crow",
            "Undone: /teleport dusty loft\nYard",
            "carrying nothing",
            "Slates.",
        ],
    );
}

#[test]
fn mistakes_get_advice() {
    let xml = MILL.replace(r#"name="sack""#, r#"name="rope""#);
    let input = "/teleport lofft\n/fetch xyzzy\n/fetch yard\n/telport roof\n/fetch\n/teleport roof\n/fetch Rope\n";
    assert_has(
        &debug(&xml, input).out,
        &[
            "Did you mean \"loft\"?",
            "Nothing has the id or the name \"xyzzy\".",
            "\"yard\" cannot be fetched",
            "Did you mean /teleport?",
            "/fetch THING",
            "their ids: sack, rope.",
        ],
    );
}

#[test]
fn they_have_spanish_names() {
    let world = folder(&[("world.xml", MILL.as_bytes())]);
    let input = "/traer la campana\n/teletransportar roof\n/evaluar player.items\n/ayuda\n";
    assert_has(
        &ager(world.path(), &["play", ".", "--debug", "--lang", "es"], input).out,
        &["Aquí tienes: bell.", "Slates.", "[bell]", "Para depurar"],
    );
}

#[test]
fn inspect_shows_place_hooks_variables_relations_and_timers() {
    let input = "ring bell\n/eval item(\"bell\").relate(\"tied\", item(\"rope\"), true)\n/inspect bell\n/inspect\n";
    assert_has(
        &debug(MILL, input).out,
        &[
            "item: bell\nin: [yard]\nhooks: [do_ring, echo, before_drop]\npeals: 1\ntied rope: true\nafter: echo() (timer ",
            "room: yard",
        ],
    );
}

#[test]
fn a_trace_shows_hooks_and_timers_even_of_a_step_that_fails() {
    let xml = MILL.replace("fn louder() { }", "fn louder() { throw \"cracked\"; }");
    let run =
        debug(&xml, "/trace\nring bell\nwait 20\ntake bell\ndrop bell\n/trace off\nring bell\n");
    assert_has(
        &run.out,
        &[
            "] bell.do_ring(",
            "Peal 1.",
            "] timer bell.echo",
            "] bell.echo()\nAn echo.",
            "] bell.before_drop(",
            "went wrong",
            "> ring bell\nPeal 2.",
        ],
    );
}

#[test]
fn code_that_fails_or_runs_away_is_taken_back() {
    let input = "/eval player.money = 9; loop { }\n/eval player.money = 9; nonsense()\n/eval 1 +\n/eval import \"x\" as x;
/eval let a = [1]; loop { a += a; }\n/eval [player.money, here, 1.0, \"a\"]\n";
    let run = debug(&room("", ""), input);
    assert_has(&run.out, &["[0, here, 1.0, \"a\"]"]);
    assert_has(&run.err, &["still running after", "no function nonsense", "too much memory"]);
    assert_eq!(run.err.matches("`/eval` failed").count(), 5);
}

#[test]
fn they_work_in_a_classic_world() {
    let code = r#"int count = 3; void parseCommand(Mobile m, String verb, String args) { m.write("Mood " + get(world, "mood") + "\n"); end(); }"#;
    let input = "/trace\n/eval world.set(\"mood\", 7); item(\"pebble\").move_to(here)\nsing loud\n/inspect world\n/fetch pebble\n/inspect me\nundo\n/eval player.items\n";
    let run = debug(&classic(code), input);
    assert_has(
        &run.out,
        &[
            ".parseCommand(me, \"sing\", \"loud\")\nMood 7",
            "hooks: [parseCommand]",
            "count: 3",
            "items: [pebble]",
            "Undone: /fetch pebble",
            "[]",
        ],
    );
    assert_eq!(run.err, "");
}

#[test]
fn the_world_has_a_name_in_each_language_and_an_id_needs_no_owner() {
    let xml = room(
        r#"<mobile id="joe" name="Joe"><topic id="on-keys" name="key">Hm.</topic></mobile>"#,
        "",
    );
    let input = "/inspeccionar mundo\n/inspect món\n/inspect the world\n/inspect on-keys\n/inspect on-kesy\n";
    assert_has(
        &debug(&xml, input).out,
        &["world: ", "world: ", "world: ", "detail: joe/on-keys", "Did you mean \"on-keys\"?"],
    );
}

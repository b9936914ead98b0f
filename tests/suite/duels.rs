//! `ager duel` and `ager curves`.

use std::path::Path;

use serde_json::Value;

use crate::support::{PIT, Run, ager, assert_has, folder, room};

fn duel(world: &str, arguments: &[&str]) -> Run {
    ager(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"),
        &[&["duel", world], arguments].concat(),
        "",
    )
}

fn figures(world: &str, arguments: &[&str]) -> Value {
    let run = duel(world, &[arguments, &["--json"]].concat());
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    serde_json::from_str(&run.out).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The predictions come from a simulation of the rules that shares no code with ager.
#[test]
fn the_reference_duels_come_out_as_predicted() {
    for (world, wins, duration) in [
        ("mirror", 50.0, 423.0),
        ("shield", 29.2, 463.0),
        ("armor", 20.6, 545.0),
        ("natural", 82.6, 530.0),
        ("veteran", 3.7, 572.0),
    ] {
        let result = figures(&format!("duels/{world}.xml"), &["red", "blue", "--fights", "8000"]);
        assert!((number(&result["wins"]["red"]) / 80.0 - wins).abs() <= 1.5, "{world}: {result}");
        assert!(
            (number(&result["mean_duration"]) / duration - 1.0).abs() <= 0.02,
            "{world}: {result}"
        );
        assert_eq!((&result["fights"], &result["draws"]), (&8000.into(), &0.into()));
        let interval = &result["win_intervals"]["red"];
        assert!(
            world != "mirror" || (number(&interval[0])..number(&interval[1])).contains(&0.5),
            "{interval}"
        );
    }
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let run = |seed, threads| {
        figures(
            "pit.xml",
            &["hero", "orc,orc", "--fights", "300", "--seed", seed, "--threads", threads],
        )
    };
    assert_eq!(run("7", "1"), run("7", "3"));
    assert_ne!(run("7", "1")["mean_duration"], run("8", "1")["mean_duration"]);
}

#[test]
fn numbers_tell_and_a_creature_can_fight_its_copy() {
    let wins = |a, b| number(&figures("duels/mirror.xml", &[a, b, "--fights", "300"])["wins"][a]);
    assert!(wins("red,red", "blue") > 270.0);
    assert!((120.0..180.0).contains(&wins("red", "red")));
}

#[test]
fn the_tactician_beats_the_ordinary_rules() {
    let result =
        figures("duels/mirror.xml", &["red", "blue", "--fights", "1500", "--tactician", "blue"]);
    assert!(number(&result["win_intervals"]["blue"][0]) > 0.5, "{result}");
}

#[test]
fn those_who_cannot_hurt_each_other_draw_at_the_cap() {
    let pair = r#"<mobile id="a" like="brawler"/><mobile id="b" like="brawler"/><mobile id="c"/><script>fn before_blow(blow) { 0 }</script>"#;
    let world = folder(&[("world.xml", room("", pair).as_bytes())]);
    for [a, b] in [["a", "b"], ["c", "c"]] {
        let run = ager(world.path(), &["duel", ".", a, b, "--fights", "5", "--cap", "700"], "");
        assert_has(&run.out, &["Draws: 5", "700 units passed", "Duration: 700.0"]);
    }
    let run = ager(world.path(), &["duel", ".", "a", "b", "--transcript", "--cap", "1000000"], "");
    assert_has(&run.out, &["A draw after"]);
    assert!(run.out.lines().count() < 1000);
}

#[test]
fn a_sweep_finds_the_even_point() {
    let result = figures(
        "duels/mirror.xml",
        &["red", "blue", "--fights", "600", "--sweep", "blue:hp=10..90"],
    );
    assert!((37.0..=43.0).contains(&number(&result["even"])), "{result}");
    let run =
        duel("pit.xml", &["hero", "orc", "--fights", "50", "--sweep", "hero:weapon=sword,club"]);
    assert_has(&run.out, &["sword", "club", "most even weapon of hero is"]);
    assert_has(
        &duel(
            "duels/mirror.xml",
            &["red", "blue", "--fights", "50", "--sweep", "blue:swords=0..9"],
        )
        .out,
        &["not even anywhere"],
    );
}

#[test]
fn the_transcript_is_of_the_first_fight_that_is_counted() {
    let result = figures("duels/armor.xml", &["red", "blue", "--fights", "1", "--seed", "5"]);
    let winner = if result["wins"]["red"] == 1 { "red" } else { "blue" };
    let run = duel("duels/armor.xml", &["red", "blue", "--seed", "5", "--transcript"]);
    assert_has(
        &run.out,
        &[
            "    1  The ",
            "fighter dies.",
            &format!("{winner} wins after {} units.", number(&result["mean_duration"])),
        ],
    );
    assert_has(&duel("pit.xml", &["hero", "orc", "--transcript", "--lang", "es"]).out, &["orco"]);
}

#[test]
fn mistakes_are_named() {
    for (arguments, message) in [
        (&["hero", "ork"][..], "no mobile `ork`; did you mean `orc`?"),
        (&["hero", "orc", "--sweep", "orc:clbs=0..9"], "uses a skill `clbs`"),
        (&["hero", "hero", "--tactician", "orc"], "not in this fight"),
        (&["hero", "orc", "--sweep", "orc:weapon=mail"], "`orc` cannot wield `mail`"),
        (&["hero", "orc", "--fights", "1", "--svg", "pit.xml"], "left pit.xml alone"),
    ] {
        let run = ager(
            folder(&[("pit.xml", PIT.as_bytes())]).path(),
            &[&["duel", "pit.xml"], arguments].concat(),
            "",
        );
        assert_has(&run.err, &[message]);
        assert_eq!(run.code, Some(1));
    }
    for misuse in [
        ["--fights", "0"],
        ["--sweep", "hp=1..2"],
        ["--sweep", "orc:hp=0..9"],
        ["--sweep", "orc:hp=5"],
    ] {
        assert_eq!(
            duel("pit.xml", &[&["hero", "orc"], &misuse[..]].concat()).code,
            Some(2),
            "{misuse:?}"
        );
    }
}

#[test]
fn pictures_carry_their_labels_as_text() {
    let world = folder(&[("pit.xml", PIT.as_bytes())]);
    let picture = |arguments: &[&str]| {
        let run = ager(world.path(), &[arguments, &["--svg", "out.svg"]].concat(), "");
        assert_eq!(run.code, Some(0), "{}", run.err);
        (run.out, std::fs::read_to_string(world.path().join("out.svg")).unwrap())
    };
    assert_has(
        &picture(&["duel", "pit.xml", "hero", "orc", "--fights", "20"]).1,
        &["<svg", "hero against orc", "Duration", "block failed"],
    );
    assert_has(
        &picture(&[
            "duel",
            "pit.xml",
            "hero",
            "orc",
            "--fights",
            "20",
            "--sweep",
            "orc:clubs=0..3000",
        ])
        .1,
        &["clubs of orc", "most even"],
    );
    let (table, svg) = picture(&["curves", "--slopes", "-1,0"]);
    assert_has(
        &table,
        &["slope -1", "100    38.7 ± 12.9   22.5%", "slope 0", "100    25.0 ± 8.3    50.0%"],
    );
    assert_has(&svg, &["<polygon", "slope -1", "Chance of success"]);
    assert_has(&picture(&["curves", "pit.xml", "sword"]).1, &["sword: attack", "sword: block"]);
}

#[test]
fn the_onlooker_sees_only_the_room_of_the_fight() {
    let elsewhere = r#"<mobile id="a" like="brawler" name="boxer" in="here"/><room id="b"><exit dir="up" to="c" back="down"/></room><room id="c"/>
        <mobile id="guard" name="guard" in="b" patrol="b c" patrol-pause="1"/>"#;
    let run = ager(
        folder(&[("world.xml", room("", elsewhere).as_bytes())]).path(),
        &["duel", ".", "a", "a", "--transcript"],
        "",
    );
    assert!(
        run.out.contains("the right fist") && !run.out.contains("he guard heads"),
        "{}",
        run.out
    );
}

//! The solver with an author's transcripts, and on whole games.

use std::path::Path;

use super::{KEY, cliff, locked, scripted};
use crate::support::{Run, ager, assert_has, folder};

/// No string or number in its script gives the word away.
fn riddle() -> String {
    let script = r#"fn on_hear(who, text) { if text == "op" + "al" + (6 * 7) { open_up(); } }"#;
    let hall = format!(r#"<mobile id="sphinx" name="sphinx"><script>{script}</script></mobile>"#);
    scripted(&hall, "", "")
}

fn solve_with(xml: &str, (name, text): (&str, &str), flags: &[&str]) -> Run {
    let files = folder(&[("world.xml", xml.as_bytes()), (name, text.as_bytes())]);
    ager(files.path(), &[&["solve", "."], flags].concat(), "")
}

#[test]
fn a_worlds_tests_guide_it_unless_it_is_told_otherwise() {
    let test = ("tests/win.txt", "...\n> look\n...\n> /eval 1\n...\n> say opal42\n...\n> n\n...\n");
    let run = solve_with(&riddle(), test, &[]);
    assert_has(&run.out, &["in 2 commands", "say opal42\nn\n", "win.txt, which wins."]);
    assert_has(&solve_with(&riddle(), test, &["--no-guide"]).out, &["There is no win"]);
}

#[test]
fn it_searches_on_from_a_guide_that_stops_short_or_goes_astray() {
    for list in ["say opal42\n", "\u{FEFF}west\r\nsay opal42\r\ntake moon\r\n"] {
        let run = solve_with(&riddle(), ("hint.txt", list), &["--guide", "hint.txt"]);
        assert_has(
            &run.out,
            &["say opal42\nnorth\n", "hint.txt, which does not win as it stands."],
        );
    }
    let run = solve_with(&cliff("", ""), ("hint.txt", "down\nnorth\n"), &["--guide", "hint.txt"]);
    assert_has(&run.out, &["take iron key\ndown\nnorth\n"]);
}

#[test]
fn a_named_guide_brings_its_seed_and_its_language() {
    let guide = ("a.txt", "@seed 7\n@lang es\n> coge iron key\n> norte\n");
    let run = solve_with(&locked(KEY, ""), guide, &["--guide", "a.txt"]);
    assert_has(&run.out, &["with seed 7", "coge iron key\nnorte\n"]);
}

#[test]
fn a_guide_that_cannot_serve_is_an_error_only_if_it_is_named() {
    let (xml, broken) = (locked(KEY, ""), ("tests/a.txt", "@sead 3\n> look\n"));
    assert_eq!(solve_with(&xml, broken, &[]).code, Some(0));
    assert_has(
        &solve_with(&xml, broken, &["--guide", "a"]).err,
        &["a.txt:1", "did you mean `@seed`"],
    );
    assert_has(&solve_with(&xml, broken, &["--guide", "b"]).err, &["there is no file called b"]);
    let run = solve_with(&xml, ("a.txt", "north\n"), &["--along", "a.txt"]);
    assert_has(&run.err, &["a.txt does not win"]);
    assert_eq!(run.code, Some(1));
}

#[test]
fn it_tries_each_command_along_a_transcript() {
    let guide = ("a.txt", "look\ntake key\ndown\nnorth\n");
    let run = solve_with(&cliff("", ""), guide, &["--along", "a.txt"]);
    assert_has(
        &run.out,
        &[
            "Dead end 1: `down` in `top` leaves no win.",
            "Along a.txt, of 4 commands",
            "Dead end: `down`",
        ],
    );
    assert_eq!(run.code, Some(1));
    let run = solve_with(&cliff(r#"back="up""#, ""), guide, &["--along", "a.txt"]);
    assert_has(&run.out, &["0 are listed above", "leaves out mistakes that take two moves"]);
    assert_eq!(run.code, Some(0));
}

fn solve_game(name: &str, flags: &[&str]) -> Run {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games");
    ager(&games, &[&["solve", name, "--seconds", "1200"], flags].concat(), "")
}

#[test]
fn a_wrong_pouring_that_others_can_mend_is_no_dead_end() {
    let hall = r#"<item id="tap" name="tap" fixed="true" source="water"/><item id="tank" name="tank" fixed="true" capacity="12"/>
        <item id="drum" name="drum" capacity="4"/><item id="can" name="can" capacity="3"/>"#;
    let script = r#"fn do_pray() { let tank = item("tank"); if tank.amount == 5 { open_up(); } }"#;
    let xml = scripted(hall, script, r#"<liquid id="water" name="water"/>"#);
    let guide = "fill drum\npour drum into tank\nfill drum\npour drum into can\npour drum into tank\npray\nn\n";
    let run = solve_with(&xml, ("a.txt", guide), &["--along", "a.txt"]);
    assert_has(&run.out, &["a.txt, which wins", "0 are listed above"]);
}

#[test]
fn it_wins_whole_games_unaided() {
    for name in ["nightmuseum", "kestrel", "wheal-sorrow", "fete", "salt-road"] {
        assert_has(&solve_game(name, &["--no-guide"]).out, &["Found a win"]);
    }
}

#[test]
fn it_wins_each_recipe_that_has_an_ending() {
    let cookbook = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/cookbook");
    let mut won = 0;
    for recipe in cookbook.read_dir().unwrap() {
        let run = ager(&recipe.unwrap().path(), &["solve", ".", "--no-guide"], "");
        won += usize::from(run.code == Some(0));
        assert!(
            run.code == Some(0) || run.err.contains("no script of this world calls `win`"),
            "{}",
            run.out
        );
    }
    assert!(won >= 9, "{won}");
}

//! `ager test`, and the recordings that `ager play` makes for it.

use std::fs;
use std::io::Write;

use tempfile::TempDir;

use crate::support::{MILL, Run, ager, assert_has, classic, folder, trying};

fn with_test(xml: &str, transcript: impl AsRef<[u8]>) -> TempDir {
    folder(&[("world.xml", xml.as_bytes()), ("tests/a.txt", transcript.as_ref())])
}

fn test(xml: &str, transcript: impl AsRef<[u8]>) -> Run {
    ager(with_test(xml, transcript).path(), &["test", "."], "")
}

#[track_caller]
fn assert_passes(run: Run) {
    assert_eq!(run.code, Some(0), "{}{}", run.out, run.err);
    assert_has(&run.out, &["passed, 0 failed"]);
}

/// Also checks that the result passes.
fn blessed(xml: &str, transcript: &str) -> String {
    let world = with_test(xml, transcript);
    assert_has(&ager(world.path(), &["test", ".", "--bless"], "").out, &["1 blessed, 0 failed"]);
    assert_passes(ager(world.path(), &["test", "."], ""));
    fs::read_to_string(world.path().join("tests/a.txt")).unwrap()
}

#[test]
fn the_built_in_worlds_pass_their_own_tests() {
    for (world, test) in
        [("arena", "five-sides.txt"), ("bellwater", "win-es.txt"), ("lighthouse", "win-en.txt")]
    {
        let run = ager(folder(&[]).path(), &["test", world], "");
        assert_has(&run.out, &[test]);
        assert_passes(run);
    }
}

#[test]
fn wildcards_match_lines_and_text_and_nothing_more() {
    let loft = |reply: &str| test(MILL, format!("...\n> n\n{reply}"));
    for reply in [
        "...",
        "Dusty loft\n...",
        "...\nBeams.\n...\n...\nExits: ...",
        "D...t\n...\n...rope...\nEx...",
    ] {
        assert_passes(loft(reply));
    }
    for reply in [
        "",
        "Dusty loft",
        "...\nBeams.",
        "Beams.\n...",
        "...\nBeams.\nDusty loft\n...",
        "Dusty l...loft\n...",
    ] {
        assert_eq!(loft(reply).code, Some(1), "{reply}");
    }
}

#[test]
fn a_difference_is_shown_with_its_place() {
    let run = test(MILL, "...\n> n\nDusty loft\nRafters.\n...\n> take rope\nYou take the rope.\n");
    assert_eq!(run.code, Some(1));
    assert_has(
        &run.out,
        &[
            "FAILED",
            "a.txt:2: > n\n    Dusty loft\n  - Rafters.\n    ...\n  + Beams.\n",
            "0 passed, 1 failed",
        ],
    );
    assert!(!run.out.contains("> take rope"));
}

#[test]
fn marks_line_ends_and_encodings_do_not_matter() {
    let text = "@lang es\r\n...\r\n\r\n> coge la campana  \r\n\r\nCoges la campana. \r\n> deshacer\r\n...\r\n> di adiós\r\nDices: «adiós»";
    assert_passes(test(MILL, format!("\u{FEFF}{text}")));
    assert_passes(test(MILL, text.chars().map(|letter| letter as u8).collect::<Vec<_>>()));
}

#[test]
fn the_seed_fixes_the_dice() {
    let dice = trying("actor.tell(`${random(1, 1000000000)}`);", "");
    let roll =
        |seed| blessed(&dice, &format!("{seed}...\n> try\n")).lines().last().unwrap().to_owned();
    assert_eq!(roll(""), roll("@seed 1\n"));
    assert_ne!(roll(""), roll("@seed 2\n"));
}

#[test]
fn requests_work_and_leave_the_disk_alone() {
    let world = with_test(
        MILL,
        "...\n> ring bell\nPeal 1.\n> save x.sav\nSaved to x.sav.\n> ring bell\nPeal 2.\n> undo\nUndone: ring bell
> restart\nThe Mill\n...\n> ring bell\nPeal 1.\n> restore y\nThere is no file called y.\n> transcript\n...
> restore x.sav\n...\n> ring bell\nPeal 2.\n@wait 5\n> i\n...\n@wait 5\nAn echo.\n> quit\n",
    );
    assert_passes(ager(world.path(), &["test", "."], ""));
    assert_eq!(fs::read_dir(world.path()).unwrap().count(), 2);
}

#[test]
fn several_players_join_read_in_their_languages_and_leave() {
    let transcript = "@player Ana es\n...\n@player Bo\nAna| Aparece Bo.\nBo| ...
Bo> take bell\nBo| You take the brass bell.\nAna| Bo coge ...
Ana> /eval world.hosted\nAna| true
Bo>> north\n@wait 1\nBo| Dusty loft\n...
@leave Bo\nAna> norte\nAna| ...\n@player Bo\n...\nBo> i\nBo| You are carrying a brass bell.\n";
    assert_passes(test(MILL, transcript));
    let run = test(MILL, transcript.replace("Ana| Bo coge ...\n", ""));
    assert_has(&run.out, &["a.txt:6: Bo> take bell\n  + Ana| Bo coge"]);
}

#[test]
fn blessing_keeps_comments_directives_and_wildcards_that_match() {
    let before = "# Top\n@seed 3\n...\n\n# Ring\n> ring bell\n\n# Go\n> n\n# Title\nD...\nRafters.\n...\n> take rope\nYou take ...\n";
    let after = "# Top\n@seed 3\n...\n\n# Ring\n> ring bell\nPeal 1.\n\n# Go\n> n\n# Title\nD...\nBeams.\nYou can see a rope here.\nExits: up, south.\n> take rope\nYou take ...\n";
    let sorted = |text: String| text.replace("south, up", "up, south");
    assert_eq!(sorted(blessed(MILL, before)), after);
    assert_eq!(sorted(blessed(MILL, &before.replace('\n', "\r\n"))), after.replace('\n', "\r\n"));
    assert_has(
        &blessed(MILL, "# A list\nring bell\nnorth\n"),
        &["# A list\nThe Mill", "> ring bell\nPeal 1.\n> north\n"],
    );
    assert_has(
        &blessed(MILL, "@player Ana\n@player Bo\nBo> n\n"),
        &["Bo> n\nAna| Bo heads north.\nBo| Dusty loft"],
    );
}

#[test]
fn blessing_one_players_reply_keeps_the_wildcard_of_those_who_read_anything() {
    assert_eq!(
        blessed(
            MILL,
            "@player Ana\n@player Bo\n...\nAna> take bell\nAna| No.\n...\n@player Cy\n...\n"
        ),
        "@player Ana\n@player Bo\n...\nAna> take bell\nAna| You take the brass bell.\nBo| ...\n@player Cy\n...\n"
    );
}

#[test]
fn output_that_looks_like_syntax_is_escaped() {
    let world = trying(
        r##"for line in ["> a", "# b", "@c", "...", "Bo| d", "\\e", "f..."] { actor.tell(line); }"##,
        "",
    );
    let transcript = blessed(&world, "...\n> try\n");
    assert_eq!(transcript, "...\n> try\n\\> a\n\\# b\n\\@c\n\\...\n\\Bo| d\n\\\\e\n\\f...\n");
    assert_eq!(test(&world.replace("f...", "f, more"), transcript).code, Some(1));
}

#[test]
fn a_script_fault_fails_a_test_and_is_not_blessed() {
    let world = with_test(&trying("actor.nonsense", ""), "> try\n...\n");
    for arguments in [&["test", "."][..], &["test", ".", "--bless"]] {
        let run = ager(world.path(), arguments, "");
        assert_eq!(run.code, Some(1));
        assert_has(&run.out, &["a.txt:1: > try", "no variable `nonsense`", "world.xml:1"]);
    }
    assert_eq!(fs::read_to_string(world.path().join("tests/a.txt")).unwrap(), "> try\n...\n");
}

#[test]
fn mistakes_name_their_file_and_line() {
    for (transcript, complaint) in [
        ("@sede 1", "1: error: there is no directive `@sede`; did you mean `@seed`?"),
        ("\n@seed x", "2: error: `@seed` takes a whole number"),
        ("> i\n@lang es", "2: error: `@lang` must come before"),
        ("@lang xx", "1: error: there is no language `xx`"),
        ("@wait -1", "1: error: `@wait` takes"),
        ("@player Ana\nAnna> i", "2: error: there is no player `Anna`; did you mean `Ana`?"),
        ("@player Ana\n> i", "2: error: with `@player`"),
        ("@player Ana\n@player Ana", "2: error: Ana is playing already"),
        ("@player Ana\n@leave Ana\nAna> i", "3: error: Ana has left"),
        ("...\n> quit\n> i", "3: error: the player has quit"),
    ] {
        let run = test(MILL, transcript);
        assert_has(&run.out, &[&format!("tests/a.txt:{complaint}")]);
        assert_eq!(run.code, Some(1));
    }
}

#[test]
fn having_no_tests_fails_and_blessing_spares_other_files() {
    let world = folder(&[("world.xml", MILL.as_bytes())]);
    let run = ager(world.path(), &["test", "."], "");
    assert_has(&run.err, &["there are no tests: they go in ./tests/*.txt"]);
    assert_eq!(run.code, Some(1));
    assert_has(&ager(world.path(), &["test", ".", "b.txt"], "").err, &["no file called b.txt"]);
    assert_eq!(ager(world.path(), &["test", ".", "world.xml", "--bless"], "").code, Some(1));
    assert_eq!(fs::read_to_string(world.path().join("world.xml")).unwrap(), MILL);
}

#[test]
fn the_tests_in_a_zip_file_run() {
    let place = folder(&[]);
    let mut zip = zip::ZipWriter::new(fs::File::create(place.path().join("mill.agz")).unwrap());
    for (name, text) in [
        ("Mill/world.xml", MILL),
        ("Mill/tests/good.txt", "...\n> ring bell\nPeal 1."),
        ("Mill/tests/bad.txt", "...\n> ring bell\nPeal 2."),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let run = |more: &[&str]| ager(place.path(), &[&["test", "mill.agz"], more].concat(), "");
    assert_has(&run(&[]).out, &["mill.agz/tests/bad.txt:2", "1 passed, 1 failed"]);
    assert_passes(run(&["good"]));
    assert_has(&run(&["--bless"]).out, &["only a file on disk can be blessed"]);
}

#[test]
fn a_recording_passes_and_replaces_nothing() {
    let xml = MILL.replace("`Peal ${self.peals}.`", "`# ${random(1, 1000000)}...`");
    let world = folder(&[("world.xml", xml.as_bytes())]);
    ager(world.path(), &["play", "."], "save old.sav\n");
    let record = |input| ager(world.path(), &["play", ".", "--record", "tests/r.txt"], input);
    let run = record(
        "ring bell\n\n> x\nn. take rope\nsave\nsave no/where\nundo\nrestart\nring bell\nrestore\nrestore none\n/help\n/eval 1\nwait 20\nrestore old.sav\nring bell\n",
    );
    assert_has(&run.out, &["The recording in tests/r.txt ends before this"]);
    assert_has(&record("i\n").err, &["cannot record to tests/r.txt: it is there already"]);
    let recorded = fs::read_to_string(world.path().join("tests/r.txt")).unwrap();
    assert_has(
        &recorded,
        &["@seed ", "> ring bell\n\\# ", "> restore\nRestored", "@debug off", "> wait 20"],
    );
    assert!(!recorded.contains("old.sav"));
    assert_passes(ager(world.path(), &["test", "."], ""));
}

#[test]
fn coverage_lists_the_rooms_and_hooks_that_no_test_reached() {
    let world = with_test(MILL, "...\n> ring bell\n...\n> n\n...\n> undo\n...\n");
    let run = ager(world.path(), &["test", ".", "--coverage"], "");
    assert_has(
        &run.out,
        &[
            "Rooms reached: 2 of 3",
            "world.xml:24: roof\n",
            "Hooks reached: 1 of 3",
            "world.xml:12: echo of bell\n",
            "world.xml:13: before_drop of bell\n",
        ],
    );
    assert_passes(run);

    let code = "void intro(Player p) { help(); }\nvoid help() { }\nvoid before(String a, Mobile m, Object[] o) { }";
    let run = ager(with_test(&classic(code), "...").path(), &["test", ".", "--coverage"], "");
    assert_has(
        &run.out,
        &["Rooms reached: 1 of 1\n", "Hooks reached: 1 of 2", "world.xml:3: before of"],
    );
}

#[test]
fn coverage_counts_a_classic_worlds_own_libraries() {
    let xml = classic(r#"source("own.bsh"); source("lib/inventory.bsh");"#);
    let library = b"void intro(Player p) { }\nvoid onLogLoaded() { }";
    let world =
        folder(&[("world.xml", xml.as_bytes()), ("own.bsh", library), ("tests/a.txt", b"...")]);
    let run = ager(world.path(), &["test", ".", "--coverage"], "");
    assert_has(&run.out, &["Hooks reached: 1 of 2", "own.bsh:2: onLogLoaded\n"]);
}

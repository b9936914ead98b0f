use std::fs;

use crate::classic_support::{farm, plays};
use crate::support::{MANOR, TALLER, ager, assert_has, folder};

const SCRIPT: &str = r#"/* How often it has rung. */
int rings = 0;

// Answers the bell.
void parseCommand(Mobile ringer, String verb, String args) {
    if (verb.equals("ring")) {
        for (int i = 0; i < 2; i++) rings++; // twice
        ringer.write("Rings: " + rings + "\n");
        ringer.playAudioIfAvailable(world.getResource("sounds/bell.ogg"));
        end();
    }
    if (verb.equals("draw")) new JFrame();
}"#;

#[test]
fn an_import_keeps_names_and_comments_and_lists_what_needs_a_look() {
    let files = folder(&[
        ("old/world.xml", farm(&[("yard", SCRIPT)]).as_bytes()),
        ("old/sounds/bell.ogg", b"ding"),
    ]);
    let run = ager(files.path(), &["import", "old", "new"], "");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    let read = |name: &str| fs::read_to_string(files.path().join("new").join(name)).unwrap();
    let expected = r#"// How often it has rung.
fn on_load() {
    self.rings = 0;
}

// Answers the bell.
fn parseCommand(ringer, verb, args) {
    if verb == "ring" {
        for i in 0..2 {
            self.rings += 1;
        } // twice
        ringer.write("Rings: " + self.rings + "\n");
        ringer.playAudioIfAvailable(world.getResource("sounds/bell.ogg"));
        end();
    }
    if verb == "draw" {
        // REVIEW: no script defines `new JFrame`, and ager does not provide it
        new_JFrame();
    }
}
"#;
    assert_eq!(read("rooms/yard.rhai"), expected);
    assert_eq!(read("sounds/bell.ogg"), "ding");
    assert_has(&read("REVIEW.txt"), &["rooms/yard.rhai:17: no script defines `new JFrame`"]);
    assert_has(&run.out, &["rooms/yard.rhai:17", "To look at: 1"]);
    assert_has(
        &ager(files.path(), &["play", "new"], "ring\nring\n").out,
        &["Rings: 2", "Rings: 4"],
    );

    fs::write(files.path().join("new/rooms/yard.rhai"), expected.replace("0..2 {", "0..2 {{"))
        .unwrap();
    assert_has(&ager(files.path(), &["check", "new"], "").err, &["error", "yard.rhai:"]);
}

#[test]
fn an_import_overwrites_nothing_and_takes_only_ages_worlds() {
    let files = folder(&[
        ("old.xml", TALLER.as_bytes()),
        ("native.xml", MANOR.as_bytes()),
        ("full/world.xml", b"mine"),
    ]);
    for (world, target, cause) in [
        ("old.xml", "full", "is in the way"),
        ("old.xml", "native.xml", "is in the way"),
        ("native.xml", "new", "native world already"),
    ] {
        let run = ager(files.path(), &["import", world, target], "");
        assert_eq!(run.code, Some(1));
        assert_has(&run.err, &[cause]);
    }
    assert_eq!(fs::read(files.path().join("full/world.xml")).unwrap(), b"mine");
    assert!(!files.path().join("new").exists());
}

#[test]
fn doors_texts_and_fights_carry_over() {
    let commands = "mirar|x arca|n|coge la lima|norte|abre el portón con la lima|abre el portón|n|entra|coge todo|i";
    plays(&[("world.xml", TALLER)], commands, &["¡Clac!", "Sales al patio."]);

    for duel in ["armor", "natural", "shield"] {
        let (files, world) = (
            folder(&[]),
            format!("{}/tests/fixtures/duels/{duel}.xml", env!("CARGO_MANIFEST_DIR")),
        );
        assert_eq!(ager(files.path(), &["import", &world, "new"], "").err, "");
        let fights = |world| {
            ager(
                files.path(),
                &["duel", world, "red", "blue", "--fights", "200", "--seed", "1", "--json"],
                "",
            )
            .out
        };
        assert_has(&fights(&world), &["mean_duration"]);
        assert_eq!(fights("new"), fights(&world), "{duel}");
    }
}

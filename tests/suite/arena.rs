//! The tournament in bulk, and as a library. Its rules have transcripts in `worlds/arena/tests/`.

use serde_json::Value;

use crate::support::{Table, ager, assert_has, assert_lacks, folder, play, wins_by_policy};

fn simulate(arguments: &[&str]) -> Vec<Value> {
    let run = ager(folder(&[]).path(), &[&["simulate", "arena", "--json"], arguments].concat(), "");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    let report: Value = serde_json::from_str(&run.out).unwrap();
    report["batches"].as_array().unwrap().clone()
}

#[test]
fn every_game_ends_with_one_side_standing() {
    let by_rounds = simulate(&[
        "--games",
        "3",
        "--set",
        "setup=skirmish",
        "--set",
        "seats=2,3,6",
        "--set",
        "zone=never,always",
    ]);
    let in_teams = simulate(&[
        "--games",
        "2",
        "--set",
        "setup=grand",
        "--set",
        "seats=5",
        "--set",
        "sides=2,3,5",
        "--set",
        "limit=10",
    ]);
    assert!(in_teams.iter().any(|batch| batch["counts"]["ending"]["play-off"].as_u64() > Some(0)));
    for batch in by_rounds.iter().chain(&in_teams) {
        let left = &batch["numbers"]["sides left"];
        assert_eq!(
            (&left["count"], &left["least"], &left["most"]),
            (&batch["games"], &1.0.into(), &1.0.into())
        );
    }
}

#[test]
fn every_style_is_beaten_by_another() {
    for (style, answer) in [
        ("plain", "cunning"),
        ("reckless", "blocker"),
        ("blocker", "cunning"),
        ("dodger", "cunning"),
        ("quick", "blocker"),
        ("heavy", "dodger"),
        ("cunning", "reckless"),
    ] {
        let foe = format!("rival={style}");
        let mirror = ["arena", "bearer", "rival", "--fights", "200", "--policy", &foe];
        let wins = wins_by_policy(&[&mirror[..], &["--policies", answer]].concat())[0].1;
        assert!(wins > 55.0, "{answer} wins {wins}% against {style}");
    }
}

#[test]
fn moves_that_are_made_for_a_person_are_dawdling() {
    let page = include_str!("../../docs/arena.md");
    let world = page.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    let mut table = Table::new(&world.replace(r#"hp="12""#, r#"hp="900""#), &["en"], 1);
    table.game.set_pace(Some(100));
    let mut read = String::new();
    for line in ["join", "seats 2", "begin", "let", "1", "1", "attack"] {
        table.game.submit(table.players[0], line);
        table.game.advance(25);
        read += &table.read().concat();
    }
    assert_has(&read, &["ATTACK, BLOCK or DODGE"]);
    assert_lacks(&read, "The computer fights on");
    table.game.advance(150);
    assert_has(&table.read().concat(), &["The computer fights on"]);
}

#[test]
fn a_setting_that_makes_no_sense_is_named() {
    for (setting, complaint) in
        [("seats=9", "seats must be from 1 to 6"), ("seets=2", "no setting \"seets\"")]
    {
        assert_has(
            &ager(folder(&[]).path(), &["simulate", "arena", "--set", setting], "").err,
            &[complaint],
        );
    }
}

#[test]
fn the_manuals_world_holds_a_tournament_with_the_library() {
    let page = include_str!("../../docs/arena.md");
    let world = page.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    let run = play(world, "join\nbegin\nlet\nwithdraw\nwatch\n");
    assert_has(&run.out, &["Whom do you hire?", "at the Barn", "wins the tournament!"]);
    assert_eq!(run.err, "");
    let files = folder(&[("world.xml", world.as_bytes())]);
    assert_has(&ager(files.path(), &["check", "."], "").out, &["0 errors, 0 warnings"]);
    assert_has(
        &play(&world.replace("ager:tournament", "ager:tourney"), "").err,
        &["the libraries are: ager:mud, ager:tournament"],
    );
}

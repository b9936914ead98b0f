//! Importing the areas of CircleMUD, tbaMUD and ROM.

use std::fs;
use std::path::Path;

use ager_engine::output::{Piece, Style};
use ager_engine::page::Page;
use ager_tools::diku::{Format, Rule, Source, convert};
use tempfile::TempDir;

use crate::support::{ager, assert_has, assert_lacks, folder};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/diku");

fn files_under(root: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in root.read_dir().unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        match entry.path().is_dir() {
            true => files.extend(files_under(&entry.path(), &format!("{name}/"))),
            false => files.push((name, fs::read_to_string(entry.path()).unwrap())),
        }
    }
    files.sort();
    files
}

/// The fixtures, each saved by `save`, which is told its path.
fn areas(save: impl Fn(&str, &str) -> Vec<u8>) -> TempDir {
    let files = files_under(Path::new(FIXTURES), "");
    let saved: Vec<_> =
        files.iter().map(|(path, text)| (path.as_str(), save(path, text))).collect();
    folder(&saved.iter().map(|(path, bytes)| (*path, &bytes[..])).collect::<Vec<_>>())
}

/// The world is in `mud`.
fn imported(path: &str, more: &[&str]) -> TempDir {
    let home = areas(|_, text| text.into());
    let run = ager(home.path(), &[&["import", path, "mud"], more].concat(), "");
    assert_eq!(run.err, "");
    home
}

fn written(home: &TempDir, path: &str) -> String {
    fs::read_to_string(home.path().join("mud").join(path)).unwrap()
}

/// As a human warrior.
fn played(home: &TempDir, commands: &str) -> String {
    let input = format!("1\n1\n1\n{}\n", commands.replace("; ", "\n"));
    let run = ager(home.path(), &["play", "mud", "--seed", "1"], input);
    assert_eq!(run.err, "");
    run.out
}

#[test]
fn a_circle_world_plays_with_its_doors_shops_socials_and_help() {
    let home = imported("circle/world", &[]);
    let story = played(
        &home,
        "x sign; look north; x south; buy bun; x bun; eat bun; drink from pump; attack chandler; capoff; \
         capoff chandler; help ebb; help builders; north; take key; unlock hatch with key; north; \
         south; take lantern; north; open chest; wear hat",
    );
    assert_has(
        &story,
        &[
            "The Quay\nGulls quarrel over the red nets. Write to quay@sea, or wave a ~ at the ferry.",
            "A chandler coils rope behind her stall.",
            "+------+\n| TIDE |\n+------+",
            "Only the tide.",
            "for 3 coins",
            "It has one currant.",
            "You doff your cap.",
            "You doff your cap to her.",
            "The sea leaves twice a day.",
            "Cold Harbour: Marlinspike",
            "The hatch is locked.",
            "You unlock the hatch",
            "dark",
            "wo shore crabs are here.",
            "It smells of tar.",
            "You put on the oilskin hat.",
        ],
    );
    let check = ager(home.path(), &["check", "mud"], "");
    assert_has(&[check.out, check.err].concat(), &["0 errors"]);
}

#[test]
fn resets_are_carried_out_in_order_and_within_their_caps() {
    let zone = written(&imported("circle/world", &[]), "zones/cold-harbour-7.xml");
    assert_eq!(zone.matches(r#"like="shore-crab-701""#).count(), 2);
    assert_has(
        &zone,
        &["Built by: Marlinspike", r#"reset="6000""#, r#"enemies="players""#, r#"flee="25""#],
    );
    // The only gaff is the wrecker's, in another zone.
    assert_lacks(&zone, r#"like="gaff-701""#);
    let loft = written(&imported("rom", &[]), "zones/mill-area.xml");
    assert_eq!(loft.matches(r#"like="mouse-101""#).count(), 2);
    assert_lacks(&loft, "enemies=");
}

#[test]
fn what_is_not_carried_over_is_listed_and_its_source_kept() {
    let home = imported("circle/world", &[]);
    assert_has(
        &written(&home, "REVIEW.txt"),
        &[
            "room 700 (quay-700): exit west to room 9999, which is not among the files; trigger 700",
            "room 701 (net-shed-701): flags indoors",
            "mobile 700 (chandler-700): `BareHandAttack: 4`; its shop's terms",
            "mobile 702 (wrecker-702): flags memory",
            "object 701 (gaff-701): `A 18 1`",
            "social look: all of it",
            "help DREDGE: all of it",
            "reset at zon/7.zon:23: mobile 4242 is not among the files",
        ],
    );
    assert_has(
        &written(&home, "zones/cold-harbour-7.xml"),
        &["%echo% A gull <screams>.\n~ -->\n    </room>"],
    );
    assert_lacks(&played(&home, "help dredge"), "harbourmaster");
}

#[test]
fn a_rom_area_plays_alone_or_from_its_folder() {
    let (alone, listed) = (imported("rom/mill.are", &[]), imported("rom", &[]));
    assert_eq!(
        files_under(&alone.path().join("mud"), ""),
        files_under(&listed.path().join("mud"), "")
    );
    assert_has(
        &played(&alone, "list; buy jug; x jug; sneeze; help meal; up"),
        &[
            "The sails creak.",
            "Jug, 6 coins",
            "red wine",
            "You sneeze.",
            "It gets everywhere.",
            "opening the trapdoor",
            "A cat sleeps",
        ],
    );
    assert_has(
        &written(&alone, "zones/mill-area.xml"),
        &[r#"<colour of="green">sails</colour>"#, "spec_janitor"],
    );
    assert_has(&written(&alone, "REVIEW.txt"), &["`H 150`", "shuffles the exits of room 101"]);
}

#[test]
fn one_zone_of_a_world_reports_its_exits_to_the_others() {
    let home = imported("circle/world/mob/7.mob", &[]);
    assert_has(
        &written(&home, "REVIEW.txt"),
        &["exit east to room 800, which is not among the files"],
    );
    assert_has(&played(&home, "east"), &["The Slipway"]);
}

#[test]
fn wanderers_keep_to_their_zone_and_out_of_no_mob_rooms() {
    let home = imported("circle/world", &[]);
    let story = played(&home, &format!("east; {}", ["wait 3000"; 8].join("; ")));
    let departures: Vec<_> =
        story.lines().filter(|line| line.contains("crab") && line.contains("heads")).collect();
    assert!(departures.len() > 5, "{story}");
    assert!(departures.iter().all(|line| line.contains("west")), "{departures:?}");
}

#[test]
fn files_from_dos_give_the_same_world() {
    let latin_1 = |text: String| text.chars().map(|letter| letter as u8).collect();
    let home = areas(|_, text| latin_1(text.replace('\n', "\r\n")));
    fs::rename(
        home.path().join("circle/world/wld/7.wld"),
        home.path().join("circle/world/wld/7.WLD"),
    )
    .unwrap();
    for path in ["circle/world", "rom"] {
        assert_eq!(ager(home.path(), &["import", path, "mud"], "").err, "");
        let (made, clean) = (home.path().join("mud"), imported(path, &[]));
        assert_eq!(files_under(&made, ""), files_under(&clean.path().join("mud"), ""));
        fs::remove_dir_all(made).unwrap();
    }
}

#[test]
fn a_terminals_colour_codes_are_left_out() {
    let home = areas(|_, text| text.replace(" the ", " \x1b[1;32mthe\x1b[0m ").into());
    for path in ["circle/world", "rom"] {
        assert_eq!(ager(home.path(), &["import", path, "mud"], "").err, "");
        let (made, clean) = (home.path().join("mud"), imported(path, &[]));
        assert_eq!(files_under(&made, ""), files_under(&clean.path().join("mud"), ""));
        fs::remove_dir_all(made).unwrap();
    }
}

#[test]
fn an_empty_list_of_areas_is_named() {
    let home = folder(&[("area/area.lst", b"$\n")]);
    for path in [".", "area", "area/area.lst"] {
        let run = ager(home.path(), &["import", path, "mud"], "");
        assert_has(&run.err, &["area.lst names no area"]);
    }
}

#[test]
fn a_damaged_file_is_named_with_its_line_and_nothing_is_written() {
    for (path, sound, damaged, error) in [
        (
            "circle/world",
            "1 703 701",
            "1 703 north",
            "wld/7.wld:11: expected a door's type, a key and a room",
        ),
        (
            "circle/world",
            "2d2+100",
            "2x2+100",
            "mob/7.mob:9: expected dice such as 2d6+1, and found `2x2+100`",
        ),
        ("circle/world", "#800", "#700", "wld/8.wld:1: #700 is defined twice"),
        ("circle/world", "8.wld", "9.wld", "index:2: there is no `9.wld`"),
        (
            "circle/world",
            "90 0 0 0 0\n$~\n",
            "",
            "the file ends where a weight and a cost should be",
        ),
        ("rom", "#SHOPS", "#SHOES", "expected a section of ROM 2.4"),
        ("rom", "0 $~\n\n#$", "0 MORE", "this text has no `~` to end it"),
    ] {
        let home = areas(|_, text| text.replace(sound, damaged).into());
        assert_has(&ager(home.path(), &["import", path, "mud"], "").err, &[error]);
        assert!(!home.path().join("mud").exists());
    }
}

#[test]
fn a_file_cut_short_anywhere_is_an_error_with_a_place() {
    let text = fs::read_to_string(Path::new(FIXTURES).join("rom/mill.are")).unwrap();
    for length in 0..text.trim_end().len() {
        let text = text[..length].to_owned();
        let source =
            Source { format: Format::RomArea, path: "mill.are".into(), stem: "mill".into(), text };
        let error = convert(&[source], "mud", &Rule::default(), crate::support::PLATFORM).err();
        assert!(error.is_some_and(|error| error.starts_with("mill.are:")), "at {length}");
    }
}

#[test]
fn the_rule_can_be_tuned_and_levels_decide_fights() {
    let hit_points = |more| {
        let zone = written(&imported("circle/world", more), "zones/cold-harbour-7.xml");
        let wrecker = zone.split(r#"<mobile id="wrecker-702""#).nth(1).unwrap().to_owned();
        wrecker.split(r#" hp=""#).nth(1).unwrap().split('"').next().unwrap().parse::<i64>().unwrap()
    };
    assert_eq!(hit_points(&[]), 55);
    assert_eq!(hit_points(&["--set", "hp-per-level=20", "--set", "spread=0"]), 120);
    let home = imported("circle/world", &[]);
    let refusal = ager(home.path(), &["import", "rom", "other", "--set", "luck=3"], "");
    assert_has(&refusal.err, &["the rule has no `luck`"]);
    let duel = ager(
        home.path(),
        &["duel", "mud", "wrecker-1-702", "shore-crab-701", "--fights", "100"],
        "",
    );
    assert_has(&duel.out, &["100.0%"]);
}

#[test]
fn no_wanderer_joins_a_duel() {
    let xml = br#"<world id="w"><room id="ring"><mobile id="ox" like="brawler" hp="90"/>
      <mobile id="calf" like="brawler" hp="90"/></room><room id="lane"><exit dir="north" to="ring"/>
      <mobile id="gull" name="gull" wander="1"/></room></world>"#;
    let home = folder(&[("world.xml", xml)]);
    let fight = ager(home.path(), &["duel", ".", "ox", "calf", "--transcript"], "");
    assert_eq!(fight.code, Some(0));
    assert_lacks(&fight.out, "gull");
}

#[test]
fn colours_nest_and_reach_only_a_terminal_that_wants_them() {
    let [red, blue] = [0, 3].map(|index| ager_engine::emphasis::Colour::NAMED[index].1.marks());
    let line =
        [Piece::Line(Style::Plain, format!("{}a{}b{}c{}d", red[0], blue[0], blue[1], red[1]))];
    let coloured = Page { palette: Some(Default::default()), width: None };
    assert_eq!(coloured.set(&line), "\x1b[31ma\x1b[0m\x1b[34mb\x1b[0m\x1b[31mc\x1b[0md\n");
    assert_eq!(Page::plain().set(&line), "abcd\n");
}

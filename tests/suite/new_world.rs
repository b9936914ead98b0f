//! `ager new`.

use std::fs;
use std::path::Path;

use crate::support::{ager, assert_has, folder};

/// Returns its `world.xml`.
#[track_caller]
fn assert_sound(world: &Path) -> String {
    let checked = ager(world, &["check", "."], "");
    assert_eq!((&*checked.out, &*checked.err), (".: 0 errors, 0 warnings\n", ""));
    let tested = ager(world, &["test", "."], "");
    assert_eq!(tested.code, Some(0), "{}{}", tested.out, tested.err);
    fs::read_to_string(world.join("world.xml")).unwrap()
}

#[test]
fn a_new_world_is_sound_in_each_language_and_points_at_its_schema() {
    for (language, advice, comment, opening) in [
        ("en", "# play it", "<!-- A verb of your own", "Courtyard"),
        ("es", "# jugar", "<!-- Un verbo propio", "Patio"),
    ] {
        let parent = folder(&[]);
        let run = ager(parent.path(), &["new", "games/old-tower", "--lang", language], "");
        assert_eq!((run.code, &*run.err), (Some(0), ""));
        assert_has(&run.out, &["cd games/old-tower\n", "ager play .", advice]);
        let world = parent.path().join("games/old-tower");
        let xml = assert_sound(&world);
        assert_has(&xml, &[r#"id="old-tower" title="Old tower""#, comment]);
        let schema = xml.split("SchemaLocation=\"").nth(1).unwrap().split('"').next().unwrap();
        assert_has(&fs::read_to_string(world.join(schema)).unwrap(), &["XMLSchema", "\"room\""]);
        assert_has(&ager(&world, &["play", "."], "").out, &["Old tower", opening]);
    }
}

#[test]
fn the_folders_name_gives_the_id_and_the_title() {
    for (name, id, title, typed) in [
        (
            "La Cabaña del Búho",
            "la-cabana-del-buho",
            "La Cabaña del Búho",
            "\"La Cabaña del Búho\"",
        ),
        (
            "Tom & {Jerry's} @ID@",
            "tom-jerry-s-id",
            "Tom & {Jerry's} @ID@",
            "\"Tom & {Jerry's} @ID@\"",
        ),
        ("città_2", "citta-2", "Città 2", "città_2"),
        ("迷宮", "迷宮", "迷宮", "迷宮"),
        ("+++", "world", "+++", "\"+++\""),
        ("_", "world", "World", "_"),
    ] {
        let parent = folder(&[]);
        assert_has(&ager(parent.path(), &["new", name], "").out, &[&format!("cd {typed}\n")]);
        let world = parent.path().join(name);
        assert_has(&assert_sound(&world), &[&format!("id=\"{id}\"")]);
        assert_has(&ager(&world, &["play", "."], "").out, &[title]);
    }
}

#[test]
fn an_empty_folder_will_do_even_as_a_dot() {
    let parent = folder(&[]);
    let world = parent.path().join("Keep");
    fs::create_dir(&world).unwrap();
    assert_eq!(ager(&world, &["new", "."], "").code, Some(0));
    assert_has(&assert_sound(&world), &[r#"id="keep" title="Keep""#]);
}

#[test]
fn nothing_is_written_over_or_among_other_files() {
    let parent = folder(&[("mine/world.xml", b"precious"), ("other/.hidden", b"")]);
    for (name, cause) in [
        ("mine", "mine is not empty"),
        ("other", "other is not empty"),
        ("missing/../other", "other is not empty"),
        ("mine/world.xml", "world.xml is a file"),
        ("mine/world.xml/inner", "cannot "),
    ] {
        let run = ager(parent.path(), &["new", name], "");
        assert_eq!((run.code, &*run.out), (Some(1), ""), "{name}");
        assert_has(&run.err, &[cause]);
    }
    assert_eq!(fs::read(parent.path().join("mine/world.xml")).unwrap(), b"precious");
    for name in ["mine", "other"] {
        assert_eq!(parent.path().join(name).read_dir().unwrap().count(), 1);
    }
    let run = ager(parent.path(), &["new", "x", "--lang", "eo"], "");
    assert_eq!((run.code, parent.path().join("x").exists()), (Some(2), false));
    assert_has(&run.err, &["en, es"]);
}

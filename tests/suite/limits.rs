//! The limits of `docs/limits.md` from both sides, and small worlds that ask for a great deal.

use std::fs::File;

use ager_editor_format::{Embedded, Loaded, load};

use crate::support::{Table, ager, assert_has, classic, folder, play, room, trying};

fn each(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

fn read(xml: &str) -> Loaded {
    load(&Embedded(&[("world.xml", xml)]), "world.xml")
}

fn mistakes(loaded: &Loaded) -> Vec<&str> {
    let mut messages: Vec<_> = loaded.diagnostics.iter().map(|one| one.message.as_str()).collect();
    messages.dedup();
    messages
}

/// The world of size `most` is sound, and the next is refused for that alone.
#[track_caller]
fn assert_limit(most: usize, world: impl Fn(usize) -> String, refusal: &str) {
    assert_eq!(mistakes(&read(&world(most))), [""; 0]);
    let past = read(&world(most + 1));
    let mistakes = mistakes(&past);
    assert!(matches!(mistakes[..], [only] if only.contains(refusal)), "{mistakes:?}");
}

#[test]
fn elements_inside_one_another() {
    let nested = |depth| {
        room(
            &(each(depth - 2, |n| format!(r#"<item id="a{n}">"#)) + &*"</item>".repeat(depth - 2)),
            "",
        )
    };
    assert_limit(100, nested, "nested more than 100 deep");
}

#[test]
fn a_doctypes_entities_are_not_expanded() {
    let laughs = each(40, |n| format!(r#"<!ENTITY a{} "&a{n};&a{n};">"#, n + 1));
    let world = room("<description>&a40;</description>", "");
    let loaded = read(&format!(r#"<!DOCTYPE world [<!ENTITY a0 "ha">{laughs}]>{world}"#));
    assert_eq!(mistakes(&loaded), ["`&a40;` is not an XML escape"]);
}

#[test]
fn prototypes_of_prototypes() {
    let native = |length| {
        room(
            r#"<item id="a0"/>"#,
            &each(length, |n| format!(r#"<item id="a{}" like="a{n}"/>"#, n + 1)),
        )
    };
    assert_limit(100, native, "more than 100 others");
    let ages = |length| {
        let heirs = each(length, |n| format!(r#"<Item name="a{}" clones="a{n}"/>"#, n + 1));
        classic("").replace("<Items>", &format!(r#"<Items><Item name="a0"/>{heirs}"#))
    };
    assert_limit(50, ages, "more than 50 others");
}

#[test]
fn copies_inside_one_another() {
    let boxes = |depth| {
        let wrap = |n| format!(r#"<item id="a{}"><item id="b{n}" like="a{n}"/></item>"#, n + 1);
        room("", &format!(r#"<item id="a0"/>{}"#, each(depth, wrap)))
    };
    assert_limit(100, boxes, "inside more than 100 things");
}

#[test]
fn things_that_are_like_their_holder_are_each_reported_once() {
    let members = each(20, |n| format!(r#"<item id="b{n}" like="a"/>"#));
    let loaded = read(&room(&format!(r#"<item id="a">{members}</item>"#), ""));
    assert_eq!(
        mistakes(&loaded),
        ["this is like something that contains it, so it would never end"]
    );
    assert_eq!(loaded.diagnostics.len(), 20);
}

#[test]
fn doubling_a_text_or_an_id_over_and_over_is_refused_before_anything_is_copied() {
    let long = "ha".repeat(50_000);
    for (text, id) in [(long.as_str(), "b"), ("", &long[..5_000])] {
        let double = |n| {
            let pair = each(2, |side| format!(r#"<item id="{id}{n}-{side}" like="a{n}"/>"#));
            format!(r#"<item id="a{}">{pair}</item>"#, n + 1)
        };
        let first = format!(r#"<item id="a0"><description>{text}</description></item>"#);
        let loaded = read(&room(&first, &each(40, double)));
        assert_eq!(mistakes(&loaded), ["`like` can copy at most 256 MiB in a world"]);
        assert!(loaded.definition.is_none());
    }
}

#[test]
fn variables_of_one_thing() {
    let variables = |count| room(&r#"<var name="a" value="1"/>"#.repeat(count), "");
    assert_limit(10_000, variables, "at most 10000 variables");
}

#[test]
fn a_file_is_included_once_by_whatever_name_and_way() {
    let world = room("", r#"<include src="a.xml"/><include src="B.xml"/>"#);
    let files = folder(&[
        ("world.xml", world.as_bytes()),
        ("a.xml", br#"<world><include src="b.xml"/><include src="World.xml"/></world>"#),
        (
            "b.xml",
            br#"<world><include src="x/../A.XML"/><item id="gem" name="gem" in="here"/></world>"#,
        ),
    ]);
    let run = ager(files.path(), &["play", "."], "");
    assert_eq!(run.err, "");
    assert_has(&run.out, &["You can see a gem here."]);
}

#[test]
fn a_broken_file_is_read_once_too() {
    let world = room("", &r#"<include src="a.xml"/>"#.repeat(3));
    let loaded = load(&Embedded(&[("world.xml", &world), ("a.xml", "")]), "world.xml");
    assert_eq!(loaded.diagnostics.len(), 1);
}

#[test]
fn files_that_cannot_be_read_count_among_a_worlds_files() {
    let includes = |count| room("", &each(count, |n| format!(r#"<include src="{n}.xml"/>"#)));
    let is_refused =
        |count| mistakes(&read(&includes(count))).contains(&"a world has at most 10000 XML files");
    assert_eq!([9_999, 10_000].map(is_refused), [false, true]);
}

#[test]
fn things_that_name_one_script_share_its_text_and_not_their_variables() {
    let bell = |id: &str| {
        format!(
            r#"<item id="{id}" name="{id}"><var name="rung" value="0"/><script src="bell.rhai"/></item>"#
        )
    };
    let script =
        "fn before_take(actor) { self.rung += 1; actor.tell(`Ring ${self.rung}.`); end(); }";
    let world = room(&["bell", "gong"].map(bell).concat(), "");
    let mut table = Table::of(&[("world.xml", &world), ("bell.rhai", script)], &["en"], 1);
    table.read();
    let replies = ["take bell", "take bell", "take gong"].map(|line| table.reply(line));
    assert_eq!(replies, ["Ring 1.", "Ring 2.", "Ring 1."]);
    let scripts = table.game.world.definition().scripts();
    assert_eq!(scripts.filter(|(_, known)| known.source.text == script).count(), 1);
}

#[test]
fn a_flood_of_mistakes_is_cut_short_and_warnings_cannot_hide_an_error() {
    let in_both_places =
        format!(r#"<item id="box"/><item id="a" in="{}"/>"#, "box ".repeat(100_010));
    let loaded =
        read(&room(&in_both_places, r#"<item id="b" weight="x"/><item id="c" weight="y"/>"#));
    assert_eq!(loaded.diagnostics.len(), 100_001);
    assert!(loaded.diagnostics[100_000].is_error());
}

#[test]
fn mistakes_far_along_a_line_are_placed_by_characters() {
    let filler = format!("\n\n<!--{}-->", "é€".repeat(5_000));
    let loaded = read(&room(&format!("{filler}<itme/>{filler}<itme/>"), ""));
    let place = |index: usize| {
        loaded.sources.locate(loaded.diagnostics[index].span.unwrap()).unwrap().start
    };
    assert_eq!([0, 1].map(place), [(3, 10_009), (5, 10_009)]);
}

#[test]
fn a_world_or_a_save_that_is_too_large_is_refused_unread() {
    let files = folder(&[("world.xml", room("", "").as_bytes())]);
    File::create(files.path().join("big")).unwrap().set_len((512 << 20) + 1).unwrap();
    assert_has(&ager(files.path(), &["play", "big"], "").err, &["big", "larger than 512 MiB"]);
    let run = ager(files.path(), &["play", "."], "restore big\nsave big\n");
    assert_has(&run.out, &["a save has at most 512 MiB", "Left big alone"]);
}

#[test]
fn a_script_is_told_which_limit_it_has_passed() {
    let count_down = "<script>fn f(n) { if n == 0 { 0 } else { 1 + f(n - 1) } }</script>";
    let brackets = |depth| format!("{}1{};", "(".repeat(depth), ")".repeat(depth));
    let array = |length| format!("let a = []; a.pad({length}, 1);");
    for (within, past, limit) in [
        ("f(3990);".into(), "f(4001);".into(), "the limit is 4000"),
        (brackets(120), brackets(130), "nested more than 256 deep"),
        (array(100_000), array(100_001), "100000 elements in an array"),
    ] {
        let errors = |body: &String| play(&trying(body, count_down), "try\n").err;
        assert_eq!(errors(&within), "");
        assert_has(&errors(&past), &[limit]);
    }
}

#[test]
fn a_beanshell_function_with_too_many_variables_is_not_compiled() {
    let run =
        play(&classic(&format!("void intro(Player p) {{ int a; {} }}", "a++;".repeat(10_000))), "");
    assert_has(&run.err, &["more than 10000 variables", "world.xml:1:"]);
}

fn classic_rooms(rooms: &str) -> String {
    format!(r#"<World language="en"><Rooms>{rooms}</Rooms></World>"#)
}

#[test]
fn what_ages_entities_inherit() {
    let text = "x".repeat(4_000_000);
    let model = format!(r#"<Room name="a"><Notes>{text}</Notes></Room>"#);
    let heirs = |count| each(count, |n| format!(r#"<Room name="r{n}" extends="a"/>"#));
    assert_limit(67, |count| classic_rooms(&(model.clone() + &*heirs(count))), "more than 256 MiB");
}

#[test]
fn properties_of_one_of_ages_entities() {
    let world = |count| {
        let entries = each(count, |n| format!(r#"<PropertyEntry name="p{n}" value="1"/>"#));
        classic_rooms(&format!(r#"<Room name="a"><PropertyList>{entries}</PropertyList></Room>"#))
    };
    assert_limit(10_000, world, "at most 10000 properties");
}

#[test]
fn mistakes_in_one_tag() {
    let loaded = read(&room(&format!("<item{}/>", r#" id="a""#.repeat(5_000)), ""));
    assert!(loaded.diagnostics.len() < 110, "{}", loaded.diagnostics.len());
    assert_has(&mistakes(&loaded).concat(), &["given twice", "too many mistakes"]);
}

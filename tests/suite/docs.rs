//! The manual: its examples play, and its reference pages list what the code has, no more or less.

use std::collections::BTreeSet;

use ager_editor_format::dialect::{AttributeSpec, Literal, shapes};
use ager_engine::source::Code;
use ager_scripting::Api;

use crate::support::{ager, assert_has, classic, folder, play};

const PAGES: [&str; 13] = [
    include_str!("../../docs/worlds.md"),
    include_str!("../../docs/scripting.md"),
    include_str!("../../docs/combat.md"),
    include_str!("../../docs/adventures.md"),
    include_str!("../../docs/people.md"),
    include_str!("../../docs/liquids.md"),
    include_str!("../../docs/imported-xml.md"),
    include_str!("../../docs/text.md"),
    include_str!("../../docs/turns.md"),
    include_str!("../../docs/areas.md"),
    include_str!("../../docs/places.md"),
    include_str!("../../docs/fights.md"),
    include_str!("../../docs/mud-library.md"),
];

type Names = BTreeSet<String>;

/// What stands between backticks, outside examples.
fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2))
}

/// What is quoted in the first column of the tables whose heading has this word, each with its row.
fn listed(pages: &[&'static str], word: &str) -> Vec<(&'static str, &'static str)> {
    let tables =
        pages.iter().flat_map(|page| page.split("\n\n")).filter(|one| one.starts_with('|'));
    let first_cell = |row: &'static str| row.split(" | ").next().unwrap();
    let tables = tables.filter(|table| first_cell(table).to_lowercase().contains(word));
    let rows = tables.flat_map(|table| table.lines().skip(2));
    rows.flat_map(|row| quoted(first_cell(row)).map(move |name| (name, row))).collect()
}

#[track_caller]
fn assert_same(documented: &Names, existing: &Names) {
    let stale: Vec<_> = documented.difference(existing).collect();
    let missing: Vec<_> = existing.difference(documented).collect();
    assert!(
        stale.is_empty() && missing.is_empty(),
        "no such: {stale:?}; undocumented: {missing:?}"
    );
}

fn without_value(attribute: &str) -> &str {
    attribute.split('=').next().unwrap()
}

/// The words of each tag that the pages quote: `<var name value>`.
fn tags() -> impl Iterator<Item = Vec<&'static str>> {
    let tags = PAGES.into_iter().flat_map(quoted).filter_map(|code| code.strip_prefix('<'));
    let tags = tags.filter(|tag| tag.starts_with(char::is_alphabetic));
    tags.map(|tag| {
        let outside_values = tag.trim_end_matches(['/', '>']).split('"').step_by(2);
        outside_values.flat_map(str::split_whitespace).map(without_value).collect()
    })
}

#[test]
fn the_manual_has_every_element_and_no_other() {
    let documented = tags().map(|tag| tag[0].into()).collect();
    assert_same(&documented, &shapes().map(|shape| shape.name.into()).collect());
}

#[test]
fn the_manual_has_every_attribute_and_no_other() {
    let rows = [listed(&PAGES, "attribute"), listed(&PAGES, "switch")].concat();
    let in_tables = rows.into_iter().map(|row| row.0).filter(|name| !name.starts_with('<'));
    let mut documented: Names = in_tables.map(|name| without_value(name).into()).collect();
    for tag in tags() {
        let shape = shapes().find(|shape| shape.name == tag[0]).unwrap();
        for name in &tag[1..] {
            assert!(shape.attributes.iter().any(|known| known.name == *name), "{tag:?}");
            documented.insert(name.to_string());
        }
    }
    assert_same(
        &documented,
        &shapes().flat_map(|shape| &shape.attributes).map(|spec| spec.name.into()).collect(),
    );
}

/// The cell under this heading, in the row of a table.
fn cell(row: &'static str, heading: &str) -> Option<&'static str> {
    let mut tables = PAGES.iter().flat_map(|page| page.split("\n\n"));
    let headings = tables.find(|table| table.lines().any(|line| line == row))?.lines().next()?;
    row.split('|').nth(headings.split('|').position(|one| one.trim() == heading)?)
}

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

#[test]
fn the_manual_and_the_help_give_each_default() {
    let rows = listed(&PAGES, "attribute");
    for AttributeSpec { name, default, help, .. } in shapes().flat_map(|shape| &shape.attributes) {
        let written = default.map(|default| default.to_string());
        if let Some((_, stated)) =
            help.split_once("The default is ").filter(|(_, rest)| !rest.starts_with("the "))
        {
            assert_eq!(written.as_deref(), Some(words(stated)[0]), "the help of `{name}`");
        }
        // A flag that is off, or an amount of 0, needs no mention.
        let is_telling = !matches!(
            default,
            Some(Literal::Flag(false) | Literal::Number(0.0) | Literal::Whole(0))
        );
        let mut own =
            rows.iter().filter(|row| without_value(row.0) == *name).map(|row| row.1).peekable();
        if let Some(written) = written.filter(|_| is_telling && own.peek().is_some()) {
            let gives_it = |row| words(cell(row, "Default").unwrap_or(row)).contains(&&*written);
            assert!(own.any(gives_it), "the manual lacks `{name}`'s default, {written}");
        }
    }
}

#[test]
fn the_manual_puts_each_attribute_on_the_elements_that_take_it() {
    let mut documented = Names::new();
    for (name, row) in listed(&PAGES, "attribute") {
        let elements = cell(row, "On").into_iter().flat_map(words);
        documented.extend(elements.map(|element| format!("{name} on {element}")));
    }
    let is_listed =
        |name: &str| documented.iter().any(|one| one.starts_with(&format!("{name} on ")));
    // These take what an item or a mobile does.
    let shapes = shapes().filter(|shape| !["door", "part", "player"].contains(&shape.name));
    let existing = shapes.flat_map(|shape| {
        let specs = shape.attributes.iter().filter(|spec| is_listed(spec.name));
        specs.map(|spec| format!("{} on {}", spec.name, shape.name))
    });
    assert!(!documented.is_empty());
    assert_same(&documented, &existing.collect());
}

#[test]
fn no_element_has_two_rows_for_one_attribute_and_every_row_has_help() {
    for shape in shapes() {
        let names: BTreeSet<_> = shape.attributes.iter().map(|spec| spec.name).collect();
        assert_eq!(names.len(), shape.attributes.len(), "<{}>", shape.name);
        for spec in &shape.attributes {
            assert!(spec.help.ends_with(['.', '"']), "`{}`: {}", spec.name, spec.help);
        }
    }
}

#[test]
fn the_manual_has_every_function_with_its_arguments_and_no_other() {
    let api = Api::registered();
    let mut documented = Names::new();
    for (call, _) in listed(&PAGES, "function") {
        let Some((callee, arguments)) = call.split_once('(') else { continue };
        let name = callee.rsplit('.').next().unwrap();
        let count = callee.matches('.').count() + arguments.split(',').count()
            - usize::from(arguments == ")");
        let is_rhais = name == "print";
        let exists = api.functions.iter().any(|known| known.0 == name && known.1.len() == count);
        assert!(exists || is_rhais, "there is no {call}");
        documented.extend((!is_rhais).then(|| name.to_owned()));
    }
    assert_same(&documented, &api.functions.into_iter().map(|function| function.0).collect());
}

#[test]
fn the_manual_has_every_property_and_says_which_are_writable() {
    let describe = |name: &str, is_writable: bool| format!("{name}, writable: {is_writable}");
    let rows = listed(&PAGES, "property").into_iter().filter(|row| !row.0.contains('('));
    let documented = rows.map(|(name, row)| describe(name, row.contains("ritable"))).collect();
    let properties = Api::registered().properties.into_iter();
    assert_same(&documented, &properties.map(|(name, flag)| describe(name, flag)).collect());
}

#[test]
fn the_manual_has_every_hook_and_verb_and_no_other() {
    let names = |rows: Vec<(&str, _)>| -> Names {
        rows.into_iter().map(|row| row.0.split('(').next().unwrap().into()).collect()
    };
    assert_same(&names(listed(&PAGES, "hook")), &Api::registered().hooks.into_iter().collect());
    let verbs = [listed(&PAGES, "core verb"), listed(&PAGES, "ids")].concat();
    assert_same(
        &names(verbs),
        &ager_engine::verbs::built_in().iter().map(|verb| verb.id.into()).collect(),
    );
}

#[test]
fn the_manual_has_every_diagnostic_code_and_no_other() {
    let rows = listed(&[include_str!("../../docs/checking.md")], "code");
    let documented = rows.into_iter().map(|row| row.0.into()).collect();
    assert_same(&documented, &Code::NAMES.iter().map(|name| name.to_string()).collect());
}

#[test]
fn the_example_worlds_have_no_warnings() {
    for page in [PAGES[0], PAGES[2], PAGES[3]] {
        let world = page.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
        let run = ager(folder(&[("world.xml", world.as_bytes())]).path(), &["check", "."], "");
        assert_eq!((run.err.as_str(), run.out.as_str()), ("", ".: 0 errors, 0 warnings\n"));
    }
}

/// On these pages, each example is a world or a world's contents, and a transcript follows it.
#[test]
fn each_example_has_no_warnings_and_plays_as_its_transcript_says() {
    for page in [
        include_str!("../../docs/worlds.md"),
        include_str!("../../docs/scripting.md"),
        include_str!("../../docs/imported-xml.md"),
        include_str!("../../docs/from-inform.md"),
        include_str!("../../docs/people.md"),
        include_str!("../../docs/liquids.md"),
        include_str!("../../docs/understanding.md"),
        include_str!("../../docs/fights.md"),
        include_str!("../../docs/mud-library.md"),
    ] {
        assert_has(page, &["```xml\n"]);
        for example in page.split("```xml\n").skip(1) {
            let (xml, rest) = example.split_once("```\n\n```transcript\n").expect(example);
            let world = if xml.starts_with("<world") {
                xml.into()
            } else {
                format!(r#"<world id="try">{xml}</world>"#)
            };
            let transcript = format!("...\n{}", rest.split("```").next().unwrap());
            let files =
                folder(&[("world.xml", world.as_bytes()), ("tests/a.txt", transcript.as_bytes())]);
            let checked = ager(files.path(), &["check", "."], "");
            assert_eq!(checked.out, ".: 0 errors, 0 warnings\n", "{}", checked.err);
            let played = ager(files.path(), &["test", "."], "");
            assert_eq!(played.code, Some(0), "{xml}{}{}", played.out, played.err);
        }
    }
}

#[test]
fn the_combat_pages_examples_load_and_fight() {
    let mut examples = include_str!("../../docs/combat.md")
        .split("```xml\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let (world, spell) = (examples.next().unwrap(), examples.next().unwrap());
    let files =
        folder(&[("world.xml", world.replace("</world>", &format!("{spell}</world>")).as_bytes())]);
    let run = ager(files.path(), &["duel", ".", "hero", "wolf", "--transcript"], "");
    assert_has(&run.out, &["wolf", " dies.", " wins after "]);
    assert_eq!(run.err, "");
}

#[test]
fn the_adventure_pages_example_plays() {
    let page = include_str!("../../docs/adventures.md");
    let world = page.split("```xml\n").nth(1).unwrap().split("```").next().unwrap();
    let run = play(world, "hint\nbuy lamp\nlight it\ndown\n");
    assert_has(&run.out, &["The landlord sells things.", "Cellar", "[Score +5]"]);
    assert_eq!(run.err, "");
}

#[test]
fn the_importing_pages_script_moves_to_native_hooks() {
    let page = include_str!("../../docs/importing.md");
    let blocks: Vec<_> = page.split("```").skip(1).step_by(2).collect();
    let [.., imported, xml, native] = blocks[..] else { panic!("the example is missing") };
    let [imported, xml, native] =
        [imported, xml, native].map(|one| one.split_once('\n').unwrap().1);
    let code = r#"<Code language="BeanShell">void parseCommand(Mobile actor, String verb, String args) {
        if (verb.equals("ring")) { set(self, "rung", true); actor.write("Dong.\n"); end(); } }</Code>"#;
    let original = classic("")
        .replace(r#"<Inventory><ItemRef id="pebble"/></Inventory>"#, "<Inventory/>")
        .replace("<MobileList>", r#"<Inventory><ItemRef id="pebble"/></Inventory><MobileList>"#)
        .replace(r#""pebble""#, r#""The bell""#)
        .replace("pebble", "bell")
        .replace("</Item>", &format!("{code}</Item>"));
    let files = folder(&[("old.xml", original.as_bytes())]);
    let run = |arguments: &[&str], input: &str| ager(files.path(), arguments, input);
    assert_eq!(run(&["import", "old.xml", "new"], "").err, "");
    let script = files.path().join("new/items/the-bell.rhai");
    assert_eq!(std::fs::read_to_string(&script).unwrap(), imported);
    run(&["play", "new"], "ring bell\nsave rung.sav\n");

    std::fs::write(files.path().join("new/items.xml"), format!("<world>{xml}</world>")).unwrap();
    assert_has(&run(&["check", "new"], "").err, &["`parseCommand` is one of AGE's hooks"]);
    std::fs::write(&script, native).unwrap();
    let plays = || {
        assert_eq!(run(&["check", "new"], "").out, "new: 0 errors, 0 warnings\n");
        let played = run(&["play", "new"], "take bell\nring bell\ntake bell\n");
        assert_has(&played.out, &["bad luck", "Dong.", "You take the bell."]);
        let restored = run(&["play", "new"], "restore rung.sav\ntake bell\n");
        assert_has(&restored.out, &["You take the bell."]);
    };
    plays();
    let main = files.path().join("new/world.xml");
    let moved = std::fs::read_to_string(&main).unwrap().replace(r#" hooks="age""#, "");
    std::fs::write(main, moved).unwrap();
    plays();
}

//! A Diku-family area. The input is one of ROM's files, or Circle's files between NUL bytes.

use ager_editor_format::Embedded;
use ager_session::Reading;
use ager_tools::diku::{Format, Rule, Source, convert};

use crate::seeds;
use crate::worlds::PLATFORM;

const CIRCLE: [(&str, Format); 9] = {
    let [zones, rooms, mobiles, objects, shops, triggers, quests] = Format::CIRCLE;
    [
        zones,
        rooms,
        mobiles,
        objects,
        shops,
        triggers,
        ("hlp", Format::Help),
        ("socials", Format::Socials),
        quests,
    ]
};

pub fn check(input: &[u8]) {
    let text = ager_editor_format::decode(input.into());
    let source = |(format, text): (Format, &str)| Source {
        format,
        path: "area".into(),
        stem: "7".into(),
        text: text.into(),
    };
    let sources: Vec<_> = match text.contains('\0') {
        true => CIRCLE.map(|pair| pair.1).into_iter().zip(text.split('\0')).map(source).collect(),
        false => vec![source((Format::RomArea, &text))],
    };
    let files = match convert(&sources, "mud", &Rule::default(), PLATFORM) {
        Ok(converted) => converted.files,
        Err(error) => {
            return assert!(error.starts_with("area:") || error.contains("no room"), "{error}");
        }
    };
    let files: Vec<_> = files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    if let Err(errors) = Reading::of(&Embedded(&files), "world.xml", PLATFORM).into_edit(&[]) {
        panic!("the imported world is unsound: {errors}");
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let file = |ending: &str| seeds::files("tests/fixtures/diku", ending);
    let longest = |(ending, _)| file(ending).into_iter().max_by_key(String::len);
    let circle: Vec<_> = CIRCLE.into_iter().filter_map(longest).collect();
    seeds::as_bytes(file(".are").into_iter().chain([circle.join("\0")]))
}

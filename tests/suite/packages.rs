//! The forms in which AGE's worlds are handed about.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::classic_support::farm;
use crate::support::{Run, ager, assert_has, folder};

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn play(files: &[(&str, &[u8])], world: &str) -> Run {
    ager(folder(files).path(), &["play", world], "look\n")
}

#[test]
fn a_world_is_found_in_a_zip_or_a_folder_and_its_files_in_any_case() {
    let world = farm(&[("world", r#"source("Lib\\Hola.bsh");"#)]);
    let (world, library) =
        (world.as_bytes(), &b"void intro(Player p) { p.write(\"\xA1Hola!\"); }"[..]);
    let flat = zipped(&[("world.xml", world), ("lib/hola.bsh", library), ("notes.xml", b"<a/>")]);
    let wrapped = zipped(&[
        ("__MACOSX/Mi granja/world.xml", b"?"),
        ("Mi granja/WORLD.AGW", world),
        ("Mi granja/LIB/hola.bsh", library),
    ]);
    let runs = [
        play(&[("a.agz", &flat)], "a.agz"),
        play(&[("b.zip", &wrapped)], "b.zip"),
        play(&[("c/farm.agz", &flat)], "c"),
        play(&[("d/farm.agw", world), ("d/lib/HOLA.BSH", library)], "d"),
    ];
    for run in runs {
        assert_eq!(run.err, "");
        assert_has(&run.out, &["¡Hola!", "The yard."]);
    }
}

#[test]
fn a_zip_cannot_lead_out_of_its_folder() {
    let world = farm(&[("world", r#"source("../out.bsh");"#)]);
    let library = &br#"void intro(Player p) { p.write("Escaped."); }"#[..];
    let zip = zipped(&[
        ("in/world.xml", world.as_bytes()),
        ("out.bsh", library),
        ("in/../out.bsh", library),
    ]);
    let run = play(&[("dir/a.agz", &zip), ("out.bsh", library)], "dir/a.agz");
    assert_has(&run.err, &["there is no library `../out.bsh`", "a.agz/in/world.xml:1"]);
    assert!(!run.out.contains("Escaped"));
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let sound = zipped(&[("world.xml", &[b' '; 100_000])]);
    let claiming = |size: u32| {
        let mut zip = sound.clone();
        let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        zip[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let cases = [
        (claiming(3 << 30), "unpacks to more than 512 MiB"),
        (claiming(10), "cannot read"),
        (sound[..40].to_vec(), "cannot read the zip file a.agz"),
        (zipped(&[("readme.txt", b"")]), "holds no world.xml"),
        (zipped(&[("a/world.xml", b""), ("b/world.xml", b"")]), "more than one world"),
    ];
    for (zip, cause) in cases {
        let run = play(&[("a.agz", &zip)], "a.agz");
        assert_eq!(run.code, Some(1));
        assert_has(&run.err, &[cause]);
    }
}

#[test]
fn a_worlds_colours_become_the_terminals_nearest() {
    let colours = r##"<VisualConfiguration><Colors><Description color="#00cc00"/><Denial color="%9999ff%"/><Story color="#ffffff"/></Colors></VisualConfiguration>"##;
    for table in crate::support::Table::both(&[("world.xml", &farm(&[("world", colours)]))]) {
        use ager_engine::output::{Piece, Style};
        let page = ager_engine::page::Page {
            palette: Some(table.game.world.definition().about.palette),
            width: None,
        };
        let pieces = [Style::Description, Style::Denial, Style::Story, Style::Error]
            .map(|style| Piece::Span(style, "x".into()));
        assert_eq!(page.set(&pieces), "\x1b[32mx\x1b[0m\x1b[34mx\x1b[0mx\x1b[31mx\x1b[0m\n");
    }
}

//! A world as people really save it plays like the clean one.

use crate::support::{TALLER, ager, folder};

fn transcript(bytes: &[u8]) -> String {
    let run = ager(
        folder(&[("Año 2/World.XML", bytes)]).path(),
        &["play", "Año 2", "--seed", "1"],
        "coge lima\nabre portón con lima\nmirar\n",
    );
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    run.out
}

#[test]
fn encodings_and_line_ends() {
    let clean = transcript(TALLER.as_bytes());
    assert!(clean.contains("Huele a serrín.") && clean.contains("¡Clac!"));
    let latin1 = |text: &str| text.chars().map(|letter| letter as u8).collect::<Vec<_>>();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{TALLER}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for (name, bytes) in [
        ("BOM", format!("\u{FEFF}{TALLER}").into_bytes()),
        ("CRLF", TALLER.replace('\n', "\r\n").into_bytes()),
        ("CR", TALLER.replace('\n', "\r").into_bytes()),
        ("declared Latin-1", latin1(&TALLER.replace("UTF-8", "ISO-8859-1"))),
        ("undeclared Latin-1", latin1(TALLER)),
        ("UTF-8 declared as Latin-1", TALLER.replace("UTF-8", "ISO-8859-1").into_bytes()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        (
            "decomposed accents",
            TALLER.replace('í', "i\u{301}").replace('ó', "o\u{301}").into_bytes(),
        ),
        (
            "odd case and spacing",
            TALLER
                .replace(r#""true""#, r#""TRUE""#)
                .replace(r#"weight="1""#, r#"weight = " 1 ""#)
                .into_bytes(),
        ),
    ] {
        assert_eq!(transcript(&bytes), clean, "{name}");
    }
}

#[test]
fn piped_commands_may_have_a_bom_crlf_or_latin_1() {
    let world = folder(&[("world.xml", TALLER.as_bytes())]);
    let run =
        ager(world.path(), &["play", "."], b"\xEF\xBB\xBFcoge lima\r\nabre port\xF3n con lima");
    assert!(
        run.out.contains("\n> coge lima\n")
            && run.out.contains("\n> abre portón con lima\n¡Clac!\n"),
        "{}",
        run.out
    );
}

//! Names, packages and typed input as other systems leave them. `files.rs` has the encodings of XML.

use std::io::{Cursor, Write};

use crate::support::{Run, ager, assert_has, classic, folder, play, room, trying};

const GEM: &[u8] = br#"<world><item id="gem" name="gem" in="here"/></world>"#;
const DECOMPOSED: &str = "an\u{303}o/salo\u{301}n.xml";
/// How a Mac's shadow of a file begins.
const SHADOW: &[u8] = b"\0\x05\x16\x07";

fn including() -> Vec<u8> {
    room("", r#"<include src="año/Salón.xml"/>"#).into_bytes()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[track_caller]
fn assert_finds_gem(run: Run) {
    assert_eq!(run.err, "");
    assert_has(&run.out, &["You can see a gem here."]);
}

#[test]
fn a_folder_from_a_mac_has_decomposed_names_and_shadows() {
    let files = folder(&[("game.xml", &including()), ("._game.xml", SHADOW), (DECOMPOSED, GEM)]);
    assert_finds_gem(ager(files.path(), &["play", "."], ""));
}

#[test]
fn so_has_a_zip_from_a_mac() {
    let zip = zipped(&[
        ("Mi an\u{303}o/world.xml", &including()),
        ("__MACOSX/Mi an\u{303}o/._world.xml", SHADOW),
        (&format!("Mi an\u{303}o/{DECOMPOSED}"), GEM),
    ]);
    assert_finds_gem(ager(folder(&[("a.zip", &zip)]).path(), &["play", "a.zip"], ""));
}

#[test]
#[cfg(target_os = "linux")]
fn names_on_disk_may_be_in_latin_1() {
    use std::os::unix::ffi::OsStrExt;
    let files = folder(&[("world.xml", &including())]);
    let inner = files.path().join(std::ffi::OsStr::from_bytes(b"a\xF1o"));
    std::fs::create_dir(&inner).unwrap();
    std::fs::write(inner.join(std::ffi::OsStr::from_bytes(b"sal\xF3n.xml")), GEM).unwrap();
    assert_finds_gem(ager(files.path(), &["play", "."], ""));
}

#[test]
fn the_folder_of_tests_may_be_in_any_case() {
    let (world, test) = (room("", ""), b"...\n> look\n...\n");
    let files = folder(&[("World.XML", world.as_bytes()), ("Tests/Look.TXT", test)]);
    assert_has(&ager(files.path(), &["test", "."], "").out, &["1 passed"]);
    let played = ager(files.path(), &["play", "."], "transcript Tests/Look.TXT\n");
    assert_has(&played.out, &["Left Tests/Look.TXT alone"]);
}

#[test]
fn what_is_not_a_plain_file_of_text_is_named_for_what_it_is() {
    let world = room("", "");
    let utf32: Vec<_> = world.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect();
    let inner = zipped(&[("world.xml", world.as_bytes())]);
    for (bytes, cause) in [
        (format!(r"{{\rtf1\ansi {world}}}").into_bytes(), "save it as plain text"),
        (utf32, "not plain text in UTF-8, UTF-16"),
        (zipped(&[("game.agz", &inner)]), "holds another zip file, game.agz"),
    ] {
        let run = ager(folder(&[("world.xml", &bytes)]).path(), &["play", "."], "");
        assert_eq!(run.code, Some(1));
        assert_has(&run.err, &["world.xml", cause]);
    }
}

#[test]
fn scripts_and_message_files_are_decoded_as_xml_is() {
    let native = room("", r#"<script src="a"/><verb id="try" grammar="try"/>"#);
    let rhai = "// Sí.\r\nfn do_try(actor) { actor.tell(\"Nada, señor.\"); }\r\n";
    let ages = classic(r#"source("a.bsh");"#);
    let beanshell =
        "// Sí.\r\nvoid intro(Player p) { world.loadMessages(world.getResource(\"m.lan\")); }\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{}", text.replace('ñ', "n\u{303}")).into_bytes(),
        |text| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        |text| text.chars().map(|letter| letter as u8).collect(),
    ];
    for encode in encodings {
        let files = folder(&[
            ("native/world.xml", native.as_bytes()),
            ("native/a", &encode(rhai)),
            ("classic/world.xml", ages.as_bytes()),
            ("classic/a.bsh", &encode(beanshell)),
            ("classic/m.lan", &encode("you.have.nothing = Nada, señor.\r\n")),
        ]);
        for world in ["native", "classic"] {
            let run = ager(files.path(), &["play", world], "try\ndrop pebble\ni\n");
            assert_has(&run.out, &["\nNada, señor.\n"]);
        }
    }
}

#[test]
fn a_message_file_has_javas_syntax_and_survives_a_bad_line() {
    let world =
        classic(r#"void intro(Player p) { world.loadMessages(world.getResource("m.lan")); }"#);
    let messages = "# C:\\users\nbad=\\u12\n  you.have.nothing : Nada, \\\n    se\\u00f1or\\.\\n\\";
    let files = folder(&[("world.xml", world.as_bytes()), ("m.lan", messages.as_bytes())]);
    assert_has(&ager(files.path(), &["play", "."], "drop pebble\ni\n").out, &["\nNada, señor.\n"]);
}

#[test]
fn piped_commands_may_be_in_utf_16_or_end_in_a_return_alone() {
    // In UTF-16, `Ċ` and `č` have the bytes of line ends.
    let commands = "take Ċapč\n\ninventory\n";
    let files = folder(&[("world.xml", room(r#"<item id="a" name="Ċapč"/>"#, "").as_bytes())]);
    let transcript = |input: &[u8]| ager(files.path(), &["play", "."], input).out;
    let clean = transcript(commands.as_bytes());
    assert_has(&clean, &["You take the Ċapč.", "> \n", "> inventory"]);
    let from_windows = format!("\u{FEFF}{}", commands.replace('\n', "\r\n"));
    for input in [
        commands.replace('\n', "\r").into_bytes(),
        utf16(&from_windows, u16::to_le_bytes),
        utf16(&from_windows, u16::to_be_bytes),
        utf16(commands, u16::to_le_bytes),
    ] {
        assert_eq!(transcript(&input), clean);
    }
}

#[test]
fn a_piped_password_gains_nothing_from_its_encoding() {
    let password = utf16("\u{FEFF}short\r\n", u16::to_le_bytes);
    let run = ager(folder(&[]).path(), &["admin", "password", "Ana"], password);
    assert_has(&run.err, &["at least 6 characters"]);
}

#[test]
fn a_no_break_space_may_stand_between_attributes() {
    let run = play(&trying("", "<item id=\"a\" in=\"here\"\u{A0}name=\"anvil\"/>"), "look\n");
    assert_has(&run.out, &["an anvil"]);
}

#[test]
fn a_variable_with_a_decimal_comma_is_not_silently_a_text() {
    let show = |variable| play(&trying("actor.tell(type_of(self.a));", variable), "try\n");
    let world = trying("", r#"<var name="a" value=" -1,5"/>"#);
    let run = ager(folder(&[("world.xml", world.as_bytes())]).path(), &["check", "world.xml"], "");
    assert_has(&run.err, &["`-1,5` is taken as text", "world.xml:1:", "`-1.5`", "type=\"text\""]);
    assert_has(&show(r#"<var name="a" value=" -1.5"/>"#).out, &["f64"]);
    assert_has(&show(r#"<var name="a" value="1,5" type="text"/>"#).out, &["string"]);
}

#[test]
fn an_attribute_may_be_wrapped_and_have_any_sound_escape() {
    for (written, read) in [
        ("brass  \r\n\t  bell", "[brass bell]"),
        ("brass\tbell", "[brass bell]"),
        ("a&#10;b", "[a\nb]"),
        ("R&D &amp;&#x000000E9; a &&b; &", "[R&D &é a &&b; &]"),
        ("Joe&#146;s", "[Joe’s]"),
    ] {
        let variable = format!(r#"<var name="a" type="text" value="{written}"/>"#);
        assert_has(&play(&trying("actor.tell(`[${self.a}]`);", &variable), "try\n").out, &[read]);
    }
}

#[test]
fn a_declared_encoding_is_used_or_refused() {
    let run = |label: &str| {
        let head = format!("<?xml version='1.0' encoding='{label}'?><world id='w'><room id='a'");
        let bytes = [head.as_bytes(), b" name='5 \xA4'/></world>"].concat();
        ager(folder(&[("world.xml", &bytes)]).path(), &["play", "."], "")
    };
    assert_has(&run("ISO8859_15").out, &["5 €"]);
    assert_has(&run("Latin-1").out, &["5 ¤"]);
    assert_has(&run("IBM850").err, &["does not know the encoding `IBM850`", "world.xml:1:31"]);
}

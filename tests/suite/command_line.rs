use crate::support::{MANOR, ager, assert_has, classic, folder, play, room, trying};

#[test]
fn bare_ager_plays_the_flagship() {
    let run = ager(folder(&[]).path(), &[], "read letter\n");
    assert_has(&run.out, &["Bellwater", "> read letter"]);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn the_lighthouse_can_be_won() {
    let walk = "take boathook\nwield it\nn\ntake key\nunlock door with key\nopen door\nn\ntalk to keeper\nyes\nd\nopen chest\ntake all from chest\nwear coat\nu\nu\nfill lamp\nlight it\n";
    let run = ager(folder(&[]).path(), &["play", "lighthouse"], walk);
    assert_has(&run.out, &["The Light at Gull Point", "*** You have won ***"]);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn the_lighthouse_can_be_won_in_spanish() {
    let walk = "coge el bichero y empúñalo\nn\ncoge la llave\nabre la puerta con ella\nabre la puerta\nn\nhabla con la farera\nsí\nbaja\nabre el arcón\nsaca todo del arcón\nponte el chubasquero\nsube y sube\nllena la lámpara de aceite\nenciéndela\n";
    let run = ager(folder(&[]).path(), &["play", "lighthouse", "--lang", "es"], walk);
    assert_has(&run.out, &["El faro de Punta Gaviota", "*** Has ganado ***"]);
}

#[test]
fn piped_play_echoes_each_line_and_is_plain_and_turn_based() {
    let long = "word ".repeat(40);
    let body = format!(
        r#"actor.pause(); actor.clear_screen(); actor.tell("{long}\x1b[31m.", "error"); self.after(1, "tick");"#
    );
    let world = trying(&body, r#"<script>fn tick() { self.tell("tick"); }</script>"#)
        .replace("<world ", r#"<world real-time="true" unit-ms="999999" "#);
    let run = play(&world, "try\n\n");
    assert_eq!(run.out, format!("test\n\nHere\n\n> try\n{long}[31m.\ntick\n\n> \n"));
    assert_eq!(run.code, Some(0));
}

#[test]
fn the_echo_starts_its_own_line() {
    assert_has(
        &play(&classic(r#"void intro(Player p) { p.write("no line end"); }"#), "i\n").out,
        &["no line end\n\n> i\n"],
    );
}

#[test]
fn only_quit_ends_play_early() {
    let run = play(MANOR, &format!("{}\nhelp\nQuit\nlook\n", "x".repeat(100_000)));
    assert_has(&run.out, &["too long", "This world adds: ring, sit, wish, mint.", "> Quit\n"]);
    assert!(!run.out.contains("> look"));
    assert_eq!(run.code, Some(0));
}

#[test]
fn a_transcript_records_commands_and_replies() {
    let world = folder(&[("world.xml", MANOR.as_bytes())]);
    ager(world.path(), &["play", "."], "transcript log.txt\ntake lamp\ntranscript\ntake box\n");
    let log = std::fs::read_to_string(world.path().join("log.txt")).unwrap();
    assert!(
        log.contains("> take lamp\nYou take the brass lamp.\n") && !log.contains("box"),
        "{log}"
    );
}

#[test]
fn exit_codes_tell_bad_usage_from_a_bad_world() {
    let world =
        folder(&[("broken.xml", room("<oops/>", "").as_bytes()), ("empty.xml", b"<World/>")]);
    for (arguments, code, message) in [
        (&["dance"][..], 2, "dance"),
        (&["play", "--seed", "x"], 2, "--seed"),
        (&["play", "--lang", "tlh"], 2, "en, es"),
        (&["play", "missing.xml"], 1, "missing.xml"),
        (&["play", "."], 1, "no world.xml"),
        (&["play", "broken.xml"], 1, "broken.xml:1:"),
        (&["play", "empty.xml"], 1, "no player"),
    ] {
        let run = ager(world.path(), arguments, "");
        assert_eq!((run.code, run.out.as_str()), (Some(code), ""), "{arguments:?}");
        assert_has(&run.err, &[message]);
    }
}

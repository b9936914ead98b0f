//! `ager play --watch`, through a pipe. `terminal.rs` has it at a terminal.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::support::{AGER, MILL, ager, assert_has, classic, folder, room};

struct Watched {
    folder: TempDir,
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Watched {
    fn start(files: &[(&str, &[u8])]) -> Self {
        let folder = folder(files);
        let mut command = Command::new(AGER);
        command.args(["play", ".", "--watch"]).current_dir(folder.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut watched = Self { folder, child, output };
        watched.reply("");
        watched
    }

    /// All that is said up to the end of the reply, which a second line marks.
    fn reply(&mut self, line: &str) -> String {
        write!(self.child.stdin.as_ref().unwrap(), "{line}\n/eval 1000 + 1\n").unwrap();
        let lines = (&mut self.output).lines().map(Result::unwrap);
        lines.take_while(|line| line != "1001").map(|line| line + "\n").collect()
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        let path = self.folder.path().join(file);
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(text.contains(old), "{old}");
        std::fs::write(path, text.replace(old, new)).unwrap();
    }

    fn errors(mut self) -> String {
        drop(self.child.stdin.take());
        let mut errors = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert!(self.child.wait().unwrap().success());
        errors
    }
}

fn mill() -> Watched {
    Watched::start(&[("world.xml", MILL.as_bytes())])
}

#[test]
fn an_edit_applies_and_play_is_kept() {
    let mut game = mill();
    game.reply("take bell. ring bell. north");
    game.edit("world.xml", "Peal $", "Clang $");
    game.edit("world.xml", "Beams.", "Rafters.");
    assert_has(
        &game.reply("ring bell"),
        &["reloaded.\nDusty loft\nRafters.", "> ring bell\nClang 2."],
    );
    let later = game.reply("wait 20");
    assert!(later.contains("An echo.") && !later.contains("reloaded"), "{later}");
    assert_eq!(game.errors(), "");
}

#[test]
fn an_edit_with_errors_is_refused_until_it_is_mended() {
    let mut game = mill();
    for (count, (old, new, notice)) in (1..).zip([
        ("self.peals += 1", "self.peals +=", "has errors"),
        (r#"to="roof""#, r#"to="rof""#, "has errors"),
        (r#"id="mill""#, r#"id="factory""#, "changes the id"),
    ]) {
        game.edit("world.xml", old, new);
        assert_has(&game.reply("ring bell"), &[notice, &format!("Peal {count}.")]);
        game.edit("world.xml", new, old);
        assert_has(&game.reply("i"), &["reloaded"]);
    }
    assert_has(&game.errors(), &["world.xml:11", "`rof`"]);
}

#[test]
fn every_file_is_watched_even_one_that_is_missing() {
    let xml = room("", r#"<verb id="try" grammar="try"/><script src="code/a.rhai"/>"#);
    let script = r#"fn do_try(actor) { actor.tell("One."); }"#;
    let mut game =
        Watched::start(&[("world.xml", xml.as_bytes()), ("code/A.rhai", script.as_bytes())]);
    game.edit("code/A.rhai", "One.", "Second.");
    assert_has(&game.reply("try"), &["Second."]);
    game.edit("world.xml", "<verb", r#"<script src="b.rhai"/><verb"#);
    assert_has(&game.reply("try"), &["has errors", "Second."]);
    std::fs::write(game.folder.path().join("b.rhai"), "fn on_start() { }").unwrap();
    assert_has(&game.reply("try"), &["reloaded"]);
    assert_has(&game.errors(), &["b.rhai: there is no such file"]);
}

#[test]
fn a_player_stays_put_unless_their_room_is_deleted() {
    let mut game = mill();
    game.edit("world.xml", r#"start="yard""#, r#"start="loft""#);
    assert_has(&game.reply("/teleport roof"), &["reloaded.\nYard"]);
    game.edit("world.xml", r#"id="roof" name="Roof""#, r#"id="tower" name="Tower""#);
    game.edit("world.xml", r#"to="roof""#, r#"to="tower""#);
    assert_has(
        &game.reply("up"),
        &["You were in Roof, and are now in Dusty loft (loft).", "Beams.", "> up\nTower"],
    );
    assert_eq!(game.errors(), "");
}

#[test]
fn a_classic_world_keeps_its_old_mistakes_and_takes_no_new_one() {
    let code = r#"void broken() { int = ; } int n = 0; void parseCommand(Mobile m, String v, String a) { n++; m.write("Old " + n); end(); }"#;
    let mut game = Watched::start(&[("world.xml", classic(code).as_bytes())]);
    game.reply("sing");
    game.edit("world.xml", "Old ", "Newer ");
    assert_has(&game.reply("sing"), &["reloaded", "Newer 2"]);
    game.edit("world.xml", "n++;", "n++ ( ;");
    assert_has(&game.reply("sing"), &["has errors", "Newer 3"]);
    assert_has(&game.errors(), &["world.xml:1"]);
}

#[test]
fn a_built_in_world_cannot_be_watched() {
    let run = ager(folder(&[]).path(), &["play", "lighthouse", "--watch"], "");
    assert_has(&run.err, &["built in", "--debug"]);
    assert_eq!(run.code, Some(1));
}

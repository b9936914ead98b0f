//! The real binary on a pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtySize};

use crate::support::{AGER, MANOR, folder, room, trying};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    _folder: tempfile::TempDir,
}

impl Terminal {
    fn play(xml: &str, no_color: &str) -> Self {
        let folder = folder(&[("world.xml", xml.as_bytes())]);
        let pty = portable_pty::native_pty_system()
            .openpty(PtySize { rows: 50, cols: 40, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(AGER);
        command.args(["play", "."]);
        command.cwd(folder.path());
        command.env("TERM", "xterm");
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        Self {
            child,
            keyboard: pty.master.take_writer().unwrap(),
            output,
            screen: vt100::Parser::new(50, 40, 0),
            _folder: folder,
        }
    }

    fn text(&self) -> String {
        self.screen.screen().contents().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn wait_for_ending(&mut self, ending: &str) {
        while !self.text().ends_with(ending) {
            let bytes = self.output.recv_timeout(PATIENCE).unwrap_or_else(|_| {
                panic!("the screen never ended in {ending:?}:\n{}", self.text())
            });
            self.screen.process(&bytes);
        }
    }

    #[track_caller]
    fn press(&mut self, keys: &str, ending: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.wait_for_ending(ending);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
    }
}

#[test]
fn lines_can_be_edited_recalled_and_typed_ahead() {
    let mut terminal = Terminal::play(MANOR, "");
    terminal.wait_for_ending("\n>");
    terminal.press("ake lamp\u{1}t\r", "> take lamp\nYou take the brass lamp.\n\n>");
    terminal.press("\u{1b}[A\r", "You already have the brass lamp.\n\n>");
    terminal.press("drop lamp\rx lamp\r", "Dented.\n\n>");
    terminal.keyboard.write_all(b"\x04").unwrap();
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn text_wraps_between_words_and_colour_obeys_no_color() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut terminal = Terminal::play(MANOR, no_color);
        terminal.wait_for_ending("\n>");
        assert!(
            terminal
                .text()
                .contains("You can see a brass lamp, an iron key,\na tin key and a box here."),
            "{}",
            terminal.text()
        );
        assert_eq!(
            terminal.screen.screen().cell(0, 0).unwrap().fgcolor() != vt100::Color::Default,
            is_coloured
        );
    }
}

#[test]
fn a_pause_holds_the_rest_until_a_key() {
    let mut terminal =
        Terminal::play(&trying(r#"actor.tell("one"); actor.pause(); actor.tell("two");"#, ""), "");
    terminal.wait_for_ending("\n>");
    terminal.press("try\r", "one\n[Press a key]");
    terminal.press(" ", "one\n\ntwo\n\n>");
}

#[test]
fn in_real_time_text_arrives_above_the_line_being_typed() {
    let script = r#"<script>fn on_start() { self.every(2, "drip"); } fn drip() { self.tell("Drip."); }</script>"#;
    let mut terminal = Terminal::play(
        &room("", script).replace("<world ", r#"<world real-time="true" unit-ms="50" "#),
        "",
    );
    terminal.wait_for_ending("Drip.\n>");
    terminal.press("inven", "> inven");
    let drips = terminal.text().matches("Drip.").count();
    terminal.wait_for_ending(&format!("{}> inven", "Drip.\n".repeat(drips + 1)));
    terminal.press("tory\r", "Drip.\n>");
    assert!(terminal.text().contains("You are carrying nothing."), "{}", terminal.text());
}

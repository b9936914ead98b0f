//! The real binary on a pseudo-terminal, read through a terminal emulator.

mod autosave;

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ager_engine::EntityId;
use ager_engine::keys::{MAX_SCORE, SCORE};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use tempfile::TempDir;

use crate::support::{AGER, MANOR, Table, ager, assert_has, folder, room, trying};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const ROWS: u16 = 50;
const COLUMNS: u16 = 40;
const OFFER: &str = "it? (yes/no)\n\n>";
const DRIP: &str = r#"<script>fn on_start() { self.every(2, "drip"); } fn drip() { self.tell("Drip."); }</script>"#;

/// A folder that holds a world and the player's state directory.
#[derive(Clone)]
struct Home(Rc<TempDir>);

impl Home {
    fn new(xml: &str) -> Self {
        Self(Rc::new(folder(&[("world.xml", xml.as_bytes())])))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn play(&self, flags: &[&str]) -> Terminal {
        self.run(&[&[AGER, "play", "world.xml"], flags].concat(), &[])
    }

    /// Plays as far as the first prompt, which must not be the offer of an autosave.
    #[track_caller]
    fn begin(&self, flags: &[&str]) -> Terminal {
        let mut terminal = self.play(flags);
        terminal.wait_for_ending("\n>");
        assert!(!terminal.text().contains("unfinished"), "{}", terminal.text());
        terminal
    }

    fn take_lamp_and_leave(&self, flags: &[&str]) {
        let mut terminal = self.begin(flags);
        terminal.press("take lamp\r", "You take the brass lamp.\n\n>");
        terminal.leave("\x04");
    }

    #[track_caller]
    fn assert_resumes_with_lamp(&self) {
        let mut terminal = self.play(&[]);
        terminal.wait_for_ending(OFFER);
        terminal.press("\r", ".\n\n>");
        terminal.press("take lamp\r", "You already have the brass lamp.\n\n>");
    }

    fn autosaves(&self) -> Vec<PathBuf> {
        let entries = self.path("state/ager").read_dir().into_iter().flatten();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_none_or(|kind| kind != "lock")).collect()
    }

    /// Goes on with the game that the list shows in that room, and says what is carried there.
    #[track_caller]
    fn carried_in(&self, room: &str) -> String {
        let mut terminal = self.play(&[]);
        terminal.wait_for_ending("(yes/no)\n\n>");
        let text = terminal.text();
        let line = text.lines().find(|line| line.contains(room));
        let number = &line.unwrap_or_else(|| panic!("no game in {room}:\n{text}"))[..1];
        terminal.leave(&format!("{number}\ri\r\x04"));
        terminal.text().split_once("> i\n").unwrap().1.to_owned()
    }

    fn run(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Terminal {
        let pty = portable_pty::native_pty_system().openpty(size(ROWS, COLUMNS)).unwrap();
        let first_modes = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::from_argv(arguments.iter().map(Into::into).collect());
        command.cwd(self.0.path());
        command.env("XDG_STATE_HOME", self.path("state"));
        for (name, value) in [("TERM", "xterm"), ("NO_COLOR", "")].iter().chain(variables) {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        Terminal {
            child,
            keyboard: pty.master.take_writer().unwrap(),
            pty: pty.master,
            first_modes,
            output,
            bytes: Vec::new(),
            screen: vt100::Parser::new(ROWS, COLUMNS, 1_000),
            home: self.clone(),
        }
    }
}

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    pty: Box<dyn MasterPty + Send>,
    first_modes: String,
    output: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    screen: vt100::Parser,
    home: Home,
}

impl Terminal {
    fn rows(&self) -> Vec<String> {
        self.screen.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect()
    }

    /// The last row, with single spaces, if it is in reverse video.
    fn status(&self) -> Option<String> {
        let screen = self.screen.screen();
        let last = self.rows().pop()?.split_whitespace().collect::<Vec<_>>().join(" ");
        screen.cell(screen.size().0 - 1, 0)?.inverse().then_some(last)
    }

    /// The screen, less the status line.
    fn text(&self) -> String {
        let mut rows = self.rows();
        rows.pop_if(|_| self.status().is_some());
        rows.join("\n").trim_end().to_owned()
    }

    fn scrollback(&mut self) -> String {
        self.screen.screen_mut().set_scrollback(usize::MAX);
        let rows = (1..=self.screen.screen().scrollback()).rev().map(|back| {
            self.screen.screen_mut().set_scrollback(back);
            self.rows().remove(0) + "\n"
        });
        let text = rows.collect();
        self.screen.screen_mut().set_scrollback(0);
        text
    }

    fn receive(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let patience = deadline.checked_duration_since(Instant::now());
        let bytes = self.output.recv_timeout(patience.ok_or(RecvTimeoutError::Timeout)?)?;
        self.screen.process(&bytes);
        self.bytes.extend(bytes);
        Ok(())
    }

    #[track_caller]
    fn wait_until(&mut self, wanted: &str, is_met: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self) {
            let received = self.receive(deadline);
            assert!(received.is_ok(), "never saw {wanted:?}:\n{}", self.rows().join("\n"));
        }
    }

    #[track_caller]
    fn wait_for_ending(&mut self, ending: &str) {
        self.wait_until(ending, |terminal| terminal.text().ends_with(ending));
    }

    #[track_caller]
    fn wait_for_status(&mut self, status: &str) {
        self.wait_until(status, |terminal| terminal.status().as_deref() == Some(status));
    }

    fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn press(&mut self, keys: &str, ending: &str) {
        self.send(keys);
        self.wait_for_ending(ending);
    }

    fn resize(&mut self, rows: u16, columns: u16) {
        self.screen.screen_mut().set_size(rows, columns);
        self.pty.resize(size(rows, columns)).unwrap();
    }

    fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    #[track_caller]
    fn assert_restored(&self) {
        let screen = self.screen.screen();
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.first_modes);
        assert_eq!(self.status(), None);
        assert!(!screen.bracketed_paste() && !screen.hide_cursor() && !screen.inverse());
        assert_eq!(screen.fgcolor(), vt100::Color::Default);
    }

    #[track_caller]
    fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        let end = std::iter::repeat_with(|| self.receive(deadline)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected), "{}", self.text());
        self.assert_restored();
        self.child.wait().unwrap()
    }

    #[track_caller]
    fn leave(&mut self, keys: &str) {
        self.send(keys);
        assert!(self.wait_for_exit().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn begin(xml: &str) -> Terminal {
    Home::new(xml).begin(&[])
}

fn in_real_time(xml: &str) -> String {
    xml.replace("<world ", r#"<world real-time="true" unit-ms="20" "#)
}

/// `try` tells "Line 1." to "Line 60.".
fn long_winded(beside: &str) -> String {
    trying("for n in 1..=60 { actor.tell(`Line ${n}.`); }", beside)
}

#[test]
fn lines_can_be_edited_recalled_typed_ahead_and_pasted() {
    let mut terminal = begin(MANOR);
    terminal.press("ake lamp\u{1}t\r", "> take lamp\nYou take the brass lamp.\n\n>");
    terminal.press("\u{1b}[A\r", "You already have the brass lamp.\n\n>");
    terminal.press("drop lamp\rx lamp\r", "Dented.\n\n>");
    terminal.press("\x1b[200~take lamp\r\nx lamp\rdro\x1b[201~", "> x lamp\nDented.\n\n> dro");
    terminal.press("\x1b[A\x1b[A", "> take lamp");
    terminal.press("\x1b[B\x1b[B", "> dro");
}

#[test]
fn a_line_longer_than_the_window_scrolls_and_is_echoed_whole() {
    let mut terminal = begin(MANOR);
    terminal.press("take the iron key and the tin key and the lamp", "tin key and the lamp");
    terminal.press("\r", "lamp.\n\n>");
    assert_has(&terminal.text(), &["> take the iron key and the tin key and\nthe lamp\n"]);
}

#[test]
fn text_wraps_between_words_and_colour_obeys_no_color() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let mut terminal = Home::new(MANOR).run(&[AGER, "play", "."], &[("NO_COLOR", no_color)]);
        terminal.wait_for_ending("\n>");
        let wrapped = "You can see a brass lamp, an iron key,\na tin key and a box here.";
        assert_has(&terminal.text(), &[wrapped]);
        let colour = terminal.screen.screen().cell(0, 0).unwrap().fgcolor();
        assert_eq!(colour != vt100::Color::Default, is_coloured);
    }
}

#[test]
fn a_pause_holds_the_rest_until_a_key() {
    let mut terminal =
        begin(&trying(r#"actor.tell("one"); actor.pause(); actor.tell("two");"#, ""));
    terminal.press("try\r", "one\n[Press a key]");
    terminal.press(" ", "one\n\ntwo\n\n>");
}

#[test]
fn in_real_time_text_arrives_above_the_line_being_typed_and_is_never_paged() {
    let mut terminal = Home::new(&in_real_time(&room("", DRIP))).play(&[]);
    terminal.wait_for_ending(&format!("{}>", "Drip.\n".repeat(ROWS as usize - 2)));
    terminal.press("inven", "Drip.\n> inven");
    terminal.send("tory\r");
    terminal.wait_until("the reply", |terminal| terminal.text().contains("carrying nothing."));
}

#[test]
fn the_status_line_follows_moves_undo_and_restore_in_the_players_language() {
    const HALL: &str = "Sala: norte (cerrada), … PV 10/10";
    const CELLAR: &str = "Sótano: arriba PV 10/10";
    let mut terminal = Home::new(MANOR).begin(&["--lang", "es"]);
    terminal.wait_for_status(HALL);
    for (keys, status) in [("baja\rsave\r", CELLAR), ("undo\r", HALL), ("restore\r", CELLAR)] {
        terminal.send(keys);
        terminal.wait_for_status(status);
    }
}

#[test]
fn the_status_line_follows_the_clock_and_gives_way_in_a_narrow_window() {
    let script = r#"self.after(3, "hurt", [actor]); } fn hurt(actor) { actor.hp = 7;"#;
    let gallery = r#""The long gallery"><exit dir="up" to="here"/>"#;
    let xml = in_real_time(&trying(script, "").replace(r#""Here">"#, gallery));
    let mut table = Table::solo(&xml);
    table.game.world.set(EntityId::WORLD, MAX_SCORE, 5);
    table.game.world.set(table.players[0], SCORE, 2);
    let home = Home::new(&xml);
    std::fs::write(home.path("scored.sav"), table.game.save()).unwrap();
    let mut terminal = home.begin(&["--load", "scored.sav"]);
    terminal.send("try\r");
    terminal.wait_for_status("The long gallery HP 7/10 Score 2/5");
    for (columns, status) in [
        (60, "The long gallery: up HP 7/10 Score 2/5"),
        (33, "The long g… HP 7/10 Score 2/5"),
        (27, "The long gallery HP 7/10"),
        (8, "The l…"),
    ] {
        terminal.resize(ROWS, columns);
        terminal.wait_for_status(status);
    }
}

#[test]
fn a_tiny_window_can_still_be_played_in() {
    let mut terminal = begin(MANOR);
    terminal.pty.resize(size(1, 1)).unwrap();
    terminal.send("t\take lamp\u{15}x lámpara\r");
    terminal.leave("quit\r");
}

#[test]
fn clearing_the_screen_keeps_the_story_in_the_scrollback_and_the_status_line_out() {
    let mut terminal = begin(&trying(r#"actor.clear_screen(); actor.tell("Fresh.");"#, ""));
    terminal.press("try\r", "Fresh.\n\n>");
    assert_eq!(terminal.text(), "Fresh.\n\n>");
    terminal.send("wai\x0c");
    terminal.wait_until("an empty screen", |terminal| terminal.text() == "> wai");
    terminal.wait_for_status("Here");
    let scrollback = terminal.scrollback();
    assert_has(&scrollback, &["Here", "> try", "Fresh."]);
    assert!(scrollback.matches("Here").count() == 1 && !scrollback.contains("wai"), "{scrollback}");
}

#[test]
fn tab_completes_verbs_where_a_command_begins_and_visible_nouns_elsewhere() {
    let mut terminal = begin(MANOR);
    terminal.press("EXAM\tLa\t", "> examine lamp");
    terminal.press("then dro\tbr\t. inve\t", "then drop brass . inventory");
    terminal.press("\x15x anv\t!", "> x anv!");
    terminal.press("\x15x inv\t!", "> x inv!");
    terminal.press("\x15x b\t", "banners  bell  bob  box  brass\n> x b");
    terminal.press("\x15x so\t", "> x south");
    terminal.press("\x15down\rx anv\t", "> x anvil");
}

#[test]
fn completion_forgives_accents() {
    let mut terminal = Home::new(MANOR).begin(&["--lang", "es"]);
    terminal.press("éxam\tLATO\ty tane\t", "> examinar latón y tañer");
}

#[test]
fn long_output_is_paged_and_the_transcript_has_only_the_story() {
    let mut terminal = begin(&long_winded(""));
    terminal.press("transcript t.txt\r", "t.txt.\n\n>");
    terminal.press("try\r", "Line 47.\n[More]");
    assert!(terminal.text().starts_with("> try\nLine 1.\n"), "{}", terminal.text());
    terminal.press(" ", "Line 60.\n\n>");
    assert_has(&terminal.text(), &["Line 47.\nLine 48."]);
    terminal.leave("\x04");
    let lines: String = (1..=60).map(|n| format!("Line {n}.\n")).collect();
    let transcript = std::fs::read_to_string(terminal.home.path("t.txt")).unwrap();
    assert_eq!(transcript, format!("Writing a transcript to t.txt.\n\n> try\n{lines}"));
}

#[test]
fn text_held_during_a_resize_fits_the_new_window() {
    let mut terminal = begin(&trying(&format!(r#"actor.tell("{}end");"#, "word ".repeat(400)), ""));
    terminal.press("try\r", "word\n[More]");
    terminal.resize(ROWS, 61);
    terminal.press(" ", &format!("\n{0}\n{0}\nend\n\n>", ["word"; 12].join(" ")));
}

#[test]
fn the_clock_stops_at_the_more_prompt() {
    let script = r#"for n in 1..=60 { actor.tell(`Line ${n}.`); } self.after(1, "hurt", [actor]);"#;
    let xml = trying(&format!("{script} }} fn hurt(actor) {{ actor.hp = 7;"), "");
    let mut terminal = begin(&in_real_time(&xml));
    terminal.press("try\r", "[More]");
    // Many units, in which a running clock would show. A longer or shorter wait cannot fail.
    std::thread::sleep(Duration::from_millis(300));
    terminal.resize(ROWS + 1, COLUMNS);
    terminal.wait_for_status("Here HP 10/10");
    terminal.send(" ");
    terminal.wait_for_status("Here HP 7/10");
}

#[test]
fn plain_mode_sends_only_text_and_keeps_real_time() {
    let script = r#"actor.clear_screen(); actor.pause(); self.after(5, "drip");
        for n in 1..=60 { actor.tell(`Line ${n}.`); } } fn drip() { self.tell("Drip.");"#;
    for (flags, name) in [(&["--plain"][..], "xterm"), (&[], "dumb")] {
        let home = Home::new(&in_real_time(&trying(script, "")));
        let mut terminal = home.run(&[&[AGER, "play", "."], flags].concat(), &[("TERM", name)]);
        terminal.wait_for_ending("\n>");
        terminal.press("try\r", "Line 60.\n\n>\nDrip.\n\n>");
        terminal.press("\x03", "again to leave.\n\n>");
        terminal.leave("\x03");
        assert!(terminal.bytes.iter().all(|byte| *byte >= b' ' || b"\r\n".contains(byte)));
        assert_eq!(home.autosaves().len(), 1);
    }
}

#[test]
fn every_key_that_leaves_restores_the_terminal_even_at_the_more_prompt() {
    for keys in ["quit\r", "\x04", "\x03\x03", "try\r\x04", "try\r\x03\x03"] {
        let mut terminal = begin(&long_winded(""));
        terminal.leave(keys);
        assert_eq!(terminal.screen.screen().cursor_position().1, 0);
    }
}

#[test]
fn one_ctrl_c_only_discards_the_line() {
    let mut terminal = begin(MANOR);
    terminal.press("drop\x03", "Press Ctrl-C again to leave.\n\n>");
    terminal.press("drop\x03x lamp\r\x03x lamp\r", "leave.\n\n> x lamp\nDented.\n\n>");
}

#[test]
fn a_signal_restores_the_terminal_and_is_passed_on() {
    for signal in ["TERM", "HUP"] {
        let mut terminal = begin(MANOR);
        terminal.press("take lamp\rdro", "lamp.\n\n> dro");
        std::fs::remove_file(&terminal.home.autosaves()[0]).unwrap();
        terminal.signal(signal);
        assert!(terminal.wait_for_exit().signal().is_some());
        terminal.home.assert_resumes_with_lamp();
    }
}

#[test]
fn a_closed_output_ends_play_quietly() {
    let home = Home::new(&in_real_time(&room("", DRIP)));
    let script = r#"("$0" play . ; echo "status $?" >&2) | true"#;
    let mut terminal = home.run(&["sh", "-c", script, AGER], &[]);
    terminal.leave("");
    assert_eq!(terminal.text(), "status 0");
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    let script = r#""$0" play . ; echo stopped; read line; fg"#;
    let mut terminal = Home::new(MANOR).run(&["sh", "-mc", script, AGER], &[]);
    terminal.wait_for_ending("\n>");
    terminal.press("x la\x1a", "stopped");
    terminal.assert_restored();
    terminal.press("\r", "\n> x la");
    terminal.press("\t\r", "Dented.\n\n>");
    assert!(terminal.status().is_some());
    terminal.leave("\x04");
}

#[test]
fn an_edit_shows_without_a_key_being_pressed() {
    for flags in [&["--watch"][..], &["--watch", "--plain"]] {
        let home = Home::new(&room("<description>Bare.</description>", ""));
        let mut terminal = home.begin(flags);
        std::fs::write(home.path("world.xml"), room("<descripton/>", "")).unwrap();
        terminal.wait_until("the error", |terminal| terminal.text().contains("descripton"));
        std::fs::write(home.path("world.xml"), room("<description>Painted.</description>", ""))
            .unwrap();
        terminal.wait_until("the edit", |terminal| terminal.text().contains("Here\nPainted."));
        terminal.leave("\x04");
    }
}

#[test]
fn a_recording_made_in_real_time_passes() {
    let home = Home::new(&in_real_time(&trying(r#"actor.tell(`At ${world.time}.`);"#, DRIP)));
    let mut terminal = home.play(&["--record", "tests/a.txt"]);
    terminal.wait_until("a drip", |terminal| terminal.text().contains("Drip."));
    terminal.send("wait 3. try\r");
    let is_over = |text: String| text.split_once("At ").is_some_and(|cut| cut.1.contains("Drip."));
    terminal.wait_until("a later drip", |terminal| is_over(terminal.text()));
    terminal.leave("\x04");
    let recorded = std::fs::read_to_string(home.path("tests/a.txt")).unwrap();
    assert_has(&recorded, &["@wait ", "Drip.", ">> wait 3. try", "At "]);
    assert_has(&ager(home.0.path(), &["test", "."], "").out, &["1 passed, 0 failed"]);
}

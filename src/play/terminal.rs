//! Play at a terminal: line editing, colour, wrapping, pauses and real time.
//!
//! The line editor has a thread of its own, so that the clock can run while the player types.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use ager_engine::narration::Message;
use ager_engine::output::{Piece, Style};
use ager_engine::page::Page;
use console::Term;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor, ExternalPrinter};

use super::session::Session;
use crate::to_stderr;

const PROMPT: &str = "> ";
/// Longer lines are hard to read, however wide the window.
const MAX_WIDTH: usize = 100;
const HISTORY: usize = 1_000;

struct Terminal {
    term: Term,
    colour: bool,
    prompts: Sender<()>,
    lines: Receiver<rustyline::Result<String>>,
    /// Prints above the line being typed. A dumb terminal has none.
    printer: Option<Box<dyn ExternalPrinter>>,
    is_reading: bool,
}

pub fn play(session: &mut Session) -> io::Result<()> {
    let mut terminal = Terminal::open().map_err(io::Error::other)?;
    let mut next_tick = None;
    let mut was_interrupted = false;
    loop {
        if session.unit_ms().is_none() {
            session.wait_for_player();
        }
        if terminal.show(session)? {
            next_tick = None;
        }
        if session.has_quit {
            return Ok(());
        }
        let unit = session.unit_ms().map(Duration::from_millis);
        next_tick = unit.map(|unit| next_tick.unwrap_or(Instant::now() + unit));
        let Some(input) = terminal.read(next_tick)? else {
            session.tick();
            // After the process was suspended, the lost time is not made up.
            next_tick = next_tick.zip(unit).map(|(tick, unit)| (tick + unit).max(Instant::now()));
            continue;
        };
        match input {
            Ok(pasted) => {
                was_interrupted = false;
                submit_each(session, &pasted);
            }
            Err(ReadlineError::Interrupted) if !was_interrupted => {
                was_interrupted = true;
                session.tell(Style::Information, &Message::new("play.interrupted"));
            }
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(()),
            // Bytes that are not UTF-8 cost the line, and not the game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

/// A paste can hold several lines.
fn submit_each(session: &mut Session, pasted: &str) {
    for line in pasted.trim_end().split(['\n', '\r']) {
        if session.has_quit {
            return;
        }
        session.submit(line);
        if session.unit_ms().is_none() {
            session.wait_for_player();
        }
    }
}

impl Terminal {
    fn open() -> rustyline::Result<Self> {
        let config = Config::builder().auto_add_history(true).max_history_size(HISTORY)?.build();
        let mut editor = DefaultEditor::with_config(config)?;
        let printer = editor
            .create_external_printer()
            .ok()
            .map(|printer| Box::new(printer) as Box<dyn ExternalPrinter>);
        let (prompts, wanted) = mpsc::channel();
        let (typed, lines) = mpsc::channel();
        std::thread::spawn(move || {
            wanted.iter().try_for_each(|()| typed.send(editor.readline(PROMPT))).is_ok()
        });
        let term = Term::stdout();
        let is_capable =
            term.is_term() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        let colour =
            is_capable && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Self { term, colour, prompts, lines, printer, is_reading: false })
    }

    /// `None` if the deadline comes first.
    fn read(&mut self, deadline: Option<Instant>) -> io::Result<Option<rustyline::Result<String>>> {
        if !std::mem::replace(&mut self.is_reading, true) {
            self.term.write_line("")?;
            self.prompts.send(()).map_err(io::Error::other)?;
        }
        let received = match deadline {
            Some(deadline) => {
                self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => self.lines.recv().map_err(RecvTimeoutError::from),
        };
        self.is_reading = received.is_err();
        match received {
            Ok(input) => Ok(Some(input)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    /// Returns whether it stopped for a key.
    fn show(&mut self, session: &mut Session) -> io::Result<bool> {
        let width = self
            .term
            .size_checked()
            .map(|(_, columns)| usize::from(columns).clamp(2, MAX_WIDTH + 1) - 1);
        let page = Page { palette: self.colour.then(|| session.palette()), width };
        let (pieces, faults) = (session.take_output(), session.take_faults());
        if let Some(printer) = self.printer.as_mut().filter(|_| self.is_reading) {
            // The player is typing, so there can be no waiting for a key.
            let text = page.set(&pieces) + faults.as_str();
            return if text.is_empty() {
                Ok(false)
            } else {
                printer.print(text).map(|()| false).map_err(io::Error::other)
            };
        }
        let mut paused = false;
        for stretch in
            pieces.split_inclusive(|piece| matches!(piece, Piece::Pause | Piece::ClearScreen))
        {
            self.term.write_all(page.set(stretch).as_bytes())?;
            match stretch.last().filter(|_| self.printer.is_some() && self.term.is_term()) {
                Some(Piece::ClearScreen) => self.term.clear_screen()?,
                Some(Piece::Pause) => {
                    self.pause(&page, session)?;
                    paused = true;
                }
                _ => {}
            }
        }
        to_stderr(faults);
        Ok(paused)
    }

    fn pause(&mut self, page: &Page, session: &mut Session) -> io::Result<()> {
        let notice = page
            .set(&[Piece::Span(Style::Information, session.render(&Message::new("play.pause")))]);
        self.term.write_str(notice.trim_end())?;
        self.term.read_key_raw()?;
        self.term.clear_line()?;
        self.term.write_line("")
    }
}

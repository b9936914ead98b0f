//! The front end with a status line, editing, completion and paging: what each key does.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use ager_engine::language::plain_text;
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};
use ager_engine::page::Page;
use ager_engine::palette::Palette;
use console::{measure_text_width, truncate_str};
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};

use super::completion::{Completion, complete};
use super::editor::Editor;
use super::events::{self, Event, Events};
use super::modes::RawMode;
use super::pager::{Hold, Pager};
use super::screen::{Footer, Screen, Size};
use super::status::Status;
use super::{FrontEnd, Input, PROMPT, signals};
use crate::play::session::Session;
use crate::to_stderr;

pub struct Full {
    events: Events,
    mode: RawMode,
    page: Page,
    screen: Screen,
    pager: Pager,
    editor: Editor,
    /// Pasted lines that are still to be typed, each but the last with its newline.
    pasted: VecDeque<String>,
    /// Whether the last line has been answered, so that any more text comes of its own accord.
    is_prompting: bool,
}

impl Full {
    pub fn open(events: Events, palette: Palette) -> io::Result<Self> {
        let mode = RawMode::enter()?;
        // The first poll starts listening for resizes, which must precede the first drawing.
        event::poll(Duration::ZERO)?;
        events.feed(events::read_raw);
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Self {
            events,
            mode,
            page: Page { palette: has_colour.then_some(palette), width: None },
            screen: Screen::default(),
            pager: Pager::default(),
            editor: Editor::default(),
            pasted: VecDeque::new(),
            is_prompting: false,
        })
    }

    fn show_story(&mut self) {
        // Keys meant for a half-typed line must not be taken for "go on".
        if self.editor.is_empty() {
            self.pager.show_until_hold(&mut self.screen);
        } else {
            self.pager.show_all(&mut self.screen);
        }
        if self.pager.hold().is_none() {
            // Text that trickles in is read as it comes, and never adds up to a page.
            self.pager.go_on();
            if !std::mem::replace(&mut self.is_prompting, true) {
                self.screen.print("");
            }
        }
    }

    fn draw_footer(&mut self, session: &mut Session, status: &Status) -> io::Result<()> {
        let size = Size::of_window();
        let (prompt, cursor) = match self.pager.hold() {
            Some(hold) => {
                let notice = session.render(&Message::new(match hold {
                    Hold::More => "play.more",
                    Hold::Pause => "play.pause",
                }));
                let notice = self.page.set(&[Piece::Line(Style::Information, plain_text(&notice))]);
                let notice = truncate_str(notice.trim_end(), size.columns - 1, "");
                (notice.to_string(), measure_text_width(&notice))
            }
            None => {
                let (line, cursor) =
                    self.editor.view(size.columns.saturating_sub(PROMPT.len() + 1));
                (format!("{PROMPT}{line}"), PROMPT.len() + cursor)
            }
        };
        self.screen.draw(Footer { size, prompt, cursor, status: status.fit(size.columns) })
    }

    fn handle(&mut self, event: Event, session: &mut Session) -> io::Result<Option<Input>> {
        match event {
            Event::Terminal(event::Event::Key(key)) if !key.is_release() => {
                return self.press(key, session);
            }
            Event::Terminal(event::Event::Paste(text)) => {
                let text = text.replace("\r\n", "\n").replace('\r', "\n");
                self.pasted.extend(text.split_inclusive('\n').map(String::from));
            }
            Event::Terminal(event::Event::Resize(..)) => self.screen.erase_footer(),
            Event::Continued => {
                self.mode.resume()?;
                self.screen.erase_footer();
                return Ok(Some(Input::Held));
            }
            Event::Interrupt => return Ok(Some(self.interrupt())),
            Event::Leave => return Ok(Some(Input::Leave)),
            Event::Terminal(_) | Event::Line(_) => {}
        }
        Ok(None)
    }

    fn press(&mut self, key: KeyEvent, session: &mut Session) -> io::Result<Option<Input>> {
        const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
        match (key.code, key.modifiers) {
            (KeyCode::Char('c'), CONTROL) => return Ok(Some(self.interrupt())),
            (KeyCode::Char('d'), CONTROL) if self.editor.is_empty() => {
                return Ok(Some(Input::Leave));
            }
            (KeyCode::Char('z'), CONTROL) if cfg!(unix) => return self.suspend().map(Some),
            (code, _) if self.pager.hold().is_some() => {
                self.pager.go_on();
                // The player could not know that this hold was coming, and has begun a command.
                if self.is_prompting && code.as_char().is_some_and(char::is_alphabetic) {
                    self.editor.press(key);
                }
                return Ok(Some(Input::Held));
            }
            (KeyCode::Enter, _) | (KeyCode::Char('j'), CONTROL) => return Ok(Some(self.enter())),
            (KeyCode::Char('l'), CONTROL) => self.screen.clear(),
            (KeyCode::Tab, _) => match complete(&self.editor.before_cursor(), session) {
                Completion::Replace(count, text) => self.editor.replace_before_cursor(count, &text),
                Completion::Choices(words) if words.is_empty() => {}
                Completion::Choices(words) => self.note(Style::Information, words.join("  ")),
            },
            _ => self.editor.press(key),
        }
        Ok(None)
    }

    fn note(&mut self, style: Style, text: String) {
        self.pager.add(&self.page, &[Piece::Line(style, text)]);
        self.pager.show_all(&mut self.screen);
        self.pager.go_on();
    }

    fn enter(&mut self) -> Input {
        let line = self.editor.enter();
        self.note(Style::Plain, format!("{PROMPT}{line}"));
        self.is_prompting = false;
        Input::Line(line)
    }

    fn type_pasted_line(&mut self) -> Option<Input> {
        while self.pager.hold().is_none() {
            let line = self.pasted.pop_front()?;
            self.editor.insert(&line);
            if line.ends_with('\n') {
                return Some(self.enter());
            }
        }
        None
    }

    fn interrupt(&mut self) -> Input {
        self.pasted.clear();
        self.pager.show_all(&mut self.screen);
        self.pager.go_on();
        self.is_prompting = false;
        Input::Interrupt { discarded_line: !self.editor.discard().is_empty() }
    }

    fn suspend(&mut self) -> io::Result<Input> {
        self.screen.erase_footer();
        self.screen.flush()?;
        self.mode.suspend();
        signals::stop_job();
        // The stop takes a moment, and never comes if no shell controls the job. The wait is in
        // parts because the time spent stopped uses up the part that it falls in.
        for _ in 0..10 {
            match self.events.next(Some(Instant::now() + Duration::from_millis(50))) {
                Some(Event::Leave) => return Ok(Input::Leave),
                Some(Event::Continued) => break,
                _ => {}
            }
        }
        self.mode.resume().map(|()| Input::Held)
    }
}

impl FrontEnd for Full {
    fn show(&mut self, pieces: &[Piece], faults: &str) -> io::Result<()> {
        self.pager.add(&self.page, pieces);
        if !faults.is_empty() {
            self.show_story();
            self.screen.erase_footer();
            self.screen.flush()?;
            to_stderr(faults);
        }
        Ok(())
    }

    fn read(&mut self, session: &mut Session, deadline: Option<Instant>) -> io::Result<Input> {
        // Until the story is on the screen, its status line would be of a game not yet chosen.
        let status =
            if session.has_shown_story() { Status::of(session) } else { Status::default() };
        loop {
            self.show_story();
            if let Some(input) = self.type_pasted_line() {
                return self.screen.flush().map(|()| input);
            }
            self.draw_footer(session, &status)?;
            let deadline = deadline.filter(|_| self.pager.hold().is_none());
            let Some(event) = self.events.next(deadline) else { return Ok(Input::Deadline) };
            if let Some(input) = self.handle(event, session)? {
                return self.screen.flush().map(|()| input);
            }
        }
    }

    fn finish(&mut self) -> io::Result<()> {
        self.pager.show_all(&mut self.screen);
        self.screen.erase_footer();
        self.screen.flush()
    }
}

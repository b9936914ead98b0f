//! Text and nothing else, for screen readers and dumb terminals. The terminal edits the line.

use std::io::{self, IsTerminal};
use std::time::Instant;

use ager_editor_format::Lines;
use ager_engine::output::Piece;
use ager_engine::page::Page;

use super::events::{Event, Events};
use super::modes::send;
use super::screen::Size;
use super::{FrontEnd, Input, PROMPT};
use crate::play::session::Session;
use crate::to_stderr;

pub struct Plain {
    events: Events,
    is_prompting: bool,
}

impl Plain {
    pub fn open(events: Events) -> Self {
        let mut lines = Lines::new(io::stdin());
        events.feed(move || lines.read().ok()?.map(Event::Line));
        Self { events, is_prompting: false }
    }

    fn leave_prompt(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_prompting) { send("\n") } else { Ok(()) }
    }
}

impl FrontEnd for Plain {
    fn show(&mut self, pieces: &[Piece], faults: &str) -> io::Result<()> {
        let width = io::stdout().is_terminal().then(|| Size::of_window().text_width());
        let text = Page { palette: None, width }.set(pieces);
        if !text.is_empty() || !faults.is_empty() {
            self.leave_prompt()?;
            send(&text)?;
            to_stderr(faults);
        }
        Ok(())
    }

    fn read(&mut self, _: &mut Session, deadline: Option<Instant>) -> io::Result<Input> {
        if !std::mem::replace(&mut self.is_prompting, true) {
            send(&format!("\n{PROMPT}"))?;
        }
        Ok(match self.events.next(deadline) {
            None => Input::Deadline,
            Some(Event::Line(line)) => {
                self.is_prompting = false;
                Input::Line(line)
            }
            Some(Event::Interrupt) => Input::Interrupt { discarded_line: false },
            Some(Event::Leave) => Input::Leave,
            Some(Event::Continued | Event::Terminal(_)) => {
                self.is_prompting = false;
                Input::Held
            }
        })
    }

    fn finish(&mut self) -> io::Result<()> {
        self.leave_prompt()
    }
}

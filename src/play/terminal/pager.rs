//! Text that waits its turn on the screen. It is wrapped only as it is shown, so that what is held
//! during a resize fits the new window.

use std::collections::VecDeque;

use ager_engine::output::Piece;
use ager_engine::page::Page;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::screen::{Screen, Size};

const RESET: &str = "\x1b[0m";

enum Item {
    Paragraph(String),
    Pause,
    ClearScreen,
}

/// Why the text has stopped for a key.
#[derive(Clone, Copy)]
pub enum Hold {
    More,
    Pause,
}

#[derive(Default)]
pub struct Pager {
    waiting: VecDeque<Item>,
    unread_rows: usize,
    hold: Option<Hold>,
}

impl Pager {
    /// `page` gives the colours, and has no width.
    pub fn add(&mut self, page: &Page, pieces: &[Piece]) {
        let is_break = |piece: &Piece| matches!(piece, Piece::Pause | Piece::ClearScreen);
        for stretch in pieces.split_inclusive(is_break) {
            self.waiting.extend(page.set(stretch).lines().map(|line| Item::Paragraph(line.into())));
            match stretch.last() {
                Some(Piece::Pause) => self.waiting.push_back(Item::Pause),
                Some(Piece::ClearScreen) => self.waiting.push_back(Item::ClearScreen),
                _ => {}
            }
        }
    }

    pub fn hold(&self) -> Option<Hold> {
        self.hold
    }

    /// The player has read all that is on the screen.
    pub fn go_on(&mut self) {
        if let Some(Hold::Pause) = self.hold.take() {
            self.waiting.push_front(Item::Paragraph(String::new()));
        }
        self.unread_rows = 0;
    }

    pub fn show_until_hold(&mut self, screen: &mut Screen) {
        self.show(screen, true);
    }

    pub fn show_all(&mut self, screen: &mut Screen) {
        self.go_on();
        self.show(screen, false);
    }

    fn show(&mut self, screen: &mut Screen, may_hold: bool) {
        let size = Size::of_window();
        // One row is spared for the empty one above the prompt.
        let page_rows = size.story_rows().filter(|_| may_hold).map(|rows| (rows - 1).max(1));
        while self.hold.is_none()
            && let Some(item) = self.waiting.pop_front()
        {
            match item {
                Item::Pause => self.hold = may_hold.then_some(Hold::Pause),
                Item::ClearScreen => {
                    screen.clear();
                    self.unread_rows = 0;
                }
                Item::Paragraph(text) => {
                    let room = page_rows.unwrap_or(usize::MAX).saturating_sub(self.unread_rows);
                    let (rows, rest) = first_rows(&text, size.text_width(), room);
                    rows.iter().for_each(|row| screen.print(row));
                    self.unread_rows += rows.len();
                    if let Some(rest) = rest {
                        self.waiting.push_front(Item::Paragraph(rest));
                        self.hold = Some(Hold::More);
                    }
                }
            }
        }
    }
}

/// At most `most` rows, and any text that is left. Each part opens and closes its own colours.
fn first_rows(text: &str, width: usize, most: usize) -> (Vec<String>, Option<String>) {
    let options = Options::new(width)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    let wrapped = textwrap::wrap(text, options);
    let (mut rows, mut rest, mut colour) = (Vec::new(), text, String::new());
    for row in wrapped.iter().take(most) {
        rest = rest.strip_prefix(&**row).unwrap_or(rest).trim_start_matches(' ');
        let row = format!("{colour}{row}");
        colour = open_colour(&row).into();
        rows.push(if colour.is_empty() { row } else { row + RESET });
    }
    (rows, (wrapped.len() > most).then(|| colour + rest))
}

/// The escape sequence still in force at the end of a row.
fn open_colour(row: &str) -> &str {
    let last = row.rfind('\x1b').and_then(|start| row[start..].split_inclusive('m').next());
    last.filter(|sequence| *sequence != RESET).unwrap_or_default()
}

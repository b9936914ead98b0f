//! Setting the engine's output as lines of text, coloured and wrapped if the reader can use that.

use std::borrow::{Borrow, Cow};

use textwrap::{Options, WordSplitter};

use crate::emphasis::{Emphasis, is_mark};
use crate::output::{Piece, Style};
use crate::palette::Palette;

pub struct Page {
    /// `None` for no colour.
    pub palette: Option<Palette>,
    pub width: Option<usize>,
}

impl Page {
    pub fn plain() -> Self {
        Self { palette: None, width: None }
    }

    /// The result is empty or ends its last line, so a prompt always starts on a fresh one.
    pub fn set(&self, pieces: impl IntoIterator<Item = impl Borrow<Piece>>) -> String {
        let mut text = String::with_capacity(256);
        let end_line = |text: &mut String| {
            text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'))
        };
        for piece in pieces {
            match piece.borrow() {
                Piece::Span(style, words) => self.add(&mut text, *style, words),
                Piece::Line(style, words) => {
                    end_line(&mut text);
                    self.add(&mut text, *style, words);
                    text.push('\n');
                }
                Piece::Pause | Piece::ClearScreen | Piece::Request(_) => end_line(&mut text),
                Piece::TitlePage | Piece::RoomShown | Piece::Media(_) | Piece::NewBody(_) => {}
            }
        }
        end_line(&mut text);
        match self.width {
            Some(width) if text.len() > width + 1 => wrap(&text, width),
            _ => text,
        }
    }

    /// For a line with a player's own words in it. Whatever they pad it with, nothing of theirs
    /// starts at the margin, where it could pass for a line of the server's.
    pub fn hang<'a>(&self, piece: &'a Piece) -> Cow<'a, Piece> {
        let Piece::Line(style, words) = piece else { return Cow::Borrowed(piece) };
        if self.width.is_none_or(|width| words.len() <= width) && !words.contains("   ") {
            return Cow::Borrowed(piece);
        }
        let words = words.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let options = Options::new(self.width.unwrap_or(usize::MAX))
            .word_splitter(WordSplitter::NoHyphenation)
            .subsequent_indent("  ");
        Cow::Owned(Piece::Line(*style, textwrap::fill(&words, options)))
    }

    fn add(&self, text: &mut String, style: Style, words: &str) {
        text.reserve(words.len() + 16);
        let look = self.palette.and_then(|palette| palette.look(style));
        // In UTF-8, each control character and each mark of emphasis begins with one of these bytes.
        let is_suspect =
            |byte| matches!(byte, ..b' ' | 0x7F | 0xC2 | 0xEF) & (byte != b'\n' || look.is_some());
        if !words.bytes().fold(false, |any, byte| any | is_suspect(byte)) {
            return paint(text, look, words);
        }
        let mut emphasis = Emphasis::default();
        for (index, line) in words.split('\n').enumerate() {
            text.extend((index > 0).then_some('\n'));
            // Neither a world nor a save may send the terminal commands of its own.
            let line = match line.contains(char::is_control) {
                true => line.replace('\t', "    ").replace(char::is_control, "").into(),
                false => Cow::from(line),
            };
            for stretch in line.split_inclusive(is_mark) {
                let words = stretch.trim_end_matches(is_mark);
                match self.palette.is_some() && !emphasis.is_plain() {
                    true => paint(text, emphatic(look, &emphasis).as_deref(), words),
                    false => paint(text, look, words),
                }
                stretch[words.len()..].chars().for_each(|mark| emphasis.pass(mark));
            }
        }
    }
}

/// One sequence has all the attributes, so that a wrapped row can open with it again.
fn emphatic(look: Option<&str>, emphasis: &Emphasis) -> Option<String> {
    const BOLD: &str = "1";
    const ITALIC: &str = "3";
    // Within a style that is italic already, emphasis is upright.
    let is_reversed = emphasis.italic > 0 && look == Some(ITALIC);
    let attributes = [
        look.filter(|_| !is_reversed),
        (emphasis.bold > 0).then_some(BOLD),
        (emphasis.italic > 0 && !is_reversed).then_some(ITALIC),
        emphasis.colours.last().map(|colour| colour.ansi()),
    ];
    let attributes: Vec<_> = attributes.into_iter().flatten().collect();
    (!attributes.is_empty()).then(|| attributes.join(";"))
}

fn paint(text: &mut String, look: Option<&str>, line: &str) {
    match look.filter(|_| !line.is_empty()) {
        Some(look) => text.extend(["\x1b[", look, "m", line, "\x1b[0m"]),
        None => text.push_str(line),
    }
}

/// Breaking at spaces alone keeps names and addresses whole.
fn wrap(text: &str, width: usize) -> String {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
    let lines = text.split_terminator('\n');
    // `fill` would take the spaces from the end of a line that fits.
    let lines = lines.map(|line| {
        if line.len() > width { textwrap::fill(line, &options).into() } else { Cow::from(line) }
    });
    lines.flat_map(|line| [line, "\n".into()]).collect()
}

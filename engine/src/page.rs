//! Setting the engine's output as lines of text, coloured and wrapped if the reader can use that.

use textwrap::{Options, WordSplitter};

use crate::output::{Piece, Style};

pub struct Page {
    pub colour: bool,
    pub width: Option<usize>,
}

impl Page {
    pub fn plain() -> Self {
        Self { colour: false, width: None }
    }

    /// The result is empty or ends its last line, so a prompt always starts on a fresh one.
    pub fn set<'a>(&self, pieces: impl IntoIterator<Item = &'a Piece>) -> String {
        let mut text = String::new();
        let end_line = |text: &mut String| {
            text.extend((!text.is_empty() && !text.ends_with('\n')).then_some('\n'))
        };
        for piece in pieces {
            match piece {
                Piece::Span(style, words) => self.add(&mut text, *style, words),
                Piece::Line(style, words) => {
                    end_line(&mut text);
                    self.add(&mut text, *style, words);
                    text.push('\n');
                }
                Piece::Pause | Piece::ClearScreen | Piece::Request(_) => end_line(&mut text),
                Piece::RoomShown => {}
            }
        }
        end_line(&mut text);
        match self.width {
            Some(width) if text.lines().any(|line| line.len() > width) => {
                // Breaking at spaces alone keeps names and addresses whole.
                let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
                textwrap::fill(&text, options)
            }
            _ => text,
        }
    }

    fn add(&self, text: &mut String, style: Style, words: &str) {
        let look = look(style).filter(|_| self.colour);
        for (index, line) in words.split('\n').enumerate() {
            text.extend((index > 0).then_some('\n'));
            let look = look.filter(|_| !line.is_empty());
            text.extend(look.into_iter().flat_map(|look| ["\x1b[", look, "m"]));
            // Neither a world nor a save may send the terminal commands of its own.
            if line.contains(char::is_control) {
                text.push_str(&line.replace('\t', "    ").replace(char::is_control, ""));
            } else {
                text.push_str(line);
            }
            text.extend(look.map(|_| "\x1b[0m"));
        }
    }
}

/// ANSI attributes. Prose keeps the terminal's own colour, which is readable on any background.
fn look(style: Style) -> Option<&'static str> {
    match style {
        Style::Plain | Style::Description | Style::Action => None,
        Style::Title => Some("1;36"),
        Style::Story => Some("3"),
        Style::Information => Some("32"),
        Style::Important => Some("1"),
        Style::Denial => Some("33"),
        Style::Error => Some("31"),
    }
}

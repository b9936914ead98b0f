//! Setting the engine's output as lines of text, coloured and wrapped if the reader can use that.

use ager_engine::output::{Piece, Style};

pub struct Page {
    pub colour: bool,
    pub width: Option<usize>,
}

impl Page {
    pub fn plain() -> Self {
        Self { colour: false, width: None }
    }

    /// The result is empty or ends its last line, so a prompt always starts on a fresh one.
    pub fn set(&self, pieces: &[Piece]) -> String {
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
            }
        }
        end_line(&mut text);
        match self.width {
            Some(width) => textwrap::fill(&text, width),
            None => text,
        }
    }

    fn add(&self, text: &mut String, style: Style, words: &str) {
        // Neither a world nor a save may send the terminal commands of its own.
        let words = words
            .replace('\t', "    ")
            .replace(|letter: char| letter.is_control() && letter != '\n', "");
        for (index, line) in words.split('\n').enumerate() {
            text.extend((index > 0).then_some('\n'));
            if self.colour && !line.is_empty() {
                text.push_str(&look(style).force_styling(true).apply_to(line).to_string());
            } else {
                text.push_str(line);
            }
        }
    }
}

/// Prose keeps the terminal's own colour, which is readable on any background.
fn look(style: Style) -> console::Style {
    let plain = console::Style::new();
    match style {
        Style::Plain | Style::Description | Style::Action => plain,
        Style::Title => plain.bold().cyan(),
        Style::Story => plain.italic(),
        Style::Information => plain.green(),
        Style::Important => plain.bold(),
        Style::Denial => plain.yellow(),
        Style::Error => plain.red(),
    }
}

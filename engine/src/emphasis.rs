//! Bold, italic and colour, marked within a text by noncharacters. `plain_text` takes those from whatever a
//! player types, so a player's own words have no emphasis.

use std::borrow::Cow;

/// The marks that open and close it.
pub const BOLD: [char; 2] = ['\u{FDE0}', '\u{FDE1}'];
pub const ITALIC: [char; 2] = ['\u{FDE2}', '\u{FDE3}'];
const COLOUR_END: char = '\u{FDEA}';

/// Known by the mark that opens it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(char);

impl Colour {
    /// In ANSI's order.
    pub const NAMED: [(&str, Self); 6] = [
        ("red", Self('\u{FDE4}')),
        ("green", Self('\u{FDE5}')),
        ("yellow", Self('\u{FDE6}')),
        ("blue", Self('\u{FDE7}')),
        ("magenta", Self('\u{FDE8}')),
        ("cyan", Self('\u{FDE9}')),
    ];

    pub fn marks(self) -> [char; 2] {
        [self.0, COLOUR_END]
    }

    pub(crate) fn ansi(self) -> &'static str {
        ["31", "32", "33", "34", "35", "36"][self.0 as usize - Self::NAMED[0].1.0 as usize]
    }
}

pub fn is_mark(letter: char) -> bool {
    (BOLD[0]..=COLOUR_END).contains(&letter)
}

/// White space at either end stays outside the marks, where it can still be trimmed.
pub fn emphasised(text: &str, [open, close]: [char; 2]) -> String {
    let (words, start) = (text.trim(), text.len() - text.trim_start().len());
    if words.is_empty() {
        return text.to_owned();
    }
    format!("{}{open}{words}{close}{}", &text[..start], &text[start + words.len()..])
}

pub fn without_emphasis(text: &str) -> Cow<'_, str> {
    // In UTF-8, each mark begins with this byte.
    if text.as_bytes().contains(&0xEF) { text.replace(is_mark, "").into() } else { text.into() }
}

/// How many marks of each sort are open at some point in a text.
#[derive(Default)]
pub(crate) struct Emphasis {
    pub bold: usize,
    pub italic: usize,
    /// Innermost last.
    pub colours: Vec<Colour>,
}

impl Emphasis {
    pub fn is_plain(&self) -> bool {
        self.bold + self.italic + self.colours.len() == 0
    }

    pub fn pass(&mut self, mark: char) {
        if mark == COLOUR_END {
            self.colours.pop();
        } else if mark > ITALIC[1] {
            self.colours.push(Colour(mark));
        }
        for (depth, [open, close]) in [(&mut self.bold, BOLD), (&mut self.italic, ITALIC)] {
            *depth = (*depth + usize::from(mark == open)).saturating_sub((mark == close).into());
        }
    }
}

//! Typed text as a list of words, each of which remembers where it was typed.

use std::ops::Range;

use super::{Language, is_word_letter};

pub(crate) const QUOTES: [char; 5] = ['"', '«', '»', '“', '”'];

#[derive(Clone, Debug)]
pub(crate) struct Word {
    /// A comma is a word too.
    pub folded: String,
    /// As it was typed, where that differs by more than case.
    pub spelling: Option<Box<str>>,
    /// Empty for a pronoun that was attached to the verb.
    pub typed: Range<usize>,
    pub quoted: bool,
}

impl Word {
    pub fn spelling(&self) -> &str {
        self.spelling.as_deref().unwrap_or(&self.folded)
    }

    /// Another word in the same place.
    pub fn read_as(&self, folded: &str) -> Self {
        Self { folded: folded.into(), spelling: None, ..self.clone() }
    }

    pub fn is_attached(&self) -> bool {
        self.typed.is_empty()
    }
}

pub(crate) fn words_in(text: &str, language: &Language) -> Vec<Word> {
    let mut words = Vec::new();
    let mut quoted = false;
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let start = text.len() - rest.len();
        let length = match is_word_letter(letter) {
            true => language.word_length(rest),
            false => letter.len_utf8(),
        };
        let typed = start..start + length;
        if QUOTES.contains(&letter) {
            quoted = !quoted;
        } else if is_word_letter(letter) || letter == ',' {
            let mut folded = language.plain_word(&rest[..length]);
            // As in other MUDs, "2.rat" is the second.
            if folded.bytes().all(|digit| digit.is_ascii_digit())
                && rest[length..]
                    .strip_prefix('.')
                    .is_some_and(|name| name.starts_with(char::is_alphabetic))
            {
                folded.push('.');
            }
            // A contraction stands between words. Elsewhere the Galician "no" is a direction, and "da" a verb.
            let is_between = || {
                text[..start].trim_end().ends_with(is_word_letter)
                    && rest[length..].trim_start().starts_with(is_word_letter)
            };
            let spelling = Some(&rest[..length])
                .filter(|word| !word.eq_ignore_ascii_case(folded.trim_end_matches('.')));
            let mut add = |folded, spelling: Option<&str>| {
                let spelling = spelling.map(Box::from);
                words.push(Word { folded, spelling, typed: typed.clone(), quoted })
            };
            match language.expansion(&rest[..length]).filter(|_| is_between()) {
                Some((one, two)) => [one, two].into_iter().for_each(|part| add(part.into(), None)),
                None => add(folded, spelling),
            }
        }
        rest = &rest[length..];
    }
    words
}

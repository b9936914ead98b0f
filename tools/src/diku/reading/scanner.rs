//! Taking words, numbers, lines and texts from an area file, and saying where one is wrong.

use std::fmt::Display;

use super::Source;
use crate::diku::areas::{Dice, Family, Vnum};

pub type Read<T> = Result<T, String>;

/// Circle's files from before `$` ended a list with this vnum.
const OLD_END: Vnum = 99_999;

#[derive(Clone)]
pub struct Scanner<'a> {
    path: &'a str,
    rest: &'a str,
    family: Family,
    /// That of the start of `rest`, and that of what was last read.
    line: usize,
    last_line: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a Source, family: Family) -> Self {
        Self { path: &source.path, rest: &source.text, family, line: 1, last_line: 1 }
    }

    pub fn place(&self) -> String {
        format!("{}:{}", self.path, self.last_line)
    }

    pub fn error(&self, cause: impl Display) -> String {
        format!("{}: {cause}", self.place())
    }

    pub fn unexpected(&self, wanted: &str, found: &str) -> String {
        if found.is_empty() && self.is_at_end() {
            return self.error(format_args!("the file ends where {wanted} should be"));
        }
        let shown: String = found.chars().filter(|letter| !letter.is_control()).take(40).collect();
        self.error(format_args!("expected {wanted}, and found `{shown}`"))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        (self.rest, self.last_line) = (rest, self.line);
        self.line += taken.bytes().filter(|byte| *byte == b'\n').count();
        taken
    }

    fn skip_space(&mut self) {
        let last_line = self.last_line;
        self.take(self.rest.len() - self.rest.trim_start().len());
        self.last_line = last_line;
    }

    /// The next letter that is no space, nor in one of Circle's comments.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            self.skip_space();
            if self.family == Family::Rom || !self.rest.starts_with('*') {
                return self.rest.chars().next();
            }
            self.rest_of_line();
        }
    }

    /// Takes the next letter, if it is this one.
    pub fn skip(&mut self, letter: char) -> bool {
        self.peek() == Some(letter) && !self.take(letter.len_utf8()).is_empty()
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').map_or(self.rest.len(), |end| end + 1)).trim_end()
    }

    /// The next that has anything on it.
    pub fn line(&mut self) -> &'a str {
        self.peek();
        self.rest_of_line()
    }

    /// One in quotes may have spaces.
    pub fn word(&mut self) -> &'a str {
        let quote = self.peek().filter(|letter| "'\"".contains(*letter));
        match quote.and_then(|quote| self.rest[1..].find(quote)) {
            Some(length) => &self.take(length + 2)[1..=length],
            None => self.take(self.rest.find(char::is_whitespace).unwrap_or(self.rest.len())),
        }
    }

    pub fn words(&mut self, count: usize) -> Vec<&'a str> {
        (0..count).map(|_| self.word()).collect()
    }

    /// The words of the next line, of which there must be at least `least`.
    pub fn fields(&mut self, least: usize, what: &str) -> Read<Vec<&'a str>> {
        let line = self.line();
        let fields: Vec<_> = line.split_whitespace().collect();
        if fields.len() < least { Err(self.unexpected(what, line)) } else { Ok(fields) }
    }

    /// ROM adds the numbers on either side of a `|`.
    pub fn parse(&self, word: &str, what: &str) -> Read<i64> {
        let terms = word.split('|').map(|term| term.parse::<i64>().ok());
        let sum = terms.reduce(|sum, term| sum?.checked_add(term?)).flatten();
        sum.ok_or_else(|| self.unexpected(what, word))
    }

    pub fn number(&mut self, what: &str) -> Read<i64> {
        let word = self.word();
        self.parse(word, what)
    }

    pub fn parse_dice(&self, word: &str) -> Read<Dice> {
        let dice = word.split_once(['d', 'D']).and_then(|(count, rest)| {
            let (sides, bonus) = rest.find(['+', '-']).map_or((rest, "0"), |at| rest.split_at(at));
            let bonus = bonus.strip_prefix('+').unwrap_or(bonus).parse().ok()?;
            Some(Dice { count: count.parse().ok()?, sides: sides.parse().ok()?, bonus })
        });
        dice.ok_or_else(|| self.unexpected("dice such as 2d6+1", word))
    }

    pub fn dice(&mut self) -> Read<Dice> {
        let word = self.word();
        self.parse_dice(word)
    }

    /// A number, or a letter for each bit.
    pub fn parse_flags(&self, word: &str) -> Read<u64> {
        let (low, high) = if self.family == Family::Rom { (b'A', b'a') } else { (b'a', b'A') };
        let bit = |letter: u8| match letter.wrapping_sub(low) {
            index @ 0..26 => Some(1 << index),
            _ => Some(letter.wrapping_sub(high)).filter(|index| *index < 26).map(|n| 1 << (26 + n)),
        };
        let term = |term: &str| match term.parse::<i64>() {
            Ok(number) => Some(u64::try_from(number).unwrap_or(u64::from(number as u32))),
            Err(_) => term.bytes().map(bit).reduce(|all, one| Some(all? | one?)).flatten(),
        };
        let bits = word.split('|').map(term).reduce(|all, one| Some(all? | one?)).flatten();
        bits.ok_or_else(|| self.unexpected("flags", word))
    }

    pub fn flags(&mut self) -> Read<u64> {
        let word = self.word();
        self.parse_flags(word)
    }

    /// Up to a `~`, which in Circle's files counts only at the end of a line.
    pub fn text(&mut self) -> Read<String> {
        if self.family == Family::Rom {
            self.skip_space();
        }
        let ends_line = |at: &usize| {
            self.rest[at + 1..]
                .trim_start_matches([' ', '\t'])
                .chars()
                .next()
                .is_none_or(|c| c == '\n')
        };
        let mut tildes = self.rest.match_indices('~').map(|found| found.0);
        let end = tildes.find(|at| self.family == Family::Rom || ends_line(at));
        let Some(end) = end else {
            self.take(0);
            return Err(self.error("this text has no `~` to end it"));
        };
        let text = self.take(end + 1)[..end].trim_end().to_owned();
        if self.family == Family::Circle {
            self.rest_of_line();
        }
        Ok(text)
    }

    /// That of the next record; `None` at the end of the list.
    pub fn vnum(&mut self) -> Read<Option<Vnum>> {
        let is_circle = self.family == Family::Circle;
        if is_circle && self.peek() == Some('$') {
            return Ok(None);
        }
        let word = if is_circle { self.line() } else { self.word() };
        let digits = word.strip_prefix('#').map(|rest| rest.trim_end_matches('~').trim());
        let vnum = digits.and_then(|digits| digits.parse::<u32>().ok()).map(Vnum::from);
        let wanted = if is_circle { "`#` and a vnum, or `$`" } else { "`#` and a vnum, or `#0`" };
        let vnum = vnum.ok_or_else(|| self.unexpected(wanted, word))?;
        let is_last =
            if is_circle { vnum == OLD_END && self.rest.trim().len() <= 2 } else { vnum == 0 };
        Ok((!is_last).then_some(vnum))
    }
}

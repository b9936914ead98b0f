//! Putting words together: articles, lists, contractions and capitals.

use super::{Article, Gender, Language, lowered};

impl Language {
    /// Adds a phrase to a text, adjusting the word before it: "de el" is "del", "a owl" "an owl".
    pub fn append(&self, text: &mut String, phrase: &str) {
        let Some(ahead) = text.strip_suffix(' ') else { return text.push_str(phrase) };
        let start =
            ahead.bytes().rposition(|byte| matches!(byte, b' ' | b'\n')).map_or(0, |gap| gap + 1);
        let previous = &ahead[start..];
        let next = &phrase[..phrase.bytes().position(|byte| byte == b' ').unwrap_or(phrase.len())];
        let was_capital = previous.starts_with(char::is_uppercase);
        let contraction = self
            .contractions
            .iter()
            .find(|(first, second, _)| first.eq_ignore_ascii_case(previous) && *second == next);
        let (replacement, rest) = match (contraction, self.variant_before(previous, next)) {
            (Some((_, _, contraction)), _) => ((*contraction).to_owned(), &phrase[next.len()..]),
            (None, Some(elided)) if elided.ends_with('\'') => (elided.to_owned(), phrase),
            (None, Some(variant)) => (format!("{variant} "), phrase),
            (None, None) => return text.push_str(phrase),
        };
        text.truncate(start);
        text.push_str(&if was_capital { capitalise(&replacement) } else { replacement });
        text.push_str(rest);
    }

    /// The longest beginning listed decides: `-` marks an exception, and `.` the end of the word. A
    /// capital stands for the first letter of a word that is spelt out, such as "FBI".
    fn variant_before(&self, word: &str, next: &str) -> Option<&'static str> {
        let (_, variant, beginnings) = self.euphony.iter().find(|(known, variant, _)| {
            *known == word || variant.ends_with('\'') && known.eq_ignore_ascii_case(word)
        })?;
        let next = &next[..next.bytes().position(|byte| byte == b'-').unwrap_or(next.len())];
        let written = next.trim_start_matches(['"', '\'', '“', '‘', '«', '(']);
        let (next, is_spelt_out) = (lowered(written), is_spelt_out(written));
        let fitting = beginnings.iter().filter(|beginning| {
            let mut letters = next.bytes().chain([b'.']);
            let ([b'-', wanted @ ..] | wanted) = beginning.as_bytes();
            is_spelt_out && written.as_bytes().starts_with(wanted)
                || wanted.iter().copied().all(|byte| letters.next() == Some(byte))
        });
        let longest = fitting.max_by_key(|beginning| match beginning.strip_prefix('-') {
            Some(exception) => (exception.len(), true),
            None => (beginning.len(), false),
        })?;
        (!longest.starts_with('-')).then_some(variant)
    }

    pub(crate) fn with_article(
        &self,
        name: &str,
        definite: bool,
        article: Article,
        gender: Gender,
    ) -> String {
        let forms = match (article, definite) {
            (Article::Proper, _) => return name.to_owned(),
            (_, true) => self.written("definite"),
            (Article::Mass, false) => self.written("mass"),
            (_, false) => self.written("indefinite"),
        };
        if forms.is_empty() {
            return name.to_owned();
        }
        let mut text = String::with_capacity(forms.len() + name.len() + 2);
        text.extend([Self::agree(forms, gender, article == Article::Plural), " "]);
        self.append(&mut text, name);
        text
    }

    /// Picks from `singular|plural`, or `masculine|feminine|masculine plural|feminine plural`.
    pub(crate) fn agree(forms: &str, gender: Gender, plural: bool) -> &str {
        let index = match forms.bytes().filter(|byte| *byte == b'|').count() {
            3 => usize::from(plural) * 2 + usize::from(gender == Gender::Feminine),
            _ => usize::from(plural),
        };
        let mut lengths = forms.as_bytes().split(|byte| *byte == b'|').map(<[u8]>::len);
        let start: usize = lengths.by_ref().take(index).map(|length| length + 1).sum();
        lengths.next().map_or(forms, |length| &forms[start..start + length])
    }

    /// For two or more.
    pub(crate) fn number(&self, count: usize) -> String {
        let word =
            count.checked_sub(2).and_then(|index| self.written("numbers").split(' ').nth(index));
        word.map_or_else(|| count.to_string(), str::to_owned)
    }

    /// "a, b and c", or with "or" if they are alternatives.
    pub(crate) fn list(&self, phrases: &[String], alternatives: bool) -> String {
        let Some((last, others @ [_, ..])) = phrases.split_last() else { return phrases.concat() };
        let conjunction = self.written(if alternatives { "or" } else { "and" }).split(' ').next();
        let mut text = String::with_capacity(phrases.iter().map(|phrase| phrase.len() + 8).sum());
        for (index, phrase) in others.iter().enumerate() {
            text.extend([if index > 0 { ", " } else { "" }, phrase]);
        }
        text.extend([" ", conjunction.unwrap_or_default(), " "]);
        self.append(&mut text, last);
        text
    }
}

/// Capitals that are too few, or too short of vowels, to be read as a word.
fn is_spelt_out(word: &str) -> bool {
    let letters = || word.bytes().filter(u8::is_ascii_alphabetic);
    letters().all(|letter| letter.is_ascii_uppercase())
        && (letters().count() <= 3 || !word.contains(['A', 'E', 'I', 'O', 'U']))
}

/// Raises the first letter, past any opening punctuation.
pub fn capitalise(text: &str) -> String {
    match text.char_indices().find(|(_, letter)| letter.is_alphanumeric()) {
        Some((at, letter)) if !letter.is_uppercase() => {
            format!("{}{}{}", &text[..at], letter.to_uppercase(), &text[at + letter.len_utf8()..])
        }
        _ => text.to_owned(),
    }
}

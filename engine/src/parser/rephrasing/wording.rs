//! A draft as a verb in the infinitive and the words after it, and such words as text again.

use crate::language::{QUOTES, Word, WordClass, is_word_letter};
use crate::parser::Lexicon;

pub(in crate::parser) struct Wording {
    pub head: String,
    /// The verb's pronouns come first.
    pub words: Vec<Word>,
}

impl Wording {
    /// One for each verb that the words may begin with, in any of its forms.
    pub fn of_each_verb(words: &[Word], lexicon: &Lexicon) -> Vec<Self> {
        let (language, book) = (lexicon.language, lexicon.language_id.phrasebook());
        // The "para" of "¿para qué sirve?" is no verb.
        if let [first, next, ..] = words
            && book.lists("prepositions", &first.folded)
            && book.lists("questions", &next.folded)
        {
            return Vec::new();
        }
        // The "la" of "la cocina" is an article.
        let proclitics = words.iter().take(2).map_while(|word| {
            language.clitic(&word.folded).filter(|_| !language.is(WordClass::Ignored, &word.folded))
        });
        let proclitics: Vec<_> = proclitics.collect();
        let Some((verb, rest)) = words[proclitics.len()..].split_first() else { return Vec::new() };
        // Nor is "nadie" a form of "nadar".
        if book.lists("little", &verb.folded)
            && !lexicon.has_infinitive(&verb.folded)
            && book.rules(&verb.folded).next().is_none()
            && language.conjugates()
        {
            return Vec::new();
        }
        // "Ve" alone is "go", as the grammar has it, and not "see".
        let own = lexicon.verb(&verb.folded).filter(|_| words.len() == 1);
        let is_another = |base: &str| {
            own.as_ref().zip(lexicon.verb(base)).is_some_and(|(own, other)| {
                own.ids().next().is_some() && !own.ids().any(|id| other.ids().any(|one| one == id))
            })
        };
        // "Water" is a verb, and so no form of the "wat" that stands for "what".
        let may_head_a_rule =
            |base: &str| base == verb.folded || !lexicon.has_infinitive(&verb.folded);
        let is_verb = |base: &String| {
            (lexicon.has_infinitive(base)
                || may_head_a_rule(base) && book.rules(base).next().is_some())
                && !is_another(base)
                && (language.is_infinitive(base) || !language.conjugates())
                && (!book.is_little(base)
                    || base.len() > 2
                        && lexicon.has_infinitive(base)
                        && !book.lists("questions", base))
        };
        let mut wordings: Vec<Self> = Vec::new();
        for has_changed_stem in [false, true] {
            for (stem, enclitics) in language.enclitic_splits(&verb.folded) {
                let pronouns = proclitics.iter().chain(&enclitics).map(|(typed, meant)| Word {
                    // So that no rule takes the "la" of "mírala" for an article.
                    folded: language.standing_alone(meant).into(),
                    spelling: Some((*typed).into()),
                    typed: verb.typed.end..verb.typed.end,
                    quoted: false,
                });
                let words: Vec<_> = pronouns.chain(rest.iter().cloned()).collect();
                let bases = match has_changed_stem {
                    true => book.bases_of_changed_stem(stem),
                    false => book.bases(stem),
                };
                for head in bases.into_iter().filter(is_verb) {
                    if wordings.iter().all(|known| known.head != head) {
                        wordings.push(Self { head, words: words.clone() });
                    }
                }
            }
            // "Pisa" is "pisar", and so not "pesar".
            if !wordings.is_empty() {
                break;
            }
        }
        wordings
    }

    /// The first word, whatever it is, and the rest.
    pub fn as_typed(words: &[Word]) -> Option<Self> {
        let (first, rest) = words.split_first()?;
        Some(Self { head: first.folded.clone(), words: rest.to_vec() })
    }

    pub fn replacing(&self, at: usize, other: &str, source: &str) -> String {
        let mut text = self.with(&self.words[..at], source) + " " + other;
        write_words(&mut text, &self.words[at + 1..], source);
        text
    }

    /// The same verb with other words, which are from `source` too.
    pub fn with(&self, words: &[Word], source: &str) -> String {
        let mut text = self.head.clone();
        write_words(&mut text, words, source);
        text
    }
}

/// Adds words from `source` as they were typed, with the punctuation between them.
pub(super) fn write_words(text: &mut String, words: &[Word], source: &str) {
    let mut end = None;
    for word in words {
        if word.is_attached() && !text.is_empty() && !text.contains(' ') {
            *text += word.spelling();
            continue;
        }
        let gap = end.and_then(|end| source.get(end..word.typed.start));
        let opening = if word.quoted { " \"" } else { " " };
        *text += gap.filter(|gap| !gap.contains(is_word_letter)).unwrap_or(opening);
        let typed = &source[word.typed.clone()];
        *text += match word.is_attached() {
            true => &word.folded,
            false if typed.eq_ignore_ascii_case(&word.folded) => typed,
            false => word.spelling(),
        };
        end = (!word.is_attached()).then_some(word.typed.end);
    }
    let marks = end.map(|end| &source[end..]).filter(|rest| !rest.contains(is_word_letter));
    if words.last().is_some_and(|word| word.quoted) {
        *text += marks.filter(|marks| marks.contains(QUOTES)).unwrap_or("\"");
    }
}

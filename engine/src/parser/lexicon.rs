//! The verbs that one world knows in one language, under every form that a player may type.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::GrammarLine;
use crate::Definition;
use crate::language::{Certainty, Language, LanguageId, fold};

#[derive(Debug)]
pub struct Lexicon {
    pub language: &'static Language,
    lemmas: Vec<Lemma>,
    forms: FxHashMap<String, (Certainty, usize)>,
}

#[derive(Debug)]
pub(super) struct Lemma {
    written: String,
    /// Each with the id of its verb. A word that only scripts know has none.
    pub lines: Vec<(Cow<'static, str>, GrammarLine)>,
}

/// A typed word understood as a verb.
#[derive(Clone, Debug)]
pub struct VerbForm<'a> {
    /// As the world or the language spells it.
    pub infinitive: &'a str,
    /// The pronouns attached to it, as words of their own.
    pub clitics: Vec<&'static str>,
    pub(super) lemma: &'a Lemma,
}

impl Lexicon {
    pub(crate) fn new(definition: &Definition, id: LanguageId, script_verbs: &[String]) -> Self {
        let language = id.get();
        let mut lexicon = Self { language, lemmas: Vec::new(), forms: FxHashMap::default() };
        // The world's lines come first, so that they win ties.
        for verb in &definition.verbs {
            for line in verb.lines(id, definition.about.language) {
                lexicon.add_line(verb.id.clone().into(), line);
            }
        }
        for (verb, line) in &language.grammar {
            lexicon.add_line((*verb).into(), line);
        }
        let (infinitives, others): (Vec<_>, Vec<_>) =
            script_verbs.iter().partition(|verb| language.is_infinitive(&fold(verb)));
        for verb in infinitives {
            lexicon.add_lemma(verb);
        }
        // A script that tests for "coge" as well as "coger" must not make two verbs of them.
        for word in others {
            if lexicon.verb(word).is_none() {
                lexicon.add_lemma(word);
            }
        }
        lexicon
    }

    /// Reads a word, in any case and with or without accents, as a form of a known verb.
    pub fn verb(&self, word: &str) -> Option<VerbForm<'_>> {
        let folded = self.language.plain_word(word);
        if let Some((Certainty::Infinitive, lemma)) = self.forms.get(&folded) {
            let lemma = &self.lemmas[*lemma];
            return Some(VerbForm { infinitive: &lemma.written, clitics: Vec::new(), lemma });
        }
        let readings = self.language.enclitic_splits(&folded).into_iter();
        let known = readings.filter_map(|(stem, clitics)| Some((*self.forms.get(stem)?, clitics)));
        // A guessed stem must not beat a sure form with a pronoun on it.
        let ((_, lemma), clitics) =
            known.min_by_key(|((certainty, _), _)| *certainty == Certainty::ChangedStem)?;
        let lemma = &self.lemmas[lemma];
        Some(VerbForm { infinitive: &lemma.written, clitics, lemma })
    }

    /// The verb that begins a command, with any pronouns ahead of it ("me la pongo"), and how
    /// many words that takes.
    pub fn leading_verb(&self, words: &[&str]) -> Option<(VerbForm<'_>, usize)> {
        let mut proclitics = Vec::new();
        for word in words.iter().take(3) {
            if let Some(mut verb) = self.verb(word) {
                let length = proclitics.len() + 1;
                proclitics.append(&mut verb.clitics);
                verb.clitics = proclitics;
                return Some((verb, length));
            }
            proclitics.push(self.language.clitic(&fold(word))?);
        }
        None
    }

    /// The verbs that a player could know of: not those that only scripts name.
    pub(crate) fn public_verbs(&self) -> impl Iterator<Item = &str> {
        self.lemmas.iter().filter(|lemma| !lemma.lines.is_empty()).map(|lemma| &*lemma.written)
    }

    fn add_line(&mut self, id: Cow<'static, str>, line: &GrammarLine) {
        for verb in &line.verbs {
            let lemma = self.add_lemma(verb);
            self.lemmas[lemma].lines.push((id.clone(), line.clone()));
        }
    }

    fn add_lemma(&mut self, written: &str) -> usize {
        let folded = self.language.plain_word(written);
        if let Some((Certainty::Infinitive, lemma)) = self.forms.get(&folded) {
            return *lemma;
        }
        let lemma = self.lemmas.len();
        self.lemmas.push(Lemma { written: written.to_owned(), lines: Vec::new() });
        for (form, certainty) in self.language.forms(&folded) {
            let known = self.forms.entry(form).or_insert((certainty, lemma));
            if known.0 < certainty {
                *known = (certainty, lemma);
            }
        }
        lemma
    }
}

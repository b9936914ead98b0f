//! The verbs that one world knows in one language, under every form that a player may type.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Phrasing;
use crate::action::{Declaration, Trait};
use crate::definition::Names;
use crate::language::{
    Certainty, Feature, GrammarLine, Language, LanguageId, fold, have_same_consonant_marks,
};
use crate::{Definition, World};

#[derive(Debug)]
pub struct Lexicon {
    pub language: &'static Language,
    pub(super) language_id: LanguageId,
    lemmas: Vec<Lemma>,
    forms: FxHashMap<String, (Certainty, usize)>,
    grammar_words: OnceCell<FxHashSet<String>>,
    /// Gathered at the first line that may be a chain.
    pub(super) seams_in_names: OnceCell<FxHashSet<String>>,
    /// The words for commands about the game, such as "map", folded.
    game_words: Vec<String>,
    pub(super) phrasings: OnceCell<Rc<[Phrasing]>>,
}

#[derive(Debug)]
pub(super) struct Lemma {
    written: String,
    is_the_worlds: bool,
    /// Whether a player could know of it without having guessed it.
    is_public: bool,
    /// Whether it stands for verbs that only a mark tells apart, like "sonar" and "soñar".
    pub has_homographs: bool,
    /// Whether every verb that it stands for is a defence.
    pub only_guards: bool,
    /// Each with the id of its verb. A word that only scripts know has none.
    pub lines: Vec<(Cow<'static, str>, GrammarLine)>,
}

impl Lemma {
    fn form(&self, attached: Vec<(&'static str, &'static str)>) -> VerbForm<'_> {
        let (typed_clitics, clitics) = attached.into_iter().unzip();
        VerbForm { infinitive: &self.written, clitics, typed_clitics, lemma: self }
    }
}

/// A typed word understood as a verb.
#[derive(Clone, Debug)]
pub struct VerbForm<'a> {
    /// As the world or the language spells it.
    pub infinitive: &'a str,
    /// The pronouns attached to it, as words of their own.
    pub clitics: Vec<&'static str>,
    /// The attached pronouns as they were typed, which tells "me" from "te".
    pub(super) typed_clitics: Vec<&'static str>,
    pub(super) lemma: &'a Lemma,
}

impl VerbForm<'_> {
    /// Whether the world's grammar or scripts have a use of their own for it.
    pub fn is_the_worlds(&self) -> bool {
        self.lemma.is_the_worlds
    }

    /// Whether one of its lines has this word after the verb.
    pub fn goes_on_with(&self, word: &str) -> bool {
        let word = fold(word);
        self.lemma.lines.iter().flat_map(|(_, line)| line.words()).any(|own| *own == word)
    }

    /// Whether the word leads to its second object, whatever sort of thing the first is.
    pub(super) fn links_with(&self, word: &str) -> bool {
        self.lemma.lines.iter().any(|(_, line)| !line.is_for_a_sort() && line.links_with(word))
    }

    /// Whether the stock grammar has it in every world, or the world has a use of its own for it.
    pub fn is_established(&self) -> bool {
        let is_optional = |line: &GrammarLine| line.needs == Some(Feature::Company);
        self.is_the_worlds() || !self.lemma.lines.iter().all(|(_, line)| is_optional(line))
    }

    /// The verbs that it may stand for, some more than once.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.lemma.lines.iter().map(|(id, _)| &**id)
    }
}

impl Lexicon {
    pub(crate) fn new(
        definition: &Definition,
        id: LanguageId,
        script_verbs: &[String],
        declaration: fn(&str) -> &'static Declaration,
        is_hosted: bool,
    ) -> Self {
        let language = id.get();
        let mut lexicon = Self {
            language,
            language_id: id,
            lemmas: Vec::new(),
            forms: FxHashMap::default(),
            grammar_words: OnceCell::new(),
            seams_in_names: OnceCell::new(),
            game_words: Vec::new(),
            phrasings: OnceCell::new(),
        };
        // The world's lines come first, so that they win ties.
        for verb in &definition.verbs {
            let is_public = verb.is_listed || declaration(&verb.id).is_core();
            for line in verb.lines(id, definition.about.language) {
                lexicon.add_line(verb.id.clone().into(), line, is_public);
            }
        }
        lexicon.lemmas.iter_mut().for_each(|lemma| lemma.is_the_worlds = true);
        let scripted: FxHashSet<_> = script_verbs.iter().map(|verb| fold(verb)).collect();
        let has =
            |feature| definition.has_feature(feature) || feature == Feature::Company && is_hosted;
        for (verb, line) in language.grammar_for(has) {
            let suits_world = || match definition.verbs.iter().find(|own| own.id == *verb) {
                Some(own) => own.grammar.iter().any(|(_, own)| own.signature() == line.signature()),
                // A stock reply could contradict a script that has its own idea of the verb.
                None => {
                    declaration(verb).has(Trait::KeepsGrammar)
                        || !line.verbs.iter().any(|word| scripted.contains(&fold(word)))
                }
            };
            if !declaration(verb).is_everyday() || suits_world() {
                lexicon.add_line((*verb).into(), line, true);
            }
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
        for lemma in &mut lexicon.lemmas {
            lemma.is_the_worlds |= scripted.contains(&fold(&lemma.written));
            lemma.only_guards =
                lemma.lines.iter().all(|(id, _)| declaration(id).has(Trait::Guards));
            let is_about_game =
                |id: &str| id == "transcript" || declaration(id).has(Trait::TakesNoTime);
            if !lemma.is_the_worlds && lemma.lines.iter().all(|(id, _)| is_about_game(id)) {
                lexicon.game_words.push(language.plain_word(&lemma.written));
            }
        }
        lexicon
    }

    /// Whether the word is both a command about the game and part of a name, as "map" may be.
    pub(crate) fn is_named_like_a_thing(&self, word: &str, definition: &Definition) -> bool {
        let word = self.language.plain_word(word);
        self.game_words.contains(&word) && self.names_of(definition).has(&word)
    }

    pub(super) fn names<'w>(&self, world: &'w World) -> &'w Names {
        self.names_of(world.definition())
    }

    pub(super) fn names_of<'w>(&self, definition: &'w Definition) -> &'w Names {
        definition.names(self.language_id)
    }

    /// The word must be plain.
    pub(super) fn has_infinitive(&self, word: &str) -> bool {
        matches!(self.forms.get(word), Some((Certainty::Infinitive, _)))
    }

    /// Reads a word, in any case and with or without accents, as a form of a known verb.
    pub fn verb(&self, word: &str) -> Option<VerbForm<'_>> {
        let folded = self.language.plain_form(word);
        if let Some((Certainty::Infinitive, lemma)) = self.forms.get(&*folded) {
            return Some(self.lemmas[*lemma].form(Vec::new()));
        }
        let readings = self.language.enclitic_splits(&folded);
        let known = readings.filter_map(|(stem, clitics)| Some((*self.forms.get(stem)?, clitics)));
        // A guessed stem must not beat a sure form with a pronoun on it.
        let ((_, lemma), clitics) =
            known.min_by_key(|((certainty, _), _)| *certainty == Certainty::ChangedStem)?;
        Some(self.lemmas[lemma].form(clitics))
    }

    /// The verb that begins a command, with any pronouns ahead of it ("me la pongo"), and how
    /// many words that takes.
    pub fn leading_verb(&self, words: &[&str]) -> Option<(VerbForm<'_>, usize)> {
        let mut proclitics = Vec::new();
        for word in words.iter().take(3) {
            if let Some(mut verb) = self.verb(word) {
                let length = proclitics.len() + 1;
                for (typed, clitic) in proclitics.into_iter().rev() {
                    verb.typed_clitics.insert(0, typed);
                    verb.clitics.insert(0, clitic);
                }
                return Some((verb, length));
            }
            proclitics.push(self.language.clitic(&fold(word))?);
        }
        None
    }

    /// The verbs that a player could know of: not those that only scripts name, or that the world
    /// does not list.
    pub(crate) fn public_verbs(&self) -> impl Iterator<Item = &str> {
        self.lemmas.iter().filter(|lemma| lemma.is_public).map(|lemma| &*lemma.written)
    }

    /// The infinitive and the lines of a verb that a player could know of.
    pub(crate) fn usage(&self, word: &str) -> Option<(&str, Vec<&GrammarLine>)> {
        let lemma = self.verb(word)?.lemma;
        let lines = lemma.lines.iter().map(|(_, line)| line);
        lemma.is_public.then(|| (&*lemma.written, lines.collect()))
    }

    /// The sure forms of the public verbs, except any that could be a verb that `is_barred`.
    pub(super) fn guessable_forms(
        &self,
        is_barred: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = &str> {
        let guessable = self.forms.iter().filter(move |(_, (_, lemma))| {
            let Lemma { is_public, lines, .. } = &self.lemmas[*lemma];
            *is_public && lines.iter().all(|(id, _)| !is_barred(id))
        });
        guessable
            .filter(|(_, (certainty, _))| *certainty != Certainty::ChangedStem)
            .map(|(form, _)| form.as_str())
    }

    /// Whether the word has a part in the grammar, other than as a verb or a name.
    pub(super) fn is_function_word(&self, word: &str) -> bool {
        let language = self.language;
        let lines = self.lemmas.iter().flat_map(|lemma| &lemma.lines);
        let gather = || lines.flat_map(|(_, line)| line.words()).cloned().collect();
        self.grammar_words.get_or_init(gather).contains(word)
            || language.reserves(word)
            || language.lists("except", word)
            || language.count(word).or(language.ordinal(word)).is_some()
    }

    fn add_line(&mut self, id: Cow<'static, str>, line: &GrammarLine, is_public: bool) {
        for verb in &line.verbs {
            let lemma = self.add_lemma(verb);
            self.lemmas[lemma].is_public |= is_public;
            self.lemmas[lemma].lines.push((id.clone(), line.clone()));
        }
    }

    fn add_lemma(&mut self, written: &str) -> usize {
        let folded = self.language.plain_word(written);
        if let Some((Certainty::Infinitive, lemma)) = self.forms.get(&folded) {
            let known = &mut self.lemmas[*lemma];
            known.has_homographs |= !have_same_consonant_marks(&known.written, written);
            return *lemma;
        }
        let lemma = self.lemmas.len();
        self.lemmas.push(Lemma {
            written: written.to_owned(),
            is_the_worlds: false,
            is_public: false,
            has_homographs: false,
            only_guards: false,
            lines: Vec::new(),
        });
        for (form, certainty) in self.language.forms(&folded) {
            let known = self.forms.entry(form).or_insert((certainty, lemma));
            if known.0 < certainty {
                *known = (certainty, lemma);
            }
        }
        lemma
    }
}

//! Everything that differs between languages. All of it is read from `engine/languages/`.

mod agreement;
mod direction;
mod files;
mod folding;
mod grammar;
mod morphology;
mod normalising;
mod phrasebook;
mod reading;
mod tokens;
mod voice;
mod words;
mod writing;

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use self::files::CODES;

pub use agreement::{Article, Gender};
pub use direction::Direction;
pub use files::LanguageFiles;
#[cfg(target_family = "wasm")]
pub use files::SUPPLIED_FILES;
pub use folding::{first_word, fold, fold_phrase, lowered, plain_text};
pub use grammar::{Feature, GrammarLine, SlotKind};
#[cfg(target_family = "wasm")]
pub use normalising::{NORMALISER, NormalForm};
pub use voice::{Person, READER, Tense, Voice};
pub use writing::capitalise;

pub(crate) use folding::{have_same_consonant_marks, is_word_letter};
pub(crate) use grammar::{Fit, GrammarSlot, Sort};
pub(crate) use morphology::Certainty;
pub(crate) use phrasebook::{Phrasebook, Rule, Standing};
pub(crate) use tokens::{QUOTES, Word, words_in};

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LanguageId(u8);

impl LanguageId {
    pub const COUNT: usize = CODES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Any region is ignored, so `es-MX` is Spanish.
    pub fn from_code(code: &str) -> Option<Self> {
        let exact = CODES.iter().position(|own| *own == code);
        exact.map(|index| Self(index as u8)).or_else(|| Self::from_loose_code(code))
    }

    #[cold]
    fn from_loose_code(code: &str) -> Option<Self> {
        let code = code.trim().split(['-', '_']).next()?;
        Self::all().find(|one| one.code().eq_ignore_ascii_case(code))
    }

    /// The codes of all languages, for a message.
    pub fn codes() -> String {
        CODES.join(", ")
    }

    pub fn code(self) -> &'static str {
        CODES[self.index()]
    }

    pub fn get(self) -> &'static Language {
        static READ: [OnceLock<Language>; LanguageId::COUNT] = [const { OnceLock::new() }; _];
        READ[self.index()].get_or_init(|| reading::read(self.files().language))
    }

    /// Found without parsing the language's file, which a world may never otherwise need.
    pub(crate) fn corpse_words(self) -> &'static str {
        self.files()
            .language
            .lines()
            .find_map(|line| line.strip_prefix("corpse = "))
            .unwrap_or_default()
    }

    /// Whether the file has a `[spellings]` section, found without parsing the file.
    pub(crate) fn has_spellings(self) -> bool {
        static FOUND: [OnceLock<bool>; LanguageId::COUNT] = [const { OnceLock::new() }; _];
        *FOUND[self.index()].get_or_init(|| self.files().language.contains("\n[spellings]"))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a pronoun can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pronoun {
    /// Anything but a creature with a proper name.
    Thing,
    Creature(Option<Gender>),
    /// Anything whose name has this gender.
    Agreeing(Gender),
    /// The last group; of a mixed one, only those of the gender, if it has one.
    Group(Option<Gender>),
}

/// The word lists of `[words]` that the parser consults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordClass {
    /// Articles and the like, which play no part in naming a thing.
    Ignored,
    And,
    Then,
    All,
    Oneself,
    Reflexive,
}

type Table = Vec<(String, Vec<String>)>;

#[derive(Debug, Default)]
pub struct Language {
    /// `[words]`, as written.
    words: FxHashMap<&'static str, &'static str>,
    folded_words: FxHashMap<&'static str, Vec<String>>,
    classes: [Vec<String>; 6],
    pronouns: Vec<(String, Pronoun)>,
    clitics: Vec<(&'static str, &'static str)>,
    contractions: Vec<(&'static str, &'static str, &'static str)>,
    euphony: Vec<(&'static str, &'static str, Vec<&'static str>)>,
    /// What is typed, and what it counts as. An ending begins with `-`.
    spellings: Vec<(&'static str, &'static str)>,
    conjugation: Table,
    stem_changes: Table,
    directions: Vec<(Direction, Vec<String>)>,
    pub(crate) grammar: Vec<(&'static str, GrammarLine)>,
    /// Every form of each word for a server's commands, with the command's id.
    commands: FxHashMap<String, &'static str>,
    /// Every form of the verbs of requests, with the places of their lines in the grammar.
    pub(crate) requests: OnceLock<FxHashMap<String, Vec<usize>>>,
    /// Each folded, with its place in their order.
    ordinals: OnceLock<Vec<(String, usize)>>,
    /// `[verb-forms]`, by the verb or ending, and whether it is an ending.
    verb_forms: FxHashMap<(&'static str, bool), &'static str>,
    voiced_words: FxHashMap<&'static str, &'static str>,
    /// `[messages]`, as written.
    templates: Vec<(&'static str, &'static str)>,
    /// The templates in each voice that has been asked for.
    messages: [OnceLock<FxHashMap<&'static str, String>>; Voice::COUNT],
}

impl Language {
    /// In the second person and the present.
    pub fn message(&self, key: &str) -> Option<&str> {
        self.message_in(Voice::default(), key)
    }

    pub fn message_in(&self, voice: Voice, key: &str) -> Option<&str> {
        let messages = self.messages[voice.index()].get_or_init(|| {
            let voiced = |template: &str| self.voiced(&template.replace("\\n", "\n"), voice);
            self.templates.iter().map(|(key, template)| (*key, voiced(template))).collect()
        });
        messages.get(key).map(String::as_str)
    }

    pub fn message_keys(&self) -> impl Iterator<Item = &'static str> + '_ {
        self.templates.iter().map(|entry| entry.0)
    }

    /// The word must be folded, as it must for `pronoun` and `direction`.
    pub fn is(&self, class: WordClass, word: &str) -> bool {
        self.classes[class as usize].iter().any(|known| known == word)
    }

    pub fn pronoun(&self, word: &str) -> Option<Pronoun> {
        self.pronouns.iter().find(|(known, _)| known == word).map(|entry| entry.1)
    }

    /// The pronoun for "to someone".
    pub(crate) fn dative(&self) -> Option<&str> {
        self.pronouns
            .iter()
            .find(|entry| entry.1 == Pronoun::Creature(None))
            .map(|entry| entry.0.as_str())
    }

    /// A word for the same pronoun that is not also an article, as "la" is.
    pub(crate) fn standing_alone<'a>(&'a self, word: &'a str) -> &'a str {
        let is_same = |(other, pronoun): &&(String, Pronoun)| {
            Some(*pronoun) == self.pronoun(word) && !self.is(WordClass::Ignored, other)
        };
        self.pronouns.iter().find(is_same).map_or(word, |entry| &entry.0)
    }

    /// The first word of the verb's first line.
    pub(crate) fn word_for(&self, verb: &str) -> &str {
        let line = self.grammar.iter().find(|(id, _)| *id == verb);
        line.and_then(|(_, line)| line.verbs.first()).map_or("", |word| word)
    }

    pub fn direction(&self, word: &str) -> Option<Direction> {
        let named = |words: &Vec<String>| words.iter().any(|known| known == word);
        self.directions.iter().find(|(_, words)| named(words)).map(|entry| entry.0)
    }

    /// Its first word, folded.
    pub fn direction_word(&self, direction: Direction) -> &str {
        let entry = self.directions.iter().find(|entry| entry.0 == direction);
        entry.and_then(|entry| entry.1.first()).map_or("", |word| word)
    }

    /// The two words that a contraction such as "del" stands for.
    pub(crate) fn expansion(&self, word: &str) -> Option<(&'static str, &'static str)> {
        let typed = || word.chars().flat_map(char::to_lowercase);
        let entry = self.contractions.iter().find(|entry| entry.2.chars().eq(typed()))?;
        Some((entry.0, entry.1))
    }

    pub(crate) fn is_form_of(&self, infinitive: &str, word: &str) -> bool {
        self.forms(&self.plain_word(infinitive)).iter().any(|(form, _)| form == word)
    }

    /// Whether a verb that every world has is spelt so.
    pub fn has_verb(&self, word: &str) -> bool {
        self.grammar_for(|_| false).flat_map(|(_, line)| &line.verbs).any(|verb| fold(verb) == word)
    }

    /// The stock lines of a world with these features.
    pub(crate) fn grammar_for(
        &self,
        has: impl Fn(Feature) -> bool,
    ) -> impl Iterator<Item = &(&'static str, GrammarLine)> {
        self.grammar.iter().filter(move |(_, line)| line.needs.is_none_or(&has))
    }

    pub fn server_command(&self, word: &str) -> Option<&'static str> {
        self.commands.get(word).copied()
    }

    /// Every form of the words for one of a server's commands, in no order.
    pub fn server_words<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a str> {
        self.commands.iter().filter(move |entry| *entry.1 == id).map(|entry| entry.0.as_str())
    }

    /// Whether a word is on one of the lists of `[words]`, such as `on`.
    pub fn lists(&self, list: &str, word: &str) -> bool {
        self.folded_words.get(list).is_some_and(|known| known.iter().any(|known| known == word))
    }

    /// Like `lists`, for several words as they were typed. On the list they are joined by `_`.
    pub fn lists_phrase(&self, list: &str, typed: &str) -> bool {
        let is_folded = typed.as_bytes().split(|byte| *byte == b' ').all(folding::is_folded_word);
        let phrase = if is_folded { Cow::Borrowed(typed) } else { fold_phrase(typed).into() };
        let joined = || phrase.bytes().map(|byte| if byte == b' ' { b'_' } else { byte });
        let is_it = |known: &String| known.len() == phrase.len() && known.bytes().eq(joined());
        self.folded_words.get(list).is_some_and(|known| known.iter().any(is_it))
    }

    /// How many words a phrase on the list takes up, at their start or end. Its own are joined by `_`.
    pub(crate) fn phrase_length(
        &self,
        list: &str,
        words: &[&str],
        at_start: bool,
    ) -> Option<usize> {
        let lengths = (1..=words.len().min(4)).rev();
        lengths.into_iter().find(|length| {
            let stretch = if at_start { &words[..*length] } else { &words[words.len() - length..] };
            match stretch {
                [word] => self.lists(list, word),
                _ => self.lists(list, &stretch.join("_")),
            }
        })
    }

    pub fn direction_words(&self) -> impl Iterator<Item = &str> {
        self.directions.iter().flat_map(|(_, words)| words).map(String::as_str)
    }

    /// A positive number, in digits or, from two up, in a word.
    pub(crate) fn count(&self, word: &str) -> Option<usize> {
        let spelt = || self.written("numbers").split(' ').position(|known| fold(known) == word);
        word.parse().ok().filter(|count| *count > 0).or_else(|| spelt().map(|index| index + 2))
    }

    /// Whether it is the singular of the indefinite article.
    pub(crate) fn is_indefinite(&self, word: &str) -> bool {
        self.written("indefinite").split('|').take(2).any(|article| article == word)
    }

    /// 0 for "first", and for the "1." of "1.rat".
    pub(crate) fn ordinal(&self, word: &str) -> Option<usize> {
        if let Some(digits) = word.strip_suffix('.') {
            return digits.parse::<usize>().ok()?.checked_sub(1);
        }
        let ordinals = self.ordinals.get_or_init(|| {
            let places = self.written("ordinals").split(' ').enumerate();
            places
                .flat_map(|(at, forms)| forms.split('|').map(move |form| (fold(form), at)))
                .collect()
        });
        ordinals.iter().find(|known| known.0 == word).map(|known| known.1)
    }

    /// Whether two words are the same, or one looks like the other's plural.
    pub(crate) fn differ_only_in_number(&self, one: &str, other: &str) -> bool {
        let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
        long.strip_prefix(short).is_some_and(|ending| {
            ending.is_empty()
                || short.len() > 2
                    && self.written("plural-endings").split(' ').any(|known| known == ending)
        })
    }

    /// Whether the parser gives the word a meaning of its own where a name could stand.
    pub fn reserves(&self, word: &str) -> bool {
        self.classes.iter().flatten().any(|known| known == word)
            || self.pronoun(word).is_some()
            || self.direction(word).is_some()
    }

    /// The likely gender of a name, from its first word.
    pub fn guess_gender(&self, name: &str) -> Gender {
        let noun = name.split_whitespace().next().unwrap_or_default().to_lowercase();
        let mut endings = self.written("feminine").split_whitespace();
        if endings.any(|ending| noun.ends_with(ending)) {
            Gender::Feminine
        } else {
            Gender::Masculine
        }
    }

    /// Whether a name looks plural, from its first word.
    pub(crate) fn looks_plural(&self, name: &str) -> bool {
        let noun = name.split_whitespace().next().unwrap_or_default();
        self.written("plural").split_whitespace().any(|ending| noun.ends_with(ending))
    }

    pub fn written(&self, list: &str) -> &'static str {
        self.words.get(list).copied().unwrap_or_default()
    }
}

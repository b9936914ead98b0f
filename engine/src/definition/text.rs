//! An author's prose and names, by language and condition.

use super::{ScriptId, insets};
use crate::language::{Article, Gender, LanguageId, fold_phrase};

/// Stands, in a description, for the list of what the entity holds.
pub const CONTENTS: char = '\u{FDD0}';

#[derive(Clone, Debug)]
pub struct Passage {
    pub language: LanguageId,
    pub condition: Option<ScriptId>,
    pub text: Box<str>,
}

impl Passage {
    pub(super) fn conditions(&self) -> impl Iterator<Item = ScriptId> {
        self.condition.into_iter().chain(insets::expressions(&self.text))
    }
}

/// Reads as every passage that applies, joined with nothing between.
#[derive(Clone, Debug, Default)]
pub struct Text(pub Vec<Passage>);

impl Text {
    /// The passages in the reader's language or, if it has none, in the world's.
    pub fn passages(
        &self,
        reader: LanguageId,
        world: LanguageId,
    ) -> impl Iterator<Item = &Passage> {
        let language = best_language(self.0.iter().map(|passage| passage.language), reader, world);
        self.0.iter().filter(move |passage| passage.language == language)
    }

    /// The `if` of each passage, and the expressions within it.
    pub fn conditions(&self) -> impl Iterator<Item = ScriptId> {
        self.0.iter().flat_map(Passage::conditions)
    }

    pub(crate) fn unconditional(&self, reader: LanguageId, world: LanguageId) -> String {
        let always = self.passages(reader, world).filter(|passage| passage.condition.is_none());
        always
            .map(|passage| insets::first_branches(&passage.text))
            .collect::<String>()
            .trim()
            .into()
    }
}

pub(super) fn best_language(
    written: impl Iterator<Item = LanguageId>,
    reader: LanguageId,
    world: LanguageId,
) -> LanguageId {
    written.min_by_key(|language| (*language != reader, *language != world)).unwrap_or(world)
}

#[derive(Clone, Debug)]
pub struct NamePart {
    pub condition: Option<ScriptId>,
    pub text: Box<str>,
    pub article: Article,
}

/// Words that a player can type for an entity.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub written: Box<str>,
    pub folded: Box<str>,
}

impl Phrase {
    pub fn new(written: &str) -> Self {
        Self { written: written.trim().into(), folded: fold_phrase(written).into() }
    }

    /// Whether it occurs, as whole words, in a folded phrase.
    pub fn occurs_in(&self, folded: &str) -> bool {
        let (name, text) = (self.folded.as_bytes(), folded.as_bytes());
        let is_edge = |index: usize| text.get(index).is_none_or(|byte| *byte == b' ');
        !name.is_empty()
            && (0..(text.len() + 1).saturating_sub(name.len())).any(|start| {
                is_edge(start.wrapping_sub(1))
                    && is_edge(start + name.len())
                    && text[start..].starts_with(name)
            })
    }
}

/// What an entity is called in one language. An entity whose name comes out empty is invisible.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub language: LanguageId,
    pub gender: Gender,
    pub name: Vec<NamePart>,
    /// The name of several of these, under which lists group them.
    pub plural: Text,
    pub words: Vec<Phrase>,
    pub plural_words: Vec<Phrase>,
}

impl Naming {
    /// All that a player can type for it, as the author spelt it.
    pub(crate) fn written_words(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().chain(&self.plural_words).map(|phrase| &*phrase.written)
    }

    /// Narration adds whose it is.
    pub(crate) fn of_corpse(language: LanguageId) -> Self {
        let words: Vec<_> = language.corpse_words().split(' ').map(Phrase::new).collect();
        let name = words.iter().take(1).map(|word| NamePart {
            condition: None,
            text: word.written.clone(),
            article: Article::Common,
        });
        Self { language, name: name.collect(), words, ..Self::default() }
    }

    /// `sums` are the world's templates for an amount of money, such as "{count} shillings".
    pub(crate) fn of_money<'a>(language: LanguageId, sums: impl Iterator<Item = &'a str>) -> Self {
        let own = sums
            .flat_map(|sum| sum.split("{count}"))
            .flat_map(|part| part.split(' '))
            .filter(|word| !word.contains(['{', '}']));
        let words = own.chain(language.get().written("money").split(' ')).map(Phrase::new);
        let words: Vec<_> = words.filter(|word| !word.folded.is_empty()).collect();
        let name = words.last().map(|word| NamePart {
            condition: None,
            text: word.written.clone(),
            article: Article::Mass,
        });
        Self { language, name: name.into_iter().collect(), words, ..Self::default() }
    }

    /// A person's name, which is the same in every language.
    pub(crate) fn proper(name: &str, gender: Gender) -> Self {
        let part = NamePart { condition: None, text: name.into(), article: Article::Proper };
        Self { gender, name: vec![part], words: vec![Phrase::new(name)], ..Self::default() }
    }

    pub(crate) fn choose(namings: &[Self], reader: LanguageId, world: LanguageId) -> Option<&Self> {
        let language = best_language(namings.iter().map(|naming| naming.language), reader, world);
        namings.iter().find(|naming| naming.language == language)
    }
}

//! Indexes of a world's words, each gathered when it is first wanted.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::{Definition, Names};
use crate::language::{LanguageId, fold_phrase};

/// By language.
#[derive(Debug, Default)]
pub(crate) struct WordIndexes {
    written: [OnceLock<FxHashSet<String>>; LanguageId::COUNT],
    names: [OnceLock<Names>; LanguageId::COUNT],
}

/// A definition is copied in order to be changed, so the copy gathers its own.
impl Clone for WordIndexes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Definition {
    /// Does now what the first mistake in each of the world's languages would, which takes as long
    /// as reading all of its text.
    pub fn prepare_for_mistakes(&self) {
        for language in self.languages() {
            self.written_words(language);
            self.names(language);
            language.phrasebook();
        }
    }

    /// Every word that the world or the language uses anywhere, and which so cannot be a slip.
    pub(crate) fn written_words(&self, language: LanguageId) -> &FxHashSet<String> {
        self.word_indexes.written[language.index()].get_or_init(|| gather(self, language))
    }

    pub(crate) fn names(&self, language: LanguageId) -> &Names {
        self.word_indexes.names[language.index()].get_or_init(|| Names::of(self, language))
    }
}

fn gather(definition: &Definition, language: LanguageId) -> FxHashSet<String> {
    let mut words = FxHashSet::default();
    let mut add = |text: &str| {
        for word in fold_phrase(text).split(' ') {
            if !words.contains(word) {
                words.insert(word.to_owned());
            }
        }
    };
    for (_, entity) in definition.entities() {
        let texts = entity.answers.iter().chain(&entity.replies).map(|reply| &reply.text);
        let passages = texts
            .chain([&entity.description])
            .chain(entity.introduction.as_deref())
            .flat_map(|text| &text.0);
        passages
            .filter(|passage| passage.language == language)
            .for_each(|passage| add(&passage.text));
        let namings = entity.namings.iter().filter(|naming| naming.language == language);
        namings
            .flat_map(|naming| naming.words.iter().chain(&naming.plural_words))
            .for_each(|phrase| add(&phrase.folded));
    }
    definition.scripts().for_each(|(_, script)| add(&script.source.text));
    language.get().message_keys().filter_map(|key| language.get().message(key)).for_each(add);
    words
}

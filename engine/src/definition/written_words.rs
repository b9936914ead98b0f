//! Every word that a world or its language uses anywhere, and which so cannot be a slip.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::Definition;
use crate::language::{LanguageId, fold_phrase};

/// For each language, gathered when first wanted.
#[derive(Debug, Default)]
pub struct WrittenWords([OnceLock<FxHashSet<String>>; LanguageId::COUNT]);

/// A definition is copied in order to be changed, so the copy gathers its own.
impl Clone for WrittenWords {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Definition {
    /// Folded. The first call takes as long as reading all of the world's text.
    pub fn written_words(&self, language: LanguageId) -> &FxHashSet<String> {
        self.written_words.0[language.index()].get_or_init(|| gather(self, language))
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

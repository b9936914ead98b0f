//! The words in the names of all of a world's things, wherever those are.

use rustc_hash::FxHashMap;

use crate::language::LanguageId;
use crate::{Definition, EntityId, Few};

#[derive(Debug, Default)]
pub(crate) struct Names(FxHashMap<Box<str>, Few<EntityId>>);

impl Names {
    /// A topic is no thing.
    pub fn of(definition: &Definition, language: LanguageId) -> Self {
        let mut names = Self::default();
        for (id, entity) in definition.entities().filter(|(_, entity)| !entity.abilities.topic) {
            let is_translated = entity.namings.iter().any(|naming| naming.language == language);
            let namings =
                entity.namings.iter().filter(|one| one.language == language || !is_translated);
            let phrases =
                namings.flat_map(|naming| naming.words.iter().chain(&naming.plural_words));
            for word in phrases.flat_map(|phrase| phrase.folded.split(' ')) {
                match names.0.get_mut(word) {
                    Some(things) => things.extend((things.last() != Some(&id)).then_some(id)),
                    None => _ = names.0.insert(word.into(), [id].into_iter().collect()),
                }
            }
        }
        names
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains_key(word)
    }

    /// In the order of their definition.
    pub fn things_with(&self, word: &str) -> &[EntityId] {
        self.0.get(word).map_or(&[], |things| things)
    }

    pub fn share_a_thing(&self, one: &str, other: &str) -> bool {
        let (one, other) = (self.things_with(one), self.things_with(other));
        let (few, many) = if one.len() < other.len() { (one, other) } else { (other, one) };
        few.iter().any(|thing| many.binary_search(thing).is_ok())
    }
}

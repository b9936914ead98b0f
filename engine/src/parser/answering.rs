//! Reading a line as the answer to one of the parser's own questions.

use super::Lexicon;
use super::nouns::{Meaning, Nouns};
use crate::definition::Phrase;
use crate::language::{WordClass, first_word, words_in};
use crate::{EntityId, World};

/// The candidates that an answer to "which do you mean?" picks: by name, by place in the list, or all.
pub(crate) fn pick(
    world: &World,
    actor: EntityId,
    answer: &str,
    candidates: &[EntityId],
) -> Option<Vec<EntityId>> {
    let nouns = Nouns::new(world, actor, candidates);
    let (language, words) = (nouns.language, words_in(answer, nouns.language));
    if let Some(named) = nouns.single(&words) {
        return Some(vec![named]);
    }
    let place = match nouns.content(&words)[..] {
        [word] if language.is(WordClass::All, word) => return Some(candidates.to_vec()),
        [word] if word.parse::<usize>().is_ok() => language.count(word)? - 1,
        // "Las dos".
        [word] if words.len() > 1 && language.count(word) == Some(candidates.len()) => {
            return Some(candidates.to_vec());
        }
        [word] if language.lists("any", word) => 0,
        [word] => language.ordinal(word)?,
        [word, _] if nouns.meaning(&words).is_some() => language.ordinal(word)?,
        _ => return None,
    };
    candidates.get(place).map(|one| vec![*one])
}

/// The first thing in view that the words name, if they are in the singular.
pub(crate) fn one_named(world: &World, actor: EntityId, words: &str) -> Option<EntityId> {
    let scope = world.scope(actor);
    let nouns = Nouns::new(world, actor, &scope);
    match nouns.meaning(&words_in(words, nouns.language))? {
        Meaning::OneOf(things) => things.first().map(|candidate| candidate.entity),
        _ => None,
    }
}

/// The first of the things that the words name.
pub(crate) fn first_named(
    world: &World,
    actor: EntityId,
    words: &str,
    things: &[EntityId],
) -> Option<EntityId> {
    let nouns = Nouns::new(world, actor, things);
    let meaning = nouns.meaning(&words_in(words, nouns.language))?;
    let closest = meaning.candidates().iter().find(|one| one.closeness == meaning.closeness());
    closest.map(|candidate| candidate.entity)
}

/// Whether the first word is a verb, and no part of the name of anything at hand.
pub(crate) fn begins_with_verb(
    world: &World,
    lexicon: &Lexicon,
    actor: EntityId,
    line: &str,
) -> bool {
    let (word, _) = first_word(line);
    let word_of_a_name = |thing| {
        let naming = world.naming(thing, world.language_of(actor));
        let word = Phrase::new(word);
        naming.is_some_and(|naming| naming.words.iter().any(|name| word.occurs_in(&name.folded)))
    };
    lexicon.verb(word).is_some() && !world.scope(actor).into_iter().any(word_of_a_name)
}

/// Whether the line is a command of its own in some wording, and so no answer to "take what?".
pub(crate) fn begins_with_any_verb(world: &World, lexicon: &Lexicon, line: &str) -> bool {
    let words = words_in(line, lexicon.language);
    let book = lexicon.language_id.phrasebook();
    words.len() > 1
        && (book.lists("questions", &words[0].folded)
            || super::chain::begins_loosely(&words, lexicon, world.definition()))
}

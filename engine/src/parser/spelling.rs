//! Finding the word at which a command failed, and the one that was meant.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::sentence::Sentence;
use super::vocabulary::in_either_number;
use super::{Lexicon, Parsed, Parser};
use crate::action::{Class, Trait};
use crate::language::{Word, fold_phrase, words_in};
use crate::meta::Request;
use crate::sorting::Gather;
use crate::{Definition, EntityId};

/// From this length, a word may have two slips in it.
const LONG_WORD: usize = 8;
/// What it costs to gather a word and compare it with the one that was typed.
const COMPARISON_STEPS: usize = 30;

pub(crate) struct Mending {
    pub meant: String,
    /// Whether it could spend or destroy something, and so must not be done on a guess.
    pub is_costly: bool,
}

impl Parser<'_> {
    /// The first word that means nothing here.
    pub(crate) fn failing_word(&mut self, actor: EntityId, command: &str) -> Option<Range<usize>> {
        let lexicon = self.lexicon_of(actor);
        let (words, nouns) = (words_in(command, lexicon.language), self.known_nouns(actor));
        let is_known = |(index, word): &(usize, &Word)| {
            word.quoted
                || !word.folded.chars().all(char::is_alphabetic)
                || *index < 3 && lexicon.verb(&word.folded).is_some()
                || in_either_number(lexicon.language, &word.folded)
                    .any(|form| nouns.contains(&*form))
                || lexicon.is_function_word(&word.folded)
                || lexicon.language_id.phrasebook().is_little(&word.folded)
        };
        words.iter().enumerate().find(|word| !is_known(word)).map(|(_, word)| word.typed.clone())
    }

    /// The command with its slips mended, if exactly one mending of each is nearest and the result
    /// is understood.
    pub(crate) fn corrected(&mut self, actor: EntityId, command: &str) -> Option<Mending> {
        let mut command = command.to_owned();
        for _ in 0..2 {
            let failing = self.failing_word(actor, &command)?;
            let meant = self.meant(actor, &command[failing.clone()], failing.start == 0)?;
            command.replace_range(failing, &meant);
            let (lexicon, parsed) = (self.lexicon_of(actor), self.parse(actor, &command, &[]));
            let parsed = self.rephrase(actor, &command, &parsed).map_or(parsed, |found| found.1);
            let is_costly = |id: &str| self.may_be_costly(id);
            let is_costly = match parsed {
                Parsed::Failed(_) => continue,
                Parsed::Actions(plan) => plan.intents.iter().any(|intent| is_costly(&intent.verb)),
                Parsed::Request(_) => false,
                // One more word from the player would carry it out.
                Parsed::Ambiguous(_) | Parsed::Incomplete { .. } => {
                    Sentence::new(&command, &lexicon)
                        .verb
                        .is_some_and(|verb| verb.ids().any(is_costly))
                }
            };
            return Some(Mending { meant: command, is_costly });
        }
        None
    }

    /// Whether no harm could come of doing it to the wrong thing.
    pub(super) fn is_harmless(&self, verb: &str) -> bool {
        let declaration = self.stage.declaration(verb);
        !declaration.has(Trait::Costly)
            && (!declaration.is_core() || declaration.has(Trait::OnlyTells))
    }

    /// Whether a player would mind its being done by mistake. A world's own verb may do anything.
    fn may_be_costly(&self, verb: &str) -> bool {
        let declaration = self.stage.declaration(verb);
        declaration.has(Trait::Costly)
            || declaration.class == Class::Authored && self.world().definition().has_own_verb(verb)
    }

    fn meant(&mut self, actor: EntityId, typed: &str, is_first: bool) -> Option<String> {
        let language = self.world().language_of(actor);
        let (lexicon, typed) = (self.lexicon_of(actor), language.get().plain_word(typed));
        if lexicon.knows(&typed, self.world().definition()) {
            return None;
        }
        // A slip must not start a fight, lose a life or end the game.
        let is_barred = |id: &str| {
            self.stage.declaration(id).has(Trait::NeverGuessed) || Request::can_lose_play(id)
        };
        let mut known: BTreeSet<String> = match is_first {
            true => lexicon.guessable_forms(is_barred).map(String::from).gather(),
            false => self.stage.shown_words(actor).iter().map(|word| fold_phrase(word)).gather(),
        };
        known.extend(
            language.get().direction_words().filter(|word| word.len() > 3).map(String::from),
        );
        known.extend(language.get().written("again").split(' ').take(1).map(String::from));
        self.world().count_steps(known.len() * COMPARISON_STEPS);
        let near: Vec<_> =
            known.iter().filter_map(|word| Some((slips(&typed, word)?, word))).collect();
        let fewest = near.iter().map(|(slips, _)| *slips).min()?;
        let mut nearest = near.iter().filter(|(slips, _)| *slips == fewest).map(|(_, word)| *word);
        let first = nearest.next()?;
        nearest.all(|other| is_same_verb(&lexicon, first, other)).then(|| first.clone())
    }

    pub(super) fn known_nouns(&self, actor: EntityId) -> FxHashSet<&str> {
        let world = self.world();
        let things =
            world.scope(actor).into_iter().chain(world.exits_for(actor)).chain(world.spells(actor));
        let namings = things.filter_map(|thing| world.naming(thing, world.language_of(actor)));
        let phrases = namings.flat_map(|naming| naming.words.iter().chain(&naming.plural_words));
        phrases
            .flat_map(|phrase| phrase.folded.split(' '))
            .inspect(|_| world.count_steps(2))
            .collect()
    }
}

impl Lexicon {
    /// Whether it is a word of the world's or a common one of the language's, and so no slip.
    pub(crate) fn knows(&self, word: &str, definition: &Definition) -> bool {
        let written = definition.written_words(self.language_id);
        in_either_number(self.language, word).any(|form| written.contains(&*form))
            || self.verb(word).is_some()
            || self.language_id.phrasebook().knows(word)
    }
}

fn is_same_verb(lexicon: &Lexicon, one: &str, other: &str) -> bool {
    let infinitive = |word| lexicon.verb(word).map(|verb| verb.infinitive);
    infinitive(one).is_some() && infinitive(one) == infinitive(other)
}

/// `None` if it is too far to be a slip. Short words that differ by a letter are mostly other
/// words, so in those only a swap or a doubling counts.
fn slips(typed: &str, word: &str) -> Option<usize> {
    let letters = |word: &str| word.chars().gather::<BTreeSet<_>>();
    let length = typed.chars().count();
    let most = if length >= LONG_WORD { 2 } else { 1 };
    if length.abs_diff(word.chars().count()) > most {
        return None;
    }
    let distance = Some(strsim::osa_distance(typed, word)).filter(|distance| *distance <= most)?;
    let is_shuffled = letters(typed) == letters(word);
    let is_plausible = match length {
        0..=2 => false,
        3 => is_shuffled,
        4 => is_shuffled || word.len() > typed.len() && typed.chars().next() == word.chars().next(),
        _ => is_shuffled || typed.chars().next() == word.chars().next(),
    };
    is_plausible.then_some(distance)
}

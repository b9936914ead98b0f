//! From a typed command to the actions that it most likely means.
//!
//! Every grammar line of the verb is tried. Each yields a reading, whose objects are picked by the
//! verb's own check, and the best reading wins.

mod chain;
mod choosing;
mod exits;
mod grammar;
mod lexicon;
mod memory;
mod nouns;
mod reading;
mod sentence;

pub use grammar::{GrammarLine, SlotKind};
pub use lexicon::{Lexicon, VerbForm};

pub(crate) use chain::split_chain;

use self::nouns::Nouns;
use self::reading::{Failure, Reader, Reading};
use self::sentence::Sentence;
use crate::meta::Request;
use crate::narration::{Determiner, Message};
use crate::verbs::Intent;
use crate::{EntityId, Game, Kind, Value};

#[derive(Debug)]
pub(crate) enum Parsed {
    Actions(Vec<Intent>),
    Request(Request),
    /// It could be any of these, and they differ.
    Ambiguous(Vec<EntityId>),
    /// An object is missing from the end of `start`.
    Incomplete {
        start: String,
        missing: SlotKind,
    },
    Failed(Message),
}

impl Game {
    /// `chosen` are the player's answers so far to "which do you mean?".
    pub(crate) fn parse(&mut self, actor: EntityId, command: &str, chosen: &[EntityId]) -> Parsed {
        let lexicon = self.lexicon(self.world.language_of(actor));
        let sentence = Sentence::new(command, &lexicon);
        let scope =
            if sentence.words.is_empty() { Vec::new() } else { self.mentionable(actor, &sentence) };
        let scripts = self.scripts();
        let nouns = Nouns::new(&self.world, actor, &scope);
        let reader =
            Reader { nouns, sentence: &sentence, lexicon: &lexicon, scripts: &*scripts, chosen };
        match reader.best() {
            Ok(reading) => self.settle(actor, reading),
            Err(Failure::Incomplete { start, missing }) => Parsed::Incomplete { start, missing },
            Err(Failure::Explained(message)) => Parsed::Failed(message),
        }
    }

    /// The scope, less any detail that the command names but that has nothing to show just now.
    fn mentionable(&mut self, actor: EntityId, sentence: &Sentence) -> Vec<EntityId> {
        let mut scope = self.world.scope(actor);
        scope.retain(|&entity| {
            self.world.kind(entity) != Kind::Detail
                || Nouns::new(&self.world, actor, &[]).shares_a_word(entity, &sentence.words)
                    && !self.description(actor, entity).is_empty()
        });
        scope
    }

    fn settle(&mut self, actor: EntityId, reading: Reading) -> Parsed {
        for tied in reading.ties {
            let mut names = rustc_hash::FxHashSet::default();
            let distinct: Vec<_> = tied
                .into_iter()
                .filter(|one| names.insert(self.name(actor, *one, Determiner::None)))
                .collect();
            if distinct.len() > 1 {
                return Parsed::Ambiguous(distinct);
            }
        }
        let request = reading
            .intents
            .first()
            .and_then(|intent| Request::new(&intent.verb, intent.first.text().unwrap_or_default()));
        request.map_or(Parsed::Actions(reading.intents), Parsed::Request)
    }

    /// The one candidate that an answer to "which do you mean?" names.
    pub(crate) fn pick(
        &self,
        actor: EntityId,
        answer: &str,
        candidates: &Value,
    ) -> Option<EntityId> {
        let candidates = candidates.entities();
        let nouns = Nouns::new(&self.world, actor, &candidates);
        nouns.single(&sentence::words(answer, nouns.language))
    }
}

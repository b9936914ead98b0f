//! "Joe, open the door": a greeting, a question, an order or just words, for one creature.

use super::nouns::{Closeness, Nouns};
use super::sentence::{self, Sentence};
use crate::keys::OBEYS;
use crate::verbs::Intent;
use crate::{EntityId, Game, Kind, Value};

impl Game {
    /// The creature that a line begins by naming, and the rest.
    pub(crate) fn addressee<'a>(
        &self,
        actor: EntityId,
        line: &'a str,
    ) -> Option<(EntityId, &'a str)> {
        let (name, rest) = line.split_once(',').filter(|(_, rest)| !rest.trim().is_empty())?;
        let mut creatures = self.world.scope(actor);
        creatures.retain(|one| *one != actor && self.world.kind(*one) == Kind::Mobile);
        let nouns = Nouns::new(&self.world, actor, &creatures);
        let meaning = nouns.meaning(&sentence::words(name, nouns.language))?;
        let named = meaning
            .candidates()
            .iter()
            .rev()
            .filter(|one| one.closeness != Closeness::Loose && one.entity != actor);
        Some((named.max_by_key(|one| one.closeness)?.entity, rest.trim()))
    }

    pub(super) fn address(
        &mut self,
        actor: EntityId,
        listener: EntityId,
        text: &str,
    ) -> Vec<Intent> {
        let lexicon = self.lexicon(self.world.language_of(actor));
        let sentence = Sentence::new(text, &lexicon);
        let lines = sentence.verb.iter().flat_map(|verb| &verb.lemma.lines);
        let is_conversation = lines.clone().any(|(id, _)| matches!(&**id, "ask" | "talk"));
        let is_command = sentence.verb.is_some() && !is_conversation
            || Nouns::new(&self.world, actor, &[]).direction(&sentence.words).is_some();
        let to_listener =
            |verb, second: Value| Intent { second, ..Intent::new(verb, actor, listener) };
        let speech = Intent { second: listener.into(), ..Intent::new("say", actor, text) };

        // Whoever has ears of their own needs no stock refusal.
        let hears = self.world.is_player(listener)
            || self.world.rules().loose_names && !self.world.flag(listener, OBEYS);
        if is_command && !hears {
            vec![speech, to_listener("order", text.into())]
        } else if self.find_topic(actor, listener, text).is_some() {
            vec![to_listener("ask", text.into())]
        } else if is_conversation && self.world.topics(listener).next().is_some() {
            vec![to_listener("talk", Value::None)]
        } else {
            vec![speech]
        }
    }
}

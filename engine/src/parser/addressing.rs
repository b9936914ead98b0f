//! "Joe, open the door": a greeting, a question, an order or just words, for one creature.

use super::budget::Budget;
use super::nouns::{Closeness, Nouns};
use super::rephrasing::Wording;
use super::sentence::Sentence;
use super::{Lexicon, Parser, split_chain};
use crate::action::{Intent, Slot, Trait};
use crate::keys::{INTERLOCUTOR, OBEYS};
use crate::language::{WordClass, first_word, words_in};
use crate::{EntityId, Kind, Value, World};

/// What some words to a creature amount to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Greeting,
    Question,
    Order,
    Remark,
}

impl Parser<'_> {
    /// A response, a greeting, a topic or an order in what is said to someone.
    pub(super) fn conversation_in(&mut self, speech: &Intent) -> Option<Intent> {
        let (text, listener) = (speech.object.text()?, speech.target.entity());
        if speech.verb != "say" {
            return None;
        }
        // "Di que sí", "dile a Ana que venga".
        let (first, rest) = first_word(text);
        let is_reported = self.world().language_of(speech.actor).get().lists_phrase("that", first);
        let text = if is_reported { rest } else { text };
        if let Some(response) = self.response(speech.actor, listener, text) {
            return Some(response);
        }
        let may_obey = is_reported && self.world().flag(listener?, OBEYS);
        let listener = listener.filter(|one| may_obey || self.world().is_talkative(*one))?;
        self.address(speech.actor, listener, text).into_iter().find(|intent| {
            self.stage.declaration(&intent.verb).has(Trait::FindsTopic)
                || may_obey && intent.verb == "order"
        })
    }

    /// "Tell Joe to wait" is said aloud like "Joe, wait", since obeying may show nothing.
    pub(super) fn words_of(&self, order: &Intent) -> Option<Intent> {
        let is_obeyed = |one: &EntityId| order.verb == "order" && self.world().flag(*one, OBEYS);
        let servant = order.object.entity().filter(is_obeyed)?;
        Some(Intent::new("say", order.actor, order.target.text()?).with(Slot::Target, servant))
    }

    /// In a conversation, a topic alone is a question: "and the rope?".
    pub(super) fn bare_topic(&mut self, actor: EntityId, sentence: &Sentence) -> Option<Intent> {
        let last = self.world().get(actor, INTERLOCUTOR);
        let listener = self.world().company(actor).find(|one| Some(*one) == last)?;
        let nouns = Nouns::new(self.world(), actor, &[]);
        let mut content = nouns.content(&sentence.words);
        content.retain(|word| !nouns.language.is(WordClass::And, word));
        let [word] = content[..] else { return None };
        let topic = self.narrator().find_topic(actor, listener, word, false)?;
        Some(Intent::new("ask", actor, listener).with(Slot::Target, topic))
    }

    pub(super) fn address(
        &mut self,
        actor: EntityId,
        listener: EntityId,
        text: &str,
    ) -> Vec<Intent> {
        let lexicon = self.lexicon_of(actor);
        let manner = self.manner_of(&lexicon, text);
        // To one who obeys, "north, then west" is as much an order as "north" is.
        let opening = match self.world().flag(listener, OBEYS) {
            true => split_chain(text, &lexicon, self.world().definition())[0],
            false => text,
        };
        let nouns = Nouns::new(self.world(), actor, &[]);
        let is_command = manner == Manner::Order
            || nouns.direction(&words_in(opening, nouns.language)).is_some();
        let to_listener =
            |verb, words: Value| Intent::new(verb, actor, listener).with(Slot::Target, words);
        let speech = Intent::new("say", actor, text).with(Slot::Target, listener);

        // A player, or a script of AGE's, answers an order for itself, and needs no stock refusal.
        let hears = self.world().is_player(listener)
            || self.world().rules().orders_are_speech && !self.world().flag(listener, OBEYS);
        if let Some(response) = self.response(actor, Some(listener), text) {
            vec![speech, response]
        } else if is_command && !hears {
            vec![speech, to_listener("order", text.into())]
        } else if self.narrator().find_topic(actor, listener, text, false).is_some() {
            vec![to_listener("ask", text.into())]
        } else if manner == Manner::Greeting && self.can_be_talked_to(listener) {
            vec![to_listener("talk", Value::None)]
        } else if manner == Manner::Question && self.world().is_talkative(listener) {
            vec![to_listener("ask", text.into())]
        } else {
            vec![speech]
        }
    }

    fn can_be_talked_to(&self, creature: EntityId) -> bool {
        let world = self.world();
        world.is_talkative(creature)
            || !world.is_player(creature)
                && (world.entity(creature).answers("talk")
                    || self.stage.responds_to(creature, "talk"))
    }

    /// "Ask Joe to tell me about the well" is a question.
    pub(super) fn question_in(&mut self, order: &Intent) -> Option<Intent> {
        let text = order.target.text().filter(|_| order.verb == "order")?;
        let listener = order.object.entity().filter(|one| self.world().is_talkative(*one))?;
        let is_question = self.manner_of(&self.lexicon_of(order.actor), text) == Manner::Question;
        (is_question && !self.world().flag(listener, OBEYS))
            .then(|| Intent { verb: "ask".into(), ..order.clone() })
    }

    fn manner_of(&self, lexicon: &Lexicon, text: &str) -> Manner {
        let (book, words) = (lexicon.language_id.phrasebook(), words_in(text, lexicon.language));
        let starts = [0].into_iter().chain(book.after_openings(&words));
        let starts: Vec<_> = starts.filter(|at| *at < words.len()).collect();
        let begins = |list| starts.iter().any(|at| !book.phrases(list, &words[*at..]).is_empty());
        let is_talk = |verb: &Wording| {
            let finds_topic = |id: &str| self.stage.declaration(id).has(Trait::FindsTopic);
            lexicon.verb(&verb.head).is_some_and(|verb| verb.ids().any(finds_topic))
        };
        let verbs = starts.iter().flat_map(|at| Wording::of_each_verb(&words[*at..], lexicon));
        let verbs: Vec<_> = verbs.collect();
        let has_verb = !verbs.is_empty() || Sentence::new(text, lexicon).verb.is_some();
        match () {
            () if begins("greetings") => Manner::Greeting,
            () if begins("questions") || begins("enquiries") => Manner::Question,
            () if begins("remarks") => Manner::Remark,
            () if words.first().is_some_and(|word| book.lists("speaker", &word.folded)) => {
                Manner::Remark
            }
            () if verbs.iter().any(is_talk) => Manner::Greeting,
            () if has_verb => Manner::Order,
            () if text.contains('?') => Manner::Question,
            () => Manner::Remark,
        }
    }
}

/// The creature that a line begins by naming, and the rest.
pub(crate) fn addressee<'a>(
    world: &World,
    actor: EntityId,
    line: &'a str,
) -> Option<(EntityId, &'a str)> {
    let comma = line.bytes().position(|byte| byte == b',')?;
    let (name, rest) = (&line[..comma], line[comma + 1..].trim());
    if rest.is_empty() {
        return None;
    }
    let mut creatures = world.scope(actor);
    creatures.retain(|one| *one != actor && world.kind(*one) == Kind::Mobile);
    let budget = Budget::new(world, creatures.len());
    let nouns = Nouns::new(world, actor, &creatures).within(&budget);
    let meaning = nouns.meaning(&words_in(name, nouns.language))?;
    let named = meaning
        .candidates()
        .iter()
        .rev()
        .filter(|one| one.closeness != Closeness::Loose && one.entity != actor);
    Some((named.max_by_key(|one| one.closeness)?.entity, rest))
}

/// Whether the words begin by naming a creature here that nobody plays.
pub fn begins_with_company(world: &World, actor: EntityId, text: &str) -> bool {
    let nouns = Nouns::new(world, actor, &[]);
    let words = words_in(text, nouns.language);
    let first = words.iter().find(|word| !nouns.content(std::slice::from_ref(word)).is_empty());
    first.is_some_and(|word| {
        nouns.language.pronoun(&word.folded).is_some()
            || world.company(actor).any(|one| nouns.shares_a_word(one, std::slice::from_ref(word)))
    })
}

//! Trying each grammar line on a sentence, and keeping the best reading or the most useful failure.

use std::borrow::Cow;
use std::ops::Range;

use super::grammar::{Fit, Slot};
use super::nouns::{Closeness, Meaning, Nouns};
use super::sentence::{QUOTES, Sentence, Word};
use super::{Lexicon, SlotKind};
use crate::hooks::Scripts;
use crate::language::{Pronoun, WordClass, fold};
use crate::narration::Message;
use crate::verbs::Intent;
use crate::world::Role;
use crate::{EntityId, Kind, Value};

pub(super) struct Reader<'a> {
    pub nouns: Nouns<'a>,
    pub sentence: &'a Sentence<'a>,
    pub lexicon: &'a Lexicon,
    pub scripts: &'a dyn Scripts,
    pub chosen: &'a [EntityId],
}

pub(super) struct Reading {
    pub intents: Vec<Intent>,
    /// For each object that was picked from equals, all of them.
    pub ties: Vec<Vec<EntityId>>,
    /// Whether the verb's check passes.
    pub possible: bool,
}

pub(super) enum Failure {
    Incomplete { start: String, missing: SlotKind },
    Explained(Message),
}

/// What the words in a slot can mean.
pub(super) enum Filling {
    Value(Value),
    Things(Vec<Meaning>),
}

/// Greater is better, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    tier: Tier,
    possible: bool,
    distinct_objects: bool,
    /// What is possible should use the most of the grammar; what is not, the exactest names.
    tie_breaks: [usize; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Unresolved,
    /// A line of two slots in which only the first object was found.
    SecondUnresolved,
    Incomplete,
    Loose,
    /// In "take lamp from chest" with no lamp, this must beat a loose "take ... chest".
    FirstUnresolved,
    Strict,
}

type Ranked = (Score, Result<Reading, Failure>);

impl Reader<'_> {
    pub fn best(&self) -> Result<Reading, Failure> {
        let mut ranked = Vec::new();
        if let Some(verb) = &self.sentence.verb {
            for words in self.wordings() {
                self.try_lines(&verb.lemma.lines, &words, &mut ranked);
            }
        }
        ranked.extend(self.bare_exit());
        let best = ranked.into_iter().rev().max_by_key(|(score, _)| *score);
        best.map_or_else(|| Err(Failure::Explained(self.not_understood())), |(_, result)| result)
    }

    /// The words as typed, and what else their attached pronouns allow.
    fn wordings(&self) -> Vec<Cow<'_, [Word]>> {
        let (language, words) = (self.lexicon.language, &self.sentence.words[..]);
        let mut wordings = vec![words.into()];
        let Some((first, rest)) = words.split_first().filter(|(first, _)| first.is_attached())
        else {
            return wordings;
        };
        let is_reflexive = language.is(WordClass::Reflexive, &first.folded);
        // In "dáselo", "se" stands for "le".
        if let Some(dative) = language
            .dative()
            .filter(|_| is_reflexive && rest.first().is_some_and(Word::is_attached))
        {
            wordings
                .push([&[Word { folded: dative.into(), ..first.clone() }], rest].concat().into());
        }
        // In "vete", "dale la llave a Ana" and "cógelo todo", the pronoun adds nothing.
        let doubles_all =
            rest.first().is_some_and(|next| language.is(WordClass::All, &next.folded));
        if is_reflexive
            || doubles_all
            || language.pronoun(&first.folded) == Some(Pronoun::Creature(None))
        {
            wordings.push(rest.into());
        }
        wordings
    }

    fn try_lines(
        &self,
        lines: &[(Cow<'static, str>, super::GrammarLine)],
        words: &[Word],
        ranked: &mut Vec<Ranked>,
    ) {
        for (verb, line) in lines {
            for fit in line.fits(words) {
                // With nothing between two slots, anything short of two different names is chance.
                let is_meant =
                    |(score, _): &Ranked| score.distinct_objects || !line.has_adjacent_slots();
                ranked.extend(self.try_fit(verb.clone(), words, &fit).filter(is_meant));
            }
        }
    }

    fn try_fit(&self, verb: Cow<'static, str>, words: &[Word], fit: &Fit) -> Option<Ranked> {
        let mut fillings = [Filling::Value(Value::None), Filling::Value(Value::None)];
        let mut closenesses = Vec::new();
        let mut unresolved = None;
        for (slot, range) in &fit.slots {
            match self.fill(*slot, words, range)? {
                Ok((filling, closeness)) => {
                    fillings[slot.position] = filling;
                    closenesses.extend((slot.kind != SlotKind::Text).then_some(closeness));
                }
                Err(message) => unresolved = unresolved.or(Some((slot.position, message))),
            }
        }
        let closeness = closenesses.iter().copied().min().unwrap_or(Closeness::Exact);
        let failed = |tier, tie_break, failure| {
            let score = Score {
                tier,
                possible: false,
                distinct_objects: false,
                tie_breaks: [tie_break, 0],
            };
            Some((score, Err(failure)))
        };
        if let Some((position, message)) = unresolved {
            let tier = match (closenesses.first(), position) {
                (Some(Closeness::Exact | Closeness::Partial), 0) => Tier::FirstUnresolved,
                (Some(_), _) => Tier::SecondUnresolved,
                (None, _) => Tier::Unresolved,
            };
            // The fewer slots a phrase was cut into, the likelier it is the one that was meant.
            let tie_break =
                (fit.literals + 2 - fit.slots.len()) * 2 + usize::from(fit.slots.len() == 1);
            return failed(tier, tie_break, Failure::Explained(message));
        }
        if let Some((leading, missing)) = &fit.missing {
            let start = [self.restated(words)]
                .into_iter()
                .chain(leading.clone())
                .collect::<Vec<_>>()
                .join(" ");
            let tier =
                if closeness == Closeness::Loose { Tier::Unresolved } else { Tier::Incomplete };
            return failed(
                tier,
                100_usize.saturating_sub(leading.len()),
                Failure::Incomplete { start, missing: *missing },
            );
        }
        let tier = if closeness == Closeness::Loose { Tier::Loose } else { Tier::Strict };
        let [first, second] = fillings;
        let reading = self.choose(Intent::new(verb, self.nouns.actor, Value::None), first, second);
        let Some(intent) = reading.intents.first() else {
            return failed(tier, fit.literals, Failure::Explained(Message::new("parser.none")));
        };
        let tie_breaks = match reading.possible {
            true => [fit.literals, closeness as usize],
            false => [closeness as usize, fit.literals],
        };
        let distinct_objects = intent.first.entity().is_none() || intent.first != intent.second;
        Some((
            Score { tier, possible: reading.possible, distinct_objects, tie_breaks },
            Ok(reading),
        ))
    }

    /// `None` if the words are not even the sort of thing that the slot takes.
    fn fill(
        &self,
        slot: Slot,
        words: &[Word],
        range: &Range<usize>,
    ) -> Option<Result<(Filling, Closeness), Message>> {
        let typed = self.sentence.typed(words, range);
        let exactly = |value: Value| Some(Ok((Filling::Value(value), Closeness::Exact)));
        let leads_clitics = range.start == 0 && words.get(1).is_some_and(Word::is_attached);
        let words = &words[range.clone()];
        // Ahead of another pronoun, "se" is never oneself.
        if leads_clitics
            && slot.kind != SlotKind::Text
            && self.nouns.language.is(WordClass::Reflexive, &words[0].folded)
        {
            return None;
        }
        match slot.kind {
            SlotKind::Text if typed.is_empty() => None,
            SlotKind::File if !typed.contains(['.', '/', '\\']) => None,
            SlotKind::Text | SlotKind::File => exactly(unquoted(typed).into()),
            SlotKind::Number => match typed.parse::<i64>() {
                Ok(number) => exactly(number.into()),
                Err(_) if typed.bytes().all(|digit| digit.is_ascii_digit()) => {
                    exactly(i64::MAX.into())
                }
                Err(_) => Some(Err(Message::new("parser.not-a-number").with("words", typed))),
            },
            SlotKind::Spell => {
                let known = self.nouns.world.spells(self.nouns.actor);
                let meaning = Nouns::new(self.nouns.world, self.nouns.actor, &known).meaning(words);
                let named = meaning.filter(|meaning| {
                    meaning.candidates().iter().any(|one| known.contains(&one.entity))
                });
                let filled = named.map(|named| {
                    (
                        Filling::Things(vec![Meaning::OneOf(named.candidates().to_vec())]),
                        named.closeness(),
                    )
                });
                Some(filled.ok_or(Message::new("cast.unknown")))
            }
            SlotKind::Exit => Some(match self.nouns.exit(words) {
                Some((exit, closeness)) => Ok((Filling::Value(exit.into()), closeness)),
                None => Err(Message::new("go.no-exit")),
            }),
            SlotKind::Thing | SlotKind::Item | SlotKind::Held | SlotKind::Mobile => {
                Some(self.fill_things(slot, words))
            }
        }
    }

    fn fill_things(&self, slot: Slot, words: &[Word]) -> Result<(Filling, Closeness), Message> {
        let mut meanings = self.nouns.meanings(words).map_err(|phrase| self.unknown(phrase))?;
        if !slot.many {
            match meanings.pop() {
                Some(Meaning::OneOf(one) | Meaning::EachOf(one)) if meanings.is_empty() => {
                    meanings.push(Meaning::OneOf(one))
                }
                _ => return Err(Message::new("parser.only-one")),
            }
        }
        for meaning in &mut meanings {
            let suits = |entity| self.suits(slot.kind, entity);
            match meaning {
                Meaning::Everything => {}
                Meaning::OneOf(candidates) | Meaning::EachOf(candidates) => {
                    let first = candidates.first().map(|candidate| candidate.entity);
                    candidates.retain(|candidate| suits(candidate.entity));
                    if let Some(thing) = first.filter(|_| candidates.is_empty()) {
                        let key = if slot.kind == SlotKind::Held {
                            "need.carried"
                        } else {
                            "parser.unsuitable"
                        };
                        return Err(Message::new(key).with("thing", thing));
                    }
                }
            }
        }
        let closeness = meanings.iter().map(Meaning::closeness).min().unwrap_or(Closeness::Exact);
        Ok((Filling::Things(meanings), closeness))
    }

    fn suits(&self, kind: SlotKind, entity: EntityId) -> bool {
        let world = self.nouns.world;
        match kind {
            SlotKind::Item => world.kind(entity) != Kind::Mobile,
            SlotKind::Mobile => world.kind(entity) == Kind::Mobile,
            SlotKind::Held => world.has(self.nouns.actor, Role::Item, entity),
            _ => true,
        }
    }

    fn unknown(&self, phrase: &[Word]) -> Message {
        let language = self.lexicon.language;
        if let [word] = phrase
            && language.pronoun(&word.folded).is_some()
        {
            return Message::new("parser.no-referent").with("words", word.folded.as_str());
        }
        let first = phrase
            .iter()
            .find(|word| !word.is_attached() && !language.is(WordClass::Ignored, &word.folded));
        let typed = first
            .or(phrase.first())
            .zip(phrase.last())
            .and_then(|(first, last)| self.sentence.text.get(first.typed.start..last.typed.end));
        Message::new("parser.unseen").with("words", typed.unwrap_or_default())
    }

    /// A command that is only a way out: "north", "sube", "ladder".
    fn bare_exit(&self) -> Option<Ranked> {
        let (nouns, words) = (&self.nouns, &self.sentence.words);
        let only_verb = words.iter().all(Word::is_attached);
        let direction = match &self.sentence.verb {
            Some(verb) => {
                Some(nouns.language.direction(&fold(verb.infinitive)).filter(|_| only_verb)?)
            }
            None => nouns.direction(words),
        };
        let exit = match direction {
            Some(direction) => nouns.exit_towards(direction),
            None => {
                Some(nouns.exit(words).filter(|(_, closeness)| *closeness == Closeness::Exact)?.0)
            }
        };
        let score = Score {
            tier: Tier::Strict,
            possible: false,
            distinct_objects: true,
            tie_breaks: [0, 0],
        };
        let reading = |exit| Reading {
            intents: vec![Intent::new("go", nouns.actor, exit)],
            ties: Vec::new(),
            possible: true,
        };
        Some((score, exit.map(reading).ok_or(Failure::Explained(Message::new("go.no-exit")))))
    }

    /// The command with its verb in the infinitive, to be completed by the player's next line.
    fn restated(&self, words: &[Word]) -> String {
        let mut start = self.sentence.verb.as_ref().map_or("", |verb| verb.infinitive).to_owned();
        start.extend(
            words.iter().filter(|word| word.is_attached()).map(|word| word.folded.as_str()),
        );
        start + self.sentence.text[self.sentence.verb_end..].trim_end()
    }

    fn not_understood(&self) -> Message {
        let text = self.sentence.text;
        let first_word = self.sentence.words.first().map_or(text, |word| &text[word.typed.clone()]);
        match &self.sentence.verb {
            None => Message::new("parser.unknown-verb").with("word", first_word),
            Some(verb) if verb.lemma.lines.is_empty() => Message::new("parser.nothing-happens"),
            Some(verb) => Message::new("parser.unknown-sentence").with("word", verb.infinitive),
        }
    }
}

/// What is inside `: "hello".`; anything else stays as typed.
fn unquoted(text: &str) -> &str {
    let bare = text.trim_start_matches([':', ',', ' ']).trim_end_matches(['.', ' ']);
    let inside = bare.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inside.filter(|inside| !inside.contains(QUOTES)).unwrap_or(text)
}

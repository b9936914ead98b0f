//! What the words in one slot of a grammar line can mean.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::nouns::{Candidate, Closeness, Meaning};
use super::reading::{Filling, Reader, Setback};
use super::sorts::is_of_sort;
use crate::action::{Intent, Prospect};
use crate::language::{Direction, Fit, GrammarSlot, QUOTES, SlotKind, Word, WordClass, fold};
use crate::message::Message;
use crate::sorting::Arrange;
use crate::world::Role;
use crate::{EntityId, Kind, Value};

/// How many rooms of one name are considered. Each costs a search for the way there.
const MOST_ROOMS: usize = 8;

impl Reader<'_> {
    pub(super) fn not_yet_held(&self, fit: &Fit, intents: &[Intent]) -> Vec<EntityId> {
        let held = fit.slots.iter().filter(|(slot, _)| slot.kind == SlotKind::Held);
        let objects = held.filter_map(|(slot, _)| {
            intents
                .first()
                .and_then(|intent| [&intent.object, intent.second()][slot.position].entity())
        });
        objects.filter(|item| !self.suits(SlotKind::Held, *item)).collect()
    }

    /// `None` if the words are not even the sort of thing that the slot takes.
    pub(super) fn fill<'w>(
        &self,
        slot: GrammarSlot,
        words: &'w [Word],
        range: &Range<usize>,
    ) -> Option<Result<(Filling, Closeness), Setback<'w>>> {
        let typed = self.sentence.typed(words, range);
        let exactly = |value: Value| Some(Ok((Filling::Value(value), Closeness::Exact)));
        let leads_clitics = range.start == 0 && words.get(1).is_some_and(Word::is_attached);
        let words = &words[range.clone()];
        // Ahead of another pronoun, "se" is never oneself.
        if leads_clitics
            && slot.kind != SlotKind::Text
            && self.nouns.language.is(WordClass::Reflexive, &words[0].folded)
            && self.nouns.master_called(&words[0]).is_none()
        {
            return None;
        }
        match slot.kind {
            SlotKind::Text if typed.is_empty() => None,
            SlotKind::Text if words.first().is_some_and(|word| self.is_for_speaker(word)) => None,
            SlotKind::File if !typed.contains(['.', '/', '\\']) => None,
            SlotKind::Text | SlotKind::File | SlotKind::Topic => exactly(unquoted(typed).into()),
            SlotKind::Place if self.nouns.direction(words).is_some() => None,
            SlotKind::Place => Some(
                self.among(self.known_rooms(), words)
                    .map(|(rooms, closeness)| (one_of(self.nearest(rooms)), closeness))
                    .ok_or(Setback::Unheard(
                        words,
                        Message::new("travel.unknown").with("words", typed),
                    )),
            ),
            SlotKind::Number => match typed.parse::<i64>() {
                Ok(number) => exactly(number.into()),
                Err(_) if typed.bytes().all(|digit| digit.is_ascii_digit()) => {
                    exactly(i64::MAX.into())
                }
                Err(_) => Some(Err(Setback::Unheard(
                    words,
                    Message::new("parser.not-a-number").with("words", typed),
                ))),
            },
            SlotKind::Money => exactly(self.nouns.sum(words)?.into()),
            SlotKind::Spell => {
                let known = self.nouns.world.spells(self.nouns.actor);
                Some(
                    self.among(&known, words)
                        .map(|(spells, closeness)| (one_of(spells), closeness))
                        .ok_or(Setback::Unheard(words, Message::new("cast.unknown"))),
                )
            }
            SlotKind::Exit => Some(match self.nouns.exit_heading(words, self.heading_of_verb()) {
                Some((exit, closeness)) => Ok((Filling::Value(exit.into()), closeness)),
                None => Err(Setback::NoWay(words)),
            }),
            SlotKind::Thing | SlotKind::Item | SlotKind::Held | SlotKind::Mobile => {
                let mut filled = self.fill_things(slot, words);
                match (slot.sort, &mut filled) {
                    (None, _) => {}
                    (Some(sort), Ok((Filling::Things(meanings), _))) => {
                        let [Meaning::OneOf(things)] = &mut meanings[..] else { return None };
                        things.retain(|one| is_of_sort(self.nouns.world, one.entity, sort));
                        things.first()?;
                    }
                    (Some(_), _) => return None,
                }
                Some(filled)
            }
        }
    }

    pub(super) fn is_for_speaker(&self, word: &Word) -> bool {
        let verb = self.sentence.verb.as_ref().map_or("", |verb| verb.infinitive);
        word.is_attached() && self.nouns.language.is_for_speaker(verb, word)
    }

    /// The way that a verb such as "bajar" goes.
    fn heading_of_verb(&self) -> Option<Direction> {
        self.nouns.language.direction(&fold(self.sentence.verb.as_ref()?.infinitive))
    }

    fn known_rooms(&self) -> &[EntityId] {
        self.known_rooms.get_or_init(|| {
            let rooms = self.nouns.world.visited(self.nouns.actor);
            // Finding the way through a room costs more than reading its name.
            self.budget.allow_for(rooms.len() * 4);
            rooms
        })
    }

    /// Of too many rooms, those that were chosen, are named best and are nearest.
    fn nearest(&self, mut rooms: Vec<Candidate>) -> Vec<Candidate> {
        if rooms.len() > MOST_ROOMS {
            let by_distance = self.nouns.world.known_rooms_by_distance(self.nouns.actor);
            let ranks: FxHashMap<_, _> = by_distance.into_iter().zip(0_usize..).collect();
            rooms.arrange_by(|room| {
                let rank = ranks.get(&room.entity).copied().unwrap_or(usize::MAX);
                (!self.chosen.contains(&room.entity), Reverse(room.closeness), rank)
            });
            rooms.truncate(MOST_ROOMS);
        }
        rooms
    }

    fn among(&self, known: &[EntityId], words: &[Word]) -> Option<(Vec<Candidate>, Closeness)> {
        let named = self.nouns.among(known).meaning(words)?;
        let is_known = named.candidates().iter().any(|one| known.contains(&one.entity));
        is_known.then(|| (named.candidates().to_vec(), named.closeness()))
    }

    fn fill_things<'w>(
        &self,
        slot: GrammarSlot,
        words: &'w [Word],
    ) -> Result<(Filling, Closeness), Setback<'w>> {
        let mut meanings = self.nouns.meanings(words).map_err(Setback::Unknown)?;
        if !slot.many {
            match meanings.pop() {
                Some(Meaning::OneOf(one) | Meaning::EachOf(one) | Meaning::Several(1, one))
                    if meanings.is_empty() =>
                {
                    meanings.push(Meaning::OneOf(one))
                }
                _ => return Err(Message::new("parser.only-one").into()),
            }
        }
        for meaning in &mut meanings {
            let suits = |entity| self.suits(slot.kind, entity);
            match meaning {
                Meaning::Everything | Meaning::Except(_) => {}
                Meaning::Several(count, candidates) if *count > candidates.len() => {
                    return Err(Message::new("parser.too-few").into());
                }
                Meaning::OneOf(candidates)
                | Meaning::EachOf(candidates)
                | Meaning::Several(_, candidates) => {
                    let first = candidates.first().map(|candidate| candidate.entity);
                    let must_take = slot.kind == SlotKind::Held
                        && !candidates.iter().any(|one| suits(one.entity));
                    candidates.retain(|candidate| {
                        let taking = || Intent::new("take", self.nouns.actor, candidate.entity);
                        suits(candidate.entity)
                            || must_take
                                && self.nouns.afford(1)
                                && self.stage.prospect(&taking()) == Prospect::Possible
                    });
                    if let Some(thing) = first.filter(|_| candidates.is_empty()) {
                        let key = if slot.kind == SlotKind::Held {
                            "need.carried"
                        } else {
                            "parser.unsuitable"
                        };
                        return Err(Message::new(key).with("thing", thing).into());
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
}

fn one_of(candidates: Vec<Candidate>) -> Filling {
    Filling::Things(vec![Meaning::OneOf(candidates)])
}

/// What is inside `: "hello".`; anything else stays as typed.
fn unquoted(text: &str) -> &str {
    let bare = text.trim_start_matches([':', ',', ' ']).trim_end_matches(['.', ' ']);
    let inside = bare.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    inside.filter(|inside| !inside.contains(QUOTES)).unwrap_or(text)
}

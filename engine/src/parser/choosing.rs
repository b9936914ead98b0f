//! Picking a reading's objects from their candidates, by asking the verb which would work.

use std::cmp::Reverse;

use super::nouns::{Candidate, Closeness, Meaning};
use super::reading::{Filling, Reader, Reading};
use crate::keys::FIXED;
use crate::meta::Request;
use crate::narration::Message;
use crate::verbs::{self, Intent, Prospect};
use crate::world::{Equipment, Role};
use crate::{EntityId, Kind, Value};

/// How many candidates for the first object are tried with each for the second.
const SAMPLE: usize = 20;

impl Reader<'_> {
    pub(super) fn choose(&self, blank: Intent, first: Filling, second: Filling) -> Reading {
        let mut ties = Vec::new();
        let prospect = |first: &Value, second: &Value| {
            verbs::prospect(
                self.nouns.world,
                &Intent { first: first.clone(), second: second.clone(), ..blank.clone() },
            )
        };
        let second = match second {
            Filling::Value(value) => value,
            Filling::Things(meanings) => {
                let firsts = self.sample(&first);
                let candidates = meanings.first().map_or(&[][..], Meaning::candidates);
                let best_prospect = |entity: EntityId| {
                    firsts
                        .iter()
                        .map(|first| prospect(first, &entity.into()))
                        .max()
                        .unwrap_or(Prospect::Senseless)
                };
                self.best_of(candidates, &blank, best_prospect, &mut ties)
                    .map_or(Value::None, Value::from)
            }
        };
        let firsts = match first {
            Filling::Value(value) => vec![value],
            Filling::Things(meanings) => {
                let prospect_of = |entity: EntityId| prospect(&entity.into(), &second);
                let works_on = |entity| prospect_of(entity) == Prospect::Possible;
                let each = meanings.iter().flat_map(|meaning| match meaning {
                    // "Both", in answer to "which do you mean?".
                    Meaning::OneOf(candidates) if self.picked(candidates).len() > 1 => {
                        self.picked(candidates)
                    }
                    Meaning::Several(count, candidates) => {
                        those_that_work(candidates, works_on).into_iter().take(*count).collect()
                    }
                    Meaning::Except(_) => Vec::new(),
                    Meaning::OneOf(candidates) => self
                        .best_of(candidates, &blank, prospect_of, &mut ties)
                        .into_iter()
                        .collect(),
                    Meaning::EachOf(candidates) => those_that_work(candidates, works_on),
                    Meaning::Everything => self.everything(&blank, second.entity(), works_on),
                });
                let is_excepted = |entity: &EntityId| {
                    meanings.iter().any(|meaning| matches!(meaning, Meaning::Except(unwanted) if unwanted.iter().any(|one| one.entity == *entity)))
                };
                each.filter(|entity| !is_excepted(entity)).map(Value::from).collect()
            }
        };
        let possible = Request::IDS.contains(&&*blank.verb)
            || firsts.iter().any(|first| prospect(first, &second) == Prospect::Possible);
        let intents = firsts.into_iter().map(|first| Intent {
            first,
            second: second.clone(),
            ..blank.clone()
        });
        Reading { plan: intents.collect::<Vec<_>>().into(), ties, possible }
    }

    fn picked(&self, candidates: &[Candidate]) -> Vec<EntityId> {
        candidates.iter().map(|one| one.entity).filter(|one| self.chosen.contains(one)).collect()
    }

    /// The reading with its missing second object supplied, if only one thing could be meant.
    pub(super) fn complete(&self, blank: Intent, first: Filling) -> Option<Reading> {
        let (world, actor) = (self.nouns.world, self.nouns.actor);
        let (key, mut obvious): (_, Vec<_>) = match &*blank.verb {
            _ if world.rules().manual_doors => return None,
            "lock" | "unlock" => ("assume.with", world.members(actor, Role::Item).collect()),
            "give" | "show" => ("assume.to", world.company(actor).collect()),
            _ => return None,
        };
        let needs_to_work = key == "assume.with";
        obvious.retain(|_| needs_to_work || world.company(actor).count() == 1);
        let exactly = |entity| Candidate { entity, closeness: Closeness::Exact, priority: 0 };
        let second =
            Filling::Things(vec![Meaning::OneOf(obvious.into_iter().map(exactly).collect())]);
        let mut reading = self.choose(blank, first, second);
        let intent = reading.plan.intents.first().filter(|intent| intent.first != intent.second)?;
        let assumed = intent.second.entity()?;
        reading.plan.assumption = Some(Message::new(key).with("item", assumed));
        (reading.possible || !needs_to_work).then_some(reading)
    }

    fn sample(&self, filling: &Filling) -> Vec<Value> {
        match filling {
            Filling::Value(value) => vec![value.clone()],
            Filling::Things(meanings) => {
                let candidates = meanings.iter().flat_map(Meaning::candidates);
                candidates.take(SAMPLE).map(|candidate| candidate.entity.into()).collect()
            }
        }
    }

    fn best_of(
        &self,
        candidates: &[Candidate],
        blank: &Intent,
        prospect_of: impl Fn(EntityId) -> Prospect,
        ties: &mut Vec<Vec<EntityId>>,
    ) -> Option<EntityId> {
        if let [only] = candidates {
            return Some(only.entity);
        }
        let world = self.nouns.world;
        let rank = |candidate: &Candidate| {
            let entity = candidate.entity;
            let is_detail = world.kind(entity) == Kind::Detail;
            (
                self.chosen.contains(&entity),
                // Nobody means themselves by a word of their own name that something else has too.
                entity != blank.actor,
                // What a script does with a verb is not for the stock check to judge.
                match self.scripts.responds_to(world, entity, &blank.verb)
                    && world.in_reach(blank.actor, entity)
                {
                    true => Prospect::Possible,
                    // A lock does not show, so it must not decide which door is meant.
                    false if blank.verb == "open" => prospect_of(entity).min(Prospect::Refused),
                    false => prospect_of(entity),
                },
                self.has_response(entity, &blank.verb),
                candidate.closeness,
                Reverse(candidate.priority),
                // With ordered names, an author who repeats one on a detail means the detail.
                is_detail == world.rules().loose_names,
                !world.is_part(entity),
                world.holder(entity).is_some(),
            )
        };
        let ranks: Vec<_> = candidates.iter().map(rank).collect();
        let best = ranks.iter().max()?;
        let tied: Vec<_> = candidates
            .iter()
            .zip(&ranks)
            .filter(|(_, rank)| *rank == best)
            .map(|(one, _)| one.entity)
            .collect();
        let first = *tied.first()?;
        // AGE's worlds give both hands one name, and do not expect it to matter which is meant.
        let matters = world.kind(first) != Kind::Detail
            && !(world.is_part(first) && world.rules().loose_names);
        if tied.len() > 1 && matters {
            ties.push(tied);
        }
        Some(first)
    }

    /// "All" is what lies about or is carried loose, and what is in furniture or in the second object.
    fn everything(
        &self,
        blank: &Intent,
        second: Option<EntityId>,
        works: impl Fn(EntityId) -> bool,
    ) -> Vec<EntityId> {
        let (world, actor) = (self.nouns.world, self.nouns.actor);
        let mut things = self.nouns.scope.to_vec();
        things.retain(|&thing| {
            let named = world
                .naming(thing, world.language_of(actor))
                .is_some_and(|naming| !naming.name.is_empty());
            let at_hand = world.holders(thing).any(|holder| {
                world.kind(holder) != Kind::Item
                    || world.flag(holder, FIXED)
                    || Some(holder) == second
            });
            let kept_on =
                blank.verb != "remove" && world.is_equipped(actor, Equipment::Worn, thing);
            let is_loose_item = world.kind(thing) == Kind::Item
                && !world.is_part(thing)
                && !world.entity(thing).abilities.scenery;
            is_loose_item && named && at_hand && !kept_on && works(thing)
        });
        things
    }
}

/// If none would work, all of them, so that the player hears why.
fn those_that_work(candidates: &[Candidate], works: impl Fn(EntityId) -> bool) -> Vec<EntityId> {
    let all = candidates.iter().map(|candidate| candidate.entity);
    let working: Vec<_> = all.clone().filter(|entity| works(*entity)).collect();
    if working.is_empty() { all.collect() } else { working }
}

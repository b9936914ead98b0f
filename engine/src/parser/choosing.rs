//! Picking a reading's objects from their candidates, by asking the verb which would work.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::nouns::{Candidate, Closeness, Meaning};
use super::reading::{Filling, Reader, Reading};
use crate::action::{Class, Intent, Prospect, Slot, Trait};
use crate::keys::{CORPSE_OF, FIXED};
use crate::message::Message;
use crate::meta::Request;
use crate::world::{Equipment, Role};
use crate::{EntityId, Kind, Value};

/// How many candidates for the first object are tried with each for the second, and how many
/// pairs in all, unless the second alone has more candidates.
const SAMPLE: usize = 20;
const PAIRS: usize = 2_000;
/// What it costs to rank a candidate, or to see whether "all" covers a thing, apart from the check.
const RANK_STEPS: usize = 6;

impl Reader<'_> {
    pub(super) fn choose(&self, blank: Intent, first: Filling, second: Filling) -> Reading {
        let mut ties = Vec::new();
        let second_slot = self.stage.declaration(&blank.verb).second;
        let filled = |first, second: &Value| {
            blank.clone().with(Slot::Object, first).with(second_slot, second.clone())
        };
        let prospect = |first: &Value, second: &Value| {
            if self.budget.is_spent() || first.entity().is_some() && first == second {
                return Prospect::Senseless;
            }
            self.stage.prospect(&filled(first.clone(), second))
        };
        let second = match second {
            Filling::Value(value) => value,
            Filling::Things(meanings) => {
                let candidates = meanings.first().map_or(&[][..], Meaning::candidates);
                let firsts = sample(&first, (PAIRS / candidates.len().max(1)).clamp(1, SAMPLE));
                let empties = self.verb_has(&blank, Trait::TakesFromSecond)
                    && matches!(&first, Filling::Things(all) if matches!(all[..], [Meaning::Everything, ..]));
                let best_prospect = |entity: EntityId| {
                    // "All from the box" means a box that has something to take.
                    let held = self.nouns.world.members(entity, Role::Item).filter(|_| empties);
                    let held: Vec<_> = held.take(SAMPLE).map(Value::from).collect();
                    firsts
                        .iter()
                        .chain(&held)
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
                self.each_meant(&meanings, &blank, second.entity(), prospect_of, &mut ties)
            }
        };
        let possible = Request::IDS.contains(&&*blank.verb)
            || self.verb_has(&blank, Trait::MeantIfRefused)
                && !self.nouns.world.rules().orders_are_speech
            || firsts.iter().any(|first| prospect(first, &second) == Prospect::Possible);
        let intents = firsts.into_iter().map(|first| filled(first, &second));
        Reading { plan: intents.collect::<Vec<_>>().into(), ties, possible }
    }

    /// The things that a list names. Of a group, each counts once however often it is covered.
    fn each_meant(
        &self,
        meanings: &[Meaning],
        blank: &Intent,
        second: Option<EntityId>,
        prospect_of: impl Fn(EntityId) -> Prospect + Copy,
        ties: &mut Vec<Vec<EntityId>>,
    ) -> Vec<Value> {
        let (world, actor) = (self.nouns.world, self.nouns.actor);
        let works = |entity| prospect_of(entity) == Prospect::Possible;
        let (mut meant, mut covered) = (Vec::new(), FxHashSet::<EntityId>::default());
        let mut has_everything = false;
        for (index, meaning) in meanings.iter().enumerate() {
            if !self.nouns.afford(meaning.candidates().len()) {
                break;
            }
            // A ware never runs out.
            let is_new =
                |one: &EntityId| !covered.contains(one) || world.seller_of(actor, *one).is_some();
            let named = || meaning.candidates().iter().map(|one| one.entity).filter(is_new);
            let things = match meaning {
                // "Both", in answer to "which do you mean?".
                Meaning::OneOf(candidates) if self.picked(candidates).len() > 1 => {
                    self.picked(candidates).into_iter().filter(is_new).collect()
                }
                Meaning::OneOf(candidates) => {
                    self.best_of(candidates, blank, prospect_of, ties).into_iter().collect()
                }
                Meaning::Several(count, _) => those_that_work(named(), works, *count),
                Meaning::EachOf(_) => those_that_work(named(), works, usize::MAX),
                Meaning::Everything if !has_everything => {
                    has_everything = true;
                    let mut things =
                        self.everything(blank, second, |one| is_new(&one) && works(one));
                    // If the second object is what stands in the way, the player should hear so.
                    if things.is_empty()
                        && second.is_some()
                        && !self.verb_has(blank, Trait::TakesFromSecond)
                    {
                        let is_worth_trying = |one| prospect_of(one) == Prospect::Refused;
                        things = self.everything(blank, second, |one| {
                            is_new(&one)
                                && world.has(actor, Role::Item, one)
                                && is_worth_trying(one)
                        });
                    }
                    things
                }
                Meaning::Everything => Vec::new(),
                Meaning::Except(unwanted) => {
                    let unwanted: FxHashSet<_> = unwanted.iter().map(|one| one.entity).collect();
                    meant.retain(|one| !unwanted.contains(one));
                    Vec::new()
                }
            };
            if index + 1 < meanings.len() {
                covered.extend(&things);
            }
            meant.extend(things);
        }
        meant.into_iter().map(Value::from).collect()
    }

    fn verb_has(&self, intent: &Intent, wanted: Trait) -> bool {
        self.stage.declaration(&intent.verb).has(wanted)
    }

    fn picked(&self, candidates: &[Candidate]) -> Vec<EntityId> {
        candidates.iter().map(|one| one.entity).filter(|one| self.chosen.contains(one)).collect()
    }

    /// The reading with its missing second object supplied, if only one thing could be meant.
    pub(super) fn complete(&self, blank: Intent, first: Filling) -> Option<Reading> {
        let (world, actor) = (self.nouns.world, self.nouns.actor);
        let needs_to_work = self.verb_has(&blank, Trait::AssumesKey);
        let (key, mut obvious): (_, Vec<_>) = match () {
            () if world.rules().no_assumed_objects => return None,
            () if needs_to_work => ("assume.with", world.members(actor, Role::Item).collect()),
            () if self.verb_has(&blank, Trait::AssumesRecipient) => {
                ("assume.to", world.company(actor).collect())
            }
            () => return None,
        };
        if !needs_to_work && obvious.len() != 1 {
            obvious.clear();
        }
        let exactly = |entity| Candidate { entity, closeness: Closeness::Exact, priority: 0 };
        let second =
            Filling::Things(vec![Meaning::OneOf(obvious.into_iter().map(exactly).collect())]);
        let mut reading = self.choose(blank, first, second);
        let intent =
            reading.plan.intents.first().filter(|intent| intent.object != *intent.second())?;
        let assumed = intent.second().entity()?;
        reading.plan.assumption = Some(Message::new(key).with("item", assumed));
        (reading.possible || !needs_to_work).then_some(reading)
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
        if !self.nouns.afford(candidates.len() * RANK_STEPS) {
            return None;
        }
        let world = self.nouns.world;
        let prospects: Vec<_> = candidates.iter().map(|one| prospect_of(one.entity)).collect();
        // "Give map" means the map that has to be picked up, and not the map case in one's hand.
        // AGE's authors count on whole names: "take bed" never means the leg of the bed.
        let wants_exact_name = world.rules().ranked_names
            || candidates.iter().zip(&prospects).any(|(one, prospect)| {
                one.closeness == Closeness::Exact && *prospect == Prospect::Unheld
            });
        let hides_obstacle = self.verb_has(blank, Trait::HidesObstacle);
        let rank = |(candidate, &prospect): (&Candidate, &Prospect)| {
            let entity = candidate.entity;
            let is_detail = world.kind(entity) == Kind::Detail;
            (
                self.chosen.contains(&entity),
                // Nobody means themselves by a word of their own name that something else has too.
                entity != blank.actor,
                wants_exact_name && candidate.closeness == Closeness::Exact,
                // What a script does with a verb is not for the stock check to judge.
                match self.stage.responds_to(entity, &blank.verb)
                    && world.in_reach(blank.actor, entity)
                {
                    true => Prospect::Possible,
                    false if hides_obstacle => prospect.min(Prospect::Refused),
                    false => prospect,
                },
                self.has_response(entity, &blank.verb),
                candidate.closeness,
                Reverse(candidate.priority),
                // With ordered names, an author who repeats one on a detail means the detail.
                is_detail == world.rules().ranked_names,
                !world.is_part(entity),
                world.holder(entity).is_some(),
            )
        };
        let ranks: Vec<_> = candidates.iter().zip(&prospects).map(rank).collect();
        let best = ranks.iter().max()?;
        let tied: Vec<_> = candidates
            .iter()
            .zip(&ranks)
            .filter(|(_, rank)| *rank == best)
            .map(|(one, _)| one.entity)
            .collect();
        // Of several corpses, the latest is the one that is news.
        let is_corpse =
            |one: &&EntityId| world.is_set(**one, CORPSE_OF) && !world.rules().ranked_names;
        let first = *tied.last().filter(is_corpse).or(tied.first())?;
        // AGE's worlds give both hands one name, and do not expect it to matter which is meant.
        let is_a_gesture = self.stage.declaration(&blank.verb).class == Class::Gesture
            && tied
                .iter()
                .all(|one| world.is_part(*one) && world.holder(*one) == Some(blank.actor));
        let matters = world.kind(first) != Kind::Detail
            && !(world.is_part(first) && (world.rules().limbs_alike || is_a_gesture));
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
        world.count_steps(self.nouns.scope.len() * RANK_STEPS);
        let worn: FxHashSet<_> = match self.verb_has(blank, Trait::CoversWorn) {
            true => FxHashSet::default(),
            false => world.equipment(actor, Equipment::Worn).into_iter().collect(),
        };
        let mut things = self.nouns.scope.to_vec();
        things.retain(|&thing| {
            let named = world
                .naming(thing, world.language_of(actor))
                .is_some_and(|naming| !naming.name.is_empty());
            let at_hand = world.holders(thing).any(|holder| {
                world.kind(holder) != Kind::Item
                    || world.flag(holder, FIXED)
                    || Some(holder) == second
                    || world.seat_of(actor) == Some(holder)
            });
            // Furniture is taken only by name.
            let at_hand = match world.cover_of(thing) {
                Some(cover) => second.is_none_or(|second| second == cover),
                None => at_hand && (!world.is_enterable(thing) || world.encloses(actor, thing)),
            };
            let is_loose_item = world.kind(thing) == Kind::Item
                && !world.is_part(thing)
                && !world.entity(thing).abilities.scenery;
            is_loose_item && named && at_hand && !worn.contains(&thing) && works(thing)
        });
        things
    }
}

fn sample(filling: &Filling, count: usize) -> Vec<Value> {
    match filling {
        Filling::Value(value) => vec![value.clone()],
        Filling::Things(meanings) => {
            let candidates = meanings.iter().flat_map(Meaning::candidates);
            candidates.take(count).map(|candidate| candidate.entity.into()).collect()
        }
    }
}

/// Up to `count` of them. If none would work, any, so that the player hears why.
fn those_that_work(
    things: impl Iterator<Item = EntityId> + Clone,
    works: impl Fn(EntityId) -> bool,
    count: usize,
) -> Vec<EntityId> {
    let working: Vec<_> = things.clone().filter(|entity| works(*entity)).take(count).collect();
    if working.is_empty() { things.take(count).collect() } else { working }
}

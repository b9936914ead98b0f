//! Which exit a phrase means: by direction, by its own name, or by its door or destination.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::nouns::{Closeness, Nouns};
use crate::EntityId;
use crate::language::{Direction, Word, WordClass};

impl Nouns<'_> {
    /// The direction in "north" or "to the north".
    pub fn direction(&self, words: &[Word]) -> Option<Direction> {
        let (last, leading) = words.split_last()?;
        let only_articles =
            leading.iter().all(|word| self.language.is(WordClass::Ignored, &word.folded));
        self.language.direction(&last.folded).filter(|_| only_articles && !last.is_attached())
    }

    pub fn exit_towards(&self, direction: Direction) -> Option<EntityId> {
        let is_named_so = |exit: &EntityId| {
            let mut names =
                self.world.entity(*exit).namings.iter().flat_map(|naming| &naming.words);
            names.any(|name| self.language.direction(&name.folded) == Some(direction))
        };
        let exits = || self.world.exits_for(self.actor);
        exits()
            .find(|exit| self.world.direction_of(*exit) == Some(direction))
            .or_else(|| exits().find(is_named_so))
            .or_else(|| self.only_way().filter(|_| direction == Direction::Out))
    }

    /// The way out of a room that has one listed exit.
    fn only_way(&self) -> Option<EntityId> {
        let mut exits = self
            .world
            .exits_for(self.actor)
            .filter(|exit| !self.world.entity(*exit).abilities.scenery);
        exits.next().filter(|_| exits.next().is_none() && !self.world.rules().out_needs_exit)
    }

    pub fn exit(&self, words: &[Word]) -> Option<(EntityId, Closeness)> {
        self.exit_heading(words, None)
    }

    /// `heading` is the way that the verb goes, if it has one.
    pub fn exit_heading(
        &self,
        words: &[Word],
        heading: Option<Direction>,
    ) -> Option<(EntityId, Closeness)> {
        if let Some(direction) = self.direction(words) {
            return Some((self.exit_towards(direction)?, Closeness::Exact));
        }
        let by_direction = || {
            let mut directions =
                words.iter().filter_map(|word| self.language.direction(&word.folded));
            Some((directions.find_map(|direction| self.exit_towards(direction))?, Closeness::Loose))
        };
        if self.world.rules().names_among_words {
            return self.exit_named(words, None).or_else(by_direction);
        }
        self.exit_named(words, heading).or_else(|| {
            // "Go down the stairs", but not "go up to the man".
            let (first, rest) = words.split_first()?;
            let leading = self.language.direction(&first.folded)?;
            let is_a_goal = self.language.lists("towards", &rest.first()?.folded);
            let is_a_climb = leading.opposite_in_height().is_some() && !is_a_goal;
            is_a_climb.then(|| self.exit_named(rest, Some(leading))).flatten()
        })
    }

    /// Of two stairs, it is the one that goes that way, and never one that goes the other.
    pub fn exit_named(
        &self,
        words: &[Word],
        heading: Option<Direction>,
    ) -> Option<(EntityId, Closeness)> {
        let opposite = heading.and_then(Direction::opposite_in_height);
        let leads = |exit: &(EntityId, Closeness), way: Option<Direction>| {
            way.is_some() && self.world.direction_of(exit.0) == way
        };
        let named = self.exits_named(words).into_iter().filter(|exit| !leads(exit, opposite));
        named.min_by_key(|exit| (!leads(exit, heading), Reverse(exit.1)))
    }

    fn names_a_seat(&self, words: &[Word]) -> bool {
        let mut seats = self.world.seats_beside(self.actor);
        seats.extend(self.world.seat_of(self.actor));
        let meaning = Some(self.among(&seats)).filter(|_| !seats.is_empty());
        meaning
            .and_then(|nouns| nouns.meaning(words))
            .is_some_and(|one| one.closeness() != Closeness::Loose)
    }

    pub fn exits_named(&self, words: &[Word]) -> Vec<(EntityId, Closeness)> {
        let exits: Vec<_> = self.world.exits_for(self.actor).collect();
        if !self.afford((exits.len() + 1) * words.len()) {
            return Vec::new();
        }
        // "The lift" is the one that stands here, and not the Lift Landing above.
        let names_a_seat = self.world.definition().has_places && self.names_a_seat(words);
        let stand_ins = |exit: EntityId| {
            let is_hidden = names_a_seat || self.world.entity(exit).abilities.scenery;
            let destination = self.world.destination(exit).filter(|_| !is_hidden);
            [Some(exit), self.world.door_of(exit), destination].into_iter().flatten()
        };
        let is_named = |one: &EntityId| self.world.naming(*one, self.language_id).is_some();
        let scope: Vec<_> =
            exits.iter().flat_map(|exit| stand_ins(*exit)).filter(is_named).collect();
        let among = Some(self.among(&scope)).filter(|_| !scope.is_empty());
        let Some(meaning) = among.and_then(|nouns| nouns.meaning(words)) else { return Vec::new() };
        let closeness: FxHashMap<_, _> =
            meaning.candidates().iter().map(|one| (one.entity, one.closeness)).collect();
        let best = |exit| stand_ins(exit).filter_map(|one| closeness.get(&one).copied()).max();
        exits.into_iter().filter_map(|exit| Some((exit, best(exit)?))).collect()
    }
}

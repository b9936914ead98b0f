//! The commands worth trying in a state.

use std::collections::HashSet;
use std::rc::Rc;

use ager_engine::{EntityId, Few, limits};

use super::filling::Filler;
use super::graph::Effort;
use super::reads::Reads;
use super::scene::Scene;
use super::table::Table;
use super::{guesses, orders};

#[derive(Default)]
pub struct Candidate {
    pub text: String,
    pub objects: Few<EntityId>,
    /// Empty unless it is from the grammar.
    pub verb: String,
    /// One of the verbs that work with no script.
    pub is_stock: bool,
    pub is_aimless: bool,
    /// It is aimless, and no script can make anything else of it.
    pub is_surely_detour: bool,
    /// An exit, or something that a script close by has a hook for.
    pub is_expected: bool,
    pub depends_on: Dependence,
}

/// What may change the outcome of a command, besides the state of its objects.
#[derive(Default)]
pub enum Dependence {
    #[default]
    Anything,
    /// What these scripts read, and whether the verb's own check passes.
    Scripts(Vec<Rc<Reads>>, bool),
    /// Nothing suggests the command, so one try will do for all but an exhaustive search.
    Nothing,
}

/// With a `focus`, only those that name one of those things, or nothing.
pub fn list(table: &Table, effort: Effort, focus: Option<&[EntityId]>) -> Vec<Candidate> {
    let scene = Scene::new(table);
    let offered = table.game.offer_to(scene.player).map_or(0, |offer| offer.choices.len());
    let offered = offered.max(scene.world.choices(scene.player).len());
    let expected = |text: String| Candidate { text, is_expected: true, ..Candidate::default() };
    let mut all: Vec<_> = (1..=offered).map(|number| expected(number.to_string())).collect();
    if table.is_asked() {
        all.extend(scene.answers().map(expected));
    } else {
        let hearers = scene.hearers();
        for phrasing in table.analysis.phrasings.iter() {
            let hearers = hearers.get(phrasing.verb.as_str()).map_or(&[][..], Vec::as_slice);
            Filler::new(&scene, (phrasing, hearers), effort, focus).fill(&mut all);
        }
        if focus.is_none() {
            guesses::add(&scene, &mut all);
            orders::add(&scene, &hearers, &mut all);
        }
    }
    // Of several commands with one effect, the first is the one that is shown.
    all.sort_by_key(|candidate| {
        (candidate.objects.len(), candidate.verb.is_empty(), !candidate.is_stock)
    });
    let advised = table.advised.iter().filter(|_| focus.is_none());
    all.extend(advised.filter_map(|(text, room)| match *room == table.room() {
        true => Some(Candidate { text: text.clone(), ..Candidate::default() }),
        // The guide may have been lost by then.
        false => (effort > Effort::Likely).then(|| Candidate {
            text: text.clone(),
            is_aimless: true,
            depends_on: Dependence::Nothing,
            ..Candidate::default()
        }),
    }));
    let mut seen = HashSet::new();
    let is_first: Vec<_> = all.iter().map(|candidate| seen.insert(&candidate.text)).collect();
    all.into_iter().zip(is_first).filter(|pair| pair.1).map(|pair| pair.0).collect()
}

/// The commands that let so many units pass, up to a number that anyone would type.
pub fn waits(table: &Table, units: i64) -> Vec<String> {
    const MOST: usize = 100;
    let lengths =
        (0..units).step_by(limits::WAIT as usize).map(|gone| (units - gone).min(limits::WAIT));
    let wait = |length: i64| match length {
        1 => Some(table.analysis.phrasing("wait", 0)?.with(&[])),
        _ => Some(table.analysis.phrasing("wait", 1)?.with(&[&length.to_string()])),
    };
    lengths.take(MOST).filter_map(wait).collect()
}

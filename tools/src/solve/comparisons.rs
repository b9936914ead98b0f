//! The numbers that scripts compare things with, which tell the values that matter from the rest.

use std::collections::{HashMap, HashSet};

use crate::tokens::Token::{self, Mark, Text, Word};

/// A counter that is compared with a larger number is no set of stages.
const MOST_STAGES: i64 = 12;
/// In tokens, so that a long script is read in linear time.
const REACH_OF_ALIAS: usize = 1_000;

/// As in `item("tank").amount < 2`.
#[derive(Debug)]
pub struct Comparison {
    pub owner: Owner,
    /// In lower case.
    pub name: String,
    /// The least value that passes it or fails it for being large enough.
    pub number: i64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Owner {
    Itself,
    Named(String),
    Unknown,
}

pub fn find(tokens: &[Token]) -> Vec<Comparison> {
    let comparison = |at: usize| {
        let (name, number, is_strict) = match tokens[at..] {
            [Word(name), Mark("==" | "!=" | "<"), Word(number), ..]
            | [Word(name), Mark(">"), Mark("="), Word(number), ..] => (name, number, false),
            [Word(name), Mark(">"), Word(number), ..]
            | [Word(name), Mark("<"), Mark("="), Word(number), ..] => (name, number, true),
            _ => return None,
        };
        let owner = match tokens[..at] {
            [.., Word("self"), Mark(".")] => Owner::Itself,
            [.., Text(id), Mark(")"), Mark(".")] => Owner::Named(id.into()),
            [.., Word(alias), Mark(".")] => {
                id_behind(alias, &tokens[..at]).map_or(Owner::Unknown, Owner::Named)
            }
            _ => Owner::Unknown,
        };
        let number = number.parse::<i64>().ok()?.saturating_add(is_strict.into());
        Some(Comparison { owner, name: name.to_lowercase(), number })
    };
    (0..tokens.len()).filter_map(comparison).collect()
}

/// As in `let tank = item("tank");`.
fn id_behind(alias: &str, before: &[Token]) -> Option<String> {
    let declares = |at: &usize| matches!(before[*at..], [Word("let" | "const"), Word(name), ..] if name == alias);
    match before[(0..before.len()).rev().take(REACH_OF_ALIAS).find(declares)? + 2..] {
        [Mark("="), Word(_), Mark("("), Text(id), Mark(")"), Mark(";"), ..] => Some(id.into()),
        _ => None,
    }
}

/// The variables that scripts add to, by their names in lower case.
#[derive(Default)]
pub struct Counters {
    names: HashSet<String>,
    highest: HashMap<String, i64>,
}

impl Counters {
    pub fn read(&mut self, tokens: &[Token]) {
        self.names.extend(tokens.windows(3).filter_map(|tokens| match tokens {
            [Word(name), Mark("+"), Mark("=")] => Some(name.to_lowercase()),
            _ => None,
        }));
        for Comparison { name, number, .. } in find(tokens) {
            let highest = self.highest.entry(name).or_default();
            *highest = number.max(*highest);
        }
    }

    pub fn has(&self, variable: &str) -> bool {
        self.names.contains(&variable.to_lowercase())
    }

    /// The last value that is a stage of its own, if the variable counts up through a few.
    pub fn last_stage(&self, variable: &str) -> Option<i64> {
        let last = *self.highest.get(&variable.to_lowercase())?;
        (last <= MOST_STAGES && self.has(variable)).then_some(last)
    }
}

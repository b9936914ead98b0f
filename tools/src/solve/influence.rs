//! Which variables can change the course of a game, as against those that only change its words.
//!
//! A name *steers* if a script reads it on the way to anything but text, or to set a variable that
//! steers. Scripts are read as tokens, so whatever is not understood is taken to steer.

use std::collections::{HashMap, HashSet};

use ager_engine::keys;

use super::comparisons::Counters;
use crate::tokens::{self, Token};

/// The functions that only show something, in Rhai and in AGE's API.
const SHOWING: &[&str] = &[
    "tell",
    "report",
    "print",
    "println",
    "play_sound",
    "show_image",
    "write",
    "writeAction",
    "writeDenial",
    "writeDescription",
    "writeInformation",
    "writeStory",
];
/// Those that only give a value, by how their names begin.
const ASKING: &[&str] = &[
    "get",
    "has",
    "is",
    "item",
    "room",
    "mobile",
    "entity",
    "scene",
    "bold",
    "italic",
    "len",
    "equals",
    "contains",
    "min",
    "max",
    "to_",
    "if",
    "the_name_for",
    "a_name_for",
    "name_for",
];
const LEAVING: &[&str] = &["return", "throw", "break", "continue"];
/// Blocks within more blocks than this are not looked into.
const MOST_DEPTH: usize = 64;

/// Names are in lower case, as AGE compares them.
#[derive(Default)]
pub struct Influence {
    /// The variables that the world declares.
    declared: HashSet<String>,
    /// Where the goal is some text, showing it is an effect like any other.
    counts_text: bool,
    /// The functions that scripts define, which may do anything.
    defined: HashSet<String>,
    seen: HashSet<String>,
    steering: HashSet<String>,
    /// For each variable, the names on which what is assigned to it depends.
    sources: HashMap<String, Vec<String>>,
    has_computed_names: bool,
    pub counters: Counters,
}

/// What some statements can do.
#[derive(Default)]
struct Effects {
    /// Anything but to show text and assign variables.
    acts: bool,
    assigned: Vec<String>,
}

impl Effects {
    const ANY: Self = Self { acts: true, assigned: Vec::new() };

    fn add(&mut self, other: Self) {
        self.acts |= other.acts;
        self.assigned.extend(other.assigned);
    }
}

impl Influence {
    pub fn new(declared: HashSet<String>, defined: HashSet<String>, counts_text: bool) -> Self {
        Self { declared, defined, counts_text, ..Self::default() }
    }

    /// A script, or a condition that decides more than words.
    pub fn read(&mut self, source: &str) {
        let tokens = tokens::read(source);
        self.seen.extend(names(&tokens));
        self.counters.read(&tokens);
        self.block(&tokens, 0);
    }

    /// A condition that only picks words.
    pub fn read_wording(&mut self, source: &str) {
        let tokens = tokens::read(source);
        match self.counts_text || !self.is_harmless(&tokens) {
            true => self.read(source),
            false => self.seen.extend(names(&tokens)),
        }
    }

    /// Once all has been read.
    pub fn settle(&mut self) {
        let mut open: Vec<_> = self.steering.iter().cloned().collect();
        while let Some(name) = open.pop() {
            let sources = self.sources.remove(&name).unwrap_or_default();
            open.extend(sources.into_iter().filter(|source| self.steering.insert(source.clone())));
        }
    }

    /// Of a function or a built-in property.
    pub fn steers(&self, name: &str) -> bool {
        self.steering.contains(&name.to_lowercase())
    }

    /// One that no script names may be the engine's, or have its name put together.
    pub fn can_matter(&self, variable: &str) -> bool {
        let name = variable.to_lowercase();
        self.has_computed_names
            || keys::is_engines(variable) && !self.declared.contains(&name)
            || !self.seen.contains(&name)
            || self.steering.contains(&name)
    }

    fn block(&mut self, mut rest: &[Token], depth: usize) -> Effects {
        let mut effects = Effects::default();
        // The conditions so far of a chain of `if` and `else`.
        let mut conditions: Vec<&[Token]> = Vec::new();
        while let Some(first) = rest.first() {
            let (head, body, after) = split_statement(rest);
            let is_branch = matches!(first, Token::Word("if" | "else"));
            if *first != Token::Word("else") {
                conditions.clear();
            }
            let own = match body {
                Some(body) if depth < MOST_DEPTH => {
                    let mut own = self.block(body, depth + 1);
                    own.acts |= !is_branch || !self.is_harmless(head);
                    conditions.push(head);
                    own
                }
                None if !is_branch => self.statement(head),
                _ => {
                    conditions.push(&rest[..rest.len() - after.len()]);
                    Effects::ANY
                }
            };
            conditions.iter().for_each(|condition| self.depend(condition, &own));
            if own.acts {
                conditions.clear();
            }
            effects.add(own);
            rest = after;
        }
        effects
    }

    fn statement(&mut self, tokens: &[Token]) -> Effects {
        let (effects, read) = match self.assignment(tokens) {
            Some((name, at)) => {
                let read = [&tokens[..at], &tokens[at + 1..]].concat();
                (Effects { acts: false, assigned: vec![name] }, read)
            }
            None => {
                let shows = calls(tokens).any(|call| SHOWING.contains(&call));
                let only_shows = shows && !self.counts_text && self.is_harmless(tokens);
                let acts = !only_shows && !tokens.is_empty();
                (Effects { acts, assigned: Vec::new() }, tokens.to_vec())
            }
        };
        self.depend(&read, &effects);
        effects
    }

    /// The variable that a statement assigns, if it does nothing else, and where that is named.
    fn assignment(&self, tokens: &[Token]) -> Option<(String, usize)> {
        let is_setter = |token: &Token| matches!(token, Token::Word("set" | "setProperty"));
        if let Some(call) = tokens.iter().position(is_setter) {
            // A further argument is a timer, which runs a script.
            let [Token::Mark("("), Token::Text(name), Token::Mark(","), value @ ..] =
                &tokens[call + 1..]
            else {
                return None;
            };
            let is_plain = self.is_harmless(&tokens[..call])
                && self.is_harmless(value)
                && !value.contains(&Token::Mark(","))
                && !keys::is_engines(keys::canonical(name));
            return is_plain.then(|| (name.to_lowercase(), call + 2));
        }
        let sign = (0..tokens.len()).find(|at| is_assigning(tokens, *at))?;
        let is_operator = matches!(tokens[..sign].last()?, Token::Mark("+" | "-" | "*" | "/"));
        let at = sign.checked_sub(1 + usize::from(is_operator))?;
        let Token::Word(name) = tokens[at] else { return None };
        let name = name.to_lowercase();
        let is_property = tokens[..at].last() == Some(&Token::Mark("."));
        let is_variable = !is_property
            || self.declared.contains(&name) && !keys::is_engines(&name.replace('_', "-"));
        (is_variable && self.is_harmless(&tokens[..at]) && self.is_harmless(&tokens[sign + 1..]))
            .then_some((name, at))
    }

    /// Whether it can do no more than give a value and show text.
    fn is_harmless(&self, tokens: &[Token]) -> bool {
        let is_known = |call: &str| {
            (SHOWING.contains(&call) || ASKING.iter().any(|start| call.starts_with(start)))
                && !self.defined.contains(&call.to_lowercase())
        };
        let leaves = |token: &Token| matches!(token, Token::Word(word) if LEAVING.contains(word));
        calls(tokens).all(is_known)
            && !tokens.iter().any(leaves)
            && !(0..tokens.len()).any(|at| is_assigning(tokens, at))
    }

    fn depend(&mut self, read: &[Token], effects: &Effects) {
        if !effects.acts && effects.assigned.is_empty() {
            return;
        }
        self.has_computed_names |= read.windows(4).any(|call| match call {
            [Token::Word(name), Token::Mark("("), first, second]
                if *name == "get" || name.starts_with("getProperty") =>
            {
                !matches!((first, second), (Token::Text(_), Token::Mark(")")))
                    && *second != Token::Mark(",")
            }
            _ => false,
        });
        if effects.acts {
            return self.steering.extend(names(read));
        }
        for variable in effects.assigned.iter().collect::<HashSet<_>>() {
            self.sources.entry(variable.clone()).or_default().extend(names(read));
        }
    }
}

/// The first statement's head, its block if it has one, and what follows it.
fn split_statement<'a, 't>(
    tokens: &'a [Token<'t>],
) -> (&'a [Token<'t>], Option<&'a [Token<'t>]>, &'a [Token<'t>]) {
    let (mut depth, mut body, mut is_assigned) = (0_usize, None, false);
    let is_switch = tokens.first() == Some(&Token::Word("switch"));
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Token::Mark(";") if depth == 0 => return (&tokens[..at], None, &tokens[at + 1..]),
            Token::Mark("=") if depth == 0 => is_assigned |= is_assigning(tokens, at),
            Token::Mark(mark @ ("(" | "[" | "{")) => {
                let is_map = tokens[..at].last() == Some(&Token::Mark("#"));
                if depth == 0 && *mark == "{" && !is_map && !is_assigned {
                    body = Some(at);
                }
                depth += 1;
            }
            Token::Mark(")" | "]" | "}") => {
                depth = depth.saturating_sub(1);
                match body {
                    Some(_) if depth == 0 && is_switch => {
                        return (&tokens[..=at], None, &tokens[at + 1..]);
                    }
                    Some(open) if depth == 0 => {
                        return (&tokens[..open], Some(&tokens[open + 1..at]), &tokens[at + 1..]);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
    (tokens, None, &[])
}

/// As against `<=`, `>=` and `=>`.
fn is_assigning(tokens: &[Token], at: usize) -> bool {
    tokens[at] == Token::Mark("=")
        && !matches!(tokens[..at].last(), Some(Token::Mark("<" | ">")))
        && tokens.get(at + 1) != Some(&Token::Mark(">"))
}

fn calls<'t>(tokens: &[Token<'t>]) -> impl Iterator<Item = &'t str> {
    tokens.windows(2).filter_map(|pair| match pair {
        [Token::Word(name), Token::Mark("(")] => Some(*name),
        _ => None,
    })
}

/// A variable is named by a word or by a string.
pub fn names(tokens: &[Token]) -> impl Iterator<Item = String> {
    tokens.iter().filter_map(|token| match token {
        Token::Word(name) | Token::Text(name) => Some(name.to_lowercase()),
        Token::Mark(_) => None,
    })
}

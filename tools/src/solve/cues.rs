//! What a script's text gives away: the verbs and words that it tests for, and the things that it
//! names.

use std::collections::BTreeSet;
use std::ops::Range;

use super::comparisons::{self, Comparison};
use crate::tokens::{self, Token};

/// A string that is passed to a function whose name begins so is not something a player types.
const NOT_INPUT: &[&str] = &[
    "get",
    "set",
    "write",
    "tell",
    "report",
    "inform",
    "say",
    "print",
    "award",
    "has_award",
    "item",
    "room",
    "mobile",
    "entity",
    "spell",
    "create",
    "after",
    "every",
    "scene",
    "area",
    "relat",
    "force",
    "include",
    "ask",
];
const LONGEST_WORDS: usize = 40;

#[derive(Debug, Default)]
pub struct Cues {
    /// Of functions, variables and properties.
    pub names: BTreeSet<String>,
    /// The ids of those that it has a hook for.
    pub verbs: BTreeSet<String>,
    /// Every string of each function.
    pub strings: Vec<Vec<String>>,
    /// And of each test or statement.
    pub clauses: Vec<Vec<String>>,
    /// The strings that may be compared with what a player types.
    pub words: Vec<Cue>,
    pub numbers: BTreeSet<i64>,
    /// What is outside any function counts as one with no name.
    pub functions: Vec<Function>,
    pub comparisons: Vec<Comparison>,
    /// The commands that it makes a player type.
    pub forced: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Function {
    pub name: String,
    /// Its words and its strings.
    pub words: BTreeSet<String>,
}

#[derive(Debug)]
pub struct Cue {
    pub text: String,
    /// How many verbs come before it in a row such as `verb == "a" || verb == "b"`.
    pub synonyms: usize,
    /// The other such strings in its condition and in the block that this guards, but for verbs.
    pub near_words: Vec<String>,
    /// Every string there, among which are the ids of things.
    pub near_strings: Vec<String>,
}

impl Cues {
    pub fn of(source: &str) -> Self {
        let tokens = tokens::read(source);
        let mut cues = Self {
            strings: vec![Vec::new()],
            clauses: super::clauses::strings_of_each(&tokens),
            functions: functions(&tokens),
            comparisons: comparisons::find(&tokens),
            forced: forced(&tokens),
            ..Self::default()
        };
        let (mut depth, mut calls, mut inputs) = (0_usize, Vec::new(), BTreeSet::new());
        for (at, token) in tokens.iter().enumerate() {
            match *token {
                Token::Word(name) => match name.parse() {
                    Ok(number) => _ = cues.numbers.insert(number),
                    Err(_) => _ = cues.names.insert(name.into()),
                },
                Token::Mark("(") => calls.push(tokens.get(at.wrapping_sub(1)).copied()),
                Token::Mark(")") => _ = calls.pop(),
                Token::Mark("{") => depth += 1,
                Token::Mark("}") => {
                    depth = depth.saturating_sub(1);
                    cues.strings.extend((depth == 0).then(Vec::new));
                }
                Token::Text(text) => {
                    cues.strings.last_mut().into_iter().for_each(|all| all.push(text.into()));
                    let is_passed_on = matches!(calls.last(), Some(Some(Token::Word(call)))
                        if NOT_INPUT.iter().any(|start| call.starts_with(start)));
                    inputs.extend((!is_passed_on && can_be_typed(text)).then_some(at));
                }
                Token::Mark(_) => {}
            }
        }
        let hooks = cues.names.iter().filter_map(|name| name.split_once('_'));
        let hooks = hooks.filter(|hook| matches!(hook.0, "before" | "do" | "report" | "after"));
        cues.verbs = hooks.map(|hook| hook.1.to_owned()).collect();
        if cues.verbs.contains("any") {
            // A verb may be joined to its object, as in "pull lever".
            let short = cues.strings.iter().flatten().filter(|text| text.split(' ').count() <= 3);
            let words = short.flat_map(|text| text.split([' ', ':', '/', '|', '.']));
            cues.verbs.extend(words.map(String::from));
        }
        let text_at = |at: usize| match tokens[at] {
            Token::Text(text) => Some(text.trim().to_owned()),
            _ => None,
        };
        // As in `verb.equals("x")`, `equals(verb, "x")` and `"x".equals(verb)`.
        let is_verb = |at: usize| {
            let nearby = [at.wrapping_sub(4), at.wrapping_sub(2), at + 4].map(|at| tokens.get(at));
            nearby
                .iter()
                .any(|token| matches!(token, Some(Token::Word(name)) if name.starts_with("verb")))
        };
        let (mut last, mut synonyms) = (0, 0);
        for &at in &inputs {
            let row = &tokens[last..(at + 3).min(tokens.len())];
            let is_in_row = is_verb(last)
                && !row.iter().any(|token| matches!(token, Token::Mark("&" | "{" | ";")));
            (last, synonyms) = (at, if is_in_row && is_verb(at) { synonyms + 1 } else { 0 });
            let clause = clause(&tokens, at);
            cues.words.push(Cue {
                text: text_at(at).unwrap_or_default(),
                synonyms,
                near_words: inputs
                    .range(clause.clone())
                    .filter(|other| **other != at && !is_verb(**other))
                    .filter_map(|at| text_at(*at))
                    .collect(),
                near_strings: clause.filter_map(text_at).collect(),
            });
        }
        cues
    }

    pub fn directs_a_fight(&self) -> bool {
        let hooks = ["choose_move", "before_blow", "after_blow", "before_die", "after_die"];
        hooks.iter().any(|hook| self.names.contains(*hook))
    }

    pub fn asks_what_holds(&self) -> bool {
        let signs = [
            "has",
            "encloses",
            "holder",
            "items",
            "hasItem",
            "getContents",
            "getInventory",
            "getLocation",
        ];
        signs.iter().any(|sign| self.names.contains(*sign))
    }
}

fn functions(tokens: &[Token]) -> Vec<Function> {
    let (mut all, mut function, mut depth) = (Vec::new(), Function::default(), 0_usize);
    let mut called = "";
    for (at, token) in tokens.iter().enumerate() {
        match *token {
            Token::Word(name) if depth == 0 && tokens.get(at + 1) == Some(&Token::Mark("(")) => {
                called = name;
                function.words.insert(name.into());
            }
            Token::Word(word) | Token::Text(word) => _ = function.words.insert(word.into()),
            Token::Mark("{") => depth += 1,
            Token::Mark("}") if depth == 1 => {
                (function.name, depth) = (std::mem::take(&mut called).into(), 0);
                all.push(std::mem::take(&mut function));
            }
            Token::Mark("}") => depth = depth.saturating_sub(1),
            Token::Mark(_) => {}
        }
    }
    all.push(function);
    all
}

fn forced(tokens: &[Token]) -> Vec<String> {
    let commands = tokens.windows(4).filter_map(|call| match call {
        [Token::Word("forceCommand"), Token::Mark("("), Token::Text(text), Token::Mark(")")] => {
            Some((*text).to_owned())
        }
        _ => None,
    });
    commands.collect()
}

pub fn can_be_typed(text: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_'".contains(letter);
    text.len() <= LONGEST_WORDS
        && text.chars().any(char::is_alphanumeric)
        && text.chars().all(is_plain)
}

/// The statement around a token or, if that opens a block, up to the end of the block.
fn clause(tokens: &[Token], at: usize) -> Range<usize> {
    /// Keeps a script that is one huge list from taking quadratic time.
    const LONGEST: usize = 2_000;
    let is_edge = |token: &Token| matches!(token, Token::Mark("{" | "}" | ";"));
    let start =
        at - tokens[..at].iter().rev().take(LONGEST).take_while(|token| !is_edge(token)).count();
    let mut depth = 0;
    let length = tokens[at..].iter().take(LONGEST).take_while(|token| {
        depth += i32::from(**token == Token::Mark("{")) - i32::from(**token == Token::Mark("}"));
        depth > 0 || !is_edge(token)
    });
    start..at + length.count()
}

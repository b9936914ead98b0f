//! The strings that a script uses in one test or statement, as against merely in one function.

use std::collections::HashMap;

use crate::tokens::Token::{self, Mark, Text, Word};

/// So that a long script is read in linear time.
const MOST_CARRIED: usize = 32;

/// A local stands for the strings that it was given, and a list goes with all that follows it.
pub fn strings_of_each(tokens: &[Token]) -> Vec<Vec<String>> {
    let (mut all, mut locals, mut listed) = (Vec::new(), HashMap::new(), Vec::new());
    let is_a_break = |token: &Token| matches!(token, Mark("{" | "}" | ";" | "&" | "|"));
    for clause in tokens.split(is_a_break) {
        if clause.first() == Some(&Word("fn")) {
            listed.clear();
        }
        let mut strings: Vec<&str> = Vec::new();
        for token in clause {
            match *token {
                Text(text) => strings.push(text),
                Word(name) => strings.extend(locals.get(name).into_iter().flatten()),
                Mark(_) => {}
            }
        }
        let carried: Vec<_> = strings.iter().copied().take(MOST_CARRIED).collect();
        if clause.contains(&Mark("[")) && strings.len() > 1 {
            listed.clone_from(&carried);
        }
        if let [Word("let" | "const"), Word(name), ..] = *clause {
            locals.insert(name, carried);
        }
        if !strings.is_empty() {
            all.push(strings.into_iter().chain(listed.iter().copied()).map(String::from).collect());
        }
    }
    all
}

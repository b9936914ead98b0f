//! `String`'s regular expressions, and AGE's own ways of cutting text.

use regex_lite::Regex;

use super::strings::own;
use super::{Call, Member, done};
use crate::classic::java::{Evaluated, Java, Problem};
use crate::sandbox::{Breach, MAX_TEXT_BYTES};

/// The length of a pattern times that of its text, which bounds the time of a search.
const MAX_WORK: usize = 50_000_000;

pub const MEMBERS: &[Member] = &[
    ("String", "matches", |call| {
        done(pattern(call, &format!("^(?:{})$", call.text(0)?))?.is_match(own(call)))
    }),
    ("String", "replaceAll, replaceFirst", |call| {
        let (text, regex) = (own(call), pattern(call, call.text(0)?)?);
        let (mut replaced, mut rest) = (String::new(), 0);
        for found in
            regex.captures_iter(text).take(if call.name == "replaceAll" { usize::MAX } else { 1 })
        {
            let whole = found.get(0).map_or(rest..rest, |whole| whole.range());
            replaced.push_str(&text[std::mem::replace(&mut rest, whole.end)..whole.start]);
            let mut letters = call.text(1)?.chars();
            while let Some(letter) = letters.next().filter(|_| replaced.len() <= MAX_TEXT_BYTES) {
                match letter {
                    '\\' => replaced.extend(letters.next()),
                    '$' => replaced.extend(
                        letters
                            .next()
                            .and_then(|digit| found.get(digit.to_digit(10)? as usize))
                            .map(|group| group.as_str()),
                    ),
                    _ => replaced.push(letter),
                }
            }
            if replaced.len() > MAX_TEXT_BYTES {
                return Err(Problem::Passing(call.host.context.guard.breached(Breach::Memory)));
            }
        }
        done(replaced + &text[rest..])
    }),
    ("String", "split", |call| {
        let mut pieces: Vec<_> = pattern(call, call.text(0)?)?.split(own(call)).collect();
        while pieces.pop_if(|last| last.is_empty() && !own(call).is_empty()).is_some() {}
        Ok(Java::list(pieces))
    }),
    ("StringMethods", "numToks", |call| done(tokens(call, 1)?.len())),
    ("StringMethods", "getTok", |call| {
        let index = usize::try_from(call.integer(1)?.saturating_sub(1)).unwrap_or(usize::MAX);
        done(tokens(call, 2)?.get(index).copied().unwrap_or_default())
    }),
    ("StringMethods", "tokenizeWithComplexSeparators", |call| {
        let separators = call.read(1, |list| list.elements(call.world()))?;
        let separators: Vec<_> = separators
            .iter()
            .map(|one| one.to_text(call.world()))
            .filter(|one| !one.is_empty())
            .collect();
        let (text, mut pieces, mut start) = (call.text(0)?, Vec::new(), 0);
        for (at, _) in text.char_indices() {
            if let Some(separator) =
                separators.iter().find(|one| at >= start && text[at..].starts_with(*one))
            {
                pieces.push(&text[start..at]);
                pieces.extend(call.flag(2).is_ok_and(|keeps| keeps).then_some(separator.as_str()));
                start = at + separator.len();
            }
        }
        Ok(Java::list(pieces.into_iter().chain([&text[start..]])))
    }),
];

fn pattern(call: &Call, text: &str) -> Evaluated<Regex> {
    if text.len().saturating_mul(own(call).len()) > MAX_WORK {
        return Err(Problem::Passing(call.host.context.guard.breached(Breach::Memory)));
    }
    Regex::new(text).map_err(|error| Problem::thrown("PatternSyntaxException", error.to_string()))
}

fn tokens<'a>(call: &Call<'a>, separator: usize) -> Evaluated<Vec<&'a str>> {
    Ok(call.text(0)?.split(&call.printed(separator)?).filter(|token| !token.is_empty()).collect())
}

//! What Tab makes of the word before the cursor.

use ager_engine::language::{WordClass, fold};

use crate::play::session::Session;

pub enum Completion {
    /// This many characters before the cursor give way to the text.
    Replace(usize, String),
    /// No more letters are certain. The list is empty if nothing fits.
    Choices(Vec<String>),
}

pub fn complete(before_cursor: &str, session: &mut Session) -> Completion {
    let (earlier, typed) = split_last_word(before_cursor);
    let start = fold(typed);
    let mut words = words_after(earlier, session);
    words.retain(|word| fold(word).starts_with(&start) && !word.contains(char::is_control));
    words.sort_by_cached_key(|word| (fold(word), word.clone()));
    words.dedup_by_key(|word| fold(word));
    let replace = |text| Completion::Replace(typed.chars().count(), text);
    match &words[..] {
        [only] => replace(format!("{only} ")),
        [first, .., last] if fold(shared_start(first, last)).len() > start.len() => {
            replace(shared_start(first, last).into())
        }
        _ => Completion::Choices(words),
    }
}

fn words_after(earlier: &str, session: &mut Session) -> Vec<String> {
    let language = session.language().get();
    let earlier = earlier.trim_end();
    let previous = fold(split_last_word(earlier).1);
    if matches!(earlier, "" | "/")
        || earlier.ends_with(['.', ';'])
        || language.is(WordClass::Then, &previous)
    {
        session.command_words()
    } else if earlier.ends_with(',') || language.is(WordClass::And, &previous) {
        // These join objects as well as commands.
        [session.command_words(), session.noun_words()].concat()
    } else {
        session.noun_words()
    }
}

fn split_last_word(text: &str) -> (&str, &str) {
    let is_boundary = |letter: char| letter.is_whitespace() || ".,;/\"'’«".contains(letter);
    text.split_at(text.trim_end_matches(|letter| !is_boundary(letter)).len())
}

fn shared_start<'a>(one: &'a str, other: &str) -> &'a str {
    let other = fold(other);
    let differs =
        |(at, letter): &(usize, char)| !other.starts_with(&fold(&one[..at + letter.len_utf8()]));
    one.char_indices().find(differs).map_or(one, |(at, _)| &one[..at])
}

//! Cutting a line into commands.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Lexicon;
use super::VerbForm;
use super::rephrasing::Wording;
use super::vocabulary::in_either_number;
use crate::Definition;
use crate::language::{Feature, Language, QUOTES, Word, WordClass, words_in};

/// How many words of a name may follow an abbreviation in it and still be taken with it.
const SEAM_REACH: usize = 4;
/// How many words of politeness are looked through for a verb.
const OPENING_REACH: usize = 8;

/// A full stop, a semicolon and "then" end a command. A comma and "and" do so only ahead of a
/// verb or a direction, and otherwise list objects. Speech runs to the end of the line, unless it
/// is in quotes. No name of the world's is cut in two.
pub(crate) fn split_chain<'a>(
    line: &'a str,
    lexicon: &Lexicon,
    definition: &Definition,
) -> Vec<&'a str> {
    let language = lexicon.language;
    // Most lines are plainly one command, and need not be cut into words twice.
    let is_plain =
        |word| matches!(language.plain_form(word), Cow::Borrowed(_)) && !is_link(word, language);
    if line.split_ascii_whitespace().all(is_plain) {
        return vec![line.trim()];
    }
    let words = words_in(line, language);
    let mut commands = Vec::new();
    let (mut first, mut start) = (0, 0);
    while first < words.len() {
        let Some((last, next)) = end_of_command(line, &words[first..], lexicon, definition) else {
            break;
        };
        let gap = words[first + last].typed.end..words[first + next].typed.start;
        // A closing quote belongs to the command that it ends.
        let quote = line[gap.clone()].chars().next().filter(|mark| QUOTES.contains(mark));
        commands.push(line[start..gap.start + quote.map_or(0, char::len_utf8)].trim());
        (first, start) = (first + next, gap.end);
    }
    let rest = line[start..].trim();
    commands.push(if takes_text(&words[first..], lexicon) {
        rest
    } else {
        rest.trim_end_matches(['.', ';', ',', ' '])
    });
    commands
}

/// The indices of this command's last word and the next one's first.
fn end_of_command(
    line: &str,
    words: &[Word],
    lexicon: &Lexicon,
    definition: &Definition,
) -> Option<(usize, usize)> {
    let language = lexicon.language;
    let earliest =
        if takes_text(words, lexicon) { words.iter().position(|word| word.quoted)? } else { 0 };
    let is_then = |word: &Word| language.is(WordClass::Then, &word.folded);
    let mut next = earliest;
    while next + 1 < words.len() {
        let last = next;
        // A link word may also be a direction, as the Spanish "e" is in "n. e. s".
        let stands_alone = |index: usize| {
            let after = &line[words[index].typed.end..];
            let ends = after.is_empty() || after.starts_with(['.', ';', ',']);
            let follows_stop =
                index > 0 && line[..words[index].typed.start].trim_end().ends_with(['.', ';']);
            (ends || follows_stop) && language.direction(&words[index].folded).is_some()
        };
        next = last + 1;
        while next < words.len()
            && !words[next].quoted
            && is_link(&words[next].folded, language)
            && !stands_alone(next)
        {
            next += 1;
        }
        if next == words.len() || words[next].quoted {
            continue;
        }
        let gap = line.get(words[last].typed.end..words[next].typed.start).unwrap_or_default();
        let links = &words[last + 1..next];
        let firm = gap.contains(';')
            || gap.contains(". ") && !language.lists("titles", &words[last].folded)
            || links.iter().any(is_then)
                && !language.lists_phrase(
                    "farewells",
                    &line[words[0].typed.start..words[next - 1].typed.end],
                );
        // "2.guard" and "all.light" are nouns.
        let picks =
            words[last].folded.ends_with('.') || language.is(WordClass::All, &words[last].folded);
        let possible = gap.contains('.') && !(picks && gap == "." && last > 0) || !links.is_empty();
        let is_within_name = || {
            let seams = lexicon.seams_in_names.get_or_init(|| seams_in_names(definition, language));
            // "N. w" is two steps, even in a world that has an "N. W. Passage".
            !gap.contains(';')
                && (last > 0 || !begins_command(words, lexicon, definition))
                && seams.contains(&seam(&words[last..=next]))
        };
        let begins_next = || {
            begins_command(&words[next..], lexicon, definition)
                && !lexicon.is_named_like_a_thing(&words[next].folded, definition)
                || begins_loosely(&words[next..], lexicon, definition)
        };
        // "Well, go and get it" is one command.
        let only_opens = || {
            let first = &words[0].folded;
            !definition.rules.names_among_words
                && first.len() > 1
                && !lexicon.verb(first).is_some_and(|verb| verb.is_the_worlds())
                && lexicon.language_id.phrasebook().after_openings(&words[..next]).contains(&next)
        };
        // Nor is a remark beside a command one of its own: "it's cold, go inside".
        let has_remark = || {
            let gap_has_comma = links.iter().any(|link| link.folded == ",");
            let book = lexicon.language_id.phrasebook();
            let is_remark = |words: &[Word]| {
                let length = book.phrases("remarks", words).pop().unwrap_or(0);
                length > 1
                    || length == 1
                        && words.get(1).is_some_and(|next| next.folded != ",")
                        && !book
                            .after_openings(words)
                            .iter()
                            .any(|at| begins_loosely(&words[*at..], lexicon, definition))
            };
            !definition.rules.names_among_words
                && !firm
                && (is_remark(words)
                    || is_remark(&words[next..])
                    || book.lists("questions", &words[next].folded)
                        && line.contains('?')
                        && !lexicon.has_infinitive(&words[next].folded)
                    || !begins_command(words, lexicon, definition)
                        && !begins_loosely(words, lexicon, definition)
                        && gap_has_comma)
        };
        if (firm || possible && begins_next())
            && !is_within_name()
            && !only_opens()
            && !has_remark()
        {
            return Some((last, next));
        }
    }
    None
}

/// The stretches of the world's names at which a command might seem to end: "dr west" of
/// "Dr. West", and "rock and roll".
fn seams_in_names(definition: &Definition, language: &Language) -> FxHashSet<String> {
    let is_title = |word: &str| language.lists("titles", word);
    let namings = definition.entities().flat_map(|(_, entity)| &entity.namings);
    let names = namings.flat_map(|naming| naming.words.iter().chain(&naming.plural_words));
    let mut seams = FxHashSet::default();
    for name in names.filter(|name| name.folded.contains(' ')) {
        if !name.written.contains(['.', ','])
            && !name.folded.split(' ').any(|word| is_link(word, language) || is_title(word))
        {
            continue;
        }
        let words = words_in(&name.written, language);
        for (at, word) in words.iter().enumerate() {
            let later = &words[at + 1..words.len().min(at + 1 + SEAM_REACH)];
            // Players leave words out: "Dr. West" for "Dr. John West".
            if name.written[word.typed.end..].starts_with('.') || is_title(&word.folded) {
                seams.extend(later.iter().map(|next| seam([word, next])));
            }
            let links = later.iter().take_while(|next| is_link(&next.folded, language)).count();
            seams.extend(words.get(at..=at + links + 1).filter(|_| links > 0).map(seam));
        }
    }
    seams
}

fn seam<'w>(words: impl IntoIterator<Item = &'w Word>) -> String {
    words.into_iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join(" ")
}

fn is_link(word: &str, language: &Language) -> bool {
    word == "," || language.is(WordClass::Then, word) || language.is(WordClass::And, word)
}

fn begins_command(words: &[Word], lexicon: &Lexicon, definition: &Definition) -> bool {
    let leading: Vec<_> = words.iter().take(3).map(|word| word.folded.as_str()).collect();
    // "este" is a direction, but also "this".
    let is_article = words.len() > 1 && lexicon.language.is(WordClass::Ignored, leading[0]);
    // The "heavy" of "heavy blow" is a verb, and that of "take the cap and heavy coat" is not.
    let is_in_a_name = |verb: &VerbForm| {
        verb.lemma
            .lines
            .first()
            .is_some_and(|(_, line)| line.needs.is_some_and(|one| one != Feature::Places))
            && words.len() > 1
            && leading[..2].iter().all(|word| lexicon.names_of(definition).has(word))
    };
    if let Some(verb) = lexicon.verb(leading[0]) {
        return !is_in_a_name(&verb);
    }
    !is_article
        && (lexicon.language.direction(leading[0]).is_some()
            || lexicon.leading_verb(&leading).is_some())
}

/// Whether the words begin with a verb that only the phrasebook knows, and that names no thing.
/// AGE's scripts get a line cut as it always was.
pub(super) fn begins_loosely(words: &[Word], lexicon: &Lexicon, definition: &Definition) -> bool {
    if definition.rules.names_among_words {
        return false;
    }
    let (book, names) = (lexicon.language_id.phrasebook(), lexicon.names_of(definition));
    let words = &words[..words.len().min(OPENING_REACH)];
    [0].into_iter().chain(book.after_openings(words)).any(|at| {
        words.get(at).is_some_and(|word| {
            !book.is_little(&word.folded)
                && !lexicon.language.reserves(&word.folded)
                && !in_either_number(lexicon.language, &word.folded).any(|form| names.has(&form))
                && !Wording::of_each_verb(&words[at..], lexicon).is_empty()
        })
    })
}

/// Whether the verb is one of speech: all of its lines take free text.
fn takes_text(words: &[Word], lexicon: &Lexicon) -> bool {
    let verb = words.first().and_then(|word| lexicon.verb(&word.folded));
    verb.is_some_and(|verb| {
        let lines = &verb.lemma.lines;
        !lines.is_empty() && lines.iter().all(|(_, line)| line.takes_text())
    })
}

//! Builders' text, with its colour codes and hard line ends, as ager's.

use ager_editor_format::markup::{Node, escape};
use ager_engine::language::fold_phrase;

use crate::diku::areas::Family;

const WORDS_IN_AN_ID: usize = 4;
const FILLERS: [&str; 6] = ["", "a", "an", "the", "of", "to"];
const LONGEST_SLUG: usize = 40;
/// By the letter that both families have for each.
const COLOURS: [(char, &str); 6] =
    [('r', "red"), ('g', "green"), ('y', "yellow"), ('b', "blue"), ('m', "magenta"), ('c', "cyan")];

/// The stretches of a text, each with its colour.
fn stretches(text: &str, family: Family) -> Vec<(Option<&'static str>, String)> {
    let (mark, line_end) = if family == Family::Rom { ('{', '/') } else { ('@', '\n') };
    let (mut all, mut letters) = (vec![(None, String::new())], text.chars().peekable());
    while let Some(letter) = letters.next() {
        let is_code = |next: &char| next.is_ascii_alphanumeric() || [mark, line_end].contains(next);
        let shown = match letters.next_if(|next| letter == mark && is_code(next)) {
            Some(code) if code == line_end => '\n',
            Some(code) if code != mark => {
                let colour = COLOURS.iter().find(|pair| pair.0 == code.to_ascii_lowercase());
                all.push((colour.map(|pair| pair.1), String::new()));
                continue;
            }
            _ => letter,
        };
        all.last_mut().into_iter().for_each(|last| last.1.push(shown));
    }
    all
}

/// On one line, and without colour.
pub fn plain(text: &str, family: Family) -> String {
    let text: String = stretches(text, family).into_iter().map(|stretch| stretch.1).collect();
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether its lines matter, as in a sign, a table or a map.
fn is_laid_out(text: &str) -> bool {
    let marks = ["    ", "\t", "----", "====", "****", "____", " | "];
    text.trim().contains('\n')
        && text.lines().any(|line| marks.iter().any(|mark| line.trim().contains(mark)))
}

/// Gives an element this text. `None` if there is none to give.
pub fn with_prose(node: Node, text: &str, family: Family) -> Option<Node> {
    let marked = stretches(text, family).into_iter().map(|(colour, words)| match colour {
        Some(colour) if !words.trim().is_empty() => {
            format!(r#"<colour of="{colour}">{}</colour>"#, escape(&words))
        }
        _ => escape(&words),
    });
    let marked: String = marked.collect();
    if marked.trim().is_empty() {
        return None;
    }
    if is_laid_out(&marked) {
        let text = marked.trim_matches('\n').to_owned();
        return Some(Node { text, is_exact: true, ..node.with("xml:space", "preserve") });
    }
    let mut text = String::new();
    for line in marked.trim().lines() {
        let starts_paragraph = line.trim().is_empty() || line.starts_with("  ");
        if starts_paragraph && !text.is_empty() && !text.ends_with("<br/> ") {
            text += "<br/> ";
        }
        line.split_whitespace().for_each(|word| text.extend([word, " "]));
    }
    Some(Node { text: text.trim_end().to_owned(), ..node })
}

/// The name without its article, and the `article` that gives it back.
pub fn split_article(name: &str) -> (&str, &'static str) {
    match name.split_once(' ').map(|(first, rest)| (first.to_lowercase(), rest)) {
        Some((first, rest)) if ["a", "an", "the"].contains(&&*first) => (rest, "common"),
        Some((first, rest)) if first == "some" => (rest, "mass"),
        _ => (name, "proper"),
    }
}

/// By the regular rules of English, which is all that these files can tell.
pub fn plural(name: &str) -> String {
    let qualifiers = [" of ", " with ", " in "].iter().filter_map(|word| name.find(word));
    let (noun, rest) = name.split_at(qualifiers.min().unwrap_or(name.len()));
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    let (dropped, added) = match () {
        _ if ends(&["man"]) && !ends(&["human", "shaman", "talisman"]) => (2, "en"),
        _ if ends(&["s", "x", "ch", "sh"]) => (0, "es"),
        _ if ends(&["lf", "arf", "ief", "oaf"]) && !ends(&["chief"]) => (1, "ves"),
        _ if ends(&["y"]) && !ends(&["ay", "ey", "oy", "uy"]) => (1, "ies"),
        _ => (0, "s"),
    };
    format!("{}{added}{rest}", &noun[..noun.len() - dropped])
}

/// The first words of a name, as an id may have them.
pub fn slug(name: &str) -> String {
    let folded = fold_phrase(&split_article(name).0.replace('\'', ""));
    let words = folded.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !FILLERS.contains(word)).take(WORDS_IN_AN_ID).collect();
    words.join("-").chars().take(LONGEST_SLUG).collect()
}

/// Between spaces, without quotes or commas.
pub fn keywords(text: &str, family: Family) -> String {
    let text = plain(text, family).to_lowercase().replace([',', '"'], " ");
    let words = text.split_whitespace().map(|word| word.trim_matches('\''));
    words.filter(|word| word.contains(char::is_alphanumeric)).collect::<Vec<_>>().join(" ")
}

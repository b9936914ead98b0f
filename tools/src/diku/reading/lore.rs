//! Socials and help.

use super::scanner::{Read, Scanner};
use crate::diku::areas::{Help, Social};

/// ROM's levels above this are its staff's.
const ROM_HERO: i64 = 51;

/// tbaMUD's have a `~` and thirteen lines. Circle's have eight, or three if they take no target.
pub fn circle_socials(scanner: &mut Scanner, socials: &mut Vec<Social>) -> Read<()> {
    while !matches!(scanner.peek(), Some('$') | None) {
        let head = scanner.fields(3, "a social's name and numbers")?[0];
        let word = head.strip_prefix('~');
        let mut lines = Vec::new();
        while lines.len() < if word.is_some() { 13 } else { 8 } {
            if scanner.is_at_end() {
                return Err(scanner.unexpected("the rest of a social", ""));
            }
            let line = scanner.rest_of_line();
            lines.push(if line.starts_with('#') { "" } else { line });
            if word.is_none() && lines.len() == 3 && lines[2].is_empty() {
                break;
            }
        }
        socials.push(social(word.unwrap_or(head), &lines));
    }
    Ok(())
}

/// `#` ends one early, and `$` is a line that it lacks.
pub fn rom_socials(scanner: &mut Scanner, socials: &mut Vec<Social>) -> Read<()> {
    loop {
        let word = scanner.fields(1, "a social's name, or `#0`")?[0];
        if word == "#0" {
            return Ok(());
        }
        let lines = (0..8).map(|_| scanner.line()).take_while(|line| *line != "#");
        let lines: Vec<_> = lines.map(|line| if line == "$" { "" } else { line }).collect();
        socials.push(social(word, &lines));
    }
}

fn social(word: &str, lines: &[&str]) -> Social {
    let lines = std::array::from_fn(|index| lines.get(index).copied().unwrap_or_default().into());
    Social { word: word.to_lowercase(), lines }
}

/// An entry ends with `#`, and in tbaMUD the least level that may read it.
pub fn circle_help(scanner: &mut Scanner, help: &mut Vec<Help>) -> Read<()> {
    while !matches!(scanner.peek(), Some('$') | None) {
        let (keywords, mut text) = (scanner.line().to_owned(), String::new());
        let level = loop {
            if scanner.is_at_end() {
                return Err(scanner.unexpected("the `#` that ends a help entry", ""));
            }
            let line = scanner.rest_of_line();
            match line.strip_prefix('#') {
                Some(level) => break level.trim().parse().unwrap_or(0),
                None => text.extend([line, "\n"]),
            }
        };
        help.push(Help { keywords, text, is_for_staff: level > 30 });
    }
    Ok(())
}

pub fn rom_help(scanner: &mut Scanner, help: &mut Vec<Help>) -> Read<()> {
    loop {
        let (level, keywords) = (scanner.number("a help entry's level")?, scanner.text()?);
        if keywords.starts_with('$') {
            return Ok(());
        }
        let text = scanner.text()?;
        // A dot protects the spaces that follow it.
        let text = text.strip_prefix('.').unwrap_or(&text).to_owned();
        help.push(Help { keywords, text, is_for_staff: !(-ROM_HERO..=ROM_HERO).contains(&level) });
    }
}

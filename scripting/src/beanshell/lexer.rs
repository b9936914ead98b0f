//! Cutting a script into Java's tokens.

use super::SyntaxError;
use super::syntax::Literal;
use crate::sandbox::MAX_TEXT_BYTES;

/// The name of a type is copied to each use of a variable that has it.
const MAX_NAME_LENGTH: usize = 255;

/// Longest first.
const SYMBOLS: [&str; 46] = [
    ">>>=", "<<=", ">>=", ">>>", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=",
    "/=", "%=", "&=", "|=", "^=", "<<", ">>", "(", ")", "{", "}", "[", "]", ";", ",", ".", "=",
    "<", ">", "!", "~", "?", ":", "+", "-", "*", "/", "%", "&", "|", "^",
];

#[derive(Clone, Debug, PartialEq)]
pub enum TokenKind<'a> {
    /// A name or a keyword.
    Word(&'a str),
    Symbol(&'static str),
    Literal(Literal),
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind<'a>,
    pub site: usize,
    pub end: usize,
}

/// The last token is always `End`.
pub fn tokens<'a>(text: &'a str, errors: &mut Vec<SyntaxError>) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let site = text.len() - rest.len();
        let mut complain =
            |message: &str| errors.push(SyntaxError { site, message: message.into() });
        let (kind, length) = if rest.starts_with("//") {
            (None, rest.find('\n').unwrap_or(rest.len()))
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let end = comment.find("*/").map(|end| end + 4);
            (
                None,
                end.unwrap_or_else(|| {
                    complain("this comment is never closed");
                    rest.len()
                }),
            )
        } else if first == '"' || first == '\'' {
            let (literal, length) = quoted(rest, first, &mut complain);
            (Some(TokenKind::Literal(literal)), length)
        } else if rest
            .strip_prefix('.')
            .unwrap_or(rest)
            .starts_with(|digit: char| digit.is_ascii_digit())
        {
            let length = number_length(rest);
            let literal = number(&rest[..length]).unwrap_or_else(|| {
                complain("this is not a number that Java can hold");
                Literal::Int(0)
            });
            (Some(TokenKind::Literal(literal)), length)
        } else if is_word_letter(first) {
            let length = rest.find(|letter| !is_word_letter(letter)).unwrap_or(rest.len());
            let excess = rest[..length].char_indices().nth(MAX_NAME_LENGTH);
            if excess.is_some() {
                complain(&format!("this name is longer than {MAX_NAME_LENGTH} characters"));
            }
            (Some(word(&rest[..excess.map_or(length, |(offset, _)| offset)])), length)
        } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)) {
            (Some(TokenKind::Symbol(symbol)), symbol.len())
        } else {
            complain(&format!("`{}` means nothing in BeanShell", first.escape_debug()));
            (None, first.len_utf8())
        };
        tokens.extend(kind.map(|kind| Token { kind, site, end: site + length }));
        rest = rest[length..].trim_start();
    }
    let end = tokens.last().map_or(0, |last| last.end);
    tokens.push(Token { kind: TokenKind::End, site: end, end });
    tokens
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

fn word(text: &str) -> TokenKind<'_> {
    match text {
        "null" => TokenKind::Literal(Literal::Null),
        "true" | "false" => TokenKind::Literal(Literal::Bool(text == "true")),
        _ => TokenKind::Word(text),
    }
}

fn number_length(text: &str) -> usize {
    let is_hex = text.starts_with("0x") || text.starts_with("0X");
    let mut previous = ' ';
    let continues = |letter: char| {
        let is_exponent_sign = !is_hex && "+-".contains(letter) && "eE".contains(previous);
        previous = letter;
        letter.is_ascii_alphanumeric() || letter == '.' || is_exponent_sign
    };
    text.chars().map(continues).take_while(|continues| *continues).count()
}

fn number(text: &str) -> Option<Literal> {
    let text = text.to_ascii_lowercase();
    let hex = text.strip_prefix("0x");
    if hex.is_none() && text.contains(['.', 'e', 'f', 'd']) {
        let value: f64 = text
            .trim_end_matches(['f', 'd'])
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())?;
        return Some(Literal::Double(value));
    }
    let digits = hex.unwrap_or(&text).trim_end_matches('l');
    let radix = if hex.is_some() {
        16
    } else if digits.starts_with('0') {
        8
    } else {
        10
    };
    let value = u64::from_str_radix(digits, radix).ok()?;
    // The most negative int is written as the negation of one that does not fit.
    let largest = if radix == 10 { 1 << 31 } else { u32::MAX.into() };
    if text.ends_with('l') {
        Some(Literal::Long(value as i64))
    } else {
        (value <= largest).then_some(Literal::Int(value as i32))
    }
}

/// A string or a character, and its length in the source.
fn quoted(text: &str, quote: char, complain: &mut impl FnMut(&str)) -> (Literal, usize) {
    let mut value = String::new();
    let mut rest = &text[1..];
    loop {
        let Some(letter) = rest.chars().next().filter(|letter| *letter != '\n') else {
            complain("these quotes are not closed on this line");
            break;
        };
        rest = &rest[letter.len_utf8()..];
        match letter {
            _ if letter == quote => break,
            '\\' => match escape(rest) {
                Some((letter, length)) => {
                    value.push(letter);
                    rest = &rest[length..];
                }
                None => complain("this text has a `\\` that begins no escape"),
            },
            _ => value.push(letter),
        }
    }
    if quote == '\'' && value.chars().count() != 1 {
        complain("single quotes hold exactly one character");
    }
    if value.len() > MAX_TEXT_BYTES {
        complain(&format!("this text is longer than {} MiB", MAX_TEXT_BYTES >> 20));
        value.clear();
    }
    let literal = if quote == '"' {
        Literal::Text(value)
    } else {
        Literal::Char(value.chars().next().unwrap_or(' '))
    };
    (literal, text.len() - rest.len())
}

/// What follows a backslash.
pub fn escape(text: &str) -> Option<(char, usize)> {
    let code = |digits: &str, radix| {
        u32::from_str_radix(digits, radix)
            .ok()
            .map(|code| char::from_u32(code).unwrap_or('\u{FFFD}'))
    };
    Some(match text.chars().next()? {
        'n' => ('\n', 1),
        't' => ('\t', 1),
        'r' => ('\r', 1),
        'b' => ('\u{8}', 1),
        'f' => ('\u{C}', 1),
        itself @ ('"' | '\'' | '\\') => (itself, 1),
        'u' => (code(text.get(1..5)?, 16)?, 5),
        first @ '0'..='7' => {
            let length = text
                .bytes()
                .take(if first <= '3' { 3 } else { 2 })
                .take_while(|digit| (b'0'..=b'7').contains(digit))
                .count();
            (code(&text[..length], 8)?, length)
        }
        _ => return None,
    })
}

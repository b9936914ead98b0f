//! A message from a page to its game.

use ager_engine::limits::LINE_LENGTH;
use ager_session::frames::Input;
use ager_session::page::protocol::{read_hello, read_input};

use crate::seeds;

pub fn check(input: &[u8]) {
    let Ok(message) = str::from_utf8(input) else { return };
    let hello = read_hello(message);
    let input = read_input(message);
    assert!(hello.is_none() || input.is_none());
    if let Some(Input::Line(line) | Input::Picked(line)) = input {
        // Composing a letter can make up to three of it.
        assert!(
            line.chars().count() <= 3 * LINE_LENGTH && !line.contains(char::is_control),
            "{line:?}"
        );
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let messages = [
        r#"{"type":"hello","token":"a","language":"es-MX","retry":true,"seen":"7","latest":"x"}"#,
        r#"{"type":"line","text":"take \u001b[31m lamp\u202e"}"#,
        r#"{"type":"picked","text":"go north"}"#,
        r#"{"type":"request","what":"save","name":"one"}"#,
        r#"{"type":"language","code":"ca","afresh":true}"#,
    ];
    seeds::as_bytes(messages.map(String::from))
}

//! Typed lines. The first byte chooses the world and the language.

use ager_engine::Game;
use ager_engine::language::LanguageId;

use crate::worlds::{INN, MANOR, PIT, TALLER, fixture};
use crate::{playing, seeds};

const SETTINGS: [(&str, &str); 10] = [
    (INN, "en"),
    (INN, "es"),
    (MANOR, "en"),
    (MANOR, "es"),
    (PIT, "en"),
    (PIT, "es"),
    (TALLER, "es"),
    (MANOR, "ca"),
    (MANOR, "eo"),
    (MANOR, "gl"),
];
const MAX_LINES: usize = 30;

thread_local! {
    static GAMES: [Game; SETTINGS.len()] = SETTINGS.map(|(xml, _)| fixture(xml));
}

pub fn check(input: &[u8]) {
    let Some((choice, lines)) = input.split_first() else { return };
    let choice = usize::from(*choice) % SETTINGS.len();
    let game = GAMES.with(|games| games[choice].sibling(1));
    let mut play = playing::start(game, LanguageId::from_code(SETTINGS[choice].1));
    play.allows_debugging = true;
    for line in String::from_utf8_lossy(lines).lines().take(MAX_LINES) {
        playing::enter(&mut play, line);
    }
    playing::assert_save_opens(&play.game);
}

pub fn seeds() -> Vec<Vec<u8>> {
    let in_each_setting = |walk: String| {
        (0..SETTINGS.len() as u8).map(move |choice| [&[choice, b'\n'], walk.as_bytes()].concat())
    };
    seeds::walks().into_iter().flat_map(in_each_setting).collect()
}

//! Edits by whole words, tags and lines. libFuzzer's own are by bytes, and seldom get past syntax.

use std::ops::Range;

/// Each kind of piece, by the bytes that it may hold.
const PIECES: [fn(u8) -> bool; 6] = [
    |byte| byte.is_ascii_alphanumeric() || !byte.is_ascii(),
    |byte| !byte.is_ascii_whitespace(),
    |byte| byte != b'"',
    |byte| byte != b'<',
    |byte| byte != b';',
    |byte| byte != b'\n',
];
const EXTREMES: &str = "0 -1 1000000000 2147483647 -2147483648 4294967295 1099511627776 \
    9223372036854775807 -9223372036854775808 18446744073709551615 1e308 NaN";

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound.max(1)
    }

    /// A run of bytes that all belong, from anywhere in the text.
    fn piece(&mut self, text: &[u8], belongs: fn(u8) -> bool) -> Option<Range<usize>> {
        let inside = (self.below(text.len())..text.len()).find(|at| belongs(text[*at]))?;
        let before = text[..inside].iter().rev().take_while(|byte| belongs(**byte)).count();
        let after = text[inside..].iter().take_while(|byte| belongs(**byte)).count();
        Some(inside - before..inside + after)
    }
}

/// The input is the first `length` bytes of `buffer`. Returns its new length.
pub fn mutate(
    buffer: &mut [u8],
    length: usize,
    max_length: usize,
    seed: u32,
    seeds: &[Vec<u8>],
) -> usize {
    match edited(&buffer[..length], seeds, &mut Dice(seed.into())) {
        Some(text) if text.len() <= max_length => {
            buffer[..text.len()].copy_from_slice(&text);
            text.len()
        }
        _ => libfuzzer_sys::fuzzer_mutate(buffer, length, max_length),
    }
}

/// `None` leaves this turn to libFuzzer.
fn edited(text: &[u8], seeds: &[Vec<u8>], dice: &mut Dice) -> Option<Vec<u8>> {
    let splice =
        |old: Range<usize>, new: &[u8]| Some([&text[..old.start], new, &text[old.end..]].concat());
    let with_separator = |piece: Range<usize>| piece.start.saturating_sub(1)..piece.end;
    let belongs = PIECES[dice.below(PIECES.len())];
    let donor = if dice.below(2) == 0 { text } else { &seeds[dice.below(seeds.len())] };
    let (old, new) = (dice.piece(text, belongs)?, dice.piece(donor, belongs)?);
    match dice.below(20) {
        0..5 => splice(old, &donor[new]),
        5..9 => splice(old.end..old.end, &donor[with_separator(new)]),
        9..11 => splice(with_separator(old), &[]),
        11..13 => {
            let extremes: Vec<_> = EXTREMES.split(' ').collect();
            let number = dice.piece(text, |byte| byte.is_ascii_digit())?;
            splice(number, extremes[dice.below(extremes.len())].as_bytes())
        }
        // For the limits on length and depth, and for work that grows faster than the input.
        13 => splice(old.clone(), &text[with_separator(old)].repeat(2 << dice.below(10))),
        _ => None,
    }
}

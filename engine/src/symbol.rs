//! Names as 64-bit digests, so that keys are `Copy` and mean the same in every run.

use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub(crate) u64);

impl Symbol {
    /// FNV-1a, which can run at compile time.
    pub const fn of(text: &str) -> Self {
        let bytes = text.as_bytes();
        let mut digest = 0xcbf2_9ce4_8422_2325_u64;
        let mut index = 0;
        while index < bytes.len() {
            digest = (digest ^ bytes[index] as u64).wrapping_mul(0x0100_0000_01b3);
            index += 1;
        }
        Self(digest)
    }
}

/// The spelling of each symbol. It only grows, and is no part of the game's state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spellings(FxHashMap<Symbol, Box<str>>);

impl Spellings {
    pub fn intern(&mut self, text: &str) -> Symbol {
        let symbol = Symbol::of(text);
        self.0.entry(symbol).or_insert_with(|| text.into());
        symbol
    }

    pub fn get(&self, symbol: Symbol) -> &str {
        self.0.get(&symbol).map_or("", |text| text)
    }
}

/// SplitMix64's finaliser: each input bit affects every output bit.
pub(crate) const fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// An order-sensitive digest that is the same on every machine.
pub fn digest(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0x9e37_79b9_7f4a_7c15, |sum, part| {
        let product = u128::from(sum ^ part) * 0xbf58_476d_1ce4_e5b9;
        product as u64 ^ (product >> 64) as u64
    })
}

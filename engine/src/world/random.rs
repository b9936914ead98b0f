//! The world's dice: SplitMix64, chosen because its whole state is one journal entry.

use super::{Change, World};
use crate::symbol::scramble;

impl World {
    pub fn random_bits(&mut self) -> u64 {
        let state = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.change(Change::Random(state));
        scramble(state)
    }

    /// Uniform between two bounds, both included, in either order.
    pub fn random_between(&mut self, one: i64, other: i64) -> i64 {
        let count = u128::from(one.abs_diff(other)) + 1;
        one.min(other).wrapping_add(((u128::from(self.random_bits()) * count) >> 64) as i64)
    }

    /// Uniform in [0, 1).
    pub fn random_fraction(&mut self) -> f64 {
        (self.random_bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn random_state(&self) -> u64 {
        self.random
    }
}

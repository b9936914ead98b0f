//! The world's dice: SplitMix64, chosen because its whole state is one number, which a mark holds.

use std::convert::Infallible;

use rand_distr::{Distribution, StandardNormal};

use super::World;
use crate::symbol::scramble;

impl World {
    pub fn random_bits(&mut self) -> u64 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        scramble(self.random)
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

    /// Gaussian, with mean 0 and deviation 1.
    pub(crate) fn random_normal(&mut self) -> f64 {
        StandardNormal.sample(&mut Dice(self))
    }

    pub fn reseed(&mut self, seed: u64) {
        self.random = seed;
    }

    pub fn random_state(&self) -> u64 {
        self.random
    }
}

struct Dice<'a>(&'a mut World);

impl rand::TryRng for Dice<'_> {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0.random_bits() as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.random_bits())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill_with(|| self.0.random_bits() as u8);
        Ok(())
    }
}

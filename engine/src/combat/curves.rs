//! How skill shortens a time and raises a chance. `libm` gives the same bits on every machine.

use crate::{World, limits};

/// The standard deviation of a time, as a share of it.
const JITTER: f64 = 1.0 / 3.0;

/// `practice` is always the skill above the minimum.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub base: f64,
    /// e to the slope.
    exponent: f64,
}

impl Curve {
    pub fn new(base: f64, slope: f64) -> Self {
        Self { base, exponent: libm::exp(slope) }
    }

    pub fn slope(self) -> f64 {
        libm::log(self.exponent)
    }

    /// 1 with no practice, and without bound.
    pub(crate) fn factor(self, practice: i64) -> f64 {
        let linear = practice as f64 / 100.0 + 1.0;
        if self.exponent == 1.0 { linear } else { libm::pow(linear, self.exponent) }
    }

    /// From the base down towards 0: a time or a cost.
    pub fn falling(self, practice: i64) -> f64 {
        self.base / self.factor(practice)
    }

    /// From 0 up towards the base: a chance, a duration or an intensity.
    pub fn rising(self, practice: i64) -> f64 {
        self.base * (1.0 - 1.0 / self.factor(practice))
    }

    /// The standard deviation of a falling time.
    pub fn jitter(self, practice: i64) -> f64 {
        self.falling(practice) * JITTER
    }
}

impl World {
    pub fn roll_time(&mut self, curve: Curve, practice: i64) -> i64 {
        let time = curve.falling(practice);
        self.roll_around(time, time * JITTER)
    }

    /// Gaussian, truncated, and at least 1.
    pub(crate) fn roll_around(&mut self, mean: f64, deviation: f64) -> i64 {
        ((mean + deviation * self.random_normal()) as i64).clamp(1, limits::TIMER)
    }

    pub(crate) fn roll_chance(&mut self, chance: f64) -> bool {
        self.random_fraction() < chance
    }
}

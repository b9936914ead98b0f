//! A token bucket: a steady rate, with room for a burst.

use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct Bucket {
    per_second: f64,
    burst: f64,
    /// Negative while in debt.
    tokens: f64,
    filled: Instant,
}

impl Bucket {
    pub fn new(per_second: f64, burst: f64) -> Self {
        Self { per_second, burst, tokens: burst, filled: Instant::now() }
    }

    /// Takes the tokens, and returns how long to wait if that leaves a debt.
    pub fn borrow(&mut self, tokens: f64) -> Option<Duration> {
        self.fill();
        self.tokens -= tokens;
        (self.tokens < 0.0).then(|| Duration::from_secs_f64(-self.tokens / self.per_second))
    }

    /// Takes the tokens only if they are there.
    pub fn take(&mut self, tokens: f64) -> bool {
        self.fill();
        let has_enough = self.tokens >= tokens.min(self.burst);
        self.tokens -= if has_enough { tokens } else { 0.0 };
        has_enough
    }

    pub fn is_full(&mut self) -> bool {
        self.fill();
        self.tokens >= self.burst
    }

    fn fill(&mut self) {
        let now = Instant::now();
        let earned = (now - self.filled).as_secs_f64() * self.per_second;
        (self.tokens, self.filled) = ((self.tokens + earned).min(self.burst), now);
    }
}

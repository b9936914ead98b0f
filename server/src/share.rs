//! Sharing the one thread, so that nobody's work keeps the others waiting.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

/// Timers fire for this long, and then the sockets have a turn.
pub const SLICE: Duration = Duration::from_millis(10);
/// What an ordinary command takes is not counted.
const FREE: Duration = Duration::from_millis(1);
/// Beyond that, one connection gets a twentieth of the time.
const REST: u32 = 20;
/// This much rest is forgiven someone who has been quiet.
const CREDIT: Duration = Duration::from_millis(200);
/// A command can also be slow because the whole machine stood still.
const LONGEST_REST: Duration = Duration::from_secs(30);

/// Makes the sender of slow commands wait, however the time is split among them.
#[derive(Default)]
pub struct Share {
    rests_until: Option<Instant>,
}

impl Share {
    pub fn charge(&mut self, began: Instant, ended: Instant) {
        let Some(cost) = (ended - began).checked_sub(FREE) else { return };
        let earliest = ended.checked_sub(CREDIT).unwrap_or(ended);
        let start = self.rests_until.map_or(earliest, |until| until.max(earliest));
        self.rests_until = Some(start + (cost * REST).min(LONGEST_REST));
    }

    pub fn rest_for(&mut self, wait: Duration, now: Instant) {
        self.rests_until = self.rests_until.max(Some(now + wait.min(LONGEST_REST)));
    }

    /// `None` unless it is later than `now`.
    pub fn rests_until(&self, now: Instant) -> Option<Instant> {
        self.rests_until.filter(|until| *until > now)
    }
}

/// The game takes back a step that panics. This is for a panic anywhere else, which the default
/// hook has logged.
pub fn survive(work: impl FnOnce()) {
    if catch_unwind(AssertUnwindSafe(work)).is_err() {
        tracing::error!("that is a bug in ager; the server goes on");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest_after(commands: &[u64]) -> Duration {
        let (mut share, mut now) = (Share::default(), Instant::now());
        for millis in commands {
            let began = now;
            now += Duration::from_millis(*millis);
            share.charge(began, now);
        }
        share.rests_until(now).map_or(Duration::ZERO, |until| until - now)
    }

    #[test]
    fn the_rest_follows_the_command_however_long_that_took() {
        assert_eq!(rest_after(&[1; 100]), Duration::ZERO);
        assert_eq!(rest_after(&[10]), Duration::ZERO);
        assert_eq!(rest_after(&[101]), Duration::from_millis(1_800));
        assert!(rest_after(&[6_000]) > Duration::from_secs(29));
    }

    #[test]
    fn many_commands_that_are_each_a_little_slow_add_up() {
        assert!(rest_after(&[4; 10]) > Duration::from_millis(300));
    }
}

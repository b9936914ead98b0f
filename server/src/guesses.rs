//! Slowing down guesses at passwords, without letting a guesser lock the owner out.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::link::Origin;

const MEMORY: Duration = Duration::from_secs(900);
/// A guess that would have to wait longer is turned away.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Subject {
    Pair(Origin, String),
    Origin(Origin),
    Account(String),
}

struct Tally {
    failures: u32,
    /// Each guess takes the next turn, so that guessing on many connections gains nothing.
    last_turn: Instant,
}

#[derive(Default)]
pub struct Guesses {
    tallies: HashMap<Subject, Tally>,
    /// Where each account's password was last given. Others' failures do not slow that address.
    trusted: HashMap<String, Origin>,
}

impl Subject {
    /// The time between guesses doubles with each failure past those that are free.
    fn gap(&self, failures: u32) -> Option<Duration> {
        let (free, longest) = match self {
            Self::Pair(..) => (1, 30),
            Self::Origin(_) => (20, 2),
            Self::Account(_) => (20, 5),
        };
        let doublings = failures.checked_sub(free)?.min(10);
        Some((Duration::from_millis(250) * (1 << doublings)).min(Duration::from_secs(longest)))
    }
}

impl Guesses {
    /// How long this guess must wait to be checked. `None` if it is turned away.
    pub fn reserve(&mut self, origin: Origin, account: &str, now: Instant) -> Option<Duration> {
        let subjects = self.subjects(origin, account);
        let turn_of = |subject: &Subject| {
            let tally = self.tallies.get(subject)?;
            Some(tally.last_turn + subject.gap(tally.failures)?)
        };
        let turns: Vec<_> = subjects.iter().map(turn_of).collect();
        let wait = turns.iter().flatten().max().map_or(Duration::ZERO, |turn| *turn - now);
        if wait > LONGEST_WAIT {
            return None;
        }
        for (subject, turn) in subjects.iter().zip(turns) {
            if let Some((tally, turn)) = self.tallies.get_mut(subject).zip(turn) {
                tally.last_turn = turn.max(now);
            }
        }
        Some(wait)
    }

    pub fn fail(&mut self, origin: Origin, account: &str, now: Instant) {
        for subject in self.subjects(origin, account) {
            let tally =
                self.tallies.entry(subject).or_insert(Tally { failures: 0, last_turn: now });
            (tally.failures, tally.last_turn) = (tally.failures + 1, tally.last_turn.max(now));
        }
    }

    pub fn succeed(&mut self, origin: Origin, account: &str) {
        self.tallies.remove(&Subject::Pair(origin, account.into()));
        self.trusted.insert(account.into(), origin);
    }

    pub fn forget_old(&mut self, now: Instant) {
        self.tallies.retain(|_, tally| now - tally.last_turn < MEMORY);
    }

    fn subjects(&self, origin: Origin, account: &str) -> Vec<Subject> {
        let mut subjects = vec![Subject::Pair(origin, account.into())];
        if self.trusted.get(account) != Some(&origin) {
            subjects.extend([Subject::Origin(origin), Subject::Account(account.into())]);
        }
        subjects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn origin(number: u8) -> Origin {
        std::net::IpAddr::from([127, 0, 0, number]).into()
    }

    #[test]
    fn each_failure_doubles_the_wait_and_parallel_guesses_queue() {
        let (mut guesses, now) = (Guesses::default(), Instant::now());
        assert_eq!(guesses.reserve(origin(1), "ana", now), Some(Duration::ZERO));
        (0..5).for_each(|_| guesses.fail(origin(1), "ana", now));
        let waits: Vec<_> = (0..16).map(|_| guesses.reserve(origin(1), "ana", now)).collect();
        assert_eq!(waits[..2], [Some(Duration::from_secs(4)), Some(Duration::from_secs(8))]);
        assert_eq!(waits[15], None);
        assert_eq!(guesses.reserve(origin(1), "bob", now), Some(Duration::ZERO));
    }

    #[test]
    fn guesses_from_many_addresses_are_slowed_but_the_owner_is_not() {
        let (mut guesses, now) = (Guesses::default(), Instant::now());
        guesses.succeed(origin(1), "ana");
        (2..40).for_each(|number| guesses.fail(origin(number), "ana", now));
        assert_eq!(guesses.reserve(origin(99), "ana", now), Some(Duration::from_secs(5)));
        assert_eq!(guesses.reserve(origin(1), "ana", now), Some(Duration::ZERO));
        guesses.forget_old(now + 2 * MEMORY);
        assert_eq!(guesses.reserve(origin(99), "ana", now), Some(Duration::ZERO));
    }
}

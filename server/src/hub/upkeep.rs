//! What is looked at once a second: silent links, abandoned bodies, and things to forget.

use std::time::{Duration, Instant};

use ager_engine::message::Message;
use tracing::debug;

use super::Hub;

/// An abandoned body leaves after this long even if its fight is not over.
const LONGEST_FIGHT: Duration = Duration::from_secs(600);
/// With no more entities than this, a sweep holds nobody up for long.
const QUICK_SWEEP: usize = 10_000;
/// In upkeeps.
const TIDYING_PERIOD: u64 = 60;

/// Unless the settings say, after which a guest's name is free for another.
const GUEST_DAYS: u32 = 30;

impl Hub {
    pub(super) fn keep_up(&mut self, now: Instant) {
        if self.ledger.is_overdue(now) {
            self.pause("the disk has not finished a commit in time");
        }
        if self.ledger.is_failing {
            return;
        }
        self.report_pace();
        self.lift_spent_penalties();
        self.drop_silent_links(now);
        self.send_abandoned_away(now);
        if self.upkeeps.is_multiple_of(TIDYING_PERIOD) {
            self.tidy(now);
        }
        self.upkeeps += 1;
        // What nobody has been told of is stored too, if less promptly.
        self.commit();
    }

    fn drop_silent_links(&mut self, now: Instant) {
        let silent = self.sessions.iter().filter(|(_, session)| {
            let limit = if session.seat.is_some() {
                self.config.idle_seconds
            } else {
                self.config.login_seconds
            };
            now - session.last_heard > Duration::from_secs(limit.get().into())
        });
        for link in silent.map(|entry| *entry.0).collect::<Vec<_>>() {
            self.dismiss(link, &Message::new("server.idle"));
        }
    }

    fn send_abandoned_away(&mut self, now: Instant) {
        let linger = Duration::from_secs(self.config.linger_seconds.into());
        let is_fighting = |key| {
            self.bodies.get(key).is_some_and(|body| self.shared.game.world.is_fighting(*body))
        };
        let due = self.abandoned.iter().filter(|(key, since)| {
            now - **since >= if is_fighting(*key) { LONGEST_FIGHT.max(linger) } else { linger }
        });
        for key in due.map(|entry| entry.0.clone()).collect::<Vec<_>>() {
            self.send_away(&key);
        }
    }

    fn tidy(&mut self, now: Instant) {
        self.guesses.forget_old(now);
        self.newcomers.forget_old();
        self.voices.forget_old(now);
        self.faults.clear();
        self.forget_old_guests();
        self.forget_old_backlogs(now);
        // A sweep visits every entity, so the larger the world, the more it waits for.
        let entities = self.shared.game.world.entities_in_use();
        if entities.abs_diff(self.entities_at_sweep) > entities.saturating_sub(QUICK_SWEEP) / 4 {
            debug!("freed {} entities", self.shared.game.world.sweep());
            self.entities_at_sweep = self.shared.game.world.entities_in_use();
        }
    }

    fn forget_old_guests(&mut self) {
        let days = self.config.guest_days.map_or(GUEST_DAYS, u32::from);
        let earliest = crate::unix_time() - i64::from(days) * crate::DAY_SECONDS;
        let lapsed = self.accounts.iter().filter(|(key, account)| {
            account.password.is_none()
                && !account.is_banned
                && account.last_seen < earliest
                && self.link_to(key).is_none()
                && !self.abandoned.contains_key(*key)
        });
        for key in lapsed.map(|entry| entry.0.clone()).collect::<Vec<_>>() {
            self.forget_account(key);
        }
    }
}

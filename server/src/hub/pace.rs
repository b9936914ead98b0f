//! Keeping the game's clock in step with the real one, without waking for units in which nothing is due.

use std::time::{Duration, Instant};

use super::Hub;

const USUAL_UNIT_MS: u64 = 100;
/// After a stall, no more units than this are made up, so that blows do not all land at once.
const MOST_MADE_UP: i64 = 10;

pub struct Pace {
    unit_began: Instant,
    pub unit: Duration,
}

impl Pace {
    pub fn new() -> Self {
        Self { unit_began: Instant::now(), unit: Duration::from_millis(USUAL_UNIT_MS) }
    }
}

impl Hub {
    pub(super) fn let_time_pass(&mut self, now: Instant) {
        let chosen = self.config.unit_ms.map(|length| length.get().into());
        let length = chosen.or_else(|| self.game.hosted_unit_ms()).unwrap_or(USUAL_UNIT_MS);
        self.pace.unit = Duration::from_millis(length);
        let units = ((now - self.pace.unit_began).as_millis() as u64 / length).min(u32::MAX.into());
        self.pace.unit_began += self.pace.unit * units as u32;
        if units == 0 || self.ledger.is_failing {
            return;
        }
        let most = self.units_to_wait().map_or(i64::MAX, |idle| idle.saturating_add(MOST_MADE_UP));
        self.game.advance((units as i64).min(most));
        self.collect();
        for link in std::mem::take(&mut self.waiting) {
            self.serve(link);
        }
    }

    pub(super) fn next_tick(&self) -> Option<Instant> {
        let units = if self.waiting.is_empty() { self.units_to_wait()? } else { 1 };
        let wait = self.pace.unit.checked_mul(u32::try_from(units).ok()?)?;
        self.pace.unit_began.checked_add(wait).filter(|_| !self.ledger.is_failing)
    }

    fn units_to_wait(&self) -> Option<i64> {
        let world = &self.game.world;
        world.next_due().map(|due| due.saturating_sub(world.now()).max(1))
    }
}

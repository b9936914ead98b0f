//! Keeping the game's clock in step with the real one, without waking for units in which nothing
//! is due. A world whose timers take longer than its units runs slowly, and is still answered.

use std::time::{Duration, Instant};

use ager_engine::message::Message;
use ager_engine::output::Style;
use tracing::{info, warn};

use super::Hub;
use crate::share::SLICE;

const USUAL_UNIT_MS: u64 = 100;
/// After a stall, no more units than this are made up, so that blows do not all land at once.
const MOST_MADE_UP: i64 = 10;
/// Timers that take longer than this are an overload, and not a hiccup of the machine's.
const PATIENCE: Duration = Duration::from_millis(80);
/// On a busy server there is always a command waiting for the timers to give way.
const BUSY_SLICE: Duration = Duration::from_millis(1);
/// There they are spread over this share of the unit, or their output would fill the store and the sockets at once.
const SPREAD_DIVISOR: u32 = 3;
/// After a whole slice, timers pause for this share of it, so that a reply can go all the way out.
const PAUSE_DIVISOR: u32 = 3;
/// So many seconds in a row, of losing units or of losing none, are worth telling of.
const SECONDS_TO_TELL: u32 = 3;

pub struct Pace {
    unit_began: Instant,
    pub unit: Duration,
    /// The unit whose timers are being fired, and since when.
    goal: Option<(i64, Instant)>,
    pauses_until: Instant,
    /// Whether the present goal, or else the last, has taken too long.
    is_overloaded: bool,
    /// Since the last report.
    lost_units: u64,
    is_said_to_be_slow: bool,
    /// For how long that has been untrue.
    seconds_otherwise: u32,
}

impl Pace {
    pub fn new() -> Self {
        let now = Instant::now();
        Self {
            unit_began: now,
            unit: Duration::from_millis(USUAL_UNIT_MS),
            goal: None,
            pauses_until: now,
            is_overloaded: false,
            lost_units: 0,
            is_said_to_be_slow: false,
            seconds_otherwise: 0,
        }
    }

    /// The whole units since the last call.
    fn take_units(&mut self, length_ms: u64, now: Instant) -> i64 {
        self.unit = Duration::from_millis(length_ms);
        let units = ((now - self.unit_began).as_millis() as u64 / length_ms).min(u32::MAX.into());
        self.unit_began += self.unit * units as u32;
        units as i64
    }
}

impl Hub {
    pub(super) fn let_time_pass(&mut self, now: Instant) {
        let chosen = self.config.unit_ms.map(|length| length.get().into());
        let length = chosen.or_else(|| self.shared.game.hosted_unit_ms()).unwrap_or(USUAL_UNIT_MS);
        self.shared.game.set_pace(Some(length));
        let units = self.pace.take_units(length, now);
        if self.ledger.is_failing {
            return;
        }
        if units > 0 {
            self.set_goal(units, now);
        }
        if self.fire_timers(now) || units > 0 {
            self.collect();
            for link in std::mem::take(&mut self.waiting) {
                self.serve(link);
            }
        }
    }

    fn set_goal(&mut self, units: i64, now: Instant) {
        if let Some((_, since)) = self.pace.goal {
            self.pace.lost_units += units as u64;
            self.pace.is_overloaded |= now - since > PATIENCE;
        } else {
            let most =
                self.units_to_wait().map_or(i64::MAX, |idle| idle.saturating_add(MOST_MADE_UP));
            self.pace.goal =
                Some((self.shared.game.world.now().saturating_add(units.min(most)), now));
        }
        if self.pace.is_overloaded {
            for player in self.shared.game.world.players() {
                self.shared.game.credit_lost_units(player, units);
            }
        }
    }

    /// For one slice at most. Returns whether there was anything to do.
    fn fire_timers(&mut self, now: Instant) -> bool {
        let Some((goal, since)) = self.pace.goal.filter(|_| now >= self.pace.pauses_until) else {
            return false;
        };
        let slice = if self.talk_wait.is_some() { BUSY_SLICE } else { SLICE };
        let is_reached = self.shared.game.advance_to(goal, || now.elapsed() > slice);
        let ended = Instant::now();
        if ended - now > SLICE {
            self.pace.pauses_until = ended + (ended - now) / PAUSE_DIVISOR;
        } else if self.talk_wait.is_some()
            && !is_reached
            && ended - since < self.pace.unit / SPREAD_DIVISOR
        {
            self.pace.pauses_until = ended + BUSY_SLICE;
        }
        if is_reached {
            self.pace.is_overloaded = since < now && ended - since > PATIENCE.max(self.pace.unit);
            self.pace.goal = None;
        }
        true
    }

    /// Called once a second.
    pub(super) fn report_pace(&mut self) {
        let pace = &mut self.pace;
        let is_slow = std::mem::take(&mut pace.lost_units) > 0 && pace.is_overloaded;
        pace.seconds_otherwise =
            if is_slow == pace.is_said_to_be_slow { 0 } else { pace.seconds_otherwise + 1 };
        if pace.seconds_otherwise < SECONDS_TO_TELL {
            return;
        }
        (pace.is_said_to_be_slow, pace.seconds_otherwise) = (is_slow, 0);
        if is_slow {
            let unit = pace.unit.as_millis();
            warn!("the world is running slowly: a unit's timers take longer than its {unit} ms");
        } else {
            info!("the world is back to its usual pace");
        }
        let notice = Message::new(if is_slow { "server.slow" } else { "server.pace-regained" });
        for (_, link) in self.shared.seats().collect::<Vec<_>>() {
            self.tell(link, Style::Important, &notice);
        }
    }

    pub(super) fn next_tick(&self) -> Option<Instant> {
        if self.ledger.is_failing {
            return None;
        } else if self.pace.goal.is_some() {
            return Some(self.pace.pauses_until);
        }
        let units = if self.waiting.is_empty() { self.units_to_wait()? } else { 1 };
        let wait = self.pace.unit.checked_mul(u32::try_from(units).ok()?)?;
        self.pace.unit_began.checked_add(wait)
    }

    fn units_to_wait(&self) -> Option<i64> {
        self.shared
            .game
            .next_due()
            .map(|due| due.saturating_sub(self.shared.game.world.now()).max(1))
    }
}

//! Under load, waking for every packet costs more than the work does. So a busy server gathers
//! input for a moment before each round, and a quiet one answers at once.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Tokio would otherwise look for input so often that a round never ended.
pub const TASKS_PER_ROUND: u32 = 4_096;
const WINDOW: Duration = Duration::from_millis(100);
/// More events than this in a window make the next one busy.
const BUSY: usize = 200;
/// So do more overheard lines than this: in a crowded room, few events make many packets.
const BUSY_TALK: usize = 2_000;
/// How long overheard speech may wait for other output to share a packet with: on a busy server,
/// and on one that is busy with talk.
const TALK_WAIT: Duration = Duration::from_millis(40);
const LONG_TALK_WAIT: Duration = Duration::from_millis(500);
const SHORTEST_ROUND: Duration = Duration::from_millis(1);

/// The game's thread finds it out, and that of the sockets goes by it too.
static IS_BUSY: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
struct Rhythm {
    window_began: Instant,
    events: usize,
    overheard: usize,
    talk_wait: Option<Duration>,
    round_began: Instant,
    /// Whether the hub has dealt with this round's input.
    is_round_over: bool,
}

thread_local! {
    static RHYTHM: Cell<Rhythm> = Cell::new(Rhythm {
        window_began: Instant::now(),
        events: 0,
        overheard: 0,
        talk_wait: None,
        round_began: Instant::now(),
        is_round_over: false,
    });
}

/// Returns how long overheard speech may wait, if the server is busy.
pub fn count(events: usize, now: Instant) -> Option<Duration> {
    let mut rhythm = RHYTHM.get();
    if now - rhythm.window_began >= WINDOW {
        let long = (rhythm.overheard > BUSY_TALK).then_some(LONG_TALK_WAIT);
        rhythm.talk_wait = long.or((rhythm.events > BUSY).then_some(TALK_WAIT));
        (rhythm.events, rhythm.overheard, rhythm.window_began) = (0, 0, now);
        IS_BUSY.store(rhythm.talk_wait.is_some(), Relaxed);
    }
    rhythm.events += events;
    rhythm.is_round_over = events > 0;
    RHYTHM.set(rhythm);
    rhythm.talk_wait
}

pub fn count_overheard_line() {
    RHYTHM.with(|cell| cell.update(|old| Rhythm { overheard: old.overheard + 1, ..old }));
}

/// For when every task of the game's thread is waiting.
pub fn rest() {
    if RHYTHM.get().is_round_over {
        end_round();
    }
}

pub fn end_round() {
    if IS_BUSY.load(Relaxed) {
        let rhythm = RHYTHM.get();
        std::thread::sleep(SHORTEST_ROUND.saturating_sub(rhythm.round_began.elapsed()));
        RHYTHM.set(Rhythm { round_began: Instant::now(), is_round_over: false, ..rhythm });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_events_or_much_talk_make_the_next_window_busy() {
        let mut now = RHYTHM.get().window_began;
        let mut wait_after = |events, overheard| {
            count(events, now);
            (0..overheard).for_each(|_| count_overheard_line());
            now += WINDOW;
            count(0, now)
        };
        assert_eq!(wait_after(BUSY, BUSY_TALK), None);
        assert_eq!(wait_after(BUSY + 1, 0), Some(TALK_WAIT));
        assert_eq!(wait_after(5, BUSY_TALK + 1), Some(LONG_TALK_WAIT));
        assert_eq!(wait_after(5, 50), None);
    }
}

//! Turning signals into events, so that the game is saved and the terminal restored first.

pub use platform::{Watch, stop_job};

#[cfg(unix)]
mod platform {
    use std::io;
    use std::sync::mpsc::Sender;
    use std::sync::{Arc, OnceLock};
    use std::time::Duration;

    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use crate::play::terminal::events::Event;

    /// How long a game that is stuck, as on output that nobody reads, can put off its end.
    const GRACE: Duration = Duration::from_secs(10);

    pub struct Watch {
        fatal: Arc<OnceLock<i32>>,
    }

    impl Watch {
        pub fn start(events: Sender<Event>) -> io::Result<Self> {
            let mut signals = Signals::new([SIGINT, SIGCONT, SIGHUP, SIGQUIT, SIGTERM])?;
            let watch = Self { fatal: Arc::default() };
            let fatal = Arc::clone(&watch.fatal);
            std::thread::spawn(move || {
                for signal in signals.forever() {
                    let event = match signal {
                        SIGINT => Event::Interrupt,
                        SIGCONT => Event::Continued,
                        _ => {
                            fatal.get_or_init(|| signal);
                            break;
                        }
                    };
                    events.send(event).ok();
                }
                events.send(Event::Leave).ok();
                std::thread::sleep(GRACE);
                crossterm::terminal::disable_raw_mode().ok();
                Self { fatal }.pass_on_fatal_signal();
            });
            Ok(watch)
        }

        /// Dies of the signal that ended play, if one did, so that the parent learns of it.
        pub fn pass_on_fatal_signal(&self) {
            if let Some(signal) = self.fatal.get() {
                emulate_default_handler(*signal).ok();
            }
        }
    }

    /// What Ctrl-Z does outside raw mode.
    pub fn stop_job() {
        kill_current_process_group(Signal::TSTP).ok();
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::play::terminal::events::Event;

    pub struct Watch;

    impl Watch {
        pub fn start(_: Sender<Event>) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn pass_on_fatal_signal(&self) {}
    }

    pub fn stop_job() {}
}

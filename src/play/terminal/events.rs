//! One queue for keys, lines and signals, so that the clock can run while the player types.

use std::io::{self, IsTerminal};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

pub enum Event {
    /// A key, a paste or a resize, in raw mode.
    Terminal(crossterm::event::Event),
    /// In plain mode, where the terminal does the editing.
    Line(String),
    #[cfg_attr(not(unix), expect(dead_code))]
    Interrupt,
    /// The process was stopped, and runs again.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Leave,
}

/// `None` once the terminal is gone.
pub fn read_raw() -> Option<Event> {
    // crossterm does not report a hang-up, and SIGHUP does not always reach this process.
    while !crossterm::event::poll(Duration::from_secs(1)).ok()? {
        if !io::stdin().is_terminal() {
            return None;
        }
    }
    crossterm::event::read().ok().map(Event::Terminal)
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Calls `read` on a thread of its own. Once that fails or ends, the player has left.
    pub fn feed(&self, mut read: impl FnMut() -> Option<Event> + Send + 'static) {
        let sender = self.sender();
        std::thread::spawn(move || {
            while let Ok(Some(event)) = catch_unwind(AssertUnwindSafe(&mut read)) {
                sender.send(event).ok();
            }
            sender.send(Event::Leave).ok();
        });
    }

    /// `None` if the deadline comes first.
    pub fn next(&self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(deadline) => {
                self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.receiver.recv().ok(),
        }
    }
}

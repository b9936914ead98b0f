//! How much one connection may send and leave unread, whatever protocol it speaks.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::time::{Sleep, sleep};

use crate::bucket::Bucket;

/// A reader that falls further behind is dropped.
pub const MAX_UNSENT: usize = 1 << 20;
/// Lines that the hub holds for one connection. Past this the socket is not read, so none is lost.
const MAX_IN_HUB: usize = 100;
const BYTES_PER_SECOND: f64 = (1 << 20) as f64;
/// Both rates may be exceeded by this many seconds' worth at once.
const BURST_SECONDS: f64 = 4.0;

pub struct Allowance {
    lines: Bucket,
    bytes: Bucket,
    in_hub: usize,
    /// While it runs, input waits.
    throttle: Option<Pin<Box<Sleep>>>,
}

impl Allowance {
    pub fn new(lines_per_second: f64) -> Self {
        Self {
            lines: Bucket::new(lines_per_second, lines_per_second * BURST_SECONDS),
            bytes: Bucket::new(BYTES_PER_SECOND, BYTES_PER_SECOND * BURST_SECONDS),
            in_hub: 0,
            throttle: None,
        }
    }

    /// Ready when more input may be taken. If the hub holds too much, its next delivery must wake
    /// the task.
    pub fn poll_ready(&mut self, context: &mut Context) -> Poll<()> {
        if let Some(throttle) = &mut self.throttle {
            ready!(throttle.as_mut().poll(context));
        }
        self.throttle = None;
        if self.in_hub < MAX_IN_HUB { Poll::Ready(()) } else { Poll::Pending }
    }

    pub fn spend_line(&mut self) {
        self.in_hub += 1;
        let debt = self.lines.borrow(1.0);
        self.owe(debt);
    }

    pub fn spend_bytes(&mut self, count: usize) {
        let debt = self.bytes.borrow(count as f64);
        self.owe(debt);
    }

    pub fn hub_took(&mut self, inputs: usize) {
        self.in_hub = self.in_hub.saturating_sub(inputs);
    }

    fn owe(&mut self, debt: Option<std::time::Duration>) {
        self.throttle = debt.map(|debt| Box::pin(sleep(debt))).or(self.throttle.take());
    }
}

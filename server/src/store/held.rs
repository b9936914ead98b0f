//! Output that waits for the disk. The store's thread lets it out, so it does not wait for the game's too.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::link::Parcel;
use crate::sockets::Courier;

/// A batch that is not yet saved, when it was sent, and the output that waits for it.
type Unsaved = (u64, Instant, Vec<Parcel>);

pub struct Held {
    courier: Courier,
    unsaved: Mutex<VecDeque<Unsaved>>,
}

impl Held {
    pub fn new(courier: Courier) -> Self {
        Self { courier, unsaved: Mutex::default() }
    }

    /// Before the batch is sent to the store.
    pub fn expect(&self, batch: u64) {
        self.unsaved().push_back((batch, Instant::now(), Vec::new()));
    }

    /// Any output may show any change, so it waits for every batch that was sent before it.
    pub fn send(&self, parcels: Vec<Parcel>) {
        match self.unsaved().back_mut() {
            Some((.., held)) => held.extend(parcels),
            None if parcels.is_empty() => {}
            None => _ = self.courier.send(parcels),
        }
    }

    /// Lets out what waited for this batch and those before it.
    pub fn release(&self, saved: u64) {
        let mut unsaved = self.unsaved();
        while let Some((.., held)) = unsaved.pop_front_if(|(number, ..)| *number <= saved) {
            self.courier.send(held).ok();
        }
    }

    pub fn waiting_since(&self) -> Option<Instant> {
        self.unsaved().front().map(|oldest| oldest.1)
    }

    fn unsaved(&self) -> MutexGuard<'_, VecDeque<Unsaved>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! The limits on how many connections there are, in all and from one address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::link::{LinkId, Origin};

pub struct Door {
    most: usize,
    most_per_origin: u32,
    crowd: Mutex<Crowd>,
}

#[derive(Default)]
struct Crowd {
    last_link: LinkId,
    total: usize,
    by_origin: HashMap<Origin, u32>,
}

/// A connection's place in the crowd, which it gives up when dropped.
pub struct Ticket {
    door: Arc<Door>,
    pub link: LinkId,
    pub origin: Origin,
}

impl Door {
    pub fn new(most: usize, most_per_origin: u32) -> Arc<Self> {
        Arc::new(Self { most, most_per_origin, crowd: Mutex::default() })
    }

    pub fn admit(self: &Arc<Self>, origin: Origin) -> Option<Ticket> {
        self.admit_up_to(origin, self.most_per_origin)
    }

    /// A proxy speaks for many addresses.
    pub fn admit_proxy(self: &Arc<Self>, origin: Origin) -> Option<Ticket> {
        self.admit_up_to(origin, u32::MAX)
    }

    pub fn is_empty(&self) -> bool {
        self.crowd().total == 0
    }

    fn admit_up_to(self: &Arc<Self>, origin: Origin, most_from_there: u32) -> Option<Ticket> {
        let mut crowd = self.crowd();
        let from_there = crowd.by_origin.get(&origin).copied().unwrap_or(0);
        if crowd.total >= self.most || from_there >= most_from_there {
            return None;
        }
        crowd.by_origin.insert(origin, from_there + 1);
        (crowd.total, crowd.last_link) = (crowd.total + 1, crowd.last_link + 1);
        Some(Ticket { door: Arc::clone(self), link: crowd.last_link, origin })
    }

    fn crowd(&self) -> MutexGuard<'_, Crowd> {
        self.crowd.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut crowd = self.door.crowd();
        crowd.total -= 1;
        if let Some(count @ 2..) = crowd.by_origin.remove(&self.origin) {
            crowd.by_origin.insert(self.origin, count - 1);
        }
    }
}

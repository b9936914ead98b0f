//! Logging what goes wrong in scripts, each fault once: a timer may repeat one many times a second.

use std::collections::BTreeSet;

use ager_engine::source::Diagnostic;

/// Distinct faults logged until the next `clear`.
const MOST: usize = 200;

/// Renders a fault with its place in the world's files.
pub type Explain = Box<dyn Fn(&Diagnostic) -> String + Send>;

pub struct FaultLog {
    explain: Explain,
    logged: BTreeSet<Diagnostic>,
}

impl FaultLog {
    pub fn new(explain: Explain) -> Self {
        Self { explain, logged: BTreeSet::new() }
    }

    pub fn add(&mut self, faults: Vec<Diagnostic>) {
        for fault in faults {
            if self.logged.len() < MOST && !self.logged.contains(&fault) {
                tracing::warn!("a script failed:\n{}", (self.explain)(&fault).trim_end());
                self.logged.insert(fault);
            }
        }
    }

    pub fn clear(&mut self) {
        self.logged.clear();
    }
}

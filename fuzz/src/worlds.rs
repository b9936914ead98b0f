//! Loading worlds, and making games whose scripts cannot run for long.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ager_editor_format::{Files, Sources};
use ager_engine::source::Diagnostic;
use ager_engine::{Definition, Game};
use ager_session::Platform;

pub const INN: &str = include_str!("../../tests/fixtures/inn.xml");
pub const MANOR: &str = include_str!("../../tests/fixtures/manor.xml");
pub const PIT: &str = include_str!("../../tests/fixtures/pit.xml");
pub const TALLER: &str = include_str!("../../tests/fixtures/taller.xml");

/// An endless loop may rightly run for seconds. Counting each operation as this much memory has
/// the sandbox stop it after a few thousand.
const BYTES_PER_OPERATION: usize = 16 << 10;
static CHARGED: AtomicUsize = AtomicUsize::new(0);
pub const PLATFORM: Platform = ager_tools::platform::native(|| {
    crate::HEAP.allocated() + CHARGED.fetch_add(BYTES_PER_OPERATION, Relaxed)
});

pub struct Read {
    /// `None` if the XML has an error.
    pub definition: Option<Arc<Definition>>,
    pub sources: Sources,
}

/// Its path, and its bytes.
pub struct OneFile<'a>(pub &'a str, pub &'a [u8]);

impl Files for OneFile<'_> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if path == self.0 { Ok(self.1.to_vec()) } else { Err(io::ErrorKind::NotFound.into()) }
    }
}

pub fn read(xml: &[u8]) -> Read {
    let loaded = ager_editor_format::load(&OneFile("world.xml", xml), "world.xml");
    assert_shown(&loaded.sources, &loaded.diagnostics);
    let has_errors = loaded.diagnostics.iter().any(Diagnostic::is_error);
    assert!(has_errors || loaded.definition.is_some(), "the world was refused without a reason");
    let definition = loaded.definition.filter(|_| !has_errors).map(Arc::new);
    Read { definition, sources: loaded.sources }
}

/// Each must point at a real place, and be fit to print.
pub fn assert_shown(sources: &Sources, diagnostics: &[Diagnostic]) {
    // A sample, since rendering thousands would be most of the work.
    for diagnostic in diagnostics.iter().step_by(1 + diagnostics.len() / 16) {
        let is_placed = diagnostic.span.is_none_or(|span| sources.locate(span).is_some());
        assert!(is_placed, "{diagnostic:?} is nowhere");
        let shown = sources.render(diagnostic);
        assert!(!shown.is_empty() && !shown.contains('\x1b'), "{diagnostic:?} is {shown:?}");
    }
}

pub fn new_game(definition: &Arc<Definition>, seed: u64) -> Game {
    ager_session::new_game(definition, seed, PLATFORM)
}

/// A game that has not started, whose siblings share its compiled scripts.
pub fn fixture(xml: &str) -> Game {
    new_game(&read(xml.as_bytes()).definition.expect("a fixture has no errors"), 1)
}

pub fn refuel() {
    CHARGED.store(0, Relaxed);
}

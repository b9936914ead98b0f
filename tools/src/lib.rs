//! The tools for authors. Each returns values or text, and touches no file and no terminal.

pub mod analysis;
mod batches;
pub mod building;
pub mod check;
pub mod curves;
pub mod diku;
pub mod duel;
pub mod editor;
pub mod file_names;
#[cfg(feature = "classic")]
pub mod import;
pub mod map;
pub mod media;
pub mod misses;
pub mod packing;
pub mod platform;
mod plot;
pub mod reference;
pub mod simulate;
pub mod solve;
pub mod stylesheet;
pub mod test;
mod tokens;
mod vocabulary;

use std::sync::Arc;

use ager_editor_format::Sources;
use ager_engine::language::LanguageId;
use ager_engine::{Definition, Game};
use ager_session::Platform;

pub use batches::Progress;
pub use plot::{Picture, is_chart};
pub use vocabulary::Vocabulary;

/// The list of what needs a look, beside an imported world.
pub const REVIEW: &str = "REVIEW.txt";

/// The world that a tool works on. It has been read with no errors.
#[derive(Clone)]
pub struct Subject {
    pub definition: Arc<Definition>,
    pub sources: Sources,
    pub platform: Platform,
}

impl Subject {
    /// A game that has not started.
    pub fn new_game(&self, seed: u64) -> Game {
        ager_session::new_game(&self.definition, seed, self.platform)
    }
}

/// The error lists the codes that there are.
pub fn language(code: &str) -> Result<LanguageId, String> {
    LanguageId::from_code(code).ok_or_else(|| format!("ager knows: {}", LanguageId::codes()))
}

//! A game as any front end drives it: one person's [`PrivateSession`], or a [`SharedSession`] of many.
//!
//! Nothing here or below does I/O or reads a clock, so it all runs in a browser too. The front end
//! gives it a [`Platform`] for scripts, seeds, and a [`Storage`] for saves.

pub mod commission;
mod findings;
pub mod frames;
pub mod page;
mod private;
mod reading;
mod shared;
pub mod view;

use std::sync::Arc;

use ager_engine::{Definition, Game};

pub use ager_scripting::Platform;
pub use findings::Findings;
pub use private::{AUTOMATIC, Next, PrivateSession, Shelf, Storage, file_stem, unopened};
pub use reading::{Reading, Verdict};
pub use shared::{Routed, SharedSession};

/// Why a world cannot be played, if its author has left nobody to play.
pub const NO_PLAYER: &str = "this world has no player";

/// A game that has not started, with the host for its scripts.
pub fn new_game(definition: &Arc<Definition>, seed: u64, platform: Platform) -> Game {
    Game::new(Arc::clone(definition), ager_scripting::host(Arc::clone(definition), platform), seed)
}

//! The game itself: a pure, seeded machine with no I/O, wall clock, threads, Rhai or XML.
//!
//! A [`Definition`] is what the author wrote, a [`World`] is its state in play, and a [`Game`]
//! runs commands and time against that state. `ARCHITECTURE.md` gives the order in which the modules
//! depend on one another, and the invariants.

pub mod action;
mod behaviour;
pub mod builder;
pub mod combat;
pub mod definition;
pub mod duel;
pub mod emphasis;
pub mod game;
pub mod hooks;
mod ids;
pub mod keys;
pub mod language;
pub mod layout;
pub mod limits;
pub mod message;
pub mod meta;
pub mod narration;
pub mod output;
pub mod page;
pub mod palette;
pub mod parser;
mod restocking;
pub mod save;
pub mod sorting;
pub mod source;
mod stage;
mod store;
mod stored;
pub mod symbol;
pub mod value;
pub mod verbs;
pub mod world;

pub use definition::Definition;
pub use game::Game;
pub use ids::{EntityId, Few, Kind};
pub use restocking::stock_for;
pub use value::Value;
pub use world::World;

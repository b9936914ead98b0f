//! The command line of each tool for authors: its options, its files, and what it prints.

pub mod check;
pub mod curves;
mod diku_files;
pub mod duel;
pub mod import;
pub mod map;
pub mod misses;
mod pictures;
mod progress;
pub mod publish;
pub mod reference;
pub mod simulate;
pub mod solve;
pub mod test;

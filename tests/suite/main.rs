//! One test binary, since each would otherwise link the whole engine.

mod beanshell;
mod classic;
mod clock;
mod combat_blows;
mod combat_numbers;
mod combat_play;
mod command_line;
mod diagnostics;
mod docs;
mod duels;
mod files;
mod languages;
mod magic;
mod native_format;
mod native_scripts;
mod parser;
mod players;
mod properties;
mod runaway;
mod saves;
#[cfg(unix)]
mod server;
mod spanish;
mod support;
#[cfg(unix)]
mod terminal;
mod verbs;

//! One test binary, since each would otherwise link the whole engine.

mod adventures;
mod arena;
mod as_saved;
mod beanshell;
mod classic;
mod classic_api;
mod classic_hooks;
mod classic_libraries;
mod classic_support;
mod clock;
mod combat_blows;
mod combat_numbers;
mod combat_play;
mod command_line;
mod debugging;
mod diagnostics;
mod docs;
mod duels;
mod files;
mod flagship;
mod import;
#[cfg(target_os = "linux")]
mod interruptions;
mod languages;
mod limits;
mod lints;
mod magic;
mod maps;
mod native_format;
mod native_scripts;
mod new_world;
mod other_languages;
mod packages;
mod parser;
mod parser_implicit;
mod parser_naming;
mod parser_phrasings;
mod parser_slips;
mod players;
mod properties;
mod reference;
mod runaway;
mod saves;
#[cfg(unix)]
mod server;
mod simulations;
mod solver;
mod spanish;
mod staging;
mod support;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod tutorial;
mod verbs;
mod watching;

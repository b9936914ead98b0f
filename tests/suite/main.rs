//! One test binary, since each would otherwise link the whole engine.

mod adventures;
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
mod diagnostics;
mod docs;
mod duels;
mod files;
mod flagship;
mod import;
mod languages;
mod magic;
mod native_format;
mod native_scripts;
mod other_languages;
mod packages;
mod parser;
mod parser_implicit;
mod parser_naming;
mod parser_phrasings;
mod parser_slips;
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

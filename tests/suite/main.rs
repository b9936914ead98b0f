//! One test binary, since each would otherwise link the whole engine.

mod beanshell;
mod classic;
mod clock;
mod command_line;
mod diagnostics;
mod docs;
mod files;
mod languages;
mod native_format;
mod native_scripts;
mod parser;
mod players;
mod properties;
mod runaway;
mod saves;
mod spanish;
mod support;
#[cfg(unix)]
mod terminal;
mod verbs;

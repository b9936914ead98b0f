//! A target for each parser. `docs/fuzzing.md` says what each one checks.

mod beanshell;
mod commands;
mod dice;
mod diku;
mod editing;
mod page;
mod saves;
mod settings;
mod solver;
mod stylesheets;
mod telnet;
mod transcripts;
mod xml;

pub struct Target {
    pub name: &'static str,
    /// Panics at a finding.
    pub check: fn(&[u8]),
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 14] = [
    Target { name: "beanshell", check: beanshell::check, seeds: beanshell::seeds },
    Target { name: "classic", check: xml::check, seeds: xml::classic_seeds },
    Target { name: "commands", check: commands::check, seeds: commands::seeds },
    Target { name: "dice", check: dice::check, seeds: dice::seeds },
    Target { name: "diku", check: diku::check, seeds: diku::seeds },
    Target { name: "editing", check: editing::check, seeds: xml::native_seeds },
    Target { name: "native", check: xml::check, seeds: xml::native_seeds },
    Target { name: "page", check: page::check, seeds: page::seeds },
    Target { name: "saves", check: saves::check, seeds: saves::seeds },
    Target { name: "settings", check: settings::check, seeds: settings::seeds },
    Target { name: "solver", check: solver::check, seeds: solver::seeds },
    Target { name: "stylesheets", check: stylesheets::check, seeds: stylesheets::seeds },
    Target { name: "telnet", check: telnet::check, seeds: telnet::seeds },
    Target { name: "transcripts", check: transcripts::check, seeds: transcripts::seeds },
];

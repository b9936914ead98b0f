//! `ager man`: one page for all the commands, so that installing it is writing one file.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::{Cli, Failed, fail, to_stdout};

pub fn run() -> Result<(), Failed> {
    to_stdout(page().map_err(fail)?)
}

fn page() -> io::Result<String> {
    // The opening says once that every command has its help.
    let mut ager = Cli::command().disable_help_subcommand(true).disable_help_flag(true);
    // This gives each command its full name.
    ager.build();
    let mut page =
        Roff::new().control("TH", ["AGER", "1", "\"\"", ager.render_version().trim()]).render();
    page += include_str!("opening.roff");
    for command in ager.get_subcommands() {
        page += &section(command)?;
    }
    Ok(page + include_str!("closing.roff"))
}

/// For a command, and then for those under it.
fn section(command: &Command) -> io::Result<String> {
    let usage = command.clone().render_usage().to_string();
    let about = command.get_about().map(|about| format!("{about}.")).unwrap_or_default();
    let mut text = Roff::new()
        .control("SS", [usage.trim_start_matches("Usage: ")])
        .text([roman(about)])
        .to_roff();
    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    // clap_mangen heads them as a section of a page of their own.
    text.extend(String::from_utf8_lossy(&options).split(".SH OPTIONS\n").skip(1));
    for inner in command.get_subcommands() {
        text += &section(inner)?;
    }
    Ok(text)
}

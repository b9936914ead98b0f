//! `ager completions`.

use ager_engine::language::LanguageId;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::{Cli, Failed, to_stdout};

pub fn run(shell: Shell) -> Result<(), Failed> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_hints(Cli::command()), "ager", &mut script);
    to_stdout(String::from_utf8_lossy(&script))
}

fn with_hints(command: Command) -> Command {
    command.mut_args(with_hint).mut_subcommands(with_hints)
}

/// Left alone, a shell offers the names of files for every value that is not an enum's.
fn with_hint(argument: Arg) -> Arg {
    let is_open = argument.get_action().takes_values()
        && argument.get_possible_values().is_empty()
        && argument.get_value_hint() == ValueHint::Unknown;
    match argument.get_id().as_str() {
        _ if !is_open => argument,
        "lang" => argument
            .value_parser(PossibleValuesParser::new(LanguageId::all().map(LanguageId::code))),
        _ => argument.value_hint(ValueHint::Other),
    }
}

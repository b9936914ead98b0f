//! The `ager` command line.

mod admin;
mod allocator;
mod completions;
mod disk;
mod edit;
mod lsp;
mod man;
mod new;
mod play;
mod serve;
mod signals;
mod tools;
mod worlds;

use std::io::Write;
use std::process::ExitCode;

use ager_session::Platform;
use ager_tools::platform::{self, STACK_BYTES};
use clap::{Parser, Subcommand};
use tracing_subscriber::filter::LevelFilter;

use self::tools::{
    check, curves, duel, import, map, misses, publish, reference, simulate, solve, test,
};

const PLATFORM: Platform = platform::native(allocator::bytes_in_use);

/// Plays and hosts interactive fiction: its own worlds, and those of the Aetheria Game Engine.
///
/// With no command, plays the built-in world.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a world in the terminal
    Play(play::Options),
    /// Host a world over telnet and the web
    Serve(serve::Options),
    /// Look after a server's accounts and data, whether or not it is running
    Admin(admin::Options),
    /// Report every mistake in a world's XML and scripts
    Check(check::Options),
    /// Start a world: a small one with a script and a test
    New(new::Options),
    /// Edit a world in the browser, on a map and in forms
    Edit(edit::Options),
    /// Play a world's transcripts, and show where it no longer matches them
    Test(test::Options),
    /// List what players typed and were not understood in, the commonest first
    Misses(misses::Options),
    /// Search for a way to win, and for ways to make winning impossible
    Solve(solve::Options),
    /// Write a game as one web page, which plays with no server
    Publish(publish::Options),
    /// Draw a world's rooms and exits
    Map(map::Options),
    /// Be a language server for a text editor, on standard input and output
    Lsp(lsp::Options),
    /// Write the XML Schema and the Rhai definitions, for editors
    Reference(reference::Options),
    /// Convert one of AGE's worlds, or areas of CircleMUD, tbaMUD or ROM, to a native world
    Import(import::Options),
    /// Simulate fights between two creatures, or two teams
    Duel(duel::Options),
    /// Run whole games with nobody playing, and report what their scripts record
    Simulate(simulate::Options),
    /// Show how time and chance follow skill
    Curves(curves::Options),
    /// Print a script that completes ager's commands in a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff: read it with `ager man | man -l -`
    Man,
}

/// The work failed, and standard error already says why.
struct Failed;

fn main() -> ExitCode {
    let command = Cli::parse().command.unwrap_or_else(|| Command::Play(play::Options::default()));
    // A server keeps a log of its own kind.
    if let Some(level) = log_level().filter(|_| !matches!(command, Command::Serve(_))) {
        tracing_subscriber::fmt()
            .with_max_level(level)
            .with_writer(std::io::stderr)
            .without_time()
            // It would report them with `eprintln!`, which panics.
            .log_internal_errors(false)
            .init();
    }
    signals::let_writes_fail();
    if !matches!(command, Command::Play(_) | Command::Serve(_)) {
        signals::let_writes_finish();
    }
    let work = move || match command {
        Command::Play(options) => play::run(options),
        Command::Serve(options) => serve::run(options),
        Command::Admin(options) => admin::run(options),
        Command::Check(options) => check::run(&options),
        Command::New(options) => new::run(&options),
        Command::Edit(options) => edit::run(&options),
        Command::Test(options) => test::run(&options),
        Command::Misses(options) => misses::run(&options),
        Command::Solve(options) => solve::run(options),
        Command::Publish(options) => publish::run(&options),
        Command::Map(options) => map::run(&options),
        Command::Lsp(_) => lsp::run(),
        Command::Reference(options) => reference::run(&options),
        Command::Import(options) => import::run(&options),
        Command::Duel(options) => duel::run(options),
        Command::Simulate(options) => simulate::run(options),
        Command::Curves(options) => curves::run(&options),
        Command::Completions { shell } => completions::run(shell),
        Command::Man => man::run(),
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    let result =
        thread.map_err(|error| fail(format_args!("cannot reserve a stack for scripts: {error}")));
    match result.map(std::thread::JoinHandle::join) {
        Ok(Ok(Ok(()))) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

fn log_level() -> Option<LevelFilter> {
    std::env::var("AGER_LOG").ok()?.parse().ok()
}

/// A reader that has gone, as `head` does, is no failure.
fn to_stdout(text: impl std::fmt::Display) -> Result<(), Failed> {
    let mut output = std::io::stdout().lock();
    match write!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(fail(format_args!("cannot write to standard output: {}", disk::cause(&error))))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprint!`, this does not panic if standard error is closed.
fn to_stderr(text: impl std::fmt::Display) {
    write!(std::io::stderr(), "{text}").ok();
}

fn fail(cause: impl std::fmt::Display) -> Failed {
    to_stderr(format_args!("error: {cause}\n"));
    Failed
}

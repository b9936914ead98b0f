//! `ager solve`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use ager_engine::language::{LanguageId, fold_phrase};
use ager_tools::solve::{self, Extent, Guide, Observer, Solver};
use ager_tools::{Vocabulary, language};
use clap::Args;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::test::finding::{Found, transcripts};
use crate::disk::Destination;
use crate::{Failed, fail, to_stderr, to_stdout, worlds};

#[derive(Args)]
pub struct Options {
    /// An XML file, a folder or zip file that holds one, or the name of a built-in world
    world: PathBuf,
    /// Search for this text in the output, whatever its case and accents, instead of a win
    #[arg(long, value_name = "TEXT", value_parser = goal)]
    goal: Option<String>,
    /// Set out from this transcript or list of commands, which need not win [default: the world's tests]
    #[arg(long, value_name = "FILE")]
    guide: Vec<PathBuf>,
    /// Pass over the world's tests, and search unaided
    #[arg(long, conflicts_with_all = ["guide", "along"])]
    no_guide: bool,
    /// Find the single commands along this winning transcript after which no win remains
    #[arg(long, value_name = "FILE", conflicts_with = "guide")]
    along: Option<PathBuf>,
    /// Seed the dice; `ager play --seed` replays the commands [default: a named transcript's, or 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Type and read in this language [default: a named transcript's, or the world's]
    #[arg(long, value_name = "L", value_parser = language)]
    lang: Option<LanguageId>,
    /// Write the winning commands here, one a line
    #[arg(long, value_name = "FILE")]
    commands: Option<PathBuf>,
    /// Also find the moves after which no win remains
    #[arg(long)]
    dead_ends: bool,
    /// Try every state within this many aimless moves, such as dropping a thing; more in a small world
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=1_000))]
    detours: u32,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Give up at this much memory, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 1_024, value_parser = clap::value_parser!(u32).range(1..=2_000))]
    memory: u32,
}

fn goal(text: &str) -> Result<String, &'static str> {
    if fold_phrase(text).is_empty() { Err("it has no words") } else { Ok(text.into()) }
}

/// Fails unless it finds a win and, if asked, shows that there is no dead end.
pub fn run(options: Options) -> Result<(), Failed> {
    let Options {
        world,
        goal,
        guide,
        no_guide,
        along,
        seed,
        lang,
        commands,
        dead_ends,
        detours,
        seconds,
        memory,
    } = options;
    let subject = worlds::playable(&world)?;
    let named: Vec<_> = guide.into_iter().chain(along.clone()).collect();
    let guides = if no_guide { Vec::new() } else { read_guides(&world, &named)? };
    let first = guides.first().filter(|_| !named.is_empty());
    let seed = seed.or(first.map(|guide| guide.seed)).unwrap_or(1);
    let lang = lang.or(first.and_then(|guide| guide.language));
    let extent = dead_ends.then_some(Extent::Everywhere).or(along.as_ref().map(|_| Extent::Along));
    let destination = commands.map(|file| {
        let vocabulary = Vocabulary::of(&subject);
        Destination::new(&file, "a list of commands", move |text| vocabulary.is_bare_list(text))
    });
    let destination = destination.transpose()?;
    let options = solve::Options { goal, seed, lang, guides, detours, seconds, memory };
    let bar = SearchBar::new(seconds);
    let mut solver = Solver::new(&subject, &options, Box::new(bar.clone())).map_err(fail)?;
    if let Some(file) = along.filter(|_| !solver.has_winning_guide()) {
        bar.0.finish_and_clear();
        return Err(fail(format_args!(
            "{} does not win in this language with seed {seed} and no debug commands; `--guide` searches on from it",
            file.display()
        )));
    }
    let is_sound = match solver.find_win() {
        Some(win) => {
            // The search was long, so either copy is kept if the other cannot be.
            let shown = bar.0.suspend(|| to_stdout(&win.text));
            if let Some(destination) = &destination {
                let lines = win.commands.iter().flat_map(|command| [command, "\n"]);
                destination.write(lines.collect::<String>())?;
            }
            shown?;
            extent.is_none_or(|extent| solver.find_dead_ends(&win, extent))
        }
        None => false,
    };
    bar.0.finish_and_clear();
    for (fault, command) in solver.faults() {
        to_stderr(format_args!("After `{command}`:\n{}", subject.sources.render(fault)));
    }
    to_stdout(solver.into_report())?;
    if is_sound { Ok(()) } else { Err(Failed) }
}

/// Those that are named, or else those of the world's tests that can serve.
fn read_guides(world: &Path, named: &[PathBuf]) -> Result<Vec<Guide>, Failed> {
    let read = |found: Found| {
        let bytes = found.bytes.map_err(|error| format!("cannot read {}: {error}", found.name))?;
        Guide::read(&found.name, &bytes)
    };
    let found = transcripts(world, named);
    match named {
        [] => Ok(found.into_iter().flatten().flat_map(read).collect()),
        _ => found
            .and_then(|all| all.into_iter().map(read).collect())
            .map_err(|error| fail(error.trim_end())),
    }
}

/// It shows only if standard error is a terminal.
#[derive(Clone)]
struct SearchBar(ProgressBar);

impl SearchBar {
    fn new(seconds: u32) -> Self {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg}, {pos}/{len} s")
            .unwrap_or(ProgressStyle::default_bar());
        Self(ProgressBar::new(seconds.into()).with_style(style).with_prefix("Solving"))
    }
}

impl Observer for SearchBar {
    fn begin_stage(&self, name: &'static str) {
        self.0.set_prefix(name);
    }

    fn update(&self, states: usize, elapsed: Duration) {
        self.0.set_message(format!("{} states", HumanCount(states as u64)));
        self.0.set_position(elapsed.as_secs());
    }
}

//! `ager solve`: searching the real game for a win, and for the ways to lose all hope of one.
//!
//! `explorer` makes moves and takes them back, and keeps the graph of the states that it meets.
//! `seeking` searches that graph, by `quest` and `sweep` in turn, and asks for more of it as it goes.
//! `slips` looks for dead ends along one win, and `dead_ends` everywhere.

mod analysis;
mod appraisal;
mod bounds;
mod candidates;
mod clauses;
mod climb;
mod comparisons;
mod cues;
mod dead_ends;
mod doubts;
mod experience;
mod explorer;
mod fights;
mod filling;
mod graph;
mod guesses;
mod guides;
mod influence;
mod lines;
mod moves;
mod orders;
mod qualms;
mod quest;
mod reads;
mod rejoining;
mod relevance;
mod report;
mod rescue;
mod scene;
mod seeking;
mod shortening;
mod slips;
mod states;
mod sweep;
mod table;
mod variations;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use ager_engine::language::LanguageId;
use ager_engine::source::Diagnostic;

pub use self::bounds::Observer;
pub use self::guides::Guide;

use self::bounds::Budget;
use self::explorer::Explorer;
use self::graph::{START, WON};
use self::guides::Lead;
use self::lines::Line;
use self::report::Report;
use self::seeking::{Seeker, Terms, Verdict};
use self::slips::Surveyor;
use self::table::Table;
use crate::Subject;

/// For trying more detours than were asked for.
const SPARE_COMMANDS: u64 = 200_000;

pub struct Options {
    /// Text to search for in the output, instead of a win.
    pub goal: Option<String>,
    pub seed: u64,
    /// `None` for the world's.
    pub lang: Option<LanguageId>,
    /// Those in another language are passed over.
    pub guides: Vec<Guide>,
    /// Every state within this many aimless moves is tried.
    pub detours: u32,
    pub seconds: u32,
    /// In MiB.
    pub memory: u32,
}

/// Where to look for dead ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// One move away from the guide that wins, or else from the win that was found.
    Along,
    Everywhere,
}

/// Its caller asks for a win, then perhaps for dead ends, and then for the report.
pub struct Solver<'a> {
    options: &'a Options,
    explorer: Explorer,
    seeker: Seeker,
    report: Report<'a>,
    lead: Option<Lead>,
    findings: Vec<Finding>,
}

pub struct Win {
    pub commands: Vec<String>,
    /// The verdict, to be shown at once, since the search for dead ends may take long.
    pub text: String,
}

/// A dead end, or a probable one.
pub struct Finding {
    pub text: String,
    pub commands: Vec<String>,
    pub room: Option<String>,
}

impl<'a> Solver<'a> {
    pub fn new(
        subject: &Subject,
        options: &'a Options,
        observer: Box<dyn Observer>,
    ) -> Result<Self, &'static str> {
        let budget = Budget::new(options, subject.platform.heap_bytes, observer);
        let table = Table::new(subject, options, budget)?;
        if options.goal.is_none() && !table.analysis.mentions("win") {
            return Err(
                "no script of this world calls `win`; give words of its ending with `--goal TEXT`",
            );
        }
        let (mut explorer, report) = (Explorer::new(table), Report::new(options));
        let language = |lang: Option<LanguageId>| lang.unwrap_or(subject.definition.about.language);
        let guides = options
            .guides
            .iter()
            .filter(|guide| language(guide.language) == language(options.lang));
        let lead = guides::consult(&mut explorer, &guides.collect::<Vec<_>>());
        Ok(Self {
            options,
            explorer,
            seeker: Seeker::default(),
            report,
            lead,
            findings: Vec::new(),
        })
    }

    pub fn has_winning_guide(&self) -> bool {
        self.lead.as_ref().is_some_and(|lead| lead.line.is_won)
    }

    /// If there is none, the report says how far the search went.
    pub fn find_win(&mut self) -> Option<Win> {
        let Self { options, explorer, seeker, report, lead, .. } = self;
        lead.iter().for_each(|lead| report.guided(lead));
        let terms = Terms {
            detours: options.detours,
            spare_commands: SPARE_COMMANDS,
            most_commands: None,
            lead: lead.as_ref().map_or(&[], |lead| &lead.line.moves),
        };
        match seeker.seek(explorer, START, terms) {
            Ok(Verdict::Winnable) => {
                let moves = Line::along(&explorer.graph, &explorer.graph.lineage(WON));
                let commands = shortening::shorten(explorer, moves);
                return Some(Win { text: report.win(&commands), commands });
            }
            Ok(Verdict::Hopeless(reach)) => report.no_win(reach),
            Ok(Verdict::Unsettled) => {}
            Err(spent) => report.unknown(spent, &explorer.graph.commands(&seeker.best)),
        }
        None
    }

    /// Adds them to the report. Returns whether it has shown that there is none.
    pub fn find_dead_ends(&mut self, win: &Win, extent: Extent) -> bool {
        let Self { options, explorer, seeker, report, lead, findings } = self;
        explorer.go_to(START);
        let shortest = Line::record(&mut explorer.table, &win.commands);
        let guide = lead.as_ref().filter(|lead| lead.line.is_won);
        let (name, line) = guide.map_or(("the win", &shortest), |lead| (&lead.name, &lead.line));
        guides::advise(&mut explorer.table, line);
        let survey = Surveyor::new(explorer, seeker, line, options.detours).run();
        let covered = (extent == Extent::Everywhere)
            .then(|| dead_ends::find(explorer, seeker, &shortest, options.detours));
        let proved = dead_ends::describe(explorer, seeker);
        let doubts = doubts::list(explorer, seeker, line, &survey);
        report.dead_ends(&proved);
        if !matches!(covered, Some(Ok(_))) {
            report.survey(&survey, &doubts, (name, line.commands().count()));
        }
        if let Some(covered) = covered {
            report.audit(proved.len(), covered);
            if dead_ends::can_be_lost(&explorer.graph, seeker) {
                report.can_be_lost();
            }
        }
        findings.extend(proved.into_iter().map(|end| Finding {
            text: report.dead_end(&end),
            commands: end.commands,
            room: end.room,
        }));
        findings.extend(doubts.into_iter().filter(|doubt| !doubt.is_proved).map(|doubt| Finding {
            text: format!("Probable: {}", report.doubt(&doubt)),
            commands: doubt.commands,
            room: doubt.room,
        }));
        findings.is_empty() && covered.map_or(survey.is_whole, |covered| covered.is_ok())
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The first few faults in scripts, each with the command that met it.
    pub fn faults(&self) -> &[(Diagnostic, String)] {
        &self.explorer.table.faults
    }

    pub fn into_report(self) -> String {
        self.report.finish(&self.explorer)
    }
}

/// The same in every run.
fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

//! An author's transcripts, as hints of the way to a win.

use std::cmp::Reverse;
use std::collections::HashSet;

use ager_engine::language::LanguageId;

use super::candidates;
use super::explorer::Explorer;
use super::graph::START;
use super::lines::{Follower, Line};
use super::table::Table;
use crate::test::report::mistake;
use crate::test::transcript::{Action, Transcript};

/// Of all the guides' commands, so many are tried in the search.
const MOST_ADVISED: usize = 2_000;

pub struct Guide {
    pub name: String,
    pub seed: u64,
    pub language: Option<LanguageId>,
    inputs: Vec<Input>,
}

enum Input {
    Command(String),
    Wait(i64),
}

/// What came of following a guide.
pub struct Lead {
    pub name: String,
    pub line: Line,
    /// Whether the line is the guide's, command for command.
    pub is_verbatim: bool,
}

impl Guide {
    /// From a transcript, or a bare list of commands. The error is the full report.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let transcript =
            Transcript::parse(&ager_editor_format::decode(bytes.to_vec())).map_err(|all| {
                all.iter().map(|(line, cause)| mistake(name, *line, cause)).collect::<String>()
            })?;
        if !transcript.players.is_empty() {
            return Err(format!("{name} has `@player` lines, and the solver plays alone\n"));
        }
        let (mut inputs, mut has_waited) = (Vec::new(), true);
        for (_, action) in transcript.steps.iter().flat_map(|step| &step.actions) {
            match action {
                // No player can type a debug command.
                Action::Command { text, .. } if text.starts_with('/') => {}
                Action::Command { text, waits, .. } => {
                    inputs.push(Input::Command(text.clone()));
                    has_waited = *waits;
                }
                // The solver always waits for a command to finish.
                Action::Wait(Some(units)) if has_waited => inputs.push(Input::Wait(*units)),
                _ => {}
            }
        }
        if let [opening] = &transcript.steps[..]
            && opening.actions.is_empty()
        {
            inputs.extend(
                opening.expected_by(0).map(|(line, _)| Input::Command(line.text.trim().into())),
            );
        }
        Ok(Self { name: name.into(), seed: transcript.seed, language: transcript.language, inputs })
    }

    fn commands(&self, table: &Table) -> Vec<String> {
        let commands = self.inputs.iter().flat_map(|input| match input {
            Input::Command(text) => vec![text.clone()],
            Input::Wait(units) => candidates::waits(table, *units),
        });
        commands.collect()
    }
}

/// Plays each guide, and has the search try their commands. Gives the first that wins, or else the
/// one that does most.
pub fn consult(explorer: &mut Explorer, guides: &[&Guide]) -> Option<Lead> {
    let mut leads = Vec::new();
    for is_verbatim in [true, false] {
        for guide in guides {
            explorer.go_to(START);
            let commands = guide.commands(&explorer.table);
            let mark = explorer.table.game.world.mark();
            find_loose_wording(&mut explorer.table, &commands);
            explorer.table.game.world.take_back(mark);
            let line = match is_verbatim {
                true => Line::record(&mut explorer.table, &commands),
                false => Follower::new(explorer, false).improvise(&commands),
            };
            advise(&mut explorer.table, &line);
            let lead = Lead { name: guide.name.clone(), line, is_verbatim };
            if lead.line.is_won {
                return Some(lead);
            }
            leads.push(lead);
        }
    }
    leads
        .into_iter()
        .min_by_key(|lead| Reverse(lead.line.moves.iter().filter(|one| !one.is_idle).count()))
}

fn find_loose_wording(table: &mut Table, commands: &[String]) {
    for command in commands {
        if table.is_over() || table.budget.check().is_err() {
            break;
        }
        if table.would_ignore(command) {
            table.loosely_worded.insert(command.clone());
        }
        table.play(command);
    }
}

pub fn advise(table: &mut Table, line: &Line) {
    let mut known: HashSet<_> = table.advised.iter().cloned().collect();
    let moves = line.moves.iter().filter(|one| one.foe.is_none());
    let typed =
        moves.flat_map(|one| one.commands.iter().map(|command| (command.clone(), one.room)));
    table.advised.extend(typed.filter(|advice| known.insert(advice.clone())));
    table.advised.truncate(MOST_ADVISED);
}

//! The single moves along a winning line after which the game may not be won.
//!
//! Most are cleared at once, by `rescue`. Each of the rest gets searches of growing length, which
//! find a win, prove that there is none, or leave it in doubt.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::bounds::Spent;
use super::explorer::Explorer;
use super::graph::{Effort, LOST, Nature, START, Step, WON};
use super::lines::{Follower, Line};
use super::rejoining;
use super::rescue::Rescuer;
use super::seeking::{Seeker, Terms, Verdict};

/// The commands that a search from one slip may run, in each round.
const ROUNDS: [u64; 3] = [3_000, 15_000, 60_000];

/// A command that the line cannot simply go on from, at one or more of its points.
pub struct Suspect {
    /// In the order of the line.
    pub slips: Vec<Slip>,
    /// The commands of the longest search that found no win from the first of them.
    pub searched: u64,
}

#[derive(Clone)]
pub struct Slip {
    pub step: Step,
    /// How many of the line's moves come before it.
    pub after: usize,
    /// The first command of the line that then fails.
    pub spoils: Option<String>,
}

#[derive(Default)]
pub struct Survey {
    /// By their first command.
    pub suspects: IndexMap<String, Suspect>,
    /// How many moves change something that matters, and how many of those end the story.
    pub tried: usize,
    pub losing: usize,
    /// Whether every command has been tried at every point.
    pub is_whole: bool,
    pub spent: Option<Spent>,
}

pub struct Surveyor<'a> {
    explorer: &'a mut Explorer,
    seeker: &'a mut Seeker,
    line: &'a Line,
    /// One for each of its moves.
    steps: Vec<Step>,
    /// That a proof must allow, from before each of them.
    detours: Vec<u32>,
    rescuer: Rescuer,
    judged: HashSet<Step>,
    survey: Survey,
}

impl<'a> Surveyor<'a> {
    pub fn new(
        explorer: &'a mut Explorer,
        seeker: &'a mut Seeker,
        line: &'a Line,
        detours: u32,
    ) -> Self {
        let steps = explorer.lay(START, &line.moves);
        let mut rescuer = Rescuer::default();
        rescuer.safe.extend(steps.iter().map(|step| explorer.graph.nodes[step.0].key));
        let detours =
            explorer.detours_left(&steps, line).iter().map(|left| left + detours).collect();
        let judged = steps.iter().copied().collect();
        seeker.rejoice(&explorer.graph, steps.clone());
        Self { explorer, seeker, line, steps, detours, rescuer, judged, survey: Survey::default() }
    }

    /// The likelier commands come first, in case time runs out.
    pub fn run(mut self) -> Survey {
        self.explorer.table.budget.announce("Trying each command along the win");
        let mut work = || {
            self.try_everywhere(Effort::Rash)?;
            self.search(ROUNDS[0])?;
            self.try_everywhere(Effort::All)?;
            self.survey.is_whole = true;
            ROUNDS.into_iter().try_for_each(|commands| self.search(commands))
        };
        self.survey.spent = work().err();
        self.survey.suspects.sort_by_cached_key(|_, suspect| suspect.slips[0].after);
        self.survey
    }

    /// From the end, so that a slip soon leads to a state that the same slip, made later, has cleared.
    fn try_everywhere(&mut self, effort: Effort) -> Result<(), Spent> {
        let mut keys = HashSet::new();
        for (after, (node, _)) in self.steps.clone().into_iter().enumerate().rev() {
            if !keys.insert(self.explorer.graph.nodes[node].key) {
                continue;
            }
            self.explorer.expand(node, effort)?;
            for index in 0..self.explorer.graph.nodes[node].edges.len() {
                self.explorer.table.budget.check()?;
                if self.judged.insert((node, index)) {
                    self.judge((node, index), after);
                }
            }
        }
        Ok(())
    }

    fn judge(&mut self, step: Step, after: usize) {
        let edge = self.explorer.graph.edge(step);
        let (to, command) = (edge.to, edge.commands[0].clone());
        // Waiting for turn after turn is no single slip.
        if edge.worth.nature == Nature::Wait && edge.commands.len() > 1 {
            return;
        }
        self.survey.tried += 1;
        self.survey.losing += usize::from(to == LOST);
        if to == WON || to == LOST || self.seeker.winnable.contains(&to) {
            return;
        }
        match self.rescuer.rescue(self.explorer, step, &self.line.moves[after..]) {
            Ok(()) => _ = self.seeker.winnable.insert(to),
            Err(spoils) => {
                let suspect = self
                    .survey
                    .suspects
                    .entry(command)
                    .or_insert(Suspect { slips: Vec::new(), searched: 0 });
                let place = suspect.slips.partition_point(|slip| slip.after < after);
                suspect.slips.insert(place, Slip { step, after, spoils });
            }
        }
    }

    fn search(&mut self, commands: u64) -> Result<(), Spent> {
        self.explorer.table.budget.announce("Searching after each doubtful command");
        let mut suspects = std::mem::take(&mut self.survey.suspects);
        let outcome = suspects.values_mut().try_for_each(|suspect| self.examine(suspect, commands));
        suspects.retain(|_, suspect| !suspect.slips.is_empty());
        self.survey.suspects = suspects;
        outcome
    }

    /// Clears its slips from the first on, until one resists.
    fn examine(&mut self, suspect: &mut Suspect, commands: u64) -> Result<(), Spent> {
        while let Some(slip) = suspect.slips.first().filter(|_| suspect.searched < commands) {
            let node = self.explorer.graph.edge(slip.step).to;
            if self.rejoins(slip, commands)? {
                self.seeker.winnable.insert(node);
                suspect.slips.remove(0);
                suspect.searched = 0;
                continue;
            }
            if !matches!(self.seek(slip, commands)?, Verdict::Winnable) {
                suspect.searched = commands;
                // Less of the game is left by then, so a proof is likelier.
                if let [_, .., last] = &suspect.slips[..]
                    && commands == ROUNDS[0]
                    && matches!(self.seek(last, commands)?, Verdict::Winnable)
                {
                    suspect.slips.pop();
                }
                return Ok(());
            }
            suspect.slips.remove(0);
            suspect.searched = 0;
            // The same way out may serve at the other points.
            let moves = Line::along(&self.explorer.graph, &self.seeker.best);
            self.explorer.go_to(node);
            let way_out = Follower::new(self.explorer, false).follow(&moves).moves;
            suspect
                .slips
                .retain(|slip| self.rescuer.rescue(self.explorer, slip.step, &way_out).is_err());
        }
        Ok(())
    }

    fn rejoins(&mut self, slip: &Slip, commands: u64) -> Result<bool, Spent> {
        let found = rejoining::find(self.explorer, &self.steps, (slip.step, slip.after), commands)?;
        Ok(found.is_some_and(|(way, point)| {
            let way = Line::along(&self.explorer.graph, &way);
            let moves = [&way, &self.line.moves[point..]].concat();
            self.rescuer.rescue(self.explorer, slip.step, &moves).is_ok()
        }))
    }

    fn seek(&mut self, slip: &Slip, commands: u64) -> Result<Verdict, Spent> {
        let node = self.explorer.graph.edge(slip.step).to;
        self.explorer.go_to(node);
        let lead = Follower::new(self.explorer, true).follow(&self.line.moves[slip.after..]).moves;
        let terms = Terms {
            detours: self.detours[slip.after],
            spare_commands: commands,
            most_commands: Some(commands),
            lead: &lead,
        };
        self.seeker.seek(self.explorer, node, terms)
    }
}

//! The quick search: climb after climb, each learning from the last.
//!
//! A climb takes whatever it can get, and so may waste time or spoil the game. The next begins with
//! only those moves which led to the newest discoveries, and puts the others off.

use rustc_hash::FxHashSet;

use super::climb::Climb;
use super::digest;
use super::explorer::Explorer;
use super::graph::{Effort, Graph, Nature, NodeId, Step};
use super::lines::{Line, Move};
use super::qualms::{Qualms, identity};
use super::shortening::prune;
use super::variations;

/// The vain commands that a climb is allowed. Every second gets twice as many, and so on.
const PATIENCE: u64 = 3_000;
/// How many of a climb's last discoveries the next must keep.
const KEPT: usize = 3;

pub struct Quest {
    start: NodeId,
    /// What a guide did from there.
    guided: Vec<Step>,
    pub climb: Climb,
    attempt: u64,
    /// How many of its steps the present climb was given by the last.
    lead_length: usize,
    /// The moves and the plain gains of the best line of each climb.
    made: FxHashSet<u64>,
    discovered: FxHashSet<u64>,
    /// The facts that were hardest to come by.
    aims: Vec<u64>,
    /// The steps of the climb that achieved most, after how much that was.
    furthest: (usize, Vec<Step>),
}

impl Quest {
    pub fn new(explorer: &mut Explorer, start: NodeId, lead: &[Move]) -> Self {
        let guided = explorer.lay(start, lead);
        Self {
            start,
            climb: Climb::new(&explorer.graph, start, &guided, Qualms::default(), 2 * PATIENCE),
            guided,
            attempt: 0,
            lead_length: 0,
            made: FxHashSet::default(),
            discovered: FxHashSet::default(),
            aims: Vec::new(),
            furthest: Default::default(),
        }
    }

    pub fn next(&mut self, explorer: &mut Explorer) -> (NodeId, Effort) {
        loop {
            match self.climb.next(&explorer.graph) {
                Some(visit) => return visit,
                None => self.begin_again(explorer),
            }
        }
    }

    pub fn furthest(&mut self, explorer: &Explorer) -> &[Step] {
        let steps = self.climb.furthest().0;
        let gains = steps.iter().flat_map(|step| &explorer.graph.edge(*step).worth.gains);
        let achieved = gains.collect::<FxHashSet<_>>().len();
        if achieved > self.furthest.0 {
            self.furthest = (achieved, steps);
        }
        &self.furthest.1
    }

    fn begin_again(&mut self, explorer: &mut Explorer) {
        self.furthest(explorer);
        self.attempt += 1;
        let latest = self.climb.furthest().0;
        let finds = self.learn_from(&explorer.graph, &latest);
        let lead = if let Some(win) = variations::find_win(explorer, self.start, &latest) {
            explorer.lay(self.start, &win)
        } else if !self.guided.is_empty() && self.attempt % 2 == 1 {
            // A guide that went astray was right until some point.
            self.guided[..self.luck(2, self.guided.len())].to_vec()
        } else {
            let steps = self.choose_aims(&explorer.graph, latest, finds);
            let moves = Line::along(&explorer.graph, &steps);
            let moves = prune(explorer, self.start, &moves, &self.aims);
            explorer.lay(self.start, &moves)
        };
        let kept = lead.iter().map(|step| identity(&explorer.graph, *step)).collect();
        let qualms = Qualms {
            moves: &self.made - &kept,
            seed: self.attempt,
            is_strict: self.luck(3, 3) == 0,
        };
        let patience = PATIENCE << self.attempt.trailing_zeros().min(16);
        self.lead_length = lead.len();
        self.climb = Climb::new(&explorer.graph, self.start, &lead, qualms, patience);
    }

    /// Gives the places of the steps that gained what no climb had.
    fn learn_from(&mut self, graph: &Graph, steps: &[Step]) -> Vec<usize> {
        self.made.extend(steps.iter().map(|step| identity(graph, *step)));
        let is_new = |at: &usize| {
            let worth = &graph.edge(steps[*at]).worth;
            worth.nature == Nature::Plain
                && worth.gains.iter().filter(|fact| self.discovered.insert(**fact)).count() > 0
        };
        (self.lead_length..steps.len()).filter(is_new).collect()
    }

    /// Gives steps that reach them.
    fn choose_aims(&mut self, graph: &Graph, latest: Vec<Step>, finds: Vec<usize>) -> Vec<Step> {
        let gains = |step: Step| {
            graph
                .edge(step)
                .worth
                .gains
                .iter()
                .copied()
                .filter(|fact| self.discovered.contains(fact))
        };
        // The newest discoveries may lie beyond a mistake, so it does not always go on from them.
        let (mut steps, ends, mut aims) = match self.luck(0, 4) {
            luck if !finds.is_empty() && (luck > 0 || self.attempt == 1) => {
                (latest, finds, self.aims.clone())
            }
            luck => {
                let steps = if luck % 2 == 0 { latest } else { self.furthest.1.clone() };
                let mut ends: Vec<_> =
                    (0..steps.len()).filter(|at| gains(steps[*at]).next().is_some()).collect();
                ends.truncate(self.luck(1, ends.len() + 1));
                (
                    steps,
                    ends,
                    self.aims.iter().copied().filter(|aim| self.luck(*aim, 3) > 0).collect(),
                )
            }
        };
        aims.extend(ends.iter().rev().take(KEPT).flat_map(|at| gains(steps[*at])));
        self.aims = aims;
        steps.truncate(ends.last().map_or(0, |last| last + 1));
        steps
    }

    /// A number below `range`, which is the same in every run.
    fn luck(&self, salt: u64, range: usize) -> usize {
        (digest((self.attempt, salt)) % range as u64) as usize
    }
}

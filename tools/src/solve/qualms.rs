//! How a climb differs from those before it, so that it does not make the same mistake.

use rustc_hash::FxHashSet;

use super::digest;
use super::graph::{Graph, Nature, Step};

/// The default is for a first climb, which takes things in their order.
#[derive(Default)]
pub struct Qualms {
    /// Those that it puts off, since they may be what spoilt the last.
    pub moves: FxHashSet<u64>,
    pub seed: u64,
    /// It makes none of them but for the sake of something new.
    pub is_strict: bool,
}

/// A move, wherever it comes in a line.
pub fn identity(graph: &Graph, step: Step) -> u64 {
    digest((&graph.edge(step).commands[0], graph.nodes[step.0].room))
}

impl Qualms {
    /// `None` in a first climb.
    pub fn luck(&self, graph: &Graph, step: Step) -> Option<u64> {
        (self.seed > 0).then(|| digest((identity(graph, step), self.seed)))
    }

    /// Each later climb tries a few of the detours early.
    pub fn favours(&self, graph: &Graph, detour: Step) -> bool {
        self.luck(graph, detour).is_some_and(|luck| luck % 8 == 1)
    }

    /// What the climb takes the step for.
    pub fn nature_of(&self, graph: &Graph, step: Step) -> Nature {
        let edge = graph.edge(step);
        let nature = edge.worth.nature;
        if edge.worth.gains.is_empty() || !self.moves.contains(&identity(graph, step)) {
            return nature;
        }
        let is_a_walk = graph.nodes[step.0].room != graph.nodes[edge.to].room;
        match (nature, self.luck(graph, step).unwrap_or(0) % 4) {
            (Nature::Plain | Nature::Trade | Nature::Costly, _) if self.is_strict && !is_a_walk => {
                Nature::Sacrifice
            }
            (Nature::Plain, 1) => Nature::Trade,
            (Nature::Plain | Nature::Trade, 1..) => Nature::Costly,
            _ => nature,
        }
    }
}

//! The thorough search: every state within a number of detours, nearest first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::bounds::Reach;
use super::graph::{Effort, Graph, LOST, Nature, NodeId, Step, WON};

/// In the order of visits, a detour counts as so many moves.
const DETOUR_LENGTH: u32 = 3;
/// With a counter there is no end to detours, so this many beyond those asked for must do.
const MOST_EXTRA_DETOURS: u32 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Way {
    pub detours: u32,
    moves: u32,
    units: i64,
    pub last_step: Option<Step>,
}

impl Way {
    fn rank(&self) -> u32 {
        self.moves + DETOUR_LENGTH * self.detours
    }
}

pub struct Sweep {
    pub ways: HashMap<NodeId, Way>,
    open: BinaryHeap<Reverse<(u32, NodeId)>>,
    /// The best way to each core. A twin that is reached no sooner is a detour.
    by_core: HashMap<u64, Way>,
    limit: u32,
    last_limit: u32,
    /// It goes past its limit only until so many commands have been run. That is a count, so that
    /// the verdict does not depend on the machine.
    widen_until: u64,
    /// Those past the limit, and those at it that have detours still to be tried.
    beyond_limit: Vec<NodeId>,
    lost_a_fight: bool,
    /// What has been covered whole, once something has.
    pub covered: Option<Reach>,
}

impl Sweep {
    pub fn new(
        graph: &Graph,
        starts: impl IntoIterator<Item = NodeId>,
        limit: u32,
        widen_until: u64,
    ) -> Self {
        let mut sweep = Self {
            ways: HashMap::new(),
            open: BinaryHeap::new(),
            by_core: HashMap::new(),
            limit,
            last_limit: limit + MOST_EXTRA_DETOURS,
            widen_until,
            beyond_limit: Vec::new(),
            lost_a_fight: false,
            covered: None,
        };
        for start in starts {
            sweep.by_core.insert(graph.nodes[start].core, Way::default());
            sweep.reach(start, Way::default());
        }
        sweep
    }

    pub fn next(&mut self, commands_run: u64) -> Option<(NodeId, Effort)> {
        while self.covered.is_none() || commands_run < self.widen_until {
            match self.open.pop() {
                Some(Reverse((rank, node))) if rank == self.ways[&node].rank() => {
                    return Some((
                        node,
                        if self.ways[&node].detours < self.limit {
                            Effort::All
                        } else {
                            Effort::Direct
                        },
                    ));
                }
                Some(_) => {}
                None => {
                    let left_out = std::mem::take(&mut self.beyond_limit).into_iter();
                    let left_out: Vec<_> =
                        left_out.filter(|node| self.ways[node].detours >= self.limit).collect();
                    let detours = (!left_out.is_empty()).then_some(self.limit);
                    self.covered = Some(Reach { detours, lost_a_fight: self.lost_a_fight });
                    self.limit = detours.filter(|limit| *limit < self.last_limit)? + 1;
                    left_out.into_iter().for_each(|node| self.reach(node, self.ways[&node]));
                }
            }
        }
        None
    }

    /// Goes on from a node that has been expanded as `next` asked.
    pub fn leave(&mut self, graph: &Graph, node: NodeId) {
        let here = self.ways[&node];
        self.beyond_limit.extend(graph.nodes[node].has_untried.then_some(node));
        self.lost_a_fight |= graph.nodes[node].lost_a_fight;
        let edges = graph.nodes[node].edges.iter().enumerate();
        for (index, edge) in edges.filter(|(_, edge)| edge.to != WON && edge.to != LOST) {
            let mut way = Way {
                detours: here.detours + u32::from(edge.worth.nature == Nature::Detour),
                moves: here.moves + 1,
                units: here.units.saturating_add(edge.units),
                last_step: Some((node, index)),
            };
            let core = graph.nodes[edge.to].core;
            match self.by_core.get(&core) {
                Some(twin) if twin.detours <= way.detours && twin.units <= way.units => {
                    way.detours = here.detours + 1;
                }
                _ => _ = self.by_core.insert(core, way),
            }
            if self.ways.get(&edge.to).is_none_or(|known| way.detours < known.detours) {
                self.reach(edge.to, way);
            }
        }
    }

    pub fn way_to(&self, node: NodeId) -> Vec<Step> {
        let last_step = |node: NodeId| self.ways[&node].last_step;
        let mut steps: Vec<_> =
            std::iter::successors(last_step(node), |step| last_step(step.0)).collect();
        steps.reverse();
        steps
    }

    fn reach(&mut self, node: NodeId, way: Way) {
        self.ways.insert(node, way);
        if way.detours > self.limit {
            self.beyond_limit.push(node);
        } else {
            self.open.push(Reverse((way.rank(), node)));
        }
    }
}

//! The way back to a line after a slip that no one command undoes, as when the wrong jug is poured.

use std::collections::{HashMap, HashSet, VecDeque};

use ager_engine::EntityId;

use super::bounds::Spent;
use super::explorer::Explorer;
use super::graph::{Effort, LOST, NodeId, Step, WON};

/// The line's moves on each side of the slip that may be part of the same puzzle.
const NEARBY: usize = 4;

/// Steps that lead to a twin of one of the line's states, and how many of its moves come before that.
/// They change only what the slip and the line's moves near it change.
pub fn find(
    explorer: &mut Explorer,
    line: &[Step],
    (slip, after): (Step, usize),
    commands: u64,
) -> Result<Option<(Vec<Step>, usize)>, Spent> {
    let graph = &explorer.graph;
    let nearby = &line[after.saturating_sub(NEARBY)..line.len().min(after + NEARBY)];
    let things = nearby.iter().chain([&slip]).flat_map(|step| &graph.edge(*step).worth.touched);
    let things: HashSet<EntityId> = things.copied().collect();
    let points: HashMap<u64, usize> =
        line.iter().enumerate().map(|(at, step)| (graph.nodes[step.0].core, at)).collect();
    let start = graph.edge(slip).to;
    let mut seen = HashSet::from([graph.nodes[start].core]);
    let mut open: VecDeque<(NodeId, Vec<Step>)> = VecDeque::from([(start, Vec::new())]);
    let last_try = explorer.table.budget.commands + commands;
    while let Some((node, way)) =
        open.pop_front().filter(|_| explorer.table.budget.commands < last_try)
    {
        explorer.expand(node, Effort::Rash)?;
        let graph = &explorer.graph;
        for (index, edge) in graph.nodes[node].edges.iter().enumerate() {
            let (core, touched) = (graph.nodes[edge.to].core, &edge.worth.touched);
            let is_local = !touched.is_empty() && touched.iter().all(|one| things.contains(one));
            if is_local && ![WON, LOST].contains(&edge.to) && seen.insert(core) {
                let way = [&way[..], &[(node, index)]].concat();
                match points.get(&core) {
                    Some(point) => return Ok(Some((way, *point))),
                    None => open.push_back((edge.to, way)),
                }
            }
        }
    }
    Ok(None)
}

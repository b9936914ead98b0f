//! A line that comes to some ending may come to a better one with another answer to a question, or
//! without a few of its moves.

use super::explorer::Explorer;
use super::graph::{Graph, Nature, NodeId, Step};
use super::lines::{Follower, Line, Move};

/// A point of no return is an ending if no more steps than this follow it.
const EPILOGUE: usize = 3;
/// How many moves in a row it leaves out.
const MOST_LEFT_OUT: usize = 3;
/// The commands that it may run.
const EFFORT: u64 = 40_000;

pub fn find_win(explorer: &mut Explorer, start: NodeId, steps: &[Step]) -> Option<Vec<Move>> {
    let graph = &explorer.graph;
    let is_a_leap = |step: &Step| graph.edge(*step).worth.nature == Nature::OneWay;
    let leap = steps.iter().rposition(is_a_leap).filter(|leap| leap + EPILOGUE >= steps.len())?;
    // The follower finds its own way about.
    let is_a_deed = |step: &Step| {
        let (edge, room) = (graph.edge(*step), graph.nodes[step.0].room);
        edge.worth.shift != 0 || is_a_leap(step) || room == graph.nodes[edge.to].room
    };
    let deeds: Vec<_> = steps[..=leap].iter().copied().filter(is_a_deed).collect();
    let as_moves = |steps: Vec<Step>| -> Vec<_> {
        Line::along(graph, &steps).into_iter().map(|one| Move { is_idle: false, ..one }).collect()
    };
    let lines: Vec<_> = with_other_answers(graph, &deeds).into_iter().map(as_moves).collect();
    let last_try = explorer.table.budget.commands + EFFORT;
    let gaps = (0..deeds.len())
        .rev()
        .flat_map(|at| (at..deeds.len()).take(MOST_LEFT_OUT + 1).map(move |later| at..later));
    for gap in gaps.filter(|gap| !gap.is_empty() || gap.end + 1 == deeds.len()) {
        for moves in &lines {
            if explorer.table.budget.commands > last_try || explorer.table.budget.check().is_err() {
                return None;
            }
            explorer.go_to(start);
            let line = Follower::new(explorer, true)
                .follow(&[&moves[..gap.start], &moves[gap.end..]].concat());
            if line.is_won {
                return Some(line.moves);
            }
        }
    }
    None
}

/// The steps as they are, and then with each other answer in turn.
fn with_other_answers(graph: &Graph, steps: &[Step]) -> Vec<Vec<Step>> {
    let mut lines = vec![steps.to_vec()];
    for (at, &(node, taken)) in
        steps.iter().enumerate().filter(|(_, step)| graph.nodes[step.0].is_asked)
    {
        let edges = graph.nodes[node].edges.iter().enumerate();
        for (other, _) in
            edges.filter(|(index, edge)| *index != taken && !edge.worth.gains.is_empty())
        {
            lines.push([&steps[..at], &[(node, other)], &steps[at + 1..]].concat());
        }
    }
    lines
}

//! The moves that turn a game which could be won into one which goes on but cannot be.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap, HashSet};

use ager_engine::EntityId;

use super::bounds::{Reach, Spent};
use super::explorer::Explorer;
use super::graph::{Graph, LOST, NodeId, START, Step};
use super::lines::Line;
use super::seeking::{Seeker, Terms, Verdict};
use super::sweep::Sweep;

/// Commands for trying more detours than were asked for: in the whole audit, and from one suspect.
const SPARE_FOR_ALL: u64 = 50_000;
const SPARE_FOR_ONE: u64 = 5_000;

pub struct DeadEnd {
    pub commands: Vec<String>,
    /// How many of them, at the end, make the fatal move.
    pub fatal: usize,
    pub room: Option<String>,
    pub reach: Reach,
}

/// It works outwards from a win, and says how far it got.
pub fn find(
    explorer: &mut Explorer,
    seeker: &mut Seeker,
    win: &Line,
    detours: u32,
) -> Result<Reach, Spent> {
    explorer.table.budget.announce("Looking for dead ends");
    let steps = explorer.lay(START, &win.moves);
    let path: Vec<_> = steps.iter().map(|step| explorer.graph.first_like(step.0)).collect();
    let needed = explorer.detours_left(&steps, win).first().copied().unwrap_or(0);
    seeker.rejoice(&explorer.graph, steps);
    let mut sweep =
        Sweep::new(&explorer.graph, path, detours, explorer.table.budget.commands + SPARE_FOR_ALL);
    let (mut covered, mut made) = (Ok(()), HashSet::new());
    while covered.is_ok()
        && let Some((node, effort)) = sweep.next(explorer.table.budget.commands)
    {
        let way = sweep.ways[&node];
        let suspected =
            way.last_step.map(|step| mistakes(&explorer.graph, step)).unwrap_or_default();
        // A mistake that is known need not be proved again with every pebble in every pocket.
        // For a new one, undoing the detours that led here may take as many again.
        let allowed = match suspected.iter().any(|mistake| made.contains(mistake)) {
            true => Terms { detours: needed, ..Terms::default() },
            false => Terms {
                detours: needed + way.detours.max(detours),
                spare_commands: SPARE_FOR_ONE,
                ..Terms::default()
            },
        };
        covered = seeker.seek(explorer, node, allowed).and_then(|verdict| {
            if let Verdict::Winnable = verdict {
                explorer.expand(node, effort)?;
                sweep.leave(&explorer.graph, node);
            } else {
                made.extend(suspected);
            }
            Ok(())
        });
    }
    match sweep.covered {
        Some(reach) => Ok(reach),
        None => covered.map(|()| Reach::default()),
    }
}

pub fn can_be_lost(graph: &Graph, seeker: &Seeker) -> bool {
    seeker.winnable.iter().any(|node| graph.nodes[*node].edges.iter().any(|edge| edge.to == LOST))
}

/// What makes two fatal moves the same mistake: the way that they take, or else what they do.
#[derive(PartialEq, Eq, Hash)]
enum Mistake {
    Way(Option<EntityId>, Option<EntityId>),
    Deed(u64),
    Command(String),
}

fn mistakes(graph: &Graph, step: Step) -> Vec<Mistake> {
    let edge = graph.edge(step);
    let (from, to) = (graph.nodes[step.0].room, graph.nodes[edge.to].room);
    if from != to {
        return vec![Mistake::Way(from, to)];
    }
    let words =
        edge.commands[0].trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let deed = (edge.worth.shift != 0).then_some(Mistake::Deed(edge.worth.shift));
    deed.into_iter().chain([Mistake::Command(words.into())]).collect()
}

/// Each mistake once, by the fewest commands that make it.
pub fn describe(explorer: &mut Explorer, seeker: &Seeker) -> Vec<DeadEnd> {
    let (mut made, mut dead_ends) = (HashSet::new(), Vec::new());
    for steps in ways_in(&explorer.graph, seeker) {
        let Some(&fatal) = steps.last() else { continue };
        let known =
            mistakes(&explorer.graph, fatal).into_iter().filter_map(|one| made.replace(one));
        if known.count() > 0 {
            continue;
        }
        let graph = &explorer.graph;
        let (end, room) = (graph.edge(fatal).to, graph.nodes[fatal.0].room);
        let (short, length) = (graph.commands(&steps), graph.edge(fatal).commands.len());
        // Other dice may have been rolled on the short way.
        let (commands, fatal) = match leads_to(explorer, &short, end) {
            true => (short, length),
            false => {
                let steps = explorer.graph.lineage(end);
                let length =
                    steps.last().map_or(0, |step| explorer.graph.edge(*step).commands.len());
                (explorer.graph.commands(&steps), length)
            }
        };
        let room = explorer.table.id_of(room);
        dead_ends.push(DeadEnd { commands, fatal, room, reach: seeker.hopeless[&end] });
    }
    dead_ends
}

/// The shortest way to each move from a winnable state to a hopeless one, shortest first.
fn ways_in(graph: &Graph, seeker: &Seeker) -> impl Iterator<Item = Vec<Step>> + use<> {
    let (mut last_steps, mut fatal) = (HashMap::new(), Vec::new());
    let mut open = BinaryHeap::from([Reverse((0, START, None))]);
    while let Some(Reverse((length, node, step))) = open.pop() {
        if !seeker.winnable.contains(&node) {
            fatal.extend(step.filter(|_| seeker.hopeless.contains_key(&node)));
        } else if let Entry::Vacant(entry) = last_steps.entry(node) {
            entry.insert(step);
            let edges = graph.nodes[node].edges.iter().enumerate();
            open.extend(edges.map(|(index, edge)| {
                Reverse((length + edge.commands.len(), edge.to, Some((node, index))))
            }));
        }
    }
    fatal.into_iter().map(move |step: Step| {
        let mut steps: Vec<_> =
            std::iter::successors(Some(step), |step| last_steps[&step.0]).collect();
        steps.reverse();
        steps
    })
}

fn leads_to(explorer: &mut Explorer, commands: &[String], node: NodeId) -> bool {
    explorer.go_to(START);
    commands.iter().for_each(|command| _ = explorer.table.play(command));
    let key = explorer.snapshot().key();
    explorer.graph.nodes[node].key == key
}

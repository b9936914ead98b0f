//! The slips that no search has cleared or proved fatal, as an author is told of them.

use super::explorer::Explorer;
use super::lines::Line;
use super::seeking::Seeker;
use super::slips::{Slip, Survey};

pub struct Doubt {
    /// From the start, with the slip last.
    pub commands: Vec<String>,
    /// How many of them make the slip.
    pub fatal: usize,
    pub room: Option<String>,
    /// Each point at which it was made, as the number of the line's commands before it.
    pub points: Vec<usize>,
    pub spoils: Option<String>,
    /// The commands of the longest search after it.
    pub searched: u64,
    /// At one of those points, it has been proved to leave no win.
    pub is_proved: bool,
}

/// A later search may have settled some.
pub fn list(explorer: &Explorer, seeker: &Seeker, line: &Line, survey: &Survey) -> Vec<Doubt> {
    let graph = &explorer.graph;
    let before = |slip: &Slip| line.moves[..slip.after].iter().flat_map(|one| one.commands.iter());
    let doubts = survey.suspects.values().filter_map(|suspect| {
        let is_open = |slip: &&Slip| !seeker.winnable.contains(&graph.edge(slip.step).to);
        let slips: Vec<_> = suspect.slips.iter().filter(is_open).collect();
        let (first, edge) = (*slips.first()?, graph.edge(slips.first()?.step));
        Some(Doubt {
            commands: before(first).chain(edge.commands.iter()).cloned().collect(),
            fatal: edge.commands.len(),
            room: explorer.table.id_of(graph.nodes[first.step.0].room),
            points: slips.iter().map(|slip| before(slip).count()).collect(),
            spoils: first.spoils.clone(),
            searched: suspect.searched,
            is_proved: slips
                .iter()
                .any(|slip| seeker.hopeless.contains_key(&graph.edge(slip.step).to)),
        })
    });
    doubts.collect()
}

//! Whether a state can still be won. The quick search and the thorough one take turns.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::bounds::{Reach, Spent};
use super::explorer::Explorer;
use super::graph::{Graph, NodeId, START, Step, WON};
use super::lines::Move;
use super::quest::Quest;
use super::sweep::Sweep;

/// The quick search runs this many commands for each of the thorough one, for the first win.
const QUEST_SHARE: u64 = 5;
/// Moves borrowed from twins, before that is given up.
const MOST_BORROWED: usize = 2_000;

pub enum Verdict {
    Winnable,
    Hopeless(Reach),
    /// It ran as many commands as it was allowed.
    Unsettled,
}

/// How a search is to go.
#[derive(Clone, Copy, Default)]
pub struct Terms<'a> {
    /// It tries so many and, for as long as `spare_commands` last, more.
    pub detours: u32,
    pub spare_commands: u64,
    pub most_commands: Option<u64>,
    /// Moves to begin with.
    pub lead: &'a [Move],
}

/// What earlier searches have settled.
#[derive(Default)]
pub struct Seeker {
    pub winnable: HashSet<NodeId>,
    pub hopeless: HashMap<NodeId, Reach>,
    /// The move that leads towards a win from a state with this core, and probably from its twins.
    advice: HashMap<u64, Rc<[String]>>,
    /// The steps of the latest win or, if time ran out, those by which most was achieved.
    pub best: Vec<Step>,
}

impl Seeker {
    pub fn seek(
        &mut self,
        explorer: &mut Explorer,
        from: NodeId,
        terms: Terms,
    ) -> Result<Verdict, Spent> {
        self.best.clear();
        if self.winnable.contains(&from) || from == START && explorer.table.is_won_at_once {
            return Ok(Verdict::Winnable);
        }
        if let Some(reach) = self.hopeless.get(&from) {
            return Ok(Verdict::Hopeless(*reach));
        }
        let mut quest = Quest::new(explorer, from, terms.lead);
        let verdict = self.take_turns(explorer, from, &mut quest, terms);
        if verdict.is_err() {
            self.best = quest.furthest(explorer).to_vec();
        }
        verdict
    }

    fn take_turns(
        &mut self,
        explorer: &mut Explorer,
        from: NodeId,
        quest: &mut Quest,
        terms: Terms,
    ) -> Result<Verdict, Spent> {
        let began = explorer.table.budget.commands;
        let mut sweep =
            Sweep::new(&explorer.graph, [from], terms.detours, began + terms.spare_commands);
        let (mut climbed, mut swept, mut borrowed) = (0, 0, HashSet::new());
        let share = if from == START { QUEST_SHARE } else { 1 };
        while terms.most_commands.is_none_or(|most| climbed + swept < most) {
            let before = explorer.table.budget.commands;
            let is_climbing = climbed <= share * swept;
            let next = if is_climbing { Some(quest.next(explorer)) } else { sweep.next(before) };
            let Some((node, effort)) = next else { return Ok(self.despair(&sweep)) };
            // What is hopeless whatever one does need not be searched again.
            let is_lost = |reach: &Reach| reach.detours.is_none() && !reach.lost_a_fight;
            if !self.hopeless.get(&node).is_some_and(is_lost) {
                let is_won = borrowed.insert(node) && self.wins_as_its_twin(explorer, node);
                if !is_won {
                    explorer.expand(node, effort)?;
                }
                let mut edges = explorer.graph.nodes[node].edges.iter();
                let last =
                    edges.position(|edge| edge.to == WON || self.winnable.contains(&edge.to));
                if is_won || last.is_some() {
                    let mut steps =
                        if is_climbing { quest.climb.way_here() } else { sweep.way_to(node) };
                    steps.extend(last.map(|index| (node, index)));
                    self.winnable.insert(node);
                    self.rejoice(&explorer.graph, steps);
                    return Ok(Verdict::Winnable);
                }
                match is_climbing {
                    true => {
                        quest.climb.leave(&explorer.graph, explorer.table.budget.commands - before)
                    }
                    false => sweep.leave(&explorer.graph, node),
                }
            }
            *if is_climbing { &mut climbed } else { &mut swept } +=
                explorer.table.budget.commands - before + 1;
        }
        Ok(Verdict::Unsettled)
    }

    /// Takes note of steps that lead to a win.
    pub fn rejoice(&mut self, graph: &Graph, steps: Vec<Step>) {
        // The last comes first, so that advice always leads to older advice.
        for step in steps.iter().rev() {
            let (edge, core) = (graph.edge(*step), graph.nodes[step.0].core);
            self.winnable.extend([step.0, graph.first_like(step.0)]);
            if core != graph.nodes[edge.to].core || edge.to == WON {
                self.advice.entry(core).or_insert_with(|| Rc::clone(&edge.commands));
            }
        }
        self.best = steps;
    }

    fn despair(&mut self, sweep: &Sweep) -> Verdict {
        let reach = sweep.covered.unwrap_or_default();
        let as_hopeless =
            sweep.ways.iter().filter(|(_, way)| reach.detours.is_none() || way.detours == 0);
        self.hopeless.extend(as_hopeless.map(|(node, _)| (*node, reach)));
        Verdict::Hopeless(reach)
    }

    /// Plays what won from its twins, for real.
    fn wins_as_its_twin(&self, explorer: &mut Explorer, node: NodeId) -> bool {
        let mut core = explorer.graph.nodes[node].core;
        if !self.advice.contains_key(&core) {
            return false;
        }
        explorer.go_to(node);
        let mut followed = HashSet::new();
        while let Some(commands) = self
            .advice
            .get(&core)
            .filter(|_| followed.insert(core) && followed.len() < MOST_BORROWED)
        {
            if commands.iter().any(|command| explorer.table.play(command).is_won) {
                return true;
            }
            let there = explorer.snapshot();
            if explorer
                .graph
                .by_key
                .get(&there.key())
                .is_some_and(|known| self.winnable.contains(known))
            {
                return true;
            }
            core = there.core();
        }
        false
    }
}

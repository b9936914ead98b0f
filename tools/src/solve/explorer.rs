//! Growing the graph: going to a state, making each move there, and taking it back.

use ager_engine::world::Mark;

use super::appraisal::{Appraisal, Holdings};
use super::bounds::Spent;
use super::experience::Experience;
use super::fights::Tactics;
use super::graph::{Edge, Effort, Graph, LOST, Nature, NodeId, START, Step, WON};
use super::lines::{Line, Move};
use super::moves::Mover;
use super::states::{Camera, Snapshot};
use super::table::Table;

pub struct Explorer {
    pub table: Table,
    pub graph: Graph,
    pub(super) camera: Camera,
    pub(super) tactics: Tactics,
    pub(super) experience: Experience,
    /// The states through which the game came to the one that it is in.
    trail: Vec<(NodeId, Mark)>,
}

impl Explorer {
    pub fn new(mut table: Table) -> Self {
        let (mut camera, mark) = (Camera::new(&table), table.game.world.mark());
        camera.warm_up(&mut table);
        let start = camera.shoot(&table.game.world, &Snapshot::default(), mark);
        Self {
            graph: Graph::new(table.node(&start)),
            table,
            camera,
            tactics: Tactics::default(),
            experience: Experience::default(),
            trail: vec![(START, mark)],
        }
    }

    /// Gives a node the edges that this much effort finds.
    pub fn expand(&mut self, node: NodeId, effort: Effort) -> Result<(), Spent> {
        self.table.budget.check()?;
        if self.graph.nodes[node].effort < effort {
            self.go_to(node);
            Mover::new(self, node, effort).try_all()?;
            self.graph.nodes[node].effort = effort;
            self.table.budget.states = self.graph.by_key.len();
        }
        Ok(())
    }

    /// Takes back to the last state on the way there, and replays the rest.
    pub fn go_to(&mut self, node: NodeId) {
        let steps = self.graph.lineage(node);
        let on_trail = steps.iter().zip(&self.trail[1..]);
        let shared =
            on_trail.take_while(|(step, known)| self.graph.edge(**step).to == known.0).count();
        self.trail.truncate(shared + 1);
        self.table.game.world.take_back(self.trail[shared].1);
        for step in &steps[shared..] {
            let edge = self.graph.edge(*step);
            edge.commands.iter().for_each(|command| _ = self.table.play(command));
            self.trail.push((edge.to, self.table.game.world.mark()));
        }
    }

    /// Plays the moves, until the story ends. Each leads to a node of its own, whose state is
    /// the very one that it gave, dice included.
    pub fn lay(&mut self, mut from: NodeId, moves: &[Move]) -> Vec<Step> {
        self.go_to(from);
        let (mut here, mut steps) = (self.snapshot(), Vec::new());
        for one in moves {
            let Self { table, graph, camera, trail, .. } = self;
            let (mark, now) = (table.game.world.mark(), table.game.world.now());
            let holdings = Holdings::of(table);
            let is_won = one.commands.iter().any(|command| table.play(command).is_won);
            let there = camera.shoot(&table.game.world, &here, mark);
            let worth =
                Appraisal::new((table, camera), &holdings, (&here, &there)).as_a(Nature::Plain);
            let to = match () {
                () if is_won => WON,
                () if table.is_over() => LOST,
                () => graph.add(table.node(&there)),
            };
            let (step, units) =
                ((from, graph.nodes[from].edges.len()), table.game.world.now() - now);
            let commands = one.commands.clone();
            graph.nodes[from].edges.push(Edge { to, commands, foe: one.foe, units, worth });
            graph.nodes[to].parent.get_or_insert(step);
            steps.push(step);
            if to == WON || to == LOST {
                break;
            }
            trail.push((to, table.game.world.mark()));
            (from, here) = (to, there);
        }
        steps
    }

    /// For each of the steps on which a line has been laid, the detours that it and the rest take.
    pub fn detours_left(&mut self, steps: &[Step], line: &Line) -> Vec<u32> {
        let (mut left, mut sum) = (vec![0; steps.len()], 0);
        for (at, (step, one)) in steps.iter().zip(&line.moves).enumerate().rev() {
            self.go_to(step.0);
            let (nodes, to) = (&self.graph.nodes, self.graph.edge(*step).to);
            let is_to_a_twin = to != WON
                && nodes[step.0].core == nodes[to].core
                && nodes[step.0].key != nodes[to].key;
            sum += u32::from(
                !one.is_idle
                    && (is_to_a_twin
                        || Mover::new(self, step.0, Effort::Likely)
                            .finds_a_detour(&one.commands[0])),
            );
            left[at] = sum;
        }
        left
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.camera.shoot(&self.table.game.world, &Snapshot::default(), self.trail[0].1)
    }
}

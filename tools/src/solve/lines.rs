//! A line of play, and following one from a state that is not quite the one that it was made for.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use ager_engine::EntityId;
use ager_engine::world::Role;

use super::candidates;
use super::explorer::Explorer;
use super::graph::{Graph, Step};
use super::scene::Scene;
use super::table::Table;

/// How many turns a patient follower waits for a move to work.
const PATIENCE: usize = 40;
/// The exits that it tries, to get to a move's room.
const MOST_STEPS: usize = 200;

/// One command, or a run of them such as a fight.
#[derive(Clone, Debug)]
pub struct Move {
    pub commands: Rc<[String]>,
    pub foe: Option<EntityId>,
    /// Where it is made.
    pub room: Option<EntityId>,
    /// It changed nothing but the clock.
    pub is_idle: bool,
    /// The state of the generator before it.
    pub dice: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub moves: Vec<Move>,
    pub is_won: bool,
}

impl Line {
    /// Plays the commands until the story ends, and makes one move of each fight.
    pub fn record<'a>(table: &mut Table, commands: impl IntoIterator<Item = &'a String>) -> Self {
        let mut line = Self::default();
        for command in commands {
            let (room, foe) = (table.room(), table.foe());
            line.play(table, std::slice::from_ref(command).into(), None);
            let foe = foe.or(table.foe().filter(|_| table.room() == room));
            match &mut line.moves[..] {
                [.., fight, _] if foe.is_some() && fight.foe == foe && fight.room == room => {
                    fight.commands = fight.commands.iter().chain([command]).cloned().collect();
                    fight.is_idle = false;
                    line.moves.pop();
                }
                [.., last] => last.foe = foe,
                [] => {}
            }
            if line.is_won || table.is_over() || table.budget.check().is_err() {
                break;
            }
        }
        line
    }

    pub fn along(graph: &Graph, steps: &[Step]) -> Vec<Move> {
        let moves = steps.iter().map(|step| {
            let (edge, room) = (graph.edge(*step), graph.nodes[step.0].room);
            Move {
                commands: Rc::clone(&edge.commands),
                foe: edge.foe,
                room,
                is_idle: true,
                dice: 0,
            }
        });
        moves.collect()
    }

    pub fn commands(&self) -> impl Iterator<Item = &String> {
        self.moves.iter().flat_map(|one| one.commands.iter())
    }

    /// Adds a move by making it. Returns whether it did anything.
    pub fn play(
        &mut self,
        table: &mut Table,
        commands: Rc<[String]>,
        foe: Option<EntityId>,
    ) -> bool {
        let (room, dice) = (table.room(), table.game.world.random_state());
        let (mut is_idle, mut played) = (true, 0);
        for command in commands.iter() {
            if self.is_won {
                break;
            }
            let reply = table.play(command);
            (self.is_won, is_idle, played) = (reply.is_won, is_idle && reply.is_idle, played + 1);
        }
        let commands = if played < commands.len() { commands[..played].into() } else { commands };
        self.moves.push(Move { commands, foe, room, is_idle, dice });
        self.is_won || !is_idle
    }
}

/// It walks to where each move was made, and fights anew where the dice fall otherwise.
pub struct Follower<'a> {
    pub explorer: &'a mut Explorer,
    pub made: Line,
    /// Whether it waits for a move to work, and fights whoever is in the way.
    is_patient: bool,
}

impl<'a> Follower<'a> {
    pub fn new(explorer: &'a mut Explorer, is_patient: bool) -> Self {
        Self { explorer, made: Line::default(), is_patient }
    }

    pub fn is_done(&self) -> bool {
        self.made.is_won || self.explorer.table.is_over()
    }

    /// Makes those of the moves that it can.
    pub fn follow(mut self, moves: &[Move]) -> Line {
        for one in moves {
            if self.is_done() {
                break;
            }
            self.make(one);
        }
        self.made
    }

    /// Plays the commands as they come, but fights each fight in its own way.
    pub fn improvise(mut self, commands: &[String]) -> Line {
        for command in commands {
            self.attempt(|this| {
                this.made.play(&mut this.explorer.table, [command.clone()].into(), None);
                if let Some(foe) = this.explorer.table.foe().filter(|_| !this.is_done()) {
                    this.attempt(|this| this.fight(foe));
                }
                true
            });
            if self.is_done() || self.explorer.table.budget.check().is_err() {
                break;
            }
        }
        self.made
    }

    /// Returns whether the move came off. If not, it leaves no trace.
    pub fn make(&mut self, one: &Move) -> bool {
        self.attempt(|this| {
            (one.room == this.explorer.table.room() || this.walk_to(one.room))
                && (this.made.is_won
                    || this.attempt(|this| this.repeat(one))
                    || one.foe.is_some_and(|foe| this.fight(foe))
                    || this.is_patient && this.insist(one))
        })
    }

    fn attempt(&mut self, body: impl FnOnce(&mut Self) -> bool) -> bool {
        let (mark, length) = (self.explorer.table.game.world.mark(), self.made.moves.len());
        let is_good = body(self) && (self.made.is_won || !self.explorer.table.is_over());
        if !is_good {
            self.explorer.table.game.world.take_back(mark);
            self.made.moves.truncate(length);
        }
        is_good
    }

    fn repeat(&mut self, one: &Move) -> bool {
        let table = &mut self.explorer.table;
        let has_worked = self.made.play(table, Rc::clone(&one.commands), one.foe) || one.is_idle;
        let is_unfinished = one.foe.is_some() && table.foe() == one.foe;
        self.made.is_won || has_worked && !is_unfinished
    }

    fn fight(&mut self, foe: EntityId) -> bool {
        let Explorer { table, tactics, .. } = &mut *self.explorer;
        let (room, is_there) =
            (table.room(), table.game.world.company(table.player()).any(|one| one == foe));
        let dice = table.game.world.random_state();
        let Some(Some(Ok((commands, is_won)))) = is_there.then(|| tactics.fight(table, foe)) else {
            return false;
        };
        self.made.moves.push(Move {
            commands: commands.into(),
            foe: Some(foe),
            room,
            is_idle: false,
            dice,
        });
        self.made.is_won = is_won;
        true
    }

    fn insist(&mut self, one: &Move) -> bool {
        if let Some(foe) = self.explorer.table.foe() {
            return self.fight(foe) && (self.made.is_won || self.repeat(one));
        }
        let world = &self.explorer.table.game.world;
        let can_change = world.definition().has_turns || world.next_due().is_some();
        let wait: Rc<[String]> = candidates::waits(&self.explorer.table, 1).into();
        (0..if can_change { PATIENCE } else { 0 }).any(|_| {
            self.made.play(&mut self.explorer.table, Rc::clone(&wait), None);
            self.is_done() || self.attempt(|this| this.repeat(one))
        })
    }

    fn walk_to(&mut self, goal: Option<EntityId>) -> bool {
        let mut barred = Vec::new();
        for _ in 0..MOST_STEPS {
            let table = &mut self.explorer.table;
            let Some((from, goal)) = table.room().zip(goal) else { return false };
            if from == goal || self.made.is_won {
                return true;
            }
            let Some(exit) = first_exit(table, from, goal, &barred) else { return false };
            let command = Scene::new(table).command_for(exit);
            let walks = |this: &mut Self| {
                let table = &mut this.explorer.table;
                command.is_some_and(|command| this.made.play(table, [command].into(), None))
                    && table.room() != Some(from)
            };
            if !self.attempt(walks) {
                barred.push(exit);
            }
        }
        false
    }
}

/// Of the shortest way that takes none of the barred exits.
fn first_exit(
    table: &Table,
    from: EntityId,
    goal: EntityId,
    barred: &[EntityId],
) -> Option<EntityId> {
    let world = &table.game.world;
    let (mut firsts, mut open) = (HashMap::from([(from, None)]), VecDeque::from([from]));
    while let Some(room) = open.pop_front().filter(|_| !firsts.contains_key(&goal)) {
        let first = firsts[&room];
        for exit in world.members(room, Role::Exit).filter(|exit| !barred.contains(exit)) {
            let Some(next) = world.destination(exit).filter(|next| !firsts.contains_key(next))
            else {
                continue;
            };
            firsts.insert(next, first.or(Some(exit)));
            open.push_back(next);
        }
    }
    *firsts.get(&goal)?
}

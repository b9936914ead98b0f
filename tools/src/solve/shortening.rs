//! Cutting from a line of play whatever it reaches its aim without.

use std::rc::Rc;

use super::explorer::Explorer;
use super::graph::{NodeId, START};
use super::lines::{Follower, Line, Move};

/// The commands that it may run: in each stage of shortening a win, and in pruning.
const EFFORT: u64 = 150_000;
const PRUNING_EFFORT: u64 = 30_000;
/// From each point, the later visits to the same room that it tries to skip to.
const SKIPS: usize = 6;

/// The list that it returns has been played from the start, and has won.
pub fn shorten(explorer: &mut Explorer, mut moves: Vec<Move>) -> Vec<String> {
    explorer.table.budget.announce("Shortening");
    let last_try = explorer.table.budget.commands + EFFORT;
    let mut cutter = Cutter { explorer, start: START, facts: None, last_try };
    moves = cutter.cut_all(moves);
    let singly = |command: &String| Move {
        commands: Rc::from([command.clone()]),
        foe: None,
        room: None,
        is_idle: false,
        dice: 0,
    };
    moves = moves.iter().flat_map(|one| one.commands.iter().map(singly)).collect();
    cutter.last_try = cutter.explorer.table.budget.commands + EFFORT;
    let moves = cutter.cut_all(moves);
    // In real play the parser might make something of a command that it has passed over here.
    explorer.go_to(START);
    let mut commands: Vec<_> = moves.iter().map(|one| one.commands[0].clone()).collect();
    commands.retain(|command| {
        let is_needed = !explorer.table.would_ignore(command);
        explorer.table.play(command);
        is_needed
    });
    commands
}

/// What is needed to make those of the facts true that all of the moves do.
pub fn prune(explorer: &mut Explorer, start: NodeId, moves: &[Move], facts: &[u64]) -> Vec<Move> {
    explorer.go_to(start);
    let moves = Follower::new(explorer, false).follow(moves).moves;
    let end = explorer.snapshot();
    let facts = Some(facts.iter().copied().filter(|fact| end.has(*fact)).collect());
    let last_try = explorer.table.budget.commands + PRUNING_EFFORT;
    Cutter { explorer, start, facts, last_try }.cut(moves)
}

struct Cutter<'a> {
    explorer: &'a mut Explorer,
    start: NodeId,
    /// What must be true at the end, if the aim is not a win.
    facts: Option<Vec<u64>>,
    last_try: u64,
}

impl Cutter<'_> {
    fn cut_all(&mut self, mut moves: Vec<Move>) -> Vec<Move> {
        loop {
            let length = moves.len();
            moves = self.cut(moves);
            if moves.len() == length {
                return moves;
            }
        }
    }

    /// From the end backwards, so that what a needless move served is gone before it is tried.
    fn cut(&mut self, moves: Vec<Move>) -> Vec<Move> {
        self.explorer.go_to(self.start);
        let (mut line, mut marks) = (Line::default(), Vec::new());
        for one in moves {
            marks.push(self.explorer.table.game.world.mark());
            line.play(&mut self.explorer.table, one.commands, one.foe);
        }
        let (mut moves, last_room) = (line.moves, self.explorer.table.room());
        for (at, mark) in marks.into_iter().enumerate().rev() {
            let room_at = |index: usize| moves.get(index).map_or(last_room, |one| one.room);
            let revisits = (at + 1..=moves.len()).filter(|later| room_at(*later) == room_at(at));
            for later in revisits.take(SKIPS).collect::<Vec<_>>().into_iter().rev() {
                let budget = &mut self.explorer.table.budget;
                if budget.commands > self.last_try || budget.check().is_err() {
                    return moves;
                }
                self.explorer.table.game.world.take_back(mark);
                if let Some(rest) = self.reaches_aim(&moves[later..]) {
                    moves.truncate(at);
                    moves.extend(rest);
                    break;
                }
            }
        }
        moves
    }

    /// The moves that it takes, unless one goes astray first.
    fn reaches_aim(&mut self, moves: &[Move]) -> Option<Vec<Move>> {
        let (mut follower, mut astray) = (Follower::new(self.explorer, false), 0);
        for one in moves {
            if follower.made.is_won {
                break;
            }
            if follower.explorer.table.room() != one.room {
                return None;
            }
            // The first may only have undone what was cut.
            astray += usize::from(!follower.make(one));
            if astray > 1 {
                return None;
            }
        }
        let made = follower.made;
        if made.is_won {
            self.facts = None;
        }
        let holds = |facts: &Vec<u64>| {
            let end = self.explorer.snapshot();
            facts.iter().all(|fact| end.has(*fact))
        };
        (made.is_won || self.facts.as_ref().is_some_and(holds)).then_some(made.moves)
    }
}

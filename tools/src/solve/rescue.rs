//! Showing quickly that a slip does no harm: undoing it, or just going on with the line that wins.

use std::collections::{HashMap, HashSet};

use super::candidates;
use super::explorer::Explorer;
use super::graph::{Effort, Step};
use super::lines::{Follower, Move};

#[derive(Default)]
pub struct Rescuer {
    /// The keys of the states from which a win has been played.
    pub safe: HashSet<u64>,
    /// For a slip's first command, the one that undoes it, if one does.
    remedies: HashMap<String, Option<String>>,
}

impl Rescuer {
    /// Whether a win follows the step, by the moves of `rest`. If not, gives the first that fails.
    pub fn rescue(
        &mut self,
        explorer: &mut Explorer,
        slip: Step,
        rest: &[Move],
    ) -> Result<(), Option<String>> {
        let edge = explorer.graph.edge(slip).clone();
        if self.safe.contains(&explorer.graph.nodes[edge.to].key) {
            return Ok(());
        }
        explorer.go_to(slip.0);
        edge.commands.iter().for_each(|command| _ = explorer.table.play(command));
        let mark = explorer.table.game.world.mark();
        let remedy = self
            .remedies
            .entry(edge.commands[0].clone())
            .or_insert_with(|| find_remedy(explorer, slip));
        if let Some(remedy) = remedy.clone() {
            explorer.table.play(&remedy);
            if self.wins_by(explorer, rest, false).is_ok() {
                return Ok(());
            }
        }
        explorer.table.game.world.take_back(mark);
        self.wins_by(explorer, rest, false).or_else(|_| {
            explorer.table.game.world.take_back(mark);
            self.wins_by(explorer, rest, true)
        })
    }

    /// Each move gets the dice that it had, since bad luck is no dead end.
    fn wins_by(
        &mut self,
        explorer: &mut Explorer,
        moves: &[Move],
        is_patient: bool,
    ) -> Result<(), Option<String>> {
        let (mut keys, mut first_astray, mut astray) = (Vec::new(), None, 0);
        let (mut state, mut follower) = (explorer.snapshot(), Follower::new(explorer, is_patient));
        for one in moves {
            keys.push(state.key());
            if follower.is_done() || self.safe.contains(&state.key()) || astray > MOST_ASTRAY {
                break;
            }
            let world = &mut follower.explorer.table.game.world;
            let mark = world.mark();
            world.reseed(one.dice);
            if !follower.make(one) {
                first_astray.get_or_insert_with(|| one.commands[0].clone());
                astray += 1;
            }
            let Explorer { camera, table, .. } = &mut *follower.explorer;
            state = camera.shoot(&table.game.world, &state, mark);
        }
        if !follower.made.is_won && !self.safe.contains(&state.key()) {
            return Err(first_astray);
        }
        self.safe.extend(keys);
        Ok(())
    }
}

/// Once so many of a line's moves have failed, it is left to a search.
const MOST_ASTRAY: usize = 8;

/// The game is as the slip has left it.
fn find_remedy(explorer: &mut Explorer, slip: Step) -> Option<String> {
    let (core, touched) =
        (explorer.graph.nodes[slip.0].core, explorer.graph.edge(slip).worth.touched.clone());
    let (state, mark) = (explorer.snapshot(), explorer.table.game.world.mark());
    let mut commands = candidates::list(&explorer.table, Effort::Rash, Some(&touched));
    commands.retain(|command| {
        command.objects.len() < 2 || command.objects.iter().all(|one| touched.contains(one))
    });
    let undoes = |command: &String| {
        let Explorer { camera, table, .. } = &mut *explorer;
        let is_back = !table.probe(command).is_idle
            && camera.shoot(&table.game.world, &state, mark).core() == core;
        table.game.world.take_back(mark);
        is_back
    };
    commands.into_iter().map(|command| command.text).find(undoes)
}

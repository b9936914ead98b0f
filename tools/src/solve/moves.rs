//! Trying the moves of one state, and keeping as edges those that change something that matters.

use std::collections::HashSet;
use std::rc::Rc;

use ager_engine::EntityId;
use ager_engine::world::Mark;

use super::appraisal::{Appraisal, Holdings};
use super::bounds::Spent;
use super::candidates::{self, Candidate};
use super::cues::Cues;
use super::digest;
use super::experience::{Outcome, Settings};
use super::explorer::Explorer;
use super::fights;
use super::graph::{Edge, Effort, LOST, Nature, NodeId, START, WON, Worth};
use super::states::Snapshot;

/// Tries of a command that may work only by luck, or by insisting.
const REPEATS: usize = 40;
/// How many timers, and how many turns, waiting looks past for something to happen.
const SHORT_WAIT: usize = 30;
const LONG_WAIT: usize = 200;

pub struct Mover<'a> {
    explorer: &'a mut Explorer,
    node: NodeId,
    effort: Effort,
    here: Snapshot,
    holdings: Holdings,
    mark: Mark,
    now: i64,
    /// The lengths of time for which waiting has been tried.
    waited: HashSet<i64>,
}

/// What has just been played.
struct Played {
    commands: Vec<String>,
    foe: Option<EntityId>,
    is_won: bool,
}

impl<'a> Mover<'a> {
    /// The game must be in the node's state.
    pub fn new(explorer: &'a mut Explorer, node: NodeId, effort: Effort) -> Self {
        let (here, world) = (explorer.snapshot(), &explorer.table.game.world);
        let holdings = Holdings::of(&explorer.table);
        Self {
            mark: world.mark(),
            now: world.now(),
            explorer,
            node,
            effort,
            here,
            holdings,
            waited: HashSet::new(),
        }
    }

    pub fn try_all(mut self) -> Result<(), Spent> {
        let table = &self.explorer.table;
        let (world, player, is_asked) = (&table.game.world, table.player(), table.is_asked());
        let foes: Vec<_> = world.company(player).filter(|_| !is_asked).collect();
        let mut settings = Settings::new(table, &self.here);
        let candidates = candidates::list(table, self.effort, None).into_iter();
        let candidates: Vec<_> = candidates.map(|one| (settings.of(&one), one)).collect();
        self.see_what_time_brings();
        let mut has_untried = self.effort < Effort::Direct;
        for (setting, candidate) in candidates {
            let is_tried = match self.effort {
                Effort::All => true,
                Effort::Direct => !candidate.is_surely_detour,
                effort => {
                    setting.is_none_or(|one| self.explorer.experience.is_worth_trying(one, effort))
                }
            };
            has_untried |= !is_tried;
            if is_tried {
                self.explorer.table.budget.check()?;
                let outcome = self.try_command(&candidate);
                if let (Outcome::Something, &[one, other]) = (outcome, &candidate.objects[..]) {
                    self.explorer.table.pairs.insert([one, other]);
                }
                setting.iter().for_each(|one| self.explorer.experience.note_try(*one, outcome));
                self.take_back();
            }
        }
        self.explorer.graph.nodes[self.node].has_untried = has_untried;
        for foe in foes {
            self.try_fight(foe);
            self.take_back();
        }
        if !is_asked && self.effort > Effort::Likely {
            self.try_waiting();
            self.take_back();
        }
        Ok(())
    }

    /// Whether the command would be a detour.
    pub fn finds_a_detour(mut self, command: &str) -> bool {
        let candidates = candidates::list(&self.explorer.table, Effort::All, None);
        let candidate = candidates.iter().find(|candidate| candidate.text == command);
        candidate.is_some_and(|candidate| self.try_command(candidate) == Outcome::Detour)
    }

    /// So that no command gets the credit.
    fn see_what_time_brings(&mut self) {
        let world = &self.explorer.table.game.world;
        if world.next_due().is_some() || world.definition().has_turns {
            self.try_wait(1);
            let Explorer { table, camera, .. } = &mut *self.explorer;
            camera.watch_numbers(table, self.mark);
            self.take_back();
        }
    }

    fn try_wait(&mut self, units: i64) {
        let commands = candidates::waits(&self.explorer.table, units);
        let is_won = commands.iter().any(|command| self.explorer.table.play(command).is_won);
        let there = self.shoot();
        self.add_wait(commands, is_won, &there);
    }

    fn try_command(&mut self, candidate: &Candidate) -> Outcome {
        let mut reply = self.explorer.table.probe(&candidate.text);
        let units = self.explorer.table.game.world.now() - self.now;
        if units > 1 && self.waited.insert(units) {
            self.take_back();
            self.explorer.table.pass(units);
            let there = self.shoot();
            self.explorer.camera.note_ambient(&self.explorer.table.game.world, &self.here, &there);
            self.take_back();
            reply = self.explorer.table.probe(&candidate.text);
        }
        let mut may_take_repeating = reply.has_rolled;
        if reply.is_won || !reply.is_idle {
            let there = self.shoot();
            let worth = self.appraise(&there).of_command(candidate, reply.is_scripted);
            let has_moved = self.explorer.table.spot() != self.explorer.graph.nodes[self.node].spot;
            let outcome = match worth.nature {
                Nature::Detour => Outcome::Detour,
                _ if reply.is_won || has_moved || worth.shift != 0 => Outcome::Something,
                _ => Outcome::Nothing,
            };
            let played =
                Played { commands: vec![candidate.text.clone()], foe: None, is_won: reply.is_won };
            let is_first_way = self.add_edge(played, &there, worth);
            if outcome != Outcome::Nothing {
                return if is_first_way { outcome } else { Outcome::Nothing };
            }
            may_take_repeating |= there.has_counted_since(&self.here);
        }
        let is_heard = reply.is_scripted || candidate.is_expected;
        match is_heard && may_take_repeating && self.try_repeating(candidate) {
            true => Outcome::Something,
            false if reply.is_scripted => Outcome::Nothing,
            false => Outcome::Silence,
        }
    }

    /// Returns whether anything came of it.
    fn try_repeating(&mut self, candidate: &Candidate) -> bool {
        let command = &candidate.text;
        if !self.explorer.experience.is_worth_repeating(command) {
            return false;
        }
        self.take_back();
        let mut last = self.here.clone();
        for count in 1..=REPEATS {
            let Explorer { table, camera, .. } = &mut *self.explorer;
            // What time alone brings is left to waiting.
            let (mut done, mark) = (Snapshot::default(), table.game.world.mark());
            let reply =
                table.play_and_see(command, |world| done = camera.shoot(world, &last, mark));
            let there = camera.shoot(&table.game.world, &last, mark);
            camera.note_ambient(&table.game.world, &done, &there);
            if reply.is_won || done.core() != last.core() {
                let worth = self.appraise(&there).of_command(candidate, true);
                let played = Played {
                    commands: vec![command.clone(); count],
                    foe: None,
                    is_won: reply.is_won,
                };
                self.add_edge(played, &there, worth);
                self.explorer.experience.note_repeating(command, true);
                return true;
            }
            if !reply.has_rolled && !done.has_counted_since(&last) {
                return false;
            }
            last = there;
        }
        self.explorer.experience.note_repeating(command, false);
        false
    }

    fn try_fight(&mut self, foe: EntityId) {
        let Explorer { table, tactics, graph, experience, .. } = &mut *self.explorer;
        let is_enemy = table.game.world.is_enemy(foe, table.player());
        // A script may make a lesson or a bout of it, which is found out once.
        let setting = digest((foe, fights::arms(table)));
        let may_be_meant = self.effort == Effort::Thorough
            && table.analysis.cues_of(&table.game.world, foe).any(Cues::directs_a_fight)
            && experience.outcome(setting) != Some(Outcome::Nothing);
        if !is_enemy && !may_be_meant && self.effort < Effort::Rash {
            return;
        }
        experience.note(setting, Outcome::Nothing);
        match tactics.fight(table, foe) {
            Some(Ok((commands, is_won))) => {
                let there = self.shoot();
                let appraisal = self.appraise(&there);
                let is_meant = is_enemy || appraisal.has_scored();
                let worth = appraisal.as_a(if is_meant { Nature::Plain } else { Nature::Drastic });
                if is_meant {
                    self.explorer.experience.note(setting, Outcome::Something);
                }
                self.add_edge(Played { commands, foe: Some(foe), is_won }, &there, worth);
            }
            Some(Err(_)) => graph.nodes[self.node].lost_a_fight = true,
            None => {}
        }
    }

    /// Until something happens.
    fn try_waiting(&mut self) {
        let patience = if self.effort == Effort::Thorough { SHORT_WAIT } else { LONG_WAIT };
        if self.explorer.table.game.world.definition().has_turns {
            self.try_passing_turns(patience);
        }
        if self.explorer.table.game.world.next_due().is_none() {
            return;
        }
        let mut seen = HashSet::new();
        let eventful =
            (0..patience).map_while(|_| self.pass_next_timer(&mut seen)).find(|step| step.1);
        if let Some((units, _)) = eventful {
            self.take_back();
            self.try_wait(units);
        }
    }

    /// Waits turn after turn, until something happens.
    fn try_passing_turns(&mut self, most: usize) {
        let Some(wait) = candidates::waits(&self.explorer.table, 1).pop() else { return };
        let mut last_key = self.here.key();
        for count in 1..=most {
            let (is_won, there) = (self.explorer.table.play(&wait).is_won, self.shoot());
            if is_won || there.core() != self.here.core() {
                self.add_wait(vec![wait; count], is_won, &there);
                break;
            }
            let has_rolled = self.explorer.table.game.world.has_rolled_since(self.mark);
            if std::mem::replace(&mut last_key, there.key()) == last_key && !has_rolled {
                break;
            }
        }
        self.take_back();
    }

    /// The units gone by, and whether they have brought anything. `None` once nothing more can
    /// come, as when the same states come round with no dice rolled.
    fn pass_next_timer(&mut self, seen: &mut HashSet<u64>) -> Option<(i64, bool)> {
        let table = &mut self.explorer.table;
        let units = table.game.world.next_due()? - table.game.world.now();
        let is_won = table.pass(units.max(1)).is_won;
        let (now, has_rolled) =
            (table.game.world.now(), table.game.world.has_rolled_since(self.mark));
        let there = self.shoot();
        let is_eventful = is_won || there.core() != self.here.core();
        (is_eventful || seen.insert(there.key()) || has_rolled)
            .then_some((now - self.now, is_eventful))
    }

    fn add_wait(&mut self, commands: Vec<String>, is_won: bool, there: &Snapshot) {
        let worth = self.appraise(there).as_a(Nature::Wait);
        self.explorer.camera.note_ambient(&self.explorer.table.game.world, &self.here, there);
        self.add_edge(Played { commands, foe: None, is_won }, there, worth);
    }

    fn appraise<'b>(&'b self, there: &'b Snapshot) -> Appraisal<'b> {
        let Explorer { table, camera, .. } = &*self.explorer;
        Appraisal::new((table, camera), &self.holdings, (&self.here, there))
    }

    fn shoot(&mut self) -> Snapshot {
        self.explorer.camera.shoot(&self.explorer.table.game.world, &self.here, self.mark)
    }

    fn take_back(&mut self) {
        self.explorer.table.game.world.take_back(self.mark);
    }

    /// Returns false if other commands are a better way to do the same.
    fn add_edge(&mut self, played: Played, there: &Snapshot, worth: Worth) -> bool {
        let Explorer { table, graph, .. } = &mut *self.explorer;
        let step = (self.node, graph.nodes[self.node].edges.len());
        let to = match () {
            () if played.is_won => WON,
            () if table.is_over() => LOST,
            () if there.key() == self.here.key() => return true,
            () => match graph.by_key.get(&there.key()) {
                Some(known) => *known,
                None => graph.add(table.node(there)),
            },
        };
        let edges = &mut graph.nodes[self.node].edges;
        if let Some(known) = edges.iter_mut().find(|edge| edge.to == to) {
            // Anything that suggests the move makes it no detour.
            if known.worth.nature == Nature::Detour {
                known.worth = worth;
                return true;
            }
            return *known.commands == played.commands || to == LOST;
        }
        let (commands, units) = (Rc::from(played.commands), table.game.world.now() - self.now);
        edges.push(Edge { to, commands, foe: played.foe, units, worth });
        if to != START {
            graph.nodes[to].parent.get_or_insert(step);
        }
        true
    }
}

//! The real game, played as `ager play` plays it from a pipe.

use std::collections::HashSet;
use std::rc::Rc;

use ager_engine::emphasis::without_emphasis;
use ager_engine::keys::{Activity, Ending, Key, PARSE_ROUTINE, RESPAWN, Space, untyped};
use ager_engine::language::fold_phrase;
use ager_engine::output::Piece;
use ager_engine::source::Diagnostic;
use ager_engine::world::{Mark, Part};
use ager_engine::{EntityId, Game, World};

use super::analysis::Analysis;
use super::bounds::Budget;
use super::graph::Node;
use super::scene::Names;
use super::states::Snapshot;
use super::{Options, digest};
use crate::Subject;

const FAULTS_KEPT: usize = 5;
/// The player's cells that say where in a room they are, and where a conversation stands.
pub const SPOT: [Key; 6] = [
    untyped::SEAT,
    untyped::DIALOGUE,
    untyped::ANSWERING,
    untyped::QUESTION,
    untyped::OFFER,
    untyped::PARSE_ROUTINE,
];

pub struct Table {
    pub game: Game,
    pub analysis: Rc<Analysis>,
    pub budget: Budget,
    /// The first few, each with the command that met it.
    pub faults: Vec<(Diagnostic, String)>,
    pub is_won_at_once: bool,
    /// The commands of the guides, each with the room in which it was typed.
    pub advised: Vec<(String, Option<EntityId>)>,
    /// The pairs of things of which some command has made something.
    pub pairs: HashSet<[EntityId; 2]>,
    /// The commands for which the parser may have to guess, which is slow when it fails.
    pub loosely_worded: HashSet<String>,
    pub names: Names,
    goal: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    pub is_won: bool,
    /// It changed nothing but the clock, or asked for something such as `undo`.
    pub is_idle: bool,
    /// A script had words of its own for it.
    pub is_scripted: bool,
    /// The command itself rolled dice, as against what happened in the time that it took.
    pub has_rolled: bool,
}

impl Table {
    pub fn new(subject: &Subject, options: &Options, budget: Budget) -> Result<Self, &'static str> {
        let mut game = subject.new_game(options.seed);
        game.start();
        let language = options.lang.unwrap_or(subject.definition.about.language);
        let player = game.join(language).ok_or(ager_session::NO_PLAYER)?;
        game.wait_for(player);
        game.world.keep_whole_journal();
        let mut table = Self {
            analysis: Rc::new(Analysis::new(&game, player)),
            game,
            budget,
            faults: Vec::new(),
            is_won_at_once: false,
            advised: Vec::new(),
            pairs: HashSet::new(),
            loosely_worded: HashSet::new(),
            names: Names::default(),
            goal: options.goal.as_deref().map(fold_phrase),
        };
        table.is_won_at_once = table.read("the start").is_won;
        Ok(table)
    }

    /// A script can hand the player another body.
    pub fn player(&self) -> EntityId {
        self.game.world.first_player().unwrap_or(EntityId::WORLD)
    }

    pub fn room(&self) -> Option<EntityId> {
        self.game.world.room_of(self.player())
    }

    /// For the present state, of which this is the snapshot.
    pub fn node(&self, state: &Snapshot) -> Node {
        Node {
            key: state.key(),
            core: state.core(),
            room: self.room(),
            spot: self.spot(),
            is_asked: self.is_asked(),
            ..Node::default()
        }
    }

    pub fn spot(&self) -> u64 {
        let cells = SPOT.map(|key| self.game.world.digest_of_part(Part::Cell(self.player(), key)));
        digest((self.room(), cells))
    }

    /// Someone here with whom the player is in a fight.
    pub fn foe(&self) -> Option<EntityId> {
        let (world, player) = (&self.game.world, self.player());
        let is_foe = |one: &EntityId| {
            world.activity(*one).is_alive() && world.enemies_present(*one).contains(&player)
        };
        world.company(player).find(is_foe)
    }

    /// `None` for a room that was made in another state.
    pub fn id_of(&self, room: Option<EntityId>) -> Option<String> {
        let world = &self.game.world;
        room.filter(|room| room.index() < world.entities().len()).map(|room| world.id(room).into())
    }

    pub fn seeks_text(&self) -> bool {
        self.goal.is_some()
    }

    /// Whether a script takes the next line whole, as an answer.
    pub fn is_asked(&self) -> bool {
        self.game.has_question(self.player())
            || self.game.world.is_set(self.player(), PARSE_ROUTINE)
    }

    /// Whether the story has ended, or the player is dead for good.
    pub fn is_over(&self) -> bool {
        let (world, player) = (&self.game.world, self.player());
        let is_dead = world.activity(player) == Activity::Dead && !world.is_set(player, RESPAWN);
        is_dead || self.game.world.ending(player).is_some()
    }

    /// Runs a command, and the time after it.
    pub fn play(&mut self, command: &str) -> Reply {
        self.run(command, true, |_| {})
    }

    /// The same, with a look at the world between the two.
    pub fn play_and_see(&mut self, command: &str, see: impl FnOnce(&World)) -> Reply {
        self.run(command, true, see)
    }

    /// The same, but spares an idle command its time, since it is about to be taken back.
    pub fn probe(&mut self, command: &str) -> Reply {
        self.run(command, false, |_| {})
    }

    /// Whether the command would pass as if it had not been typed.
    pub fn would_ignore(&mut self, command: &str) -> bool {
        let (mark, now) = (self.game.world.mark(), self.game.world.now());
        let reply = self.play(command);
        let is_ignored =
            reply.is_idle && !reply.is_won && self.game.world.now() == now && !self.has_asked(mark);
        self.game.world.take_back(mark);
        is_ignored
    }

    /// Lets time pass with no command, which a player cannot do, to see what waiting would bring.
    pub fn pass(&mut self, units: i64) -> Reply {
        self.budget.commands += 1;
        self.game.advance(units);
        self.read("wait")
    }

    fn run(&mut self, command: &str, always_waits: bool, see: impl FnOnce(&World)) -> Reply {
        self.budget.commands += 1;
        let mark = self.game.world.mark();
        self.game.is_literal = !self.loosely_worded.contains(command);
        self.game.submit(self.player(), command);
        let is_idle = self.is_unchanged_since(mark);
        let has_rolled = self.game.world.has_rolled_since(mark);
        see(&self.game.world);
        if always_waits || !is_idle {
            self.game.wait_for(self.player());
        }
        let reply = self.read(command);
        Reply { is_idle: is_idle || reply.is_idle, has_rolled, ..reply }
    }

    /// As in "Which do you mean?", which the next command may answer.
    fn has_asked(&self, mark: Mark) -> bool {
        let pending = [untyped::UNFINISHED, untyped::UNCONFIRMED];
        let mut written = self.game.world.written_since(mark);
        written.any(|part| matches!(part, Part::Cell(one, key) if pending.contains(&key) && self.game.world.is_set(one, key)))
    }

    fn is_unchanged_since(&self, mark: Mark) -> bool {
        let (world, player) = (&self.game.world, self.player());
        world.written_since(mark).all(|part| match part {
            Part::Cell(_, key) if key.space == Space::Memory => true,
            Part::Cell(entity, untyped::STATE) => {
                entity == player && world.activity(player) == Activity::Idle
            }
            _ => false,
        })
    }

    fn read(&mut self, command: &str) -> Reply {
        let (mut reply, mut text) = (Reply::default(), String::new());
        for output in self.game.take_output() {
            let (ending, words) = match &output.piece {
                Piece::Line(_, words) => ("\n", without_emphasis(words)),
                Piece::Span(_, words) => ("", without_emphasis(words)),
                Piece::Request(_) => {
                    reply.is_idle = true;
                    continue;
                }
                _ => continue,
            };
            reply.is_scripted |= self.analysis.is_a_scripts_text(&words);
            if self.goal.is_some() {
                text.extend([ending, &*words, ending]);
            }
        }
        reply.is_won = match &self.goal {
            Some(goal) => fold_phrase(&text).contains(goal),
            None => self.game.world.ending(self.player()) == Some(Ending::Won),
        };
        for fault in self.game.take_faults() {
            if self.faults.len() < FAULTS_KEPT
                && self.faults.iter().all(|known| known.0.span != fault.span)
            {
                self.faults.push((fault, command.into()));
            }
        }
        reply
    }
}

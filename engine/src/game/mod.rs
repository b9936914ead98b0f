//! A world in play: its players, their commands, the passing of time and the scripts.

mod acting;
mod ambience;
mod command;
mod deaths;
mod debugging;
mod dialogues;
mod directing;
mod explaining;
mod glance;
mod habits;
mod handover;
mod history;
mod hosting;
mod inspecting;
mod misses;
mod observing;
mod offers;
mod orders;
mod pace;
mod players;
mod prompting;
mod question;
mod queue;
mod repairing;
mod resets;
mod retyping;
mod saving;
mod scenes;
mod schedules;
mod scripts;
mod simulating;
mod staging;
mod step;
mod suggesting;
mod turn_ends;
mod turns;
mod waiting;

use crate::narration::NarrationStage;
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use crate::action::Intent;
use crate::hooks::{Blow, Interests};
use crate::keys::MEDIA;
use crate::language::LanguageId;
use crate::narration::Notes;
use crate::output::{Output, Piece};
use crate::parser::Lexicon;
use crate::save::HeirloomCache;
use crate::source::Diagnostic;
use crate::{Definition, EntityId, World, verbs};

pub use deaths::Death;
pub use glance::Glance;
pub use inspecting::spelled;
pub use observing::Reached;
pub use players::Beginning;
pub use prompting::Understanding;
pub use question::Unanswered;
pub use scripts::{HookSite, Scripts};
pub use simulating::Simulation;
pub use waiting::Wait;

pub struct Game {
    pub world: World,
    /// The `Rc` lets this game borrow the definition without touching a count that threads share.
    #[expect(clippy::redundant_allocation)]
    definition: Rc<Arc<Definition>>,
    scripts: Rc<dyn Scripts>,
    pub(crate) has_scripts: bool,
    interests: Interests,
    imagining: bool,
    /// Every blow, while a duel keeps count.
    pub(crate) blows: Option<Vec<Blow>>,
    lexicons: Rc<[OnceCell<Rc<Lexicon>>; LanguageId::COUNT]>,
    heirlooms: Rc<HeirloomCache>,
    /// Whether the one front end shows images and plays sounds. A server says so for each player.
    pub has_media: bool,
    /// Whether a server runs it. A player without media then has a telnet client, and a step that
    /// panics is taken back like any other that fails.
    pub is_served: bool,
    /// A command that cannot be read as it is fails at once, with no search for what was meant.
    pub is_literal: bool,
    output: Vec<Output>,
    notes: Notes,
    faults: Vec<Diagnostic>,
    misses: Vec<String>,
    deaths: Vec<Death>,
    /// The implicit action under way, of which its actor has been told.
    announced: Option<Intent>,
    /// Pairs of an area and a room of it that a server has yet to reset.
    rooms_to_reset: VecDeque<(EntityId, EntityId)>,
    step: step::Step,
    history: history::History,
    simulation: Option<Box<Simulation>>,
    observer: Option<Box<observing::Observer>>,
}

impl Game {
    /// Nothing runs until `start`, or until a save is restored.
    pub fn new(definition: Arc<Definition>, scripts: Rc<dyn Scripts>, seed: u64) -> Self {
        let has_scripts = definition.scripts().next().is_some();
        Self {
            has_scripts,
            interests: scripts.interests(),
            imagining: false,
            blows: None,
            definition: Rc::new(Arc::clone(&definition)),
            world: World::new(definition, seed),
            scripts,
            lexicons: Default::default(),
            heirlooms: Rc::default(),
            has_media: false,
            is_served: false,
            is_literal: false,
            output: Vec::new(),
            notes: Notes::default(),
            faults: Vec::new(),
            misses: Vec::new(),
            deaths: Vec::new(),
            announced: None,
            rooms_to_reset: VecDeque::new(),
            step: step::Step::default(),
            history: history::History::default(),
            simulation: None,
            observer: None,
        }
    }

    /// Another game of the same world, which shares this one's compiled scripts and its lexicons.
    pub fn sibling(&self, seed: u64) -> Self {
        let game = Self::new(self.authored(), self.scripts(), seed);
        let (lexicons, heirlooms) = (Rc::clone(&self.lexicons), Rc::clone(&self.heirlooms));
        Self { lexicons, heirlooms, is_served: self.is_served, ..game }
    }

    pub fn shows_media_to(&self, player: EntityId) -> bool {
        self.has_media || self.world.flag(player, MEDIA)
    }

    /// Sends output to a creature, if anyone plays it.
    pub fn emit(&mut self, to: EntityId, piece: Piece) {
        self.deliver(to, piece, None);
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    /// What went wrong in scripts, for the author.
    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.faults)
    }

    pub fn lexicon(&self, language: LanguageId) -> Rc<Lexicon> {
        let build = || {
            Rc::new(Lexicon::new(
                self.world.definition(),
                language,
                &self.scripts.verbs(language),
                verbs::declaration,
                self.world.is_hosted(),
            ))
        };
        Rc::clone(self.lexicons[language.index()].get_or_init(build))
    }

    /// Sets how many operations the scripts of one step may make.
    pub fn limit_scripts(&mut self, operations: u64) {
        self.scripts.limit_operations(operations);
    }

    pub fn has_output(&self) -> bool {
        !self.output.is_empty()
    }

    #[expect(clippy::redundant_allocation)]
    pub(crate) fn definition(&self) -> Rc<Arc<Definition>> {
        Rc::clone(&self.definition)
    }

    /// The world as its files have it.
    pub fn authored(&self) -> Arc<Definition> {
        Arc::clone(self.world.definition().authored())
    }

    /// A restored world can have a definition of its own. Returns the old world.
    pub(crate) fn swap_world(&mut self, mut world: World) -> World {
        self.definition = Rc::new(Arc::clone(world.definition()));
        self.rooms_to_reset.clear();
        world.lighting.clear();
        std::mem::replace(&mut self.world, world)
    }

    pub(crate) fn scripts(&self) -> Rc<dyn Scripts> {
        Rc::clone(&self.scripts)
    }
}

//! A world in play: its players, their commands, the passing of time and the scripts.

mod command;
mod history;
mod players;
mod question;
mod step;
mod turns;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

pub use players::Ending;
pub use question::Unanswered;

use crate::hooks::Scripts;
use crate::language::LanguageId;
use crate::output::{Output, Piece};
use crate::parser::Lexicon;
use crate::source::Diagnostic;
use crate::{Definition, EntityId, World};

pub struct Game {
    pub world: World,
    scripts: Rc<dyn Scripts>,
    lexicons: [OnceCell<Rc<Lexicon>>; LanguageId::COUNT],
    output: Vec<Output>,
    faults: Vec<Diagnostic>,
    /// Those whose scripts are composing a description just now.
    pub(crate) describing: Vec<EntityId>,
    step: step::Step,
    history: history::History,
}

impl Game {
    /// Nothing runs until `start`, or until a save is restored.
    pub fn new(definition: Arc<Definition>, scripts: Rc<dyn Scripts>, seed: u64) -> Self {
        Self {
            world: World::new(definition, seed),
            scripts,
            lexicons: Default::default(),
            output: Vec::new(),
            faults: Vec::new(),
            describing: Vec::new(),
            step: step::Step::default(),
            history: history::History::default(),
        }
    }

    /// Sends output to a creature, if anyone plays it.
    pub fn emit(&mut self, to: EntityId, piece: Piece) {
        if self.world.is_player(to) && !self.is_halted() {
            self.output.push(Output { to, piece });
        }
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    /// What went wrong in scripts, for the author.
    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.faults)
    }

    pub fn lexicon(&self, language: LanguageId) -> Rc<Lexicon> {
        let build =
            || Rc::new(Lexicon::new(self.world.definition(), language, &self.scripts.verbs()));
        Rc::clone(self.lexicons[language.index()].get_or_init(build))
    }

    pub(crate) fn scripts(&self) -> Rc<dyn Scripts> {
        Rc::clone(&self.scripts)
    }
}

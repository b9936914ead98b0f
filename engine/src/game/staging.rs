//! The game as a stage for the narrator, the parser, combat, the verbs and creatures' minds.

use std::rc::Rc;
use std::sync::Arc;

use super::Game;
use super::question::Interview;
use crate::action::{Declaration, Intent, Prospect};
use crate::behaviour::{BehaviourStage, Mind};
use crate::combat::{Combat, CombatStage};
use crate::definition::{Appointment, ScriptId};
use crate::hooks::{Blow, Circumstances, Hook, Interests, Reply};
use crate::keys::Ending;
use crate::language::LanguageId;
use crate::narration::{NarrationStage, Narrator, Notes};
use crate::output::{Output, Piece};
use crate::parser::{Lexicon, Parser, ParserStage};
use crate::stage::Stage;
use crate::verbs::{self, ActionStage, Checkpoint, Performer};
use crate::{Definition, EntityId, Value, World};

impl Game {
    #[inline(always)]
    pub fn narrator(&mut self) -> Narrator<'_> {
        Narrator::new(self)
    }

    /// An inset names its script by a number within a text, which a script could have made up.
    fn may_run(&self, expression: ScriptId) -> bool {
        !self.is_halted() && !self.imagining && self.world.definition().has_script(expression)
    }

    pub(super) fn parser(&mut self) -> Parser<'_> {
        Parser::new(self)
    }

    #[inline(always)]
    pub(super) fn combat(&mut self) -> Combat<'_, Self> {
        Combat::new(self)
    }

    #[inline(always)]
    pub(super) fn performer(&mut self) -> Performer<'_, Self> {
        Performer::new(self)
    }

    #[inline(always)]
    pub(super) fn mind(&mut self) -> Mind<'_, Self> {
        Mind::new(self)
    }
}

impl Stage for Game {
    #[inline(always)]
    fn world(&self) -> &World {
        &self.world
    }

    #[inline(always)]
    fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    fn definition(&self) -> Rc<Arc<Definition>> {
        Game::definition(self)
    }

    fn has_scripts(&self) -> bool {
        self.has_scripts
    }

    fn interests(&self) -> Interests {
        self.interests
    }

    #[inline]
    fn hook(&mut self, hook: Hook<'_>) -> Reply {
        Game::hook(self, hook)
    }

    fn test(&mut self, condition: ScriptId, circumstances: Circumstances) -> bool {
        self.may_run(condition) && self.scripts().test(self, condition, circumstances)
    }

    fn value_of(&mut self, expression: ScriptId, circumstances: Circumstances) -> Value {
        match self.may_run(expression) {
            true => self.scripts().value_of(self, expression, circumstances),
            false => Value::None,
        }
    }

    fn responds_to(&self, entity: EntityId, verb: &str) -> bool {
        self.scripts.responds_to(&self.world, entity, verb)
    }

    fn can_call(&self, entity: EntityId, function: &str) -> bool {
        self.scripts.can_call(&self.world, entity, function)
    }

    fn is_imagining(&self) -> bool {
        self.imagining
    }
}

impl NarrationStage for Game {
    fn deliver(&mut self, to: EntityId, piece: Piece, speaker: Option<EntityId>) {
        if self.world.is_player(to) && !self.is_halted() && !self.imagining {
            let to = self.world.steerer(to).unwrap_or(to);
            self.output.push(Output { to, piece, speaker });
        }
    }

    fn is_on_telnet(&self, player: EntityId) -> bool {
        self.is_served && !self.shows_media_to(player)
    }

    fn is_on_page(&self, creature: EntityId) -> bool {
        self.shows_media_to(self.world.steerer(creature).unwrap_or(creature))
    }

    fn notes(&mut self) -> &mut Notes {
        &mut self.notes
    }
}

impl ParserStage for Game {
    fn lexicon(&self, language: LanguageId) -> Rc<Lexicon> {
        Game::lexicon(self, language)
    }

    fn declaration(&self, verb: &str) -> &'static Declaration {
        verbs::declaration(verb)
    }

    fn prospect(&self, intent: &Intent) -> Prospect {
        verbs::prospect(&self.world, intent)
    }

    fn changes_seat(&self, intent: &Intent) -> bool {
        verbs::changes_seat(&self.world, intent)
    }

    fn shown_words(&mut self, player: EntityId) -> Vec<String> {
        self.noun_words(player)
    }
}

impl CombatStage for Game {
    fn end_story(&mut self, player: EntityId, ending: Ending) {
        Game::end_story(self, player, ending);
    }

    fn note_death(&mut self, creature: EntityId) {
        self.record_death(creature);
    }

    fn note_blow(&mut self, blow: Blow) {
        if let Some(record) = self.blows.as_mut().filter(|_| !self.imagining) {
            record.push(blow);
        }
    }
}

impl ActionStage for Game {
    fn checkpoint(&self) -> Checkpoint {
        let questions = self.step.interview.as_ref().map_or(0, Interview::asked);
        Checkpoint { mark: self.world.mark(), output: self.output.len(), questions }
    }

    fn go_back_to(&mut self, checkpoint: &Checkpoint) -> bool {
        let is_in_time = !self.is_halted() && self.checkpoint().questions == checkpoint.questions;
        if is_in_time {
            self.world.take_back(checkpoint.mark);
            self.output.truncate(checkpoint.output);
        }
        is_in_time
    }

    fn announced_action(&self) -> Option<&Intent> {
        self.announced.as_ref()
    }

    fn announce_action(&mut self, intent: Option<Intent>) {
        self.announced = intent;
    }

    fn obey(&mut self, servant: EntityId, master: EntityId, command: &str) {
        self.take_order(servant, master, command);
    }
}

impl BehaviourStage for Game {
    fn set_imagining(&mut self, is_imagining: bool) {
        self.imagining = is_imagining;
    }

    fn keep_appointment(&mut self, creature: EntityId, appointment: &Appointment) {
        Game::keep_appointment(self, creature, appointment);
    }

    fn finish_activity(&mut self, definition: &Definition, creature: EntityId) {
        Game::finish_activity(self, definition, creature);
    }
}

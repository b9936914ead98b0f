//! What a script can have done at once. The types that do it are private to the engine.

use super::Game;
use crate::EntityId;
use crate::action::{Attempt, Intent};
use crate::keys::Activity;
use crate::language::LanguageId;
use crate::output::Style;

impl Game {
    /// Tries an action now, with its hooks, its report and its cost in time.
    pub fn perform(&mut self, intent: Intent) -> Attempt {
        self.performer().perform(intent)
    }

    /// Carries an action out and reports it, for a caller that has done its own checking.
    pub fn perform_unchecked(&mut self, intent: Intent) -> Attempt {
        self.performer().perform_unchecked(intent)
    }

    /// Speech that each listener reads in their own language. Hooks get `text`.
    pub fn say_translated(
        &mut self,
        actor: EntityId,
        text: &str,
        translation: &dyn Fn(LanguageId) -> String,
    ) -> Attempt {
        self.performer().say_translated(actor, text, translation)
    }

    /// The whole of a death, at once. A script may prevent it.
    pub fn kill(&mut self, creature: EntityId) {
        self.combat().kill(creature);
    }

    /// The percentage of fights that a creature would win against one who is in its range.
    pub fn odds(&mut self, creature: EntityId, foe: EntityId) -> Option<i64> {
        let are_fit = [creature, foe].iter().all(|one| self.world.activity(*one).is_alive());
        (are_fit && creature != foe).then(|| self.mind().odds(creature, foe))?
    }

    pub fn is_called(&self, thing: EntityId, viewer: EntityId, words: &str) -> bool {
        crate::parser::first_named(&self.world, viewer, words, &[thing]) == Some(thing)
    }

    /// Tells one reader a player's own words, which a server holds back if the reader ignores them.
    pub fn relay(&mut self, speaker: EntityId, reader: EntityId, style: Style, text: &str) {
        self.narrator().tell_line(reader, style, text, Some(speaker));
    }

    /// Ends what a living creature is doing, and leaves it helpless for so many units.
    pub fn stun(&mut self, creature: EntityId, units: i64) {
        if self.world.activity(creature).is_alive() {
            self.combat().break_off(creature, Activity::Stunned, units.max(1));
        }
    }

    /// Ends a lasting effect on its subject, if it is on.
    pub fn fade(&mut self, effect: EntityId, subject: EntityId) {
        self.combat().fade(effect, subject);
    }

    /// Ends an effect without asking whether it is on: a world may have marked only the subject.
    pub fn lift(&mut self, effect: EntityId, subject: EntityId) {
        self.combat().lift(effect, subject);
    }

    /// Attacks or blocks as the creature would by itself. Returns whether it could.
    pub fn make_best_move(&mut self, creature: EntityId, is_block: bool) -> bool {
        self.mind().make_best_move(creature, is_block)
    }

    /// Takes any open exit but those to the rooms given. Returns whether the creature has set off.
    pub fn walk_at_random(&mut self, creature: EntityId, avoided: &[EntityId]) -> bool {
        self.mind().walk_at_random(creature, avoided)
    }
}

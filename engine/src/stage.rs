//! What the parts of the engine are given of the game that runs them.
//!
//! A script can do anything, so calling one takes the whole game. The narrator, the parser, combat
//! and the verbs therefore reach it through this trait, which each extends with what else it needs.

use std::rc::Rc;
use std::sync::Arc;

use crate::definition::ScriptId;
use crate::hooks::{Circumstances, Hook, Interests, Reply};
use crate::{Definition, EntityId, Value, World};

pub(crate) trait Stage {
    fn world(&self) -> &World;

    fn world_mut(&mut self) -> &mut World;

    /// The world's definition, in a form that can be held while the world changes.
    #[expect(clippy::redundant_allocation)]
    fn definition(&self) -> Rc<Arc<Definition>>;

    fn has_scripts(&self) -> bool;

    fn interests(&self) -> Interests;

    fn hook(&mut self, hook: Hook<'_>) -> Reply;

    /// Runs the `if` of a text or a name.
    fn test(&mut self, condition: ScriptId, circumstances: Circumstances) -> bool;

    /// Runs the expression of a `<value>`.
    fn value_of(&mut self, expression: ScriptId, circumstances: Circumstances) -> Value;

    /// Whether the entity's own script does something about the verb.
    fn responds_to(&self, entity: EntityId, verb: &str) -> bool;

    /// Whether the entity's own script has the function.
    fn can_call(&self, entity: EntityId, function: &str) -> bool;

    /// Whether a tactician is trying a move, so that no script runs and nobody is told anything.
    fn is_imagining(&self) -> bool;
}

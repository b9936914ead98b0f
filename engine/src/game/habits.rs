//! Short forms that players bring from other MUDs, and that no grammar line can hold.

use super::Game;
use crate::language::{Feature, WordClass, first_word, fold};
use crate::{EntityId, parser};

impl Game {
    /// `'hello` as the command that says it.
    pub(super) fn as_speech(&self, actor: EntityId, line: &str) -> Option<String> {
        let words = line.strip_prefix('\'')?;
        let words = words.strip_suffix('\'').unwrap_or(words).trim();
        let grammar = &self.world.language_of(actor).get().grammar;
        let (_, saying) = grammar.iter().find(|(id, _)| *id == "say")?;
        Some(saying.spelt(&[words]))
    }

    /// Where there are other players, `get all corpse` takes what is in it, and `all.corpse` each one.
    pub(super) fn as_looting(&self, actor: EntityId, command: &str) -> Option<String> {
        let (world, language) = (&self.world, self.world.language_of(actor));
        (world.is_hosted() || self.definition.has_feature(Feature::Company)).then_some(())?;
        let (verb, rest) = first_word(command);
        let (all, name) = first_word(rest);
        (!name.is_empty() && language.get().is(WordClass::All, &fold(all))).then_some(())?;
        self.lexicon(language).verb(verb)?.ids().find(|id| *id == "take")?;
        let source = parser::one_named(world, actor, name)?;
        world.entity(source).abilities.container.then_some(())?;
        let mut lines = language.get().grammar.iter().filter(|(id, _)| *id == "take");
        let (_, taking) = lines.find(|(_, line)| line.signature().len() == 2)?;
        Some(taking.spelt(&[all, name]))
    }
}

//! The words that a newcomer cannot take for a name, since they already mean something.

use std::collections::HashSet;

use ager_engine::language::{LanguageId, fold};
use ager_engine::{Definition, Kind};

use super::Hub;

/// Each word by which a player could mean one of the world's creatures or things.
fn nouns_of(definition: &Definition) -> HashSet<Box<str>> {
    let things = definition.entities().filter(|(id, entity)| {
        // When hosted, those that players are copies of are out of play.
        let is_model = definition.players.contains(id) || definition.template == Some(*id);
        !is_model && !entity.abilities.topic && !matches!(entity.kind, Kind::Room | Kind::Abstract)
    });
    let namings = things.flat_map(|(_, entity)| &entity.namings);
    let phrases = namings.flat_map(|naming| naming.words.iter().chain(&naming.plural_words));
    let words: HashSet<_> = phrases.flat_map(|phrase| phrase.folded.split(' ')).collect();
    words.into_iter().map(Into::into).collect()
}

impl Hub {
    /// `key` is folded, and `language` is the newcomer's.
    pub(super) fn is_reserved(&self, key: &str, language: LanguageId) -> bool {
        let stem = key.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
        let is_the_servers = |one: LanguageId| {
            one.get().server_command(key).is_some() || one.get().lists("not-names", stem)
        };
        let mut spoken = self
            .shared
            .game
            .world
            .definition()
            .languages()
            .chain([language, LanguageId::default()]);
        self.nouns.get_or_init(|| nouns_of(self.shared.game.world.definition())).contains(key)
            || LanguageId::all().any(is_the_servers)
            || self.config.channels.iter().any(|channel| fold(channel) == key)
            || spoken.any(|one| self.shared.game.lexicon(one).verb(key).is_some())
    }
}

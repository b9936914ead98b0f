//! An author's own texts for opening, closing, locking and unlocking, which also decide the result.

use std::sync::Arc;

use super::require;
use crate::definition::Fastening;
use crate::hooks::Circumstances;
use crate::{EntityId, Game};

pub struct Ruling {
    pub succeeds: bool,
    pub text: String,
}

/// `None` if no text applies, or the actor cannot even try.
pub fn on(
    game: &mut Game,
    fastening: Fastening,
    actor: EntityId,
    item: EntityId,
    key: Option<EntityId>,
) -> Option<Ruling> {
    let definition = Arc::clone(game.world.definition());
    let entity = definition.entity(game.world.original(item));
    let can_try = entity.abilities.allows(fastening)
        && game.world.in_reach(actor, item)
        && key.is_none_or(|key| require::carried(&game.world, actor, key).is_ok());
    if !can_try {
        return None;
    }
    let fits = key.is_none_or(|key| game.world.key_fits(item, key));
    let written = || entity.outcomes.iter().filter(|outcome| outcome.of == fastening);
    let reader = game.world.language_of(actor);
    let translated = written().any(|outcome| outcome.passage.language == reader);
    let language = if translated { reader } else { definition.about.language };
    let circumstances = Circumstances { owner: item, viewer: actor, key };
    let mut applying: Vec<_> = written()
        .filter(|outcome| outcome.passage.language == language && (fits || !outcome.succeeds))
        .filter(|outcome| {
            outcome.passage.condition.is_none_or(|script| game.test(script, circumstances))
        })
        .collect();
    let succeeds = applying.iter().any(|outcome| outcome.succeeds);
    // With a key, the failures that apply beside a success are those meant for the wrong key.
    applying.retain(|outcome| key.is_none() || outcome.succeeds == succeeds);
    let text: String = applying.iter().map(|outcome| &*outcome.passage.text).collect();
    (!text.is_empty()).then_some(Ruling { succeeds, text })
}

//! Filling the blanks of a template: `{item}`, `{the item}`, `{a item}` and `{item: is|are}`.

use std::sync::Arc;

use super::{Argument, Determiner, Message};
use crate::definition::{Article, Gender};
use crate::language::{Language, capitalise};
use crate::symbol::{Symbol, scramble};
use crate::{EntityId, Game};

impl Game {
    /// The message as a sentence.
    pub fn render(&mut self, viewer: EntityId, message: &Message) -> String {
        capitalise(&self.phrase(viewer, message))
    }

    /// The message as part of a sentence.
    pub fn phrase(&mut self, viewer: EntityId, message: &Message) -> String {
        self.render_key(viewer, &message.key, message)
    }

    pub(super) fn render_key(&mut self, viewer: EntityId, key: &str, message: &Message) -> String {
        let definition = Arc::clone(self.world.definition());
        let language = self.world.language_of(viewer);
        // Chosen without the dice, so that being watched changes nothing.
        let wordings: Vec<_> =
            definition.message(language, key).unwrap_or(key).split("||").collect();
        let choice =
            scramble(self.world.now() as u64 ^ Symbol::of(&message.key).0) % wordings.len() as u64;
        let mut rest = wordings[choice as usize].trim();
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((blank, after)) = after.split_once('}')
        {
            text.push_str(before);
            if self.fill(&mut text, viewer, blank, message).is_none() {
                text.extend(["{", blank, "}"]);
            }
            rest = after;
        }
        text + rest
    }

    fn fill(
        &mut self,
        text: &mut String,
        viewer: EntityId,
        blank: &str,
        message: &Message,
    ) -> Option<()> {
        if let Some((name, forms)) = blank.split_once(':') {
            let (gender, plural) = self.agreement(viewer, message.argument(name.trim())?);
            text.push_str(Language::agree(forms.trim_start(), gender, plural));
            return Some(());
        }
        let (determiner, name) = match blank.trim().split_once(' ') {
            Some(("the", name)) => (Determiner::Definite, name),
            Some(("a", name)) => (Determiner::Indefinite, name),
            _ => (Determiner::None, blank),
        };
        let phrase = match message.argument(name.trim())? {
            Argument::Entity(entity) => self.name(viewer, *entity, determiner),
            Argument::Entities(entities) => self.list(viewer, entities, determiner),
            Argument::Alternatives(entities) => {
                let names: Vec<_> =
                    entities.iter().map(|one| self.name(viewer, *one, determiner)).collect();
                self.world.language_of(viewer).get().list(&names, true)
            }
            Argument::Message(inner) => self.phrase(viewer, inner),
            Argument::Text(verbatim) => {
                text.push_str(verbatim);
                return Some(());
            }
        };
        self.world.language_of(viewer).get().append(text, &phrase);
        Some(())
    }

    fn agreement(&mut self, viewer: EntityId, argument: &Argument) -> (Gender, bool) {
        let entities = match argument {
            Argument::Entity(entity) => std::slice::from_ref(entity),
            Argument::Entities(entities) | Argument::Alternatives(entities) => entities,
            Argument::Text(_) | Argument::Message(_) => &[],
        };
        let nouns: Vec<_> = entities.iter().map(|entity| self.noun(viewer, *entity)).collect();
        let feminine =
            !nouns.is_empty() && nouns.iter().all(|noun| noun.gender == Gender::Feminine);
        let plural = nouns.len() > 1 || nouns.iter().any(|noun| noun.article == Article::Plural);
        (if feminine { Gender::Feminine } else { Gender::Masculine }, plural)
    }
}

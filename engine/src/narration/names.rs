//! What a viewer calls an entity, or a list of them.

use rustc_hash::FxHashMap;

use super::Narrator;
use crate::definition::{NamePart, Naming};
use crate::keys::{CORPSE_OF, HIDDEN, MONEY};
use crate::language::{Article, Gender, first_word};
use crate::message::Message;
use crate::{Definition, EntityId, Kind};

/// What it costs to name one thing in a list.
const LISTING_STEPS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Determiner {
    None,
    Definite,
    Indefinite,
}

pub(super) struct Noun {
    pub text: String,
    pub gender: Gender,
    pub article: Article,
}

impl Narrator<'_> {
    pub fn name(&mut self, viewer: EntityId, entity: EntityId, determiner: Determiner) -> String {
        let noun = self.noun(viewer, entity);
        if determiner == Determiner::None || noun.article == Article::Proper {
            return noun.text;
        }
        let language = self.world().language_of(viewer).get();
        // Nobody strikes with "a right fist".
        language.with_article(
            &noun.text,
            determiner == Determiner::Definite || self.world().is_part(entity),
            noun.article,
            noun.gender,
        )
    }

    /// Empty if it has none.
    pub fn written_name(&mut self, viewer: EntityId, entity: EntityId) -> String {
        self.written_noun(viewer, entity).text
    }

    /// Entities that share a plural name are counted, at the place of the first.
    pub fn list(
        &mut self,
        viewer: EntityId,
        entities: &[EntityId],
        determiner: Determiner,
    ) -> String {
        match entities {
            [] => return self.phrase(viewer, &Message::new("nothing")),
            [only] => return self.name(viewer, *only, determiner),
            _ => {}
        }
        let mut groups: Vec<(EntityId, String, usize)> = Vec::with_capacity(entities.len());
        let mut by_plural: FxHashMap<String, usize> = FxHashMap::default();
        let is_short = entities.len() <= 8;
        for &entity in entities {
            let plural = self.plural_name(viewer, entity);
            let group = match (plural.is_empty(), is_short) {
                (true, _) => None,
                (_, true) => groups.iter().position(|group| group.1 == plural),
                _ => Some(*by_plural.entry(plural.clone()).or_insert(groups.len())),
            };
            match group.and_then(|group| groups.get_mut(group)) {
                Some(group) => group.2 += 1,
                None => groups.push((entity, plural, 1)),
            }
        }
        let language = self.world().language_of(viewer).get();
        let phrases = groups.into_iter().map(|(first, plural, count)| match count {
            1 => self.name(viewer, first, determiner),
            _ => {
                let counted = format!("{} {plural}", language.number(count));
                let article = if determiner == Determiner::Definite {
                    Article::Plural
                } else {
                    Article::Proper
                };
                language.with_article(&counted, true, article, self.noun(viewer, first).gender)
            }
        });
        language.list(&phrases.collect::<Vec<_>>(), false)
    }

    /// "three coins"
    pub fn counted_name(&mut self, viewer: EntityId, entity: EntityId, count: usize) -> String {
        format!(
            "{} {}",
            self.world().language_of(viewer).get().number(count),
            self.plural_name(viewer, entity)
        )
    }

    /// The entities that belong in a list: not the viewer, scenery or anything nameless.
    pub fn listed(&mut self, viewer: EntityId, mut entities: Vec<EntityId>) -> Vec<EntityId> {
        self.world().count_steps(entities.len() * LISTING_STEPS);
        entities.retain(|&entity| {
            entity != viewer
                && !self.world().flag(entity, HIDDEN)
                && self.world().cover_of(entity).is_none()
                && (self.world().chosen_naming(entity).is_some()
                    || !self.world().entity(entity).abilities.scenery
                        && !self.written_noun(viewer, entity).text.is_empty())
        });
        entities
    }

    /// Never empty: something nameless goes by the words for it, and a creature as "someone".
    pub(super) fn noun(&mut self, viewer: EntityId, entity: EntityId) -> Noun {
        let noun = self.written_noun(viewer, entity);
        if !noun.text.is_empty() {
            return noun;
        }
        let naming = self.world().naming(entity, self.world().language_of(viewer));
        // A name such as "##bed" is a tag for scripts, and not for showing.
        let shown = naming.and_then(|naming| {
            naming.words.iter().find(|phrase| phrase.written.starts_with(char::is_alphanumeric))
        });
        let key = match (self.world().kind(entity), shown) {
            (Kind::Mobile, _) => "someone",
            (_, None) => "something",
            (_, Some(phrase)) => {
                let is_plural =
                    self.world().language_of(viewer).get().looks_plural(&phrase.written);
                let article = if is_plural { Article::Plural } else { Article::Common };
                return Noun { text: phrase.written.to_string(), article, ..noun };
            }
        };
        Noun { text: self.phrase(viewer, &Message::new(key)), article: Article::Proper, ..noun }
    }

    pub(super) fn written_noun(&mut self, viewer: EntityId, entity: EntityId) -> Noun {
        if let Some(naming) = self.world().chosen_naming(entity) {
            let text = naming.name.first().map(|part| part.text.to_string()).unwrap_or_default();
            return Noun { text, gender: naming.gender, article: Article::Proper };
        }
        let definition = self.stage.definition();
        let mut noun =
            Noun { text: String::new(), gender: Gender::default(), article: Article::Common };
        let Some(naming) = self.naming_in(&definition, viewer, entity) else { return noun };
        noun.gender = naming.gender;
        if let Some(creature) = self.world().get(entity, CORPSE_OF).filter(|dead| {
            self.world().kind(*dead) == Kind::Mobile && self.world().kind(entity) == Kind::Item
        }) {
            let text = self.phrase(viewer, &Message::new("die.corpse").with("creature", creature));
            return Noun { text, article: Article::Proper, ..noun };
        }
        if self.world().is_heap(entity) {
            let amount = self.world().int(entity, MONEY);
            let text = self.phrase(viewer, &super::money(amount));
            return Noun { text, article: Article::Proper, ..noun };
        }
        if let Some(part) = self.replacing_name(viewer, entity, naming) {
            let (text, language) = (part.text.trim().to_owned(), naming.language.get());
            let usual = naming.name.first().map(|first| first_word(&first.text).0);
            // A creature keeps its gender under any name; a thing's belongs to the noun.
            if self.world().kind(entity) != Kind::Mobile && Some(first_word(&text).0) != usual {
                noun.gender = language.guess_gender(&text);
            }
            return Noun { text, article: part.article, ..noun };
        }
        let are_joined = definition.rules.separate_words;
        for part in naming.name.iter().filter(|part| are_joined || part.condition.is_none()) {
            if self.holds(part.condition, entity, viewer) {
                if noun.text.is_empty() {
                    noun.article = part.article;
                }
                noun.text.push_str(&part.text);
            }
        }
        Noun { text: trimmed(noun.text), ..noun }
    }

    fn plural_name(&mut self, viewer: EntityId, entity: EntityId) -> String {
        if self.world().chosen_naming(entity).is_some() {
            return String::new();
        }
        let definition = self.stage.definition();
        // Where creatures die again and again, their corpses are counted. A player's stands out.
        if self.world().is_hosted()
            && self.world().get(entity, CORPSE_OF).is_some_and(|dead| !self.world().is_player(dead))
        {
            return self.phrase(viewer, &Message::new("die.corpses"));
        }
        let Some(naming) = self.naming_in(&definition, viewer, entity) else {
            return String::new();
        };
        if definition.rules.separate_words || naming.plural.0.is_empty() {
            return trimmed(self.text(&naming.plural, entity, viewer));
        }
        let mut conditional = naming.plural.0.iter().filter(|plural| plural.condition.is_some());
        match conditional.find(|plural| self.holds(plural.condition, entity, viewer)) {
            Some(plural) => plural.text.trim().to_owned(),
            // A broken vase is not counted among the vases.
            None if self.replacing_name(viewer, entity, naming).is_some() => String::new(),
            None => naming.plural.unconditional(naming.language, naming.language),
        }
    }

    /// The first name whose condition holds.
    fn replacing_name<'a>(
        &mut self,
        viewer: EntityId,
        entity: EntityId,
        naming: &'a Naming,
    ) -> Option<&'a NamePart> {
        let are_joined = self.world().rules().separate_words;
        let mut conditional =
            naming.name.iter().filter(|part| !are_joined && part.condition.is_some());
        conditional.find(|part| self.holds(part.condition, entity, viewer))
    }

    /// Borrowed from the definition, so that conditions can run meanwhile.
    fn naming_in<'a>(
        &self,
        definition: &'a Definition,
        viewer: EntityId,
        entity: EntityId,
    ) -> Option<&'a Naming> {
        let namings = &definition.entity(self.world().original(entity)).namings;
        Naming::choose(namings, self.world().language_of(viewer), definition.about.language)
    }
}

fn trimmed(text: String) -> String {
    if text.trim().len() < text.len() { text.trim().to_owned() } else { text }
}

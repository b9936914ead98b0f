//! What pronouns stand for.

use crate::definition::Article;
use crate::keys::{GROUP, RECENT};
use crate::language::Pronoun;
use crate::{EntityId, Kind, Value, World};

/// Enough for one of each gender among both things and creatures, most of the time.
const REMEMBERED: usize = 6;

impl World {
    /// Notes what a command was about: one thing, or several as a group.
    pub fn remember(&mut self, actor: EntityId, mentioned: &[EntityId]) {
        let is_plural = |entity| {
            let name =
                self.naming(entity, self.language_of(actor)).and_then(|naming| naming.name.first());
            name.is_some_and(|name| name.article == Article::Plural)
        };
        match *mentioned {
            [] => {}
            [one] if one == actor || matches!(self.kind(one), Kind::Exit | Kind::Spell) => {}
            [one] if !is_plural(one) => {
                let earlier =
                    self.value(actor, RECENT).entities().into_iter().filter(|other| *other != one);
                self.set(
                    actor,
                    RECENT,
                    [one].into_iter().chain(earlier).take(REMEMBERED).collect::<Value>(),
                );
            }
            _ => self.set(actor, GROUP, mentioned.iter().copied().collect::<Value>()),
        }
    }

    pub fn referents(&self, actor: EntityId, pronoun: Pronoun) -> Vec<EntityId> {
        let recent = self.value(actor, RECENT).entities();
        let gender =
            |entity| self.naming(entity, self.language_of(actor)).map(|naming| naming.gender);
        let latest = recent.into_iter().find(|&entity| match pronoun {
            Pronoun::Thing => !self.is_someone(entity, actor),
            Pronoun::Creature(wanted) => {
                self.kind(entity) == Kind::Mobile
                    && wanted.is_none_or(|wanted| gender(entity) == Some(wanted))
            }
            Pronoun::Agreeing(wanted) => gender(entity) == Some(wanted),
            Pronoun::Group => false,
        });
        match pronoun {
            Pronoun::Group => self.value(actor, GROUP).entities(),
            _ => latest.into_iter().collect(),
        }
    }

    /// A rat can be "it"; a creature with a proper name cannot.
    fn is_someone(&self, entity: EntityId, actor: EntityId) -> bool {
        let name =
            self.naming(entity, self.language_of(actor)).and_then(|naming| naming.name.first());
        self.kind(entity) == Kind::Mobile
            && name.is_some_and(|name| name.article == Article::Proper)
    }
}

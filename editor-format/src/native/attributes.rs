//! Reading attributes as flags, numbers, choices and references.

use ager_engine::keys::Key;
use ager_engine::language::LanguageId;
use ager_engine::source::{Code, Diagnostic, Span};
use ager_engine::{EntityId, Kind};

use super::Reader;
use crate::libraries;
use crate::numbers;
use crate::xml::{Attribute, Element};

pub(super) const FLAGS: [(&str, bool); 6] =
    [("true", true), ("false", false), ("yes", true), ("no", false), ("1", true), ("0", false)];

pub(super) fn each_id<'a>(ids: &'a Attribute) -> impl Iterator<Item = &'a str> {
    ids.value.split([' ', ',', '\n', '\t']).filter(|id| !id.is_empty())
}

impl Reader<'_, '_> {
    pub(super) fn required<'e>(
        &mut self,
        element: &'e Element,
        name: &str,
    ) -> Option<&'e Attribute<'e>> {
        let attribute =
            element.attribute(name).filter(|attribute| !attribute.value.trim().is_empty());
        if attribute.is_none() {
            self.report(
                Diagnostic::error(element.span, format!("`<{}>` needs `{name}`", element.name))
                    .code(Code::MissingAttribute),
            );
        }
        attribute
    }

    pub(super) fn choice<T: Copy>(
        &mut self,
        attribute: Option<&Attribute>,
        choices: &[(&str, T)],
    ) -> Option<T> {
        self.choose(attribute?, attribute?.value.trim(), choices)
    }

    fn choose<T: Copy>(
        &mut self,
        attribute: &Attribute,
        written: &str,
        choices: &[(&str, T)],
    ) -> Option<T> {
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(written));
        if found.is_none() {
            let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
            let mistake = Diagnostic::error(
                attribute.span,
                format!("`{}` cannot be `{written}`", attribute.name),
            )
            .code(Code::BadValue);
            self.report(
                mistake.help(format!("it is one of: {}", names.join(", "))).suggest(written, names),
            );
        }
        found.map(|choice| choice.1)
    }

    /// Several, between spaces or commas.
    pub(super) fn choices<T: Copy>(&mut self, list: &Attribute, choices: &[(&str, T)]) -> Vec<T> {
        each_id(list).filter_map(|word| self.choose(list, word, choices)).collect()
    }

    pub(super) fn flag(&mut self, attribute: Option<&Attribute>) -> Option<bool> {
        self.choice(attribute, &FLAGS)
    }

    pub(super) fn set_flag(&mut self, entity: EntityId, key: Key, attribute: Option<&Attribute>) {
        if let Some(flag) = self.flag(attribute) {
            self.builder.set(entity, key, flag);
        }
    }

    pub(super) fn number(&mut self, attribute: Option<&Attribute>) -> Option<i64> {
        numbers::whole(attribute?).map_err(|mistake| self.report(mistake)).ok()
    }

    pub(super) fn at_least(&mut self, least: i64, attribute: Option<&Attribute>) -> Option<i64> {
        let (number, attribute) = (self.number(attribute)?, attribute?);
        if number < least {
            self.report(
                Diagnostic::error(
                    attribute.span,
                    format!("`{}` must be at least {least}", attribute.name),
                )
                .code(Code::BadValue),
            );
        }
        Some(number.max(least))
    }

    pub(super) fn language_named(&mut self, code: &Attribute) -> Option<LanguageId> {
        let language = LanguageId::from_code(&code.value);
        if language.is_none() {
            let mistake = Diagnostic::error(
                code.span,
                format!("ager does not know the language `{}`", code.value),
            )
            .code(Code::BadValue);
            self.report(mistake.help(format!("it knows: {}", LanguageId::codes())));
        }
        language
    }

    pub(super) fn language_of(&mut self, element: &Element) -> LanguageId {
        let code = element.attribute("xml:lang");
        let Some(language) = code.and_then(|code| self.language_named(code)) else {
            return self.language;
        };
        // Rewording a stock message, or including a library, is no promise to translate the world.
        let file = element.span.file;
        let is_agers =
            file == self.prelude || self.paths.get(&file).is_some_and(|path| libraries::has(path));
        let is_translation = !is_agers && !element.is("message");
        let translations = &mut self.builder.definition.about.translations;
        if is_translation && !translations.contains(&language) {
            translations.push(language);
        }
        language
    }

    /// An empty list of kinds accepts any.
    pub(super) fn refer(
        &mut self,
        from: EntityId,
        id: &Attribute,
        kinds: &[Kind],
    ) -> Option<EntityId> {
        self.resolve(from, id.value.trim(), id.span, kinds)
    }

    pub(super) fn refer_each(
        &mut self,
        from: EntityId,
        ids: Option<&Attribute>,
        kinds: &[Kind],
    ) -> Vec<EntityId> {
        let Some(ids) = ids else { return Vec::new() };
        each_id(ids).filter_map(|id| self.resolve(from, id, ids.span, kinds)).collect()
    }

    /// What `from` inherited is found first: in `guard`, `axe` may be `guard/axe`.
    pub(super) fn resolve(
        &mut self,
        from: EntityId,
        id: &str,
        span: Span,
        kinds: &[Kind],
    ) -> Option<EntityId> {
        self.resolve_beside(None, from, id, span, kinds)
    }

    /// The same, where the author could also have meant a `keyword`.
    pub(super) fn resolve_beside(
        &mut self,
        keyword: Option<&str>,
        from: EntityId,
        id: &str,
        span: Span,
        kinds: &[Kind],
    ) -> Option<EntityId> {
        let definition = &self.builder.definition;
        let fits = |kind| kinds.is_empty() || kinds.contains(&kind);
        let owners = std::iter::successors(Some(&*definition.entity(from).id), |owner| {
            Some(owner.rsplit_once('/')?.0)
        });
        let mut local = owners.filter_map(|owner| definition.find(&format!("{owner}/{id}")));
        let found = local
            .find(|entity| fits(definition.entity(*entity).kind))
            .or_else(|| definition.find(id));
        let wanted = kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" or ");
        let wanted = if wanted.is_empty() { "entity" } else { &wanted };
        let mistake = match found.map(|entity| definition.entity(entity).kind) {
            Some(kind) if fits(kind) => return found,
            Some(kind) => Diagnostic::error(
                span,
                format!("`{id}` is declared as `{}`, but this needs: {wanted}", kind.name()),
            )
            .code(Code::UnknownId),
            None => {
                let worth_it = self.loader.diagnostics.len() < crate::SUGGESTIONS;
                let known = definition
                    .entities()
                    .take_while(|_| worth_it)
                    .filter(|(_, entity)| fits(entity.kind));
                Diagnostic::error(span, format!("there is no {wanted} with the id `{id}`"))
                    .code(Code::UnknownId)
                    .suggest(id, known.map(|(_, entity)| &*entity.id).chain(keyword))
            }
        };
        self.report(mistake);
        None
    }
}

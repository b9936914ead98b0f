//! Who is who: names, numeric ids, and inheritance through `extends` and `clones`.

use ager_engine::source::{Code, Diagnostic};
use ager_engine::{EntityId, Kind, limits};
use rustc_hash::FxHashMap;

use super::Reader;
use crate::xml::{Attribute, Element};

/// Each kind with its list and its element, in the order in which later names hide earlier ones.
/// An entity's numeric id is its position plus a multiple of `ID_BASE`.
const KINDS: [(Kind, &str, &str, usize); 5] = [
    (Kind::Room, "Rooms", "Room", 1),
    (Kind::Item, "Items", "Item", 3),
    (Kind::Mobile, "Mobiles", "Mobile", 2),
    (Kind::Abstract, "AbstractEntities", "AbstractEntity", 4),
    (Kind::Spell, "Spells", "Spell", 5),
];
const ID_BASE: usize = 10_000_000;
const MAX_ANCESTORS: usize = 50;

type Entry<'a> = (EntityId, &'a Element<'a>);

#[derive(Default)]
pub(super) struct Register<'a> {
    by_position: FxHashMap<Kind, Vec<Entry<'a>>>,
    by_name: FxHashMap<(Kind, &'a str), Entry<'a>>,
}

/// An entity's element, and those that it inherits from, nearest first.
pub(super) struct Layers<'a> {
    pub own: &'a Element<'a>,
    ancestors: Vec<&'a Element<'a>>,
    /// Otherwise only code, properties and traits are passed down.
    inherits_all: bool,
}

impl<'a> Register<'a> {
    pub fn all(&self) -> Vec<(Kind, EntityId, &'a Element<'a>)> {
        let of_kind =
            |kind| self.of_kind(kind).iter().map(move |&(entity, element)| (kind, entity, element));
        KINDS.iter().flat_map(|(kind, ..)| of_kind(*kind)).collect()
    }

    pub fn of_kind(&self, kind: Kind) -> &[Entry<'a>] {
        self.by_position.get(&kind).map_or(&[], Vec::as_slice)
    }

    pub fn limbo(&self) -> Option<EntityId> {
        let named =
            ["limbo", "Limbo"].into_iter().find_map(|name| self.by_name.get(&(Kind::Room, name)));
        named.or(self.of_kind(Kind::Room).first()).map(|entry| entry.0)
    }

    fn find(&self, kind: Option<Kind>, reference: &str) -> Option<Entry<'a>> {
        let by_number = reference.trim().parse::<usize>().ok().and_then(|number| {
            let in_range = || {
                KINDS.iter().find(|entry| entry.3 == (number / ID_BASE).max(1)).map(|entry| entry.0)
            };
            self.of_kind(kind.or_else(in_range)?).get(number % ID_BASE).copied()
        });
        let kinds = KINDS
            .iter()
            .rev()
            .map(|entry| entry.0)
            .filter(|other| kind.is_none_or(|kind| kind == *other));
        let mut named = kinds.flat_map(|kind| [(kind, reference), (kind, reference.trim())]);
        by_number.or_else(|| named.find_map(|key| self.by_name.get(&key).copied()))
    }
}

impl<'a> Reader<'a> {
    /// `None` if there are too many.
    pub(super) fn declare_all(&mut self, root: &'a Element<'a>) -> Option<()> {
        let listed = |(kind, list, tag, _): &(Kind, &str, &'static str, usize)| {
            let (kind, tag) = (*kind, *tag);
            root.child(list)
                .into_iter()
                .flat_map(move |list| list.all(tag))
                .map(move |element| (kind, element))
        };
        let elements: Vec<_> = KINDS.iter().flat_map(listed).collect();
        let name = |element: &'a Element<'a>| element.value("name").unwrap_or_default();
        let owners: FxHashMap<_, _> =
            elements.iter().map(|(_, element)| (name(element), element.span)).collect();
        for (kind, element) in elements {
            if self.builder.is_full() {
                self.report(Diagnostic::error(
                    element.span,
                    format!("a world holds at most {} entities", limits::DEFINED_ENTITIES),
                ));
                return None;
            }
            let name = name(element);
            let entity =
                if element.attribute("name").is_none() {
                    self.report(
                        Diagnostic::error(
                            element.span,
                            format!("`<{}>` needs a `name`", element.name),
                        )
                        .code(Code::MissingAttribute),
                    );
                    self.builder.declare(kind.name(), kind)
                } else if owners[name] == element.span {
                    self.builder.declare(name, kind)
                } else {
                    self.report(Diagnostic::warning(
                    element.span,
                    format!("a later entity is also named `{name}`, and scripts will get that one"),
                ).code(Code::DuplicateId));
                    self.builder.declare(&format!("{name}~{}", kind.name()), kind)
                };
            self.builder.entity(entity).span = Some(element.span);
            self.register.by_position.entry(kind).or_default().push((entity, element));
            self.register.by_name.insert((kind, name), (entity, element));
        }
        Some(())
    }

    /// An unknown reference is an error.
    pub(super) fn refer(&mut self, kind: Kind, reference: &Attribute) -> Option<EntityId> {
        self.lookup(Some(kind), reference, Diagnostic::error).map(|entry| entry.0)
    }

    /// AGE plays on without this one, so an unknown reference is a warning.
    pub(super) fn refer_leniently(
        &mut self,
        kind: Option<Kind>,
        reference: &Attribute,
    ) -> Option<EntityId> {
        self.lookup(kind, reference, Diagnostic::warning).map(|entry| entry.0)
    }

    fn lookup(
        &mut self,
        kind: Option<Kind>,
        reference: &Attribute,
        complaint: fn(ager_engine::source::Span, String) -> Diagnostic,
    ) -> Option<Entry<'a>> {
        let found = self.register.find(kind, &reference.value);
        if found.is_none() {
            let what = kind.map_or("entity", Kind::name);
            let mut mistake = complaint(
                reference.span,
                format!("there is no {what} named `{}`", reference.value),
            )
            .code(Code::UnknownId);
            if self.diagnostics.len() < crate::SUGGESTIONS {
                let names = self
                    .register
                    .by_name
                    .keys()
                    .filter(|(other, _)| kind.is_none_or(|kind| kind == *other));
                mistake = mistake.suggest(&reference.value, names.map(|(_, name)| *name));
            }
            self.report(mistake);
        }
        found
    }

    pub(super) fn layers(&mut self, kind: Kind, own: &'a Element<'a>) -> Layers<'a> {
        let parent = |element: &'a Element<'a>, name| {
            element
                .attribute(name)
                .filter(|parent| !["", "0", "null"].contains(&parent.value.trim()))
        };
        let inherits_all =
            kind != Kind::Room && (kind != Kind::Mobile || parent(own, "clones").is_some());
        let mut layers = Layers { own, ancestors: Vec::new(), inherits_all };
        let mut element = own;
        while let Some(reference) = parent(element, "clones").or(parent(element, "extends"))
            && let Some((prototype, ancestor)) =
                self.lookup(Some(kind), reference, Diagnostic::error)
        {
            if ancestor.span == own.span || layers.ancestors.len() >= MAX_ANCESTORS {
                let message = format!(
                    "this inherits from itself, or through more than {MAX_ANCESTORS} others"
                );
                self.report(Diagnostic::error(reference.span, message));
                break;
            }
            self.builder.entity(prototype).is_prototype = true;
            layers.ancestors.push(ancestor);
            element = ancestor;
        }
        layers
    }
}

impl<'a> Layers<'a> {
    pub fn base_first(&self) -> impl Iterator<Item = &'a Element<'a>> {
        self.ancestors.iter().rev().copied().chain([self.own])
    }

    pub fn attribute(&self, name: &str) -> Option<&'a Attribute<'a>> {
        self.nearest_first(self.inherits_all).find_map(|layer| layer.attribute(name))
    }

    /// The nearest that is not empty, since PUCK writes every list.
    pub fn child(&self, name: &str) -> Option<&'a Element<'a>> {
        self.filled(name, self.inherits_all)
    }

    pub fn descendant(&self, name: &str) -> Option<&'a Element<'a>> {
        self.nearest_first(self.inherits_all).find_map(|layer| layer.descendant(name))
    }

    pub fn always_inherited(&self, name: &str) -> Option<&'a Element<'a>> {
        self.filled(name, true)
    }

    fn filled(&self, name: &str, inherited: bool) -> Option<&'a Element<'a>> {
        let mut found = self.nearest_first(inherited).filter_map(|layer| layer.child(name));
        found.find(|element| !element.children.is_empty() || element.text_span().is_some())
    }

    fn nearest_first(&self, inherited: bool) -> impl Iterator<Item = &'a Element<'a>> {
        [self.own].into_iter().chain(self.ancestors.iter().copied().filter(move |_| inherited))
    }
}

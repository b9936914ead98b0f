//! Who is who: names, numeric ids, and inheritance through `extends` and `clones`.

use std::borrow::Cow;
use std::rc::Rc;

use ager_engine::source::{Code, Diagnostic};
use ager_engine::{EntityId, Kind, limits};
use rustc_hash::FxHashMap;

use super::Reader;
use crate::xml::{Attribute, Element, Node};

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
/// Exits and details are entities too.
const ENTITIES_PER_LISTED: usize = 3;
/// Each heir gets a copy.
const MAX_INHERITED_BYTES: usize = 256 << 20;
const MAX_ANCESTORS: usize = 50;

type Entry = (EntityId, Node);

#[derive(Default)]
pub(super) struct Register<'a> {
    by_position: FxHashMap<Kind, Vec<Entry>>,
    by_name: FxHashMap<(Kind, Cow<'a, str>), Entry>,
    /// Each with the length of its content.
    prototypes: FxHashMap<Node, (Rc<Element<'a>>, usize)>,
    inherited_bytes: usize,
}

/// An entity's element, and those that it inherits from, nearest first.
pub(super) struct Layers<'a> {
    pub own: &'a Element<'a>,
    ancestors: Vec<Rc<Element<'a>>>,
    /// Otherwise only code, properties and traits are passed down.
    inherits_all: bool,
}

pub(super) fn is_list_of_entities(name: &str) -> bool {
    KINDS.iter().any(|(_, list, ..)| list.eq_ignore_ascii_case(name))
}

impl Register<'_> {
    pub fn all(&self) -> Vec<(Kind, EntityId, Node)> {
        let of_kind =
            |kind| self.of_kind(kind).iter().map(move |&(entity, node)| (kind, entity, node));
        KINDS.iter().flat_map(|(kind, ..)| of_kind(*kind)).collect()
    }

    pub fn of_kind(&self, kind: Kind) -> &[Entry] {
        self.by_position.get(&kind).map_or(&[], Vec::as_slice)
    }

    pub fn limbo(&self) -> Option<EntityId> {
        let named = ["limbo", "Limbo"].into_iter().find_map(|name| self.named(Kind::Room, name));
        named.or(self.of_kind(Kind::Room).first().copied()).map(|entry| entry.0)
    }

    fn named(&self, kind: Kind, name: &str) -> Option<Entry> {
        self.by_name.get(&(kind, name.into())).copied()
    }

    fn find(&self, kind: Option<Kind>, reference: &str) -> Option<Entry> {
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
        by_number.or_else(|| named.find_map(|(kind, name)| self.named(kind, name)))
    }
}

impl<'a> Reader<'a> {
    /// `None` if there are too many.
    pub(super) fn declare_all(&mut self) -> Option<()> {
        let document = self.document;
        let named = |parent, name: &'static str| {
            document.children(parent).filter(move |child| document.is(*child, name))
        };
        let listed = |&(kind, list, tag, _): &(Kind, &'static str, &'static str, usize)| {
            let nodes = named(document.root(), list).take(1).flat_map(move |list| named(list, tag));
            nodes.map(move |node| {
                (kind, node, document.attribute(node, "name").map(|name| name.value))
            })
        };
        let nodes: Vec<_> = KINDS.iter().flat_map(listed).collect();
        let owners: FxHashMap<_, _> = nodes
            .iter()
            .map(|(_, node, name)| (name.as_deref().unwrap_or_default(), *node))
            .collect();
        self.register.by_name.reserve(nodes.len());
        self.builder.expect(nodes.len() * ENTITIES_PER_LISTED);
        for (kind, node, name) in &nodes {
            let (kind, node, span) = (*kind, *node, document.span(*node));
            if self.builder.is_full() {
                let message =
                    format!("a world holds at most {} entities", limits::DEFINED_ENTITIES);
                self.report(Diagnostic::error(span, message));
                return None;
            }
            let entity = match name.as_deref() {
                Some(name) if owners[name] == node => self.builder.declare(name, kind),
                Some(name) => {
                    let message = format!(
                        "a later entity is also named `{name}`, and scripts will get that one"
                    );
                    self.report(Diagnostic::warning(span, message).code(Code::DuplicateId));
                    self.builder.declare(&format!("{name}~{}", kind.name()), kind)
                }
                None => {
                    let message = format!("`<{}>` needs a `name`", document.name(node));
                    self.report(Diagnostic::error(span, message).code(Code::MissingAttribute));
                    self.builder.declare(kind.name(), kind)
                }
            };
            self.builder.entity(entity).span = Some(span);
            self.register.by_position.entry(kind).or_default().push((entity, node));
            self.register.by_name.insert((kind, name.clone().unwrap_or_default()), (entity, node));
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
    ) -> Option<Entry> {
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
                mistake = mistake.suggest(&reference.value, names.map(|(_, name)| &**name));
            }
            self.report(mistake);
        }
        found
    }

    pub(super) fn layers<'e>(&mut self, kind: Kind, own: &'e Element<'e>) -> Layers<'e>
    where
        'a: 'e,
    {
        let inherits_all =
            kind != Kind::Room && (kind != Kind::Mobile || parent(own, "clones").is_some());
        let mut ancestors: Vec<Rc<Element>> = Vec::new();
        while let element = ancestors.last().map_or(own, |nearest| nearest)
            && let Some(reference) = parent(element, "clones").or(parent(element, "extends"))
            && let Some((prototype, node)) = self.lookup(Some(kind), reference, Diagnostic::error)
        {
            if self.document.span(node) == own.span || ancestors.len() >= MAX_ANCESTORS {
                let message = format!(
                    "this inherits from itself, or through more than {MAX_ANCESTORS} others"
                );
                self.report(Diagnostic::error(reference.span, message));
                break;
            }
            self.builder.entity(prototype).is_prototype = true;
            let read = || (Rc::new(self.document.tree(node)), self.document.content_length(node));
            let (tree, length) = self.register.prototypes.entry(node).or_insert_with(read).clone();
            let had_room = self.register.inherited_bytes <= MAX_INHERITED_BYTES;
            self.register.inherited_bytes += length;
            if self.register.inherited_bytes > MAX_INHERITED_BYTES {
                let limit = MAX_INHERITED_BYTES >> 20;
                let message = format!("what is inherited comes to more than {limit} MiB");
                self.diagnostics
                    .extend(had_room.then(|| Diagnostic::error(reference.span, message)));
                break;
            }
            ancestors.push(tree);
        }
        Layers { own, ancestors, inherits_all }
    }
}

fn parent<'e>(element: &'e Element, name: &str) -> Option<&'e Attribute<'e>> {
    element.attribute(name).filter(|parent| !["", "0", "null"].contains(&parent.value.trim()))
}

impl<'a> Layers<'a> {
    pub fn base_first(&self) -> impl Iterator<Item = &Element<'a>> {
        self.ancestors.iter().rev().map(|ancestor| &**ancestor).chain([self.own])
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute<'a>> {
        self.nearest_first(self.inherits_all).find_map(|layer| layer.attribute(name))
    }

    /// The nearest that is not empty, since PUCK writes every list.
    pub fn child(&self, name: &str) -> Option<&Element<'a>> {
        self.filled(name, self.inherits_all)
    }

    pub fn descendant(&self, name: &str) -> Option<&Element<'a>> {
        self.nearest_first(self.inherits_all).find_map(|layer| layer.descendant(name))
    }

    pub fn always_inherited(&self, name: &str) -> Option<&Element<'a>> {
        self.filled(name, true)
    }

    fn filled(&self, name: &str, inherited: bool) -> Option<&Element<'a>> {
        let mut found = self.nearest_first(inherited).filter_map(|layer| layer.child(name));
        found.find(|element| !element.children.is_empty() || element.text_span().is_some())
    }

    fn nearest_first(&self, inherited: bool) -> impl Iterator<Item = &Element<'a>> {
        [self.own]
            .into_iter()
            .chain(self.ancestors.iter().map(|ancestor| &**ancestor).filter(move |_| inherited))
    }
}

//! The first pass: giving every thing its id and its place, and expanding `like`.

use ager_engine::source::{Code, Diagnostic, Span};
use ager_engine::world::Role;
use ager_engine::{EntityId, Kind, limits};

use super::Reader;
use crate::xml::{Attribute, Element};

const KINDS: [(&str, Kind, Role); 12] = [
    ("room", Kind::Room, Role::Item),
    ("item", Kind::Item, Role::Item),
    ("door", Kind::Item, Role::Item),
    ("part", Kind::Item, Role::Part),
    ("mobile", Kind::Mobile, Role::Occupant),
    ("player", Kind::Mobile, Role::Occupant),
    ("entity", Kind::Abstract, Role::Item),
    ("area", Kind::Abstract, Role::Item),
    ("spell", Kind::Spell, Role::Item),
    ("exit", Kind::Exit, Role::Exit),
    ("detail", Kind::Detail, Role::Detail),
    ("topic", Kind::Detail, Role::Detail),
];
/// Prototypes of prototypes, and things within things.
const MAX_DEPTH: usize = 100;

/// A declared entity, with the elements that describe it: its prototypes first and its own last.
pub(super) struct Thing<'a> {
    pub entity: EntityId,
    pub holder: Option<EntityId>,
    pub layers: Vec<&'a Element<'a>>,
}

impl<'a> Thing<'a> {
    pub fn own(&self) -> &'a Element<'a> {
        self.layers[self.layers.len() - 1]
    }

    pub fn attribute(&self, name: &str) -> Option<&'a Attribute<'a>> {
        self.layers.iter().rev().find_map(|layer| layer.attribute(name))
    }

    /// Those of the nearest layer that has any.
    pub fn children(&self, name: &'a str) -> impl Iterator<Item = &'a Element<'a>> + use<'a> {
        let nearest = self.layers.iter().rev().copied().find(|layer| layer.child(name).is_some());
        nearest.into_iter().flat_map(move |layer| layer.all(name))
    }
}

fn kind_of(element: &Element) -> Option<(Kind, Role)> {
    KINDS.iter().find(|(name, ..)| element.is(name)).map(|&(_, kind, role)| (kind, role))
}

/// Parts, exits and details are named within their owner, so that every creature can have a `head`.
fn is_local(role: Role) -> bool {
    matches!(role, Role::Part | Role::Exit | Role::Detail)
}

fn local_id<'e>(element: &'e Element) -> &'e str {
    let written = ["id", "dir", "name", "words"].into_iter().find_map(|name| element.value(name));
    written.unwrap_or(element.name).trim()
}

impl<'a> Reader<'a, '_> {
    pub(super) fn declare_all(&mut self, root: &'a Element<'a>, prelude: &'a Element<'a>) {
        self.index_prototypes(root);
        for stock in &prelude.children {
            self.prototypes.entry(local_id(stock)).or_insert(stock);
        }
        for element in &root.children {
            self.declare(element, None, false, &mut Vec::new());
        }
        if self.builder.definition.players.is_empty()
            && root.attribute("template").is_none()
            && let Some(stock) = prelude.child("player")
        {
            self.declare(stock, None, false, &mut Vec::new());
        }
        for like in self.things.iter().filter_map(|thing| thing.own().value("like")) {
            if let Some(prototype) = self.builder.definition.find(like.trim()) {
                self.builder.entity(prototype).is_prototype = true;
            }
        }
        if self.builder.is_full() {
            self.report(Diagnostic::error(
                root.span,
                format!("a world holds at most {} entities", limits::DEFINED_ENTITIES),
            ));
            self.things.clear();
        }
    }

    fn index_prototypes(&mut self, parent: &'a Element<'a>) {
        for element in &parent.children {
            let Some((_, role)) = kind_of(element) else { continue };
            if let Some(id) = if is_local(role) { None } else { self.required(element, "id") } {
                let name = id.value.trim();
                if !name.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter)) {
                    let mistake = Diagnostic::error(id.span, format!("`{name}` cannot be an id"))
                        .code(Code::BadValue);
                    self.report(mistake.help("use letters, digits, `-`, `_` and `.`"));
                } else if self.prototypes.contains_key(name) {
                    self.report(
                        Diagnostic::error(id.span, format!("the id `{name}` is already taken"))
                            .code(Code::DuplicateId),
                    );
                }
                self.prototypes.entry(name).or_insert(element);
            }
            self.index_prototypes(element);
        }
    }

    /// `inherited` elements are copies made for `holder`. `around` are the elements being expanded.
    fn declare(
        &mut self,
        element: &'a Element<'a>,
        holder: Option<EntityId>,
        inherited: bool,
        around: &mut Vec<Span>,
    ) {
        let Some((kind, role)) = kind_of(element).filter(|_| !self.builder.is_full()) else {
            return;
        };
        if around.contains(&element.span) || around.len() > MAX_DEPTH {
            return self.report(Diagnostic::error(
                element.span,
                "this is like something that contains it, so it would never end",
            ));
        }
        let id = match holder.filter(|_| inherited || is_local(role)) {
            Some(holder) => format!("{}/{}", self.builder.entity(holder).id, local_id(element)),
            None => local_id(element).to_owned(),
        };
        let entity = self.builder.declare(&id, kind);
        self.builder.entity(entity).span =
            Some(element.span).filter(|span| span.file != self.prelude);
        if let Some(holder) = holder {
            self.builder.place(entity, holder, role).ok();
        }
        if element.is("player") && !inherited {
            self.builder.definition.players.push(entity);
        }
        let layers = self.layers(element, kind);
        around.push(element.span);
        for (depth, layer) in layers.iter().enumerate() {
            let nearer = &layers[depth + 1..];
            for child in &layer.children {
                let replaces =
                    |other: &Element| other.is(child.name) && local_id(other) == local_id(child);
                if !nearer.iter().any(|layer| layer.children.iter().any(replaces)) {
                    self.declare(child, Some(entity), inherited || !nearer.is_empty(), around);
                }
            }
        }
        around.pop();
        self.things.push(Thing { entity, holder, layers });
    }

    fn layers(&mut self, element: &'a Element<'a>, kind: Kind) -> Vec<&'a Element<'a>> {
        let mut layers = vec![element];
        while let Some(like) = layers[0].attribute("like") {
            let id = like.value.trim();
            let mistake = match self.prototypes.get(id) {
                None => Diagnostic::error(
                    like.span,
                    format!("there is nothing with the id `{id}` to be like"),
                )
                .code(Code::UnknownId)
                .suggest(id, self.prototypes.keys().copied()),
                Some(base) if kind_of(base).map(|entry| entry.0) != Some(kind) => {
                    Diagnostic::error(
                        like.span,
                        format!("`<{}>` cannot be like `<{}>`", layers[0].name, base.name),
                    )
                }
                Some(base)
                    if layers.len() > MAX_DEPTH
                        || layers.iter().any(|layer| layer.span == base.span) =>
                {
                    Diagnostic::error(
                        like.span,
                        format!(
                            "`{id}` is like itself, or like more than {MAX_DEPTH} others in a row"
                        ),
                    )
                }
                Some(base) => {
                    layers.insert(0, base);
                    continue;
                }
            };
            self.report(mistake);
            break;
        }
        // A player needs hands to wield things with.
        if element.is("player")
            && layers
                .iter()
                .all(|layer| layer.child("part").is_none() && layer.attribute("parts").is_none())
        {
            layers.splice(
                ..0,
                self.prototypes.get("human").copied().filter(|human| human.is("mobile")),
            );
        }
        layers
    }
}

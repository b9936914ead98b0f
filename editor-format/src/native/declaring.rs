//! The first pass: giving every thing its id and its place.

use ager_engine::source::{Code, Diagnostic};
use ager_engine::world::Role;
use ager_engine::{EntityId, Kind};

use super::Reader;
use super::expanding::{Plan, too_many_entities};
use super::places::nook_of;
use super::values::Source;
use crate::dialect::attributes as attr;
use crate::xml::Element;

pub const KINDS: &[(&str, Kind, Role)] = &[
    ("room", Kind::Room, Role::Item),
    ("item", Kind::Item, Role::Item),
    ("door", Kind::Item, Role::Item),
    ("part", Kind::Item, Role::Part),
    ("mobile", Kind::Mobile, Role::Occupant),
    ("player", Kind::Mobile, Role::Occupant),
    ("entity", Kind::Abstract, Role::Item),
    ("area", Kind::Abstract, Role::Item),
    ("scene", Kind::Abstract, Role::Item),
    ("backdrop", Kind::Item, Role::Item),
    ("spell", Kind::Spell, Role::Item),
    ("exit", Kind::Exit, Role::Exit),
    ("detail", Kind::Detail, Role::Detail),
    ("topic", Kind::Detail, Role::Detail),
    ("dialogue", Kind::Detail, Role::Detail),
    ("node", Kind::Detail, Role::Detail),
    ("choice", Kind::Detail, Role::Detail),
    ("liquid", Kind::Item, Role::Item),
];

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

    /// Those of the nearest layer that has any.
    pub fn children(&self, name: &'a str) -> impl Iterator<Item = &'a Element<'a>> + use<'a> {
        let nearest = self.layers.iter().rev().copied().find(|layer| layer.child(name).is_some());
        nearest.into_iter().flat_map(move |layer| layer.all(name))
    }
}

pub(super) fn kind_of(element: &Element) -> Option<(Kind, Role)> {
    KINDS.iter().find(|(name, ..)| element.is(name)).map(|&(_, kind, role)| (kind, role))
}

/// Parts, exits and details are named within their owner, so that every creature can have a `head`.
pub(super) fn is_local(role: Role) -> bool {
    matches!(role, Role::Part | Role::Exit | Role::Detail)
}

pub fn is_valid_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter))
}

pub(super) fn local_id<'e>(element: &'e Element) -> &'e str {
    let written = [&attr::ID.spec, &attr::DIR, &attr::NAME, &attr::WORDS]
        .into_iter()
        .find_map(|spec| element.text(spec));
    written.unwrap_or(element.name).trim()
}

impl<'a> Reader<'a, '_> {
    /// The error is a limit, past which nothing more is read.
    pub(super) fn declare_all(
        &mut self,
        root: &'a Element<'a>,
        prelude: &'a Element<'a>,
    ) -> Result<(), Diagnostic> {
        self.index_prototypes(root);
        for stock in &prelude.children {
            self.prototypes.entry(local_id(stock)).or_insert(stock);
        }
        self.declare_each(&root.children)?;
        if self.builder.definition.players.is_empty()
            && !root.has(&attr::TEMPLATE)
            && let Some(stock) = prelude.child("player")
        {
            self.declare_each(std::slice::from_ref(stock))?;
        }
        for thing in &self.things {
            if let Some(like) = thing.get(&attr::LIKE)
                && let Some(prototype) = self.builder.definition.find(like.value.trim())
            {
                if !self.builder.definition.is_like(prototype, thing.entity) {
                    self.builder.entity(thing.entity).like = Some(prototype);
                }
                self.loader.note_reference(like.span, like.value.trim(), prototype);
                self.builder.entity(prototype).is_prototype = true;
            }
        }
        match self.builder.is_full() {
            true => Err(Diagnostic::error(root.span, too_many_entities())),
            false => Ok(()),
        }
    }

    /// Comes after every id has been given, since a former one must not be in use.
    pub(super) fn read_former_ids(&mut self, thing: &Thing) {
        let Some(was) = thing.get(&attr::WAS) else { return };
        let id = self.builder.entity(thing.entity).id.clone();
        let owner = thing.holder.map(|holder| self.builder.entity(holder).id.clone());
        let owner = owner.filter(|owner| id.starts_with(&format!("{owner}/")));
        for former in was.value.split([' ', ',', '\t', '\r', '\n']).filter(|one| !one.is_empty()) {
            let former = match &owner {
                Some(owner) if !former.contains('/') => format!("{owner}/{former}"),
                _ => former.to_owned(),
            };
            if let Err(other) = self.builder.add_former_id(&former, thing.entity) {
                let other = &self.builder.entity(other).id;
                let message = match **other == former {
                    true => format!("`{former}` cannot be a former id, since it is still in use"),
                    false => format!("`{former}` is already a former id of `{other}`"),
                };
                self.report(Diagnostic::error(was.span, message).code(Code::DuplicateId));
            }
        }
    }

    fn index_prototypes(&mut self, parent: &'a Element<'a>) {
        for element in &parent.children {
            if nook_of(element).is_some() {
                self.index_prototypes(element);
            }
            let Some((_, role)) = kind_of(element) else { continue };
            if let Some(id) = if is_local(role) { None } else { self.written(element, &attr::ID) } {
                let name = id.value.trim();
                if !is_valid_id(name) {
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

    fn declare(&mut self, plan: Plan<'a>, holder: Option<EntityId>) {
        let Plan { layers, is_inherited, nook, members } = plan;
        let element = layers[layers.len() - 1];
        let Some((kind, role)) = kind_of(element) else { return };
        let id = match holder.filter(|_| is_inherited || is_local(role)) {
            Some(holder) => format!("{}/{}", self.builder.entity(holder).id, local_id(element)),
            None => local_id(element).to_owned(),
        };
        let entity = self.builder.declare(&id, kind);
        self.builder.entity(entity).span =
            Some(element.span).filter(|span| span.file != self.prelude);
        if let Some(area) = holder.filter(|one| self.builder.entity(*one).kind == Kind::Abstract) {
            self.builder.set(entity, ager_engine::keys::AREA, area);
        } else if let Some(holder) = holder {
            // `read_places` finds the room of what has a cover or a seat.
            match (nook, kind, self.builder.entity(holder).kind) {
                (Some(nook), ..) => self.builder.set(entity, nook.key(), holder),
                (_, Kind::Mobile, Kind::Item) => {
                    self.builder.set(entity, ager_engine::keys::SEAT, holder)
                }
                _ => _ = self.builder.place(entity, holder, role),
            }
        }
        if element.is("player") && !is_inherited {
            self.builder.definition.players.push(entity);
        }
        members.into_iter().for_each(|member| self.declare(member, Some(entity)));
        self.things.push(Thing { entity, holder, layers });
    }

    fn declare_each(&mut self, elements: &'a [Element<'a>]) -> Result<(), Diagnostic> {
        self.expand_all(elements)?.into_iter().for_each(|plan| self.declare(plan, None));
        Ok(())
    }
}

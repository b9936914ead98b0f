//! Facts waiting to be put into words.

use std::borrow::Cow;

use crate::EntityId;

/// The key of a template, and what fills its blanks.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Entity(EntityId),
    /// Listed with "and".
    Entities(Vec<EntityId>),
    /// Listed with "or".
    Alternatives(Vec<EntityId>),
    /// Inserted as it is, and never read as a template.
    Text(String),
    /// The same, with one for each language, at that language's index.
    Translated(Vec<String>),
    Message(Message),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    pub fn with(
        mut self,
        name: impl Into<Cow<'static, str>>,
        argument: impl Into<Argument>,
    ) -> Self {
        self.arguments.push((name.into(), argument.into()));
        self
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(known, _)| known == name).map(|entry| &entry.1)
    }
}

/// Something that happened. Each observer reads the message for their viewpoint: its key followed
/// by `.actor`, `.target`, `.others` or `.beyond`.
#[derive(Clone, Debug)]
pub struct Event {
    pub(super) message: Message,
    pub(super) actor: EntityId,
    pub(super) target: Option<EntityId>,
    pub(super) straddling: Option<EntityId>,
    is_spoken: bool,
}

impl Event {
    pub fn new(key: impl Into<Cow<'static, str>>, actor: EntityId) -> Self {
        Self {
            message: Message::new(key).with("actor", actor),
            actor,
            target: None,
            straddling: None,
            is_spoken: false,
        }
    }

    pub fn with(self, name: impl Into<Cow<'static, str>>, argument: impl Into<Argument>) -> Self {
        Self { message: self.message.with(name, argument), ..self }
    }

    pub fn aimed_at(self, target: EntityId) -> Self {
        Self { target: Some(target), ..self.with("target", target) }
    }

    /// The event carries the actor's own words.
    pub fn spoken(self) -> Self {
        Self { is_spoken: true, ..self }
    }

    pub(crate) fn key(&self) -> &str {
        &self.message.key
    }

    pub(super) fn speaker(&self) -> Option<EntityId> {
        self.is_spoken.then_some(self.actor)
    }

    /// The event is also seen from the other rooms that this item is in.
    pub(crate) fn seen_beyond(self, door: EntityId) -> Self {
        Self { straddling: Some(door), ..self }
    }
}

impl From<EntityId> for Argument {
    fn from(entity: EntityId) -> Self {
        Self::Entity(entity)
    }
}

impl From<Vec<EntityId>> for Argument {
    fn from(entities: Vec<EntityId>) -> Self {
        Self::Entities(entities)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

//! What a save held that an edited world has no place for, and what was done about it.

use std::collections::BTreeSet;

use super::outline::{Outline, plain_name};
use crate::narration::Message;
use crate::{EntityId, World};

const SHOWN: usize = 20;

/// In the order in which they are told. Each text is an id as the save has it, or a name in a script.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misfit {
    PlayerMoved {
        old: String,
        new: EntityId,
    },
    CarriedGone(String),
    Gone(String),
    OtherKind(String),
    Moved {
        thing: EntityId,
        old: String,
        new: Option<EntityId>,
    },
    /// A value that was something now gone.
    ValueReset {
        owner: EntityId,
        name: String,
    },
    VariableGone {
        owner: EntityId,
        name: String,
    },
    FunctionGone {
        owner: EntityId,
        name: String,
    },
}

#[derive(Default)]
pub struct Misfits {
    pub ids: BTreeSet<String>,
    pub found: BTreeSet<Misfit>,
}

impl Misfits {
    /// One for each, in the words of the first player's language.
    pub fn messages(&self, world: &World, outline: Option<&Outline>) -> Vec<Message> {
        let language = world.language_of(world.first_player().unwrap_or(EntityId::WORLD));
        let stock = |key| Message::new(key).in_language(world.definition(), language);
        // An id that begins with `@` is ager's own, and means nothing to an author.
        let label = |name: &str, id: &str| match name {
            _ if id == world.id(EntityId::WORLD) => stock("misfit.world"),
            "" if id.starts_with('@') => stock("something"),
            _ if id.starts_with('@') => name.to_owned(),
            "" => id.to_owned(),
            _ if name.eq_ignore_ascii_case(id) => name.to_owned(),
            _ => format!("{name} ({id})"),
        };
        let present =
            |one| label(&plain_name(world, one, language), &world.id(world.original(one)));
        let former = |id: &str| {
            let thing = outline.and_then(|outline| outline.things.get(original_id(id)));
            label(thing.map_or("", |thing| &thing.name), original_id(id))
        };
        let about = |key, thing: String| Message::new(key).with("thing", thing);
        let part_of = |key, owner, name: &str| about(key, present(owner)).with("name", name);
        let message = |misfit: &Misfit| match misfit {
            Misfit::PlayerMoved { old, new } => Message::new("misfit.player-moved")
                .with("old", former(old))
                .with("new", present(*new)),
            Misfit::CarriedGone(id) => about("misfit.carried", former(id)),
            Misfit::Gone(id) => about("misfit.gone", former(id)),
            Misfit::OtherKind(id) => about("misfit.kind", former(id)),
            Misfit::Moved { thing, old, new: Some(new) } => about("misfit.moved", present(*thing))
                .with("old", former(old))
                .with("new", present(*new)),
            Misfit::Moved { thing, old, new: None } => {
                about("misfit.nowhere", present(*thing)).with("old", former(old))
            }
            Misfit::ValueReset { owner, name } => part_of("misfit.value", *owner, name),
            Misfit::VariableGone { owner, name } => part_of("misfit.variable", *owner, name),
            Misfit::FunctionGone { owner, name } => part_of("misfit.timer", *owner, name),
        };
        let is_told_better = |misfit: &&Misfit| matches!(misfit, Misfit::Gone(id) if self.found.contains(&Misfit::CarriedGone(id.clone())));
        let mut messages: Vec<_> =
            self.found.iter().filter(|misfit| !is_told_better(misfit)).map(message).collect();
        // Copies of one thing read alike.
        messages.dedup();
        if let Some(more @ 1..) = messages.len().checked_sub(SHOWN) {
            messages.truncate(SHOWN);
            messages.push(Message::new("misfit.more").with("count", more.to_string()));
        }
        messages
    }
}

/// The id without a copy's serial number.
pub fn original_id(id: &str) -> &str {
    let copied = id.rsplit_once('#').filter(|(_, serial)| serial.parse::<u32>().is_ok());
    copied.map_or(id, |(original, _)| original)
}

//! Speaking aloud, perhaps to someone. The words are never altered.

use super::{Action, Bound, Intent, Refusal, Report, Verb, require};
use crate::keys::MUTED;
use crate::narration::{Event, Message};
use crate::parser::SlotKind;
use crate::{EntityId, World};

pub(super) const VERB: Verb =
    Verb { id: "say", takes: &[&[SlotKind::Text], &[SlotKind::Text, SlotKind::Thing]], bind };

struct Say {
    actor: EntityId,
    text: String,
    addressee: Option<EntityId>,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    let addressee = intent.second.entity().filter(|addressee| *addressee != intent.actor);
    Some(Box::new(Say { actor: intent.actor, text: intent.first.text()?.to_owned(), addressee }))
}

impl Action for Say {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        if world.flag(self.actor, MUTED) {
            return Err(Message::new("say.muted"));
        }
        if self.text.trim().is_empty() {
            return Err(Message::new("say.nothing"));
        }
        self.addressee
            .map_or(Ok(()), |addressee| require::within_reach(world, self.actor, addressee))
    }

    fn is_speech(&self) -> bool {
        true
    }

    fn report(&self, _world: &World) -> Report {
        let event = match self.addressee {
            Some(addressee) => Event::new("say.to", self.actor).aimed_at(addressee),
            None => Event::new("say.aloud", self.actor),
        };
        event.with("text", self.text.as_str()).spoken().into()
    }
}

//! Speaking aloud, perhaps to someone. The words are never altered.

use super::{Action, Attempt, Bound, Intent, Refusal, Report, Verb, require};
use crate::keys::MUTED;
use crate::language::LanguageId;
use crate::narration::{Argument, Event, Message};
use crate::parser::SlotKind;
use crate::{EntityId, Game, World};

pub(super) const VERB: Verb =
    Verb { id: "say", takes: &[&[SlotKind::Text], &[SlotKind::Text, SlotKind::Thing]], bind };

struct Say {
    actor: EntityId,
    text: String,
    /// What listeners read.
    wording: Argument,
    addressee: Option<EntityId>,
}

fn bind(_world: &World, intent: &Intent) -> Bound {
    let addressee = intent.second.entity().filter(|addressee| *addressee != intent.actor);
    let text = intent.first.text()?;
    Some(Box::new(Say { actor: intent.actor, text: text.into(), wording: text.into(), addressee }))
}

impl Game {
    /// Speech that each listener reads in their own language. Hooks get `text`.
    pub fn say_translated(
        &mut self,
        actor: EntityId,
        text: &str,
        translation: impl Fn(LanguageId) -> String,
    ) -> Attempt {
        let wording = Argument::Translated(LanguageId::all().map(translation).collect());
        self.perform_bound(&Intent::new("say", actor, text), |_| {
            Some(Box::new(Say {
                actor,
                text: text.into(),
                wording: wording.clone(),
                addressee: None,
            }))
        })
    }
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
        event.with("text", self.wording.clone()).spoken().into()
    }
}

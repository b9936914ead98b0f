//! Going back to the room that one came from.

use super::{Action, Bound, Intent, Refusal, Report, Verb};
use crate::keys::LAST_ROOM;
use crate::narration::Message;
use crate::{EntityId, World};

pub(super) const VERB: Verb = Verb { id: "back", takes: &[&[]], bind };

struct Back {
    actor: EntityId,
    exit: Option<EntityId>,
}

fn bind(world: &World, intent: &Intent) -> Bound {
    let rooms = world.room_of(intent.actor).zip(world.value(intent.actor, LAST_ROOM).entity());
    let exit = rooms.and_then(|(here, last)| world.exit_between(here, last));
    Some(Box::new(Back { actor: intent.actor, exit }))
}

impl Action for Back {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        self.exit.map(|_| ()).ok_or(Message::new("back.no-way"))
    }

    fn report(&self, _world: &World) -> Report {
        Report::Nothing
    }

    fn instead(&self) -> Option<Intent> {
        Some(Intent::new("go", self.actor, self.exit?))
    }
}

//! Looking along an exit, or at a room by its name.

use super::{Action, Bound, Intent, Refusal, Report, require};
use crate::narration::Message;
use crate::{EntityId, Kind, World};

struct Peer {
    actor: EntityId,
    way: EntityId,
}

pub fn bind(world: &World, intent: &Intent) -> Bound {
    let way =
        intent.first.entity().filter(|way| matches!(world.kind(*way), Kind::Exit | Kind::Room))?;
    Some(Box::new(Peer { actor: intent.actor, way }))
}

impl Action for Peer {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        require::that(world.room_of(self.way) == world.room_of(self.actor), "peer.cannot", self.way)
    }

    fn report(&self, world: &World) -> Report {
        let is_named = |room: &EntityId| !world.entity(*room).namings.is_empty();
        let known = world.destination(self.way).filter(|room| world.has_visited(self.actor, *room));
        Report::Told(match (world.door_of(self.way), known.filter(is_named)) {
            _ if world.kind(self.way) == Kind::Room => {
                return Report::Instead(Intent::new("look", self.actor, crate::Value::None));
            }
            (Some(door), _) if world.is_closed(door) => {
                Message::new("go.door-closed").with("door", door)
            }
            _ if world.is_closed(self.way) => Message::new("go.closed"),
            (_, Some(room)) => Message::new("peer.known").with("room", room),
            (_, None) => Message::new("peer.unknown"),
        })
    }
}

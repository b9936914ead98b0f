//! The moments that the engine announces to an author's scripts, and what they can reply.
//!
//! The engine announces each moment once. The host decides whose functions hear of it, and in
//! what order.

mod fighting;

pub use fighting::{Blow, BlowOutcome, Casting, SpellStage};

use crate::action::Intent;
use crate::keys::Key;
use crate::message::Message;
use crate::{EntityId, Value};

#[derive(Clone, Copy, Debug)]
pub enum Hook<'a> {
    /// A new game, before anyone has joined.
    Start,
    /// The start, for one entity that was not there then: a new body, or what an edit added.
    Added(EntityId),
    /// A room has been put back as its author wrote it.
    Reset {
        area: EntityId,
        room: EntityId,
    },
    /// A save has been restored.
    Restored,
    /// A newcomer is about to get this body. An entity replaces it, and ending it turns them away.
    Assign {
        offered: EntityId,
    },
    Joined {
        player: EntityId,
    },
    /// A hosted body is back in play, and its room has been shown.
    Returned {
        player: EntityId,
    },
    /// What was narrated, as this creature or room would read it.
    Overheard {
        listener: EntityId,
        text: &'a str,
    },
    /// Ending it holds back the creature's set reply.
    Replying {
        listener: EntityId,
    },
    /// A message is about to be put into words. Text replaces its template.
    Wording {
        viewer: EntityId,
        key: &'a str,
        message: &'a Message,
    },
    /// A typed line, before it is cut into commands. Text replaces it.
    Line {
        actor: EntityId,
        text: &'a str,
    },
    /// One command, before it is parsed. Text replaces it.
    Command {
        actor: EntityId,
        text: &'a str,
    },
    /// The parser has read a command as this action.
    Chosen(&'a Intent),
    /// Ahead of the verb's check. Ending it cancels the action.
    Before(&'a Intent),
    Refused(&'a Intent),
    /// The body of a verb that the world defines. Ending it says that a script did something.
    Perform(&'a Intent),
    /// The change is made but not yet told. Ending it suppresses the report.
    CarriedOut(&'a Intent),
    After(&'a Intent),
    /// A command that took time is over, and its player is free again.
    Turn {
        player: EntityId,
    },
    /// A scene has begun or ended.
    Scene {
        scene: EntityId,
        is_happening: bool,
    },
    Leaving {
        mover: EntityId,
        room: EntityId,
        destination: EntityId,
    },
    Entered {
        mover: EntityId,
        room: EntityId,
    },
    /// Text replaces the description.
    Describe {
        entity: EntityId,
        viewer: EntityId,
    },
    RoomShown {
        room: EntityId,
        viewer: EntityId,
    },
    /// A timer has run out. Ending it on `state` holds back what the creature would do next.
    Timer {
        entity: EntityId,
        key: Key,
    },
    /// A script has asked for one of its functions to be called, as with the answer to an offer.
    Call {
        owner: EntityId,
        function: &'a str,
        arguments: &'a [Value],
    },
    /// A game with nobody playing has started, with this map of settings.
    Simulate(&'a Value),
    /// Ending it cancels the death.
    Dying {
        creature: EntityId,
    },
    Died {
        creature: EntityId,
        corpse: Option<EntityId>,
    },
    /// A creature is about to pick its next move in a fight, unless a script makes one for it.
    Deciding {
        creature: EntityId,
    },
    /// A blow has got through, and is not yet applied. An amount replaces its damage, and ending
    /// it makes it a miss that is not told.
    Landing(&'a Blow),
    /// Any blow, with its damage applied. Ending it suppresses the report.
    Landed(&'a Blow),
    /// Both parties have their next states.
    AfterBlow(&'a Blow),
    Spell(SpellStage, &'a Casting),
    Faded {
        effect: EntityId,
        subject: EntityId,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reply {
    #[default]
    Continue,
    Ended,
    Text(String),
    Amount(i64),
    Entity(EntityId),
    /// Dealt with, and nothing is to follow: a line takes no time, and an arrival shows no room.
    Handled,
}

/// The hooks that are too costly to announce unless some script wants them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Interests {
    pub overhears: bool,
    pub rewords: bool,
}

/// What a condition can see, beside the world.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub owner: EntityId,
    pub viewer: EntityId,
    /// The key being tried in a lock.
    pub key: Option<EntityId>,
}

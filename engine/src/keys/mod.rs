//! The keys that the engine itself reads, each with the type of its value.
//!
//! Saves hold keys by name, so the names below are part of the save format.

mod activity;
mod key;
mod records;
mod typed;

pub use activity::Activity;
pub use key::{Key, Space};
pub use records::{
    Ambience, Call, Chase, Ending, HintProgress, LastCommand, Mistyped, Offer, Question, Routine,
    Task, TurnTimer, Unfinished, Volume, Way,
};
pub use typed::{AnyKey, Items, List, Storable, Stored, Typed};

use crate::EntityId;
use crate::language::LanguageId;

/// The engine's own spelling of a property or relation that it reads; any other name as it is.
pub fn canonical(name: &str) -> &str {
    let read = ["state", "target", "closed", "locked", "wields", "wears", "enemy", "cast"];
    read.into_iter().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name)
}

/// Whether the engine has a key of this name, in any space.
pub fn is_engines(name: &str) -> bool {
    NAMES.contains(&name)
}

macro_rules! keys {
    ($($(#[$doc:meta])* $constant:ident: $type:ty = $space:ident $name:literal;)*) => {
        $($(#[$doc])* pub const $constant: Typed<$type> = Typed::new(untyped::$constant);)*
        pub(crate) const NAMES: &[&str] = &[$($name),*];

        /// The same keys without their types, for patterns and for lists of several sorts.
        pub mod untyped {
            use crate::keys::{Key, Space};

            $(pub const $constant: Key = Key::new(Space::$space, $name);)*
        }
    };
}

keys! {
    /// A creature's activity. Its timer is the time until the creature is free.
    STATE: Activity = Property "state";
    TARGET: EntityId = Property "target";
    CLOSED: bool = Property "closed";
    LOCKED: bool = Property "locked";
    /// What a creature is attacking or blocking with, or last did.
    WEAPON: EntityId = Property "usingWeapon";
    SPELL: EntityId = Property "usingSpell";

    /// From a limb to an item.
    WIELDS: bool = Relation "wields";
    WEARS: bool = Relation "wears";
    ENEMY: bool = Relation "enemy";
    /// Both ways between a lasting effect and its subject. The effect's side has the timer.
    CAST: bool = Relation "cast";

    SPEED: i64 = Skill "speed";

    HP: i64 = Engine "hp";
    MAX_HP: i64 = Engine "max-hp";
    MP: i64 = Engine "mp";
    MAX_MP: i64 = Engine "max-mp";
    WEIGHT: i64 = Engine "weight";
    VOLUME: i64 = Engine "volume";
    MAX_WEIGHT: i64 = Engine "max-weight";
    MAX_VOLUME: i64 = Engine "max-volume";
    FIXED: bool = Engine "fixed";
    ACCEPTS_GIFTS: bool = Engine "accepts-gifts";
    DESTINATION: EntityId = Engine "destination";
    /// The exit that a moving creature is taking.
    ROUTE: EntityId = Engine "route";
    LAST_ROOM: EntityId = Engine "last-room";
    /// The room that a player last saw the creature leave.
    SEEN_LEAVING: EntityId = Engine "seen-leaving";
    /// Set on exactly the creatures that someone plays.
    LANGUAGE: LanguageId = Engine "language";
    /// Set once a player's story is over.
    ENDING: Ending = Engine "ending";
    /// A command that goes before any other.
    FORCED: String = Engine "forced";
    /// Commands waiting their turn.
    QUEUE: List<String> = Engine "queue";
    /// Lines typed while the player was busy.
    TYPED: List<String> = Engine "typed";
    /// A script's question that awaits the player's answer.
    QUESTION: Question = Engine "question";
    /// On each who is playing: their place in the order of arrival.
    JOINED: i64 = Engine "joined";
    /// What the owner of a hosted body is called.
    NAME: String = Engine "name";
    /// A name given in play, which hides any other.
    CALLED: String = Engine "called";
    /// What AGE's scripts know an entity as, where that is not its id.
    SCRIPT_NAME: String = Engine "script-name";
    /// On a player: the script function that takes their lines.
    PARSE_ROUTINE: Routine = Engine "parse-routine";
    /// On the world: the language that a script has switched it to.
    SPOKEN: LanguageId = Engine "spoken";
    /// On a player whose front end shows images and plays sounds.
    MEDIA: bool = Engine "media";
    FEMININE: bool = Engine "feminine";
    /// On a body that is out of play: the room that it will return to.
    AWAY: EntityId = Engine "away";
    /// On a body that has yet to be welcomed.
    UNBORN: bool = Engine "unborn";
    MUTED: bool = Engine "muted";
    /// On a hosted body: what its account may do, unless that is only to play.
    ROLE: String = Engine "role";
    /// On a builder's body: their areas.
    BUILDS: List<EntityId> = Engine "builds";
    /// On a scripted entity of a hosted world, once its start hook has had its turn.
    STARTED: bool = Engine "started";
    /// On a blank copy that can be used again.
    FREE: bool = Engine "free";
    /// On a copy that what is kept aside refers to. One that is freed loses this, so that whoever
    /// gets its serial number next does not get its things too.
    AWAITED: bool = Memory "awaited";
    /// On a room or an area: the abstract entity that is its area.
    AREA: EntityId = Engine "area";
    /// On an area: the units between resets, with their timer.
    RESET: i64 = Engine "reset";
    /// On a copy that was made to restock a room, or a creature of that room: the room.
    STOCKED_FOR: EntityId = Engine "stocked-for";
    /// On a room or an item that resets leave alone, with all that it holds.
    LASTING: bool = Engine "lasting";
    /// On a room, its number in clients' maps. On the world, the last one given.
    ROOM_NUMBER: i64 = Engine "room-number";
    PLAYER_FIGHTS: bool = Engine "player-fights";
    REAL_TIME: bool = Engine "real-time";
    UNIT_MS: i64 = Engine "unit-ms";

    /// On the world, the turns that have ended. On a scene, those since it last began.
    TURN: i64 = Engine "turn";
    /// On a player whose command is taking time.
    IN_TURN: bool = Engine "in-turn";
    /// On the world.
    TURN_TIMERS: List<TurnTimer> = Engine "turn-timers";
    HAPPENING: bool = Engine "happening";
    /// On a scene that has ended at least once.
    HAPPENED: bool = Engine "happened";
    /// On a player: 1 to have only new rooms described on arrival, and 2 to have none.
    BREVITY: i64 = Memory "brevity";

    /// A fighter's place in each unit's round of visits.
    INITIATIVE: i64 = Engine "initiative";
    /// Whether every player is this creature's enemy.
    HOSTILE: bool = Engine "hostile";
    DAMAGE_BONUS: i64 = Engine "damage-bonus";
    SPELLS: List<EntityId> = Engine "spells";
    /// Items that appear in the corpse, though the creature did not carry them.
    LOOT: List<EntityId> = Engine "loot";
    CORPSE_OF: EntityId = Engine "corpse-of";
    /// Who dealt the blow that a creature is dying or dead of.
    KILLER: EntityId = Memory "killer";
    /// The enemy that a creature attacks ahead of any other.
    FOCUS: EntityId = Memory "focus";
    /// The units that a corpse lasts, with their timer.
    DECAY: i64 = Engine "decay";
    /// The unit in which a creature of a hosted game last struck or was struck at.
    FOUGHT: i64 = Engine "fought";
    /// On a spell that one player may always cast on another.
    FRIENDLY: bool = Engine "friendly";
    LEAVES_NO_CORPSE: bool = Engine "leaves-no-corpse";
    /// Units for each point. The timer runs while there are points to regain.
    HP_REGENERATION: i64 = Engine "hp-regeneration";
    MP_REGENERATION: i64 = Engine "mp-regeneration";
    /// Units from death to return.
    RESPAWN: i64 = Engine "respawn";
    /// A percentage of the maximum HP.
    FLEES_BELOW: i64 = Engine "flees-below";
    PURSUES: bool = Engine "pursues";
    /// The exit by which a pursuer's enemy left.
    TRAIL: EntityId = Engine "trail";
    /// A list of rooms, the index of the next, and the units spent at each.
    PATROL: List<EntityId> = Engine "patrol";
    PATROL_STOP: i64 = Engine "patrol-stop";
    PATROL_PAUSE: i64 = Engine "patrol-pause";
    /// The units between a wanderer's moves, and the rooms that it keeps out of.
    WANDERS: i64 = Engine "wanders";
    AVOIDS: List<EntityId> = Engine "avoids";
    KEEPS_TO_AREA: bool = Engine "keeps-to-area";
    /// On a room that no wanderer enters.
    NO_WANDERING: bool = Engine "no-wandering";
    TACTICIAN: bool = Engine "tactician";
    /// Set on exactly the creatures that tire.
    MAX_BREATH: i64 = Engine "max-breath";
    BREATH: i64 = Engine "breath";
    BREATH_REGENERATION: i64 = Engine "breath-regeneration";
    /// The kind of a creature's attack unless it is plain, and the limb that it is aimed at.
    MOVE: String = Engine "move";
    AIM: EntityId = Engine "aim";
    /// Whose blow the creature has just blocked or dodged.
    OPENING: EntityId = Engine "opening";
    /// The unit until which a guard that was raised ahead of any blow is kept up.
    GUARD_UNTIL: i64 = Engine "guard-until";
    /// A blow that deals less does not stun.
    POISE: i64 = Engine "poise";
    FIGHTING_STYLE: String = Engine "fighting-style";
    /// The index of a creature's next gambit.
    ROUTINE_STEP: i64 = Engine "routine-step";
    /// Creatures with the same word help one another.
    BAND: String = Engine "band";
    /// A percentage of the maximum HP.
    SURRENDERS_BELOW: i64 = Engine "surrenders-below";
    SURRENDERED: bool = Engine "surrendered";
    INVULNERABLE: bool = Engine "invulnerable";
    SAFE: bool = Engine "safe";
    /// On a limb: the damage that disables it, and the percentage of a blow that it takes.
    LIMB_HP: i64 = Engine "limb-hp";
    HARM: i64 = Engine "harm";
    WALKS: bool = Engine "walks";
    /// On a limb: the damage that it has taken, with the timer of its mending.
    WOUND: i64 = Engine "wound";
    DISABLED: bool = Engine "disabled";
    /// On a thing that weapons fire: its word, and how many it is.
    AMMUNITION: String = Engine "ammunition";
    ROUNDS: i64 = Engine "rounds";
    /// On a weapon, since it was last full.
    SHOTS_FIRED: i64 = Engine "shots-fired";
    /// The percentage of missiles that a thing stops, and the thing that a creature is behind.
    COVER: i64 = Engine "cover";
    SHELTER: EntityId = Engine "shelter";
    /// Who has shot at the creature from another room.
    SHOT_BY: EntityId = Engine "shot-by";
    /// A player's choices for fights in real time. The two switches are on unless set.
    AUTO_ATTACK: bool = Memory "auto-attack";
    AUTO_DEFEND: bool = Memory "auto-defend";
    WIMPY: i64 = Memory "wimpy";
    /// On a player who has begun a fight, which goes on without their typing.
    PRESSING: bool = Memory "pressing";
    /// On a player whose present move was made for them.
    AUTOMATIC: bool = Memory "automatic";
    /// On a player who was to flee and could not, until their next move.
    CORNERED: bool = Memory "cornered";
    /// On a body whose player's connection has dropped.
    LINKLESS: bool = Memory "linkless";
    /// Its timer is a player's time to think. A foe that waits for it has the unit in which it is then due.
    REACTION: bool = Memory "reaction";
    HELD_UNTIL: i64 = Memory "held-until";
    /// On the world: where the onlooker of a duel stands.
    WATCHED_ROOM: EntityId = Engine "watched-room";

    DARK: bool = Engine "dark";
    LIGHT: bool = Engine "light";
    /// Set on exactly the items that can be switched.
    ON: bool = Engine "on";
    HIDDEN: bool = Engine "hidden";
    /// Set, to either value, on exactly the items that a creature can be in or on.
    ENTERABLE: bool = Engine "enterable";
    VEHICLE: bool = Engine "vehicle";
    TRANSPARENT: bool = Engine "transparent";
    /// How many creatures an item has room for.
    SEATS: i64 = Engine "seats";
    /// What a creature is in or on, and how.
    SEAT: EntityId = Engine "seat";
    POSTURE: String = Engine "posture";
    /// On an exit: the only vehicles that can take it, and `ON_FOOT` if walkers can.
    MEANS: List<EntityId> = Engine "means";
    /// On a thing that is under or behind another: that cover, and the players who know of it.
    UNDER: EntityId = Engine "under";
    BEHIND: EntityId = Engine "behind";
    FOUND_BY: List<EntityId> = Engine "found-by";
    /// On a thing that may have others under or behind it.
    COVERS: bool = Engine "covers";
    HEALS: i64 = Engine "heals";
    RESTORES: i64 = Engine "restores";
    OBEYS: bool = Engine "obeys";
    /// On a creature that nobody plays: the language of the last order that it was given.
    TONGUE: LanguageId = Engine "tongue";
    /// On a creature that has an order waiting or under way: who gave it.
    MASTER: EntityId = Engine "master";
    /// From a player to a topic.
    ASKED: bool = Relation "asked";
    /// From a player to a topic that has to be learned.
    KNOWS: bool = Relation "knows";
    LEARNED: bool = Engine "learned";
    /// On a creature: the shared topics that it answers.
    TOPICS: List<EntityId> = Engine "topics";
    TEACHES: List<EntityId> = Engine "teaches";
    GIVES: List<EntityId> = Engine "gives";
    /// On a player: the topic whose reply awaits a yes, a no or a sorry.
    ANSWERING: EntityId = Engine "answering";
    /// On a player: the part of a dialogue that they are at, and the choices that they were shown.
    DIALOGUE: EntityId = Engine "dialogue";
    CHOICES: List<EntityId> = Engine "choices";
    /// On a choice: the node that comes next.
    LEADS_TO: EntityId = Engine "leads-to";
    FOLLOWS: EntityId = Engine "follows";
    /// On the world, once any creature has had a leader.
    HAS_FOLLOWERS: bool = Memory "has-followers";
    /// Its timer runs until the next time in a creature's schedule.
    SCHEDULED: bool = Engine "scheduled";
    /// The index of the appointment that a creature is walking to.
    ERRAND: i64 = Engine "errand";
    /// Set on exactly the vessels, with the liquid in one and the measures of it.
    CAPACITY: i64 = Engine "capacity";
    LIQUID: EntityId = Engine "liquid";
    AMOUNT: i64 = Engine "amount";
    /// The liquid of which a thing never runs dry.
    SOURCE: EntityId = Engine "source";
    IS_LIQUID: bool = Engine "is-liquid";
    ROPE: bool = Engine "rope";
    /// On a rope and on what it is tied to, each the other.
    TIES: List<EntityId> = Engine "ties";
    MONEY: i64 = Engine "money";
    PRICE: i64 = Engine "price";
    WARES: List<EntityId> = Engine "wares";
    /// What a creature sells as itself, and not as a copy.
    SECOND_HAND: List<EntityId> = Engine "second-hand";
    BUYS: bool = Engine "buys";
    /// On a party to a trade: the other, what they offer, all that was in those things and how
    /// much of it, and whether they have agreed.
    TRADES_WITH: EntityId = Engine "trades-with";
    OFFERED_ITEMS: List<EntityId> = Engine "offered-items";
    OFFERED_MONEY: i64 = Engine "offered-money";
    OFFERED_CONTENTS: List<EntityId> = Engine "offered-contents";
    OFFERED_MEASURES: i64 = Engine "offered-measures";
    AGREED: bool = Engine "agreed";
    /// The way that a player is taking to a room.
    JOURNEY: Way = Engine "journey";
    POINTS: i64 = Engine "points";
    /// The names of what a player has scored for.
    AWARDS: List<String> = Engine "awards";
    SCORE: i64 = Engine "score";
    /// On the world.
    MAX_SCORE: i64 = Engine "max-score";

    /// A script's offer that awaits the player's choice, with its timer.
    OFFER: Offer = Engine "offer";
    /// On a player and on the creature that they steer, each the other.
    STEERS: EntityId = Engine "steers";
    STEERER: EntityId = Engine "steerer";
    /// On a player, the room that they watch; and from that room to the player.
    WATCHES: EntityId = Engine "watches";
    WATCHER: bool = Engine "watcher";
    /// In turn-based play, time runs on until this player has an offer or a creature to steer.
    STANDS_BY: bool = Engine "stands-by";

    /// What `attack` and `block` mean when a player names no more.
    LAST_VICTIM: EntityId = Memory "last-victim";
    LAST_WEAPON: EntityId = Memory "last-weapon";
    LAST_SHIELD: EntityId = Memory "last-shield";
    /// What pronouns can stand for, latest first.
    RECENT: List<EntityId> = Memory "recent";
    GROUP: List<EntityId> = Memory "group";
    /// A command that the parser asked the player to complete.
    UNFINISHED: Unfinished = Memory "unfinished";
    /// A mended command that the parser asked the player to confirm.
    UNCONFIRMED: String = Memory "unconfirmed";
    /// What `again` repeats, with any answers to "which do you mean?".
    LAST_COMMAND: LastCommand = Memory "last-command";
    /// What `oops` mends.
    MISTYPED: Mistyped = Memory "mistyped";
    INTERLOCUTOR: EntityId = Memory "interlocutor";
    AMBIENCE: Ambience = Memory "ambience";
    HINTED: HintProgress = Memory "hinted";
    /// From a player to a room.
    VISITED: bool = Memory "visited";
    /// From a player to a room whose text for a first visit they have read.
    INTRODUCED: bool = Memory "introduced";
    /// On a thing with a line of its own, once it has left the place where it was first put.
    MOVED: bool = Memory "moved";
    /// The way that a creature is taking to its next stop, or home.
    COURSE: Way = Memory "course";
    /// On a pursuer, until it is home again.
    CHASE: Chase = Memory "chase";
    /// On a copy that a shop has bought.
    SOLD: bool = Memory "sold";
    /// On the world: how many copies the last sweep left in use.
    COPIES_KEPT: i64 = Memory "copies-kept";
}

//! Verbs: check, carry out, report. Players, creatures and scripts all act through `Game::perform`.

mod attack;
mod authored;
mod back;
mod block;
mod cast;
mod close;
mod dodge;
mod drop;
mod examine;
mod give;
pub(crate) mod go;
mod inventory;
mod lock;
mod look;
mod open;
mod put;
mod remove;
mod require;
mod ruling;
mod say;
mod spells;
mod status;
mod suicide;
mod take;
mod unlock;
mod unwield;
mod wait;
mod wear;
mod wield;

use std::borrow::Cow;

use self::ruling::Ruling;
use crate::combat::Casting;
use crate::hooks::{Hook, Reply};
use crate::narration::{Event, Message};
use crate::output::Style;
use crate::parser::SlotKind;
use crate::{Definition, EntityId, Game, Value, World};

/// Who means to do what. The two values are the verb's objects, in the order of its grammar.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub verb: Cow<'static, str>,
    pub actor: EntityId,
    pub first: Value,
    pub second: Value,
}

impl Intent {
    pub fn new(
        verb: impl Into<Cow<'static, str>>,
        actor: EntityId,
        first: impl Into<Value>,
    ) -> Self {
        Self { verb: verb.into(), actor, first: first.into(), second: Value::None }
    }

    pub fn objects(&self) -> impl Iterator<Item = EntityId> + use<> {
        [self.first.entity(), self.second.entity()].into_iter().flatten()
    }
}

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Done,
    Refused,
    /// A script ended it first.
    Intercepted,
    /// No such verb, or not with these objects.
    Malformed,
}

type Refusal = Message;

/// The signatures keep the phases apart: `check` changes nothing, so the parser may call it
/// freely; `carry_out` cannot fail; `report` holds no prose.
trait Action {
    fn check(&self, world: &World) -> Result<(), Refusal>;

    fn carry_out(&self, _world: &mut World) {}

    fn report(&self, world: &World) -> Report;

    fn time(&self) -> i64 {
        1
    }

    /// The dying can still speak.
    fn is_speech(&self) -> bool {
        false
    }

    /// The author's own verdict and words, which replace `check` and the actor's report.
    fn ruling(&self, _game: &mut Game) -> Option<Ruling> {
        None
    }

    /// The action that this one amounts to.
    fn instead(&self) -> Option<Intent> {
        None
    }
}

enum Report {
    Nothing,
    Event(Event),
    Room,
    Thing(EntityId),
    Inventory,
    Status,
    Spells,
    /// The start of an attack or a guard: its message, the opponent and the weapon. Most fights
    /// have no audience, so the event is made only if this one has.
    Opening(&'static str, EntityId, Option<EntityId>),
    Casting(Casting),
    /// A verb of the world's: its scripts do the rest.
    Scripted(usize),
}

impl From<Event> for Report {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

/// `None` if the objects are not what the verb takes.
type Bound = Option<Box<dyn Action>>;

struct Verb {
    id: &'static str,
    /// Each list of objects that it accepts.
    takes: &'static [&'static [SlotKind]],
    bind: fn(&World, &Intent) -> Bound,
}

const BUILT_IN: [Verb; 26] = [
    attack::VERB,
    back::VERB,
    block::VERB,
    cast::VERB,
    close::VERB,
    dodge::VERB,
    drop::VERB,
    examine::VERB,
    give::VERB,
    go::VERB,
    inventory::VERB,
    lock::VERB,
    look::VERB,
    open::VERB,
    put::VERB,
    remove::VERB,
    say::VERB,
    spells::VERB,
    status::VERB,
    suicide::VERB,
    take::VERB,
    unlock::VERB,
    unwield::VERB,
    wait::VERB,
    wear::VERB,
    wield::VERB,
];

pub fn built_in_ids() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|verb| verb.id)
}

/// Every verb that can be performed in a world.
pub fn ids(definition: &Definition) -> Vec<&str> {
    let mut ids: Vec<&str> = definition.verbs.iter().map(|verb| verb.id.as_str()).collect();
    ids.retain(|id| built_in_ids().all(|known| known != *id));
    ids.extend(BUILT_IN.iter().map(|verb| verb.id));
    ids
}

/// The slots that a grammar line may give a built-in verb; `None` for any other verb.
pub fn signatures(id: &str) -> Option<&'static [&'static [SlotKind]]> {
    BUILT_IN.iter().find(|verb| verb.id == id).map(|verb| verb.takes)
}

fn bind(world: &World, intent: &Intent) -> Bound {
    match BUILT_IN.iter().find(|verb| verb.id == intent.verb) {
        Some(verb) => (verb.bind)(world, intent),
        None => authored::bind(world, intent),
    }
}

/// How likely it is that a player meant an action, going by the verb's own check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Prospect {
    /// The player can see that it is pointless, like dropping what one does not have.
    Senseless,
    /// Worth trying, like opening a door that turns out to be locked.
    Refused,
    Possible,
}

pub(crate) fn prospect(world: &World, intent: &Intent) -> Prospect {
    let is_plain_to_see = |key: &str| {
        key.starts_with("need.")
            || [".cannot", ".already", ".not-there"].iter().any(|ending| key.ends_with(ending))
    };
    match bind(world, intent).map(|action| action.check(world)) {
        Some(Ok(())) => Prospect::Possible,
        Some(Err(refusal)) if !is_plain_to_see(&refusal.key) => Prospect::Refused,
        _ => Prospect::Senseless,
    }
}

/// Whether the verb, given no object, finds no obvious one and asks for it.
pub(crate) fn asks_for_object(world: &World, intent: &Intent) -> bool {
    bind(world, intent).is_some_and(|action| {
        action.check(world).is_err_and(|refusal| refusal.key.ends_with(".whom"))
    })
}

pub(crate) fn resolve(world: &World, intent: Intent) -> Intent {
    bind(world, &intent).and_then(|action| action.instead()).unwrap_or(intent)
}

impl Game {
    /// Tries an action now, with its hooks, its report and its cost in time.
    pub fn perform(&mut self, intent: Intent) -> Attempt {
        let intent = &resolve(&self.world, intent);
        if bind(&self.world, intent).is_none() {
            return Attempt::Malformed;
        }
        if self.intercepts(intent) {
            return Attempt::Intercepted;
        }
        // Bound afresh, since the hook may have moved things.
        bind(&self.world, intent)
            .map_or(Attempt::Malformed, |action| self.conclude(intent, &*action))
    }

    /// The same for an action that has all its objects already.
    fn perform_fixed(&mut self, intent: &Intent, action: &dyn Action) {
        if !self.intercepts(intent) {
            self.conclude(intent, action);
        }
    }

    fn intercepts(&mut self, intent: &Intent) -> bool {
        let is_ended = self.hook(Hook::Before(intent)) == Reply::Ended;
        if is_ended {
            self.world.spend(intent.actor, 1);
        }
        is_ended
    }

    fn conclude(&mut self, intent: &Intent, action: &dyn Action) -> Attempt {
        let actor = intent.actor;
        let ruling = match self.judge(actor, action) {
            Ok(ruling) => ruling,
            Err(reason) => {
                self.hook(Hook::Refused(intent));
                self.tell_text(actor, Style::Denial, &reason);
                self.charge_for_mistake(actor);
                return Attempt::Refused;
            }
        };
        action.carry_out(&mut self.world);
        self.world.spend(actor, action.time());
        let is_silenced = self.hook(Hook::CarriedOut(intent)) == Reply::Ended;
        match action.report(&self.world) {
            report @ Report::Casting(_) => self.present(intent, report, None),
            report if !is_silenced => self.present(intent, report, ruling),
            _ => {}
        }
        self.hook(Hook::After(intent));
        if action.is_speech() {
            self.reply_to(intent);
        }
        Attempt::Done
    }

    /// The author's words for a success, if any, or the reason for a refusal.
    fn judge(&mut self, actor: EntityId, action: &dyn Action) -> Result<Option<String>, String> {
        let alive = if action.is_speech() {
            require::not_dead(&self.world, actor)
        } else {
            require::alive(&self.world, actor)
        };
        if alive.is_ok()
            && let Some(ruling) = action.ruling(self)
        {
            return if ruling.succeeds { Ok(Some(ruling.text)) } else { Err(ruling.text) };
        }
        match alive.and_then(|()| action.check(&self.world)) {
            Ok(()) => Ok(None),
            Err(refusal) => Err(self.render(actor, &refusal)),
        }
    }

    fn present(&mut self, intent: &Intent, report: Report, authors_words: Option<String>) {
        match (report, authors_words) {
            (Report::Nothing, _) => {}
            (Report::Event(event), None) => self.narrate(&event),
            (Report::Event(event), Some(text)) => {
                self.tell_text(intent.actor, Style::Action, &text);
                self.narrate_to_others(&event);
            }
            (Report::Room, _) => self.show_room(intent.actor),
            (Report::Thing(thing), _) => self.show_thing(intent.actor, thing),
            (Report::Inventory, _) => {
                self.show_inventory(intent.actor, &[crate::world::Equipment::Wielded])
            }
            (Report::Status, _) => self.show_status(intent.actor),
            (Report::Spells, _) => self.show_spells(intent.actor),
            (Report::Opening(key, opponent, weapon), _) => {
                self.tell_opening(key, intent.actor, opponent, weapon)
            }
            (Report::Casting(casting), _) => self.begin_casting(&self.definition(), casting),
            (Report::Scripted(verb), _) => authored::run(self, verb, intent),
        }
    }
}

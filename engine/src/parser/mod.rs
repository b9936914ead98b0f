//! From a typed command to the actions that it most likely means.
//!
//! Every grammar line of the verb is tried. Each yields a reading, whose objects are picked by the
//! verb's own check, and the best reading wins.

mod addressing;
mod answering;
mod budget;
mod chain;
mod choosing;
mod exits;
mod failures;
mod filling;
mod lexicon;
mod nouns;
mod phrasing;
mod quantities;
mod reading;
mod rephrasing;
mod responding;
mod save_names;
mod sentence;
mod sorts;
mod spelling;
mod vocabulary;

pub use addressing::begins_with_company;
pub use lexicon::{Lexicon, VerbForm};
pub use phrasing::{Origin, Phrasing, words_naming};

pub(crate) use addressing::addressee;
pub(crate) use answering::{begins_with_any_verb, begins_with_verb, first_named, one_named, pick};
pub(crate) use chain::split_chain;
pub(crate) use save_names::request_with_a_name;
pub(crate) use spelling::Mending;

use std::cell::OnceCell;
use std::rc::Rc;

use self::budget::Budget;
use self::nouns::Nouns;
use self::reading::{Failure, Reader, Reading};
use self::sentence::Sentence;
use crate::action::{Declaration, Intent, Prospect, Trait};
use crate::language::{LanguageId, SlotKind};
use crate::message::Message;
use crate::meta::Request;
use crate::narration::{Determiner, NarrationStage, Narrator};
use crate::{EntityId, Kind, World};

#[derive(Debug)]
pub(crate) struct Plan {
    pub intents: Vec<Intent>,
    /// What the grammar wants held, and is not.
    pub to_take: Vec<EntityId>,
    /// Names an object that the player left out.
    pub assumption: Option<Message>,
    /// Whether more would come of it than a refusal or a stock reply.
    pub is_likely: bool,
}

impl From<Vec<Intent>> for Plan {
    fn from(intents: Vec<Intent>) -> Self {
        Self { intents, to_take: Vec::new(), assumption: None, is_likely: true }
    }
}

#[derive(Debug)]
pub(crate) enum Parsed {
    Actions(Plan),
    Request(Request),
    /// A name could mean any of these things, which differ.
    Ambiguous(Vec<EntityId>),
    /// An object is missing from the end of `start`.
    Incomplete {
        start: String,
        missing: SlotKind,
    },
    Failed(Mistake),
}

/// The reply to a command that leads to no action.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub message: Message,
    pub grasp: Grasp,
}

/// How much of a command was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grasp {
    /// Too little for the reply to say anything of the world.
    Nothing,
    AllButAName,
    Whole,
}

impl From<Message> for Mistake {
    fn from(message: Message) -> Self {
        Self { message, grasp: Grasp::Whole }
    }
}

/// The messages for a command, or a name, that was not understood.
pub const MISSES: [&str; 11] = [
    "parser.unknown-verb",
    "parser.unknown-sentence",
    "parser.partly",
    "parser.no-sense",
    "parser.which-way",
    "parser.no-verb",
    "parser.stray",
    "parser.unseen",
    "parser.unimportant",
    "travel.unknown",
    "cast.unknown",
];

pub(crate) trait ParserStage: NarrationStage {
    fn lexicon(&self, language: LanguageId) -> Rc<Lexicon>;

    fn declaration(&self, verb: &str) -> &'static Declaration;

    /// How the verb's own check would go.
    fn prospect(&self, intent: &Intent) -> Prospect;

    /// Whether it gets its actor in, on, off or out of something.
    fn changes_seat(&self, intent: &Intent) -> bool;

    /// The words in the names of what the player has been shown.
    fn shown_words(&mut self, player: EntityId) -> Vec<String>;
}

/// Reads one command. It changes nothing itself, but the conditions of names and details are an author's scripts.
pub(crate) struct Parser<'a> {
    stage: &'a mut dyn ParserStage,
}

impl<'a> Parser<'a> {
    pub fn new(stage: &'a mut dyn ParserStage) -> Self {
        Self { stage }
    }

    /// `chosen` are the player's answers so far to "which do you mean?".
    pub(crate) fn parse(&mut self, actor: EntityId, command: &str, chosen: &[EntityId]) -> Parsed {
        if let Some((listener, text)) = addressee(self.world(), actor, command) {
            return Parsed::Actions(self.address(actor, listener, text).into());
        }
        if let Some(response) = self.bare_response(actor, command) {
            return Parsed::Actions(vec![response].into());
        }
        let lexicon = self.lexicon_of(actor);
        let sentence = Sentence::new(command, &lexicon);
        let scope =
            if sentence.words.is_empty() { Vec::new() } else { self.mentionable(actor, &sentence) };
        let budget = Budget::new(self.world(), scope.len());
        let best = Reader {
            nouns: Nouns::new(self.world(), actor, &scope).within(&budget),
            sentence: &sentence,
            lexicon: &lexicon,
            stage: self.stage,
            chosen: chosen.iter().copied().collect(),
            budget: &budget,
            known_rooms: OnceCell::new(),
        }
        .best();
        if budget.is_spent() {
            return Parsed::Failed(Message::new("parser.too-complex").into());
        }
        match best {
            Ok(mut reading) => {
                let replies: Vec<_> = reading
                    .plan
                    .intents
                    .iter()
                    .filter_map(|intent| self.conversation_in(intent))
                    .collect();
                reading.plan.intents.extend(replies);
                if let Some(question) =
                    reading.plan.intents.first().and_then(|one| self.question_in(one))
                {
                    reading.plan.intents = vec![question];
                }
                if let Some(speech) =
                    reading.plan.intents.first().and_then(|one| self.words_of(one))
                {
                    reading.plan.intents.insert(0, speech);
                }
                self.ask_if_tied(actor, reading)
            }
            Err(_)
                if sentence.verb.is_none()
                    && let Some(question) = self.bare_topic(actor, &sentence) =>
            {
                Parsed::Actions(vec![question].into())
            }
            Err(Failure::Incomplete { start, missing }) => Parsed::Incomplete { start, missing },
            Err(Failure::Explained(mistake)) => Parsed::Failed(mistake),
        }
    }

    /// The scope, with only those details that the command may mean and that have something to show.
    fn mentionable(&mut self, actor: EntityId, sentence: &Sentence) -> Vec<EntityId> {
        let (mut scope, language) =
            (self.world().scope(actor), self.world().language_of(actor).get());
        let is_referent = |world: &World, detail| {
            let mut pronouns =
                sentence.words.iter().filter_map(|one| language.pronoun(&one.folded));
            pronouns.any(|pronoun| world.referents(actor, pronoun).contains(&detail))
        };
        scope.retain(|&entity| {
            self.world().kind(entity) != Kind::Detail
                || (Nouns::new(self.world(), actor, &[]).shares_a_word(entity, &sentence.words)
                    || is_referent(self.world(), entity))
                    && self.narrator().has_description(actor, entity)
        });
        let follows =
            |verb: &VerbForm| !verb.is_the_worlds() && verb.ids().any(|id| id == "follow");
        if sentence.verb.as_ref().is_some_and(follows) {
            scope.extend(self.world().leavers(actor).into_iter().map(|(leaver, _)| leaver));
        }
        let attacks = |id: &str| id == "throw" || self.stage.declaration(id).has(Trait::Attacks);
        let world = self.world();
        if world.definition().fighting.has_missiles
            && sentence.verb.as_ref().is_some_and(|verb| verb.ids().any(attacks))
        {
            let mut beyond: Vec<_> = world
                .exits_for(actor)
                .flat_map(|exit| world.creatures_beyond(actor, exit))
                .collect();
            beyond.sort_unstable();
            beyond.dedup();
            scope.extend(beyond);
        }
        scope
    }

    fn ask_if_tied(&mut self, actor: EntityId, reading: Reading) -> Parsed {
        for tied in reading.ties {
            let mut names = rustc_hash::FxHashSet::default();
            let distinct: Vec<_> = tied
                .into_iter()
                .filter(|one| names.insert(self.narrator().name(actor, *one, Determiner::None)))
                .collect();
            if distinct.len() > 1 {
                return Parsed::Ambiguous(distinct);
            }
        }
        let request = reading.plan.intents.first().and_then(|intent| {
            Request::new(&intent.verb, intent.object.text().unwrap_or_default())
        });
        request.map_or(Parsed::Actions(reading.plan), Parsed::Request)
    }

    #[inline(always)]
    fn world(&self) -> &World {
        self.stage.world()
    }

    #[inline(always)]
    fn narrator(&mut self) -> Narrator<'_> {
        Narrator::new(self.stage)
    }

    fn lexicon_of(&self, actor: EntityId) -> Rc<Lexicon> {
        self.stage.lexicon(self.world().language_of(actor))
    }
}

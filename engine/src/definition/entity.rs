//! What play cannot change about an entity. The rest is in the world's state.

use thin_vec::ThinVec;

use super::{
    Appointment, Craft, Damage, Line, LineKind, Manners, Naming, Passage, ScriptId, Spell, Text,
    Weapon,
};
use crate::language::Direction;
use crate::source::Span;
use crate::{EntityId, Kind};

/// The lists that are nearly always empty are thin, since a world may have a million of these.
#[derive(Clone, Debug)]
pub struct Entity {
    /// The author's id.
    pub id: Box<str>,
    pub kind: Kind,
    /// Where it is declared, if the author wrote it.
    pub span: Option<Span>,
    /// Something else is like it.
    pub is_prototype: bool,
    /// Never a ring.
    pub like: Option<EntityId>,
    /// One for each language.
    pub namings: Vec<Naming>,
    pub description: Text,
    /// A room's text for a first visit, or a thing's own line until it is moved.
    pub introduction: Option<Box<Text>>,
    /// Later scripts override earlier ones.
    pub scripts: ThinVec<ScriptId>,
    pub abilities: Abilities,
    pub keys: ThinVec<EntityId>,
    pub outcomes: ThinVec<Outcome>,
    pub worn_on: Option<LimbNeeds>,
    pub wielded_with: Option<LimbNeeds>,
    pub weapon: Option<Box<Weapon>>,
    pub manners: Option<Box<Manners>>,
    /// What it absorbs when worn.
    pub armour: Damage,
    pub spell: Option<Box<Spell>>,
    pub exit: Option<Exit>,
    pub replies: ThinVec<SetReply>,
    /// Its own replies to verbs, whose ids are the cues.
    pub answers: ThinVec<SetReply>,
    pub line: Option<Box<Line>>,
    pub schedule: ThinVec<Appointment>,
}

/// What a creature says on hearing any of the cues or, if there are none, anything else.
#[derive(Clone, Debug)]
pub struct SetReply {
    pub cues: Vec<String>,
    pub text: Text,
}

impl Entity {
    pub(crate) fn answers(&self, verb: &str) -> bool {
        self.answers.iter().any(|answer| answer.cues.iter().any(|cue| cue == verb))
    }

    pub fn line_kind(&self) -> Option<LineKind> {
        self.line.as_ref().map(|line| line.kind)
    }

    /// Its attack and block, or its spell.
    pub fn crafts(&self) -> impl Iterator<Item = &Craft> {
        let sides = self.weapon.iter().flat_map(|weapon| weapon.attack.iter().chain(&weapon.block));
        sides.map(|side| &side.craft).chain(self.spell.iter().map(|spell| &spell.craft))
    }

    /// The `if` of each of its names and texts, and the expressions within those texts.
    pub fn conditions(&self) -> impl Iterator<Item = ScriptId> {
        let texts = (self.replies.iter().chain(&self.answers).map(|reply| &reply.text))
            .chain(self.namings.iter().map(|naming| &naming.plural))
            .chain(self.exit.iter().map(|exit| &exit.blocked))
            .chain(self.introduction.as_deref())
            .chain(self.schedule.iter().map(|appointment| &appointment.text))
            .chain([&self.description]);
        let outcomes = self.outcomes.iter().map(|outcome| &outcome.passage);
        let passages = texts.flat_map(|text| &text.0).chain(outcomes);
        let names = self.namings.iter().flat_map(|naming| &naming.name).map(|part| part.condition);
        let names = names
            .chain(self.line.iter().map(|line| line.condition))
            .chain(self.schedule.iter().map(|appointment| appointment.condition));
        passages.flat_map(Passage::conditions).chain(names.flatten())
    }

    pub(crate) fn new(id: Box<str>, kind: Kind) -> Self {
        Self {
            id,
            kind,
            span: None,
            is_prototype: false,
            like: None,
            namings: Vec::new(),
            description: Text::default(),
            introduction: None,
            scripts: ThinVec::new(),
            abilities: Abilities::default(),
            keys: ThinVec::new(),
            outcomes: ThinVec::new(),
            worn_on: None,
            wielded_with: None,
            weapon: None,
            manners: None,
            armour: Damage::default(),
            spell: None,
            exit: None,
            replies: ThinVec::new(),
            answers: ThinVec::new(),
            line: None,
            schedule: ThinVec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub container: bool,
    /// A container whose contents are on it.
    pub supporter: bool,
    pub edible: bool,
    pub drinkable: bool,
    /// A detail that is spoken, and not seen: a topic, or a part of a dialogue.
    pub topic: bool,
    /// Left out of lists.
    pub scenery: bool,
    /// Scenery that spans rooms, such as the sky.
    pub backdrop: bool,
    /// An abstract entity that AGE would call an `Effect`.
    pub effect: bool,
    /// An area or a scene, whose scripts hear of what is done within it.
    pub setting: bool,
    fastenings: [bool; 4],
}

impl Abilities {
    pub fn allows(&self, fastening: Fastening) -> bool {
        self.fastenings[fastening as usize]
    }

    pub fn allow(&mut self, fastening: Fastening, allowed: bool) {
        self.fastenings[fastening as usize] = allowed;
    }
}

/// What can be done to a door or a lid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fastening {
    Open,
    Close,
    Lock,
    Unlock,
}

impl Fastening {
    pub const NAMED: [(&str, Self); 4] = [
        ("open", Self::Open),
        ("close", Self::Close),
        ("lock", Self::Lock),
        ("unlock", Self::Unlock),
    ];
}

/// An author's text for a fastening. While its condition holds, it also decides the result.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub of: Fastening,
    pub succeeds: bool,
    pub passage: Passage,
}

/// One entry for each limb taken up, listing the folded names of the limbs that would do.
pub type LimbNeeds = ThinVec<Vec<String>>;

#[derive(Clone, Debug, Default)]
pub struct Exit {
    pub direction: Option<Direction>,
    /// Time units to walk it at ordinary speed.
    pub time: i64,
    pub door: Option<EntityId>,
    /// What a traveller reads on finding it closed.
    pub blocked: Text,
}

//! A world as its author wrote it. It never changes, and any number of games can share it.

mod about;
mod area_index;
mod arms;
mod curves;
mod dice;
mod entity;
mod fighting;
pub mod insets;
pub mod messages;
mod names;
mod people;
mod rules;
mod scene;
mod stats;
mod text;
mod word_indexes;

pub(crate) use names::Names;

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::keys::{AnyKey, Stored};
use crate::language::{Feature, GrammarLine, LanguageId};
use crate::source::{Excerpt, Span};
use crate::store::Store;
use crate::symbol::{Spellings, Symbol};
use crate::{EntityId, Kind};

pub use about::{About, Cover, NamedFile};
pub use arms::{Craft, Side, Spell, Weapon};
pub use curves::Curve;
pub use dice::{Damage, Formula};
pub use entity::{Abilities, Entity, Exit, Fastening, LimbNeeds, Outcome, SetReply};
pub use fighting::{Fighting, FightingStyle, Firing, Gambit, Manners, Move, MoveKind, OwnLine};
pub use people::{Appointment, Assignment, Line, LineKind, RESPONSES};
pub use rules::Rules;
pub use scene::Scene;
pub use stats::{is_stat, skill_name, stat_names, stats};
pub use text::{CONTENTS, NamePart, Naming, Passage, Phrase, Text};

pub(crate) use curves::JITTER;
pub(crate) use dice::Term;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScriptId(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptUse {
    /// Functions that belong to an entity.
    Hooks,
    /// An entity's functions, with native hooks in a world whose other scripts have AGE's.
    NativeHooks,
    /// An expression that decides whether a text shows, or whose value it shows.
    Condition,
    /// Functions that a script can take in, by naming their file.
    Library,
    /// No script, but a file of messages that one can load.
    Messages,
}

#[derive(Clone, Debug)]
pub struct Script {
    pub source: Excerpt,
    pub usage: ScriptUse,
}

/// Which host runs the world's scripts. The engine never looks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    #[default]
    Native,
    /// With the version of AGE that the world was made for; empty if it does not say.
    Classic {
        version: Vec<u32>,
        /// Whether the scripts are in Rhai, as an import leaves them, and not in BeanShell.
        is_rhai: bool,
    },
}

impl Protocol {
    pub fn is_beanshell(&self) -> bool {
        matches!(self, Self::Classic { is_rhai: false, .. })
    }
}

/// A verb that the world defines, or more grammar for a built-in one.
#[derive(Clone, Debug)]
pub struct WorldVerb {
    pub id: String,
    pub grammar: Vec<(LanguageId, GrammarLine)>,
    pub time: i64,
    /// Whether players are told of it, by `help`, completion and the mending of slips.
    pub is_listed: bool,
    /// What the actor reads when no script does anything.
    pub fallback: Text,
    /// A function of the world's that carries it out, if no `do_` hook does.
    pub calls: Option<String>,
    pub span: Span,
}

impl WorldVerb {
    /// Its grammar in the player's language or, if it has none, in the world's.
    pub fn lines(
        &self,
        player: LanguageId,
        world: LanguageId,
    ) -> impl Iterator<Item = &GrammarLine> {
        let language = text::best_language(self.grammar.iter().map(|entry| entry.0), player, world);
        self.grammar.iter().filter(move |entry| entry.0 == language).map(|entry| &entry.1)
    }
}

/// The hints for one puzzle. The first condition among them says whether it is still to be solved.
#[derive(Clone, Debug)]
pub struct Hints {
    pub puzzle: String,
    pub steps: Text,
    /// Of the first step.
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Definition {
    pub about: About,
    pub rules: Rules,
    pub fighting: Fighting,
    pub(crate) area_index: area_index::AreaIndex,
    pub(crate) word_indexes: word_indexes::WordIndexes,
    /// The creatures that people play, in the order in which they are handed out.
    pub players: Vec<EntityId>,
    /// What further players are copies of, if not the first listed.
    pub template: Option<EntityId>,
    /// Where a player begins whom the author put in no room.
    pub start: Option<EntityId>,
    /// Where the dead go.
    pub limbo: Option<EntityId>,
    /// What each corpse is a copy of.
    pub(crate) corpse: Option<EntityId>,
    /// What each heap of money is a copy of, in a world that has money.
    pub(crate) heap: Option<EntityId>,
    /// The abstract entities whose scripts hear all that the world's does.
    pub globals: Vec<EntityId>,
    pub verbs: Vec<WorldVerb>,
    pub hints: Vec<Hints>,
    pub scenes: Vec<Scene>,
    /// Whether anything hears of turns or counts them. Otherwise no turn begins or ends.
    pub has_turns: bool,
    /// It has neither weapons nor spells, so help tells of no fighting.
    pub is_peaceful: bool,
    /// Nothing in it has to do with hit points, so they are shown only to someone who has lost some.
    pub hides_health: bool,
    /// Whether a line that begins with `*` is a tester's comment.
    pub takes_comments: bool,
    /// Lets a world without shops skip the search for a seller at each command.
    pub has_shops: bool,
    pub has_money: bool,
    /// Some text has an `<if>`, a `<value>` or a `<vary>`.
    pub has_insets: bool,
    /// Something has a `<first-visit>` or an `<initial>`.
    pub has_introductions: bool,
    /// Whether it has seats, vehicles or covers. Without them it lacks their grammar and their work.
    pub has_places: bool,
    /// Each of these likewise spares a world the work for something that it does not use.
    pub has_dialogues: bool,
    pub has_responses: bool,
    pub has_lessons: bool,
    pub has_liquids: bool,
    pub has_ropes: bool,
    /// The creatures whose schedules count turns.
    pub scheduled_by_turn: Vec<EntityId>,
    /// The world's own messages, and its replacements for the stock ones.
    pub messages: FxHashMap<LanguageId, FxHashMap<String, String>>,
    pub message_spans: Vec<((LanguageId, String), Span)>,
    /// The files that scripts can name, by their paths in lower case.
    pub files: BTreeMap<String, ScriptId>,
    pub(crate) entities: Vec<Entity>,
    pub(crate) by_id: HashTable<EntityId>,
    pub(crate) former_ids: BTreeMap<String, EntityId>,
    /// What the files say, if this definition also has a save's heirlooms.
    pub(crate) authored: Option<Arc<Definition>>,
    pub(crate) scripts: Vec<Script>,
    pub(crate) initial: Store,
    pub(crate) spellings: Spellings,
}

impl Definition {
    pub fn entity(&self, entity: EntityId) -> &Entity {
        &self.entities[entity.index()]
    }

    pub fn entities(&self) -> impl ExactSizeIterator<Item = (EntityId, &Entity)> {
        self.entities.iter().enumerate().map(|(index, entity)| (EntityId::at(index), entity))
    }

    /// What a newcomer's body is a copy of.
    pub fn model(&self) -> Option<EntityId> {
        self.template.or(self.players.first().copied())
    }

    /// Gives an entity one more script, which overrides its others.
    pub fn attach_script(&mut self, owner: EntityId, script: Script) {
        self.entities[owner.index()].scripts.push(ScriptId(self.scripts.len() as u32));
        self.scripts.push(script);
    }

    /// Whether the world has a use for the stock grammar of a feature.
    pub fn has_feature(&self, feature: Feature) -> bool {
        match feature {
            Feature::Places => self.has_places,
            Feature::Fights => !self.is_peaceful,
            Feature::Moves => self.fighting.has_moves,
            Feature::Aiming => self.fighting.aimed_blows,
            Feature::Missiles => self.fighting.has_missiles,
            Feature::Money => self.has_money,
            Feature::Company => self.template.is_some(),
        }
    }

    /// Whether `like` leads from the one to the other, in any number of steps or none.
    pub fn is_like(&self, entity: EntityId, prototype: EntityId) -> bool {
        std::iter::successors(Some(entity), |one| self.entity(*one).like)
            .any(|one| one == prototype)
    }

    /// What the author put it in. A door has two.
    pub fn holders_written(&self, entity: EntityId) -> impl Iterator<Item = EntityId> {
        self.initial.get(entity).places.iter().map(|place| place.holder)
    }

    /// The room that the author put it in, at any depth.
    pub fn room_written_in(&self, entity: EntityId) -> Option<EntityId> {
        let holder = |one: &EntityId| self.holders_written(*one).next();
        std::iter::successors(Some(entity), holder).find(|one| self.entity(*one).kind == Kind::Room)
    }

    pub fn find(&self, id: &str) -> Option<EntityId> {
        self.by_id.find(hash_of_id(id), |entity| *self.entity(*entity).id == *id).copied()
    }

    /// By an id that it has or had. A limb, exit or detail follows a change of its owner's id.
    pub fn find_stored(&self, id: &str) -> Option<EntityId> {
        let known = |id: &str| self.find(id).or(self.former_ids.get(id).copied());
        let within_renamed_owner = || {
            let (owner, locals) = id.split_once('/')?;
            locals.split('/').try_fold(known(owner)?, |owner, local| {
                known(&format!("{}/{local}", self.entity(owner).id))
            })
        };
        known(id).or_else(within_renamed_owner)
    }

    pub(crate) fn has_former_ids(&self) -> bool {
        !self.former_ids.is_empty()
    }

    pub fn former_ids(&self, entity: EntityId) -> impl Iterator<Item = &str> {
        self.former_ids.iter().filter(move |entry| *entry.1 == entity).map(|entry| &**entry.0)
    }

    /// Without any save's heirlooms.
    pub(crate) fn authored(self: &Arc<Self>) -> &Arc<Self> {
        self.authored.as_ref().unwrap_or(self)
    }

    /// Whether the world declares a verb of this id.
    pub(crate) fn has_own_verb(&self, id: &str) -> bool {
        self.verbs.iter().any(|verb| verb.id == id)
    }

    /// What the author gave an entity under a key.
    pub fn initial_value<K: AnyKey>(
        &self,
        entity: EntityId,
        key: K,
    ) -> Option<<K::Holds as Stored>::Read<'_>> {
        K::Holds::read(&self.initial.get(entity).cell(key)?.value)
    }

    /// Whether the world's files give this name to any skill, variable or relation.
    pub fn uses_name(&self, name: &str) -> bool {
        self.spellings.get(Symbol::of(name)) == name
    }

    pub fn script(&self, script: ScriptId) -> &Script {
        &self.scripts[script.0 as usize]
    }

    pub(crate) fn has_script(&self, script: ScriptId) -> bool {
        (script.0 as usize) < self.scripts.len()
    }

    pub fn scripts(&self) -> impl Iterator<Item = (ScriptId, &Script)> {
        (0..).map(ScriptId).zip(&self.scripts)
    }

    /// The key in `files` for a path as a script might write it.
    pub fn file_key(path: &str) -> String {
        let parts = path.trim().split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        parts.collect::<Vec<_>>().join("/").to_lowercase()
    }

    pub fn title(&self, language: LanguageId) -> String {
        self.about.in_language(&self.about.title, language)
    }

    /// The languages that the world is written in.
    pub fn languages(&self) -> impl Iterator<Item = LanguageId> {
        let is_translated =
            |one: &_| !self.rules.one_language && self.about.translations.contains(one);
        LanguageId::all().filter(move |one| *one == self.about.language || is_translated(one))
    }

    /// The world's languages that a text lacks, as words for a diagnostic.
    pub fn missing_languages(&self, has: impl Fn(LanguageId) -> bool) -> Option<String> {
        let missing = self.languages().filter(|language| !has(*language));
        let codes: Vec<_> = missing.map(|language| format!("`{}`", language.code())).collect();
        (!codes.is_empty()).then(|| codes.join(" or "))
    }

    /// The template of a message: the world's own, or else the language's.
    pub fn message(&self, language: LanguageId, key: &str) -> Option<&str> {
        let own = |language| self.messages.get(&language)?.get(key).map(String::as_str);
        let stock = || language.get().message_in(self.about.voice, key);
        own(language).or_else(stock).or_else(|| own(self.about.language))
    }
}

pub(crate) fn hash_of_id(id: &str) -> u64 {
    FxBuildHasher.hash_one(id)
}

//! What can fill a verb's slots just now: the things in view, and the words that scripts know.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use ager_engine::keys::{self, Space};
use ager_engine::language::SlotKind;
use ager_engine::parser::{Phrasing, words_naming};
use ager_engine::world::{Part, Role};
use ager_engine::{EntityId, Kind, Value, World};
use rustc_hash::FxHashMap;

use super::cues::{Cues, can_be_typed};
use super::digest;
use super::table::Table;

/// What the player can refer to, and whose scripts may hear a command.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub world: &'a World,
    pub player: EntityId,
    pub things: Rc<[Named]>,
    /// The world, the room and the player; then the areas, the scenes and the global scripts.
    pub around: Vec<EntityId>,
    /// Those, the things, the exits and the topics.
    owners: Vec<EntityId>,
}

/// A thing, and the words for it.
pub type Named = (EntityId, String);
/// A value, and the words for it.
pub type Filling = (Value, String);

/// What the things of a scope are called, by a digest of it. Finding that out is slow.
#[derive(Default)]
pub struct Names(RefCell<HashMap<u64, Rc<[Named]>>>);

impl Names {
    const MOST_KEPT: usize = 2_000;

    fn of(&self, scope: u64, find: impl FnOnce() -> Rc<[Named]>) -> Rc<[Named]> {
        let mut known = self.0.borrow_mut();
        if known.len() > Self::MOST_KEPT {
            known.clear();
        }
        Rc::clone(known.entry(scope).or_insert_with(find))
    }
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table) -> Self {
        let (world, player) = (&table.game.world, table.player());
        let scope = world.scope(player);
        let is_idle_limb = |thing| {
            world.is_part(thing)
                && world.encloses(player, thing)
                && world.holders(thing).all(|holder| holder == player || world.is_part(holder))
                && !table.analysis.is_singled_out(world, thing)
        };
        let named = scope.iter().filter(|thing| !is_idle_limb(**thing)).filter_map(|thing| {
            Some((*thing, words_naming(&table.game.world, player, *thing, &scope)?))
        });
        let identity = |thing: &EntityId| {
            let called = world.digest_of_part(Part::Cell(*thing, keys::untyped::CALLED));
            (*thing, world.original(*thing), called)
        };
        let identities: Vec<_> = scope.iter().map(identity).collect();
        let around = [Some(EntityId::WORLD), table.room(), Some(player)];
        let areas = table.room().into_iter().flat_map(|room| world.areas_of(room));
        let settings = areas.chain(world.scenes_happening());
        let mut scene = Self {
            owners: Vec::new(),
            table,
            world,
            player,
            things: table.names.of(digest(identities), || named.collect()),
            around: around
                .into_iter()
                .flatten()
                .chain(settings)
                .chain(world.definition().globals.iter().copied())
                .collect(),
        };
        let things = scene.things.iter().map(|thing| thing.0).filter(|thing| *thing != player);
        let exits = table.room().into_iter().flat_map(|room| world.members(room, Role::Exit));
        scene.owners =
            scene.around.iter().copied().chain(things).chain(exits).chain(scene.topics()).collect();
        scene
    }

    pub fn owners(&self) -> impl Iterator<Item = EntityId> {
        self.owners.iter().copied()
    }

    /// For each verb, those with a hook or an answer for it.
    pub fn hearers(&self) -> FxHashMap<&'a str, Vec<EntityId>> {
        let mut hearers: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for owner in self.owners() {
            let entity = self.world.entity(owner);
            let hooks = self.table.analysis.cues_of(self.world, owner).flat_map(|cues| &cues.verbs);
            let verbs = hooks.chain(entity.answers.iter().flat_map(|answer| &answer.cues));
            let fastenings = ["open", "close", "lock", "unlock"].into_iter();
            for verb in
                verbs.map(String::as_str).chain(fastenings.filter(|_| !entity.outcomes.is_empty()))
            {
                hearers.entry(verb).or_default().push(owner);
            }
        }
        hearers
    }

    pub fn named(&self, thing: EntityId) -> Option<Named> {
        if let Some(known) = self.things.iter().find(|one| one.0 == thing) {
            return Some(known.clone());
        }
        Some((thing, words_naming(self.world, self.player, thing, &[thing])?))
    }

    pub fn cues(&self, owner: EntityId) -> impl Iterator<Item = &Cues> {
        self.table.analysis.cues_of(self.world, owner)
    }

    pub fn is_portable(&self, thing: EntityId) -> bool {
        super::analysis::is_portable(self.world, thing)
    }

    /// Of the exit that its direction leads through.
    pub fn direction(&self, exit: EntityId) -> Option<String> {
        let direction = self.world.direction_of(exit)?;
        let is_first = self.world.exit_towards(self.world.holder(exit)?, direction) == Some(exit);
        is_first.then(|| self.world.language_of(self.player).get().direction_word(direction).into())
    }

    /// What to type to take an exit of this room.
    pub fn command_for(&self, exit: EntityId) -> Option<String> {
        self.direction(exit).or_else(|| {
            let exits = self.fillings(SlotKind::Exit, "go");
            let (_, words) = exits.iter().find(|one| one.0.entity() == Some(exit))?;
            let is_for_exits = |one: &&Phrasing| one.verb == "go" && one.slots == [SlotKind::Exit];
            Some(self.table.analysis.phrasings.iter().find(is_for_exits)?.with(&[words]))
        })
    }

    /// One thing is brought to another, so two fixtures make no pair.
    pub fn is_pair(&self, one: EntityId, other: EntityId) -> bool {
        let can_be_brought = |thing: &EntityId| {
            self.is_portable(*thing)
                || self.world.kind(*thing) == Kind::Spell
                || !self.world.entity(*thing).scripts.is_empty()
        };
        one != other && [one, other].iter().any(can_be_brought)
    }

    pub fn fillings(&self, slot: SlotKind, verb: &str) -> Vec<Filling> {
        let (world, player) = (self.world, self.player);
        let things = |fits: &dyn Fn(EntityId) -> bool| {
            let fitting = self.things.iter().filter(|thing| fits(thing.0));
            fitting.map(|(thing, words)| (Value::Entity(*thing), words.clone())).collect()
        };
        let named = |among: Vec<EntityId>| -> Vec<Filling> {
            let words = |one: EntityId| {
                let direction =
                    (world.kind(one) == Kind::Exit).then(|| self.direction(one)).flatten();
                let name = |one| words_naming(&self.table.game.world, player, one, &among);
                direction
                    .or_else(|| name(one))
                    .or_else(|| name(world.door_of(one).or(world.destination(one))?))
            };
            among.iter().filter_map(|one| Some((Value::Entity(*one), words(*one)?))).collect()
        };
        let said = |words: String| (Value::from(words.as_str()), words);
        match slot {
            SlotKind::Thing => things(&|_| true),
            SlotKind::Item => things(&|thing| world.kind(thing) != Kind::Mobile),
            SlotKind::Held => things(&|thing| self.is_portable(thing)),
            SlotKind::Mobile => {
                things(&|thing| world.kind(thing) == Kind::Mobile && thing != player)
            }
            SlotKind::Exit => named(
                self.table
                    .room()
                    .iter()
                    .flat_map(|room| world.members(*room, Role::Exit))
                    .collect(),
            ),
            SlotKind::Spell => named(world.spells(player)),
            SlotKind::Place => named(world.visited(player)),
            SlotKind::Topic
                if verb == "ask"
                    && !self.table.analysis.mentions("do_ask")
                    && !self.table.analysis.mentions("before_ask") =>
            {
                named(self.topics()).into_iter().map(|topic| said(topic.1)).collect()
            }
            SlotKind::Topic | SlotKind::Text => {
                let topics = named(self.topics()).into_iter().map(|topic| topic.1);
                topics.chain(self.words()).map(said).collect()
            }
            SlotKind::Number | SlotKind::Money => self
                .numbers()
                .into_iter()
                .map(|number| (number.into(), number.to_string()))
                .collect(),
            SlotKind::File => Vec::new(),
        }
    }

    fn topics(&self) -> Vec<EntityId> {
        self.world.company(self.player).flat_map(|one| self.world.topics(one)).collect()
    }

    /// Those of the scripts and variables close by, where a password would be.
    fn words(&self) -> BTreeSet<String> {
        let mut words = BTreeSet::new();
        for owner in self.owners() {
            words.extend(self.cues(owner).flat_map(|cues| &cues.words).map(|cue| cue.text.clone()));
            let replies = self.world.entity(owner).replies.iter();
            words.extend(replies.filter_map(|reply| reply.cues.first().cloned()));
            let texts = self.variables(owner).filter_map(Value::text);
            words.extend(texts.filter(|text| can_be_typed(text)).map(String::from));
        }
        // For a script that hears anything.
        words.insert("xyzzy".into());
        words
    }

    fn numbers(&self) -> BTreeSet<i64> {
        let mut numbers: BTreeSet<_> = (0..10).collect();
        for owner in self.owners() {
            numbers.extend(self.cues(owner).flat_map(|cues| &cues.numbers));
            numbers.extend(self.variables(owner).filter_map(Value::int));
        }
        numbers
    }

    fn variables(&self, owner: EntityId) -> impl Iterator<Item = &Value> {
        let keys = [Space::Property, Space::Variable]
            .into_iter()
            .flat_map(move |space| self.world.keys(owner, space));
        keys.map(move |key| self.world.value(owner, key))
            .flat_map(|value| value.list().iter().chain([value]))
    }

    pub fn answers(&self) -> impl Iterator<Item = String> {
        let language = self.world.language_of(self.player).get();
        let yes_and_no = ["on", "off"]
            .into_iter()
            .flat_map(|list| language.written(list).split(' ').filter(move |word| *word != list));
        let numbers = self.numbers().into_iter().map(|number| number.to_string());
        yes_and_no
            .map(String::from)
            .chain(numbers)
            .chain(self.words())
            .chain(self.table.analysis.possible_answers())
    }
}

//! What is known of a world before it is searched: which things matter, and what scripts listen for.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use ager_engine::definition::{ScriptId, ScriptUse};
use ager_engine::keys::{self, Space, untyped};
use ager_engine::parser::{Origin, Phrasing};
use ager_engine::world::Role;
use ager_engine::{Definition, EntityId, Game, Kind, Value, World};

use super::comparisons::Owner;
use super::cues::{Cues, Function};
use super::reads::Reads;

/// So many bytes tell a script's sentence from a stock one.
const OPENING: usize = 12;
/// A function that names more things than this says little about any two of them.
const MOST_NAMED_TOGETHER: usize = 12;

/// The properties that a player sets with verbs which are otherwise aimless.
const STATES: [&str; 4] = ["tied", "closed", "locked", "on"];

/// An owner, with the verb of its hooks unless all its scripts are meant.
type Reader = (EntityId, Option<String>);

pub struct Analysis {
    pub phrasings: Rc<[Phrasing]>,
    cues: HashMap<ScriptId, Rc<Cues>>,
    /// The libraries that each script takes in.
    libraries: HashMap<ScriptId, Vec<ScriptId>>,
    by_name: HashMap<String, Vec<EntityId>>,
    names: BTreeSet<String>,
    openings: HashSet<Vec<u8>>,
    /// What a script, a variable or a lock refers to.
    named: HashSet<EntityId>,
    named_together: BTreeSet<(EntityId, EntityId)>,
    /// Those that one test or statement names.
    named_closely: HashSet<(EntityId, EntityId)>,
    useless: HashSet<EntityId>,
    inert: HashSet<EntityId>,
    /// What a script may want moved, and is too heavy to carry.
    loads: HashSet<EntityId>,
    /// Each of `STATES`, with each thing that is named in a function that asks about it.
    asked_about: HashSet<(&'static str, EntityId)>,
    /// The numbers that other scripts compare a thing's variable with.
    compared: HashMap<(EntityId, String), Vec<i64>>,
    /// Those above one that any vessel's amount is compared with.
    measures: Vec<i64>,
    /// Where each function of a name is: its script, and its place there.
    functions: HashMap<String, Vec<(ScriptId, usize)>>,
    reads: RefCell<HashMap<Reader, Rc<Reads>>>,
}

impl Analysis {
    pub fn new(game: &Game, player: EntityId) -> Self {
        let (world, definition) = (&game.world, game.world.definition());
        let mut analysis = Self {
            phrasings: one_of_each(&game.phrasings(player)),
            cues: HashMap::new(),
            libraries: HashMap::new(),
            by_name: HashMap::new(),
            names: BTreeSet::new(),
            openings: HashSet::new(),
            named: HashSet::new(),
            named_together: BTreeSet::new(),
            named_closely: HashSet::new(),
            functions: HashMap::new(),
            reads: RefCell::default(),
            useless: HashSet::new(),
            inert: HashSet::new(),
            loads: HashSet::new(),
            asked_about: HashSet::new(),
            compared: HashMap::new(),
            measures: Vec::new(),
        };
        for (id, entity) in definition.entities() {
            for name in [&*entity.id].into_iter().chain(world.get(id, keys::SCRIPT_NAME)) {
                analysis.by_name.entry(name.to_lowercase()).or_default().push(id);
            }
        }
        analysis.read_scripts(definition);
        world.entities().for_each(|entity| analysis.note_references(world, entity));
        analysis.useless =
            world.entities().filter(|one| analysis.seems_useless(world, *one)).collect();
        let has_price = |thing: EntityId| definition.has_shops && world.is_set(thing, keys::PRICE);
        let is_worthless = |thing: &EntityId| {
            !has_price(*thing) && !world.nested(*thing, Role::Item).into_iter().any(has_price)
        };
        analysis.inert = analysis.useless.iter().copied().filter(is_worthless).collect();
        let strength = world.get(player, keys::MAX_WEIGHT).unwrap_or(i64::MAX);
        let is_a_load =
            |one: &EntityId| is_portable(world, *one) && world.int(*one, keys::WEIGHT) > strength;
        analysis.loads = analysis.named.iter().copied().filter(is_a_load).collect();
        analysis
    }

    fn read_scripts(&mut self, definition: &Definition) {
        let mut by_text = HashMap::new();
        for (id, script) in definition.scripts().filter(|one| one.1.usage != ScriptUse::Messages) {
            let text = script.source.text.as_str();
            let cues = by_text.entry(text).or_insert_with(|| {
                let cues = Cues::of(text);
                let named = cues.functions.iter().enumerate().filter(|one| !one.1.name.is_empty());
                for (index, function) in named {
                    self.functions.entry(function.name.clone()).or_default().push((id, index));
                }
                Rc::new(cues)
            });
            let files = cues.strings.iter().flatten().map(|path| Definition::file_key(path));
            self.libraries
                .insert(id, files.filter_map(|key| definition.files.get(&key).copied()).collect());
            self.cues.insert(id, Rc::clone(cues));
        }
        for cues in by_text.values() {
            self.names.extend(cues.names.iter().cloned());
            for state in STATES {
                let asking = cues.functions.iter().filter(|one| one.words.contains(state));
                let named = self.things_named(asking.flat_map(|one| &one.words));
                self.asked_about.extend(named.into_iter().map(|thing| (state, thing)));
            }
            let amounts =
                cues.comparisons.iter().filter(|one| one.name == "amount" && one.number > 1);
            self.measures.extend(amounts.map(|one| one.number));
            for comparison in &cues.comparisons {
                let Owner::Named(id) = &comparison.owner else { continue };
                for owner in self.things_named([id]) {
                    self.compared
                        .entry((owner, comparison.name.clone()))
                        .or_default()
                        .push(comparison.number);
                }
            }
            for clause in cues.clauses.iter().filter(|clause| clause.len() > 1) {
                self.named_closely.extend(pairs(&self.things_named(clause)));
            }
            for strings in &cues.strings {
                self.openings
                    .extend(strings.iter().filter_map(|text| opening(text)).map(Vec::from));
                self.link(&self.things_named(strings), cues.asks_what_holds());
            }
        }
    }

    fn note_references(&mut self, world: &World, entity: EntityId) {
        let mut referred = Vec::new();
        self.link(&world.entity(entity).keys, false);
        for cues in self.cues_of(world, entity).filter(|cues| cues.asks_what_holds()) {
            referred.extend(cues.strings.iter().flat_map(|strings| self.things_named(strings)));
        }
        for space in [Space::Property, Space::Variable, Space::Relation] {
            for key in world.keys(entity, space).into_iter().filter(|key| *key != untyped::TARGET) {
                let value = world.value(entity, key);
                for one in value.list().iter().chain([value]) {
                    referred.extend(one.entity());
                    referred.extend(self.things_named(one.text()));
                }
                referred.extend((space == Space::Relation).then_some(key.other));
            }
        }
        for other in referred {
            self.link(&[entity, other], true);
            self.named_closely.extend(pairs(&[entity, other]));
        }
    }

    fn link(&mut self, things: &[EntityId], go_together: bool) {
        self.named.extend(things);
        self.named_together.extend(pairs(things).filter(|_| go_together));
    }

    fn seems_useless(&self, world: &World, thing: EntityId) -> bool {
        let entity = world.entity(thing);
        let uses = [
            untyped::VEHICLE,
            untyped::LIGHT,
            untyped::ON,
            untyped::MONEY,
            untyped::POINTS,
            untyped::HEALS,
            untyped::RESTORES,
            untyped::CAPACITY,
            untyped::SOURCE,
            untyped::ROPE,
            untyped::TIES,
            untyped::TEACHES,
        ];
        let is_variable =
            |key: &keys::Key| ![untyped::STATE, untyped::CLOSED, untyped::LOCKED].contains(key);
        entity.kind == Kind::Item
            && !self.is_singled_out(world, thing)
            && !(entity.abilities.scenery || world.flag(thing, keys::FIXED))
            && entity.keys.is_empty()
            && world.members(thing, Role::Item).all(|inner| self.seems_useless(world, inner))
            && entity.weapon.is_none()
            && entity.armour.written().is_empty()
            && uses
                .iter()
                .all(|key| world.get(thing, *key).is_none_or(|value| *value == Value::Bool(false)))
            && !world.keys(thing, Space::Property).iter().any(is_variable)
    }

    /// An item that has no use of its own, that nothing singles out, and that held no other kind.
    pub fn is_useless(&self, world: &World, thing: EntityId) -> bool {
        self.useless.contains(&world.original(thing))
    }

    /// One that cannot be sold either.
    pub fn is_inert(&self, world: &World, thing: EntityId) -> bool {
        self.inert.contains(&world.original(thing))
    }

    /// Whether it has a script, or something refers to it.
    pub fn is_singled_out(&self, world: &World, thing: EntityId) -> bool {
        !world.entity(thing).scripts.is_empty() || self.named.contains(&world.original(thing))
    }

    /// Whether a variable of one refers to the other, or a script may ask if one holds the other.
    pub fn go_together(&self, world: &World, one: EntityId, other: EntityId) -> bool {
        self.named_together.contains(&(world.original(one), world.original(other)))
    }

    /// The same, but that a long function does not join all that it names.
    pub fn go_closely_together(&self, world: &World, one: EntityId, other: EntityId) -> bool {
        self.named_closely.contains(&(world.original(one), world.original(other)))
    }

    /// Whether the holder has a script, and it names this item or no item that can be carried.
    pub fn welcomes(&self, world: &World, holder: EntityId, item: EntityId) -> bool {
        let strings = self.cues_of(world, holder).flat_map(|cues| cues.strings.iter().flatten());
        let mut named = self.things_named(strings);
        named.retain(|one| is_portable(world, *one));
        !world.entity(holder).scripts.is_empty()
            && (named.is_empty() || named.contains(&world.original(item)))
    }

    /// Whether a script that asks about one of `STATES` may have the thing in mind.
    pub fn is_asked_about(&self, world: &World, thing: EntityId, state: &'static str) -> bool {
        self.asked_about.contains(&(state, world.original(thing)))
            || self.cues_of(world, thing).any(|cues| cues.names.contains(state))
    }

    pub fn may_be_tied(&self, world: &World, thing: EntityId) -> bool {
        world.flag(thing, keys::ROPE)
            || self.is_asked_about(world, thing, "tied")
            || self.is_a_load(world, thing)
    }

    pub fn is_a_load(&self, world: &World, thing: EntityId) -> bool {
        self.loads.contains(&world.original(thing))
    }

    /// The numbers other than 0 that scripts compare one of its variables or properties with.
    pub fn compared_with(&self, world: &World, owner: EntityId, name: &str) -> Vec<i64> {
        let name = name.to_lowercase();
        let own = self.cues_of(world, owner).flat_map(|cues| &cues.comparisons);
        let own =
            own.filter(|one| one.owner == Owner::Itself && one.name == name).map(|one| one.number);
        let others =
            self.compared.get(&(world.original(owner), name.clone())).into_iter().flatten();
        own.chain(others.copied()).filter(|number| *number != 0).collect()
    }

    /// The amounts that scripts look for in a vessel or else, since it may be used to measure, in any.
    pub fn measures_for(&self, world: &World, vessel: EntityId) -> Vec<i64> {
        let own = self.compared_with(world, vessel, "amount");
        if own.is_empty() { self.measures.clone() } else { own }
    }

    /// All that go together with it.
    pub fn partners(&self, world: &World, one: EntityId) -> impl Iterator<Item = EntityId> {
        let one = world.original(one);
        let pairs = self.named_together.range((one, EntityId::WORLD)..);
        pairs.take_while(move |pair| pair.0 == one).map(|pair| pair.1)
    }

    pub fn reads(&self, world: &World, owner: EntityId, verb: Option<&str>) -> Rc<Reads> {
        let key = (world.original(owner), verb.map(String::from));
        let mut known = self.reads.borrow_mut();
        Rc::clone(known.entry(key).or_insert_with(|| Reads::new(self, world, owner, verb)))
    }

    /// In lower case.
    pub fn function_names(&self) -> HashSet<String> {
        self.functions.keys().map(|name| name.to_lowercase()).collect()
    }

    /// What a script may mean by a call. A hook is left out: each thing has its own.
    pub fn functions_called(&self, name: &str) -> impl Iterator<Item = &Function> {
        let is_hook = name.contains("parseCommand")
            || ["before_", "do_", "after_", "on_"].iter().any(|phase| name.starts_with(phase));
        let places = self.functions.get(name).filter(|_| !is_hook).into_iter().flatten();
        places.map(|(script, index)| &self.cues[script].functions[*index])
    }

    pub fn cues(&self, script: ScriptId) -> Option<&Cues> {
        self.cues.get(&script).map(|cues| &**cues)
    }

    pub fn things_named<T: AsRef<str>>(
        &self,
        strings: impl IntoIterator<Item = T>,
    ) -> Vec<EntityId> {
        let mut found = BTreeSet::new();
        for text in strings {
            let text = text.as_ref().to_lowercase();
            // Ids are sometimes joined to make a key, as in "coin:slot".
            let ids = text.split([':', '>', '|', '+', ',']).filter(|_| !text.contains(' '));
            found.extend(ids.chain([&*text]).filter_map(|id| self.by_name.get(id)).flatten());
        }
        found.into_iter().collect()
    }

    /// Of its scripts, and of the libraries that they take in.
    pub fn cues_of<'a>(
        &'a self,
        world: &'a World,
        owner: EntityId,
    ) -> impl Iterator<Item = &'a Cues> {
        let scripts = world.entity(owner).scripts.iter().flat_map(|script| {
            [script].into_iter().chain(self.libraries.get(script).into_iter().flatten())
        });
        scripts.filter_map(|script| self.cues(*script))
    }

    /// Whether any script has a function, variable or property of this name.
    pub fn mentions(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// The words of every script that asks questions, since any of them may be the one asking.
    pub fn possible_answers(&self) -> BTreeSet<String> {
        let asks =
            |cues: &&Rc<Cues>| ["ask", "getInput"].iter().any(|name| cues.names.contains(*name));
        self.cues
            .values()
            .filter(asks)
            .flat_map(|cues| &cues.words)
            .map(|cue| cue.text.clone())
            .collect()
    }

    pub fn is_a_scripts_text(&self, text: &str) -> bool {
        opening(text).is_some_and(|opening| self.openings.contains(opening))
    }

    pub fn phrasing(&self, verb: &str, slots: usize) -> Option<&Phrasing> {
        self.phrasings.iter().find(|one| one.verb == verb && one.slots.len() == slots)
    }
}

fn opening(text: &str) -> Option<&[u8]> {
    text.trim_start().as_bytes().get(..OPENING)
}

/// The first for each verb and list of slots. A script's own words are guessed apart.
fn one_of_each(all: &[Phrasing]) -> Rc<[Phrasing]> {
    let mut kept: Vec<Phrasing> = Vec::new();
    for one in all.iter().filter(|one| one.origin != Origin::Scripts) {
        if !kept.iter().any(|known| known.verb == one.verb && known.slots == one.slots) {
            kept.push(one.clone());
        }
    }
    kept.into()
}

pub fn is_portable(world: &World, thing: EntityId) -> bool {
    world.kind(thing) == Kind::Item && !world.flag(thing, keys::FIXED) && !world.is_part(thing)
}

/// None of a crowd, since it says nothing of any two.
fn pairs(things: &[EntityId]) -> impl Iterator<Item = (EntityId, EntityId)> {
    let firsts = things.iter().filter(|_| things.len() <= MOST_NAMED_TOGETHER);
    firsts.flat_map(|one| things.iter().map(|other| (*one, *other)))
}

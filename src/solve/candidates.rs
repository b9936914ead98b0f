//! The commands worth trying in a state: each verb's grammar, filled from what is in scope.

use std::collections::{BTreeSet, HashSet};

use ager_engine::keys::Space;
use ager_engine::parser::{Phrasing, SlotKind};
use ager_engine::verbs::{self, Intent};
use ager_engine::world::Role;
use ager_engine::{EntityId, Kind, Value, World, limits};

use super::cues::{Cues, can_be_typed};
use super::guesses;
use super::table::Table;

/// They take a state further from any goal, unless the world hints otherwise.
const AIMLESS: [&str; 14] = [
    "drop",
    "put",
    "give",
    "close",
    "lock",
    "wear",
    "remove",
    "wield",
    "unwield",
    "switch_off",
    "switch",
    "eat",
    "drink",
    "sell",
];
/// Without a script they do nothing, or only what other commands and moves do.
const ONLY_IF_HEARD: [&str; 16] = [
    "attack", "block", "dodge", "back", "travel", "peer", "wait", "suicide", "hint", "status",
    "spells", "wares", "order", "show", "say", "score",
];
/// The everyday verbs that work by themselves; the rest are gestures.
const MECHANISMS: [&str; 11] = [
    "ask",
    "buy",
    "drink",
    "eat",
    "read",
    "search",
    "sell",
    "switch",
    "switch_off",
    "switch_on",
    "talk",
];

#[derive(Debug, Default)]
pub struct Candidate {
    pub text: String,
    pub objects: Vec<EntityId>,
    /// From the grammar, and not guessed from a script.
    pub is_grammatical: bool,
    pub is_aimless: bool,
    /// An exit, or something that a script close by has a hook for.
    pub is_expected: bool,
}

/// What the player can refer to, and whose scripts may hear a command.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub world: &'a World,
    pub player: EntityId,
    pub things: Vec<(EntityId, String)>,
    /// The world, the room and the player.
    pub around: Vec<EntityId>,
}

type Filling = (Value, String);

pub fn list(table: &Table) -> Vec<Candidate> {
    let scene = Scene::new(table);
    let mut all = Vec::new();
    if table.is_asked() {
        all.extend(scene.answers().map(|text| Candidate {
            text,
            is_expected: true,
            ..Candidate::default()
        }));
    } else {
        table.lore.phrasings.iter().for_each(|phrasing| scene.fill(phrasing, &mut all));
        guesses::add(&scene, &mut all);
    }
    // Of several commands with one effect, the first is the one that is shown.
    all.sort_by_key(|candidate| (candidate.objects.len(), !candidate.is_grammatical));
    let mut seen = HashSet::new();
    all.retain(|candidate| seen.insert(candidate.text.clone()));
    all
}

/// The commands that let so many units pass, up to a number that anyone would type.
pub fn waits(table: &Table, units: i64) -> Vec<String> {
    const MOST: usize = 100;
    let lengths =
        (0..units).step_by(limits::WAIT as usize).map(|gone| (units - gone).min(limits::WAIT));
    let wait = |length: i64| match length {
        1 => Some(table.lore.phrasing("wait", 0)?.with(&[])),
        _ => Some(table.lore.phrasing("wait", 1)?.with(&[&length.to_string()])),
    };
    lengths.take(MOST).filter_map(wait).collect()
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table) -> Self {
        let (world, player) = (&table.game.world, table.player());
        let scope = world.scope(player);
        let is_idle_limb = |thing| {
            world.is_part(thing)
                && world.encloses(player, thing)
                && world.holders(thing).all(|holder| holder == player || world.is_part(holder))
                && !table.lore.is_singled_out(world, thing)
        };
        let named = scope
            .iter()
            .filter(|thing| !is_idle_limb(**thing))
            .filter_map(|thing| Some((*thing, table.game.words_naming(player, *thing, &scope)?)));
        let around = [Some(EntityId::WORLD), table.room(), Some(player)];
        Self {
            table,
            world,
            player,
            things: named.collect(),
            around: around.into_iter().flatten().collect(),
        }
    }

    pub fn owners(&self) -> impl Iterator<Item = EntityId> {
        let things = self.things.iter().map(|thing| thing.0).filter(|thing| *thing != self.player);
        let exits =
            self.table.room().into_iter().flat_map(|room| self.world.members(room, Role::Exit));
        self.around.iter().copied().chain(things).chain(exits).chain(self.topics())
    }

    pub fn cues(&self, owner: EntityId) -> impl Iterator<Item = &Cues> {
        self.table.lore.cues_of(self.world, owner)
    }

    pub fn is_portable(&self, thing: EntityId) -> bool {
        self.world.kind(thing) == Kind::Item
            && !self.world.flag(thing, ager_engine::keys::FIXED)
            && !self.world.is_part(thing)
    }

    fn fill(&self, phrasing: &Phrasing, all: &mut Vec<Candidate>) {
        let verb = phrasing.verb.as_str();
        let hooks = ["before", "do", "report", "after"].map(|phase| format!("{phase}_{verb}"));
        let hears = |owner: &EntityId| {
            self.cues(*owner).any(|cues| hooks.iter().any(|hook| cues.names.contains(hook)))
                || self
                    .world
                    .entity(*owner)
                    .answers
                    .iter()
                    .any(|one| one.cues.iter().any(|cue| cue == verb))
                || !self.world.entity(*owner).outcomes.is_empty()
                    && matches!(verb, "open" | "close" | "lock" | "unlock")
        };
        let hearers: Vec<_> = self.owners().filter(hears).collect();
        let is_heard_here = self.around.iter().any(|owner| hearers.contains(owner))
            || verb == "say" && self.owners().any(|owner| self.listens(owner));
        let is_own = self.world.definition().verbs.iter().any(|own| own.id == verb)
            && verbs::signatures(verb).is_none();
        let works_alone = !ONLY_IF_HEARD.contains(&verb)
            && (verbs::signatures(verb).is_some() || MECHANISMS.contains(&verb));
        if !works_alone && !is_heard_here && hearers.is_empty() && !is_own {
            return;
        }
        for fillings in self.combinations(phrasing) {
            let [first, second] =
                [0, 1].map(|at| fillings.get(at).map_or(Value::None, |one| one.0.clone()));
            let intent =
                Intent { verb: phrasing.verb.clone().into(), actor: self.player, first, second };
            let objects: Vec<_> = intent.objects().collect();
            let is_expected = verb == "go" || objects.iter().any(|thing| hearers.contains(thing));
            // With two objects, these are only longer ways to say the same.
            let is_longhand =
                objects.len() == 2 && matches!(verb, "take" | "buy" | "sell" | "switch_on");
            if is_expected
                || is_heard_here
                || is_own && objects.len() < 2
                || works_alone && !is_longhand && verbs::is_possible(self.world, &intent)
            {
                let words: Vec<_> = fillings.iter().map(|one| one.1.as_str()).collect();
                let text = self.bare_direction(&intent).unwrap_or_else(|| phrasing.with(&words));
                let is_aimless = AIMLESS.contains(&verb) && !self.is_hinted(verb, &objects);
                all.push(Candidate {
                    text,
                    objects,
                    is_grammatical: true,
                    is_aimless,
                    is_expected,
                });
            }
        }
    }

    fn bare_direction(&self, intent: &Intent) -> Option<String> {
        let exit = intent
            .first
            .entity()
            .filter(|exit| intent.verb == "go" && self.world.kind(*exit) == Kind::Exit)?;
        self.direction(exit)
    }

    /// Of the exit that its direction leads through.
    fn direction(&self, exit: EntityId) -> Option<String> {
        let direction = self.world.direction_of(exit)?;
        let is_first = self.world.exit_towards(self.world.holder(exit)?, direction) == Some(exit);
        is_first.then(|| self.world.language_of(self.player).get().direction_word(direction).into())
    }

    fn is_hinted(&self, verb: &str, objects: &[EntityId]) -> bool {
        let (lore, world) = (&self.table.lore, self.world);
        match (verb, objects) {
            ("put" | "give", &[item, holder]) => lore.go_together(world, item, holder),
            ("drop", &[item]) => {
                self.table.room().is_some_and(|room| lore.go_together(world, item, room))
            }
            ("wear", &[item]) => !lore.is_inert(world, item),
            _ => false,
        }
    }

    fn listens(&self, owner: EntityId) -> bool {
        let is_ear =
            |name: &String| name == "on_hear" || name.starts_with("onSay") || name == "onEvent";
        !self.world.entity(owner).replies.is_empty()
            || self.cues(owner).any(|cues| cues.names.iter().any(is_ear))
    }

    fn combinations(&self, phrasing: &Phrasing) -> Vec<Vec<Filling>> {
        let choices: Vec<_> =
            phrasing.slots.iter().map(|slot| self.fillings(*slot, &phrasing.verb)).collect();
        match &choices[..] {
            [firsts] => firsts.iter().map(|first| vec![first.clone()]).collect(),
            [firsts, seconds] => {
                // One thing is brought to another, so two fixtures make no pair.
                let is_pair =
                    |first: &Filling, second: &Filling| match (first.0.entity(), second.0.entity())
                    {
                        (Some(one), Some(other)) => {
                            one != other
                                && [one, other].iter().any(|thing| {
                                    self.is_portable(*thing)
                                        || self.world.kind(*thing) == Kind::Spell
                                        || !self.world.entity(*thing).scripts.is_empty()
                                })
                        }
                        _ => true,
                    };
                let pairs = firsts.iter().flat_map(|first| {
                    seconds
                        .iter()
                        .filter(move |second| is_pair(first, second))
                        .map(|second| vec![first.clone(), second.clone()])
                });
                pairs.collect()
            }
            _ => vec![Vec::new()],
        }
    }

    fn fillings(&self, slot: SlotKind, verb: &str) -> Vec<Filling> {
        let (world, player) = (self.world, self.player);
        let things = |fits: &dyn Fn(EntityId) -> bool| {
            let fitting = self.things.iter().filter(|thing| fits(thing.0));
            fitting.map(|(thing, words)| (Value::Entity(*thing), words.clone())).collect()
        };
        let named = |among: Vec<EntityId>| -> Vec<Filling> {
            let words = |one: EntityId| {
                let direction =
                    (world.kind(one) == Kind::Exit).then(|| self.direction(one)).flatten();
                let name = |one| self.table.game.words_naming(player, one, &among);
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
                    && !self.table.lore.mentions("do_ask")
                    && !self.table.lore.mentions("before_ask") =>
            {
                named(self.topics()).into_iter().map(|topic| said(topic.1)).collect()
            }
            SlotKind::Topic | SlotKind::Text => {
                let topics = named(self.topics()).into_iter().map(|topic| topic.1);
                topics.chain(self.words()).map(said).collect()
            }
            SlotKind::Number => self
                .numbers()
                .into_iter()
                .map(|number| (number.into(), number.to_string()))
                .collect(),
            SlotKind::File => Vec::new(),
        }
    }

    fn topics(&self) -> Vec<EntityId> {
        let details =
            self.world.company(self.player).flat_map(|one| self.world.members(one, Role::Detail));
        details.filter(|detail| self.world.entity(*detail).abilities.topic).collect()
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

    fn answers(&self) -> impl Iterator<Item = String> {
        let language = self.world.language_of(self.player).get();
        let yes_and_no = ["on", "off"]
            .into_iter()
            .flat_map(|list| language.written(list).split(' ').filter(move |word| *word != list));
        let numbers = self.numbers().into_iter().map(|number| number.to_string());
        yes_and_no
            .map(String::from)
            .chain(numbers)
            .chain(self.words())
            .chain(self.table.lore.possible_answers())
    }
}

//! Which parts of the state can matter to winning.

use std::collections::HashSet;

use ager_engine::definition::{Entity, LineKind, ScriptId, ScriptUse};
use ager_engine::keys::{self, Key, Space, untyped};
use ager_engine::world::{Part, Role};
use ager_engine::{Definition, EntityId, Kind, World};
use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use super::influence::Influence;

/// What the engine keeps for itself. The choices on offer follow from the rest of the state.
const BOOKKEEPING: [Key; 10] = [
    untyped::TARGET,
    untyped::ROUTE,
    untyped::SEEN_LEAVING,
    untyped::INITIATIVE,
    untyped::FOUGHT,
    untyped::TONGUE,
    untyped::WEAPON,
    untyped::SPELL,
    untyped::CHOICES,
    untyped::COVERS,
];
/// What matters only if a script steers by it, under one of these names.
pub const READ_AS: [(Key, &[&str]); 6] = [
    (untyped::LAST_ROOM, &["getlastroom"]),
    (untyped::VISITED, &["has_visited"]),
    (untyped::AWARDS, &["has_award"]),
    (untyped::POSTURE, &["posture"]),
    (untyped::SCORE, &["score"]),
    (untyped::TURN, &["turn", "turns"]),
];
/// The verbs to which an answer is only other words.
const SENSING: [&str; 5] = ["examine", "read", "listen", "smell", "touch"];

pub struct Relevance {
    pub influence: Influence,
    /// The parts of dialogues and the topics from which something can come.
    fruitful: HashSet<EntityId>,
    by_key: FxHashMap<Key, bool>,
}

impl Relevance {
    pub fn new(world: &World, analysis: &Analysis, counts_text: bool) -> Self {
        let definition = world.definition();
        let variables = world.entities().flat_map(|one| world.keys(one, Space::Property));
        let declared = variables.map(|key| world.spelling(key).to_lowercase()).collect();
        let mut influence = Influence::new(declared, analysis.function_names(), counts_text);
        let (wording, mut read) = (wording(world), HashSet::new());
        for (id, script) in definition.scripts().filter(|one| one.1.usage != ScriptUse::Messages) {
            let (text, is_wording) = (script.source.text.as_str(), wording.contains(&id));
            match (read.insert((text, is_wording)), is_wording) {
                (true, true) => influence.read_wording(text),
                (true, false) => influence.read(text),
                (false, _) => {}
            }
        }
        influence.settle();
        let mut relevance =
            Self { influence, fruitful: HashSet::new(), by_key: FxHashMap::default() };
        relevance.find_fruitful_lines(world, counts_text);
        relevance
    }

    pub fn can_matter(&mut self, world: &World, part: Part) -> bool {
        let Part::Cell(entity, key) = part else { return true };
        let is_fruitful = |line| self.fruitful.contains(&world.original(line));
        match key.towards(EntityId::WORLD) {
            untyped::ASKED => {
                let is_once = world.entity(key.other).line.as_ref().is_some_and(|line| line.once);
                self.influence.steers("asked")
                    || is_once && is_fruitful(key.other)
                    || world.is_set(key.other, keys::GIVES)
            }
            untyped::KNOWS => self.influence.steers("knows") || is_fruitful(key.other),
            untyped::HAPPENING | untyped::HAPPENED => {
                !world.entity(entity).scripts.is_empty()
                    || ["happening", "happened", "turns"]
                        .iter()
                        .any(|one| self.influence.steers(one))
            }
            key => *self.by_key.entry(key).or_insert_with(|| is_read(&self.influence, world, key)),
        }
    }

    pub fn last_stage(&self, world: &World, key: Key) -> Option<i64> {
        let variable = (key.space == Space::Property).then(|| world.spelling(key))?;
        self.influence.counters.last_stage(variable)
    }

    /// Whether the player is at a part of a dialogue from which nothing can come.
    pub fn is_small_talk(&self, world: &World, player: EntityId) -> bool {
        let part = world.get(player, keys::DIALOGUE);
        part.is_some_and(|part| !self.fruitful.contains(&world.original(dialogue_of(world, part))))
            && !self.influence.steers("dialogue")
    }

    fn find_fruitful_lines(&mut self, world: &World, counts_text: bool) {
        let definition = world.definition();
        let lines: Vec<_> = definition.entities().filter(|one| one.1.line.is_some()).collect();
        let is_watched = counts_text || self.influence.steers("asked");
        let mut open = Vec::new();
        // Each line, with those that lead to it.
        let mut ways_in: FxHashMap<EntityId, Vec<EntityId>> = FxHashMap::default();
        for (id, entity) in lines {
            let assignments = entity.line.iter().flat_map(|line| &line.assignments);
            let variables: Vec<_> = assignments.map(|assignment| assignment.variable).collect();
            if is_watched
                || is_overheard(world, id)
                || world.is_set(id, keys::GIVES)
                || world.is_set(id, keys::POINTS) && self.influence.steers("score")
                || variables.into_iter().any(|key| is_read(&self.influence, world, key))
            {
                open.push(id);
            }
            let onward = world.members(id, Role::Detail).chain(world.get(id, keys::LEADS_TO));
            for next in onward.chain(world.list(id, keys::TEACHES).iter()) {
                ways_in.entry(next).or_default().push(id);
            }
        }
        while let Some(line) = open.pop() {
            if self.fruitful.insert(line) {
                open.extend(ways_in.remove(&line).unwrap_or_default());
            }
        }
    }
}

fn is_read(influence: &Influence, world: &World, key: Key) -> bool {
    if let Some((_, names)) = READ_AS.iter().find(|entry| entry.0 == key) {
        let has_schedules = !world.definition().scheduled_by_turn.is_empty();
        return key == untyped::TURN && has_schedules
            || names.iter().any(|one| influence.steers(one));
    }
    match key.space {
        Space::Memory => false,
        _ if BOOKKEEPING.contains(&key) => false,
        Space::Property if [untyped::STATE, untyped::CLOSED, untyped::LOCKED].contains(&key) => {
            true
        }
        Space::Property | Space::Variable => influence.can_matter(world.spelling(key)),
        _ => true,
    }
}

/// Whether a script may act on its being spoken.
fn is_overheard(world: &World, line: EntityId) -> bool {
    let hooks: &[&str] = match world.entity(line).line_kind() {
        Some(LineKind::Topic) => &["_ask", "_tell", "_show", "_yes", "_no", "_sorry"],
        _ => &["_choose"],
    };
    let definition = world.definition();
    let mut hearers = world.bearer_of(line).into_iter().chain([EntityId::WORLD]);
    let hears = |script: &ScriptId| {
        hooks.iter().any(|hook| definition.script(*script).source.text.contains(hook))
    };
    let is_shared = world.bearer_of(line).is_none_or(|one| world.kind(one) != Kind::Mobile);
    is_shared
        || !world.entity(line).scripts.is_empty()
        || hearers.any(|one| world.entity(one).scripts.iter().any(hears))
}

fn dialogue_of(world: &World, part: EntityId) -> EntityId {
    let holders = std::iter::successors(Some(part), |inner| world.holder(*inner));
    holders.take_while(|one| world.entity(*one).line.is_some()).last().unwrap_or(part)
}

/// The conditions that only pick words. An answer's may refuse a verb, and a name's hide a thing.
fn wording(world: &World) -> HashSet<ScriptId> {
    let definition: &Definition = world.definition();
    let is_active = |id: EntityId, entity: &Entity| {
        // One whose text comes out empty is not there to be acted on.
        entity.kind == Kind::Detail
            && (!entity.scripts.is_empty()
                || !entity.answers.is_empty()
                || entity.line.as_ref().is_some_and(|line| !line.assignments.is_empty())
                || [untyped::GIVES, untyped::TEACHES].iter().any(|key| world.is_set(id, *key)))
    };
    let (mut wording, mut steering) = (HashSet::new(), HashSet::new());
    for (id, entity) in definition.entities() {
        let is_a_dialogue = |one| world.entity(one).line_kind() == Some(LineKind::Dialogue);
        let only_talks = !world.members(id, Role::Detail).any(is_a_dialogue);
        let is_words = |verb: &String| SENSING.contains(&&**verb) || verb == "talk" && only_talks;
        let answers = entity.answers.iter().filter(|answer| answer.cues.iter().all(is_words));
        let texts = (entity.replies.iter().chain(answers).map(|reply| &reply.text))
            .chain(entity.exit.iter().map(|exit| &exit.blocked))
            .chain(entity.introduction.as_deref())
            .chain(entity.schedule.iter().map(|appointment| &appointment.text))
            .chain((!is_active(id, entity)).then_some(&entity.description));
        let own: HashSet<_> = texts.flat_map(|text| text.conditions()).collect();
        steering.extend(entity.conditions().filter(|condition| !own.contains(condition)));
        wording.extend(own);
    }
    let scenes = definition.scenes.iter().flat_map(|scene| [&scene.opening, &scene.closing]);
    let hints = definition.hints.iter().map(|hints| &hints.steps);
    wording.extend(scenes.chain(hints).flat_map(|text| text.conditions()));
    steering
        .extend(definition.scenes.iter().flat_map(|scene| [scene.begins, scene.ends]).flatten());
    &wording - &steering
}

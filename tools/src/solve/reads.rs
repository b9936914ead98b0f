//! What the scripts that hear a command may look at. While none of that changes, a command that
//! did nothing is not worth another try.

use std::collections::HashSet;
use std::rc::Rc;

use ager_engine::keys::{Key, Space, untyped};
use ager_engine::symbol::Symbol;
use ager_engine::world::Part;
use ager_engine::{EntityId, World};
use rustc_hash::FxHashSet;

use super::analysis::Analysis;
use super::cues::Function;
use super::relevance::READ_AS;

const ALSO_READ_AS: [(Key, &[&str]); 3] = [
    (untyped::TIES, &["tied"]),
    (untyped::WEARS, &["worn"]),
    (untyped::WIELDS, &["wielded", "weapon"]),
];

#[derive(Default)]
pub struct Reads {
    /// Of keys.
    names: FxHashSet<Symbol>,
    things: FxHashSet<EntityId>,
    pub asks_where: bool,
}

impl Reads {
    /// Of the owner's hooks for a verb or, with none, of all its scripts and conditions.
    pub fn new(
        analysis: &Analysis,
        world: &World,
        owner: EntityId,
        verb: Option<&str>,
    ) -> Rc<Self> {
        let is_hook = |function: &&Function| {
            let about = function.name.split_once('_').map(|parts| parts.1);
            verb.is_none() || about == verb || matches!(about, Some("any" | "hear" | "command"))
        };
        let own = analysis.cues_of(world, owner).flat_map(|cues| &cues.functions).filter(is_hook);
        let mut open: Vec<_> = own.collect();
        let mut reads = Self::default();
        if verb.is_none() && owner != EntityId::WORLD {
            let lines = world.all_within(owner).into_iter().chain(world.topics(owner));
            let lines: Vec<_> = lines.filter(|one| world.entity(*one).line.is_some()).collect();
            if !lines.is_empty() {
                reads.names.extend([untyped::KNOWS.name, untyped::ASKED.name]);
            }
            let parts = lines.into_iter().chain([owner]).map(|one| world.entity(one));
            let scripts = parts.flat_map(|one| one.conditions().chain(one.scripts.iter().copied()));
            open.extend(
                scripts.filter_map(|one| analysis.cues(one)).flat_map(|one| &one.functions),
            );
            reads.things.extend(analysis.partners(world, owner).chain([world.original(owner)]));
        }
        let mut words = HashSet::new();
        while let Some(function) = open.pop() {
            for word in function.words.iter().filter(|word| words.insert(word.as_str())) {
                open.extend(analysis.functions_called(word));
            }
        }
        reads.names.extend(words.iter().map(|word| Symbol::of(word)));
        let is_named = |names: &[&str]| {
            words.iter().any(|word| names.iter().any(|name| name.eq_ignore_ascii_case(word)))
        };
        let renamed = READ_AS.iter().chain(&ALSO_READ_AS).filter(|entry| is_named(entry.1));
        reads.names.extend(renamed.map(|entry| entry.0.name));
        reads.asks_where = is_named(&["room", "getRoom", "area"]);
        reads.things.extend(analysis.things_named(words));
        Rc::new(reads)
    }

    pub fn names(&self, world: &World, thing: EntityId) -> bool {
        self.things.contains(&world.original(thing))
    }

    pub fn covers(&self, world: &World, part: Part) -> bool {
        match part {
            // Every thing has these, so their names say little.
            Part::Cell(_, untyped::CLOSED | untyped::LOCKED) | Part::Place(_) => {
                self.names(world, part.entity())
            }
            Part::Cell(entity, key) => {
                self.names.contains(&key.name)
                    || key.space != Space::Property && self.names(world, entity)
            }
        }
    }
}

//! What a world's XML and all of its scripts declare between them.

use ager_engine::definition::ScriptId;
use ager_engine::keys::{self, Space};
use ager_engine::{EntityId, World};
use rhai::{Engine, Expr, FuncInfo};
use rustc_hash::{FxHashMap, FxHashSet};

use super::tree::{Tree, literal};
use super::uses::{self, Call, Subject, Use};

/// The names of one sort that something gives a value to.
#[derive(Default)]
pub struct Names {
    pub known: FxHashSet<String>,
    /// A script makes some up as it runs, so there may be more.
    pub is_open: bool,
}

#[derive(Default)]
pub struct Survey {
    /// Those for whom each script or condition runs.
    pub owners: FxHashMap<ScriptId, Vec<EntityId>>,
    /// Every `<var>`, of whichever thing.
    pub declared: FxHashSet<String>,
    /// Variables that scripts make with `set`, on things that are known only in play.
    pub made: Names,
    pub relations: Names,
    pub skills: Names,
    pub awards: Names,
    /// The keys of maps, and the properties of Rhai's own types.
    pub fields: FxHashSet<String>,
    pub literals: FxHashSet<String>,
    /// The numbers of parameters of each function that is registered, and that a script has.
    pub registered: FxHashMap<String, Vec<usize>>,
    pub written: FxHashMap<String, Vec<usize>>,
    /// Those that are called with no receiver, and so keep the caller's `self`.
    pub called_plainly: FxHashSet<String>,
    pub has_broken_script: bool,
}

const BLOW: [&str; 5] = ["attacker", "victim", "weapon", "outcome", "damage"];

impl Survey {
    pub fn of(world: &World, engine: &Engine, trees: &[Tree]) -> Self {
        let mut survey = Self::default();
        world.entities().for_each(|entity| survey.note_entity(world, entity));
        survey.fields.extend(BLOW.map(String::from));
        let signature =
            |info: FuncInfo| Some((info.metadata.name.to_string(), info.metadata.num_params));
        for (name, count) in engine.collect_fn_metadata(None, signature, true) {
            survey.fields.extend(name.strip_prefix("get$").map(String::from));
            survey.registered.entry(name).or_default().push(count);
        }
        for tree in trees {
            survey.has_broken_script |= !tree.compiled.errors.is_empty();
            for function in tree.ast.iter_functions() {
                let counts = survey.written.entry(function.name.into()).or_default();
                if !counts.contains(&function.params.len()) {
                    counts.push(function.params.len());
                }
            }
            uses::each(world.definition(), tree.ast, &mut |found| survey.note_use(found));
        }
        survey
    }

    fn note_entity(&mut self, world: &World, entity: EntityId) {
        let defined = world.entity(entity);
        for script in defined.scripts.iter().copied().chain(defined.conditions()) {
            self.owners.entry(script).or_default().push(entity);
        }
        let names =
            |space| world.keys(entity, space).into_iter().map(|key| world.spelling(key).to_owned());
        self.declared.extend(names(Space::Property));
        self.relations.known.extend(names(Space::Relation));
        self.skills.known.extend(names(Space::Skill));
        let trained = defined.crafts().flat_map(|craft| &craft.skills);
        self.skills.known.extend(trained.map(|(skill, _)| world.spelling(*skill).to_owned()));
        if world.get(entity, keys::POINTS).is_some() {
            self.awards.known.insert(defined.id.to_string());
        }
    }

    fn note_use(&mut self, found: Use) {
        match found {
            Use::Call(call) => self.note_call(&call),
            Use::Property { subject: Subject::Unknown, name, is_assigned: true, .. } => {
                self.fields.insert(name.into());
            }
            Use::Value(Expr::Map(map, _)) => {
                self.fields.extend(map.0.iter().map(|(key, _)| key.name.to_string()))
            }
            Use::Value(value) => self.literals.extend(literal(value).map(|(text, _)| text.into())),
            Use::Property { .. } | Use::Comparison { .. } => {}
        }
    }

    fn note_call(&mut self, call: &Call) {
        if !call.is_method {
            self.called_plainly.insert(call.name.into());
        }
        let names = match (call.name, call.rest) {
            ("set", [Expr::IntegerConstant(..), _]) => return,
            ("set" | "set_timer", [_, _]) => &mut self.made,
            ("relate" | "set_timer", [_, _, _]) => &mut self.relations,
            ("set_skill", [_, _]) => &mut self.skills,
            ("award", [_, _]) => &mut self.awards,
            _ => return,
        };
        match call.text(0) {
            Some((name, _)) => _ = names.known.insert(name.into()),
            None => names.is_open = true,
        }
    }
}

//! Which functions hear of each moment, and in what order.

use ager_engine::action::Intent;
use ager_engine::definition::ScriptId;
use ager_engine::game::{HookSite, Scripts};
use ager_engine::hooks::{Circumstances, Hook, Reply};
use ager_engine::{Definition, EntityId, Game, Value, World, verbs};
use rhai::Dynamic;

use super::values::to_dynamic;
use super::{Native, combat_hooks};
use crate::sandbox::abridged;

const PHASES: [&str; 4] = ["before", "do", "report", "after"];
const EVENTS: &[&str] = &[
    "on_simulate",
    "on_start",
    "on_join",
    "on_return",
    "on_reset",
    "on_command",
    "on_enter",
    "on_leave",
    "each_turn",
    "before_any",
    "after_any",
    "on_begin",
    "on_end",
    "on_hear",
    "on_schedule",
    "on_timer",
    "describe",
    "before_die",
    "after_die",
];

pub fn names(verbs: &[&str]) -> Vec<String> {
    let of_verbs =
        PHASES.iter().flat_map(|phase| verbs.iter().map(move |verb| format!("{phase}_{verb}")));
    of_verbs.chain(EVENTS.iter().copied().chain(combat_hooks::NAMES).map(String::from)).collect()
}

pub fn looks_like_one(name: &str) -> bool {
    name.split_once('_').is_some_and(|(first, _)| first == "on" || PHASES.contains(&first))
}

/// The two parts of the name of a verb's hook.
pub fn phase_and_verb<'a>(name: &'a str, verbs: &[&str]) -> Option<(&'a str, &'a str)> {
    name.split_once('_').filter(|(phase, verb)| PHASES.contains(phase) && verbs.contains(verb))
}

/// The functions that are named outright in a call of `after` or `every`.
fn timed(definition: &Definition) -> impl Iterator<Item = String> {
    let calls = super::scripts(definition).flat_map(|(_, script)| {
        ["after(", "every(", "after_turns(", "every_turns("]
            .into_iter()
            .flat_map(|call| script.source.text.split(call).skip(1))
    });
    calls.filter_map(|rest| Some(rest.split(';').next()?.split('"').nth(1)?.to_owned()))
}

impl Scripts for Native {
    fn begin_step(&self) {
        self.context.guard.begin_step();
    }

    fn operations(&self) -> u64 {
        self.context.guard.operations()
    }

    fn limit_operations(&self, operations: u64) {
        self.context.guard.limit_operations(operations);
    }

    fn call(&self, game: &mut Game, hook: Hook<'_>) -> Reply {
        const WORLD: EntityId = EntityId::WORLD;
        let room_of = |creature| game.world.room_of(creature).unwrap_or(WORLD);
        let killer_of = |creature| game.world.get(creature, ager_engine::keys::KILLER).into();
        match hook {
            Hook::Start => self.tell_all(game, "on_start", &[]),
            Hook::Simulate(settings) => {
                self.tell_all(game, "on_simulate", std::slice::from_ref(settings))
            }
            Hook::Call { owner, function, arguments } => {
                self.tell_each(game, &[owner], function, arguments)
            }
            Hook::Added(entity) => self.tell_each(game, &[entity], "on_start", &[]),
            Hook::Reset { area, room } => {
                self.announce(game, &[WORLD, area, room], "on_reset", &[room.into()])
            }
            Hook::Joined { player } => {
                self.announce(game, &[WORLD, player], "on_join", &[player.into()])
            }
            Hook::Returned { player } => {
                self.announce(game, &[WORLD, player], "on_return", &[player.into()])
            }
            Hook::Command { actor, text } => {
                let owners = [WORLD, room_of(actor), actor];
                self.announce(game, &owners, "on_command", &[actor.into(), text.into()])
            }
            Hook::Before(intent) => match self.tell_any(game, "before_any", intent) {
                Reply::Continue => self.tell_phase(game, "before", intent),
                ended => ended,
            },
            Hook::Perform(intent) => self.perform(game, intent),
            Hook::CarriedOut(intent) => self.tell_phase(game, "report", intent),
            Hook::After(intent) => {
                self.tell_phase(game, "after", intent);
                self.tell_any(game, "after_any", intent);
                self.let_hear(game, intent)
            }
            Hook::Turn { player } => self.tell_turn(game, player),
            Hook::Scene { scene, is_happening } => self.tell_each(
                game,
                &[scene],
                if is_happening { "on_begin" } else { "on_end" },
                &[],
            ),
            Hook::Leaving { mover, room, destination } => {
                self.tell_room(game, "on_leave", mover, (room, Some(destination)))
            }
            Hook::Entered { mover, room } => {
                let origin = game.world.get(mover, ager_engine::keys::LAST_ROOM);
                self.tell_room(game, "on_enter", mover, (room, origin))
            }
            Hook::Describe { entity, viewer } => {
                match self.tell(game, entity, "describe", &[viewer.into()]) {
                    Some((_, result)) if result.is_string() => Reply::Text(result.to_string()),
                    _ => Reply::Continue,
                }
            }
            Hook::Timer { entity, key } => self.timer(game, entity, key),
            Hook::Dying { creature } => {
                let arguments = [creature.into(), killer_of(creature)];
                self.announce(game, &[WORLD, creature], "before_die", &arguments)
            }
            Hook::Died { creature, corpse } => {
                let arguments = [creature.into(), corpse.into(), killer_of(creature)];
                self.announce(game, &[WORLD, creature], "after_die", &arguments)
            }
            Hook::Deciding { creature } => self.tell_each(game, &[creature], "choose_move", &[]),
            Hook::Landing(blow) => self.tell_blow(game, "before_blow", blow),
            Hook::Landed(blow) => self.tell_blow(game, "report_blow", blow),
            Hook::AfterBlow(blow) => self.tell_blow(game, "after_blow", blow),
            Hook::Spell(stage, casting) => self.tell_spell(game, stage, casting),
            Hook::Faded { effect, subject } => {
                self.tell_each(game, &[effect], "on_fade", &[subject.into()])
            }
            Hook::Restored
            | Hook::Assign { .. }
            | Hook::Overheard { .. }
            | Hook::Replying { .. }
            | Hook::Wording { .. }
            | Hook::Line { .. }
            | Hook::Chosen(_)
            | Hook::Refused(_)
            | Hook::RoomShown { .. } => Reply::Continue,
        }
    }

    fn test(&self, game: &mut Game, condition: ScriptId, circumstances: Circumstances) -> bool {
        let value = self.run_expression(game, (condition, "if"), circumstances, |value| {
            if value.is_bool() {
                return Ok(value);
            }
            Err(format!("a condition must be true or false, not `{}`", abridged(value)).into())
        });
        value.as_bool() == Ok(true)
    }

    fn value_of(&self, game: &mut Game, expression: ScriptId, about: Circumstances) -> Value {
        self.shown_value(game, expression, about)
    }

    fn evaluate(&self, game: &mut Game, player: EntityId, code: &str) -> Result<Value, String> {
        self.run_code(game, player, code)
    }

    fn hooks_of(&self, script: ScriptId) -> Vec<HookSite> {
        let definition = &self.context.definition;
        let known = self.context.hook_names.get_or_init(|| {
            names(&verbs::ids(definition)).into_iter().chain(timed(definition)).collect()
        });
        let compiled = self.host().compiled(script);
        let hooks = compiled.functions.iter().filter(|(name, _)| known.contains(*name));
        hooks.map(|(name, found)| HookSite { name: name.clone(), offset: found.offset }).collect()
    }

    fn has_start(&self, script: ScriptId) -> bool {
        self.context.definition.script(script).source.text.contains("on_start")
    }

    fn can_call(&self, world: &World, entity: EntityId, function: &str) -> bool {
        self.defines(world, entity, function)
    }

    fn responds_to(&self, world: &World, entity: EntityId, verb: &str) -> bool {
        let name = format!("do_{verb}");
        self.defines(world, entity, &name)
            || entity == EntityId::WORLD && !self.globals_with(&name).is_empty()
    }
}

impl Native {
    pub(super) fn defines(&self, world: &World, owner: EntityId, name: &str) -> bool {
        !world.entity(owner).scripts.is_empty() && self.host().find(world, owner, name).is_some()
    }

    /// `None` if the entity has no such function; otherwise whether it ended, and its result.
    pub(super) fn tell(
        &self,
        game: &mut Game,
        owner: EntityId,
        name: &str,
        arguments: &[Value],
    ) -> Option<(bool, Dynamic)> {
        if game.world.entity(owner).scripts.is_empty() || game.is_halted() {
            return None;
        }
        let host = self.host();
        let function = host.find(&game.world, owner, name)?;
        let result = host.run(game, owner, &function, arguments.iter().map(to_dynamic).collect());
        Some((self.context.guard.take_ended(), result.unwrap_or_default()))
    }

    /// Tells each owner once, until one ends it.
    pub(super) fn tell_each(
        &self,
        game: &mut Game,
        owners: &[EntityId],
        name: &str,
        arguments: &[Value],
    ) -> Reply {
        for (index, &owner) in owners.iter().enumerate() {
            let is_scripted = !game.world.entity(owner).scripts.is_empty();
            if is_scripted
                && !game.is_halted()
                && !owners[..index].contains(&owner)
                && matches!(self.tell(game, owner, name, arguments), Some((true, _)))
            {
                return Reply::Ended;
            }
        }
        Reply::Continue
    }

    fn tell_all(&self, game: &mut Game, name: &str, arguments: &[Value]) -> Reply {
        for entity in game.world.entities() {
            // Each has its own fuel, or a large world could not start.
            self.context.guard.begin_start();
            self.tell(game, entity, name, arguments);
        }
        Reply::Continue
    }

    fn tell_phase(&self, game: &mut Game, phase: &str, intent: &Intent) -> Reply {
        let owners = concerned(&game.world, intent);
        let also_enters = ager_engine::verbs::is_also_entering(&game.world, intent);
        match self.announce(game, &owners, &format!("{phase}_{}", intent.verb), &arguments(intent))
        {
            Reply::Continue if also_enters => {
                self.announce(game, &owners, &format!("{phase}_enter"), &arguments(intent))
            }
            reply => reply,
        }
    }

    /// Only the most particular script that knows the verb performs it.
    fn perform(&self, game: &mut Game, intent: &Intent) -> Reply {
        let name = format!("do_{}", intent.verb);
        let surroundings =
            [Some(intent.actor), game.world.room_of(intent.actor), Some(EntityId::WORLD)];
        let owners = intent.objects().chain(surroundings.into_iter().flatten());
        let mut owners = owners.chain(self.globals_with(&name).iter().copied());
        let is_done =
            owners.any(|owner| self.tell(game, owner, &name, &arguments(intent)).is_some());
        let mut delegates = || {
            let verb = self.context.definition.verbs.iter().find(|verb| verb.id == intent.verb)?;
            let [actor, first, second] = arguments(intent);
            let arguments = [actor, (*verb.id).into(), first, second];
            self.tell(game, EntityId::WORLD, verb.calls.as_ref()?, &arguments)
        };
        if is_done || delegates().is_some() { Reply::Ended } else { Reply::Continue }
    }

    fn let_hear(&self, game: &mut Game, intent: &Intent) -> Reply {
        if intent.verb != "say" {
            return Reply::Continue;
        }
        let listeners: Vec<_> =
            game.world.creatures_near(intent.actor).filter(|one| *one != intent.actor).collect();
        self.tell_each(game, &listeners, "on_hear", &arguments(intent))
    }
}

/// From the general to the particular.
pub(super) fn concerned(world: &World, intent: &Intent) -> Vec<EntityId> {
    let mut owners = super::turns::setting(world, intent.actor);
    owners.push(intent.actor);
    owners.extend(intent.objects());
    owners
}

fn arguments(intent: &Intent) -> [Value; 3] {
    [intent.actor.into(), intent.object.clone(), intent.second().clone()]
}

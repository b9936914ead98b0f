//! Which verbs a script's `parseCommand` hooks can act on. Most are a row of tests such as
//! `if (equals(verb, "ring") && ...)`, and a command with any other verb need not be shown to them.

use ager_engine::{EntityId, Game, Kind};

use super::Host;
use crate::beanshell::syntax::{Expression, ExpressionKind, Function, Literal, Statement, Unit};

/// In lower case. `None` if some hook may act on any verb.
pub fn verbs_of_interest(unit: &Unit) -> Option<Vec<String>> {
    if unit.functions.iter().any(|function| function.name == "equals") {
        return None;
    }
    let mut verbs = Vec::new();
    for hook in unit.functions.iter().filter(|function| function.name.starts_with("parseCommand")) {
        for statement in &hook.body {
            let Statement::If { arms, otherwise: None } = statement else { return None };
            for (condition, _) in arms {
                add_required(condition, verb_parameter(hook)?, &mut verbs)?;
            }
        }
    }
    Some(verbs)
}

/// It follows the actor, except in the actor's own hook.
fn verb_parameter(hook: &Function) -> Option<&str> {
    let index = usize::from(hook.parameters.len() > 2);
    hook.parameters.get(index).map(|parameter| parameter.name.as_str())
}

/// Succeeds if, for any verb but those added, the condition is false and has no effect.
fn add_required(condition: &Expression, parameter: &str, verbs: &mut Vec<String>) -> Option<()> {
    match &*condition.kind {
        ExpressionKind::Binary("&&", first, _) => add_required(first, parameter, verbs),
        ExpressionKind::Binary("||", one, other) => {
            add_required(one, parameter, verbs).and(add_required(other, parameter, verbs))
        }
        ExpressionKind::Call { receiver, name, arguments }
            if name == "equals" || name == "equalsIgnoreCase" && receiver.is_some() =>
        {
            match receiver.iter().chain(arguments).map(|one| &*one.kind).collect::<Vec<_>>()[..] {
                [ExpressionKind::Name(name), ExpressionKind::Literal(Literal::Text(verb))]
                | [ExpressionKind::Literal(Literal::Text(verb)), ExpressionKind::Name(name)] => {
                    (name == parameter).then(|| verbs.push(verb.to_lowercase()))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

impl Host<'_> {
    pub(super) fn hears_everything(self, game: &mut Game) -> bool {
        let script = game.world.entity(EntityId::WORLD).scripts.first().copied();
        script.is_some_and(|script| self.program(game, script).verbs.is_none())
    }

    /// Whether the world's script may have a command hook that takes objects.
    pub(super) fn hears_of_objects(self, game: &mut Game) -> bool {
        let script = game.world.entity(EntityId::WORLD).scripts.first().copied();
        script.is_some_and(|script| {
            let program = self.program(game, script);
            let mut hooks =
                program.functions.iter().filter(|(name, _)| name.starts_with("parseCommand"));
            program.takes_libraries
                || hooks.any(|(_, overloads)| overloads.iter().any(|one| one.parameters.len() > 3))
        })
    }

    /// Whether any script within the actor's reach may act on the verb.
    pub(super) fn is_of_interest(self, game: &mut Game, actor: EntityId, verb: &str) -> bool {
        if self.hears_everything(game) {
            return true;
        }
        let has_scripted_things = self.context.has_scripted_things.get_or_init(|| {
            let mut entities = self.context.definition.entities().map(|entry| entry.1);
            entities
                .any(|one| matches!(one.kind, Kind::Item | Kind::Mobile) && !one.scripts.is_empty())
        });
        let things = if *has_scripted_things { game.world.scope(actor) } else { Vec::new() };
        let verb = verb.to_lowercase();
        let mut owners =
            [EntityId::WORLD].into_iter().chain(game.world.room_of(actor)).chain(things);
        owners.any(|owner| {
            let script = game.world.entity(owner).scripts.first().copied();
            script.is_some_and(|script| {
                self.program(game, script).verbs.as_ref().is_none_or(|verbs| verbs.contains(&verb))
            })
        })
    }
}

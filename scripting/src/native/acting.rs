//! Functions that make things happen: actions, commands, timers and endings.

use std::rc::Rc;

use ager_engine::game::Ending;
use ager_engine::keys::{Key, Space};
use ager_engine::verbs::{self, Attempt, Intent};
use ager_engine::{EntityId, Game, Kind, Value, limits};
use rhai::{Array, Dynamic, Engine, Map, NativeCallContext};

use super::entities::with_world;
use super::telling::text_for;
use super::values::{Thing, to_value};
use super::{Context, Host};
use crate::sandbox::{Outcome, with_game};

pub fn register(engine: &mut Engine, context: &Rc<Context>) {
    let guard = Rc::clone(&context.guard);
    let none = || Dynamic::UNIT;
    engine
        .register_fn("end", move || Outcome::<()>::Err(guard.end()))
        .register_fn("act", move |actor: Thing, verb: &str| act(actor, verb, &none(), &none()))
        .register_fn("act", move |actor: Thing, verb: &str, first: Dynamic| {
            act(actor, verb, &first, &none())
        })
        .register_fn("act", |actor: Thing, verb: &str, first: Dynamic, second: Dynamic| {
            act(actor, verb, &first, &second)
        })
        .register_fn("say", say)
        .register_fn("command", |actor: Thing, text: &str| -> Outcome<()> {
            as_creature(actor, |game, actor| {
                let has_room = game.enqueue(actor, text);
                has_room.then_some(()).ok_or_else(|| {
                    format!("at most {} commands can wait", limits::QUEUED_COMMANDS).into()
                })
            })?
        })
        .register_fn("die", |creature: Thing| as_creature(creature, Game::kill))
        .register_fn("win", |player: Thing| {
            as_creature(player, |game, player| game.end_story(player, Ending::Won))
        })
        .register_fn("lose", |player: Thing| {
            as_creature(player, |game, player| game.end_story(player, Ending::Lost))
        });
    register_timers(engine, context);
    register_progress(engine);
    super::compiling::methods::register(engine, context);
}

fn register_progress(engine: &mut Engine) {
    engine
        .register_fn("award", |player: Thing, name: &str, points: i64| {
            as_creature(player, |game, player| game.award(player, name, points))
        })
        .register_fn("has_award", |player: Thing, name: &str| {
            with_game(|game| game.has_award(player.0, name))
        })
        .register_fn("has_visited", |player: Thing, room: Thing| {
            with_world(|world| world.has_visited(player.0, room.0))
        })
        .register_fn("can_see", |player: Thing, room: Thing| {
            with_world(|world| !world.is_dark(room.0) || world.has_light(player.0))
        });
}

fn register_timers(engine: &mut Engine, context: &Rc<Context>) {
    for (name, repeats) in [("after", false), ("every", true)] {
        let shared = Rc::clone(context);
        let schedule = move |call: NativeCallContext,
                             thing: Thing,
                             units: i64,
                             function: &str,
                             arguments: Array| {
            schedule(
                Host { engine: call.engine(), context: &shared },
                thing.0,
                (units, repeats),
                function,
                arguments,
            )
        };
        engine.register_fn(name, schedule.clone());
        engine.register_fn(
            name,
            move |call: NativeCallContext, thing: Thing, units: i64, function: &str| {
                schedule(call, thing, units, function, Array::new())
            },
        );
    }
    let set_timer = |thing: Thing, space, name: &str, other, units| {
        with_world(|world| {
            let key = world.key(space, name).towards(other);
            world.set_timer(thing.0, key, units);
        });
    };
    engine
        .register_fn("cancel", |thing: Thing, function: &str| {
            with_world(|world| world.unset(thing.0, Key::new(Space::Call, function)))
        })
        .register_fn("set_timer", move |thing: Thing, name: &str, units: i64| {
            set_timer(thing, Space::Property, name, EntityId::WORLD, units)
        })
        .register_fn("set_timer", move |thing: Thing, name: &str, other: Thing, units: i64| {
            set_timer(thing, Space::Relation, name, other.0, units)
        })
        .register_fn("time_left", |thing: Thing, name: &str| {
            let mut keys =
                [Space::Call, Space::Property].into_iter().map(|space| Key::new(space, name));
            with_world(|world| {
                keys.find_map(|key| world.time_left(thing.0, key))
                    .map_or(Dynamic::UNIT, Dynamic::from)
            })
        });
}

fn schedule(
    host: Host,
    owner: EntityId,
    (units, repeats): (i64, bool),
    function: &str,
    arguments: Array,
) -> Outcome<()> {
    let arguments = to_value(&arguments.into())?;
    with_world(|world| {
        if host.find(world, owner, function).is_none() {
            return Err(format!("`{}` has no function `{function}`", world.id(owner)).into());
        }
        let units = units.max(1);
        let key = world.key(Space::Call, function);
        world.set(
            owner,
            key,
            [if repeats { Value::Int(units) } else { Value::None }, arguments]
                .into_iter()
                .collect::<Value>(),
        );
        world.set_timer(owner, key, units);
        Ok(())
    })
}

pub fn as_creature<T>(thing: Thing, body: impl FnOnce(&mut Game, EntityId) -> T) -> Outcome<T> {
    with_game(|game| match game.world.kind(thing.0) {
        Kind::Mobile => Ok(body(game, thing.0)),
        _ => Err(format!("`{}` is not a creature", game.world.id(thing.0)).into()),
    })
}

/// Hooks take one string, so of a translated text they get what the first player present reads.
fn say(actor: Thing, text: Dynamic) -> Outcome<()> {
    as_creature(actor, |game, actor| {
        let room = game.world.room_of(actor);
        let listener = room.and_then(|room| game.players_in(room).first().copied());
        let for_hooks = text_for(game, listener.unwrap_or(actor), &text)?;
        let untranslated = text_for(game, EntityId::WORLD, &text)?;
        let translations = text.try_cast::<Map>().unwrap_or_default();
        game.say_translated(actor, &for_hooks, |language| {
            let translation = translations.get(language.code()).filter(|text| text.is_string());
            translation.map_or_else(|| untranslated.clone(), Dynamic::to_string)
        });
        Ok(())
    })?
}

/// Returns whether the action was carried out.
pub fn act(actor: Thing, verb: &str, first: &Dynamic, second: &Dynamic) -> Outcome<bool> {
    let (first, second) = (to_value(first)?, to_value(second)?);
    as_creature(actor, |game, actor| {
        match game.perform(Intent { verb: verb.to_owned().into(), actor, first, second }) {
            Attempt::Malformed if verbs::ids(game.world.definition()).contains(&verb) => Err(
                format!("`{verb}` does not take these objects; it takes those that its hooks get")
                    .into(),
            ),
            Attempt::Malformed => Err(format!("there is no verb `{verb}`").into()),
            attempt => Ok(attempt == Attempt::Done),
        }
    })?
}

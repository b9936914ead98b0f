//! `end()`, finding entities, calling other scripts, exceptions and the engine's switches.

use std::rc::Rc;

use ager_engine::hooks::Reply;
use ager_engine::keys::{REAL_TIME, UNIT_MS};
use ager_engine::language::fold_phrase;
use ager_engine::{EntityId, Kind};

use super::{Call, Member, done};
use crate::classic::java::{Evaluated, Exception, Java, Problem};

pub const MEMBERS: &[Member] = &[
    ("-", "end", |call| Err(Problem::Passing(call.host.context.guard.end()))),
    ("-", "equals", |call| match (call.argument(0)?, call.argument(1)?) {
        (Java::Text(one), Java::Text(other)) => done(one.to_lowercase() == other.to_lowercase()),
        (one, other) => done(one.is_same(other)),
    }),
    ("Object", "equals", |call| done(call.this.is_same(call.argument(0)?))),
    ("Object", "toString", |call| done(call.this.to_text(call.world()))),
    ("-, World", "room, getRoom", |call| find(call, Some(Kind::Room))),
    ("-, World", "item, getItem", |call| find(call, Some(Kind::Item))),
    ("-, World", "mobile, getMobile, getMob", |call| find(call, Some(Kind::Mobile))),
    ("-, World", "abstractEntity, getAbstractEntity", |call| find(call, Some(Kind::Abstract))),
    ("-, World", "spell, getSpell", |call| find(call, Some(Kind::Spell))),
    ("-, World", "entity, getEntity, getObject", |call| find(call, None)),
    ("World", "getPlayer", |call| {
        done(call.game.current_player().or(call.world().definition().players.first().copied()))
    }),
    ("World", "getPlayerList", |call| Ok(Java::list(call.world().players()))),
    ("World", "getRooms", |call| {
        Ok(Java::list(
            call.world().entities().filter(|entity| call.world().kind(*entity) == Kind::Room),
        ))
    }),
    ("Entity", "getID, getItsID", |call| {
        done(call.host.context.number_of(call.world(), call.me()?))
    }),
    ("Entity", "getTitle, getUniqueName", |call| done(&*call.world().id(call.me()?))),
    ("Entity, World", "execCode", exec_code),
    ("ParserMethods", "refersToEntity", |call| {
        done(refers_to(call, call.text(0)?, call.optional_entity(1), call.flag(2)?))
    }),
    ("ParserMethods", "refersToEntities", |call| {
        let (text, plurals) = (call.text(0)?, [call.flag(3)?, call.flag(4)?]);
        let mut cuts = text.match_indices(' ').map(|(cut, _)| text.split_at(cut));
        done(cuts.any(|(one, two)| {
            refers_to(call, one, call.optional_entity(1), plurals[0])
                && refers_to(call, two, call.optional_entity(2), plurals[1])
        }))
    }),
    ("Thread", "currentThread", |call| Ok(call.this.clone())),
    ("Thread", "setRealTimeEnabled", |call| {
        let enabled = call.flag(0)?;
        call.game.world.set(EntityId::WORLD, REAL_TIME, enabled);
        done(())
    }),
    ("Thread", "setRealTimeQuantum", |call| {
        let milliseconds = call.integer(0)?;
        call.game.world.set(EntityId::WORLD, UNIT_MS, milliseconds);
        done(())
    }),
    // AGE's debugger has no counterpart, and a player must never get its `eval` command.
    ("Debug", "setEvalEnabled, setCodeDebugging", |_| done(())),
    ("Debug, PrintStream", "println, print", |call| {
        tracing::debug!("{}", call.printed(0).unwrap_or_default().escape_debug());
        done(())
    }),
    (
        "-",
        "new Throwable, new Exception, new RuntimeException, new NumberFormatException, new IllegalArgumentException",
        |call| {
            let class = call.name.trim_start_matches("new ").into();
            Ok(Java::Exception(Rc::new(Exception {
                class,
                message: call.printed(0).unwrap_or_default(),
            })))
        },
    ),
    ("Throwable", "getMessage", |call| {
        done(if let Java::Exception(exception) = call.this {
            exception.message.as_str()
        } else {
            ""
        })
    }),
    ("Throwable", "printStackTrace", |call| {
        tracing::debug!("{}", call.this.to_text(call.world()).escape_debug());
        done(())
    }),
];

/// By name or number. Null if there is none.
pub fn find(call: &Call, kind: Option<Kind>) -> Evaluated {
    let (world, context) = (call.world(), call.host.context);
    let found = match call.argument(0)? {
        Java::Text(name) => match name.parse() {
            Ok(number) => context.numbered(world, number, kind),
            Err(_) => {
                world.find(name).filter(|found| kind.is_none_or(|kind| world.kind(*found) == kind))
            }
        },
        _ => context.numbered(world, call.integer(0)?, kind),
    };
    done(found.map(|found| call.game.stand_in(found)))
}

/// Returns whether the function reached `end()`, which does not end the caller.
fn exec_code(call: &mut Call) -> Evaluated {
    let arguments = call.read(1, |arguments| arguments.elements(call.world()))?;
    let (owner, name) = (call.me()?, call.text(0)?);
    done(call.host.hook(call.game, owner, name, &arguments) == Reply::Ended)
}

/// Null stands for anything.
fn refers_to(call: &Call, text: &str, entity: Option<EntityId>, plural: bool) -> bool {
    entity.is_none_or(|entity| {
        call.host.context.priority(call.world(), entity, &fold_phrase(text), plural).is_some()
    })
}

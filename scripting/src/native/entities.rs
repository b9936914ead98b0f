//! Functions that find, move, make and relate entities.

use ager_engine::keys::{Key, Space};
use ager_engine::language::Gender;
use ager_engine::source::nearest;
use ager_engine::world::{Nook, Role};
use ager_engine::{EntityId, Kind, World, limits};
use rhai::{Array, Dynamic, Engine};

use super::values::{Thing, to_dynamic, to_stored};
use crate::sandbox::costs::charge_copy;
use crate::sandbox::{Outcome, with_game};

pub const LOOKUPS: [(&str, Option<Kind>); 7] = [
    ("scene", Some(Kind::Abstract)),
    ("area", Some(Kind::Abstract)),
    ("entity", None),
    ("room", Some(Kind::Room)),
    ("item", Some(Kind::Item)),
    ("mobile", Some(Kind::Mobile)),
    ("spell", Some(Kind::Spell)),
];

pub fn takes_an_id(function: &str) -> bool {
    function == "create" || LOOKUPS.iter().any(|(lookup, _)| *lookup == function)
}

pub fn with_world<T>(body: impl FnOnce(&mut World) -> T) -> T {
    with_game(|game| body(&mut game.world))
}

pub fn register(engine: &mut Engine) {
    for (name, kind) in LOOKUPS {
        engine.register_fn(name, move |id: &str| {
            with_game(|game| find(&game.world, id, kind).map(|found| Thing(game.stand_in(found))))
        });
    }
    engine
        .register_fn("create", |id: &str| {
            with_world(|world| made(find(world, id, None)?, world, World::instantiate))
        })
        .register_fn("copy", |thing: Thing| {
            with_world(|world| {
                charge_copy(world, thing.0)?;
                made(thing.0, world, World::copy)
            })
        })
        .register_fn("has", |holder: Thing, thing: Thing| {
            with_world(|world| {
                [Role::Item, Role::Occupant]
                    .into_iter()
                    .any(|role| world.has(holder.0, role, thing.0))
                    || world.seat_of(thing.0) == Some(holder.0)
            })
        })
        .register_fn("encloses", |outer: Thing, inner: Thing| {
            with_world(|world| world.is_within(inner.0, outer.0))
        })
        .register_fn("move_to", |thing: Thing, holder: Thing| {
            with_world(|world| move_to(world, thing.0, holder.0))
        })
        .register_fn("move_under", |thing: Thing, cover: Thing| {
            with_world(|world| move_to_nook(world, thing.0, Nook::Under, cover.0))
        })
        .register_fn("move_behind", |thing: Thing, cover: Thing| {
            with_world(|world| move_to_nook(world, thing.0, Nook::Behind, cover.0))
        })
        .register_fn("remove", |thing: Thing| with_world(|world| world.remove(thing.0)))
        .register_fn("set_gender", |player: Thing, gender: &str| -> Outcome<()> {
            let named =
                Gender::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(gender));
            let (_, gender) = named.ok_or("a gender is `masculine` or `feminine`")?;
            with_world(|world| world.set_gender(player.0, gender));
            Ok(())
        })
        .register_fn("stat", |thing: Thing, name: &str| {
            with_world(|world| world.stat(thing.0, name))
        })
        .register_fn("skill", |thing: Thing, name: &str| {
            with_world(|world| world.skill(thing.0, name))
        })
        .register_fn("set_skill", |thing: Thing, name: &str, value: i64| {
            with_world(|world| world.set_skill(thing.0, name, value))
        })
        .register_fn("get", |thing: Thing, name: &str| {
            with_world(|world| to_dynamic(world.value(thing.0, Key::new(Space::Property, name))))
        })
        .register_fn("set", |thing: Thing, name: &str, value: Dynamic| {
            with_world(|world| set(world, thing, (Space::Property, name), EntityId::WORLD, &value))
        })
        .register_fn("relation", |thing: Thing, name: &str, other: Thing| {
            with_world(|world| {
                to_dynamic(world.value(thing.0, Key::new(Space::Relation, name).towards(other.0)))
            })
        })
        .register_fn("relate", |thing: Thing, name: &str, other: Thing, value: Dynamic| {
            with_world(|world| set(world, thing, (Space::Relation, name), other.0, &value))
        })
        .register_fn("related", |thing: Thing, name: &str| -> Array {
            let related =
                with_world(|world| world.related(thing.0, Key::new(Space::Relation, name).into()));
            related.into_iter().map(|other| Dynamic::from(Thing(other))).collect()
        })
        .register_fn("random", |one: i64, other: i64| {
            with_world(|world| world.random_between(one, other))
        })
        .register_fn("chance", |probability: f64| {
            with_world(|world| world.random_fraction() < probability)
        });
}

fn find(world: &World, id: &str, kind: Option<Kind>) -> Outcome<EntityId> {
    let fits = |other| kind.is_none_or(|kind| kind == other);
    world.find(id).filter(|found| fits(world.kind(*found))).ok_or_else(|| {
        let ids = world
            .definition()
            .entities()
            .filter(|(_, entity)| fits(entity.kind))
            .map(|(_, entity)| &*entity.id);
        let advice =
            nearest(id, ids).map(|known| format!("; did you mean `{known}`?")).unwrap_or_default();
        format!("there is no {} with the id `{id}`{advice}", kind.map_or("entity", Kind::name))
            .into()
    })
}

pub fn made(
    model: EntityId,
    world: &mut World,
    make: impl FnOnce(&mut World, EntityId) -> Option<EntityId>,
) -> Outcome<Thing> {
    make(world, model).map(Thing).ok_or_else(|| {
        format!("a game can make at most {} entities", limits::CREATED_ENTITIES).into()
    })
}

fn move_to(world: &mut World, entity: EntityId, holder: EntityId) -> Outcome<()> {
    world.move_to(entity, holder).map_err(|reason| {
        format!("`{}` cannot move to `{}`: {reason}", world.id(entity), world.id(holder)).into()
    })
}

fn move_to_nook(world: &mut World, item: EntityId, nook: Nook, cover: EntityId) -> Outcome<()> {
    let place = nook.name();
    let moved = match world.definition().has_places {
        true => world.move_to_nook(item, nook, cover, item).map_err(|reason| reason.to_string()),
        false => Err(format!("write `<{place}/>` in it")),
    };
    moved.map_err(|reason| {
        format!("`{}` cannot move {place} `{}`: {reason}", world.id(item), world.id(cover)).into()
    })
}

fn set(
    world: &mut World,
    thing: Thing,
    (space, name): (Space, &str),
    other: EntityId,
    value: &Dynamic,
) -> Outcome<()> {
    let key = world.key(space, name).towards(other);
    world.set(thing.0, key, to_stored(value)?);
    Ok(())
}

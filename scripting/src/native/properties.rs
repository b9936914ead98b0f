//! `thing.name`: the entity's own variables, and the properties that every entity has.

use std::sync::LazyLock;

use ager_editor_format::dialect::{self, ValueType};
use ager_engine::keys::{self, Key, Space};
use ager_engine::source::nearest;
use ager_engine::world::{Equipment, Nook, Role};
use ager_engine::{EntityId, Kind, Value, World};
use rhai::{Dynamic, Engine, FuncRegistration};

use super::values::{Thing, to_dynamic, to_stored};
use crate::sandbox::{Outcome, with_game};

type Getter = fn(&World, EntityId) -> Value;

const READ_ONLY: &[(&str, Getter)] = &[
    ("id", |world, entity| (*world.id(entity)).into()),
    ("kind", |world, entity| world.kind(entity).name().into()),
    ("original", |world, entity| world.original(entity).into()),
    ("room", |world, entity| world.room_of(entity).into()),
    ("holder", |world, entity| world.place_of(entity).into()),
    ("posture", |world, entity| {
        world.posture_of(entity).map_or(Value::None, |one| one.name().into())
    }),
    ("under", |world, entity| world.cover_in(entity, Nook::Under).into()),
    ("behind", |world, entity| world.cover_in(entity, Nook::Behind).into()),
    ("items", |world, entity| world.members(entity, Role::Item).collect()),
    ("mobiles", |world, entity| {
        world.creatures_in(entity).chain(world.seated_on(entity)).collect()
    }),
    ("parts", |world, entity| world.members(entity, Role::Part).collect()),
    ("exits", |world, entity| world.members(entity, Role::Exit).collect()),
    ("worn", |world, entity| world.equipment(entity, Equipment::Worn).into_iter().collect()),
    ("wielded", |world, entity| world.equipment(entity, Equipment::Wielded).into_iter().collect()),
    ("direction", |world, entity| {
        world.direction_of(entity).map_or(Value::None, |direction| direction.id().into())
    }),
    ("tied", |world, entity| world.ties(entity).into_iter().collect()),
    ("door", |world, entity| world.door_of(entity).into()),
    ("is_player", |world, entity| world.is_player(entity).into()),
    ("language", |world, entity| world.language_of(entity).code().into()),
    ("activity", |world, entity| world.activity(entity).name().into()),
    ("target", |world, entity| world.get(entity, keys::TARGET).into()),
    ("enemies", |world, entity| world.enemies(entity).into_iter().collect()),
    ("attackers", |world, entity| world.attackers(entity).into_iter().collect()),
    ("move", |world, entity| world.move_kind(entity).name().into()),
    ("breath", |world, entity| world.get(entity, keys::BREATH).map_or(Value::None, Value::Int)),
    ("opening", |world, entity| world.open_to_riposte(entity).into()),
    ("surrendered", |world, entity| world.flag(entity, keys::SURRENDERED).into()),
    ("disabled_limbs", |world, entity| world.disabled_limbs(entity).into_iter().collect()),
    ("is_automatic", |world, entity| world.flag(entity, keys::AUTOMATIC).into()),
    ("weapons", |world, entity| world.weapons(entity).into_iter().collect()),
    ("natural_weapons", |world, entity| world.natural_weapons(entity).into_iter().collect()),
    ("weapon", |world, entity| world.get(entity, keys::WEAPON).into()),
    ("spells", |world, entity| world.spells(entity).into_iter().collect()),
    ("steered", |world, entity| world.get(entity, keys::STEERS).into()),
    ("steerer", |world, entity| world.steerer(entity).into()),
    ("watched", |world, entity| world.watched(entity).into()),
    ("players", |world, _| world.players().into_iter().collect()),
    ("hosted", |world, _| world.is_hosted().into()),
    ("area", |world, entity| world.area_of(entity).into()),
    ("areas", |world, entity| world.areas_of(entity).into_iter().collect()),
    ("turn", |world, _| world.int(EntityId::WORLD, keys::TURN).into()),
    ("turns", |world, entity| world.int(entity, keys::TURN).into()),
    ("happening", |world, entity| world.flag(entity, keys::HAPPENING).into()),
    ("happened", |world, entity| world.flag(entity, keys::HAPPENED).into()),
    ("time", |world, _| world.now().into()),
    ("wares", |world, entity| world.list(entity, keys::WARES).iter().collect()),
    ("buys", |world, entity| world.flag(entity, keys::BUYS).into()),
    ("skills", |world, entity| {
        let skills = world.keys(entity, Space::Skill).into_iter();
        skills.map(|skill| Value::from(world.spelling(skill))).collect()
    }),
    ("killer", |world, entity| world.get(entity, keys::KILLER).into()),
    ("is_fighting", |world, entity| world.is_fighting(entity).into()),
    ("is_away", |world, entity| world.is_set(entity, keys::AWAY).into()),
    ("is_muted", |world, entity| world.flag(entity, keys::MUTED).into()),
    ("role", |world, entity| world.get(entity, keys::ROLE).unwrap_or("player").into()),
    ("characters", |world, _| world.named_bodies().map(|entry| entry.0).collect()),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Flag,
    Number,
    /// A time, or `()` for never.
    Delay,
    Room,
    Items,
    /// An entity of this kind, or `()`.
    Optional(Kind),
}

/// Those that no attribute sets, or that may be `()`. The rest are in the attribute table.
const WITHOUT_ATTRIBUTE: &[(&str, Key, Holds)] = &[
    ("stands_by", keys::STANDS_BY.key(), Holds::Flag),
    ("score", keys::SCORE.key(), Holds::Number),
    ("follows", keys::FOLLOWS.key(), Holds::Optional(Kind::Mobile)),
    ("dialogue", keys::DIALOGUE.key(), Holds::Optional(Kind::Detail)),
    ("liquid", keys::LIQUID.key(), Holds::Optional(Kind::Item)),
    ("hostile", keys::HOSTILE.key(), Holds::Flag),
    ("respawn", keys::RESPAWN.key(), Holds::Delay),
    ("focus", keys::FOCUS.key(), Holds::Optional(Kind::Mobile)),
    ("second_hand", keys::SECOND_HAND.key(), Holds::Items),
    ("destination", keys::DESTINATION.key(), Holds::Room),
];

static WRITABLE: LazyLock<Vec<(&str, Key, Holds)>> = LazyLock::new(|| {
    let of_attributes =
        dialect::properties().filter_map(|(name, key, value_type)| match value_type {
            ValueType::Flag => Some((name, key, Holds::Flag)),
            ValueType::Whole { .. } => Some((name, key, Holds::Number)),
            ValueType::Id([Kind::Room]) => Some((name, key, Holds::Room)),
            _ => None,
        });
    of_attributes.chain(WITHOUT_ATTRIBUTE.iter().copied()).collect()
});

/// Each built-in property, and whether it can be assigned to.
pub fn built_in() -> impl Iterator<Item = (&'static str, bool)> {
    let read_only = READ_ONLY.iter().map(|property| (property.0, false));
    read_only.chain(WRITABLE.iter().map(|property| (property.0, true)))
}

pub fn register(engine: &mut Engine) {
    engine.register_type_with_name::<Thing>("entity");
    engine.register_fn("==", |one: Thing, other: Thing| one == other);
    engine.register_fn("!=", |one: Thing, other: Thing| one != other);
    for name in ["to_string", "to_debug"] {
        engine.register_fn(name, |thing: Thing| {
            with_game(|game| game.world.id(thing.0).into_owned())
        });
    }
    // Rhai turns to the indexer for any property that it does not know.
    engine.register_indexer_get(|thing: &mut Thing, name: &str| {
        with_game(|game| read(&game.world, thing.0, name).map(|value| to_dynamic(&value)))
    });
    // It changes the world and not the handle, so it also works on `self`, which is a constant.
    FuncRegistration::new_index_setter().with_purity(true).register_into_engine(
        engine,
        |thing: &mut Thing, name: &str, value: Dynamic| {
            with_game(|game| write(&mut game.world, thing.0, name, to_stored(&value)?))
        },
    );
}

/// A variable hides a built-in property, so that a new one cannot break a world.
fn declared(world: &World, entity: EntityId, name: &str) -> Option<Key> {
    let key = Key::new(Space::Property, name);
    (key != keys::CLOSED && key != keys::LOCKED && world.is_set(entity, key)).then_some(key)
}

/// An exit is closed or locked through its door.
fn writable(world: &World, entity: EntityId, name: &str) -> Option<(EntityId, Key, Holds)> {
    let &(_, key, holds) = WRITABLE.iter().find(|property| property.0 == name)?;
    Some((world.door_of(entity).filter(|_| holds == Holds::Flag).unwrap_or(entity), key, holds))
}

fn read(world: &World, entity: EntityId, name: &str) -> Outcome<Value> {
    if let Some(key) = declared(world, entity, name) {
        return Ok(world.value(entity, key).clone());
    }
    match writable(world, entity, name) {
        Some((owner, key, Holds::Flag)) => Ok(world.flag(owner, key).into()),
        Some((owner, key, Holds::Number)) => Ok(world.int(owner, key).into()),
        Some((owner, key, Holds::Items)) => {
            Ok(world.value(owner, key).list().iter().cloned().collect())
        }
        Some((owner, key, Holds::Room | Holds::Delay | Holds::Optional(_))) => {
            Ok(world.value(owner, key).clone())
        }
        None => match READ_ONLY.iter().find(|property| property.0 == name) {
            Some((_, getter)) => Ok(getter(world, entity)),
            None => Err(unknown(world, entity, name).into()),
        },
    }
}

fn write(world: &mut World, entity: EntityId, name: &str, value: Value) -> Outcome<()> {
    if let Some(key) = declared(world, entity, name) {
        world.set(entity, key, value);
        return Ok(());
    }
    let Some((owner, key, holds)) = writable(world, entity, name) else {
        // In `actor.room.lit = true`, Rhai also writes the room back.
        return match read(world, entity, name)? {
            now if now == value => Ok(()),
            _ => Err(format!("`{name}` cannot be assigned to").into()),
        };
    };
    match (holds, &value) {
        (Holds::Flag, Value::Bool(_)) | (Holds::Number, Value::Int(_)) => {}
        (Holds::Room, Value::Entity(room)) if world.kind(*room) == Kind::Room => {}
        (Holds::Optional(_) | Holds::Delay, Value::None) | (Holds::Delay, Value::Int(1..)) => {}
        (Holds::Optional(_), Value::Entity(other))
            if key == keys::LIQUID && !world.is_set(*other, keys::IS_LIQUID) =>
        {
            return Err("`liquid` must be a liquid or `()`".into());
        }
        (Holds::Optional(kind), Value::Entity(other)) if world.kind(*other) == kind => {}
        (Holds::Optional(kind), _) => {
            return Err(format!("`{name}` must be `()`, or of the kind `{}`", kind.name()).into());
        }
        (Holds::Items, Value::List(things))
            if things
                .iter()
                .all(|one| one.entity().is_some_and(|one| world.kind(one) == Kind::Item)) => {}
        (Holds::Items, _) => return Err(format!("`{name}` must be an array of items").into()),
        (Holds::Flag, _) => return Err(format!("`{name}` must be true or false").into()),
        (Holds::Number, _) => return Err(format!("`{name}` must be a whole number").into()),
        (Holds::Delay, _) => return Err(format!("`{name}` must be `()`, or at least 1").into()),
        (Holds::Room, _) => return Err(format!("`{name}` must be a room").into()),
    }
    match (key, value) {
        (keys::untyped::HP, Value::Int(hp)) => world.set_hp(owner, hp),
        (keys::untyped::MP, Value::Int(mp)) => world.set_mp(owner, mp),
        (keys::untyped::ENTERABLE | keys::untyped::VEHICLE, _)
            if !world.is_set(owner, keys::ENTERABLE) =>
        {
            let id = world.id(owner);
            return Err(format!(
                "`{id}` must be written with `{name}`, true or false, for a script to change that"
            )
            .into());
        }
        (keys::untyped::CLOSED, value) => {
            world.set(owner, key, value);
            world.expose_riders(owner);
        }
        // Rhai writes a property back after a call on it, which must start and end nothing.
        (keys::untyped::FOLLOWS | keys::untyped::DIALOGUE, value)
            if *world.value(owner, key) == value => {}
        (keys::untyped::FOLLOWS, leader) => world.set_leader(owner, leader.entity()),
        (keys::untyped::DIALOGUE, node) => world.set_dialogue(owner, node.entity()),
        (keys::untyped::HOSTILE, value) => {
            world.set(owner, key, value);
            world.rouse(owner);
        }
        (_, value) => world.set(owner, key, value),
    }
    Ok(())
}

fn unknown(world: &World, entity: EntityId, name: &str) -> String {
    let variables = world.keys(entity, Space::Property);
    let built_in = built_in().map(|property| -> &str { property.0 });
    let advice =
        match nearest(name, variables.iter().map(|key| world.spelling(*key)).chain(built_in)) {
            Some(known) => format!("did you mean `{known}`?"),
            None => format!("declare it with `<var name=\"{name}\"/>`"),
        };
    format!("`{}` has no variable `{name}`; {advice}", world.id(entity))
}

//! An entity's state, spelled out for an operator.

use ager_engine::keys::{AWAY, Space};
use ager_engine::world::Role;
use ager_engine::{EntityId, Value, World};

/// In the words of the XML and the scripts, whatever the operator's language.
pub fn facts_about(world: &World, entity: EntityId) -> Vec<String> {
    let lists = [
        ("in", world.holders(entity).collect::<Value>()),
        ("items", world.members(entity, Role::Item).collect()),
        ("mobiles", world.members(entity, Role::Occupant).collect()),
        ("exits", world.members(entity, Role::Exit).collect()),
    ];
    let lists = lists.iter().filter(|(_, list)| !list.list().is_empty());
    let spaces = [
        Space::Engine,
        Space::Property,
        Space::Variable,
        Space::Skill,
        Space::Relation,
        Space::Call,
    ];
    let cells = spaces.into_iter().flat_map(|space| world.keys(entity, space)).map(|key| {
        let other = Some(key.other).filter(|other| *other != EntityId::WORLD);
        let other = other.map(|other| format!(" {}", world.id(other))).unwrap_or_default();
        let timer = world.time_left(entity, key).filter(|_| world.get(entity, AWAY).is_none());
        let timer = timer.map(|units| format!(" (timer {units})")).unwrap_or_default();
        format!(
            "{}{other}: {}{timer}",
            world.spelling(key),
            spelled(world, world.value(entity, key))
        )
    });
    let heading = format!("{}: {}", world.kind(entity).name(), world.id(entity));
    let lists = lists.map(|(name, list)| format!("{name}: {}", spelled(world, list)));
    [heading].into_iter().chain(lists).chain(cells).collect()
}

fn spelled(world: &World, value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::None => "()".into(),
        Value::Bool(flag) => flag.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => number.0.to_string(),
        Value::Text(text) => format!("{text:?}"),
        Value::Entity(entity) => world.id(*entity).into(),
        Value::List(values) => {
            format!("[{}]", joined(values.iter().map(|one| spelled(world, one)).collect()))
        }
        Value::Map(map) => {
            let entries = map.iter().map(|(key, one)| format!("{key}: {}", spelled(world, one)));
            format!("#{{{}}}", joined(entries.collect()))
        }
    }
}

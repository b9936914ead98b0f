//! An entity's state, spelled out for an author or an operator.

use super::Game;
use crate::keys::{AWAY, Key, Space};
use crate::world::Role;
use crate::{EntityId, Value, World};

const SPACES: [Space; 6] =
    [Space::Property, Space::Variable, Space::Relation, Space::Call, Space::Skill, Space::Engine];

impl Game {
    /// In the words of the XML and the scripts, whatever the reader's language.
    pub fn facts_about(&self, entity: EntityId) -> Vec<String> {
        let world = &self.world;
        let ids = |entities: &mut dyn Iterator<Item = EntityId>| {
            entities.map(|one| world.id(one).into_owned()).collect::<Vec<_>>()
        };
        let hooks = world.entity(entity).scripts.iter().flat_map(|script| self.hooks_of(*script));
        let lists = [
            ("in", ids(&mut world.holders(entity))),
            ("items", ids(&mut world.members(entity, Role::Item))),
            ("mobiles", ids(&mut world.members(entity, Role::Occupant))),
            ("parts", ids(&mut world.members(entity, Role::Part))),
            ("exits", ids(&mut world.members(entity, Role::Exit))),
            ("hooks", hooks.map(|hook| hook.name).collect()),
        ];
        let lists = lists.iter().filter(|(_, list)| !list.is_empty());
        let lists = lists.map(|(name, list)| format!("{name}: [{}]", list.join(", ")));
        let keys = SPACES.into_iter().flat_map(|space| world.keys(entity, space));
        let heading = format!("{}: {}", world.kind(entity).name(), world.id(entity));
        [heading].into_iter().chain(lists).chain(keys.map(|key| world.fact(entity, key))).collect()
    }
}

impl World {
    /// A value as a script would write it, with entities by their ids.
    pub fn spelled(&self, value: &Value) -> String {
        match value {
            Value::None => "()".into(),
            Value::Bool(flag) => flag.to_string(),
            Value::Int(number) => number.to_string(),
            Value::Float(number) => format!("{:?}", number.0),
            Value::Text(text) => format!("{text:?}"),
            Value::Entity(entity) => self.id(*entity).into(),
            Value::List(values) => format!("[{}]", self.spelled_list(values)),
            Value::Map(map) => {
                let entries = map.iter().map(|(key, one)| format!("{key}: {}", self.spelled(one)));
                format!("#{{{}}}", entries.collect::<Vec<_>>().join(", "))
            }
        }
    }

    pub(super) fn spelled_key(&self, key: Key) -> String {
        match key.other {
            EntityId::WORLD => self.spelling(key).into(),
            other => format!("{} {}", self.spelling(key), self.id(other)),
        }
    }

    fn spelled_list(&self, values: &[Value]) -> String {
        values.iter().map(|one| self.spelled(one)).collect::<Vec<_>>().join(", ")
    }

    fn fact(&self, entity: EntityId, key: Key) -> String {
        let (name, value) = (self.spelled_key(key), self.value(entity, key));
        let timer = self.time_left(entity, key).filter(|_| self.get(entity, AWAY).is_none());
        let timer = timer.map(|units| format!(" (timer {units})")).unwrap_or_default();
        match (key.space, value.list()) {
            (Space::Call, [period, arguments]) => {
                let when = period.int().map_or("after".into(), |units| format!("every {units}"));
                format!("{when}: {name}({}){timer}", self.spelled_list(arguments.list()))
            }
            _ => format!("{name}: {}{timer}", self.spelled(value)),
        }
    }
}

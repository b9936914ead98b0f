//! Between Rhai's values and those that the world stores.

use std::sync::Arc;

use ager_engine::value::Float;
use ager_engine::{EntityId, Value, limits};
use rhai::{Array, Dynamic, Map};

use crate::sandbox::{MAX_ELEMENTS, Outcome};

/// An entity, as a script holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing(pub EntityId);

pub fn to_dynamic(value: &Value) -> Dynamic {
    match value {
        Value::None => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => number.0.into(),
        Value::Text(text) => (**text).into(),
        Value::Entity(entity) => Dynamic::from(Thing(*entity)),
        Value::List(values) => Dynamic::from_array(values.iter().map(to_dynamic).collect()),
        Value::Map(map) => Dynamic::from_map(
            map.iter().map(|(key, value)| (key.into(), to_dynamic(value))).collect(),
        ),
    }
}

pub fn to_value(dynamic: &Dynamic) -> Outcome<Value> {
    convert(dynamic, limits::VALUE_DEPTH, &mut { MAX_ELEMENTS })
}

fn convert(dynamic: &Dynamic, depth: usize, elements: &mut usize) -> Outcome<Value> {
    let too_large = || {
        format!(
            "a stored value has at most {MAX_ELEMENTS} parts, nested {} deep",
            limits::VALUE_DEPTH
        )
    };
    let depth = depth.checked_sub(1).ok_or_else(too_large)?;
    *elements = elements.checked_sub(1).ok_or_else(too_large)?;
    Ok(if let Some(values) = dynamic.read_lock::<Array>() {
        values.iter().map(|value| convert(value, depth, elements)).collect::<Outcome<_>>()?
    } else if let Some(map) = dynamic.read_lock::<Map>() {
        let entries =
            map.iter().map(|(key, value)| Ok((key.to_string(), convert(value, depth, elements)?)));
        Value::Map(Arc::new(entries.collect::<Outcome<_>>()?))
    } else if let Some(thing) = dynamic.read_lock::<Thing>() {
        Value::Entity(thing.0)
    } else if let Ok(flag) = dynamic.as_bool() {
        Value::Bool(flag)
    } else if let Ok(number) = dynamic.as_int() {
        Value::Int(number)
    } else if let Ok(number) = dynamic.as_float() {
        Value::Float(Float(number))
    } else if dynamic.is_string() || dynamic.is_char() {
        dynamic.to_string().as_str().into()
    } else if dynamic.is_unit() {
        Value::None
    } else {
        return Err(format!("a {} cannot be stored in the world", dynamic.type_name()).into());
    })
}

//! Giving a room back the things and the variables that its author gave it.

mod spares;

pub use spares::stock_for;

pub(crate) use spares::{clear_strays, instantiate_stock};

use rustc_hash::FxHashMap;

use self::spares::clear_surplus;
use crate::keys::{LASTING, MOVED, Space};
use crate::world::Role;
use crate::{Definition, EntityId, Kind, World};

fn is_occupied(world: &World, room: EntityId) -> bool {
    world.creatures_in(room).any(|one| world.is_player(one))
}

fn is_in_area(world: &World, room: EntityId, area: EntityId) -> bool {
    area == EntityId::WORLD || world.areas_of(room).contains(&area)
}

/// Gives a room, and each thing in it, the variables and the contents that it began with.
pub(crate) fn restock(world: &mut World, definition: &Definition, area: EntityId, room: EntityId) {
    let mut pending = vec![(room, room)];
    // A script may have brought a player here as an earlier room was reset.
    if is_occupied(world, room) {
        return;
    }
    while let Some((holder, model)) = pending.pop() {
        if world.flag(holder, LASTING) {
            continue;
        }
        // A door is also in the room beyond, where someone may be relying on it.
        if world.rooms_of(holder).iter().any(|other| *other != room && is_occupied(world, *other)) {
            continue;
        }
        clear_surplus(world, holder);
        restore_variables(world, definition, holder, model);
        let present = world.state(holder).all_members().iter().rev();
        let present: FxHashMap<_, _> =
            present.map(|one| ((one.role as u8, world.original(one.entity)), one.entity)).collect();
        for member in definition.initial.get(model).all_members() {
            let at_hand = present.get(&(member.role as u8, member.entity)).copied();
            let thing = match member.role {
                Role::Occupant => None,
                Role::Item if world.flag(member.entity, LASTING) => None,
                Role::Item => {
                    at_hand.or_else(|| replace_item(world, member.entity, holder, room, area))
                }
                Role::Part | Role::Exit | Role::Detail => at_hand,
            };
            pending.extend(thing.map(|thing| (thing, member.entity)));
        }
        if definition.has_places {
            world.restore_covers(holder);
        }
    }
}

/// A variable that a script has added, or whose timer runs, is left as it is.
fn restore_variables(
    world: &mut World,
    definition: &Definition,
    entity: EntityId,
    model: EntityId,
) {
    for (key, _) in definition.initial.get(model).cells.iter() {
        if key.space == Space::Property && world.time_left(entity, key).is_none() {
            world.revert(entity, key);
        }
    }
}

/// The item itself comes back if it is out of play or lying about the area. One that a
/// creature has, or that was taken elsewhere, stays there, and a copy takes its place.
fn replace_item(
    world: &mut World,
    item: EntityId,
    holder: EntityId,
    room: EntityId,
    area: EntityId,
) -> Option<EntityId> {
    let is_spare = world.holders(item).all(|place| {
        world.kind(place) == Kind::Room
            && is_in_area(world, place, area)
            && !is_occupied(world, place)
    });
    let replacement = if is_spare { item } else { instantiate_stock(world, item, Some(room))? };
    if world.definition().initial.get(item).places.len() > 1 {
        world.add(replacement, holder, Role::Item).ok()?;
    } else {
        world.move_to(replacement, holder).ok()?;
    }
    world.unset(replacement, MOVED);
    Some(replacement)
}

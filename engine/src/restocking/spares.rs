//! Clearing away the copies that restocking makes, which would otherwise pile up with each reset.

use rustc_hash::FxHashMap;

use super::{is_in_area, is_occupied};
use crate::keys::{CORPSE_OF, LAST_ROOM, LASTING, STOCKED_FOR};
use crate::sorting::Arrange;
use crate::world::Role;
use crate::{EntityId, Kind, World};

/// How many spares of one thing stay on the floor beside a player, who may be about to use them.
const KEPT_IN_SIGHT: usize = 5;

/// A copy of an item as written, which a reset of that room's area may clear away later.
pub(crate) fn instantiate_stock(
    world: &mut World,
    item: EntityId,
    room: Option<EntityId>,
) -> Option<EntityId> {
    let copy = world.instantiate(item)?;
    if let Some(room) = room {
        for one in world.nested(copy, Role::Item).into_iter().chain([copy]) {
            world.set(one, STOCKED_FOR, room);
        }
    }
    Some(copy)
}

/// The same for the room that a creature or a thing was written in, or else is in.
pub fn stock_for(world: &mut World, item: EntityId, owner: EntityId) -> Option<EntityId> {
    let home = world.definition().room_written_in(world.original(owner));
    instantiate_stock(world, item, home.or(world.room_of(owner)).or(world.get(owner, LAST_ROOM)))
}

/// Takes away the area's copies that have been carried from their place and left: on any
/// floor, or inside something in one of its own rooms.
pub(crate) fn clear_strays(world: &mut World, area: EntityId) {
    let mut occupied = FxHashMap::default();
    let mut in_sight: FxHashMap<_, usize> = FxHashMap::default();
    for copy in world.copies_made_for(|room| is_in_area(world, room, area)) {
        let Some((holder, room)) = world.holder(copy).zip(where_left(world, copy)) else {
            continue;
        };
        let is_seen = *occupied.entry(room).or_insert_with(|| is_occupied(world, room));
        let is_put_away = holder != room && (is_seen || !is_in_area(world, room, area));
        let is_in_place = is_stock_of(world, copy, holder) && !is_seen;
        if is_put_away || is_in_place || !holds_only_spares(world, copy) {
            continue;
        }
        let kept = in_sight.entry((room, world.original(copy))).or_default();
        if is_seen && *kept < KEPT_IN_SIGHT {
            *kept += 1;
        } else {
            world.remove(copy);
        }
    }
}

/// Takes away the copies of what is in its place already.
pub(super) fn clear_surplus(world: &mut World, holder: EntityId) {
    let mut items: Vec<_> = world.members(holder, Role::Item).collect();
    items.arrange_by(|item| (world.original(*item), *item));
    for pair in items.windows(2) {
        if world.original(pair[0]) == world.original(pair[1])
            && !world.flag(pair[1], LASTING)
            && is_stock_of(world, pair[1], holder)
            && holds_only_spares(world, pair[1])
        {
            world.remove(pair[1]);
        }
    }
}

/// The one room that an item lies in, unless a creature or a corpse has it, or it is to last.
fn where_left(world: &World, item: EntityId) -> Option<EntityId> {
    let around = world.around(item);
    if around.iter().chain([&item]).any(|one| world.flag(*one, LASTING)) {
        return None;
    }
    let (room, within) = around.split_last()?;
    let is_plain =
        |one: &EntityId| world.kind(*one) == Kind::Item && !world.is_set(*one, CORPSE_OF);
    (world.kind(*room) == Kind::Room && within.iter().all(is_plain)).then_some(*room)
}

/// Whether the author put its original there.
fn is_stock_of(world: &World, item: EntityId, holder: EntityId) -> bool {
    let places = &world.definition().initial.get(world.original(item)).places;
    places.iter().any(|place| place.holder == world.original(holder))
}

fn holds_only_spares(world: &World, container: EntityId) -> bool {
    world
        .nested(container, Role::Item)
        .iter()
        .all(|item| world.is_set(*item, STOCKED_FOR) && !world.flag(*item, LASTING))
}

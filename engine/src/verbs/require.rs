//! Preconditions that several verbs share.

use super::Refusal;
use crate::narration::Message;
use crate::world::{Activity, Equipment, Role, Unfit};
use crate::{EntityId, World};

pub fn that(condition: bool, key: &'static str, item: EntityId) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(Message::new(key).with("item", item)) }
}

pub fn alive(world: &World, actor: EntityId) -> Result<(), Refusal> {
    if world.activity(actor) == Activity::Dead { Err(Message::new("need.alive")) } else { Ok(()) }
}

pub fn within_reach(world: &World, actor: EntityId, thing: EntityId) -> Result<(), Refusal> {
    if world.in_reach(actor, thing) {
        Ok(())
    } else {
        Err(Message::new("need.reach").with("thing", thing))
    }
}

pub fn carried(world: &World, actor: EntityId, thing: EntityId) -> Result<(), Refusal> {
    if world.has(actor, Role::Item, thing) {
        Ok(())
    } else {
        Err(Message::new("need.carried").with("thing", thing))
    }
}

/// The messages with which wearing or wielding is refused.
pub struct EquipRefusals {
    pub wrong_kind: &'static str,
    pub already: &'static str,
    pub no_limb: &'static str,
    pub busy: &'static str,
}

pub fn equippable(
    world: &World,
    actor: EntityId,
    equipment: Equipment,
    item: EntityId,
    refusals: &EquipRefusals,
) -> Result<(), Refusal> {
    that(equipment.needs(world.entity(item)).is_some(), refusals.wrong_kind, item)?;
    carried(world, actor, item)?;
    that(!world.is_equipped(actor, equipment, item), refusals.already, item)?;
    let refusal = match world.limbs_for(actor, equipment, item) {
        Ok(_) => return Ok(()),
        Err(Unfit::WrongKind | Unfit::NoSuchLimb) => Message::new(refusals.no_limb),
        Err(Unfit::LimbsBusy(items)) => Message::new(refusals.busy).with("items", items),
    };
    Err(refusal.with("item", item))
}

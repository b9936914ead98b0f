//! Dying, corpses, and coming back.

use std::sync::Arc;

use super::chases::end_chases;
use super::{Combat, CombatStage};
use crate::hooks::{Hook, Reply};
use crate::keys::{
    Activity, BREATH, CORPSE_OF, DECAY, Ending, FIXED, FOUGHT, HOSTILE, HP, INITIATIVE, KILLER,
    LAST_ROOM, LEAVES_NO_CORPSE, LOOT, MAX_HP, MAX_MP, MONEY, MP, RESPAWN, ROUTINE_STEP, SEAT,
    STOCKED_FOR, SURRENDERED,
};
use crate::message::Event;
use crate::restocking::instantiate_stock;
use crate::world::{Equipment, Role};
use crate::{EntityId, World};

/// In a hosted game: the units until a dead player returns, and those that a corpse lasts.
const RETURN_TIME: i64 = 50;
const DECAY_TIME: i64 = 3_000;

impl<S: CombatStage> Combat<'_, S> {
    pub fn kill(&mut self, creature: EntityId) {
        if self.world().activity(creature) == Activity::Dead {
            return;
        }
        if self.stage.hook(Hook::Dying { creature }) == Reply::Ended {
            self.world_mut().unset(creature, KILLER);
            if self.world().activity(creature) == Activity::Dying {
                self.world_mut().set_activity(creature, Activity::Idle, 1);
            }
            return;
        }
        self.narrator().narrate(&Event::new("die.done", creature));
        for player in self.world().steerer(creature).into_iter().chain([creature]) {
            self.world_mut().steer(player, None);
        }
        self.world_mut().cancel_commands(creature);
        self.world_mut().end_trade(creature);
        self.stage.note_death(creature);
        end_chases(self.world_mut(), creature);
        let corpse = leave_remains(self.world_mut(), creature);
        self.world_mut().interrupt(creature, Activity::Dead, -1);
        self.world_mut().unset(creature, INITIATIVE);
        self.world_mut().unset(creature, FOUGHT);
        self.world_mut().unset(creature, SEAT);
        self.world_mut().remove(creature);
        if let Some(limbo) = self.world().definition().limbo {
            self.world_mut().move_to(creature, limbo).ok();
        }
        self.stage.hook(Hook::Died { creature, corpse });
        if self.world().activity(creature) == Activity::Dead {
            match time_to_return(self.world(), creature) {
                Some(units) => self.world_mut().set_activity(creature, Activity::Dead, units),
                None if self.world().is_player(creature) && !self.world().rules().dead_play_on => {
                    self.stage.end_story(creature, Ending::Lost)
                }
                None => {}
            }
        }
    }

    /// A creature that respawns comes back, whole, where it began.
    pub(crate) fn respawn(&mut self, creature: EntityId) {
        let home = self.world().home_of(creature).or(self.world().get(creature, LAST_ROOM));
        if let Some(home) = home.filter(|_| time_to_return(self.world(), creature).is_some()) {
            self.revive(creature, home);
        }
    }

    pub(crate) fn revive(&mut self, creature: EntityId, home: EntityId) {
        for (pool, most) in [(HP, MAX_HP), (MP, MAX_MP)] {
            let full = self.world().int(creature, most);
            // A creature that is as new follows the author's edits again.
            self.world_mut().revert(creature, pool.key());
            if self.world().get(creature, pool) != Some(full) || self.world().is_player(creature) {
                self.world_mut().set(creature, pool, full);
            }
        }
        if self.world().definition().fighting.is_declared {
            refresh(self.world_mut(), creature);
        }
        self.world_mut().unset(creature, KILLER);
        self.world_mut().set_activity(creature, Activity::Idle, -1);
        self.world_mut().move_to(creature, home).ok();
        let seat = self.world().definition().initial_value(self.world().original(creature), SEAT);
        self.world_mut().resume_seat(creature, seat);
        self.narrator().narrate(&Event::new("respawn.done", creature));
        if self.world().is_player(creature) {
            // A player's gear is in their corpse; a fresh set would double it.
            self.narrator().show_room(creature);
        } else {
            self.world_mut().revert(creature, MONEY.key());
            rearm(self.world_mut(), creature);
            if self.world().is_hosted() {
                forgive_players(self.world_mut(), creature);
            }
            self.world_mut().rouse(creature);
        }
    }
}

/// Or it would set upon everyone who had ever killed it.
fn forgive_players(world: &mut World, creature: EntityId) {
    for enemy in world.enemies(creature) {
        if world.is_player(enemy) {
            world.remove_enemy(creature, enemy);
            world.remove_enemy(enemy, creature);
        }
    }
}

/// Undoes all else that its last fight did to it.
fn refresh(world: &mut World, creature: EntityId) {
    world.limbs(creature).into_iter().for_each(|limb| _ = world.mend(limb));
    if world.flag(creature, SURRENDERED) {
        world.revert(creature, HOSTILE.key());
    }
    for key in [BREATH.key(), SURRENDERED.key(), ROUTINE_STEP.key()] {
        world.revert(creature, key);
    }
}

/// The units from death to return. Every player of a hosted game comes back.
pub(super) fn time_to_return(world: &World, creature: EntityId) -> Option<i64> {
    let usual = (world.is_hosted() && world.is_player(creature)).then_some(RETURN_TIME);
    world.get(creature, RESPAWN).or(usual)
}

/// Returns the corpse, which appears whatever the room's limits.
fn leave_remains(world: &mut World, creature: EntityId) -> Option<EntityId> {
    let (room, floor) = world.room_of(creature).zip(world.floor_of(creature))?;
    world.set(creature, LAST_ROOM, room);
    let model = world.definition().corpse.filter(|_| !world.flag(creature, LEAVES_NO_CORPSE));
    let corpse = model.and_then(|model| world.instantiate(model));
    if let Some(corpse) = corpse {
        world.set(corpse, CORPSE_OF, creature);
        world.move_to(corpse, floor).ok();
        if world.is_hosted() {
            world.set(corpse, FIXED, world.is_player(creature));
            world.set(corpse, DECAY, DECAY_TIME);
            world.set_timer(corpse, DECAY, DECAY_TIME);
        }
    }
    let loot = world.list(creature, LOOT).to_vec().into_iter();
    let mut dropped: Vec<_> = loot.filter_map(|item| loot_for(world, creature, item)).collect();
    if world.is_player(creature) || !world.rules().loot_only {
        dropped.extend(world.members(creature, Role::Item));
    }
    for item in dropped {
        world.move_to(item, corpse.unwrap_or(floor)).ok();
    }
    let purse = world.int(creature, MONEY);
    // Without a corpse to guard it, anyone could take a player's.
    let place = corpse.or((!world.is_player(creature)).then_some(floor)).filter(|_| purse > 0);
    if let Some(heap) = place.and_then(|place| world.spill(creature, purse, place))
        && let Some(home) = world.home_of(creature).filter(|_| !world.is_player(creature))
    {
        world.set(heap, STOCKED_FOR, home);
    }
    corpse
}

/// Loot that a player has from an earlier death stays theirs, and the corpse gets a copy.
fn loot_for(world: &mut World, creature: EntityId, item: EntityId) -> Option<EntityId> {
    let mut owners =
        world.around(item).into_iter().map(|holder| world.get(holder, CORPSE_OF).unwrap_or(holder));
    match owners.any(|owner| owner != creature && world.is_player(owner)) {
        true => instantiate_stock(world, item, world.home_of(creature)),
        false => Some(item),
    }
}

/// Gives a creature new copies of what its author gave it, worn and wielded as they were.
fn rearm(world: &mut World, creature: EntityId) {
    if world.members(creature, Role::Item).next().is_some() {
        return;
    }
    let (definition, original) = (Arc::clone(world.definition()), world.original(creature));
    let bearers: Vec<_> = definition
        .initial
        .within(original, |_, member| member.role == Role::Part)
        .into_iter()
        .chain([original])
        .collect();
    for item in
        definition.initial.get(original).members(Role::Item).iter().map(|member| member.entity)
    {
        let Some(copy) = instantiate_stock(world, item, world.home_of(creature)) else { return };
        world.move_to(copy, creature).ok();
        for equipment in [Equipment::Worn, Equipment::Wielded] {
            if bearers.iter().any(|bearer| {
                definition.initial.get(*bearer).cell(equipment.relation().towards(item)).is_some()
            }) {
                world.equip(creature, equipment, copy).ok();
            }
        }
    }
}

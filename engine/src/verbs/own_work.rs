//! A builder's character gains nothing from what that builder can edit: they can walk through
//! their areas and look, but not take, use, sell or fight what is written there.

use super::declaration;
use super::refusal::{Refusal, Why};
use crate::action::{Intent, Trait};
use crate::keys::{BUILDS, FIXED};
use crate::{EntityId, Kind, World};

pub(super) fn check(world: &World, intent: &Intent) -> Result<(), Refusal> {
    let builder = world.master_of(intent.actor).unwrap_or(intent.actor);
    if !world.is_set(builder, BUILDS) {
        return Ok(());
    }
    let verb = declaration(&intent.verb);
    let is_harmless = verb.has(Trait::OnlyTells) || verb.has(Trait::Guards) || verb.id == "drop";
    let is_valuable = |thing: EntityId| match world.kind(thing) {
        Kind::Item => !world.flag(thing, FIXED),
        kind => kind == Kind::Mobile,
    };
    let is_barred = |thing: &EntityId| is_valuable(*thing) && world.is_work_of(*thing, builder);
    match intent.objects().find(is_barred).filter(|_| !is_harmless) {
        Some(thing) => Err(Refusal::new(Why::Obstacle, "build.own-work").with("thing", thing)),
        None => Ok(()),
    }
}

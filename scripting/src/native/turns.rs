//! Who hears of a turn, of any action and of crossing an area's border; and the functions of scenes.

use ager_engine::action::{Intent, Trait};
use ager_engine::hooks::Reply;
use ager_engine::{EntityId, Game, Kind, World, verbs};
use rhai::Engine;

use super::Native;
use super::values::Thing;
use crate::sandbox::{Outcome, with_game};

pub fn register(engine: &mut Engine) {
    for (name, is_happening) in [("begin", true), ("finish", false)] {
        engine.register_fn(name, move |scene: Thing| -> Outcome<()> {
            with_game(|game| match game.set_scene(scene.0, is_happening) {
                true => Ok(()),
                false => Err(format!("`{}` is not a scene", game.world.id(scene.0)).into()),
            })
        });
    }
}

/// From the general to the particular: the world, the scenes, the areas and the room.
pub fn setting(world: &World, creature: EntityId) -> Vec<EntityId> {
    let mut owners = vec![EntityId::WORLD];
    owners.extend(world.scenes_happening());
    if let Some(room) = world.room_of(creature) {
        owners.extend(world.areas_of(room).into_iter().rev());
        owners.push(room);
    }
    owners
}

impl Native {
    pub(super) fn tell_turn(&self, game: &mut Game, player: EntityId) -> Reply {
        let world = &game.world;
        let mut owners = setting(world, player);
        owners.splice(1..1, self.globals_with("each_turn").iter().copied());
        let present = world.room_of(player).map(|room| world.all_within(room));
        let present = present.unwrap_or_else(|| vec![player]).into_iter();
        owners.extend(present.filter(|one| {
            world.kind(*one) != Kind::Exit && !world.entity(*one).scripts.is_empty()
        }));
        for owner in owners {
            if game.world.ending(player).is_some()
                || matches!(self.tell(game, owner, "each_turn", &[player.into()]), Some((true, _)))
            {
                break;
            }
        }
        Reply::Continue
    }

    /// `name` is `before_any` or `after_any`.
    pub(super) fn tell_any(&self, game: &mut Game, name: &str, intent: &Intent) -> Reply {
        let definition = &self.context.definition;
        let is_heard = self.context.hears_any.get_or_init(|| {
            definition.verbs.iter().all(|verb| verb.id != "any")
                && super::scripts(definition).any(|(_, script)| script.source.text.contains("_any"))
        });
        let is_about_game = || {
            verbs::declaration(&intent.verb).has(Trait::TakesNoTime)
                && definition.verbs.iter().all(|verb| verb.id != intent.verb)
        };
        if !is_heard || is_about_game() {
            return Reply::Continue;
        }
        let (verb, second) = ((*intent.verb).into(), intent.second().clone());
        let arguments = [intent.actor.into(), verb, intent.object.clone(), second];
        self.announce(game, &super::hooks::concerned(&game.world, intent), name, &arguments)
    }

    /// `other` is the room at the far end of the walk. An area that holds both hears nothing.
    pub(super) fn tell_room(
        &self,
        game: &mut Game,
        name: &str,
        mover: EntityId,
        (room, other): (EntityId, Option<EntityId>),
    ) -> Reply {
        let world = &game.world;
        let shared = other.map(|other| world.areas_of(other)).unwrap_or_default();
        let mut owners = vec![EntityId::WORLD];
        owners.extend(world.scenes_happening());
        owners.extend(world.areas_of(room).into_iter().rev().filter(|area| !shared.contains(area)));
        owners.push(room);
        let sees =
            |one: &EntityId| *one != mover && world.enclosure(*one) == world.enclosure(mover);
        owners.extend(world.creatures_in(room).filter(sees));
        self.announce(game, &owners, name, &[mover.into(), room.into(), other.into()])
    }
}

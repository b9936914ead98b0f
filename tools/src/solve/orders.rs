//! Orders worth giving to a creature that obeys: to go, to fetch, and to do what a script has a hook for.

use ager_engine::EntityId;
use ager_engine::keys::OBEYS;
use ager_engine::world::Role;
use rustc_hash::FxHashMap;

use super::candidates::{Candidate, Dependence};
use super::scene::{Named, Scene};

/// Stands for the verb of an order to go or to follow.
pub const SENDING: &str = "send";

/// `hearers` are those with a hook for each verb.
pub fn add(scene: &Scene, hearers: &FxHashMap<&str, Vec<EntityId>>, all: &mut Vec<Candidate>) {
    let (world, analysis) = (scene.world, &scene.table.analysis);
    let Some(order) = analysis.phrasing("order", 2) else { return };
    let is_servant = |one: EntityId| one != scene.player && world.flag(one, OBEYS);
    for (servant, name) in scene.things.iter().filter(|one| is_servant(one.0)) {
        let mut push = |verb: &str, things: &[&Named]| {
            let words: Vec<_> = things.iter().map(|thing| thing.1.as_str()).collect();
            let objects = things.iter().map(|thing| thing.0).chain([*servant]);
            let reads = objects.clone().chain(scene.around.iter().copied());
            let reads = reads.map(|one| analysis.reads(world, one, None)).collect();
            all.extend(analysis.phrasing(verb, words.len()).map(|phrasing| Candidate {
                text: order.with(&[name, &phrasing.with(&words)]),
                objects: objects.collect(),
                verb: "order".into(),
                is_aimless: verb == "drop",
                depends_on: Dependence::Scripts(reads, false),
                ..Candidate::default()
            }));
        };
        let matters =
            |thing: &&Named| scene.is_portable(thing.0) && !analysis.is_inert(world, thing.0);
        let loose =
            scene.things.iter().filter(matters).filter(|thing| world.bearer_of(thing.0).is_none());
        loose.for_each(|thing| push("take", &[thing]));
        let held: Vec<_> =
            world.members(*servant, Role::Item).filter_map(|item| scene.named(item)).collect();
        held.iter().for_each(|item| push("drop", &[item]));
        let mut verbs: Vec<_> = hearers.iter().collect();
        verbs.sort_unstable();
        for (verb, owners) in verbs {
            let is_for_anything = owners.iter().any(|owner| scene.around.contains(owner));
            let is_heard = |thing: &&Named| {
                owners.contains(&thing.0)
                    || is_for_anything && analysis.is_singled_out(world, thing.0)
            };
            for thing in scene.things.iter().filter(is_heard).filter(|thing| thing.0 != *servant) {
                push(verb, &[thing]);
                held.iter().for_each(|item| push(verb, &[item, thing]));
            }
        }
        for item in &held {
            let places =
                scene.things.iter().filter(|place| analysis.go_together(world, item.0, place.0));
            places.for_each(|place| push("put", &[item, place]));
        }
        let exits = scene.table.room().into_iter().flat_map(|room| world.members(room, Role::Exit));
        let walks = exits.filter_map(|exit| scene.command_for(exit));
        let me = world.language_of(scene.player).get().written("first-person").split(' ').next();
        let following =
            analysis.phrasing("follow", 1).zip(me).map(|(follow, me)| follow.with(&[me]));
        all.extend(walks.chain(following).map(|command| Candidate {
            text: order.with(&[name, &command]),
            verb: SENDING.into(),
            ..Candidate::default()
        }));
    }
}

//! Functions that a library for many players needs: finding people and kinds of thing, and passing
//! on a player's own words.

use std::cell::RefCell;

use ager_engine::keys::{Key, MUTED, Space};
use ager_engine::language::fold;
use ager_engine::message::Message;
use ager_engine::output::Style;
use ager_engine::{EntityId, Game, Value, stock_for};
use rhai::{Array, Dynamic, Engine, Map};
use rustc_hash::FxHashMap;

use super::entities::{made, with_world};
use super::telling::{report, text_for};
use super::values::Thing;
use crate::sandbox::costs::{charge_names, charge_output, within_a_line};
use crate::sandbox::{Outcome, with_game};

pub fn register(engine: &mut Engine) {
    // Finding them means looking at every entity, and the answer cannot change.
    let kin = RefCell::new(FxHashMap::<EntityId, Array>::default());
    engine
        .register_fn("character", |name: &str| {
            let name = fold(name.trim());
            let found = with_world(|world| {
                let is_it = |own: &str| own.chars().count() == name.len() && fold(own) == name;
                world.named_bodies().find(|(_, own)| is_it(own)).map(|entry| entry.0)
            });
            found.map_or(Dynamic::UNIT, |body| Dynamic::from(Thing(body)))
        })
        .register_fn("is_like", |thing: Thing, prototype: Thing| {
            with_world(|world| world.definition().is_like(world.original(thing.0), prototype.0))
        })
        .register_fn("all_like", move |prototype: Thing| -> Outcome<Array> {
            let found =
                kin.borrow_mut().entry(prototype.0).or_insert_with(|| like(prototype.0)).clone();
            charge_names(found.len()).map(|()| found)
        })
        .register_fn("relations", |thing: Thing, name: &str| -> Array {
            let relation = Key::new(Space::Relation, name);
            with_world(|world| {
                let keys = world.keys(thing.0, Space::Relation).into_iter();
                let own = keys.filter(|key| {
                    *key == relation.towards(key.other)
                        && *world.value(thing.0, *key) != Value::None
                });
                own.map(|key| Dynamic::from(Thing(key.other))).collect()
            })
        })
        .register_fn("is_called", |thing: Thing, viewer: Thing, words: &str| {
            with_game(|game| game.is_called(thing.0, viewer.0, within_a_line(words)))
        })
        .register_fn("folded", |text: &str| charge_output(1, text.len()).map(|()| fold(text)))
        .register_fn("stock", |owner: Thing, item: Thing| {
            with_world(|world| made(item.0, world, |world, item| stock_for(world, item, owner.0)))
        })
        .register_fn("can_carry", |creature: Thing, item: Thing| {
            with_world(|world| world.check_capacity(creature.0, item.0).is_ok())
        })
        .register_fn("is_work_of", |thing: Thing, builder: Thing| {
            with_world(|world| world.is_work_of(thing.0, builder.0))
        })
        .register_fn("explain", |player: Thing, verb: &str| {
            with_game(|game| game.explain(player.0, verb))
        })
        .register_fn("speak", |actor: Thing, key: &str, blanks: Map| {
            with_game(|game| speak(game, actor.0, key, &blanks))
        })
        .register_fn("relay", |reader: Thing, speaker: Thing, text: Dynamic| {
            with_game(|game| {
                let text = text_for(game, reader.0, &text)?;
                charge_output(1, text.len())
                    .map(|()| game.relay(speaker.0, reader.0, Style::Important, &text))
            })
        });
}

fn like(prototype: EntityId) -> Array {
    with_world(|world| {
        let definition = world.definition();
        let all = definition.entities().map(|entry| entry.0);
        let kin = all.filter(|one| *one != prototype && definition.is_like(*one, prototype));
        kin.map(|one| Dynamic::from(Thing(one))).collect()
    })
}

fn speak(game: &mut Game, actor: EntityId, key: &str, blanks: &Map) -> Outcome<bool> {
    if game.world.flag(actor, MUTED) {
        game.narrator().tell(actor, Style::Denial, &Message::new("say.muted"));
        return Ok(false);
    }
    report(game, actor, key, blanks, true).map(|()| true)
}

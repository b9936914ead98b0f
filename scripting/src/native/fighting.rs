//! Functions for combat and magic.

use ager_engine::combat::damage_through_armour;
use ager_engine::keys::DAMAGE_BONUS;
use ager_engine::narration::{condition_words, wound_words};
use ager_engine::{EntityId, Game, Kind};
use rhai::{Dynamic, Engine, Map};

use super::acting::{act, as_creature};
use super::entities::with_world;
use super::values::Thing;
use crate::sandbox::{Outcome, with_game};

pub fn register(engine: &mut Engine) {
    for verb in ["attack", "block", "dodge", "cast"] {
        engine
            .register_fn(verb, move |actor: Thing| act(actor, verb, &Dynamic::UNIT, &Dynamic::UNIT))
            .register_fn(verb, move |actor: Thing, first: Dynamic| {
                act(actor, verb, &first, &Dynamic::UNIT)
            })
            .register_fn(verb, move |actor: Thing, first: Dynamic, second: Dynamic| {
                act(actor, verb, &first, &second)
            });
    }
    engine
        .register_fn("add_enemy", |one: Thing, other: Thing| {
            as_creature(other, |_, _| ())
                .and_then(|()| as_creature(one, |game, one| game.world.add_enemy(one, other.0)))
        })
        .register_fn("remove_enemy", |one: Thing, other: Thing| {
            with_world(|world| world.remove_enemy(one.0, other.0))
        })
        .register_fn("remove_all_enemies", |one: Thing| {
            with_world(|world| world.remove_all_enemies(one.0))
        })
        .register_fn("has_enemy", |one: Thing, other: Thing| {
            with_world(|world| world.is_enemy(one.0, other.0))
        })
        .register_fn("hurt", |victim: Thing, damage: i64| {
            as_creature(victim, |game, victim| game.world.hurt(victim, damage))
        })
        .register_fn("hurt", |victim: Thing, damage: i64, attacker: Thing| {
            as_creature(victim, |game, victim| game.world.hurt_by(victim, damage, attacker.0))
        })
        .register_fn("odds_against", |creature: Thing, foe: Thing| -> Outcome<Dynamic> {
            as_creature(foe, |_, _| ())?;
            let odds = as_creature(creature, |game, creature| game.odds(creature, foe.0))?;
            Ok(odds.map_or(Dynamic::UNIT, Dynamic::from))
        })
        .register_fn("through_armour", |victim: Thing, damage: Map| {
            as_creature(victim, |game, victim| through_armour(game, victim, &damage))?
        })
        .register_fn("stun", |victim: Thing, units: i64| {
            as_creature(victim, |game, victim| game.stun(victim, units))
        })
        .register_fn("add_damage_bonus", |weapon: Thing, bonus: i64| {
            with_world(|world| {
                world.set(
                    weapon.0,
                    DAMAGE_BONUS,
                    world.int(weapon.0, DAMAGE_BONUS).saturating_add(bonus),
                )
            })
        })
        .register_fn("wound_for", |victim: Thing, viewer: Thing, damage: i64| {
            with_game(|game| {
                let words = wound_words(&game.world, victim.0, damage);
                game.narrator().phrase(viewer.0, &words)
            })
        })
        .register_fn("condition_for", |creature: Thing, viewer: Thing| {
            with_game(|game| {
                let words = condition_words(&game.world, creature.0);
                game.narrator().phrase(viewer.0, &words)
            })
        })
        .register_fn("add_spell", |creature: Thing, spell: Thing| {
            set_knows(creature, spell, true).map(|_| ())
        })
        .register_fn("remove_spell", |creature: Thing, spell: Thing| {
            set_knows(creature, spell, false)
        })
        .register_fn("fade", |effect: Thing, subject: Thing| {
            with_game(|game| game.fade(effect.0, subject.0))
        });
}

fn through_armour(game: &mut Game, victim: EntityId, damage: &Map) -> Outcome<i64> {
    let amounts =
        damage.iter().map(|(kind, amount)| Some((kind.to_string(), amount.as_int().ok()?)));
    let amounts: Vec<_> =
        amounts.collect::<Option<_>>().ok_or("each amount of damage must be a whole number")?;
    Ok(damage_through_armour(&mut game.world, victim, &amounts))
}

fn set_knows(creature: Thing, spell: Thing, knows: bool) -> Outcome<bool> {
    as_creature(creature, |game, creature| match game.world.kind(spell.0) {
        Kind::Spell => Ok(game.world.set_knows(creature, spell.0, knows)),
        _ => Err(format!("`{}` is not a spell", game.world.id(spell.0)).into()),
    })?
}

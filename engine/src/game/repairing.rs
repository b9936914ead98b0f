//! What an operator can put right in a game that is running. None of it runs a verb's hooks.

use super::Game;
use crate::keys::{Activity, CORPSE_OF, MONEY, NAME};
use crate::world::{Misplaced, Role};
use crate::{EntityId, Kind, Value, parser};

impl Game {
    /// What the words name among the things that a player can see.
    pub fn thing_at_hand(&self, player: EntityId, words: &str) -> Option<EntityId> {
        parser::first_named(&self.world, player, words, &self.world.scope(player))
    }

    /// A new copy of an item goes to the recipient, and one of a creature to their room.
    pub fn load_copy(&mut self, model: EntityId, recipient: EntityId) -> Option<EntityId> {
        let place = match self.world.kind(model) {
            Kind::Item if !self.world.is_part(model) => recipient,
            Kind::Mobile => self.world.room_of(recipient)?,
            _ => return None,
        };
        let copy = self.world.instantiate(model)?;
        self.relocate(copy, place).ok().map(|()| copy)
    }

    pub fn relocate(&mut self, thing: EntityId, place: EntityId) -> Result<(), Misplaced> {
        let mut outcome = Ok(());
        self.step(EntityId::WORLD, |game| {
            if game.world.kind(thing) == Kind::Mobile && game.world.activity(thing).is_alive() {
                game.world.interrupt(thing, Activity::Idle, 1);
            }
            outcome = game.world.move_to(thing, place);
        });
        outcome
    }

    /// Takes it out of play with all that it holds. A reset brings back what the author wrote.
    pub fn purge(&mut self, thing: EntityId) {
        self.step(EntityId::WORLD, |game| {
            if game.world.kind(thing) == Kind::Mobile {
                game.world.cancel_commands(thing);
                game.world.interrupt(thing, Activity::Dead, -1);
            }
            game.world.remove(thing);
        });
    }

    /// Gives a player all that lies in their corpses. Returns the things, and the money.
    pub fn return_belongings(&mut self, player: EntityId) -> (Vec<EntityId>, i64) {
        let world = &mut self.world;
        let corpses = world.entities().filter(|one| world.get(*one, CORPSE_OF) == Some(player));
        let held: Vec<_> = corpses.flat_map(|corpse| world.members(corpse, Role::Item)).collect();
        let (heaps, things): (Vec<_>, Vec<_>) =
            held.into_iter().partition(|one| world.is_heap(*one));
        let sum = heaps.iter().map(|heap| world.int(*heap, MONEY)).fold(0, i64::saturating_add);
        heaps.into_iter().for_each(|heap| world.remove(heap));
        if sum > 0 {
            world.pay(player, sum);
        }
        (things.into_iter().filter(|thing| world.move_to(*thing, player).is_ok()).collect(), sum)
    }

    /// Runs one statement of Rhai as the world's script would, or takes it back and says why not.
    pub fn amend(&mut self, operator: EntityId, statement: &str) -> Result<Value, String> {
        let (mark, mut outcome) = (self.world.mark(), Ok(Value::None));
        self.guarded_step(EntityId::WORLD, |game| {
            outcome = game.scripts().evaluate(game, operator, statement)
        });
        outcome.inspect_err(|_| self.world.take_back(mark))
    }

    pub fn rename(&mut self, body: EntityId, name: &str) {
        self.world.set(body, NAME, name);
    }

    /// Makes an absent body what `source` is in another game of this world, with new copies of all
    /// that it had there. Returns whether the world had room for those.
    pub fn restore_body(&mut self, body: EntityId, other: &mut Game, source: EntityId) -> bool {
        other.leave(source);
        let mark = self.world.mark();
        let is_done = self.world.transplant(body, &other.world, source).is_some();
        if !is_done {
            self.world.take_back(mark);
        }
        is_done
    }
}

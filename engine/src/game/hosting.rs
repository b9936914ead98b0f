//! A game that outlives its players: each has a body of their own, which leaves and comes back.

use super::Game;
use crate::EntityId;
use crate::hooks::Hook;
use crate::keys::{
    AWAY, Activity, ENEMY, HOSTILE, INITIATIVE, JOINED, LANGUAGE, LINKLESS, NAME, RESET, SEAT,
    STARTED, TYPED, Task, UNBORN, UNCONFIRMED, UNFINISHED,
};
use crate::language::LanguageId;
use crate::message::Event;
use crate::world::{Hosting, Role};

impl Game {
    /// Takes the place of `start`, or follows a restore. A hosted game keeps no history for undo.
    pub fn host(&mut self, hosting: Hosting, is_restored: bool) {
        self.world.hosting = Some(hosting);
        if !is_restored {
            self.start();
        }
        let definition = self.definition();
        for (entity, defined) in definition.entities() {
            if !defined.scripts.is_empty() && !self.world.flag(entity, STARTED) {
                self.world.set(entity, STARTED, true);
                // An edit has added it since the game began.
                if is_restored {
                    self.step(EntityId::WORLD, |game| _ = game.hook(Hook::Added(entity)));
                }
            }
            let grudge = |model: &EntityId| self.world.flag(entity, ENEMY.towards(*model));
            if definition.players.iter().any(grudge) {
                self.world.set(entity, HOSTILE, true);
            }
        }
        for model in definition.players.iter().chain(&definition.template) {
            self.world.remove(*model);
            self.world.freeze_timers(*model);
        }
        match hosting.reset_units {
            Some(units) if self.world.int(EntityId::WORLD, RESET) == units => {}
            Some(units) => {
                self.world.set(EntityId::WORLD, RESET, units);
                self.world.set_timer(EntityId::WORLD, RESET, units);
            }
            None => self.world.unset(EntityId::WORLD, RESET),
        }
        self.prepare_for_slips();
    }

    /// Does now what the first slip in each of the world's languages would, which is slow.
    pub fn prepare_for_slips(&self) {
        self.definition.languages().for_each(|language| _ = self.lexicon(language));
        self.world.definition().prepare_for_mistakes();
    }

    /// The length of a unit, if the world sets one.
    pub fn hosted_unit_ms(&self) -> Option<u64> {
        let is_standing = !self.world.rules().unit_needs_real_time;
        self.real_time_unit_ms().or(self.written_unit_ms().filter(|_| is_standing))
    }

    /// Makes a body, which is away until `enter`. `None` if the world has no model for one, or no
    /// room for more entities.
    pub fn enrol(&mut self, name: &str) -> Option<EntityId> {
        let body = self.world.instantiate(self.world.definition().model()?)?;
        self.world.set(body, NAME, name);
        self.world.set(body, UNBORN, true);
        self.world.set(body, AWAY, None);
        self.set_language(body, self.world.definition().about.language);
        self.world.freeze_timers(body);
        Some(body)
    }

    /// Brings a body into play. One that is there already just looks around.
    pub fn enter(&mut self, body: EntityId, language: LanguageId) {
        self.set_language(body, language);
        self.world.unset(body, LINKLESS);
        if !self.world.is_set(body, JOINED) {
            self.world.list_as_playing(body);
        }
        if !self.world.flag(body, UNBORN) {
            let was_away = self.world.come_in(body);
            if was_away {
                self.step(body, |game| game.narrator().narrate(&Event::new("join.back", body)));
            }
            self.show_surroundings(body);
            if was_away {
                self.step(body, |game| _ = game.hook(Hook::Returned { player: body }));
            }
        } else if self.has_question(body) {
            self.repeat_question(body);
        } else {
            self.run_task(body, Task::Join);
        }
    }

    /// Takes a body out of play with all that it carries. Its timers wait for its return.
    pub fn leave(&mut self, body: EntityId) {
        self.world.steer(body, None);
        self.world.cancel_commands(body);
        for key in
            [JOINED.key(), TYPED.key(), UNCONFIRMED.key(), UNFINISHED.key(), INITIATIVE.key()]
        {
            self.world.unset(body, key);
        }
        self.world.watch(body, None);
        self.world.end_trade(body);
        self.lapse_offer(body);
        if self.world.is_set(body, AWAY) {
            return;
        }
        if self.world.activity(body).is_alive() {
            self.world.interrupt(body, Activity::Idle, -1);
        }
        self.step(EntityId::WORLD, |game| {
            game.narrator().narrate_to_others(&Event::new("join.gone", body))
        });
        self.world.set(body, AWAY, self.world.room_of(body));
        self.world.remove(body);
        self.world.freeze_timers(body);
        self.step(EntityId::WORLD, |game| game.narrator().show_changes_of_light());
    }

    /// Gives up an absent body. What it had of the author's own items is left where it last was.
    pub fn forget(&mut self, body: EntityId) {
        let world = &mut self.world;
        if let Some(room) = world.get(body, AWAY).or(world.home_of(body)) {
            for item in world.nested(body, Role::Item) {
                if world.original(item) == item && world.encloses(body, item) {
                    world.thaw_timers(item);
                    world.move_to(item, room).ok();
                }
            }
        }
        world.unset(body, NAME);
        world.unset(body, LANGUAGE);
    }

    /// Moves a creature at once, without the hooks of a walk. An absent one will return there.
    pub fn teleport(&mut self, creature: EntityId, room: EntityId) {
        if self.world.is_set(creature, AWAY) {
            self.world.unset(creature, SEAT);
            return self.world.set(creature, AWAY, room);
        }
        self.step(creature, |game| {
            game.narrator().narrate_to_others(&Event::new("teleport.gone", creature));
            game.world.cancel_commands(creature);
            if game.world.activity(creature).is_alive() {
                game.world.interrupt(creature, Activity::Idle, 1);
            }
            game.world.move_to(creature, room).ok();
            game.narrator().narrate(&Event::new("teleport.done", creature));
            game.narrator().show_room(creature);
        });
    }

    pub fn emote(&mut self, actor: EntityId, text: &str) {
        let event = Event::new("emote.done", actor).with("text", text).spoken();
        self.step(actor, |game| game.narrator().narrate(&event));
    }

    /// The player whose step this is, or else the first.
    pub fn current_player(&self) -> Option<EntityId> {
        self.step.player().or(self.world.first_player())
    }

    /// A script written for one player names the listed one, or its gear. In a hosted game those
    /// are only models, and it gets the current player's own.
    pub fn stand_in(&self, entity: EntityId) -> EntityId {
        let world = &self.world;
        let copy = || {
            let player = self.current_player()?;
            world.encloses(world.original(player), entity).then_some(())?;
            world.family(player).into_iter().find(|own| world.original(*own) == entity)
        };
        world.hosting.and_then(|_| copy()).unwrap_or(entity)
    }
}

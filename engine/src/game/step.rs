//! A step is the unit of work that either happens whole or is taken back: one command, or one timer.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Game;
use super::question::Interview;
use crate::hooks::{Hook, Reply};
use crate::message::Message;
use crate::output::Style;
use crate::source::Diagnostic;
use crate::{EntityId, Kind};

/// Faults kept between two calls of `take_faults`. A timer can repeat one without end.
const FAULTS_KEPT: usize = 20;
/// What a script's operation costs, as `World::steps` counts work.
const STEPS_PER_OPERATION: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Step {
    /// Once set, no script runs. The engine's own code goes on harmlessly to the end of the step,
    /// which spares every caller a check.
    pub halt: Option<Halt>,
    pub interview: Option<Interview>,
    /// Where this step's output begins.
    pub output_start: usize,
}

impl Step {
    pub fn player(&self) -> Option<EntityId> {
        self.interview.as_ref().map(|interview| interview.player)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Fault,
    /// A script needs the answer to this.
    Question(String),
}

impl Game {
    #[inline]
    pub fn hook(&mut self, hook: Hook<'_>) -> Reply {
        if let Hook::RoomShown { room, viewer: visitor } | Hook::Entered { room, mover: visitor } =
            hook
            && self.is_observed()
        {
            self.observe_room(room, visitor);
        }
        if !self.has_scripts || self.imagining { Reply::Continue } else { self.call_scripts(hook) }
    }

    #[inline(never)]
    fn call_scripts(&mut self, hook: Hook<'_>) -> Reply {
        if self.is_halted() {
            return Reply::Ended;
        }
        let reply = self.scripts().call(self, hook);
        if self.is_halted() { Reply::Ended } else { reply }
    }

    pub fn is_halted(&self) -> bool {
        self.step.halt.is_some()
    }

    /// Reports a script's failure, and has the step taken back.
    pub fn fail(&mut self, fault: Diagnostic) {
        if !self.is_halted() {
            self.report(fault);
            self.step.halt = Some(Halt::Fault);
        }
    }

    /// Reports a script's failure, and lets the step stand.
    pub fn report(&mut self, fault: Diagnostic) {
        if self.faults.len() < FAULTS_KEPT && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// Runs `body` on behalf of an entity. If it halts, its changes are taken back; after a fault,
    /// so is its output.
    #[inline]
    pub(super) fn step(&mut self, subject: EntityId, body: impl FnOnce(&mut Self)) -> Option<Halt> {
        let body = |game: &mut Self| {
            body(game);
            game.narrator().show_changes_of_light();
        };
        // Only a script, or a panic that is caught, can halt.
        if !self.has_scripts && !self.is_served {
            body(self);
            return None;
        }
        self.guarded_step(subject, body)
    }

    /// Like `step`, for a body that can halt even in a world without scripts.
    #[inline(never)]
    pub(super) fn guarded_step(
        &mut self,
        subject: EntityId,
        body: impl FnOnce(&mut Self),
    ) -> Option<Halt> {
        let (mark, depth) = (self.world.mark(), self.notes.depth());
        self.observer.iter_mut().for_each(|observer| observer.traced.clear());
        self.step.output_start = self.output.len();
        let deaths = self.deaths.len();
        self.scripts.begin_step();
        if self.is_served {
            self.contain_panic(body);
            // So that a run of instant commands, or a reset, makes way for others in time.
            self.world.count_steps(self.scripts.operations() as usize * STEPS_PER_OPERATION);
        } else {
            body(self);
        }
        let halt = self.step.halt.take()?;
        self.world.take_back(mark);
        self.world.lighting.clear();
        self.deaths.truncate(deaths);
        self.notes.abandon(depth);
        if halt == Halt::Fault {
            self.output.truncate(self.step.output_start);
            self.output.extend(self.observer.iter_mut().flat_map(|one| one.traced.drain(..)));
            if self.world.kind(subject) == Kind::Mobile {
                self.narrator().tell(subject, Style::Error, &Message::new("story.fault"));
            }
        }
        Some(halt)
    }

    /// One bug of ager's must not end everyone's game.
    fn contain_panic(&mut self, body: impl FnOnce(&mut Self)) {
        let was_imagining = self.imagining;
        if catch_unwind(AssertUnwindSafe(|| body(self))).is_err() {
            (self.imagining, self.announced) = (was_imagining, None);
            self.report(Diagnostic::error(None, "ager panicked, which is a bug of its own"));
            self.step.halt = Some(Halt::Fault);
        }
    }

    /// Runs conditions and descriptions for a front end, and takes back all that they did or said.
    pub fn without_trace(&mut self, body: impl FnOnce(&mut Self)) {
        let (mark, output, faults) = (self.world.mark(), self.output.len(), self.faults.len());
        self.step(EntityId::WORLD, body);
        self.world.take_back(mark);
        self.output.truncate(output);
        self.faults.truncate(faults);
    }

    /// Runs a hook as a step of its own.
    pub fn announce(&mut self, hook: Hook<'_>) {
        self.step(EntityId::WORLD, |game| _ = game.hook(hook));
    }

    /// Describes the player's room at no cost, as after restoring a save.
    pub fn show_surroundings(&mut self, player: EntityId) {
        let mark = self.world.mark();
        let avatar = self.world.avatar(player);
        self.notes.only_shows = true;
        self.step(player, |game| game.narrator().show_room(avatar));
        self.notes.only_shows = false;
        self.world.take_back(mark);
        self.repeat_question(player);
    }
}

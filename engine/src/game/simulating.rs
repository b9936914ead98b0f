//! A whole game with nobody playing, and the figures that its scripts record.

use super::Game;
use crate::hooks::Hook;
use crate::{EntityId, Value};

/// In one game.
const MOST_RECORDS: usize = 1_000_000;

#[derive(Debug, Default)]
pub struct Simulation {
    /// Each with its name.
    pub records: Vec<(String, Value)>,
    /// Whether a script said so, which none did if time ran out or nothing was left to happen.
    pub has_ended: bool,
    pub units: i64,
}

impl Game {
    /// Takes the place of `start`. It stops after `cap` units, or at a script's first fault.
    pub fn simulate(&mut self, settings: &Value, cap: i64) -> Simulation {
        self.simulation = Some(Box::default());
        self.start();
        self.step(EntityId::WORLD, |game| _ = game.hook(Hook::Simulate(settings)));
        let is_running = |game: &Self| {
            game.faults.is_empty() && game.simulation.as_ref().is_some_and(|run| !run.has_ended)
        };
        while is_running(self) && self.world.next_due().is_some_and(|due| due <= cap) {
            self.fire_next();
            self.trim_history();
        }
        Simulation { units: self.world.now(), ..*self.simulation.take().unwrap_or_default() }
    }

    /// Outside a simulation it does nothing.
    pub fn record(&mut self, name: &str, value: Value) {
        let run = self.simulation.as_mut().filter(|run| run.records.len() < MOST_RECORDS);
        run.into_iter().for_each(|run| run.records.push((name.into(), value.clone())));
    }

    pub fn end_simulation(&mut self) {
        self.simulation.iter_mut().for_each(|run| run.has_ended = true);
    }
}

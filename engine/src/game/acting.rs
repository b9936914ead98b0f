//! Carrying out what the parser made of a command, and the later legs of a journey.

use super::Game;
use crate::keys::{JOURNEY, QUEUE};
use crate::narration::Message;
use crate::output::Style;
use crate::parser::Plan;
use crate::verbs::{Attempt, Intent};
use crate::world::Activity;
use crate::{EntityId, Kind, Value};

impl Game {
    pub(super) fn carry_out_plan(&mut self, actor: EntityId, plan: Plan) {
        let Plan { intents, to_take, assumption } = plan;
        self.note_mentions(actor, &intents);
        if let Some(assumption) = assumption {
            let words = self.phrase(actor, &assumption);
            self.tell_text(actor, Style::Information, &words);
        }
        let is_ready =
            to_take.into_iter().all(|item| self.do_first(Intent::new("take", actor, item)));
        let mut all_refused = true;
        for intent in intents.into_iter().filter(|_| is_ready) {
            all_refused &= !self.go_ahead(intent);
            if self.ending(actor).is_some() {
                break;
            }
        }
        self.history.acted |= !all_refused;
        if all_refused && !self.world.rules().chains_survive_refusals {
            self.world.unset(actor, QUEUE);
        }
    }

    /// Stops for an enemy, and if the last leg brought the goal no nearer.
    pub(super) fn travel_on(&mut self, actor: EntityId) {
        let journey = self.world.take(actor, JOURNEY);
        let [Value::Entity(goal), Value::Int(before)] = *journey.list() else { return };
        if self.world.room_of(actor) == Some(goal) {
            return;
        }
        let is_nearer =
            self.world.known_way(actor, goal).is_some_and(|(_, length)| length < before);
        if !is_nearer || !self.world.enemies_present(actor).is_empty() {
            self.tell(actor, Style::Information, &Message::new("travel.stopped"));
        } else if self.go_ahead(Intent::new("travel", actor, goal)) {
            return;
        }
        self.world.unset(actor, QUEUE);
    }

    /// Returns whether a chain of commands may go on.
    fn go_ahead(&mut self, intent: Intent) -> bool {
        let actor = intent.actor;
        let goal = intent.first.entity().filter(|_| intent.verb == "travel");
        let way = goal.and_then(|goal| Some((goal, self.world.known_way(actor, goal)?.1)));
        let attempt = self.attempt(intent);
        if let Some((goal, length)) = way.filter(|_| self.world.activity(actor) == Activity::Moving)
        {
            self.world.set(
                actor,
                JOURNEY,
                [goal.into(), Value::Int(length)].into_iter().collect::<Value>(),
            );
        }
        attempt == Attempt::Done
            || attempt == Attempt::Intercepted && self.world.rules().chains_survive_refusals
    }

    fn note_mentions(&mut self, actor: EntityId, intents: &[Intent]) {
        if let Some(second) = intents.first().and_then(|intent| intent.second.entity()) {
            self.world.remember(actor, &[second]);
        }
        let firsts = intents.iter().filter_map(|intent| intent.first.entity());
        let firsts: Vec<_> = firsts.filter(|one| self.world.kind(*one) != Kind::Room).collect();
        self.world.remember(actor, &firsts);
    }
}

//! Asking for the score, a hint or a list of wares.

use super::{Action, Bound, Intent, Refusal, Report};
use crate::{EntityId, Game, World};

struct Enquiry(fn(&mut Game, EntityId));

pub fn bind(_world: &World, intent: &Intent) -> Bound {
    Some(Box::new(Enquiry(match &*intent.verb {
        "score" => Game::show_score,
        "hint" => Game::give_hint,
        _ => Game::show_wares,
    })))
}

impl Action for Enquiry {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Report::Shown(self.0)
    }
}

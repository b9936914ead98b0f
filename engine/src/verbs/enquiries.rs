//! Asking for the score, a hint, or a list of wares or of equipment.

use super::phases::{Action, Report};
use super::refusal::Refusal;
use super::registry::Verb;
use crate::action::{Among, SELDOM, Trait};
use crate::narration::Narrator;
use crate::{EntityId, World};

pub(super) const VERBS: &[Verb] = &[
    Verb::everyday("equipment", |_, _| {
        Some(Box::new(Enquiry(|narrator, actor| narrator.show_equipment(actor))))
    })
    .traits(&[Trait::OnlyTells, Trait::AnsweredAtOnce, Trait::Aimless]),
    Verb::everyday("hint", |_, _| {
        Some(Box::new(Enquiry(|narrator, actor| narrator.give_hint(actor))))
    })
    .traits(&[Trait::InMenu(40, Among::Nothing), Trait::TakesNoTime]),
    Verb::everyday("score", |_, _| {
        Some(Box::new(Enquiry(|narrator, actor| narrator.show_score(actor))))
    })
    .traits(&[Trait::InMenu(SELDOM, Among::Nothing), Trait::TakesNoTime]),
    Verb::everyday("wares", |_, _| {
        Some(Box::new(Enquiry(|narrator, actor| narrator.show_wares(actor))))
    })
    .traits(&[Trait::InMenu(SELDOM, Among::Nothing)]),
];

pub(super) struct Enquiry(pub fn(&mut Narrator, EntityId));

impl Action for Enquiry {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn report(&self, _world: &World) -> Report {
        Report::Shown(self.0)
    }
}

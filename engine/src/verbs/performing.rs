//! The course of an action: its hooks, its check, its change and its report.

use super::phases::{Action, Bound, Report};
use super::registry::bind_unless_taken_over;
use super::{
    ActionStage, Performer, declaration, leftovers, looting, own_work, require, trade, uncovering,
};
use crate::EntityId;
use crate::action::{Attempt, Intent, Trait};
use crate::hooks::{Hook, Reply};
use crate::keys::{AWARDS, POINTS};
use crate::message::Message;
use crate::output::Style;
use crate::world::Equipment;

impl<S: ActionStage> Performer<'_, S> {
    pub fn perform(&mut self, intent: Intent) -> Attempt {
        let intent = self.resolve(intent);
        // A creature that a script or its own mind sends somewhere gets up first, as a player does.
        let may_need_to = self.world().definition().has_places
            && self.stage.announced_action() != Some(&intent)
            && (intent.verb == "go" || declaration(&intent.verb).has(Trait::ChangesSeat));
        if may_need_to && !self.clear_the_way(&intent) {
            return Attempt::Refused;
        }
        self.perform_resolved(&intent)
    }

    pub fn perform_unchecked(&mut self, intent: Intent) -> Attempt {
        let intent = self.resolve(intent);
        let action = self.bind_here(&intent);
        action.map_or(Attempt::Malformed, |action| self.carry_out(&intent, &*action, None))
    }

    pub(super) fn perform_resolved(&mut self, intent: &Intent) -> Attempt {
        self.perform_bound(intent, |this| this.bind_here(intent))
    }

    pub(super) fn perform_bound(
        &mut self,
        intent: &Intent,
        bind: impl Fn(&Self) -> Bound,
    ) -> Attempt {
        if bind(self).is_none() {
            return Attempt::Malformed;
        }
        if self.refuses_trespass(intent) {
            return Attempt::Refused;
        }
        if self.intercepts(intent)
            || trade::as_gift(self.world(), intent).is_some_and(|gift| self.intercepts(&gift))
        {
            return Attempt::Intercepted;
        }
        // Bound afresh, since the hook may have moved things.
        let Some(mut action) = bind(self) else { return Attempt::Malformed };
        if let Some(release) = self.release_for(intent, &*action) {
            if !self.do_first(release) {
                return Attempt::Refused;
            }
            action = bind(self).unwrap_or(action);
        }
        let attempt = self.conclude(intent, &*action);
        // One who only opens a wardrobe on the way out of the room need not be shown that room.
        if intent.verb == "go" && attempt == Attempt::Done {
            self.world_mut().lighting.excuse(intent.actor);
        }
        if self.stage.announced_action() != Some(intent) {
            self.narrator().show_changes_of_light();
        }
        attempt
    }

    /// The action that an intent amounts to, with any objects that were left to be found.
    pub(crate) fn resolve(&mut self, intent: Intent) -> Intent {
        for one in declaration(&intent.verb).traits {
            let complete = match one {
                Trait::FindsTopic => Self::with_topic,
                Trait::FindsChoice => Self::with_choice,
                Trait::Responds => Self::with_respondent,
                _ => continue,
            };
            if !self.world().definition().has_own_verb(&intent.verb) {
                return complete(self, intent);
            }
        }
        if let Some(filling) = super::pour::instead_of_putting(self.world(), &intent) {
            return self.resolve(filling);
        }
        let Some(action) = self.bind_here(&intent) else { return intent };
        match action.instead() {
            // "Look under" may be `look_behind`, which in turn is a search.
            Some(other) if action.is_redirect() => self.resolve(other),
            other => other.unwrap_or(intent),
        }
    }

    pub(super) fn bind_here(&self, intent: &Intent) -> Bound {
        bind_unless_taken_over(self.world(), intent, || self.has_script_for(intent))
    }

    /// Performs a move that a creature has picked, with all its objects. A creature picks only
    /// among moves that would pass, so unless a script comes between, the check has been made.
    pub(super) fn perform_fixed(&mut self, intent: &Intent, action: &impl Action) {
        if !self.stage.has_scripts()
            && !self.stage.is_imagining()
            && !self.world().is_player(intent.actor)
        {
            debug_assert_eq!(self.judge(intent, action), Ok(None));
            self.carry_out(intent, action, None);
        } else if !self.intercepts(intent) {
            self.conclude(intent, action);
        }
    }

    /// Whether it touches what is not the actor's to touch. If so, it says so, and no script hears of it.
    pub(super) fn refuses_trespass(&mut self, intent: &Intent) -> bool {
        let world = self.world();
        let allowed = looting::check(world, intent).and_then(|()| own_work::check(world, intent));
        let Err(refusal) = allowed else { return false };
        self.narrator().tell(intent.actor, Style::Denial, &refusal.message);
        self.world_mut().charge_for_mistake(intent.actor);
        true
    }

    pub(super) fn intercepts(&mut self, intent: &Intent) -> bool {
        let is_ended = self.stage.hook(Hook::Before(intent)) == Reply::Ended;
        if is_ended && !super::takes_no_time(self.world(), &intent.verb) {
            self.world_mut().spend(intent.actor, 1);
        }
        is_ended
    }

    fn conclude(&mut self, intent: &Intent, action: &(impl Action + ?Sized)) -> Attempt {
        match self.judge(intent, action) {
            Ok(words) => self.carry_out(intent, action, words),
            Err(reason) => self.refuse(intent, &reason),
        }
    }

    fn carry_out(
        &mut self,
        intent: &Intent,
        action: &(impl Action + ?Sized),
        words: Option<String>,
    ) -> Attempt {
        let actor = intent.actor;
        let finds = action.uncovers().map(|nooks| uncovering::finds(self.world(), actor, nooks));
        action.carry_out(self.world_mut());
        if let Some(finds) = &finds {
            self.note_finds(actor, finds);
        }
        let leftovers =
            action.uses_up().map(|item| leftovers::rescue(self.world_mut(), actor, item));
        let is_implicit = self.stage.announced_action() == Some(intent);
        if !self.world().is_player(actor) || !super::takes_no_time(self.world(), &intent.verb) {
            self.world_mut().spend(actor, if is_implicit { 1 } else { action.time() });
        }
        let is_silenced = self.stage.hook(Hook::CarriedOut(intent)) == Reply::Ended;
        match action.report(self.world()) {
            Report::Opening(_, opponent, _)
                if !self.narrator().has_audience(actor) && !self.is_watched_from_afar(opponent) => {
            }
            report @ Report::Casting(_) => self.present(intent, report, None),
            report if !is_silenced => self.present(intent, report, words),
            _ => {}
        }
        if let Some(finds) = finds.filter(|_| !is_silenced) {
            self.tell_finds(actor, finds);
        }
        if let Some((winner, prize)) = action.prize() {
            self.score_for(winner, prize);
        }
        if let Some(leftovers) = leftovers {
            if !is_silenced {
                self.tell_leftovers(actor, &leftovers);
            }
            leftovers.kept.into_iter().for_each(|item| self.score_for(actor, item));
        }
        if self.world().definition().has_lessons && matches!(&*intent.verb, "examine" | "read") {
            intent.objects().for_each(|thing| self.narrator().teach(actor, thing));
        }
        self.stage.hook(Hook::After(intent));
        if action.leads_to_choices() {
            self.narrator().show_choices(actor);
        }
        if action.is_speech() {
            self.narrator().reply_to(actor, intent.object.text().unwrap_or_default());
        }
        Attempt::Done
    }

    #[inline]
    fn is_watched_from_afar(&mut self, opponent: EntityId) -> bool {
        self.world().definition().fighting.has_missiles && self.narrator().has_audience(opponent)
    }

    fn score_for(&mut self, winner: EntityId, prize: EntityId) {
        if self.world().is_set(prize, POINTS) {
            // Scoring looks through all of the winner's awards.
            self.world().count_steps(self.world().list(winner, AWARDS).len());
            self.narrator().award_for(winner, prize);
        }
    }

    #[cold]
    fn refuse(&mut self, intent: &Intent, reason: &str) -> Attempt {
        self.stage.hook(Hook::Refused(intent));
        self.narrator().tell_text(intent.actor, Style::Denial, reason);
        if declaration(&intent.verb).has(Trait::FindsChoice) {
            self.narrator().repeat_choices(intent.actor);
        }
        self.world_mut().charge_for_mistake(intent.actor);
        Attempt::Refused
    }

    /// The author's words for a success, if any, or the reason for a refusal.
    fn judge(
        &mut self,
        intent: &Intent,
        action: &(impl Action + ?Sized),
    ) -> Result<Option<String>, String> {
        let actor = intent.actor;
        let alive = if action.is_speech() {
            require::not_dead(self.world(), actor)
        } else {
            require::alive(self.world(), actor)
        };
        if alive.is_ok()
            && let Some(ruling) = action.case().and_then(|case| self.rule_on(actor, case))
        {
            return if ruling.succeeds { Ok(Some(ruling.text)) } else { Err(ruling.text) };
        }
        match alive.and_then(|()| action.check(self.world())) {
            Ok(()) => match self.written_answer(intent) {
                Some(answer) if declaration(&intent.verb).is_refused_by_answer() => Err(answer),
                None if let Some(payee) = self.unwilling_payee(intent) => {
                    let refusal = Message::new("pay.unwanted").with("target", payee);
                    Err(self.narrator().render(actor, &refusal))
                }
                answer => Ok(answer),
            },
            Err(refusal) => {
                // Nothing is done first for an action that its answer will prevent.
                let is_answerable = refusal.is_answerable()
                    || declaration(&intent.verb).is_refused_by_answer()
                        && self.remedy(intent).is_some();
                let answer = if is_answerable { self.written_answer(intent) } else { None };
                Err(answer.unwrap_or_else(|| self.narrator().render(actor, &refusal.message)))
            }
        }
    }

    fn present(&mut self, intent: &Intent, report: Report, authors_words: Option<String>) {
        let actor = intent.actor;
        match (report, authors_words) {
            (Report::Nothing, _) => {}
            (Report::Event(event), None) if self.goes_without_saying(intent, &event) => {
                self.narrator().narrate_to_others(&event)
            }
            (Report::Event(event), None) | (Report::Discovery(event), _) => {
                self.narrator().narrate(&event)
            }
            (Report::Event(event), Some(text)) => {
                self.narrator().tell_text(actor, Style::Action, &text);
                self.narrator().narrate_to_others(&event);
            }
            (Report::Scripted(verb), answer) => self.run_authored(verb, intent, answer),
            (Report::Conversation(listener, subject), answer) => {
                self.narrator().converse(actor, listener, subject, answer)
            }
            (
                Report::Told(_) | Report::Instead(_) | Report::Shown(_) | Report::Contents(_),
                Some(text),
            ) => self.narrator().tell_text(actor, Style::Action, &text),
            (Report::Told(message), None) => self.narrator().tell(actor, Style::Action, &message),
            (Report::Instead(other), None) => _ = self.attempt(other, &[]),
            (Report::Shown(show), None) => show(&mut self.narrator(), actor),
            (Report::Contents(thing), None) => self.narrator().show_contents(actor, thing),
            (Report::Order(servant, command), _) => self.stage.obey(servant, actor, &command),
            (
                Report::Room
                | Report::Thing(_)
                | Report::Inventory
                | Report::Status
                | Report::Spells,
                Some(text),
            ) => self.narrator().tell_text(actor, Style::Description, &text),
            (Report::Room, _) => {
                self.narrator().show_room(actor);
                self.narrator().repeat_choices(actor);
            }
            (Report::Thing(thing), _) => self.narrator().show_thing(actor, thing),
            (Report::Inventory, _) => self.narrator().show_inventory(actor, &[Equipment::Wielded]),
            (Report::Status, _) => self.narrator().show_status(actor),
            (Report::Spells, _) => self.narrator().show_spells(actor),
            (Report::Opening(key, opponent, weapon), _) => {
                self.combat().tell_opening(key, actor, opponent, weapon)
            }
            (Report::Casting(casting), _) => {
                let definition = self.stage.definition();
                self.combat().begin_casting(&definition, casting)
            }
        }
    }
}

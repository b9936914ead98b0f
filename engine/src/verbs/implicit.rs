//! Doing first what an action plainly needs: taking, opening, closing, unlocking, taking off and
//! getting up.

use super::phases::Action;
use super::refusal::Remedy;
use super::{ActionStage, Performer, declaration, prospect};
use crate::EntityId;
use crate::action::{Attempt, Intent, Prospect, Slot, Trait};
use crate::hooks::{Hook, Reply};
use crate::keys::{STATE, untyped};
use crate::message::{Event, Message};
use crate::output::Style;
use crate::world::{Equipment, Mark, Part, Role};

/// Two objects to take, and a lid to open.
const MOST_REMEDIES: usize = 3;

impl<S: ActionStage> Performer<'_, S> {
    /// Performs a command's action, after whatever it needs, and lets the scripts see each step.
    /// `held` is what the verb's grammar wants the actor to have.
    pub(crate) fn attempt(&mut self, intent: Intent, held: &[EntityId]) -> Attempt {
        let intent = self.resolve(intent);
        if self.refuses_trespass(&intent) {
            return Attempt::Refused;
        }
        let is_handling = matches!(&*intent.verb, "attack" | "block" | "wield");
        let in_hand = is_handling.then(|| self.world().equipment(intent.actor, Equipment::Wielded));
        let attempt = self.prepare_and_act(
            &intent,
            |this| this.prepare(&intent, held),
            |this| this.perform_resolved(&intent),
        );
        if let Some(before) = in_hand.filter(|_| attempt == Attempt::Done) {
            self.charge_for_changing_weapons(&intent, &before);
        }
        attempt
    }

    /// A weapon takes as long to draw or put away for the sake of a blow as it does by itself, or
    /// nobody would ever do it by itself.
    fn charge_for_changing_weapons(&mut self, intent: &Intent, before: &[EntityId]) {
        let (world, actor) = (self.world_mut(), intent.actor);
        let now = world.equipment(actor, Equipment::Wielded);
        let put_away = before.iter().filter(|one| !now.contains(one)).count();
        let drawn =
            now.iter().filter(|one| !before.contains(one) && intent.verb != "wield").count();
        if let Some(left) = world.time_left(actor, STATE).filter(|_| put_away + drawn > 0) {
            let delay = Equipment::TIME * (put_away + drawn) as i64;
            world.set_activity(actor, world.activity(actor), left.saturating_add(delay));
        }
    }

    /// An action's `Before` hook runs after its preparations, so that it finds things in hand and
    /// cannot get round what guards them. If it then only refuses, they were for nothing: they are
    /// taken back, provided that it refuses without them too.
    fn prepare_and_act(
        &mut self,
        intent: &Intent,
        prepare: impl Fn(&mut Self) -> Result<(), Attempt>,
        act: impl Fn(&mut Self) -> Attempt,
    ) -> Attempt {
        let whole = |this: &mut Self| prepare(this).err().unwrap_or_else(|| act(this));
        if !self.stage.has_scripts() || self.world().rules().implicit_actions_stand {
            return whole(self);
        }
        let start = self.stage.checkpoint();
        if let Err(attempt) = prepare(self) {
            return attempt;
        }
        let (was_needed, prepared) = (self.has_rearranged_since(start.mark), self.world().mark());
        let attempt = act(self);
        let is_wasted =
            was_needed && attempt == Attempt::Intercepted && !self.has_rearranged_since(prepared);
        if !is_wasted || !self.stage.go_back_to(&start) || self.intercepts(intent) {
            return attempt;
        }
        self.stage.go_back_to(&start);
        whole(self)
    }

    /// Whether anything has been moved, opened, closed, locked or unlocked.
    fn has_rearranged_since(&self, mark: Mark) -> bool {
        let mut written = self.world().written_since(mark);
        written.any(|part| {
            matches!(
                part,
                Part::Place(_) | Part::Cell(_, untyped::CLOSED | untyped::LOCKED | untyped::SEAT)
            )
        })
    }

    /// The error is how the whole attempt ends.
    fn prepare(&mut self, intent: &Intent, held: &[EntityId]) -> Result<(), Attempt> {
        for &item in held {
            if !self.world().has(intent.actor, Role::Item, item)
                && !self.do_first(Intent::new("take", intent.actor, item))
            {
                return Err(Attempt::Refused);
            }
        }
        if self.is_overruled(intent) {
            return Err(Attempt::Intercepted);
        }
        // Each seat that is left may be one more, with the last to get in.
        let seats = self.world().seat_of(intent.actor).map(|seat| self.world().around(seat).len());
        for _ in 0..MOST_REMEDIES + seats.unwrap_or(0) {
            let Some(remedy) = self.useful_remedy(intent) else { break };
            if !self.do_first(remedy) {
                return Err(Attempt::Refused);
            }
            // A script that guards this action may have been waiting for just that.
            if self.is_overruled(intent) {
                return Err(Attempt::Intercepted);
            }
        }
        Ok(())
    }

    /// Announces an action and does it. Returns whether that went well.
    pub(super) fn do_first(&mut self, remedy: Intent) -> bool {
        if self.refuses_trespass(&remedy) {
            return false;
        }
        let prepare = |this: &mut Self| {
            let is_ready = match declaration(&remedy.verb).has(Trait::ChangesSeat) {
                true => this.clear_the_way(&remedy),
                false => this.useful_remedy(&remedy).is_none_or(|earlier| this.do_first(earlier)),
            };
            if is_ready { Ok(()) } else { Err(Attempt::Refused) }
        };
        self.prepare_and_act(&remedy, prepare, |this| this.announce_and_perform(&remedy))
            == Attempt::Done
    }

    /// Gets the actor off, out and in as an action needs, through any lids. Returns whether that
    /// went well.
    pub(super) fn clear_the_way(&mut self, intent: &Intent) -> bool {
        let is_about_seats = |intent: &Intent| declaration(&intent.verb).has(Trait::ChangesSeat);
        let mut done = Vec::new();
        while let Some(step) = self.useful_remedy(intent)
            && (is_about_seats(intent) || is_about_seats(&step))
            // A script may undo a step as often as it is done.
            && !done.contains(&step)
        {
            if !self.do_first(step.clone()) {
                return false;
            }
            done.push(step);
        }
        true
    }

    fn announce_and_perform(&mut self, remedy: &Intent) -> Attempt {
        let is_on = || remedy.objects().any(|seat| self.world().entity(seat).abilities.supporter);
        let announcement = match &*remedy.verb {
            "enter" => Some(if is_on() { "first.get-on" } else { "first.get-in" }),
            "get_off" => Some(if is_on() { "first.get-off" } else { "first.get-out" }),
            verb => declaration(verb).announcement(),
        };
        if let Some(key) = announcement {
            let blanks = ["item", "key"].into_iter().zip(remedy.objects());
            let notice =
                blanks.fold(Message::new(key), |notice, (name, thing)| notice.with(name, thing));
            self.narrator().tell_phrase(remedy.actor, Style::Information, &notice);
        }
        if self.is_overruled(remedy) {
            // The script may have done it its own way.
            let is_done = prospect(self.world(), remedy) == Prospect::Senseless;
            return if is_done { Attempt::Done } else { Attempt::Intercepted };
        }
        self.stage.announce_action(Some(remedy.clone()));
        let attempt = self.perform(remedy.clone());
        self.stage.announce_action(None);
        attempt
    }

    /// Taking off or putting away what the action is about to part the actor from.
    pub(super) fn release_for(&mut self, intent: &Intent, action: &dyn Action) -> Option<Intent> {
        let item = action.parts_with().filter(|_| !self.world().rules().only_taking_is_implicit)?;
        let (world, defined) = (self.world(), self.world().entity(item));
        let uses = [("remove", Equipment::Worn), ("unwield", Equipment::Wielded)];
        let (verb, _) = uses.into_iter().find(|(_, equipment)| {
            equipment.needs(defined).is_some() && world.is_equipped(intent.actor, *equipment, item)
        })?;
        (action.check(world).is_ok() && !self.is_prevented(intent))
            .then(|| Intent::new(verb, intent.actor, item))
    }

    fn useful_remedy(&mut self, intent: &Intent) -> Option<Intent> {
        self.remedy(intent).filter(|_| !self.is_prevented(intent))
    }

    fn is_prevented(&mut self, intent: &Intent) -> bool {
        declaration(&intent.verb).is_refused_by_answer() && self.written_answer(intent).is_some()
    }

    /// Whether the actor has already read of this action, and the event adds nothing.
    pub(super) fn goes_without_saying(&self, intent: &Intent, event: &Event) -> bool {
        self.stage.announced_action() == Some(intent) && !event.is_revealing
    }

    fn is_overruled(&mut self, intent: &Intent) -> bool {
        let is_ended = self.stage.hook(Hook::Chosen(intent)) == Reply::Ended;
        if is_ended {
            self.world_mut().spend(intent.actor, 1);
        }
        is_ended
    }

    /// What would lift the intent's refusal, if the actor could do that.
    pub(super) fn remedy(&self, intent: &Intent) -> Option<Intent> {
        let (world, actor) = (self.world(), intent.actor);
        let on = |verb, thing: EntityId| Intent::new(verb, actor, thing);
        let remedy = match self.bind_here(intent)?.check(world).err()?.remedy? {
            _ if declaration(&intent.verb).has(Trait::OnlyTells) => return None,
            Remedy::Take(thing) => on("take", thing),
            _ if world.rules().only_taking_is_implicit => return None,
            Remedy::Open(thing) => on("open", thing),
            Remedy::Enter(seat) => on("enter", seat),
            Remedy::GetOff(seat) => on("get_off", seat),
            Remedy::Wield(weapon) => on("wield", weapon),
            Remedy::PutAway(weapon) => on("unwield", weapon),
            Remedy::Close(thing) => on("close", thing),
            Remedy::Unlock(lock) => {
                on("unlock", lock).with(Slot::Tool, world.key_for(actor, lock)?)
            }
        };
        (prospect(world, &remedy) == Prospect::Possible || self.remedy(&remedy).is_some())
            .then_some(remedy)
    }
}

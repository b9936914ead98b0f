//! Following: going after someone once, keeping with them, and staying behind.

use super::phases::{Action, Bound, Report};
use super::refusal::{Refusal, Why};
use super::registry::Verb;
use super::{ActionStage, Performer, require};
use crate::action::{Intent, Trait};
use crate::keys::{Activity, FOLLOWS, HAS_FOLLOWERS, ROUTE};
use crate::message::Event;
use crate::world::Sense;
use crate::{EntityId, Kind, Value, World};

pub(super) const VERBS: &[Verb] = &[
    Verb::everyday("follow", bind).traits(&[Trait::NeverGuessed]),
    Verb::everyday("stay", bind_stay).traits(&[Trait::NeverGuessed]),
];

struct Follow {
    actor: EntityId,
    leader: Option<EntityId>,
    /// By which the leader has left, or is leaving.
    exit: Option<EntityId>,
}

fn bind(world: &World, intent: &Intent) -> Bound {
    let (actor, leader) = (intent.actor, intent.object.entity().or(world.master_of(intent.actor)));
    let exit = leader.and_then(|leader| match world.perceives(actor, leader) {
        true => world
            .get(leader, ROUTE)
            .filter(|_| world.is_player(actor) && world.activity(leader) == Activity::Moving),
        false => world.leavers(actor).into_iter().find(|one| one.0 == leader).map(|one| one.1),
    });
    Some(Box::new(Follow { actor, leader, exit }))
}

impl Action for Follow {
    fn check(&self, world: &World) -> Result<(), Refusal> {
        let is_another = |one: &EntityId| *one != self.actor && world.kind(*one) == Kind::Mobile;
        let leader = self
            .leader
            .filter(is_another)
            .ok_or(Refusal::new(Why::Pointless, "gesture.pointless"))?;
        if self.exit.is_some() {
            return Ok(());
        }
        require::in_sight(world, self.actor, leader)?;
        require::that(!world.is_player(self.actor), Why::Resisted, "gesture.approach", leader)
    }

    fn carry_out(&self, world: &mut World) {
        world.set_leader(self.actor, self.leader);
    }

    fn report(&self, _world: &World) -> Report {
        let event = |leader| Event::new("follow.starts", self.actor).aimed_at(leader).into();
        self.leader.map_or(Report::Nothing, event)
    }

    fn instead(&self) -> Option<Intent> {
        Some(Intent::new("go", self.actor, self.exit?))
    }
}

struct Stay {
    actor: EntityId,
    only_waits: bool,
}

fn bind_stay(world: &World, intent: &Intent) -> Bound {
    let only_waits = world.is_player(intent.actor) && world.get(intent.actor, FOLLOWS).is_none();
    Some(Box::new(Stay { actor: intent.actor, only_waits }))
}

impl Action for Stay {
    fn check(&self, _world: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn carry_out(&self, world: &mut World) {
        world.set_leader(self.actor, None);
    }

    fn report(&self, _world: &World) -> Report {
        Event::new("follow.stays", self.actor).into()
    }

    fn instead(&self) -> Option<Intent> {
        self.only_waits.then(|| Intent::new("wait", self.actor, Value::None))
    }
}

impl<S: ActionStage> Performer<'_, S> {
    /// Brings along, at once, the followers of a leader who has just taken an exit, and theirs.
    pub(super) fn bring_followers(&mut self, leader: EntityId, from: EntityId, exit: EntityId) {
        if !self.world().is_set(EntityId::WORLD, HAS_FOLLOWERS) {
            return;
        }
        let (mut party, mut next) = (vec![leader], 0);
        while let Some(&leader) = party.get(next) {
            next += 1;
            let mut followers: Vec<_> = self.world().creatures_in(from).collect();
            followers.retain(|one| self.world().follows(*one, leader) && !party.contains(one));
            for follower in followers {
                if self.sets_off(follower, exit) {
                    self.world_mut().confirm(follower, FOLLOWS, leader);
                    self.cross(follower, Some(leader));
                    party.push(follower);
                }
                self.world_mut().rouse(follower);
            }
        }
    }

    /// For a way that they could not follow on foot.
    pub(super) fn take_followers_aboard(&mut self, vehicle: EntityId, room: EntityId) {
        let (world, riders) = (self.world(), self.world().riders(vehicle));
        let mut followers: Vec<_> = world.creatures_in(room).collect();
        followers.retain(|one| {
            !world.is_player(*one)
                && world.activity(*one) == Activity::Idle
                && world.vehicle_of(*one).is_none()
                && riders.iter().any(|rider| world.follows(*one, *rider))
        });
        for follower in followers {
            self.attempt(Intent::new("enter", follower, vehicle), &[]);
        }
    }

    /// A door that has shut behind the leader does not stop a follower, and a script can.
    fn sets_off(&mut self, follower: EntityId, exit: EntityId) -> bool {
        let world = self.world();
        // A player is not left behind for the end of a fight that is over, or for looking around.
        if world.is_player(follower)
            && world.activity(follower).is_alive()
            && !matches!(world.activity(follower), Activity::Moving | Activity::Casting)
            && !world.threats(follower).any(|foe| world.activity(foe).is_alive())
        {
            self.world_mut().interrupt(follower, Activity::Idle, -1);
        }
        let (going, world) = (Intent::new("go", follower, exit), self.world());
        let is_able = match world.activity(follower) {
            Activity::Moving => world.get(follower, ROUTE) == Some(exit),
            activity => activity == Activity::Idle,
        };
        let is_shut_in = world.barrier(follower, Sense::Touch).is_some();
        if !is_able || is_shut_in || world.is_player(follower) && !world.is_free(follower) {
            return false;
        }
        if !world.is_player(follower) && !self.alight_for(follower, exit) {
            return false;
        }
        let world = self.world();
        if !world.is_closed(exit) || world.seat_of(follower).is_some() || !world.admits(exit, None)
        {
            self.attempt(going, &[]);
        } else if super::tie::check_leaving(world, follower).is_ok() && !self.intercepts(&going) {
            self.perform_unchecked(going);
        }
        self.world().activity(follower) == Activity::Moving
    }
}

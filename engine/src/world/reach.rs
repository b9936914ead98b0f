//! What a creature can refer to, touch and strike.

use super::{Role, Sense, World};
use crate::keys::{HIDDEN, LIGHT};
use crate::{EntityId, Few, Kind};

impl World {
    /// Everything the actor can refer to: itself and what it carries first, then its room, and
    /// last what is on sale there.
    pub fn scope(&self, actor: EntityId) -> Vec<EntityId> {
        let mut scope = Vec::with_capacity(16);
        scope.push(actor);
        let enclosure = self.enclosure(actor);
        let bounds = enclosure.or(self.room_of(actor));
        let dark_place = bounds.filter(|place| self.is_dark(*place));
        let passes = |holder, role, thing| {
            (Some(holder) == enclosure || self.shows(actor, holder, role, Sense::Sight))
                && !self.is_concealed(thing, actor)
                && (Some(holder) != dark_place || self.is_felt(actor, holder, thing))
                && (role != Role::Occupant || self.enclosure(thing).is_none())
        };
        self.store.visit_within(
            actor,
            |holder, member| passes(holder, member.role, member.entity),
            |carried| scope.push(carried),
        );
        if let Some(bounds) = bounds {
            scope.extend(enclosure);
            // What is both carried and in the room is listed once.
            let is_new =
                |entity| self.holders(entity).count() == 1 || !self.encloses(actor, entity);
            self.store.visit_within(
                bounds,
                |holder, member| {
                    member.entity != actor && passes(holder, member.role, member.entity)
                },
                |around| scope.extend(is_new(around).then_some(around)),
            );
            if dark_place.is_some() {
                let inner = self.members(bounds, Role::Item);
                for holder in inner.filter(|one| !self.is_felt(actor, bounds, *one)) {
                    self.add_lights_within(actor, holder, &mut scope);
                }
            }
            if enclosure.is_some() {
                for other in self.creatures_near(actor).filter(|other| *other != actor) {
                    scope.push(other);
                    let details = self.members(other, Role::Detail);
                    scope.extend(details.filter(|detail| !self.is_concealed(*detail, actor)));
                }
            }
            scope.extend(self.wares(actor).into_iter().map(|(ware, _)| ware));
        }
        if self.definition.has_liquids {
            self.add_liquids(&mut scope);
        }
        self.count_steps(scope.len() * 2);
        scope
    }

    /// A candle that is put out on a table can be found again, though the table cannot.
    fn add_lights_within(&self, actor: EntityId, holder: EntityId, scope: &mut Vec<EntityId>) {
        if !self.is_concealed(holder, actor) {
            self.store.visit_within(
                holder,
                |holder, member| {
                    self.shows(actor, holder, member.role, Sense::Sight)
                        && !self.is_concealed(member.entity, actor)
                },
                |thing| scope.extend(self.flag(thing, LIGHT).then_some(thing)),
            );
        }
    }

    /// The entity, and everything that it is within.
    pub(crate) fn around(&self, entity: EntityId) -> Few<EntityId> {
        let around = self.store.surroundings(entity, |_| true);
        self.count_steps(around.len());
        around
    }

    pub(crate) fn in_reach(&self, actor: EntityId, thing: EntityId) -> bool {
        self.senses(actor, thing, Sense::Touch)
    }

    /// Like `in_reach`, and also through glass.
    pub(crate) fn in_view(&self, actor: EntityId, thing: EntityId) -> bool {
        self.senses(actor, thing, Sense::Sight)
    }

    /// The closed thing that keeps the actor's hands from something in view.
    pub(crate) fn glass_between(&self, actor: EntityId, thing: EntityId) -> Option<EntityId> {
        let is_between = |one: &EntityId| self.is_closed(*one) && !self.is_within(actor, *one);
        let around_thing = self.outwards(thing).filter(is_between).last();
        around_thing.or(self.barrier(actor, Sense::Touch)).filter(|_| self.in_view(actor, thing))
    }

    fn senses(&self, actor: EntityId, thing: EntityId, sense: Sense) -> bool {
        if self.definition.has_liquids && self.is_set(thing, crate::keys::IS_LIQUID) {
            return self.supplies(actor).iter().any(|one| self.liquid_in(*one) == Some(thing));
        }
        let barrier = self.barrier(actor, sense);
        let around = self.store.surroundings(thing, |place| {
            Some(place.holder) == barrier || self.shows(actor, place.holder, place.role, sense)
        });
        self.count_steps(around.len() * 3);
        let is_at_hand = |bounds| {
            let is_found = |one: &EntityId| {
                self.holders(*one).any(|holder| holder == bounds)
                    && self.is_felt(actor, bounds, *one)
            };
            around[1..].contains(&bounds)
                && (!self.is_in_the_dark(actor)
                    || self.flag(thing, LIGHT)
                    || around.iter().any(is_found))
        };
        // A creature is a member of its room, whatever it is shut in.
        let is_creature = |one: &&EntityId| self.kind(**one) == Kind::Mobile;
        let creature =
            self.definition.has_places.then(|| around.iter().find(is_creature)).flatten();
        let is_near = || match creature {
            Some(&other) => {
                self.room_of(actor).is_some_and(|room| self.room_of(other) == Some(room))
                    && self.barrier(other, sense) == barrier
            }
            None => {
                Some(thing) == barrier || barrier.or(self.room_of(actor)).is_some_and(is_at_hand)
            }
        };
        (around.contains(&actor) || is_near())
            && !around.iter().any(|one| self.is_concealed(*one, actor))
    }

    /// Whether the attacker could strike `other`, who must be neither dead nor dying.
    #[inline]
    pub(crate) fn in_range(&self, attacker: EntityId, other: EntityId) -> bool {
        self.holder(attacker).is_some_and(|room| self.has(room, Role::Occupant, other))
            && self.activity(other).is_alive()
            && self.barrier(attacker, Sense::Touch) == self.barrier(other, Sense::Touch)
    }

    /// All that are `in_range`, the attacker among them.
    pub(crate) fn creatures_in_range(
        &self,
        attacker: EntityId,
    ) -> impl Iterator<Item = EntityId> + '_ {
        self.creatures_near(attacker).filter(move |other| self.in_range(attacker, *other))
    }

    fn is_concealed(&self, thing: EntityId, actor: EntityId) -> bool {
        match self.kind(thing) {
            Kind::Item => self.flag(thing, HIDDEN) || self.is_unfound(thing, actor),
            Kind::Detail => self.entity(thing).abilities.topic,
            _ => false,
        }
    }

    /// Whether the actor, seeing `holder`, also senses what it has in that role.
    fn shows(&self, actor: EntityId, holder: EntityId, role: Role, sense: Sense) -> bool {
        match (role, self.kind(holder)) {
            (Role::Exit, _) => false,
            (Role::Item | Role::Part, Kind::Mobile) => holder == actor,
            (Role::Item, Kind::Item) => !self.blocks(holder, sense),
            _ => true,
        }
    }
}

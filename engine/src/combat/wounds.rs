//! Hit points and mana: losing them, and getting them back.

use super::Few;
use super::dice::Damage;
use crate::keys::{DAMAGE_BONUS, HP, HP_REGENERATION, Key, MAX_HP, MAX_MP, MP, MP_REGENERATION};
use crate::symbol::Symbol;
use crate::world::Activity;
use crate::{Definition, EntityId, Kind, World};

/// Each pool, its maximum, and the key whose value is the units that a point takes to return.
const POOLS: [(Key, Key, Key); 2] = [(HP, MAX_HP, HP_REGENERATION), (MP, MAX_MP, MP_REGENERATION)];
const STUN_MEAN: f64 = 30.0;
const STUN_DEVIATION: f64 = 20.0;

/// Damage after the block and the armour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wound {
    pub damage: i64,
    /// The armour, if it stopped all that was left for it to stop.
    pub stopped_by: Option<EntityId>,
}

impl World {
    /// Reaching 0 or less kills, by whatever means. It is not clamped to the maximum.
    pub fn set_hp(&mut self, creature: EntityId, hp: i64) {
        self.set(creature, HP, hp.clamp(i32::MIN.into(), i32::MAX.into()));
        if hp > 0 {
            self.start_regenerating(creature, POOLS[0]);
        } else if self.kind(creature) == Kind::Mobile && self.activity(creature).is_alive() {
            self.interrupt(creature, Activity::Dying, 1);
        }
    }

    pub fn hurt(&mut self, creature: EntityId, damage: i64) {
        self.set_hp(creature, self.int(creature, HP).saturating_sub(damage));
    }

    pub fn set_mp(&mut self, creature: EntityId, mp: i64) {
        self.set(creature, MP, mp);
        self.start_regenerating(creature, POOLS[1]);
    }

    pub fn roll_stun(&mut self) -> i64 {
        self.roll_around(STUN_MEAN, STUN_DEVIATION)
    }

    /// What a weapon deals of each type. Its bonus goes to the last.
    pub(super) fn roll_damage(
        &mut self,
        user: EntityId,
        weapon: EntityId,
        damage: &Damage,
    ) -> Few<(Symbol, i64)> {
        let (bonus, count) = (self.int(weapon, DAMAGE_BONUS), damage.each().len());
        let mut dealt = Few::new();
        for (kind, formula) in damage.each() {
            let extra = if dealt.len() + 1 == count { bonus } else { 0 };
            dealt.push((*kind, formula.roll(self, user, extra)));
        }
        dealt
    }

    /// Works out each type by itself: what a block or armour has to spare does not pass to another.
    pub(super) fn absorb(
        &mut self,
        definition: &Definition,
        victim: EntityId,
        dealt: &[(Symbol, i64)],
        block: Option<&Damage>,
    ) -> Wound {
        let armour = self.armour_struck(victim);
        let protection = armour.map(|armour| &definition.entity(self.original(armour)).armour);
        let (mut past_block, mut damage) = (0_i64, 0_i64);
        for &(kind, amount) in dealt {
            let [blocked, absorbed] = [block, protection].map(|layer| {
                layer
                    .and_then(|layer| layer.against(kind))
                    .map_or(0, |formula| formula.roll(self, victim, 0))
            });
            let through = amount.saturating_sub(blocked).max(0);
            past_block = past_block.saturating_add(through);
            damage = damage.saturating_add(through.saturating_sub(absorbed).max(0));
        }
        Wound { damage, stopped_by: armour.filter(|_| damage == 0 && past_block > 0) }
    }

    /// What would get through the armour of a random limb, given an amount of each named type.
    pub fn damage_through_armour(&mut self, victim: EntityId, dealt: &[(String, i64)]) -> i64 {
        let dealt: Few<_> =
            dealt.iter().map(|(kind, amount)| (Symbol::of(kind), *amount)).collect();
        self.absorb(&self.definition().clone(), victim, &dealt, None).damage
    }

    /// The timer runs only while there is something to regain, so health costs nothing.
    fn start_regenerating(&mut self, creature: EntityId, (pool, most, period): (Key, Key, Key)) {
        if let Some(units) = self.value(creature, period).int()
            && self.int(creature, pool) < self.int(creature, most)
            && self.time_left(creature, period).is_none()
        {
            self.set_timer(creature, period, units);
        }
    }

    /// If `key` is the timer of a pool, gives back a point.
    pub(crate) fn regenerate(&mut self, creature: EntityId, key: Key) {
        let Some(pool @ (points, most, _)) = POOLS.into_iter().find(|pool| pool.2 == key) else {
            return;
        };
        self.set_timer(creature, key, -1);
        if self.activity(creature).is_alive()
            && self.int(creature, points) < self.int(creature, most)
        {
            self.set(creature, points, self.int(creature, points) + 1);
            self.start_regenerating(creature, pool);
        }
    }
}

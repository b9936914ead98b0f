//! Hit points and mana: losing them, and getting them back.

use super::World;
use crate::keys::{
    Activity, BREATH, BREATH_REGENERATION, HP, HP_REGENERATION, KILLER, Key, MAX_BREATH, MAX_HP,
    MAX_MP, MP, MP_REGENERATION, Typed,
};
use crate::{EntityId, Kind};

struct Pool {
    points: Typed<i64>,
    most: Typed<i64>,
    /// The units that a point takes to return, with their timer.
    period: Typed<i64>,
}

const HEALTH: Pool = Pool { points: HP, most: MAX_HP, period: HP_REGENERATION };
const MANA: Pool = Pool { points: MP, most: MAX_MP, period: MP_REGENERATION };
const WIND: Pool = Pool { points: BREATH, most: MAX_BREATH, period: BREATH_REGENERATION };

impl World {
    /// Whether a player has any use for knowing their hit points.
    pub fn shows_health(&self, player: EntityId) -> bool {
        !self.definition().hides_health || self.int(player, HP) < self.int(player, MAX_HP)
    }

    /// Reaching 0 or less kills, by whatever means. It is not clamped to the maximum.
    pub fn set_hp(&mut self, creature: EntityId, hp: i64) {
        self.set(creature, HP, hp.clamp(i32::MIN.into(), i32::MAX.into()));
        if hp > 0 {
            self.start_regenerating(creature, &HEALTH);
        } else if self.kind(creature) == Kind::Mobile && self.activity(creature).is_alive() {
            self.interrupt(creature, Activity::Dying, 1);
        }
    }

    pub fn hurt_by(&mut self, creature: EntityId, damage: i64, attacker: EntityId) {
        let had_hp = self.int(creature, HP) > 0;
        self.hurt(creature, damage);
        if had_hp && self.int(creature, HP) <= 0 {
            self.set(creature, KILLER, attacker);
        }
    }

    pub fn hurt(&mut self, creature: EntityId, damage: i64) {
        if damage > 0 && self.is_invulnerable(creature) {
            return;
        }
        self.set_hp(creature, self.int(creature, HP).saturating_sub(damage));
    }

    pub fn set_mp(&mut self, creature: EntityId, mp: i64) {
        self.set(creature, MP, mp);
        self.start_regenerating(creature, &MANA);
    }

    pub fn set_breath(&mut self, creature: EntityId, breath: i64) {
        self.set(creature, BREATH, breath);
        self.start_regenerating(creature, &WIND);
    }

    /// The timer runs only while there is something to regain, so health costs nothing.
    fn start_regenerating(&mut self, creature: EntityId, pool: &Pool) {
        if let Some(units) = self.get(creature, pool.period)
            && self.int(creature, pool.points) < self.int(creature, pool.most)
            && self.time_left(creature, pool.period).is_none()
        {
            self.set_timer(creature, pool.period, units);
        }
    }

    /// Gives at once what its timers would between these many units from now and those.
    pub(crate) fn regain_between(&mut self, creature: EntityId, earlier: i64, later: i64) {
        for pool in [HEALTH, WIND] {
            let Some(period) = self.get(creature, pool.period).map(|units| units.max(1)) else {
                continue;
            };
            let (points, most) = (self.int(creature, pool.points), self.int(creature, pool.most));
            if points < most {
                self.set(
                    creature,
                    pool.points,
                    most.min(points + later / period - earlier / period),
                );
            }
        }
    }

    /// If `key` is the timer of a pool, gives back a point.
    pub(crate) fn regenerate(&mut self, creature: EntityId, key: Key) {
        let Some(pool) = [HEALTH, MANA, WIND].into_iter().find(|pool| key == pool.period) else {
            return;
        };
        self.set_timer(creature, key, -1);
        let points = self.int(creature, pool.points);
        if self.activity(creature).is_alive() && points < self.int(creature, pool.most) {
            self.set(creature, pool.points, points + 1);
            self.start_regenerating(creature, &pool);
        }
    }
}

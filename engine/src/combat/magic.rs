//! Spells. The engine keeps the time, the mana and the dice; scripts supply every effect.

use crate::definition::Spell;
use crate::hooks::{Hook, Reply};
use crate::keys::{CAST, Key, MP, SPELL, SPELLS, STATE, TARGET};
use crate::narration::Event;
use crate::world::Activity;
use crate::{Definition, EntityId, Game, Value, World, limits};

#[derive(Clone, Copy, Debug)]
pub struct Casting {
    pub caster: EntityId,
    pub spell: EntityId,
    pub target: Option<EntityId>,
}

#[derive(Clone, Copy, Debug)]
pub enum SpellStage {
    /// The mana is paid. Ending it abandons the cast.
    Prepare,
    /// The roll is made. Ending it skips the effects and `AfterEffects`.
    BeforeEffects {
        succeeded: bool,
    },
    Effect {
        effect: EntityId,
        intensity: i64,
    },
    FailedEffect {
        effect: EntityId,
    },
    AfterEffects {
        succeeded: bool,
    },
}

impl World {
    pub fn spells(&self, creature: EntityId) -> Vec<EntityId> {
        self.value(creature, SPELLS).entities()
    }

    /// Teaches a spell or makes it forgotten. Returns whether it was known.
    pub fn set_knows(&mut self, creature: EntityId, spell: EntityId, knows: bool) -> bool {
        let mut spells = self.spells(creature);
        let knew = spells.contains(&spell);
        if knew != knows {
            spells.retain(|known| *known != spell);
            self.set(
                creature,
                SPELLS,
                spells.into_iter().chain(knows.then_some(spell)).collect::<Value>(),
            );
        }
        knew
    }

    /// `None` if the caster is below the spell's minimum.
    pub(crate) fn mana_cost(&self, caster: EntityId, spell: EntityId) -> Option<i64> {
        let spell = self.entity(spell).spell.as_ref()?;
        Some((spell.cost.falling(self.practice(caster, &spell.craft)?) as i64).max(0))
    }

    pub(crate) fn pay_for(&mut self, caster: EntityId, spell: EntityId) {
        let cost = self.mana_cost(caster, spell).unwrap_or(0);
        self.set_mp(caster, self.int(caster, MP).saturating_sub(cost));
    }

    fn duration_and_intensity(&self, spell: &Spell, practice: i64) -> (Option<i64>, i64) {
        let (duration, intensity) = match self.rules().growing_spells {
            true => (spell.duration.base * spell.duration.factor(practice), 0.0),
            false => (spell.duration.rising(practice), spell.intensity.rising(practice)),
        };
        (
            (spell.duration.base > 0.0).then(|| (duration as i64).clamp(1, limits::TIMER)),
            intensity as i64,
        )
    }
}

impl Game {
    /// The mana is paid already.
    pub(crate) fn begin_casting(&mut self, definition: &Definition, casting: Casting) {
        let Casting { caster, spell, target } = casting;
        let Some(written) = definition.entity(self.world.original(spell)).spell.as_ref() else {
            return;
        };
        if self.hook(Hook::Spell(SpellStage::Prepare, &casting)) == Reply::Ended
            || !self.world.activity(caster).is_alive()
        {
            return;
        }
        let practice = self.world.practice(caster, &written.craft).unwrap_or(0);
        let time = (written.craft.time.base > 0.0)
            .then(|| self.world.roll_time(written.craft.time, practice));
        self.world.train(caster, &written.craft);
        self.world.set(caster, SPELL, spell);
        self.world.set(caster, TARGET, target.map_or(Value::None, Value::Entity));
        self.world.set_activity(caster, Activity::Casting, time.unwrap_or(-1));
        let is_aimed = target.is_some_and(|target| target != caster);
        let opening = if is_aimed { "cast.aimed" } else { "cast.start" };
        self.narrate_spell(if time.is_some() { opening } else { "cast.instant" }, casting);
        if time.is_none() {
            self.finish_casting(definition, caster);
        }
    }

    pub(crate) fn finish_casting(&mut self, definition: &Definition, caster: EntityId) {
        let spell = self.world.value(caster, SPELL).entity();
        if let Some((spell, written)) = spell.and_then(|spell| {
            Some((spell, definition.entity(self.world.original(spell)).spell.as_ref()?))
        }) {
            self.resolve_spell(
                written,
                Casting { caster, spell, target: self.world.value(caster, TARGET).entity() },
            );
        }
        // A state or a time that a hook has set stands.
        if self.world.activity(caster) == Activity::Casting
            && self.world.time_left(caster, STATE).is_none()
        {
            self.world.set_activity(caster, Activity::Idle, 1);
        }
    }

    fn resolve_spell(&mut self, spell: &Spell, casting: Casting) {
        let practice = self.world.practice(casting.caster, &spell.craft).unwrap_or(0);
        let succeeded = self.world.roll_chance(spell.craft.chance.rising(practice));
        if self.hook(Hook::Spell(SpellStage::BeforeEffects { succeeded }, &casting)) == Reply::Ended
        {
            return;
        }
        if !succeeded {
            self.narrate_spell("cast.failed", casting);
        }
        let (duration, intensity) = self.world.duration_and_intensity(spell, practice);
        for &(effect, own_intensity) in &spell.effects {
            let intensity = own_intensity.unwrap_or(intensity);
            let stage = if succeeded {
                SpellStage::Effect { effect, intensity }
            } else {
                SpellStage::FailedEffect { effect }
            };
            self.hook(Hook::Spell(stage, &casting));
            let subject = casting.target.or_else(|| self.world.holder(casting.caster));
            if let Some((subject, units)) = subject.zip(duration).filter(|_| succeeded) {
                self.world.set(subject, CAST.towards(effect), true);
                self.world.set(effect, CAST.towards(subject), true);
                self.world.set_timer(effect, CAST.towards(subject), units);
            }
        }
        self.hook(Hook::Spell(SpellStage::AfterEffects { succeeded }, &casting));
    }

    /// Ends a lasting effect on its subject, if it is on.
    pub fn fade(&mut self, effect: EntityId, subject: EntityId) {
        if self.world.flag(effect, CAST.towards(subject)) {
            self.lift(effect, subject);
        }
    }

    /// Ends an effect without asking whether it is on: a world may have marked only the subject.
    pub fn lift(&mut self, effect: EntityId, subject: EntityId) {
        self.world.set(effect, CAST.towards(subject), false);
        self.world.set_timer(effect, CAST.towards(subject), -1);
        self.world.set(subject, CAST.towards(effect), false);
        self.hook(Hook::Faded { effect, subject });
    }

    /// If `key` is the timer of a lasting effect, ends that.
    pub(crate) fn fade_if_due(&mut self, effect: EntityId, key: Key) {
        // The subject's end of the link may have a timer too, which does nothing.
        let is_effect = |entity| self.world.entity(entity).abilities.effect;
        if key == CAST.towards(key.other) && (is_effect(effect) || !is_effect(key.other)) {
            self.fade(effect, key.other);
        }
    }

    fn narrate_spell(&mut self, key: &'static str, casting: Casting) {
        if !self.world.rules().silent_spells {
            let event = Event::new(key, casting.caster).with("spell", casting.spell);
            self.narrate(&casting.target.into_iter().fold(event, Event::aimed_at));
        }
    }
}

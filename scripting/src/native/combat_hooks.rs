//! Which functions hear of blows and spells.

use std::sync::Arc;

use ager_engine::hooks::{Blow, Casting, Reply, SpellStage};
use ager_engine::sorting::Gather;
use ager_engine::{EntityId, Game, Value};

use super::Native;

pub const NAMES: [&str; 10] = [
    "choose_move",
    "before_blow",
    "report_blow",
    "after_blow",
    "on_prepare",
    "before_effects",
    "after_effects",
    "on_cast",
    "on_fail",
    "on_fade",
];

impl Native {
    /// A number that a hook returns is the damage that the next one sees.
    pub(super) fn tell_blow(&self, game: &mut Game, name: &str, blow: &Blow) -> Reply {
        let owners = [
            game.world.room_of(blow.attacker),
            Some(blow.attacker),
            Some(blow.weapon),
            Some(blow.victim),
        ];
        let (mut blow, mut reply) = (*blow, Reply::Continue);
        let general = [EntityId::WORLD].into_iter().chain(self.globals_with(name).iter().copied());
        for owner in general.chain(owners.into_iter().flatten()) {
            if !self.defines(&game.world, owner, name) {
                continue;
            }
            match self.tell(game, owner, name, &[describe(&blow)]).map(|(ended, result)| {
                (ended, result.as_int().or(result.as_float().map(|damage| damage.round() as i64)))
            }) {
                Some((true, _)) => return Reply::Ended,
                Some((false, Ok(damage))) if name == "before_blow" => {
                    (blow.damage, reply) = (damage.max(0), Reply::Amount(damage))
                }
                _ => {}
            }
        }
        reply
    }

    pub(super) fn tell_spell(
        &self,
        game: &mut Game,
        stage: SpellStage,
        casting: &Casting,
    ) -> Reply {
        let (owner, name, extra) = match stage {
            SpellStage::Prepare => (casting.spell, "on_prepare", Value::None),
            SpellStage::BeforeEffects { succeeded } => {
                (casting.spell, "before_effects", succeeded.into())
            }
            SpellStage::AfterEffects { succeeded } => {
                (casting.spell, "after_effects", succeeded.into())
            }
            SpellStage::Effect { effect, intensity } => (effect, "on_cast", intensity.into()),
            SpellStage::FailedEffect { effect } => (effect, "on_fail", Value::None),
        };
        self.tell_each(
            game,
            &[owner],
            name,
            &[casting.caster.into(), casting.target.map_or(Value::None, Value::Entity), extra],
        )
    }
}

fn describe(blow: &Blow) -> Value {
    let fields = [
        ("attacker", blow.attacker.into()),
        ("victim", blow.victim.into()),
        ("weapon", blow.weapon.into()),
        ("outcome", blow.outcome.name().into()),
        ("damage", blow.damage.into()),
        ("move", blow.kind.name().into()),
        ("limb", blow.limb.into()),
    ];
    Value::Map(Arc::new(fields.map(|(name, value)| (name.to_owned(), value)).into_iter().gather()))
}

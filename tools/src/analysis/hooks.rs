//! Each hook's parameters and help. A test holds the names to those that scripts are called by.

use ager_engine::{Definition, verbs};

pub struct Hook {
    /// A verb's hook has `VERB` in place of the verb's id.
    pub name: &'static str,
    pub parameters: &'static str,
    /// The elements whose scripts hear of it, with spaces between them.
    pub on: &'static str,
    pub help: &'static str,
}

const fn hook(
    name: &'static str,
    parameters: &'static str,
    on: &'static str,
    help: &'static str,
) -> Hook {
    Hook { name, parameters, on, help }
}

const ACTED_ON: &str =
    "world scene area room mobile player item door part backdrop liquid exit detail";
const IN_FIGHTS: &str = "world room mobile player item part";
const AT_ARRIVALS: &str = "world scene area room mobile player";
/// Every element that can hold a script.
pub const ANY: &str = "";
const OF_VERBS: &str = "actor, first, second";

#[rustfmt::skip]
pub const HOOKS: &[Hook] = &[
    hook("on_start", "", ANY,
        "Runs in a new game, before anyone joins."),
    hook("on_join", "player", "world player",
        "Runs on the world and the player, after the intro and ahead of the first room."),
    hook("on_return", "player", "world player",
        "Runs on the world and the player, who has logged in to a server again and read the room."),
    hook("on_enter", "mover, room, origin", AT_ARRIVALS,
        "Runs at the end of a walk, on the new room, its creatures and what surrounds it."),
    hook("on_leave", "mover, room, destination", AT_ARRIVALS,
        "Runs at the end of a walk, on the old room, its creatures and what surrounds it."),
    hook("each_turn", "player", "world scene area room mobile player item door",
        "Runs on all around the player, when their turn has ended. `end()` spares the rest."),
    hook("on_command", "actor, text", "world room mobile player",
        "Runs on the world, the room and the actor, ahead of the parser. `end()` swallows the command."),
    hook("on_hear", "speaker, text, addressee", "mobile player",
        "Runs on the other creatures in a room, after speech."),
    hook("before_any", "actor, verb, first, second", ACTED_ON,
        "Runs when any action was understood, ahead of the verb's own hooks. `end()` stops it."),
    hook("after_any", "actor, verb, first, second", ACTED_ON,
        "Runs when any action was carried out, after the verb's own hooks."),
    hook("describe", "viewer", ANY,
        "A string that it returns is the thing's whole description."),
    hook("on_begin", "", "scene",
        "Runs on a scene, after its opening."),
    hook("on_end", "", "scene",
        "Runs on a scene, after its closing."),
    hook("on_schedule", "id", "mobile",
        "Runs on a creature that has kept an appointment of its schedule."),
    hook("on_timer", "name, other", ANY,
        "Runs when the timer of a variable, or of a relation to `other`, has run out."),
    hook("on_reset", "room", "world area room",
        "Runs on the world, the area and the room, when a server has reset the room."),
    hook("on_simulate", "settings", ANY,
        "Runs after `on_start`, under `ager simulate`."),
    hook("before_die", "creature, killer", "world mobile player",
        "Runs on the world and the creature. `end()` prevents the death."),
    hook("after_die", "creature, corpse, killer", "world mobile player",
        "Runs on the world and the creature, after its death."),
    hook("before_blow", "blow", IN_FIGHTS,
        "Runs when a blow has got through. A number returned is the new damage, and `end()` makes it a miss."),
    hook("report_blow", "blow", IN_FIGHTS,
        "Runs for any blow, with its damage applied. `end()` suppresses the stock words."),
    hook("after_blow", "blow", IN_FIGHTS,
        "Runs when both parties to a blow have their next activities."),
    hook("choose_move", "", "mobile player",
        "Runs on a creature with an enemy at hand, before it decides. What it begins is its move."),
    hook("on_prepare", "caster, target", "spell",
        "Runs on a spell, once the mana is paid. `end()` abandons the cast."),
    hook("before_effects", "caster, target, succeeded", "spell",
        "Runs on a spell, ahead of its effects. `end()` skips them."),
    hook("after_effects", "caster, target, succeeded", "spell",
        "Runs on a spell, after its effects."),
    hook("on_cast", "caster, target, intensity", "entity",
        "Runs on each effect of a spell that succeeds."),
    hook("on_fail", "caster, target", "entity",
        "Runs on each effect of a spell that fails."),
    hook("on_fade", "subject", "entity",
        "Runs on a lasting effect, as it ends."),
    hook("before_VERB", OF_VERBS, ACTED_ON,
        "Runs ahead of the verb's own checks. `end()` cancels the action."),
    hook("do_VERB", OF_VERBS, ACTED_ON,
        "Says what the verb does. Only the first found runs: on the objects, the actor, the room, the world."),
    hook("report_VERB", OF_VERBS, ACTED_ON,
        "Runs when the change is made, but not yet told. `end()` suppresses the stock report."),
    hook("after_VERB", OF_VERBS, ACTED_ON,
        "Runs after the action and its report."),
];

/// Every hook that can run in this world, by its whole name.
pub fn of_world(definition: &Definition) -> Vec<(String, &'static Hook)> {
    let (of_verbs, events): (Vec<_>, Vec<_>) =
        HOOKS.iter().partition(|hook| hook.name.ends_with("VERB"));
    let mut hooks: Vec<_> = events.into_iter().map(|hook| (hook.name.to_owned(), hook)).collect();
    for verb in verbs::ids(definition) {
        let phases = of_verbs.iter().filter(|hook| match hook.name {
            // The engine relies on a core verb, so no script replaces it.
            "do_VERB" => verbs::signatures(verb).is_none(),
            _ => verbs::stands_for(definition, verb).is_none(),
        });
        hooks.extend(phases.map(|hook| (hook.name.replace("VERB", verb), *hook)));
    }
    hooks
}

pub fn named(definition: &Definition, name: &str) -> Option<&'static Hook> {
    of_world(definition).into_iter().find(|hook| hook.0 == name).map(|hook| hook.1)
}

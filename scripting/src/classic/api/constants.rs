//! Fields: the constants of AGE's classes, and the length of an array.

use ager_engine::World;

use crate::classic::java::{Evaluated, Java, Problem};

/// Each list is numbered from the value beside it.
const CONSTANTS: [(i32, &str); 7] = [
    (0, "INLINE FRAME BACKGROUND"),
    (0, "TOP BOTTOM LEFT RIGHT CENTER"),
    (0, "NO_SCALING FIT_HEIGHT FIT_WIDTH FIT_BOTH"),
    (
        1,
        "IDLE MOVING ATTACKING BLOCKING READY_TO_BLOCK DODGING READY_TO_DODGE ATTACK_RECOVER BLOCK_RECOVER \
         DAMAGE_RECOVER DODGE_RECOVER DYING DEAD SURPRISE_RECOVER DISABLED CASTING",
    ),
    (0, "NORTE SUR OESTE ESTE NOROESTE NORDESTE SUROESTE SUDESTE ARRIBA ABAJO"),
    (0, "NORTH SOUTH WEST EAST NORTHWEST NORTHEAST SOUTHWEST SOUTHEAST UP DOWN"),
    (0, "LEGACY_COMMAND_MATCHING LENIENT_COMMAND_MATCHING MODERATE_COMMAND_MATCHING"),
];

const OWN_CLASSES: [&str; 5] = ["Entity", "Mobile", "Player", "Path", "ImageConstants"];

pub fn field(world: &World, owner: &Java, name: &str) -> Evaluated {
    let constant = || {
        CONSTANTS
            .iter()
            .find_map(|(first, names)| {
                (*first..).zip(names.split(' ')).find(|entry| entry.1 == name)
            })
            .map(|entry| Java::Int(entry.0))
    };
    let value = match (owner, name) {
        (Java::List(list), "length") => Some(list.borrow().len().into()),
        (Java::Class(class), "out" | "err") if class == "System" => {
            Some(Java::Class("PrintStream".into()))
        }
        (Java::Class(class), "MAX_VALUE") if class == "Integer" => Some(i32::MAX.into()),
        (Java::Class(class), "MIN_VALUE") if class == "Integer" => Some(i32::MIN.into()),
        (Java::Class(class), "PI") if class == "Math" => Some(std::f64::consts::PI.into()),
        (Java::Class(package), _) if package.starts_with(char::is_lowercase) => {
            Some(Java::Class(name.into()))
        }
        (Java::Class(class), _) if OWN_CLASSES.contains(&class.as_str()) => constant(),
        (Java::Entity(_), _) => constant(),
        // Such as `Color.black`, which can be of use only to more of Java.
        (Java::Class(_) | Java::Foreign, _) => Some(constant().unwrap_or(Java::Foreign)),
        (Java::Null, _) => {
            return Err(Problem::thrown(
                "NullPointerException",
                format!("`{name}` was read from null"),
            ));
        }
        _ => None,
    };
    value.ok_or_else(|| {
        Problem::Mistake(format!("{} has no field `{name}` in ager", owner.class(world)))
    })
}

//! The names of flags, from bit 0 upwards. Flags that mean the same in both families share a name.
//! `-` is a bit that is only the server's bookkeeping, and `?` one with no meaning.

use crate::diku::areas::{Closure, Object, Position, Purpose};

pub const CIRCLE_ROOM: &str = "dark death no-mob indoors peaceful soundproof no-track no-magic tunnel \
    private god-room house - atrium - - world-map";
pub const CIRCLE_MOBILE: &str = "special sentinel scavenger - aware aggressive stay-zone wimpy \
    aggressive-to-evil aggressive-to-good aggressive-to-neutral memory helper no-charm no-summon \
    no-sleep no-bash no-blind no-kill";
pub const CIRCLE_OBJECT: &str = "glow hum no-rent no-donate no-invisibility invisible magic no-drop \
    bless anti-good anti-evil anti-neutral anti-mage anti-cleric anti-thief anti-warrior no-sell quest";
pub const ROM_ROOM: &str = "dark ? no-mob indoors ? ? ? ? ? private peaceful solitary pet-shop \
    no-recall implementor-only gods-only heroes-only newbies-only law nowhere";
pub const ROM_MOBILE: &str = "- sentinel scavenger ? ? aggressive stay-zone wimpy pet trainer trainer \
    ? ? ? undead ? cleric mage thief warrior no-align no-purge outdoors ? indoors ? healer trainer \
    update-always changer";
pub const ROM_OBJECT: &str = "glow hum dark lock evil invisible magic no-drop bless anti-good anti-evil \
    anti-neutral no-remove inventory no-purge rot-death visible-death ? non-metal no-locate melt-drop \
    had-timer sell-extract ? burn-proof no-uncurse";

/// By wear bit, from 1. The two families agree.
const POSITIONS: [Position; 12] = {
    use Position::*;
    [Finger, Neck, Body, Head, Legs, Feet, Hands, Arms, Shield, About, Waist, Wrist]
};

pub fn named(bits: u64, names: &str) -> Vec<String> {
    let names = names.split(' ').chain(std::iter::repeat("?")).zip(0..u64::BITS);
    let set = names.filter(|(name, bit)| bits >> bit & 1 == 1 && *name != "-");
    set.map(|(name, bit)| if name == "?" { format!("bit-{bit}") } else { name.into() }).collect()
}

pub fn set_wear(object: &mut Object, bits: u64) {
    object.can_be_taken = bits & 1 == 1;
    let mut positions = POSITIONS.iter().zip(1..).filter(|(_, bit)| bits >> bit & 1 == 1);
    object.position = positions.next().map(|pair| *pair.0);
    if positions.next().is_some() {
        object.entry.left_out.push("all but the first of its wear positions".into());
    }
}

pub fn container(capacity: i64, bits: u64, key: i64) -> Purpose {
    let closure = match bits {
        _ if bits & 8 != 0 => Closure::Locked,
        _ if bits & 4 != 0 => Closure::Closed,
        _ => Closure::Open,
    };
    // A lid that cannot be moved would keep its contents for ever.
    Purpose::Container { capacity, lid: (bits & 1 != 0).then_some(closure), key: super::given(key) }
}

pub fn door_closure(state: i64) -> Closure {
    match state {
        1 => Closure::Closed,
        2 => Closure::Locked,
        _ => Closure::Open,
    }
}

/// By its number, in Circle's files and ROM's older ones.
pub fn liquid(number: i64) -> String {
    let names = "water,beer,wine,ale,dark ale,whisky,lemonade,firebreather,local speciality,\
        slime mold juice,milk,tea,coffee,blood,salt water,clear water";
    usize::try_from(number).ok().and_then(|n| names.split(',').nth(n)).unwrap_or("water").into()
}

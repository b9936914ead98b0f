//! Wear positions as limbs.

use crate::diku::areas::{Object, Position, Purpose};

#[derive(Clone, Copy)]
pub struct Limb {
    pub name: &'static str,
    /// As on a player, in `bodies.xml` and the prototype `human`.
    pub volume: i64,
    /// How many a body has.
    pub count: usize,
}

pub const HAND: Limb = Limb { name: "hand", volume: 8, count: 2 };
pub const TORSO: Limb = Limb { name: "torso", volume: 60, count: 1 };

/// How an object is put to use, and how many of the limb it takes.
pub enum Fitting {
    Worn(Limb, usize),
    Wielded,
}

pub fn fitting(object: &Object) -> Option<Fitting> {
    let limb = |name, volume, count| Fitting::Worn(Limb { name, volume, count }, 1);
    if matches!(object.purpose, Purpose::Weapon { .. }) {
        return Some(Fitting::Wielded);
    }
    Some(match object.position? {
        Position::Shield => Fitting::Wielded,
        Position::Hands => Fitting::Worn(HAND, 2),
        Position::Body => Fitting::Worn(TORSO, 1),
        Position::Finger => limb("finger", 1, 2),
        Position::Wrist => limb("wrist", 1, 2),
        Position::Neck => limb("neck", 2, 1),
        Position::Head => limb("head", 10, 1),
        Position::Legs => limb("legs", 20, 1),
        Position::Feet => limb("feet", 4, 1),
        Position::Arms => limb("arms", 8, 1),
        Position::About => limb("shoulders", 6, 1),
        Position::Waist => limb("waist", 4, 1),
    })
}

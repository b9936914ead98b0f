//! What area files say, in terms that both families of server share.

use std::collections::BTreeMap;

/// The number by which the files know a room, creature or object.
pub type Vnum = i64;

pub const DIRECTIONS: [&str; 10] = [
    "north",
    "east",
    "south",
    "west",
    "up",
    "down",
    "northwest",
    "northeast",
    "southeast",
    "southwest",
];
const OPPOSITES: [usize; 10] = [2, 3, 0, 1, 5, 4, 8, 9, 6, 7];

pub fn opposite(direction: usize) -> usize {
    OPPOSITES[direction]
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Family {
    #[default]
    Circle,
    Rom,
}

#[derive(Default)]
pub struct Areas {
    pub family: Family,
    pub zones: Vec<Zone>,
    pub rooms: BTreeMap<Vnum, Room>,
    pub creatures: BTreeMap<Vnum, Creature>,
    pub objects: BTreeMap<Vnum, Object>,
    pub shops: Vec<Shop>,
    /// Triggers and mob programs, as they were written.
    pub programs: BTreeMap<Vnum, Program>,
    /// The names of special procedures, by creature.
    pub specials: Vec<(Vnum, String)>,
    pub socials: Vec<Social>,
    pub help: Vec<Help>,
}

#[derive(Default)]
pub struct Zone {
    /// Its files' name, without the extension.
    pub stem: String,
    pub name: String,
    pub builders: String,
    /// `None` if it never resets.
    pub reset_minutes: Option<i64>,
    pub resets: Vec<Reset>,
    pub left_out: Vec<String>,
}

/// What rooms, creatures and objects all have.
#[derive(Default)]
pub struct Entry {
    pub zone: usize,
    pub keywords: String,
    pub name: String,
    /// Its line in a room's description.
    pub presence: String,
    pub description: String,
    /// Each with its keywords.
    pub extras: Vec<(String, String)>,
    pub flags: Vec<String>,
    pub programs: Vec<Vnum>,
    /// Whatever else ager has no place for.
    pub left_out: Vec<String>,
}

impl Entry {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }
}

#[derive(Default)]
pub struct Room {
    pub entry: Entry,
    /// By index in `DIRECTIONS`.
    pub exits: BTreeMap<usize, Exit>,
}

pub struct Exit {
    /// `None` if it is only something to look at.
    pub to: Option<Vnum>,
    pub description: String,
    pub keywords: String,
    pub has_door: bool,
    pub is_hidden: bool,
    pub key: Option<Vnum>,
}

#[derive(Clone, Copy, Default)]
pub struct Dice {
    pub count: i64,
    pub sides: i64,
    pub bonus: i64,
}

impl Dice {
    pub fn mean(self) -> f64 {
        let rolled = self.count.max(0) as f64 * (self.sides.max(0) as f64 + 1.0) / 2.0;
        (if self.sides > 0 { rolled } else { 0.0 }) + self.bonus as f64
    }
}

#[derive(Default)]
pub struct Creature {
    pub entry: Entry,
    pub level: i64,
    pub hit_dice: Dice,
    pub damage: Dice,
    /// From 10, which is bare skin, downwards.
    pub armour_class: i64,
    pub money: i64,
    pub gender: Option<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Closure {
    #[default]
    Open,
    Closed,
    Locked,
}

#[derive(Default)]
pub enum Purpose {
    #[default]
    Plain,
    Light,
    Weapon {
        damage: Dice,
        is_blunt: bool,
    },
    Armour(i64),
    Container {
        capacity: i64,
        lid: Option<Closure>,
        key: Option<Vnum>,
    },
    Vessel {
        capacity: i64,
        amount: i64,
        liquid: String,
    },
    Fountain(String),
    Food(i64),
    Potion,
    Money(i64),
}

/// Where something is worn or held.
#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    Finger,
    Neck,
    Body,
    Head,
    Legs,
    Feet,
    Hands,
    Arms,
    Shield,
    About,
    Waist,
    Wrist,
}

#[derive(Default)]
pub struct Object {
    pub entry: Entry,
    pub purpose: Purpose,
    pub can_be_taken: bool,
    pub position: Option<Position>,
    pub weight: i64,
    pub cost: i64,
}

pub struct Shop {
    pub zone: usize,
    pub keeper: Vnum,
    /// ROM has none here: its keepers sell what resets give them.
    pub wares: Vec<Vnum>,
    pub buys: bool,
    /// Its prices, hours and the like, which are not carried over.
    pub terms: String,
}

pub struct Program {
    pub zone: usize,
    pub source: String,
}

pub struct Reset {
    /// Its file and line.
    pub place: String,
    /// It is skipped unless the reset before it was carried out.
    pub is_conditional: bool,
    pub order: Order,
}

/// A `cap` is the most that there may be in the whole world.
pub enum Order {
    Creature {
        vnum: Vnum,
        cap: i64,
        room: Vnum,
        room_cap: i64,
    },
    Object {
        vnum: Vnum,
        cap: i64,
        room: Vnum,
    },
    Put {
        vnum: Vnum,
        cap: i64,
        container: Vnum,
        count: i64,
    },
    Give {
        vnum: Vnum,
        cap: i64,
        is_equipped: bool,
    },
    Door {
        room: Vnum,
        direction: i64,
        closure: Closure,
    },
    Remove {
        room: Vnum,
        vnum: Vnum,
    },
    /// One that ager has nothing like, as it was written.
    Other(String),
}

pub struct Social {
    pub word: String,
    /// To the actor and others; then, with a target, to the actor, others and the target.
    pub lines: [String; 5],
}

pub struct Help {
    pub keywords: String,
    pub text: String,
    pub is_for_staff: bool,
}

//! Damage formulas such as `6+2D4+2FUE`.

use std::str::FromStr;

use crate::keys::{Key, Space};
use crate::symbol::Symbol;
use crate::world::DEFAULT_STAT;
use crate::{EntityId, World};

const MAX_NUMBER: i64 = 1_000_000_000;
const MAX_TERMS: usize = 100;
/// The sum of more dice than this is drawn at once, from the normal curve that it follows.
const MAX_DICE_ROLLED: i64 = 100;
const STAT_CODES: [&str; 12] =
    ["FUE", "STR", "CON", "INT", "SAB", "WIS", "DES", "DEX", "CHA", "CAR", "POD", "POW"];

#[derive(Clone, Debug)]
pub struct Formula {
    terms: Vec<Term>,
    written: String,
}

/// A constant is so many dice of one side.
#[derive(Clone, Copy, Debug)]
struct Term {
    sign: i64,
    count: i64,
    sides: i64,
    stat: Option<Key>,
}

/// A formula for each type of damage.
#[derive(Clone, Debug, Default)]
pub struct Damage(Vec<(Symbol, Formula)>);

impl Damage {
    /// A repeated type replaces the earlier entry.
    pub fn add(&mut self, kind: &str, mut formula: Formula) {
        formula.written = format!("{}: {}", kind.trim(), formula.written);
        let kind = Symbol::of(kind.trim());
        self.0.retain(|(known, _)| *known != kind);
        self.0.push((kind, formula));
    }

    /// As the native dialect writes it.
    pub fn written(&self) -> String {
        self.0.iter().map(|entry| entry.1.written.as_str()).collect::<Vec<_>>().join("; ")
    }

    pub(super) fn each(&self) -> &[(Symbol, Formula)] {
        &self.0
    }

    pub(super) fn against(&self, kind: Symbol) -> Option<&Formula> {
        self.0.iter().find(|(known, _)| *known == kind).map(|entry| &entry.1)
    }
}

impl FromStr for Formula {
    type Err = String;

    /// Letters may be in any case, spaces are ignored, and of a run of signs the last counts.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.split_whitespace().collect::<String>().to_uppercase();
        let mut terms = Vec::new();
        let mut rest = text.as_str();
        while !rest.is_empty() || terms.is_empty() {
            let unsigned = rest.trim_start_matches(['+', '-']);
            let sign = if rest[..rest.len() - unsigned.len()].ends_with('-') { -1 } else { 1 };
            let (term, after) =
                unsigned.split_at(unsigned.find(['+', '-']).unwrap_or(unsigned.len()));
            terms.push(parse_term(term, sign)?);
            rest = after;
            if terms.len() > MAX_TERMS {
                return Err(format!("it has more than {MAX_TERMS} terms"));
            }
        }
        Ok(Self { terms, written: text })
    }
}

fn parse_term(term: &str, sign: i64) -> Result<Term, String> {
    if term.is_empty() {
        return Err("a term is missing".into());
    }
    let code = STAT_CODES.into_iter().find(|code| term.ends_with(code));
    let dice = &term[..term.len() - code.map_or(0, str::len)];
    let number = |digits: &str| match digits.parse::<i64>() {
        Ok(number @ ..=MAX_NUMBER) => Ok(number),
        _ if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Err(format!("`{digits}` is more than {MAX_NUMBER}"))
        }
        _ => Err(format!(
            "`{term}` is not a number, dice such as `2D6`, or either of those times one of {}",
            STAT_CODES.join(", ")
        )),
    };
    let (count, sides) = dice.split_once('D').unwrap_or((dice, "1"));
    let (count, sides) = (if count.is_empty() { 1 } else { number(count)? }, number(sides)?);
    if sides == 0 {
        return Err("a die needs at least one side".into());
    }
    Ok(Term {
        sign,
        count,
        sides,
        stat: code.map(|code| Key::new(Space::Skill, World::stat_name(code))),
    })
}

impl Formula {
    /// With the stats of `user`. Never negative, even with a negative `bonus`.
    pub fn roll(&self, world: &mut World, user: EntityId, bonus: i64) -> i64 {
        let rolls = self
            .terms
            .iter()
            .map(|term| term.roll_dice(world).saturating_mul(term.multiplier(world, user)));
        rolls.fold(bonus, i64::saturating_add).max(0)
    }

    /// Ignores that a negative roll counts as 0.
    pub fn mean(&self, world: &World, user: EntityId) -> f64 {
        self.terms
            .iter()
            .map(|term| term.mean_of_dice() * term.multiplier(world, user) as f64)
            .sum()
    }
}

impl Term {
    fn multiplier(&self, world: &World, user: EntityId) -> i64 {
        self.stat
            .map_or(1, |stat| world.value(user, stat).int().unwrap_or(DEFAULT_STAT))
            .saturating_mul(self.sign)
    }

    fn mean_of_dice(&self) -> f64 {
        self.count as f64 * (self.sides + 1) as f64 / 2.0
    }

    fn roll_dice(&self, world: &mut World) -> i64 {
        let Self { count, sides, .. } = *self;
        if sides == 1 {
            count
        } else if count <= MAX_DICE_ROLLED {
            (0..count).map(|_| world.random_between(1, sides)).sum()
        } else {
            let deviation = (count as f64 * (sides * sides - 1) as f64 / 12.0).sqrt();
            ((self.mean_of_dice() + deviation * world.random_normal()).round() as i64)
                .clamp(count, count * sides)
        }
    }
}

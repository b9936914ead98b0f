//! `Integer`, `Math` and `Random`. All chance comes from the world's seeded generator.

use super::{Call, Member, done};
use crate::classic::java::{Evaluated, Java, Problem};
use crate::classic::operators::{binary, unary};

pub const MEMBERS: &[Member] = &[
    ("-, Integer", "new Integer, valueOf, parseInt", |call| match call.argument(0)? {
        Java::Text(text) => done(text.parse::<i32>().map_err(|_| not_a_number(text))?),
        _ => done(call.integer(0)? as i32),
    }),
    ("-, Double, Float", "new Double, new Float, valueOf, parseDouble, parseFloat", |call| {
        match call.argument(0)? {
            Java::Text(text) => done(text.trim().parse::<f64>().map_err(|_| not_a_number(text))?),
            _ => done(real(call, 0)?),
        }
    }),
    ("-, Long", "new Long, valueOf, parseLong", |call| match call.argument(0)? {
        Java::Text(text) => done(text.parse::<i64>().map_err(|_| not_a_number(text))?),
        _ => done(call.integer(0)?),
    }),
    ("-, Boolean", "new Boolean, valueOf, parseBoolean", |call| {
        done(call.printed(0)?.eq_ignore_ascii_case("true"))
    }),
    ("-", "int, long, short, byte, double, float, char", |call| {
        call.argument(0)?.clone().convert(call.name, call.world())
    }),
    ("-", "unsigned_shift", |call| {
        binary(">>>", call.argument(0)?, call.argument(1)?, call.world())
    }),
    ("Number", "floatValue", |call| call.this.clone().convert("float", call.world())),
    ("Math", "pow", |call| done(libm::pow(real(call, 0)?, real(call, 1)?))),
    ("Number", "intValue", |call| call.this.clone().convert("int", call.world())),
    ("Number", "longValue", |call| call.this.clone().convert("long", call.world())),
    ("Number", "doubleValue", |call| call.this.clone().convert("double", call.world())),
    ("Boolean", "booleanValue", |call| Ok(call.this.clone())),
    ("Math", "abs", |call| {
        unary(if real(call, 0)? < 0.0 { "-" } else { "+" }, call.argument(0)?, call.world())
    }),
    ("Math", "min", |call| choose(call, real(call, 0)? <= real(call, 1)?)),
    ("Math", "max", |call| choose(call, real(call, 0)? >= real(call, 1)?)),
    ("Math", "round", |call| done((real(call, 0)? + 0.5).floor() as i64)),
    ("Math", "floor", |call| done(real(call, 0)?.floor())),
    ("Math", "ceil", |call| done(real(call, 0)?.ceil())),
    ("Math", "sqrt", |call| done(real(call, 0)?.sqrt())),
    ("-, Entity, World", "new Random, getRandom", |_| Ok(Java::Class("Random".into()))),
    ("Math, Random", "random, nextDouble, nextFloat", |call| {
        done(call.game.world.random_fraction())
    }),
    ("Random", "nextBoolean", |call| done(call.game.world.random_fraction() < 0.5)),
    ("Random", "nextInt", |call| {
        match call.arguments.first().map(|_| call.integer(0)).transpose()? {
            None => done(call.game.world.random_bits() as i32),
            Some(bound @ 1..) => done(call.game.world.random_between(0, bound - 1) as i32),
            Some(_) => {
                Err(Problem::thrown("IllegalArgumentException", "the bound must be positive"))
            }
        }
    }),
];

fn real(call: &Call, index: usize) -> Evaluated<f64> {
    call.read(index, Java::real)
}

/// One of two arguments, in the wider of their types.
fn choose(call: &Call, first: bool) -> Evaluated {
    let wider = binary("+", call.argument(0)?, call.argument(1)?, call.world())?;
    call.argument(usize::from(!first))?.clone().convert(wider.class(call.world()), call.world())
}

fn not_a_number(text: &str) -> Problem {
    Problem::thrown("NumberFormatException", format!("\"{text}\" is not such a number"))
}

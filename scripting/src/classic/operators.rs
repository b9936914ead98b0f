//! Java's operators: 32-bit ints that wrap, promotion to long and double, and `+` on strings.

use std::cmp::Ordering;

use ager_engine::World;

use super::java::{Evaluated, Java, Problem};

pub fn unary(operator: &str, operand: &Java, world: &World) -> Evaluated {
    match (operator, operand) {
        ("-", Java::Double(number)) => Ok(Java::Double(-number)),
        ("~", _) => binary("^", &Java::Int(-1), operand, world),
        _ if operand.real().is_none() => Err(Problem::Mistake(format!(
            "`{operator}` cannot be applied to {}",
            operand.class(world)
        ))),
        _ => binary(operator, &Java::Int(0), operand, world),
    }
}

pub fn binary(operator: &str, left: &Java, right: &Java, world: &World) -> Evaluated {
    let result = match (operator, left, right) {
        ("==", ..) => Some(Java::Bool(left.is_same(right))),
        ("!=", ..) => Some(Java::Bool(!left.is_same(right))),
        ("+", Java::Text(_), _) | ("+", _, Java::Text(_)) => {
            Some([left.to_text(world), right.to_text(world)].concat().into())
        }
        ("&", Java::Bool(one), Java::Bool(other)) => Some(Java::Bool(one & other)),
        ("|", Java::Bool(one), Java::Bool(other)) => Some(Java::Bool(one | other)),
        ("^", Java::Bool(one), Java::Bool(other)) => Some(Java::Bool(one ^ other)),
        _ => match (left.integer().zip(right.integer()), left.real().zip(right.real())) {
            (Some((_, 0)), _) if matches!(operator, "/" | "%") => {
                return Err(Problem::thrown("ArithmeticException", "/ by zero"));
            }
            (Some((one, other)), _) => {
                let is_shift = matches!(operator, "<<" | ">>" | ">>>");
                let is_long =
                    matches!(left, Java::Long(_)) || !is_shift && matches!(right, Java::Long(_));
                compare(operator, Some(one.cmp(&other))).or_else(|| {
                    whole(operator, one, other, is_long).map(|number| {
                        if is_long { Java::Long(number) } else { Java::Int(number as i32) }
                    })
                })
            }
            (None, Some((one, other))) => compare(operator, one.partial_cmp(&other))
                .or_else(|| real(operator, one, other).map(Java::Double)),
            (None, None) => None,
        },
    };
    result.ok_or_else(|| {
        Problem::Mistake(format!(
            "`{operator}` cannot be applied to {} and {}",
            left.class(world),
            right.class(world)
        ))
    })
}

fn compare(operator: &str, order: Option<Ordering>) -> Option<Java> {
    let holds = match operator {
        "<" => Ordering::is_lt,
        ">" => Ordering::is_gt,
        "<=" => Ordering::is_le,
        ">=" => Ordering::is_ge,
        _ => return None,
    };
    Some(Java::Bool(order.is_some_and(holds)))
}

fn whole(operator: &str, one: i64, other: i64, is_long: bool) -> Option<i64> {
    let distance = other as u32 & if is_long { 63 } else { 31 };
    Some(match operator {
        "+" => one.wrapping_add(other),
        "-" => one.wrapping_sub(other),
        "*" => one.wrapping_mul(other),
        "/" => one.wrapping_div(other),
        "%" => one.wrapping_rem(other),
        "&" => one & other,
        "|" => one | other,
        "^" => one ^ other,
        "<<" => one << distance,
        ">>" => one >> distance,
        ">>>" if is_long => (one as u64 >> distance) as i64,
        ">>>" => (one as u32 >> distance).into(),
        _ => return None,
    })
}

fn real(operator: &str, one: f64, other: f64) -> Option<f64> {
    Some(match operator {
        "+" => one + other,
        "-" => one - other,
        "*" => one * other,
        "/" => one / other,
        "%" => one % other,
        _ => return None,
    })
}

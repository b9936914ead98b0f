//! Arrays, Java's lists and AGE's lists of entities.

use ager_engine::World;

use super::{Call, Member, done};
use crate::classic::Context;
use crate::classic::java::{Evaluated, Java, List, Problem};
use crate::sandbox::{Breach, MAX_ELEMENTS};

pub const MEMBERS: &[Member] = &[
    (
        "-",
        "list, new Vector, new ArrayList, new LinkedList, new EntityList, new Inventory, new MobileList",
        |call| {
            Ok(Java::list(
                call.arguments
                    .first()
                    .and_then(|source| source.elements(call.world()))
                    .unwrap_or_default(),
            ))
        },
    ),
    ("-", "filled", |call| {
        filled_array(call.host.context, call.argument(0)?, &call.arguments[1..])
    }),
    ("EntityList", "toArray, clone", |call| {
        Ok(Java::list(call.this.elements(call.world()).unwrap_or_default()))
    }),
    ("Vector", "addAll", |call| {
        let more = call.read(0, |list| list.elements(call.world()))?;
        own(call)?.borrow_mut().extend(more);
        done(true)
    }),
    ("EntityList", "size", |call| done(length(call))),
    ("EntityList", "isEmpty", |call| done(length(call) == 0)),
    ("EntityList", "get, elementAt", |call| element(call.world(), call.this, call.argument(0)?)),
    ("EntityList", "contains", |call| done(position(call)?.is_some())),
    ("EntityList", "indexOf", |call| done(position(call)?.map_or(-1, |index| index as i32))),
    ("Vector", "set", |call| {
        replace_element(call.this, call.argument(0)?, call.argument(1)?.clone())
    }),
    ("Vector", "add, addElement, addEntity, addItem", |call| {
        let mut list = own(call)?.borrow_mut();
        match call.arguments {
            [element] => list.push(element.clone()),
            [at, element] => {
                let at = index(at, list.len() + 1)?;
                list.insert(at, element.clone());
            }
            _ => return Err(call.mismatch()),
        }
        done(true)
    }),
    ("Vector", "remove, removeElement, removeItem", |call| match call.argument(0)? {
        at @ Java::Int(_) if call.name == "remove" => {
            let at = index(at, length(call))?;
            Ok(own(call)?.borrow_mut().remove(at))
        }
        _ => {
            let (list, found) = (own(call)?, position(call)?);
            done(found.map(|at| list.borrow_mut().remove(at)).is_some())
        }
    }),
    ("Vector", "clear, removeAllElements", |call| {
        own(call)?.take();
        done(())
    }),
];

pub fn element(world: &World, list: &Java, at: &Java) -> Evaluated {
    match list {
        Java::List(list) => {
            let list = list.borrow();
            Ok(list[index(at, list.len())?].clone())
        }
        Java::Members(holder, role) => {
            let members: Vec<_> = world.members(*holder, *role).collect();
            done(members[index(at, members.len())?])
        }
        _ => Err(not_a_list()),
    }
}

/// Returns the element that was there.
pub fn replace_element(list: &Java, at: &Java, value: Java) -> Evaluated {
    let Java::List(list) = list else { return Err(not_a_list()) };
    let mut list = list.borrow_mut();
    let at = index(at, list.len())?;
    Ok(std::mem::replace(&mut list[at], value))
}

fn not_a_list() -> Problem {
    Problem::thrown("NullPointerException", "this is not an array")
}

fn index(at: &Java, length: usize) -> Evaluated<usize> {
    let at =
        at.integer().ok_or_else(|| Problem::Mistake("an index must be a whole number".into()))?;
    let fitting = usize::try_from(at).ok().filter(|at| *at < length);
    fitting.ok_or_else(|| {
        Problem::thrown(
            "ArrayIndexOutOfBoundsException",
            format!("index {at} is outside a length of {length}"),
        )
    })
}

fn own<'a>(call: &Call<'a>) -> Evaluated<&'a List> {
    if let Java::List(list) = call.this { Ok(list) } else { Err(call.mismatch()) }
}

fn length(call: &Call) -> usize {
    match call.this {
        Java::List(list) => list.borrow().len(),
        other => other.elements(call.world()).map_or(0, |elements| elements.len()),
    }
}

fn position(call: &Call) -> Evaluated<Option<usize>> {
    let wanted = call.argument(0)?;
    Ok(call
        .this
        .elements(call.world())
        .and_then(|elements| elements.iter().position(|element| element.is_same(wanted))))
}

/// An array of as many dimensions as there are sizes.
pub fn filled_array(context: &Context, filling: &Java, sizes: &[Java]) -> Evaluated {
    fn fill(filling: &Java, sizes: &[usize]) -> Java {
        sizes.split_first().map_or_else(
            || filling.clone(),
            |(size, inner)| Java::list((0..*size).map(|_| fill(filling, inner))),
        )
    }
    let sizes: Option<Vec<_>> =
        sizes.iter().map(|size| usize::try_from(size.integer()?).ok()).collect();
    let sizes = sizes.ok_or_else(|| {
        Problem::thrown("NegativeArraySizeException", "a size must be a number, and not negative")
    })?;
    if sizes.iter().fold(1_usize, |total, size| total.saturating_mul(*size.max(&1))) > MAX_ELEMENTS
    {
        return Err(Problem::Passing(context.guard.breached(Breach::Memory)));
    }
    Ok(fill(filling, &sizes))
}

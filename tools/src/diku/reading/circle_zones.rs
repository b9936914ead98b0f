//! Circle's zones with their resets, its shops, and tbaMUD's quests.

use super::flags::door_closure;
use super::scanner::{Read, Scanner};
use crate::diku::areas::{Order, Reset, Shop, Zone};

const SHOP_MESSAGES: usize = 7;
/// Before version 3, a shop had exactly this many wares, and as many types that it buys.
const OLD_LIST_LENGTH: usize = 5;

pub fn zones(scanner: &mut Scanner, zone: &mut Zone) -> Read<()> {
    while scanner.vnum()?.is_some() {
        zone.name = scanner.text()?;
        if scanner.clone().line().ends_with('~') {
            zone.builders = std::mem::replace(&mut zone.name, scanner.text()?);
        }
        let what = "a zone's first and last rooms, lifespan and reset mode";
        let fields = scanner.fields(3, what)?;
        // The oldest leave out the first room.
        let at = fields.len().min(4) - 2;
        let (lifespan, mode) =
            (scanner.parse(fields[at], what)?, scanner.parse(fields[at + 1], what)?);
        zone.reset_minutes = (mode != 0).then_some(lifespan);
        while !scanner.skip('S') && scanner.peek() != Some('$') {
            zone.resets.push(reset(scanner)?);
        }
        if scanner.peek().is_none() {
            break;
        }
    }
    Ok(())
}

fn reset(scanner: &mut Scanner) -> Read<Reset> {
    let what = "a reset, or S";
    let fields = scanner.fields(4, what)?;
    let number = |index: usize| {
        scanner.parse(fields.get(index).copied().unwrap_or_default(), "a number of this reset")
    };
    let order = match fields[0] {
        "M" => Order::Creature {
            vnum: number(2)?,
            cap: number(3)?,
            room: number(4)?,
            room_cap: i64::MAX,
        },
        "O" => Order::Object { vnum: number(2)?, cap: number(3)?, room: number(4)? },
        "P" => Order::Put { vnum: number(2)?, cap: number(3)?, container: number(4)?, count: 1 },
        "G" | "E" => {
            Order::Give { vnum: number(2)?, cap: number(3)?, is_equipped: fields[0] == "E" }
        }
        "D" => Order::Door {
            room: number(2)?,
            direction: number(3)?,
            closure: door_closure(number(4)?),
        },
        "R" => Order::Remove { room: number(2)?, vnum: number(3)? },
        "T" | "V" => Order::Other(fields.join(" ")),
        other => return Err(scanner.unexpected(what, other)),
    };
    Ok(Reset { place: scanner.place(), is_conditional: number(1)? != 0, order })
}

pub fn shops(scanner: &mut Scanner, zone: usize, shops: &mut Vec<Shop>) -> Read<()> {
    let has_header = !matches!(scanner.peek(), Some('#' | '$'));
    let is_new = has_header && scanner.text()?.contains("v3.0");
    while scanner.vnum()?.is_some() {
        let wares = list(scanner, (!is_new).then_some(OLD_LIST_LENGTH))?;
        let wares = wares.iter().map(|ware| scanner.parse(ware, "a ware's vnum"));
        let wares = wares.collect::<Read<_>>()?;
        let (selling, buying) = (scanner.line(), scanner.line());
        let types = list(scanner, (!is_new).then_some(OLD_LIST_LENGTH))?;
        for _ in 0..SHOP_MESSAGES {
            scanner.text()?;
        }
        let [_temper, _flags, keeper, _customers] = std::array::from_fn(|_| scanner.line());
        let keeper = scanner.parse(first_word(keeper), "a keeper's vnum, on the line before")?;
        list(scanner, (!is_new).then_some(1))?;
        let hours = [(); 4].map(|()| first_word(scanner.line())).join(" ");
        let terms = format!(
            "selling at {selling} and buying at {buying} of the cost, only types {}, hours {hours}, \
             and its messages",
            types.join(" ")
        );
        shops.push(Shop { zone, keeper, wares, buys: !types.is_empty(), terms });
    }
    Ok(())
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\t', ';']).next().unwrap_or_default()
}

/// One to a line, up to -1 unless it has a fixed length.
fn list<'a>(scanner: &mut Scanner<'a>, length: Option<usize>) -> Read<Vec<&'a str>> {
    let mut items = Vec::new();
    for _ in 0..length.unwrap_or(usize::MAX) {
        match first_word(scanner.line()) {
            "" => return Err(scanner.unexpected("a list that ends in -1", "")),
            "-1" if length.is_none() => break,
            "-1" => {}
            item => items.push(item),
        }
    }
    Ok(items)
}

pub fn quests(scanner: &mut Scanner, zone: &mut Zone) -> Read<()> {
    while let Some(vnum) = scanner.vnum()? {
        let mut source = format!("quest {vnum}");
        for _ in 0..5 {
            source += &format!("\n{}~", scanner.text()?);
        }
        while !scanner.skip('S') {
            source += &format!("\n{}", scanner.fields(3, "a quest's numbers, or S")?.join(" "));
        }
        zone.left_out.push(source);
    }
    Ok(())
}

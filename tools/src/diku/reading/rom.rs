//! One of ROM's area files: its sections, rooms, resets and shops.

use super::scanner::{Read, Scanner};
use super::{flags, given, lore, records, rom_things};
use crate::diku::areas::{Areas, Entry, Exit, Order, Program, Reset, Room, Shop, Zone};

const RESET_MINUTES: i64 = 15;

pub fn area(scanner: &mut Scanner, zone: usize, areas: &mut Areas) -> Read<()> {
    areas.zones[zone].reset_minutes = Some(RESET_MINUTES);
    loop {
        let Areas { rooms, creatures, objects, programs, .. } = areas;
        match scanner.word() {
            "#$" => return Ok(()),
            "#AREA" => header(scanner, &mut areas.zones[zone]),
            "#AREADATA" => keyed_header(scanner, &mut areas.zones[zone]),
            "#ROOMS" => records(scanner, rooms, |s| room(s, zone)),
            "#MOBILES" => records(scanner, creatures, |s| rom_things::mobile(s, zone)),
            "#MOBOLD" => records(scanner, creatures, |s| rom_things::old_mobile(s, zone)),
            "#OBJECTS" => records(scanner, objects, |s| rom_things::object(s, zone, false)),
            "#OBJOLD" => records(scanner, objects, |s| rom_things::object(s, zone, true)),
            "#MOBPROGS" => records(scanner, programs, |s| Ok(Program { zone, source: s.text()? })),
            "#RESETS" => resets(scanner, &mut areas.zones[zone].resets),
            "#SHOPS" => shops(scanner, zone, &mut areas.shops),
            "#SPECIALS" => specials(scanner, areas),
            "#HELPS" => lore::rom_help(scanner, &mut areas.help),
            "#SOCIALS" => lore::rom_socials(scanner, &mut areas.socials),
            other => {
                Err(scanner.unexpected("a section of ROM 2.4 such as `#ROOMS`, or `#$`", other))
            }
        }?;
    }
}

fn header(scanner: &mut Scanner, zone: &mut Zone) -> Read<()> {
    let _file = scanner.text()?;
    (zone.name, zone.builders) = (scanner.text()?, scanner.text()?);
    scanner.number("the area's first vnum")?;
    scanner.number("the area's last vnum").map(drop)
}

fn keyed_header(scanner: &mut Scanner, zone: &mut Zone) -> Read<()> {
    loop {
        match scanner.word() {
            "End" => return Ok(()),
            "" => return Err(scanner.unexpected("`End`", "")),
            "Name" => zone.name = scanner.text()?,
            "Builders" | "Credits" => {
                let names = scanner.text()?;
                zone.builders = format!("{} {names}", zone.builders).trim().to_owned();
            }
            _ => _ = scanner.rest_of_line(),
        }
    }
}

fn room(scanner: &mut Scanner, zone: usize) -> Read<Room> {
    let (name, description) = (scanner.text()?, scanner.text()?);
    scanner.number("an area's number")?;
    let flags = flags::named(scanner.flags()?, flags::ROM_ROOM);
    scanner.number("a sector")?;
    let entry = Entry { zone, name, description, flags, ..Entry::default() };
    let mut room = Room { entry, ..Room::default() };
    loop {
        let letter =
            scanner.peek().filter(|letter| "SDEHMCO".contains(*letter) && scanner.skip(*letter));
        match letter {
            Some('S') => return Ok(room),
            Some('D') => {
                let direction = scanner.number("a direction")?;
                if !(0..6).contains(&direction) {
                    return Err(scanner.error("a direction is from 0 to 5"));
                }
                room.exits.insert(direction as usize, exit(scanner)?);
            }
            Some('E') => room.entry.extras.push((scanner.text()?, scanner.text()?)),
            Some(rate @ ('H' | 'M')) => room
                .entry
                .left_out
                .push(format!("`{rate} {}`", scanner.number("a rate of healing")?)),
            Some(owner) => room.entry.left_out.push(format!("`{owner} {}`", scanner.text()?)),
            None => {
                let found = scanner.word();
                return Err(scanner.unexpected("D, E, H, M, C, O or S", found));
            }
        }
    }
}

fn exit(scanner: &mut Scanner) -> Read<Exit> {
    let (description, keywords) = (scanner.text()?, scanner.text()?);
    let has_door = (1..=4).contains(&scanner.number("a door's type")?);
    let (key, to) = (given(scanner.number("a key")?), given(scanner.number("a room")?));
    Ok(Exit { to, description, keywords, has_door, is_hidden: false, key })
}

/// The words of the next line that is no comment; `None` at the `S` that ends the section.
fn next_order<'a>(scanner: &mut Scanner<'a>, what: &str) -> Read<Option<Vec<&'a str>>> {
    while scanner.peek() == Some('*') {
        scanner.rest_of_line();
    }
    if scanner.skip('S') { Ok(None) } else { scanner.fields(3, what).map(Some) }
}

fn resets(scanner: &mut Scanner, resets: &mut Vec<Reset>) -> Read<()> {
    let what = "a reset, or S";
    while let Some(fields) = next_order(scanner, what)? {
        let number = |index: usize| {
            let field = fields.get(index).and_then(|field| field.split('*').next());
            scanner.parse(field.unwrap_or_default(), "a number of this reset")
        };
        // Large caps are an older format's.
        let object_cap = || {
            number(3).map(|cap| match cap {
                ..=0 => 999,
                51.. => 6,
                _ => cap,
            })
        };
        let vnum = number(2)?;
        let order = match fields[0] {
            "M" => {
                Order::Creature { vnum, cap: number(3)?, room: number(4)?, room_cap: number(5)? }
            }
            "O" => Order::Object { vnum, cap: i64::MAX, room: number(4)? },
            "P" => {
                Order::Put { vnum, cap: object_cap()?, container: number(4)?, count: number(5)? }
            }
            "G" | "E" => Order::Give { vnum, cap: object_cap()?, is_equipped: fields[0] == "E" },
            "D" => {
                let closure = flags::door_closure(number(4)?);
                Order::Door { room: vnum, direction: number(3)?, closure }
            }
            "R" => Order::Other(format!("R, which shuffles the exits of room {vnum}")),
            other => return Err(scanner.unexpected(what, other)),
        };
        resets.push(Reset { place: scanner.place(), is_conditional: false, order });
    }
    Ok(())
}

fn shops(scanner: &mut Scanner, zone: usize, shops: &mut Vec<Shop>) -> Read<()> {
    while let keeper @ 1.. = scanner.number("a keeper's vnum, or 0")? {
        let numbers = (0..9).map(|_| scanner.number("a shop's types, profits and hours"));
        let numbers = numbers.collect::<Read<Vec<_>>>()?;
        scanner.rest_of_line();
        let (types, [selling, buying, opens, closes]) =
            (&numbers[..5], [5, 6, 7, 8].map(|index| numbers[index]));
        let terms = format!(
            "selling at {selling}% and buying at {buying}% of the cost, only types {types:?}, \
             hours {opens} to {closes}"
        );
        let buys = types.iter().any(|sort| *sort != 0);
        shops.push(Shop { zone, keeper, wares: Vec::new(), buys, terms });
    }
    Ok(())
}

fn specials(scanner: &mut Scanner, areas: &mut Areas) -> Read<()> {
    while let Some(fields) = next_order(scanner, "`M`, a vnum and a procedure, or S")? {
        areas.specials.push((scanner.parse(fields[1], "a mobile's vnum")?, fields[2].into()));
    }
    Ok(())
}

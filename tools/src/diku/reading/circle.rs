//! The rooms, mobiles, objects and triggers of CircleMUD, with one word for each set of flags, and
//! of tbaMUD, with four.

use super::scanner::{Read, Scanner};
use super::{flags, gender, given};
use crate::diku::areas::{Creature, DIRECTIONS, Dice, Entry, Exit, Object, Program, Purpose, Room};

const TYPES: &str = "undefined light scroll wand staff weapon furniture free treasure armour potion worn \
    other trash trap container note drink key food money pen boat fountain";
/// Whip, bludgeon, crush, pound, maul, thrash, blast and punch.
const BLUNT_ATTACKS: [i64; 8] = [2, 5, 6, 7, 9, 10, 12, 13];

pub fn room(scanner: &mut Scanner, zone: usize) -> Read<Room> {
    let (name, description) = (scanner.text()?, scanner.text()?);
    let fields = scanner.fields(3, "a zone, flags and a sector")?;
    scanner.parse(fields[0], "a zone's number")?;
    let flags = flags::named(scanner.parse_flags(fields[1])?, flags::CIRCLE_ROOM);
    let entry = Entry { zone, name, description, flags, ..Entry::default() };
    let mut room = Room { entry, ..Room::default() };
    loop {
        match scanner.line() {
            "S" => break,
            "E" => room.entry.extras.push((scanner.text()?, scanner.text()?)),
            line => {
                let direction = line.strip_prefix('D').and_then(|n| n.trim().parse().ok());
                let direction = direction.filter(|direction| *direction < DIRECTIONS.len());
                let direction =
                    direction.ok_or_else(|| scanner.unexpected("D0 to D9, E or S", line))?;
                room.exits.insert(direction, exit(scanner)?);
            }
        }
    }
    triggers(scanner, &mut room.entry)?;
    Ok(room)
}

fn exit(scanner: &mut Scanner) -> Read<Exit> {
    let (description, keywords) = (scanner.text()?, scanner.text()?);
    let [sort, key, to] = numbers(scanner, "a door's type, a key and a room")?;
    let (has_door, is_hidden) = ((1..=4).contains(&sort), (3..=4).contains(&sort));
    Ok(Exit { to: given(to), description, keywords, has_door, is_hidden, key: given(key) })
}

/// The first few of the next line.
fn numbers<const N: usize>(scanner: &mut Scanner, what: &str) -> Read<[i64; N]> {
    let (fields, mut numbers) = (scanner.fields(N, what)?, [0; N]);
    for (number, field) in numbers.iter_mut().zip(fields) {
        *number = scanner.parse(field, what)?;
    }
    Ok(numbers)
}

fn triggers(scanner: &mut Scanner, entry: &mut Entry) -> Read<()> {
    while scanner.skip('T') {
        entry.programs.extend(numbers::<1>(scanner, "a trigger's vnum")?);
    }
    Ok(())
}

fn entry(scanner: &mut Scanner, zone: usize) -> Read<Entry> {
    let (keywords, name, presence) = (scanner.text()?, scanner.text()?, scanner.text()?);
    Ok(Entry { zone, keywords, name, presence, description: scanner.text()?, ..Entry::default() })
}

pub fn mobile(scanner: &mut Scanner, zone: usize) -> Read<Creature> {
    let mut entry = entry(scanner, zone)?;
    let head = scanner.fields(4, "flags, affects, an alignment, and S or E")?;
    entry.flags = flags::named(scanner.parse_flags(head[0])?, flags::CIRCLE_MOBILE);
    let affects = head[if head.len() >= 10 { 4 } else { 1 }];
    entry
        .left_out
        .extend((scanner.parse_flags(affects)? != 0).then(|| format!("affects {affects}")));
    let fields = scanner.fields(5, "a level, THAC0, armour class and two sets of dice")?;
    let level = scanner.parse(fields[0], "a level")?;
    let armour_class = scanner.parse(fields[2], "an armour class")?;
    let (hit_dice, damage) = (scanner.parse_dice(fields[3])?, scanner.parse_dice(fields[4])?);
    let [money] = numbers(scanner, "gold and experience")?;
    let [_, _, sex] = numbers(scanner, "two positions and a sex")?;
    while head[head.len() - 1].eq_ignore_ascii_case("E") {
        match scanner.line() {
            "E" => break,
            line if line.contains(':') => entry.left_out.push(format!("`{line}`")),
            line => return Err(scanner.unexpected("`Key: value`, or E", line)),
        }
    }
    triggers(scanner, &mut entry)?;
    Ok(Creature { entry, level, hit_dice, damage, armour_class, money, gender: gender(sex) })
}

pub fn object(scanner: &mut Scanner, zone: usize) -> Read<Object> {
    let mut object = Object { entry: entry(scanner, zone)?, ..Object::default() };
    let head = scanner.fields(3, "a type, flags and wear flags")?;
    let sort = scanner.parse(head[0], "an object's type")?;
    object.entry.flags = flags::named(scanner.parse_flags(head[1])?, flags::CIRCLE_OBJECT);
    flags::set_wear(&mut object, scanner.parse_flags(head[if head.len() >= 13 { 5 } else { 2 }])?);
    let affects = head.get(9).filter(|word| **word != "0");
    object.entry.left_out.extend(affects.map(|word| format!("affects {word}")));
    let values = numbers(scanner, "four values")?;
    [object.weight, object.cost] = numbers(scanner, "a weight and a cost")?;
    let sort = usize::try_from(sort).ok().and_then(|n| TYPES.split(' ').nth(n));
    set_purpose(&mut object, sort.unwrap_or("unknown"), values);
    loop {
        if scanner.skip('E') {
            scanner.rest_of_line();
            object.entry.extras.push((scanner.text()?, scanner.text()?));
        } else if scanner.skip('A') {
            let [place, amount] = numbers(scanner, "what an affect changes, and by how much")?;
            object.entry.left_out.push(format!("`A {place} {amount}`"));
        } else if scanner.peek() == Some('T') {
            triggers(scanner, &mut object.entry)?;
        } else {
            return Ok(object);
        }
    }
}

fn set_purpose(object: &mut Object, sort: &str, values: [i64; 4]) {
    let [first, second, third, fourth] = values;
    object.purpose = match sort {
        "light" => Purpose::Light,
        "weapon" => Purpose::Weapon {
            damage: Dice { count: second, sides: third, bonus: 0 },
            is_blunt: BLUNT_ATTACKS.contains(&fourth),
        },
        "armour" => Purpose::Armour(first),
        "container" => flags::container(first, second.max(0) as u64, third),
        "drink" => {
            Purpose::Vessel { capacity: first, amount: second, liquid: flags::liquid(third) }
        }
        "fountain" => Purpose::Fountain(flags::liquid(third)),
        "food" => Purpose::Food(first),
        "potion" => Purpose::Potion,
        "money" => Purpose::Money(first),
        _ => Purpose::Plain,
    };
    object.entry.left_out.extend(match sort {
        "scroll" | "wand" | "staff" | "potion" | "boat" | "pen" | "trap" | "unknown" => {
            Some(format!("what it does as a {sort} ({first} {second} {third} {fourth})"))
        }
        "food" | "drink" | "fountain" if fourth != 0 => Some("its poison".into()),
        "light" if third >= 0 => Some(format!("burning out after {third} hours")),
        _ => None,
    });
}

pub fn trigger(scanner: &mut Scanner, zone: usize) -> Read<Program> {
    let name = scanner.text()?;
    let sort = scanner.fields(2, "what a trigger is for, and its type")?.join(" ");
    let (argument, body) = (scanner.text()?, scanner.text()?);
    Ok(Program { zone, source: format!("{name}~\n{sort}\n{argument}~\n{body}\n~") })
}

//! ROM's mobiles and objects, in its own format and in the older one that it still reads.

use super::scanner::{Read, Scanner};
use super::{flags, gender};
use crate::diku::areas::{Creature, Dice, Entry, Object, Purpose};

/// By their numbers in the older format.
const TYPES: &str = "? light scroll wand staff weapon ? ? treasure armor potion clothing furniture trash \
    ? container ? drink key food money ? boat npc_corpse pc_corpse fountain pill";
/// Those that do nothing of themselves.
const PLAIN_TYPES: &str =
    "treasure clothing furniture trash key gem jewelry map npc_corpse pc_corpse";

fn entry(scanner: &mut Scanner, zone: usize) -> Read<Entry> {
    let (keywords, name, presence) = (scanner.text()?, scanner.text()?, scanner.text()?);
    Ok(Entry { zone, keywords, name, presence, ..Entry::default() })
}

fn read_flags(scanner: &mut Scanner, entry: &mut Entry) -> Read<()> {
    entry.flags = flags::named(scanner.flags()?, flags::ROM_MOBILE);
    let affects = scanner.word();
    entry
        .left_out
        .extend((scanner.parse_flags(affects)? != 0).then(|| format!("affects {affects}")));
    scanner.number("an alignment").map(drop)
}

pub fn mobile(scanner: &mut Scanner, zone: usize) -> Read<Creature> {
    let mut entry = entry(scanner, zone)?;
    entry.description = scanner.text()?;
    let race = scanner.text()?;
    read_flags(scanner, &mut entry)?;
    scanner.number("a group")?;
    let level = scanner.number("a level")?;
    scanner.number("a hit roll")?;
    let (hit_dice, _mana, damage) = (scanner.dice()?, scanner.dice()?, scanner.dice()?);
    let _damage_type = scanner.word();
    let armour_class = scanner.number("an armour class")?;
    (0..3).try_for_each(|_| scanner.number("an armour class").map(drop))?;
    let traits = scanner.words(4).join(" ");
    entry.left_out.push(format!("race {race}, and attacks, immunities and weaknesses {traits}"));
    let sex = ["", "male", "female"].iter().zip(0..);
    let typed = scanner.words(3)[2];
    let sex = sex.filter(|(name, _)| typed.eq_ignore_ascii_case(name)).map(|pair| pair.1).sum();
    let money = scanner.number("a wealth")?;
    let _form_parts_size_and_material = scanner.words(4);
    loop {
        if scanner.skip('F') {
            let (set, bits) = (scanner.word(), scanner.flags()?);
            let removed = flags::named(bits, flags::ROM_MOBILE);
            entry.flags.retain(|flag| !set.starts_with("act") || !removed.contains(flag));
        } else if scanner.skip('M') {
            let (trigger, vnum) = (scanner.word(), scanner.number("a program's vnum")?);
            entry.programs.push(vnum);
            entry.left_out.push(format!("`M {trigger} {vnum} {}`", scanner.text()?));
        } else {
            let gender = gender(sex);
            return Ok(Creature { entry, level, hit_dice, damage, armour_class, money, gender });
        }
    }
}

pub fn old_mobile(scanner: &mut Scanner, zone: usize) -> Read<Creature> {
    let mut entry = entry(scanner, zone)?;
    entry.description = scanner.text()?;
    read_flags(scanner, &mut entry)?;
    let _letter = scanner.word();
    let level = scanner.number("a level")?;
    scanner.number("a hit roll")?;
    let armour_class = scanner.number("an armour class")?;
    let (hit_dice, damage) = (scanner.dice()?, scanner.dice()?);
    let money = scanner.number("a wealth")?;
    let _experience_and_positions = scanner.words(3);
    let gender = gender(scanner.number("a sex")?);
    Ok(Creature { entry, level, hit_dice, damage, armour_class, money, gender })
}

pub fn object(scanner: &mut Scanner, zone: usize, is_old: bool) -> Read<Object> {
    let mut object = Object { entry: entry(scanner, zone)?, ..Object::default() };
    let _material = scanner.text()?;
    let sort = scanner.word().to_lowercase();
    let sort = sort.parse().ok().and_then(|n| TYPES.split(' ').nth(n)).unwrap_or(&sort);
    object.entry.flags = flags::named(scanner.flags()?, flags::ROM_OBJECT);
    flags::set_wear(&mut object, scanner.flags()?);
    let values = scanner.words(if is_old { 4 } else { 5 });
    set_purpose(scanner, &mut object, sort, &values)?;
    if !is_old {
        scanner.number("a level")?;
    }
    // The newer format has tenths of a pound.
    object.weight = scanner.number("a weight")? / if is_old { 1 } else { 10 };
    object.cost = scanner.number("a cost")?;
    let _condition = scanner.word();
    loop {
        if scanner.skip('E') {
            object.entry.extras.push((scanner.text()?, scanner.text()?));
        } else if scanner.skip('A') {
            object.entry.left_out.push(format!("`A {}`", scanner.words(2).join(" ")));
        } else if scanner.skip('F') {
            object.entry.left_out.push(format!("`F {}`", scanner.words(4).join(" ")));
        } else {
            return Ok(object);
        }
    }
}

fn set_purpose(scanner: &Scanner, object: &mut Object, sort: &str, values: &[&str]) -> Read<()> {
    // Where a number belongs, ROM also takes letters, as flags.
    let number = |index: usize| {
        let parsed = scanner.parse(values[index], "an object's value");
        parsed.or_else(|error| {
            scanner.parse_flags(values[index]).map(|bits| bits as i64).or(Err(error))
        })
    };
    let liquid = || values[2].parse().map_or(values[2].to_lowercase(), flags::liquid);
    object.purpose = match sort {
        "light" => Purpose::Light,
        "weapon" => Purpose::Weapon {
            damage: Dice { count: number(1)?, sides: number(2)?, bonus: 0 },
            is_blunt: ["mace", "flail", "whip", "staff"].contains(&values[0]),
        },
        "armor" => Purpose::Armour(number(0)?),
        "container" => flags::container(number(0)?, scanner.parse_flags(values[1])?, number(2)?),
        "drink" => Purpose::Vessel { capacity: number(0)?, amount: number(1)?, liquid: liquid() },
        "fountain" => Purpose::Fountain(liquid()),
        "food" => Purpose::Food(number(0)?),
        "pill" => Purpose::Food(0),
        "potion" => Purpose::Potion,
        "money" => Purpose::Money(number(1)?.saturating_mul(100).saturating_add(number(0)?)),
        _ => Purpose::Plain,
    };
    let is_whole = match object.purpose {
        Purpose::Plain => PLAIN_TYPES.split(' ').any(|plain| plain == sort),
        Purpose::Light => matches!(values[2], "-1" | "999"),
        Purpose::Weapon { .. } => values.get(4).is_none_or(|flags| *flags == "0"),
        Purpose::Food(_) | Purpose::Vessel { .. } => sort != "pill" && values[3] == "0",
        Purpose::Potion => false,
        _ => true,
    };
    let rest = (!is_whole)
        .then(|| format!("the rest of what it does as a {sort} ({})", values.join(", ")));
    object.entry.left_out.extend(rest);
    Ok(())
}

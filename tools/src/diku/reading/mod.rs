//! Reading area files.

mod circle;
mod circle_zones;
mod flags;
mod lore;
mod rom;
mod rom_things;
mod scanner;

use std::collections::HashMap;
use std::collections::btree_map::{BTreeMap, Entry};

use self::scanner::{Read, Scanner};
use super::areas::{Areas, Family, Vnum, Zone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Zones,
    Rooms,
    Mobiles,
    Objects,
    Shops,
    Triggers,
    Quests,
    Socials,
    Help,
    RomArea,
}

impl Format {
    /// Circle's, each by its extension, which is also the name of its folder.
    pub const CIRCLE: [(&str, Self); 7] = [
        ("zon", Self::Zones),
        ("wld", Self::Rooms),
        ("mob", Self::Mobiles),
        ("obj", Self::Objects),
        ("shp", Self::Shops),
        ("trg", Self::Triggers),
        ("qst", Self::Quests),
    ];
}

pub struct Source {
    pub format: Format,
    /// As an error should show it.
    pub path: String,
    /// Files with the same stem are one zone.
    pub stem: String,
    /// With `\n` line ends.
    pub text: String,
}

pub fn read(sources: &[Source]) -> Read<Areas> {
    let (mut areas, mut zones) = (Areas::default(), HashMap::new());
    for source in sources {
        let is_rom = source.format == Format::RomArea;
        let scanner = &mut Scanner::new(source, if is_rom { Family::Rom } else { Family::Circle });
        let zone = *zones.entry(&source.stem).or_insert_with(|| {
            areas.zones.push(Zone { stem: source.stem.clone(), ..Zone::default() });
            areas.zones.len() - 1
        });
        let areas = &mut areas;
        match source.format {
            Format::Zones => circle_zones::zones(scanner, &mut areas.zones[zone]),
            Format::Rooms => records(scanner, &mut areas.rooms, |s| circle::room(s, zone)),
            Format::Mobiles => records(scanner, &mut areas.creatures, |s| circle::mobile(s, zone)),
            Format::Objects => records(scanner, &mut areas.objects, |s| circle::object(s, zone)),
            Format::Triggers => records(scanner, &mut areas.programs, |s| circle::trigger(s, zone)),
            Format::Shops => circle_zones::shops(scanner, zone, &mut areas.shops),
            Format::Quests => circle_zones::quests(scanner, &mut areas.zones[zone]),
            Format::Socials => lore::circle_socials(scanner, &mut areas.socials),
            Format::Help => lore::circle_help(scanner, &mut areas.help),
            Format::RomArea => {
                areas.family = Family::Rom;
                rom::area(scanner, zone, areas)
            }
        }?;
    }
    Ok(areas)
}

/// Reads `#VNUM` and what follows it, up to the mark that ends the list.
fn records<T>(
    scanner: &mut Scanner,
    all: &mut BTreeMap<Vnum, T>,
    mut read: impl FnMut(&mut Scanner) -> Read<T>,
) -> Read<()> {
    while let Some(vnum) = scanner.vnum()? {
        match all.entry(vnum) {
            Entry::Occupied(_) => return Err(scanner.error(format!("#{vnum} is defined twice"))),
            Entry::Vacant(place) => _ = place.insert(read(scanner)?),
        }
    }
    Ok(())
}

/// A key or a destination, for which both families write 0 or -1 if there is none.
fn given(vnum: Vnum) -> Option<Vnum> {
    (vnum > 0).then_some(vnum)
}

fn gender(number: i64) -> Option<&'static str> {
    [(1, "masculine"), (2, "feminine")].iter().find(|pair| pair.0 == number).map(|pair| pair.1)
}

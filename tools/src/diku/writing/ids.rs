//! Readable ids that end in the vnum.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::text::{plain, slug};
use crate::diku::areas::{Areas, Entry, Vnum};
use crate::diku::population::Population;

#[derive(Default)]
pub struct Ids {
    pub zones: Vec<String>,
    pub rooms: HashMap<Vnum, String>,
    pub creatures: HashMap<Vnum, String>,
    pub objects: HashMap<Vnum, String>,
    /// By index in the population: the second `rat-301` is `rat-2-301`.
    pub placed: Vec<String>,
    /// The ids of those of each object that are in play.
    pub copies: HashMap<Vnum, Vec<String>>,
    taken: HashSet<String>,
}

impl Ids {
    pub fn of(areas: &Areas, population: &Population) -> Self {
        let mut ids = Self::default();
        for zone in &areas.zones {
            let (name, stem) = (slug(&plain(&zone.name, areas.family)), slug(&zone.stem));
            let is_numbered = stem.starts_with(|letter: char| letter.is_ascii_digit());
            let id = if is_numbered {
                ids.claim(&name, "zone", &stem)
            } else {
                ids.claim(&stem, "zone", "area")
            };
            ids.zones.push(id);
        }
        ids.rooms = ids.name_all(areas, &areas.rooms, "room", |room| &room.entry);
        ids.creatures = ids.name_all(areas, &areas.creatures, "mob", |one| &one.entry);
        ids.objects = ids.name_all(areas, &areas.objects, "obj", |one| &one.entry);
        let mut counts = HashMap::<_, usize>::new();
        for placed in &population.placed {
            let count = counts.entry((placed.is_creature, placed.vnum)).or_default();
            *count += 1;
            let model =
                &(if placed.is_creature { &ids.creatures } else { &ids.objects })[&placed.vnum];
            let stem = format!("{}-{count}", model.rsplit_once('-').map_or("", |parts| parts.0));
            let id = ids.claim(&stem, "copy", &placed.vnum.to_string());
            ids.placed.push(id);
        }
        let mut pending: Vec<_> = population.in_rooms.values().flatten().rev().collect();
        while let Some(&index) = pending.pop() {
            let placed = &population.placed[index];
            pending.extend(&placed.holds);
            if !placed.is_creature {
                ids.copies.entry(placed.vnum).or_default().push(ids.placed[index].clone());
            }
        }
        ids
    }

    fn name_all<T>(
        &mut self,
        areas: &Areas,
        all: &BTreeMap<Vnum, T>,
        sort: &str,
        entry: fn(&T) -> &Entry,
    ) -> HashMap<Vnum, String> {
        let name = |one| slug(&plain(&entry(one).name, areas.family));
        all.iter()
            .map(|(vnum, one)| (*vnum, self.claim(&name(one), sort, &vnum.to_string())))
            .collect()
    }

    /// `sort` tells it from anything else of that name and ending.
    pub fn claim(&mut self, name: &str, sort: &str, ending: &str) -> String {
        let stem = if name.is_empty() { sort } else { name };
        let numbered = (2..).map(|number| format!("{stem}-{sort}{number}-{ending}"));
        let mut ids = [format!("{stem}-{ending}"), format!("{stem}-{sort}-{ending}")]
            .into_iter()
            .chain(numbered);
        ids.find(|id| self.taken.insert(id.clone())).unwrap_or_default()
    }
}

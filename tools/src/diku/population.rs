//! Carrying out every zone's resets once, in order and within their caps, as a server does at boot.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::areas::{Areas, Closure, Family, Order, Purpose, Reset, Vnum};

/// Of creatures and objects together.
const MOST_PLACED: usize = 500_000;
const DEEPEST: usize = 20;

pub struct Placed {
    pub vnum: Vnum,
    pub is_creature: bool,
    pub is_equipped: bool,
    /// Indexes in `Population::placed`.
    pub holds: Vec<usize>,
    depth: usize,
}

#[derive(Default)]
pub struct Population {
    pub placed: Vec<Placed>,
    pub in_rooms: BTreeMap<Vnum, Vec<usize>>,
    /// By room and direction.
    pub doors: HashMap<(Vnum, usize), Closure>,
    /// By keeper.
    pub wares: BTreeMap<Vnum, BTreeSet<Vnum>>,
    /// On resets that could not be carried out.
    pub remarks: Vec<String>,
}

struct Resetter<'a> {
    areas: &'a Areas,
    population: Population,
    /// By whether it is a creature, and its vnum.
    counts: HashMap<(bool, Vnum), i64>,
    counts_in_rooms: HashMap<(bool, Vnum, Vnum), i64>,
    latest_objects: HashMap<Vnum, usize>,
    latest_creature: Option<usize>,
}

pub fn after_first_reset(areas: &Areas) -> Result<Population, String> {
    let mut population = Population::default();
    for shop in &areas.shops {
        population.wares.entry(shop.keeper).or_default().extend(&shop.wares);
    }
    let mut resetter = Resetter {
        areas,
        population,
        counts: HashMap::new(),
        counts_in_rooms: HashMap::new(),
        latest_objects: HashMap::new(),
        latest_creature: None,
    };
    for zone in &areas.zones {
        resetter.latest_creature = None;
        let mut was_done = false;
        for Reset { place, is_conditional, order } in &zone.resets {
            let outcome = match order {
                Order::Other(line) => Err(format!("ager has nothing like `{line}`")),
                _ if *is_conditional && !was_done => Ok(false),
                _ => resetter.carry_out(order),
            };
            if !matches!(order, Order::Other(_)) {
                was_done = outcome == Ok(true);
            }
            let remark = outcome.err().map(|cause| format!("reset at {place}: {cause}"));
            resetter.population.remarks.extend(remark);
            if resetter.population.placed.len() > MOST_PLACED {
                return Err(format!("{place}: resets can place at most {MOST_PLACED} things"));
            }
        }
    }
    Ok(resetter.population)
}

impl Resetter<'_> {
    /// `Ok(false)` if a cap prevented it.
    fn carry_out(&mut self, order: &Order) -> Result<bool, String> {
        match *order {
            Order::Creature { vnum, cap, room, room_cap } => {
                self.latest_creature = None;
                self.latest_creature = self.place_in_room(true, vnum, cap, room, room_cap)?;
                Ok(self.latest_creature.is_some())
            }
            Order::Object { vnum, cap, room } => {
                let room_cap = if self.areas.family == Family::Rom { 1 } else { i64::MAX };
                Ok(self.place_in_room(false, vnum, cap, room, room_cap)?.is_some())
            }
            Order::Put { vnum, cap, container, count } => self.put(vnum, cap, container, count),
            Order::Give { vnum, cap, is_equipped } => self.give(vnum, cap, is_equipped),
            Order::Door { room, direction, closure } => {
                let direction = usize::try_from(direction).unwrap_or(usize::MAX);
                let exit = self.areas.rooms.get(&room).and_then(|one| one.exits.get(&direction));
                exit.filter(|exit| exit.has_door).ok_or(format!("room {room} has no such door"))?;
                self.population.doors.insert((room, direction), closure);
                Ok(true)
            }
            Order::Remove { room, vnum } => {
                self.remove(room, vnum);
                Ok(true)
            }
            Order::Other(_) => Ok(false),
        }
    }

    /// `None` at its cap.
    fn make(&mut self, is_creature: bool, vnum: Vnum, cap: i64) -> Result<Option<usize>, String> {
        match is_creature {
            true if !self.areas.creatures.contains_key(&vnum) => Err(missing("mobile", vnum)),
            false if !self.areas.objects.contains_key(&vnum) => Err(missing("object", vnum)),
            _ => Ok(()),
        }?;
        let count = self.counts.entry((is_creature, vnum)).or_default();
        if *count >= cap {
            return Ok(None);
        }
        *count += 1;
        let index = self.population.placed.len();
        let placed = Placed { vnum, is_creature, is_equipped: false, holds: Vec::new(), depth: 0 };
        self.population.placed.push(placed);
        if !is_creature {
            self.latest_objects.insert(vnum, index);
        }
        Ok(Some(index))
    }

    fn place_in_room(
        &mut self,
        is_creature: bool,
        vnum: Vnum,
        cap: i64,
        room: Vnum,
        room_cap: i64,
    ) -> Result<Option<usize>, String> {
        if !self.areas.rooms.contains_key(&room) {
            return Err(missing("room", room));
        }
        let key = (is_creature, vnum, room);
        if *self.counts_in_rooms.entry(key).or_default() >= room_cap {
            return Ok(None);
        }
        let made = self.make(is_creature, vnum, cap)?;
        *self.counts_in_rooms.entry(key).or_default() += i64::from(made.is_some());
        self.population.in_rooms.entry(room).or_default().extend(made);
        Ok(made)
    }

    fn hand_to(&mut self, holder: usize, thing: usize) {
        self.population.placed[thing].depth = self.population.placed[holder].depth + 1;
        self.population.placed[holder].holds.push(thing);
    }

    fn put(&mut self, vnum: Vnum, cap: i64, container: Vnum, count: i64) -> Result<bool, String> {
        let holder = self.latest_objects.get(&container).copied();
        let holder = holder.ok_or(format!("no object {container} is there to put {vnum} in"))?;
        if self.population.placed[holder].depth >= DEEPEST {
            return Err(format!("containers can be at most {DEEPEST} deep"));
        }
        if !matches!(self.areas.objects[&container].purpose, Purpose::Container { .. }) {
            return Err(format!("object {container} is no container, so {vnum} is not put in it"));
        }
        let mut was_done = false;
        for _ in 0..count.clamp(1, 1_000) {
            let Some(thing) = self.make(false, vnum, cap)? else { break };
            self.hand_to(holder, thing);
            was_done = true;
        }
        Ok(was_done)
    }

    fn give(&mut self, vnum: Vnum, cap: i64, is_equipped: bool) -> Result<bool, String> {
        let Some(creature) = self.latest_creature else { return Ok(false) };
        let keeper = self.population.placed[creature].vnum;
        if let Some(wares) = self.population.wares.get_mut(&keeper).filter(|_| !is_equipped)
            && (self.areas.family == Family::Rom || wares.contains(&vnum))
        {
            wares.insert(vnum);
            return Ok(true);
        }
        let Some(thing) = self.make(false, vnum, cap)? else { return Ok(false) };
        self.population.placed[thing].is_equipped = is_equipped;
        self.hand_to(creature, thing);
        Ok(true)
    }

    fn remove(&mut self, room: Vnum, vnum: Vnum) {
        let Some(count) = self.counts_in_rooms.get_mut(&(false, vnum, room)).filter(|n| **n > 0)
        else {
            return;
        };
        *count -= 1;
        *self.counts.entry((false, vnum)).or_default() -= 1;
        let Population { placed, in_rooms, .. } = &mut self.population;
        let there = in_rooms.entry(room).or_default();
        let is_it = |one: &usize| !placed[*one].is_creature && placed[*one].vnum == vnum;
        if let Some(index) = there.iter().rposition(is_it) {
            let removed = there.remove(index);
            if self.latest_objects.get(&vnum) == Some(&removed) {
                self.latest_objects.remove(&vnum);
            }
        }
    }
}

fn missing(sort: &str, vnum: Vnum) -> String {
    format!("{sort} {vnum} is not among the files")
}

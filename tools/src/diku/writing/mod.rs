//! Writing areas as a native world: a file for each zone, and a list of what was not carried over.

mod creatures;
mod ids;
mod limbs;
mod lore;
mod objects;
mod rooms;
mod text;

use std::collections::{BTreeMap, BTreeSet};

use ager_editor_format::markup::Node;
use ager_session::Platform;

use self::ids::Ids;
use super::areas::{Areas, Entry, Vnum};
use super::population::Population;
use super::{Converted, Rule};
use crate::REVIEW;

/// Where both families of server put newcomers.
const TEMPLE: Vnum = 3001;
const UNITS_IN_A_MINUTE: i64 = 600;

struct Writer<'a> {
    areas: &'a Areas,
    population: &'a Population,
    rule: &'a Rule,
    ids: Ids,
    /// What each zone has outside its rooms.
    models: Vec<Vec<Node>>,
    /// By name, with their ids.
    liquids: BTreeMap<String, String>,
    attached_programs: BTreeSet<Vnum>,
    exit_count: usize,
    review: Vec<String>,
}

pub fn write(
    areas: &Areas,
    population: &Population,
    title: &str,
    rule: &Rule,
    platform: Platform,
) -> Converted {
    let mut writer = Writer {
        areas,
        population,
        rule,
        ids: Ids::of(areas, population),
        models: areas.zones.iter().map(|_| Vec::new()).collect(),
        liquids: BTreeMap::new(),
        attached_programs: BTreeSet::new(),
        exit_count: 0,
        review: Vec::new(),
    };
    let rooms = writer.rooms();
    writer.creature_models();
    writer.object_models();
    writer.keep_loose_sources();
    let mut files = vec![("bodies.xml".to_owned(), include_str!("bodies.xml").to_owned())];
    files.extend(writer.zone_files(rooms));
    for (name, children) in
        [("socials.xml", writer.socials(platform)), ("topics.xml", writer.help())]
    {
        files.extend((!children.is_empty()).then(|| (name.into(), document(children))));
    }
    files.push(("world.xml".into(), writer.main_file(title, &files)));
    writer.review.extend(population.remarks.iter().cloned());
    let summary = format!(
        "Rooms: {}. Exits: {}. Kinds of creature: {}, and of object: {}. Creatures in play: {}. To look at: {}, in {REVIEW}.",
        areas.rooms.len(),
        writer.exit_count,
        areas.creatures.len(),
        areas.objects.len(),
        population.placed.iter().filter(|one| one.is_creature).count(),
        writer.review.len(),
    );
    let lines = writer.review.iter().map(|line| line.replace(char::is_control, " ") + "\n");
    files.push((REVIEW.into(), [include_str!("review.txt").to_owned(), lines.collect()].concat()));
    Converted { files, summary }
}

fn document(children: Vec<Node>) -> String {
    Node { children, ..Node::new("world") }.document()
}

impl Writer<'_> {
    fn plain(&self, text: &str) -> String {
        text::plain(text, self.areas.family)
    }

    fn prose(&self, tag: &'static str, text: &str) -> Option<Node> {
        text::with_prose(Node::new(tag), text, self.areas.family)
    }

    fn main_file(&self, title: &str, files: &[(String, String)]) -> String {
        let start = self.ids.rooms.get(&TEMPLE);
        let start = start.or(self.areas.rooms.keys().next().map(|first| &self.ids.rooms[first]));
        let id = Some(text::slug(title)).filter(|id| !id.is_empty()).unwrap_or("mud".into());
        let mut world = Node::new("world").with("format", 1).with("id", id).with("title", title);
        world = world.maybe("start", start).with("template", "adventurer").with("real-time", true);
        let paths =
            ["ager:mud", "ager:mud/classes"].into_iter().chain(files.iter().map(|file| &*file.0));
        world.children.extend(paths.map(|path| Node::new("include").with("src", path)));
        let liquid = |(name, id)| {
            Node::new("liquid").with("id", id).with("name", name).with("drinkable", true)
        };
        world.children.extend(self.liquids.iter().map(liquid));
        world.document()
    }

    fn zone_files(&mut self, rooms: Vec<Vec<Node>>) -> Vec<(String, String)> {
        let zones =
            self.areas.zones.iter().zip(&self.ids.zones).zip(std::mem::take(&mut self.models));
        let zones = zones.zip(rooms).filter(|((_, models), rooms)| models.len() + rooms.len() > 0);
        let files = zones.map(|(((zone, id), models), rooms)| {
            let units =
                zone.reset_minutes.map(|minutes| minutes.clamp(1, 100_000) * UNITS_IN_A_MINUTE);
            let name = self.plain(&zone.name);
            let credit = Node::comment(&format!("{name}. Built by: {}", zone.builders));
            let area =
                Node::new("area").with("id", id).unless_empty("name", name).maybe("reset", units);
            let area = (!rooms.is_empty()).then_some(Node { children: rooms, ..area });
            (
                format!("zones/{id}.xml"),
                document([credit].into_iter().chain(area).chain(models).collect()),
            )
        });
        files.collect()
    }

    /// Reports all of an entry that has no place in ager, and returns its programs as comments.
    fn set_aside(
        &mut self,
        owner: &str,
        entry: &Entry,
        carried: &[&str],
        more: Vec<String>,
    ) -> Vec<Node> {
        let flags = entry.flags.iter().filter(|flag| !carried.contains(&flag.as_str()));
        let flags = flags.cloned().collect::<Vec<_>>().join(" ");
        let mut lost: Vec<_> =
            (!flags.is_empty()).then(|| format!("flags {flags}")).into_iter().collect();
        lost.extend(entry.left_out.iter().cloned().chain(more));
        let mut comments = Vec::new();
        for vnum in &entry.programs {
            let program = self.areas.programs.get(vnum);
            let absence = if program.is_some() { "" } else { ", which is not among the files" };
            lost.push(format!("trigger {vnum}{absence}"));
            comments.extend(
                program.map(|one| Node::comment(&format!("Trigger #{vnum}\n{}", one.source))),
            );
            self.attached_programs.insert(*vnum);
        }
        self.review.extend((!lost.is_empty()).then(|| format!("{owner}: {}", lost.join("; "))));
        comments
    }

    /// Quests, and the programs that nothing names, stay in their zones' files.
    fn keep_loose_sources(&mut self) {
        let loose =
            self.areas.programs.iter().filter(|(vnum, _)| !self.attached_programs.contains(vnum));
        let loose = loose.map(|(vnum, one)| (one.zone, format!("trigger {vnum}\n{}", one.source)));
        let zones = self.areas.zones.iter().enumerate();
        let quests = zones
            .flat_map(|(index, zone)| zone.left_out.iter().map(move |one| (index, one.clone())));
        for (zone, source) in loose.chain(quests) {
            let (name, file) = (source.lines().next().unwrap_or_default(), &self.ids.zones[zone]);
            self.review.push(format!("{name}: all of it; its source is in zones/{file}.xml"));
            self.models[zone].push(Node::comment(&source));
        }
    }

    /// The start of a creature's or an object's model.
    fn named(&self, node: Node, entry: &Entry) -> Node {
        let (name, words) =
            (self.plain(&entry.name), text::keywords(&entry.keywords, self.areas.family));
        let (name, article) = text::split_article(if name.is_empty() { "a thing" } else { &name });
        let node = node
            .with("name", name)
            .unless_empty("words", words)
            .unless("article", article, "common")
            .maybe("plural", (article == "common").then(|| text::plural(name)));
        Node { children: self.prose("initial", &entry.presence).into_iter().collect(), ..node }
    }

    fn detail(&self, keywords: &str, description: &str) -> Option<Node> {
        let words = text::keywords(keywords, self.areas.family);
        let (name, others) = words.split_once(' ').unwrap_or((&words, ""));
        let name = if name.is_empty() { "detail" } else { name };
        let node = Node::new("detail").with("name", name).unless_empty("words", others);
        Some(Node { children: vec![self.prose("description", description)?], ..node })
    }

    /// A lock opens to the object's model, which shops copy, and to each one that is in play.
    fn keys(&self, key: Vnum) -> Option<String> {
        let copies = self.ids.copies.get(&key).into_iter().flatten();
        let all: Vec<_> =
            [self.ids.objects.get(&key)?].into_iter().chain(copies).cloned().collect();
        Some(all.join(", "))
    }

    /// What a reset has put somewhere, with all that it holds.
    fn placed(&self, index: usize) -> Node {
        let placed = &self.population.placed[index];
        let (tag, models) = if placed.is_creature {
            ("mobile", &self.ids.creatures)
        } else {
            ("item", &self.ids.objects)
        };
        let mut node =
            Node::new(tag).with("id", &self.ids.placed[index]).with("like", &models[&placed.vnum]);
        if placed.is_creature {
            node = self.equipped(node, &placed.holds);
        }
        node.children.extend(placed.holds.iter().map(|held| self.placed(*held)));
        node
    }
}

fn variable(name: &str, value: impl std::fmt::Display) -> Node {
    Node::new("var").with("name", name).with("value", value)
}

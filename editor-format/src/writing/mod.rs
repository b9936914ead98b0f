//! Writing a world that was read from AGE's format in ager's own.
//!
//! Things are listed flat and in their first order, because scripts know them by their positions.

mod arms;

mod texts;
mod things;

use std::sync::Arc;

use ager_engine::definition::{Protocol, Rules, ScriptId, ScriptUse};
use ager_engine::language::fold_phrase;
use ager_engine::output::Style;
use ager_engine::{Definition, EntityId, Kind, World};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::markup::Node;

const FILES: [(&str, &[Kind]); 4] = [
    ("rooms", &[Kind::Room]),
    ("items", &[Kind::Item]),
    ("creatures", &[Kind::Mobile]),
    ("entities", &[Kind::Abstract, Kind::Spell]),
];
/// Ids that mean something of their own in a native world.
const RESERVED: [&str; 5] = ["human", "brawler", "player", "players", "world"];
const LONGEST_ID: usize = 60;

/// Turns a script into Rhai. It is told the file that the result will be in.
pub type Convert<'a> = &'a mut dyn FnMut(ScriptId, &str) -> String;

#[derive(Default)]
pub struct Written {
    /// Each path with its text.
    pub files: Vec<(String, String)>,
    /// What could not be carried over as it was.
    pub remarks: Vec<String>,
}

struct Writer<'a> {
    definition: &'a Definition,
    /// As it is before play.
    world: World,
    ids: FxHashMap<EntityId, String>,
    convert: Convert<'a>,
    /// The file that is being written.
    file: String,
    written: Written,
}

pub fn write_native<'a>(definition: &'a Arc<Definition>, convert: Convert<'a>) -> Written {
    let world = World::new(Arc::clone(definition), 0);
    let ids = choose_ids(definition);
    let mut writer = Writer {
        definition,
        world,
        ids,
        convert,
        file: String::new(),
        written: Written::default(),
    };
    let mut root = writer.about();
    for (name, kinds) in FILES {
        writer.file = format!("{name}.xml");
        let members = definition.entities().filter(|(_, entity)| kinds.contains(&entity.kind));
        let things: Vec<_> = members.filter_map(|(entity, _)| writer.thing(entity, name)).collect();
        if !things.is_empty() {
            root.children.push(Node::new("include").with("src", &writer.file));
            let document = Node { children: things, ..Node::new("world") }.document();
            writer.written.files.push((writer.file.clone(), document));
        }
    }
    root.children.extend(writer.script(EntityId::WORLD, "world.rhai"));
    root.children.extend(writer.resources());
    writer.written.files.push(("world.xml".into(), root.document()));
    writer.written
}

fn slug(name: &str) -> String {
    let slug: String = fold_phrase(name).replace(' ', "-").chars().take(LONGEST_ID).collect();
    if slug.is_empty() { "unnamed".into() } else { slug }
}

fn choose_ids(definition: &Definition) -> FxHashMap<EntityId, String> {
    let mut taken: FxHashSet<String> = RESERVED.map(String::from).into_iter().collect();
    let listed = definition.entities().filter(|(_, entity)| {
        FILES.iter().any(|(_, kinds)| kinds.contains(&entity.kind)) && &*entity.id != "@corpse"
    });
    let named = listed.map(|(entity, defined)| {
        let stem = slug(&defined.id);
        let is_free = taken.insert(stem.clone());
        let id = if is_free { stem } else { format!("{stem}.{}", entity.index()) };
        (entity, id)
    });
    named.collect()
}

impl Writer<'_> {
    fn about(&mut self) -> Node {
        let Definition { about, start, limbo, template, .. } = self.definition;
        let version = match &about.protocol {
            Protocol::Classic { version, .. } => version.iter().map(u32::to_string).collect(),
            Protocol::Native => Vec::new(),
        };
        let title = self.definition.title(about.language);
        let mut root = Node::new("world")
            .with("format", 1)
            .with("id", slug(&title))
            .with("title", title)
            .unless_empty("author", &about.author)
            .unless_empty("version", &about.version)
            .with("language", about.language.code())
            .unless_empty("start", self.id_list(*start))
            .unless_empty("limbo", self.id_list(*limbo))
            .unless_empty("template", self.id_list(*template))
            .with("hooks", "age")
            .unless_empty("age-version", version.join("."));
        root.children.push(
            Rules::NAMES.iter().fold(Node::new("rules"), |rules, name| rules.with(name, true)),
        );
        for ((name, _), colour) in Style::NAMED.iter().zip(about.palette.0) {
            root.children.extend(colour.map(|[red, green, blue]| {
                Node::new("style")
                    .with("name", name)
                    .with("colour", format!("#{red:02x}{green:02x}{blue:02x}"))
            }));
        }
        root
    }

    fn script(&mut self, owner: EntityId, path: &str) -> Option<Node> {
        let script = *self.definition.entity(owner).scripts.first()?;
        self.written.files.push((path.into(), (self.convert)(script, path)));
        Some(Node::new("script").with("src", path))
    }

    fn resources(&mut self) -> Vec<Node> {
        let files = self.definition.files.iter().map(|(path, script)| {
            let defined = self.definition.script(*script);
            let (tag, path, text) = match (defined.usage, path.strip_suffix(".bsh")) {
                (ScriptUse::Library, Some(stem)) => {
                    let path = format!("{stem}.rhai");
                    ("library", path.clone(), (self.convert)(*script, &path))
                }
                _ => ("messages", path.clone(), defined.source.text.clone()),
            };
            self.written.files.push((path.clone(), text));
            Node::new(tag).with("src", path)
        });
        files.collect()
    }

    fn id_list(&self, entities: impl IntoIterator<Item = EntityId>) -> String {
        let ids = entities.into_iter().filter_map(|entity| self.ids.get(&entity));
        ids.map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    /// A number within what the native dialect allows.
    fn at_least(&mut self, least: i64, (entity, name): (EntityId, &str), number: i64) -> i64 {
        if number < least {
            let (file, id) = (&self.file, self.id_list([entity]));
            self.written
                .remarks
                .push(format!("{file}: `{name}` of `{id}` was {number}, and is now {least}"));
        }
        number.max(least)
    }
}

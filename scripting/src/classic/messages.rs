//! A world's own wordings, under AGE's keys and with AGE's placeholders.

use std::rc::Rc;

use ager_engine::hooks::Reply;
use ager_engine::keys::{Key, Space};
use ager_engine::narration::{Argument, Message};
use ager_engine::{EntityId, Game, World};
use rustc_hash::FxHashMap;

use super::Host;
use super::api::properties;
use super::java::Java;

const WORLD: EntityId = EntityId::WORLD;
/// The world's variables: the path of its file of messages, and the beginnings of the names of
/// those that replace one message, for good or for one use.
pub const FILE: &str = "(messages)";
pub const LASTING: &str = "(message) ";
pub const NEXT: &str = "(next message) ";

/// Each line is one of AGE's keys, and those of ager's that it stands for.
const KEYS: &str = include_str!("message_keys.txt");

/// Each placeholder, and the blanks that it may be, in order of preference. The longer names are first.
const PLACEHOLDERS: [(&str, &[&str]); 18] = [
    ("$dotinventory", &["{a items}."]),
    ("$dotlist", &["{a creatures}."]),
    ("$inventory", &["{a items}"]),
    ("$container", &["{the container}"]),
    ("$location", &["{the container}"]),
    ("$command", &["{word}"]),
    ("$weapon", &["{the weapon}"]),
    ("$damage", &["{wound}"]),
    ("$spell", &["{item}"]),
    ("$armor", &["{the armour}"]),
    ("$limbs", &["{the limbs}"]),
    ("$list", &["{a creatures}"]),
    ("$item", &["{the item}"]),
    ("$text", &["{text}"]),
    ("$key", &["{the key}"]),
    ("$oa", &["{item: o|a|os|as}", "{creature: o|a|os|as}"]),
    ("$2", &["{the target}"]),
    ("$1", &["{the actor}"]),
];
const ROOM_OVERRIDES: [(&str, &str); 3] = [
    ("items.here", "itemsHereMessage"),
    ("mobile.here", "mobileHereMessage"),
    ("mobiles.here", "mobilesHereMessage"),
];
/// A script that has none of these words changes no message.
pub const SIGNS: [&str; 4] = ["loadMessages", "Message(", "Message (", "HereMessage"];

pub type Catalogue = Rc<FxHashMap<String, String>>;

fn rows() -> impl Iterator<Item = (&'static str, &'static str)> {
    KEYS.lines()
        .filter_map(|line| line.split_once(" = "))
        .flat_map(|(ages, own)| own.split(' ').map(move |own| (ages, own)))
}

fn blank_name(blank: &str) -> &str {
    blank
        .trim_matches(['{', '}', '.'])
        .split(':')
        .next()
        .and_then(|head| head.rsplit(' ').next())
        .unwrap_or_default()
}

impl Host<'_> {
    /// The world's template for one of ager's messages, if it has one.
    pub(super) fn reword(
        self,
        game: &mut Game,
        viewer: EntityId,
        key: &str,
        message: &Message,
    ) -> Option<String> {
        let is_several =
            matches!(message.argument("creatures"), Some(Argument::Entities(all)) if all.len() > 1);
        let ages = if is_several { "mobiles.here" } else { rows().find(|row| row.1 == key)?.0 };
        let of_room =
            ROOM_OVERRIDES.iter().find(|entry| entry.0 == ages).zip(game.world.room_of(viewer));
        let of_room =
            of_room.and_then(|((_, name), room)| properties::written(&game.world, room, name));
        let objects = ["actor", "target", "item", "container", "key", "weapon"]
            .into_iter()
            .filter_map(|name| {
                if let Argument::Entity(entity) = message.argument(name)? {
                    Some(*entity)
                } else {
                    None
                }
            });
        let context = Java::list(
            message.argument("actor").is_none().then_some(viewer).into_iter().chain(objects),
        );
        let mut template = of_room.or_else(|| self.own_message(game, ages, Some(context)))?;
        for (placeholder, blanks) in PLACEHOLDERS {
            let blank = blanks.iter().find(|blank| message.argument(blank_name(blank)).is_some());
            template = template.replace(placeholder, blank.unwrap_or(&""));
        }
        Some(template)
    }

    /// By AGE's key, from the world's hook, its scripts' replacements or its file.
    pub fn own_message(self, game: &mut Game, key: &str, context: Option<Java>) -> Option<String> {
        // The hook may ask for the usual message, to add to it.
        if let Some(context) = context.filter(|_| !self.context.is_rewording.replace(true)) {
            let reply = self.hook(game, WORLD, "getMessage", &[key.into(), context]);
            self.context.is_rewording.set(false);
            if let Reply::Text(text) = reply {
                return Some(text);
            }
        }
        let [next, lasting] =
            [NEXT, LASTING].map(|prefix| Key::new(Space::Variable, &format!("{prefix}{key}")));
        let set = [next, lasting]
            .iter()
            .find_map(|key| game.world.value(WORLD, *key).text())
            .map(String::from);
        game.world.unset(WORLD, next);
        set.or_else(|| self.catalogue(&game.world)?.get(key).cloned())
    }

    /// ager's own words for one of AGE's keys, with AGE's placeholders.
    pub fn stock_message(self, world: &World, key: &str) -> Option<String> {
        let language = world.language();
        let word = |list, index| {
            language.get().written(list).split(['|', ' ']).nth(index).map(String::from)
        };
        match key {
            "art.def.m" | "art.def.f" => {
                return word("definite", usize::from(key.ends_with('f'))).or(word("definite", 0));
            }
            "art.ind.m" | "art.ind.f" => {
                return word("indefinite", usize::from(key.ends_with('f')))
                    .or(word("indefinite", 0));
            }
            "coord.conj" => return word("and", 0),
            _ => {}
        }
        let template = world.definition().message(language, rows().find(|row| row.0 == key)?.1)?;
        let mut stretches = template.split("||").next()?.trim().split('{');
        let mut text = stretches.next()?.to_owned();
        for (blank, rest) in stretches.filter_map(|stretch| stretch.split_once('}')) {
            let named = PLACEHOLDERS.iter().rev().find(|(_, blanks)| {
                blank_name(blanks[0]) == blank_name(blank) && !blanks[0].contains(':')
            });
            let first_form =
                blank.split_once(':').and_then(|(_, forms)| forms.trim_start().split('|').next());
            text.extend([first_form.or(named.map(|entry| entry.0)).unwrap_or_default(), rest]);
        }
        let is_sentence = text.ends_with(['.', '?', '"', '»']);
        Some(text + if is_sentence { "\n" } else { "" })
    }

    fn catalogue(self, world: &World) -> Option<Catalogue> {
        let definition = &self.context.definition;
        let file =
            *definition.files.get(world.value(WORLD, Key::new(Space::Variable, FILE)).text()?)?;
        let mut read = self.context.catalogues.borrow_mut();
        Some(Rc::clone(
            read.entry(file)
                .or_insert_with(|| Rc::new(read_properties(&definition.script(file).source.text))),
        ))
    }
}

/// Java's `key=value` files.
fn read_properties(text: &str) -> FxHashMap<String, String> {
    let mut lines = text.lines().map(str::trim_start);
    let mut entries = FxHashMap::default();
    while let Some(first) = lines.find(|line| !line.is_empty() && !line.starts_with(['#', '!'])) {
        let mut line = first.to_owned();
        while line.bytes().rev().take_while(|byte| *byte == b'\\').count() % 2 == 1 {
            line.pop();
            line.push_str(lines.next().unwrap_or_default());
        }
        let (key, rest) = line.split_at(line.find(['=', ':', ' ', '\t']).unwrap_or(line.len()));
        let value = rest.trim_start().strip_prefix(['=', ':']).unwrap_or(rest);
        entries.insert(key.to_owned(), unescape(value.trim_start()));
    }
    entries
}

fn unescape(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once('\\') {
        let (letter, length) = crate::beanshell::escape(after)
            .map_or((None, 0), |(letter, length)| (Some(letter), length));
        plain.extend(before.chars().chain(letter));
        text = &after[length..];
    }
    plain + text
}

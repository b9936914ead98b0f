//! The files that AGE's scripts name: libraries, messages, images and sounds. The engine reads
//! nothing in play, so those that it needs are found beforehand, by the strings in the scripts.

use ager_engine::Definition;
use ager_engine::definition::{Builder, ScriptId, ScriptUse};
use ager_engine::source::{Diagnostic, Excerpt, Span};

use crate::files;
use crate::sources::Loader;

const MAX_FILES: usize = 1_000;
const MEDIA: &str = "png jpg jpeg gif svg bmp webp ogg mp3 wav au aiff mid midi spx mod";
const FONTS: &str = "ttf otf";

macro_rules! stock {
    ($($name:literal)*) => { [$((concat!($name, ".bsh"), include_str!(concat!("classic/libraries/", $name, ".bsh")))),*] };
}
const STOCK: [(&str, &str); 16] = stock!(
    "attacker" "desconget" "inventory" "light" "light_room" "liquid" "liquid_item" "liquid_world" "meteo"
    "meteo_room" "meteo_world" "noaccents" "pathwalker" "randomwalker" "simplegen" "weather"
);

/// Each string that could be a file's name, with its offset.
fn file_names(script: &str) -> impl Iterator<Item = (usize, &str)> {
    let quotes = || script.match_indices('"').map(|(at, _)| at);
    let strings =
        quotes().zip(quotes().skip(1)).map(|(open, close)| (open, &script[open + 1..close]));
    strings.filter(|(_, text)| {
        text.len() < 200
            && !text.contains(['\n', '(', '+', ';'])
            && text.rsplit_once('.').is_some_and(|(_, ending)| {
                (1..=10).contains(&ending.len()) && ending.chars().all(char::is_alphanumeric)
            })
    })
}

fn has_extension(path: &str, extensions: &str) -> bool {
    let ending = path.rsplit('.').next().unwrap_or_default();
    extensions.split(' ').any(|known| known.eq_ignore_ascii_case(ending))
}

/// Within the world's folder; `None` if it leads out.
fn path_of(name: &str) -> Option<String> {
    files::resolve("", &name.replace("\\\\", "/"))
}

/// The images and sounds that a world's scripts name.
pub fn media(definition: &Definition) -> Vec<String> {
    let names = definition.scripts().flat_map(|(_, script)| file_names(&script.source.text));
    let mut paths: Vec<_> = names
        .filter(|(_, name)| has_extension(name, MEDIA))
        .filter_map(|(_, name)| path_of(name))
        .collect();
    paths.sort_unstable();
    paths.dedup();
    paths
}

/// Reads each library that a script names, and each that those name, and then any message files.
pub(crate) fn gather(builder: &mut Builder, loader: &mut Loader) {
    let mut read = 0;
    while let Some(wanted) =
        wanted_by(&builder.definition, &mut read, |script| script.contains(".bsh"))
    {
        for (span, path) in wanted.into_iter().filter(|(_, path)| has_extension(path, "bsh")) {
            let stock =
                STOCK.iter().find(|(name, _)| Definition::file_key(&path) == format!("lib/{name}"));
            add(builder, loader, (span, &path), ScriptUse::Library, stock.map(|entry| entry.1));
        }
    }
    if builder.definition.scripts().any(|(_, script)| script.source.text.contains("loadMessages")) {
        for (span, path) in wanted_by(&builder.definition, &mut 0, |_| true).unwrap_or_default() {
            if !["bsh", MEDIA, FONTS].iter().any(|extensions| has_extension(&path, extensions)) {
                add(builder, loader, (span, &path), ScriptUse::Messages, None);
            }
        }
    }
}

/// What the scripts after the first `read` name. `None` if there are no more scripts.
fn wanted_by(
    definition: &Definition,
    read: &mut usize,
    may_name: fn(&str) -> bool,
) -> Option<Vec<(Span, String)>> {
    let count = definition.scripts().count();
    let first = Some(std::mem::replace(read, count)).filter(|first| *first < count)?;
    let sources = definition.scripts().skip(first).map(|(_, script)| &script.source);
    let named = sources.filter(|source| may_name(&source.text)).flat_map(|source| {
        file_names(&source.text)
            .filter_map(|(offset, name)| Some((source.span(offset), path_of(name)?)))
    });
    Some(named.collect())
}

/// A name that leads to no file may be in a comment, so it is a fault only if its line runs.
fn add(
    builder: &mut Builder,
    loader: &mut Loader,
    (span, path): (Span, &str),
    usage: ScriptUse,
    stock: Option<&str>,
) -> Option<ScriptId> {
    let key = Definition::file_key(path);
    if builder.definition.files.contains_key(&key) {
        return None;
    }
    if builder.definition.files.len() >= MAX_FILES {
        loader
            .diagnostics
            .push(Diagnostic::error(span, format!("scripts can name at most {MAX_FILES} files")));
        return None;
    }
    let (file, text) = match loader.open_if_there(path, span) {
        Some(own) => own,
        None => loader.add(format!("(ager's {key})"), stock?.into()),
    };
    let mut source = Excerpt::new(file);
    source.push(text, 0);
    let script = builder.script(source, usage);
    builder.definition.files.insert(key, script);
    Some(script)
}

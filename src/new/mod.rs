//! `ager new`: a small world to start from.

mod mud;

use std::path::{Path, PathBuf};

use ager_engine::language::{capitalise, fold_phrase, plain_text};
use ager_server::fresh_seed;
use ager_tools::reference;

use crate::{Failed, disk, to_stdout};

#[derive(clap::Args)]
pub struct Options {
    /// A new or empty folder, whose name gives the world its title and id
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language of the world and its comments
    #[arg(long, value_name = "L", value_enum, ignore_case = true, default_value = "en")]
    lang: Language,
    /// Start a MUD of 40 rooms, with levels, quests, shops and a boss
    #[arg(long)]
    mud: bool,
}

#[derive(Clone, Copy, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Es,
}

struct Template {
    /// For a folder whose name has no letters or digits.
    id: &'static str,
    empty: &'static str,
    sample: &'static str,
    /// The sample's other files.
    others: [(&'static str, &'static str); 2],
    /// What to type next.
    next: &'static str,
    next_for_a_mud: &'static str,
}

const ENGLISH: Template = Template {
    id: "world",
    empty: include_str!("en/empty.xml"),
    sample: include_str!("en/world.xml"),
    others: [
        ("bell.rhai", include_str!("en/bell.rhai")),
        ("tests/win.txt", include_str!("en/win.txt")),
    ],
    next: include_str!("en/next.txt"),
    next_for_a_mud: include_str!("en/next-mud.txt"),
};

const SPANISH: Template = Template {
    id: "mundo",
    empty: include_str!("es/empty.xml"),
    sample: include_str!("es/world.xml"),
    others: [
        ("campana.rhai", include_str!("es/campana.rhai")),
        ("tests/ganar.txt", include_str!("es/ganar.txt")),
    ],
    next: include_str!("es/next.txt"),
    next_for_a_mud: include_str!("es/next-mud.txt"),
};

/// A world that is yet to be written.
pub struct NewWorld {
    template: Template,
    id: String,
    title: String,
}

pub fn run(Options { folder, lang, mud }: &Options) -> Result<(), Failed> {
    let world = NewWorld::new(*lang, folder, "");
    let (files, next) = match mud {
        true => (world.mud(*lang), world.template.next_for_a_mud),
        false => (world.sample("world.xml"), world.template.next),
    };
    disk::fill(folder, &files)?;
    to_stdout(filled(next, &[("TITLE", &world.title), ("FOLDER", &for_shell(folder))]))
}

impl NewWorld {
    /// With a blank title, it is named after its folder.
    pub fn new(language: Language, folder: &Path, title: &str) -> Self {
        let template = match language {
            Language::En => ENGLISH,
            Language::Es => SPANISH,
        };
        let given = Some(plain_text(title).trim().to_owned()).filter(|title| !title.is_empty());
        let name = given.clone().unwrap_or_else(|| name_of(folder));
        let id = id_from(&name).unwrap_or(template.id.into());
        let title = given.or_else(|| title_from(&name)).unwrap_or_else(|| capitalise(&id));
        Self { template, id, title }
    }

    /// The files of a small game, of which `entry` is the main one.
    pub fn sample(&self, entry: &str) -> Vec<(String, String)> {
        self.files((entry, self.template.sample), &self.template.others)
    }

    /// Those of a world with one bare room.
    pub fn empty(&self, entry: &str) -> Vec<(String, String)> {
        self.files((entry, self.template.empty), &[])
    }

    fn mud(&self, language: Language) -> Vec<(String, String)> {
        let title = ager_editor_format::escape::attribute(&self.title, '"');
        let root = format!(r#"id="{}" title="{title}""#, self.id);
        mud::files(language, &root).into_iter().chain(reference::files()).collect()
    }

    fn files(&self, main: (&str, &str), others: &[(&str, &str)]) -> Vec<(String, String)> {
        let escaped_title = ager_editor_format::escape::attribute(&self.title, '"');
        let blanks = [("ID", &*self.id), ("TITLE", &escaped_title), ("IFID", &fresh_ifid())];
        let own = [&main]
            .into_iter()
            .chain(others)
            .map(|(path, text)| ((*path).into(), filled(text, &blanks)));
        own.chain(reference::files()).collect()
    }
}

fn fresh_ifid() -> String {
    let bits = u128::from(fresh_seed()) << 64 | u128::from(fresh_seed());
    uuid::Builder::from_random_bytes(bits.to_le_bytes()).into_uuid().to_string().to_uppercase()
}

fn name_of(folder: &Path) -> String {
    // `.` has a name only once it is resolved.
    let resolved = folder.canonicalize().unwrap_or_default();
    let name = folder.file_name().or(resolved.file_name()).unwrap_or_default();
    plain_text(&name.to_string_lossy())
}

/// "La Cabaña" is `la-cabana`.
fn id_from(name: &str) -> Option<String> {
    Some(fold_phrase(&name.replace('_', " ")).replace(' ', "-")).filter(|id| !id.is_empty())
}

/// `old-tower` is "Old tower". A name with spaces was written as a title already.
fn title_from(name: &str) -> Option<String> {
    let spaced = if name.contains(' ') { name.into() } else { name.replace(['-', '_'], " ") };
    Some(capitalise(spaced.trim())).filter(|title| !title.is_empty())
}

/// Replaces each `@NAME@`, given in the order of the text. A title may itself look like one.
fn filled(text: &str, blanks: &[(&str, &str)]) -> String {
    let (mut result, mut rest) = (String::new(), text);
    for (name, value) in blanks {
        if let Some((before, after)) = rest.split_once(&format!("@{name}@")) {
            result.extend([before, value]);
            rest = after;
        }
    }
    result + rest
}

/// The folder as one word for `cd`.
fn for_shell(folder: &Path) -> String {
    let path = folder.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    if path.chars().all(|letter| letter.is_alphanumeric() || "-_./".contains(letter)) {
        path
    } else if cfg!(windows) || !path.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

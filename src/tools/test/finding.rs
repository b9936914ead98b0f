//! Finding a world's transcripts, on disk, in a zip file or built in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ager_editor_format::{Archive, Files, Folder, main_file};
use ager_engine::Definition;

use crate::worlds::{self, Home};

pub const FOLDER: &str = "tests";
const MAX_BYTES: u64 = 64 << 20;

pub struct Found {
    /// As a message should show it.
    pub name: String,
    /// `None` if it is packed away, where it cannot be rewritten.
    pub path: Option<PathBuf>,
    pub bytes: io::Result<Vec<u8>>,
}

/// The named files, and those in the named folders; if none is named, all of the world's own.
pub fn transcripts(world: &Path, named: &[PathBuf]) -> Result<Vec<Found>, String> {
    if named.is_empty() {
        return of_world(world);
    }
    let mut found = Vec::new();
    for path in named {
        if path.is_dir() {
            found.extend(in_folder(path)?);
        } else if path.exists() {
            found.push(on_disk(path.clone()));
        } else {
            // One of the world's own can be named without the way to it.
            let is_it = |own: &Found| {
                let own = Path::new(&own.name);
                own.ends_with(path) || own.with_extension("").ends_with(path)
            };
            let own = of_world(world).ok().and_then(|all| all.into_iter().find(is_it));
            found.push(own.ok_or_else(|| format!("there is no file called {}", path.display()))?);
        }
    }
    Ok(found)
}

/// The paths of the readable transcripts of the world in this folder.
pub fn transcripts_in(root: &Path) -> Vec<PathBuf> {
    let found = in_folder(&folder_in(root)).unwrap_or_default();
    found.into_iter().filter(|one| one.bytes.is_ok()).filter_map(|one| one.path).collect()
}

/// A world's folder of tests, in whatever case: `Tests` works on Windows, so it must everywhere.
pub fn folder_in(root: &Path) -> PathBuf {
    let found = Folder::new(root, "").on_disk(FOLDER).unwrap_or_default();
    root.join(found.file_name().unwrap_or(FOLDER.as_ref()))
}

fn of_world(world: &Path) -> Result<Vec<Found>, String> {
    let mut names = match worlds::home(world)? {
        Home::Folder(root) => return in_folder(&folder_in(&root)),
        Home::Archive(path) => in_archive(&path)
            .map_err(|error| format!("cannot read the zip file {}: {error}", path.display()))?,
        Home::BuiltIn(names) => names,
    };
    names.retain(|name| name.strip_prefix("tests/").is_some_and(is_transcript));
    names.sort();
    let (files, _) = worlds::locate(world)?;
    let packed = |name: &String| Found {
        name: world.join(name).display().to_string(),
        path: None,
        bytes: files.read(name),
    };
    at_least_one(names.iter().map(packed).collect(), &world.join(FOLDER))
}

/// The names that lead from the world's folder.
fn in_archive(path: &Path) -> io::Result<Vec<String>> {
    let zip = zip::ZipArchive::new(File::open(path)?)?;
    let names = zip.file_names().map(|name| Definition::file_key(&name.unwrap_or_default()));
    let names: Vec<_> = names.filter(|name| !name.starts_with("__macosx/")).collect();
    let main = main_file(names.iter().map(String::as_str)).map_err(io::Error::other)?;
    let folder = &main[..main.rfind('/').map_or(0, |slash| slash + 1)];
    Ok(names.iter().filter_map(|name| Some(name.strip_prefix(folder)?.to_owned())).collect())
}

fn in_folder(folder: &Path) -> Result<Vec<Found>, String> {
    let entries = match folder.read_dir() {
        Ok(entries) => entries.filter_map(Result::ok).collect(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => return Err(format!("cannot read {}: {error}", folder.display())),
    };
    let wanted = entries.iter().filter(|entry| is_transcript(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<_> = wanted.map(|entry| entry.path()).collect();
    paths.sort();
    at_least_one(paths.into_iter().map(on_disk).collect(), folder)
}

fn at_least_one(found: Vec<Found>, folder: &Path) -> Result<Vec<Found>, String> {
    if found.is_empty() {
        return Err(format!(
            "there are no tests: they go in {}, and `ager play --record FILE` writes one",
            folder.join("*.txt").display()
        ));
    }
    Ok(found)
}

pub fn is_transcript(name: &str) -> bool {
    name.to_lowercase().ends_with(".txt") && !name.starts_with('.') && !name.contains('/')
}

fn on_disk(path: PathBuf) -> Found {
    let read = || {
        // Opening a pipe or a device could block, or never end.
        let metadata = path.metadata()?;
        if !metadata.is_file() || metadata.len() > MAX_BYTES || Archive::is_one(&path) {
            let limit = MAX_BYTES >> 20;
            return Err(io::Error::other(format!("it is not a text file of at most {limit} MiB")));
        }
        let mut bytes = Vec::new();
        File::open(&path)?.take(MAX_BYTES).read_to_end(&mut bytes).map(|_| bytes)
    };
    Found { name: path.display().to_string(), bytes: read(), path: Some(path) }
}

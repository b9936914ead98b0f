//! Finding the world that the user named, and reading it.

use std::io;
use std::path::{Path, PathBuf};

use ager_editor_format::{Archive, Files, Folder, main_file};
use ager_session::{Reading, Verdict};
use ager_tools::Subject;

use crate::{Failed, PLATFORM, fail, to_stderr};

pub const DEFAULT: &str = "bellwater";

/// Each folder under `worlds/`, as the build script found it.
const BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/worlds.rs"));

#[derive(Clone, Copy)]
struct BuiltIn {
    name: &'static str,
    files: &'static [(&'static str, &'static [u8])],
}

impl Files for BuiltIn {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let file = self.files.iter().find(|(known, _)| *known == path);
        file.map(|(_, bytes)| bytes.to_vec()).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Each path of a built-in world, with its bytes.
pub fn built_in_files(name: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BUILT_IN.iter().filter(move |world| world.name == name).flat_map(|world| world.files).copied()
}

/// Where a world's files are kept.
pub enum Home {
    Folder(PathBuf),
    Archive(PathBuf),
    /// With the path of each file.
    BuiltIn(Vec<String>),
}

/// A world for a player. Any errors are shown, and warnings are not.
pub fn playable(world: &Path) -> Result<Subject, Failed> {
    accept(read(world)?.into_playable())
}

/// A world for its author, who is shown warnings too.
pub fn checked(world: &Path) -> Result<Subject, Failed> {
    accept(read(world)?.into_checked())
}

/// Shows the findings, and fails if any is an error.
pub fn accept(Verdict { definition, findings }: Verdict) -> Result<Subject, Failed> {
    to_stderr(findings.rendered());
    Ok(Subject {
        definition: definition.ok_or(Failed)?,
        sources: findings.sources,
        platform: PLATFORM,
    })
}

pub fn read(world: &Path) -> Result<Reading, Failed> {
    find_and_read(world).map_err(fail)
}

pub fn find_and_read(world: &Path) -> Result<Reading, String> {
    let (files, entry) = locate(world)?;
    Ok(Reading::of(&*files, &entry, PLATFORM))
}

/// A world's files, and the name of the main one.
pub fn locate(world: &Path) -> Result<(Box<dyn Files>, String), String> {
    find(world).map(|(files, entry, _)| (files, entry))
}

pub fn home(world: &Path) -> Result<Home, String> {
    find(world).map(|(.., home)| home)
}

pub type Found = (Box<dyn Files>, String, Home);

fn find(world: &Path) -> Result<Found, String> {
    let built_in = BUILT_IN.iter().find(|built_in| world == Path::new(built_in.name));
    match (on_disk(world), built_in) {
        (Err(_), Some(built_in)) => {
            let paths = built_in.files.iter().map(|(path, _)| (*path).to_owned());
            Ok((Box::new(*built_in), "world.xml".into(), Home::BuiltIn(paths.collect())))
        }
        (found, _) => found,
    }
}

/// The same, but never a built-in world.
pub fn on_disk(world: &Path) -> Result<Found, String> {
    if world.is_dir() {
        let entries = world
            .read_dir()
            .map_err(|error| format!("cannot read {}: {error}", world.display()))?;
        let files = entries.filter_map(Result::ok).filter(|entry| entry.path().is_file());
        let names: Vec<_> =
            files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        let main = main_file(names.iter().map(String::as_str))
            .map_err(|cause| format!("{} {cause}", world.display()))?;
        return on_disk(&world.join(main));
    }
    if !world.exists() {
        let names = BUILT_IN.iter().map(|world| world.name).collect::<Vec<_>>().join(", ");
        return Err(format!(
            "there is no file, folder or built-in world called {} (built in: {names})",
            world.display()
        ));
    }
    if Archive::is_one(world) {
        let archive = Archive::open(world)?;
        let entry = archive.entry.clone();
        return Ok((Box::new(archive), entry, Home::Archive(world.into())));
    }
    let entry = world.file_name().and_then(|name| name.to_str());
    let entry = entry.ok_or_else(|| format!("{} is not a name in Unicode", world.display()))?;
    let root = world.parent().unwrap_or(Path::new(""));
    Ok((Box::new(Folder::new(root, entry)), entry.into(), Home::Folder(root.into())))
}

//! Where the world that is being edited is kept. Nothing is written outside it.

use std::fs;
use std::path::{Path, PathBuf};

use ager_editor_format::{Archive, Files, Folder, main_file};
use ager_server::editor::Refusal;
use ager_tools::editor::Change;

use crate::tools::test::{FOLDER, folder_in, is_transcript};
use crate::{disk, signals, worlds};

/// The kinds of file that a world can name, and that typing then makes.
const TEXT_FILES: [&str; 3] = ["xml", "rhai", "css"];

#[derive(Clone)]
pub struct Home {
    pub folder: PathBuf,
    /// The main file, which need not exist yet.
    pub entry: String,
    /// A zip file in the folder that holds the world, which can only be imported.
    pub archive: Option<PathBuf>,
}

impl Home {
    pub fn find(world: &Path) -> Result<Self, String> {
        let world = std::path::absolute(world).map_err(|error| disk::cause(&error))?;
        let folder_of = |file: &Path| file.parent().unwrap_or(file).to_owned();
        if !world.exists() && disk::is_named_as(&world, &["xml"]) {
            let entry = world.file_name().unwrap_or_default().to_string_lossy().into();
            return Ok(Self { folder: folder_of(&world), entry, archive: None });
        }
        let could_be_a_world = |name: &String| main_file([&**name].into_iter()).is_ok();
        if !world.is_file() && !names_in(&world).iter().any(could_be_a_world) {
            return Ok(Self::in_folder(world));
        }
        Ok(match worlds::on_disk(&world)? {
            (_, entry, worlds::Home::Archive(file)) => {
                Self { folder: folder_of(&file), entry, archive: Some(file) }
            }
            (_, entry, worlds::Home::Folder(folder)) => Self { folder, entry, archive: None },
            (.., worlds::Home::BuiltIn(_)) => Self::in_folder(world),
        })
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder, entry: "world.xml".into(), archive: None }
    }

    pub fn files(&self) -> Result<Box<dyn Files>, String> {
        Ok(match &self.archive {
            Some(file) => Box::new(Archive::open(file)?),
            None => Box::new(Folder::new(&self.folder, &self.entry)),
        })
    }

    /// The paths of the world's transcripts.
    pub fn tests(&self) -> Vec<String> {
        let names = names_in(&folder_in(&self.folder)).into_iter();
        let own = names.filter(|name| self.archive.is_none() && is_transcript(name));
        own.map(|name| format!("{FOLDER}/{name}")).collect()
    }

    /// Writes every change or none. A file that is no longer as its change expects is a conflict.
    pub fn write(&self, changes: &[Change]) -> Result<(), Refusal> {
        let (files, mut targets) = (self.files()?, Vec::new());
        for change in changes {
            if files.read(&change.path).ok() != change.before {
                return Err(super::workspace::conflict(&change.path));
            }
            let target = self.target(&change.path)?;
            if change.before.is_none() && !disk::is_named_as(&target, &TEXT_FILES) {
                return Err(format!(
                    "{} is not XML, Rhai or CSS, so the editor will not make it",
                    change.path
                )
                .into());
            }
            targets.push(target);
        }
        signals::held_during(|| {
            for (index, (change, target)) in changes.iter().zip(&targets).enumerate() {
                if let Err(error) = put(target, Some(&change.after)) {
                    let mut cause = disk::cannot_write(target, &error);
                    for (written, target) in changes.iter().zip(&targets).take(index).rev() {
                        if put(target, written.before.as_deref()).is_err() {
                            cause += &format!("; {} keeps its part of the change", written.path);
                        }
                    }
                    return Err(cause.into());
                }
            }
            Ok(())
        })
    }

    /// Makes a file that is not there yet.
    pub fn create(&self, path: &str, bytes: &[u8]) -> Result<(), String> {
        let target = self.target(path)?;
        if target.exists() {
            return Err(format!("there is already a {path}; choose another name"));
        }
        put(&target, Some(bytes)).map_err(|error| disk::cannot_write(&target, &error))
    }

    pub fn remove(&self, path: &str) -> Result<(), String> {
        let target = self.target(path)?;
        put(&target, None).map_err(|error| disk::cannot_write(&target, &error))
    }

    /// The file that writing to `path` would reach through any links, if that is within the folder.
    fn target(&self, path: &str) -> Result<PathBuf, String> {
        let named = self.files()?.on_disk(path).ok_or("a world in a zip file cannot be changed")?;
        let failed = |error| disk::cannot_write(&named, &error);
        let target = disk::target(&named).map_err(failed)?;
        let existing = target.ancestors().find(|part| part.symlink_metadata().is_ok());
        let existing = existing.unwrap_or(&target);
        let stays_within = existing
            .canonicalize()
            .map_err(failed)?
            .starts_with(self.folder.canonicalize().map_err(failed)?)
            && target.strip_prefix(existing).is_ok_and(|rest| rest.iter().all(|part| part != ".."));
        match stays_within {
            true => Ok(target),
            false => Err(format!("cannot write {path}: it is a link out of the world's folder")),
        }
    }
}

/// With no bytes, the file is removed.
fn put(file: &Path, bytes: Option<&[u8]>) -> std::io::Result<()> {
    let Some(bytes) = bytes else { return fs::remove_file(file) };
    disk::make_folder(file.parent().unwrap_or(file))?;
    disk::replace(file, bytes)
}

/// Of the files in a folder, in order.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    let mut names: Vec<_> =
        files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

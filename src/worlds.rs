//! Finding the world that the user named, and reading it.

use std::path::Path;
use std::sync::Arc;

use ager_editor_format::{Archive, Embedded, Files, Folder, Loaded, Sources, main_file};
use ager_engine::Definition;
use ager_engine::definition::Protocol;
use ager_engine::source::Diagnostic;

use crate::{Failed, fail, to_stderr};

pub const DEFAULT: &str = "bellwater";
/// Rendering one finds its line by counting, so a huge file with a mistake on each would take hours.
const MAX_SHOWN: usize = 1_000;

macro_rules! built_in {
    ($name:literal: $($file:literal)*) => {
        ($name, Embedded(&[$(($file, include_str!(concat!("../worlds/", $name, "/", $file)))),*]))
    };
}

const BUILT_IN: [(&str, Embedded); 2] = [
    built_in!("bellwater":
        "bell.rhai" "church.xml" "dam.xml" "fights.rhai" "gear.xml" "hints.xml" "mill.xml"
        "party.rhai" "puzzles.rhai" "sergeant.rhai" "shore.xml" "sparring.xml" "village.xml" "world.xml"),
    built_in!("lighthouse": "lamp.rhai" "world.xml"),
];

pub struct Read {
    pub definition: Option<Arc<Definition>>,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn read(world: &Path) -> Result<Read, Failed> {
    find_and_read(world).map_err(fail)
}

pub fn find_and_read(world: &Path) -> Result<Read, String> {
    let (files, entry) = locate(world)?;
    let Loaded { definition, sources, diagnostics } = ager_editor_format::load(&*files, &entry);
    Ok(Read { definition: definition.map(Arc::new), sources, diagnostics })
}

/// Its files, and the name of the main one.
pub fn locate(world: &Path) -> Result<(Box<dyn Files>, String), String> {
    let built_in = BUILT_IN.iter().find(|(name, _)| world == Path::new(name));
    match (on_disk(world), built_in) {
        (Err(_), Some((_, files))) => Ok((Box::new(Embedded(files.0)), "world.xml".into())),
        (found, _) => found,
    }
}

fn on_disk(world: &Path) -> Result<(Box<dyn Files>, String), String> {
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
        let names = BUILT_IN.map(|(name, _)| name).join(", ");
        return Err(format!(
            "there is no file, folder or built-in world called {} (built in: {names})",
            world.display()
        ));
    }
    if Archive::is_one(world) {
        let archive = Archive::open(world)?;
        let entry = archive.entry.clone();
        return Ok((Box::new(archive), entry));
    }
    let entry = world.file_name().and_then(|name| name.to_str());
    let entry = entry.ok_or_else(|| format!("{} is not a name in Unicode", world.display()))?;
    let folder =
        Folder { root: world.parent().unwrap_or(Path::new("")).into(), entry: entry.into() };
    Ok((Box::new(folder), entry.into()))
}

impl Read {
    pub fn check_scripts(&mut self) {
        self.diagnostics.extend(self.definition.iter().flat_map(ager_scripting::check));
    }

    /// For a player, who has no use for warnings.
    pub fn into_playable(self) -> Result<(Arc<Definition>, Sources), Failed> {
        self.into_sound(Diagnostic::is_error)
    }

    /// For an author.
    pub fn into_checked(self) -> Result<(Arc<Definition>, Sources), Failed> {
        self.into_sound(|_| true)
    }

    /// AGE plays a world whose scripts have mistakes, so a classic script is read only when it runs.
    fn into_sound(
        mut self,
        is_shown: fn(&Diagnostic) -> bool,
    ) -> Result<(Arc<Definition>, Sources), Failed> {
        if self.definition.as_ref().is_some_and(|definition| {
            !matches!(definition.about.protocol, Protocol::Classic { is_rhai: false, .. })
        }) {
            self.check_scripts();
        }
        self.diagnostics.retain(is_shown);
        self.report();
        self.definition
            .filter(|_| !self.diagnostics.iter().any(Diagnostic::is_error))
            .map(|definition| (definition, self.sources))
            .ok_or(Failed)
    }

    pub fn report(&mut self) {
        to_stderr(self.rendered());
    }

    /// The diagnostics in the order of the source, each once.
    pub fn rendered(&mut self) -> String {
        self.diagnostics.sort();
        self.diagnostics.dedup();
        let shown = self.diagnostics.iter().take(MAX_SHOWN).map(|one| self.sources.render(one));
        let hidden = self.diagnostics.len().saturating_sub(MAX_SHOWN);
        shown.chain((hidden > 0).then(|| format!("and {hidden} more\n"))).collect()
    }
}

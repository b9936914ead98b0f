//! Finding the world that the user named, and reading it.

use std::path::Path;
use std::sync::Arc;

use ager_editor_format::{Embedded, Folder, Sources};
use ager_engine::Definition;
use ager_engine::definition::Protocol;
use ager_engine::source::Diagnostic;

use crate::{Failed, fail, to_stderr};

pub const DEFAULT: &str = "lighthouse";
const MAIN_FILES: [&str; 2] = ["world.xml", "world.agw"];
/// Rendering one finds its line by counting, so a huge file with a mistake on each would take hours.
const MAX_SHOWN: usize = 1_000;

const BUILT_IN: [(&str, Embedded); 1] = [(
    "lighthouse",
    Embedded(&[
        ("world.xml", include_str!("../worlds/lighthouse/world.xml")),
        ("lamp.rhai", include_str!("../worlds/lighthouse/lamp.rhai")),
    ]),
)];

pub struct Read {
    pub definition: Option<Arc<Definition>>,
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn read(world: &Path) -> Result<Read, Failed> {
    find_and_read(world).map_err(fail)
}

pub fn find_and_read(world: &Path) -> Result<Read, String> {
    let built_in = BUILT_IN.iter().find(|(name, _)| world == Path::new(name));
    let loaded = match (locate(world), built_in) {
        (Ok(folder), _) => ager_editor_format::load(&folder, &folder.entry),
        (Err(_), Some((_, files))) => ager_editor_format::load(files, MAIN_FILES[0]),
        (Err(cause), None) => return Err(cause),
    };
    Ok(Read {
        definition: loaded.definition.map(Arc::new),
        sources: loaded.sources,
        diagnostics: loaded.diagnostics,
    })
}

fn locate(world: &Path) -> Result<Folder, String> {
    if world.is_dir() {
        let names = world
            .read_dir()
            .map_err(|error| format!("cannot read {}: {error}", world.display()))?;
        let names: Vec<_> =
            names.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
        let entry = MAIN_FILES
            .iter()
            .find_map(|main| names.iter().filter(|name| name.eq_ignore_ascii_case(main)).max());
        let entry = entry.ok_or_else(|| {
            format!("there is no world.xml in {}; name the world's own file", world.display())
        })?;
        return Ok(Folder { root: world.into(), entry: entry.clone() });
    }
    if !world.exists() {
        let names = BUILT_IN.map(|(name, _)| name).join(", ");
        return Err(format!(
            "there is no file, folder or built-in world called {} (built in: {names})",
            world.display()
        ));
    }
    let entry = world
        .file_name()
        .and_then(|name| name.to_str())
        .ok_or_else(|| format!("{} is not a name in Unicode", world.display()))?;
    Ok(Folder { root: world.parent().unwrap_or(Path::new("")).into(), entry: entry.into() })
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
        if self
            .definition
            .as_ref()
            .is_some_and(|definition| definition.about.protocol == Protocol::Native)
        {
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

//! The save that is kept for each world without being asked for.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ager_engine::Definition;
use ager_engine::narration::Message;
use ager_engine::output::Style;
use etcetera::BaseStrategy;

use super::files;
use super::session::Session;
use crate::disk;

pub struct Autosave {
    /// `None` if autosaving is off, or the user has no home.
    path: Option<PathBuf>,
    is_failing: bool,
}

impl Autosave {
    pub fn of(session: &Session) -> Self {
        let folder = folder().filter(|_| !session.options().no_autosave);
        let path = folder.map(|folder| folder.join(file_name(session.definition())));
        Self { path, is_failing: false }
    }

    /// The text of a save that is worth offering.
    pub fn find(&self, session: &Session) -> Result<Option<String>, Message> {
        let is_wanted = session.options().load.is_none() && session.options().seed.is_none();
        let Some(path) = self.path.as_ref().filter(|path| is_wanted && path.is_file()) else {
            return Ok(None);
        };
        let sound = files::read_save(path).and_then(|text| {
            let checked = session.game().check_save(&text);
            checked.map(|()| Some(text)).map_err(|error| error.message(&path.display().to_string()))
        });
        sound.inspect_err(|_| set_aside(path))
    }

    pub fn resume(&self, session: &mut Session, text: &str) -> Result<(), Message> {
        let Some(path) = &self.path else { return Ok(()) };
        session.resume(text).map_err(|error| {
            set_aside(path);
            error.message(&path.display().to_string())
        })
    }

    /// Leaves an earlier game's save alone until this game has been played.
    pub fn update(&mut self, session: &mut Session) {
        let Some(path) = self.path.as_ref().filter(|_| session.has_played()) else { return };
        if session.has_ended() && (!path.exists() || fs::remove_file(path).is_ok()) {
            return;
        }
        let written = write(path, &session.game().save());
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if let Some(error) = written.err().filter(|_| !was_failing) {
            let reason = session.render(&files::unwritable(path, &error));
            let complaint = Message::new("play.autosave-failed").with("reason", reason);
            session.tell(Style::Error, &complaint);
        }
    }
}

fn folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let state = chosen.filter(|folder| folder.is_absolute()).or_else(|| {
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(platform.state_dir().unwrap_or_else(|| platform.data_dir()))
    });
    Some(state?.join("ager"))
}

/// Worlds by different authors can share an id or a title, so the name depends on both.
fn file_name(definition: &Definition) -> String {
    let identity = [&definition.about.id, "\n", &definition.title(definition.about.language)];
    let checksum = crc32fast::hash(identity.concat().as_bytes());
    format!("{}-{checksum:08x}.sav", files::stem(definition))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    disk::replace(path, text.as_bytes())
}

/// So that it is neither complained of again nor overwritten.
fn set_aside(path: &Path) {
    fs::rename(path, path.with_added_extension("bak")).ok();
}

//! The save that is kept for each game without being asked for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use ager_engine::message::Message;
use ager_engine::output::Style;

use super::files;
use super::session::Session;
use super::slots::{Slot, Slots};
use crate::disk;

/// Older ones stay on disk, and are offered as these are finished.
const MAX_OFFERED: usize = 9;

pub struct Autosave {
    /// `None` if autosaving is off, or the user has no home.
    slots: Option<Slots>,
    /// Where this game is kept. Without one, it takes an empty one once it is played.
    slot: Option<Slot>,
    /// The game as it was read from a file. While it is still that, it needs no slot.
    loaded: Option<String>,
    is_failing: bool,
}

pub struct Unfinished {
    path: PathBuf,
    pub save: String,
    /// `None` while another terminal plays it. Going on with it here then begins a copy.
    slot: Option<Slot>,
}

impl Autosave {
    pub fn of(session: &Session) -> Self {
        let slots = Slots::of(session.definition()).filter(|_| !session.options().no_autosave);
        let loaded = session.options().load.as_ref().map(|_| session.game().save());
        Self { slots, slot: None, loaded, is_failing: false }
    }

    /// The games that are worth offering, the latest first, and what is wrong with any others.
    pub fn find(&self, session: &Session) -> (Vec<Unfinished>, Vec<Message>) {
        let is_wanted = session.options().load.is_none() && session.options().seed.is_none();
        let paths = self.slots.iter().filter(|_| is_wanted).flat_map(Slots::filled);
        let (mut games, mut complaints) = (Vec::new(), Vec::new());
        for path in paths.take(MAX_OFFERED) {
            // Before reading it, so that nobody can add progress that this terminal has not seen.
            let slot = Slot::claim(&path).ok().flatten();
            match read(&path, session) {
                Ok(save) => games.push(Unfinished { path, save, slot }),
                Err(_) if !path.exists() => {}
                Err(complaint) => {
                    slot.iter().for_each(set_aside);
                    complaints.push(complaint);
                }
            }
        }
        (games, complaints)
    }

    pub fn resume(&mut self, session: &mut Session, game: Unfinished) -> Result<(), Message> {
        if let Err(error) = session.resume(&game.save) {
            game.slot.iter().for_each(set_aside);
            return Err(error.message(&game.path.display().to_string()));
        }
        self.loaded = game.slot.is_none().then(|| session.game().save());
        self.slot = game.slot;
        Ok(())
    }

    /// A game gets a file of its own once it has been played.
    pub fn update(&mut self, session: &mut Session) {
        let Some(slots) = self.slots.as_ref().filter(|_| session.has_played()) else { return };
        let remove = |slot: &Slot| !slot.path.exists() || fs::remove_file(&slot.path).is_ok();
        if session.has_ended() && self.slot.as_ref().is_none_or(remove) {
            return;
        }
        let save = session.game().save();
        self.loaded.take_if(|loaded| *loaded != save);
        if self.loaded.is_some() {
            return;
        }
        let written = write(slots, &mut self.slot, &save);
        let was_failing = std::mem::replace(&mut self.is_failing, written.is_err());
        if let Some(error) = written.err().filter(|_| !was_failing) {
            let path = self.slot.as_ref().map_or_else(|| slots.path(1), |slot| slot.path.clone());
            let reason = session.render(&files::unwritable(&path, &error));
            let complaint = Message::new("play.autosave-failed").with("reason", reason);
            session.tell(Style::Error, &complaint);
        }
    }
}

fn read(path: &Path, session: &Session) -> Result<String, Message> {
    let save = files::read_save(path)?;
    let checked = session.game().check_save(&save);
    checked.map(|()| save).map_err(|error| error.message(&path.display().to_string()))
}

fn write(slots: &Slots, own: &mut Option<Slot>, save: &str) -> io::Result<()> {
    // If the folder has been removed, the lock has gone with it.
    own.take_if(|slot| !slot.path.parent().is_some_and(Path::is_dir));
    let slot = match own {
        Some(slot) => slot,
        None => own.insert(slots.claim_empty()?),
    };
    disk::replace(&slot.path, save.as_bytes())
}

/// So that it is neither complained of again nor overwritten.
fn set_aside(slot: &Slot) {
    fs::rename(&slot.path, files::backup_name(&slot.path)).ok();
}

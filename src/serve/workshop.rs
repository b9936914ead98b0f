//! Making builders' edits to the files of a world that is being served, and undoing them.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use ager_editor_format::editing::Patch;
use ager_editor_format::{Files, Sources};
use ager_engine::Definition;
use ager_engine::message::Message;
use ager_server::editor::Refusal;
use ager_session::Reading;
use ager_session::commission::{Commission, Work};
use ager_tools::building::{self, Done, refused};
use ager_tools::editor::{Draft, Snapshot};

use super::history::Repository;
use crate::edit::Home;
use crate::{PLATFORM, worlds};

/// For each builder.
const STEPS_KEPT: usize = 100;

pub struct Workshop {
    pub world: PathBuf,
    /// The errors that the world's scripts began with.
    pub tolerated: Vec<String>,
    pub commits: bool,
    /// By the builder's name, latest last.
    pub steps: Mutex<HashMap<String, VecDeque<Step>>>,
}

#[derive(Clone)]
pub struct Step {
    command: String,
    patches: Vec<Patch>,
    /// The files that it made, with what it put in them.
    made: Vec<(String, Vec<u8>)>,
}

pub struct Edited {
    pub world: (Arc<Definition>, Sources),
    pub report: Vec<Message>,
    pub destination: Option<String>,
}

impl Workshop {
    /// The files are written only if the world that they make is sound, and within the builder's rights.
    pub fn make(&self, commission: &Commission) -> Result<Edited, Message> {
        let home = self.home().map_err(unwritable)?;
        let files = home.files().map_err(unwritable)?;
        let snapshot = Snapshot::take(&*files, &home.entry, Vec::new(), PLATFORM);
        let mut draft = Draft::new(&*files, &snapshot);
        let mut all_steps = self.steps.lock().unwrap_or_else(PoisonError::into_inner);
        let steps = all_steps.entry(commission.builder.clone()).or_default();
        let undone = steps.back().filter(|_| matches!(commission.work, Work::Undo)).cloned();
        let Done { report, destination } = match &undone {
            Some(step) => take_back(step, &mut draft)?,
            None => building::plan(commission, &snapshot, &mut draft)?,
        };
        let world = Reading::of(&draft, &home.entry, PLATFORM)
            .into_edit(&self.tolerated)
            .map_err(refused)?;
        if let Some(before) = snapshot.definition() {
            building::check_reach(&commission.rights, before, &world.0)?;
        }
        let (changes, patches) = draft.finish();
        if changes.is_empty() {
            return Err(Message::new("builder.unchanged"));
        }
        let unmade = undone.iter().flat_map(|step| &step.made);
        let paths: Vec<_> = changes
            .iter()
            .map(|change| &*change.path)
            .chain(unmade.clone().map(|made| &*made.0))
            .collect();
        let repository = Repository::at(&home.folder).filter(|_| self.commits);
        let earlier = repository.as_ref().map_or(Ok(()), |git| git.commit_others_changes(&paths));
        home.write(&changes).map_err(|refusal| match refusal {
            Refusal::Conflict(cause) | Refusal::Other(cause) => unwritable(cause),
            Refusal::UnknownCall => unwritable(String::new()),
        })?;
        // One that is left is named by nothing, and does no harm.
        unmade.for_each(|(path, _)| _ = home.remove(path));
        let command = match undone.as_ref() {
            Some(step) => format!("/undo {}", step.command),
            None => commission.command.clone(),
        };
        let recorded = earlier.and_then(|()| {
            repository.map_or(Ok(()), |git| git.commit(&paths, &commission.builder, &command))
        });
        let warning =
            recorded.err().map(|cause| Message::new("builder.uncommitted").with("cause", cause));
        if undone.is_some() {
            steps.pop_back();
        } else {
            let made = changes.into_iter().filter(|change| change.before.is_none());
            steps.push_back(Step {
                command,
                patches,
                made: made.map(|one| (one.path, one.after)).collect(),
            });
            steps.drain(..steps.len().saturating_sub(STEPS_KEPT));
        }
        Ok(Edited { world, report: [report].into_iter().chain(warning).collect(), destination })
    }

    fn home(&self) -> Result<Home, String> {
        match worlds::home(&self.world)? {
            worlds::Home::Folder(_) => Home::find(&self.world),
            worlds::Home::Archive(_) => Err("the world is in a zip file".into()),
            worlds::Home::BuiltIn(_) => Err("the world is built into ager".into()),
        }
    }
}

/// It is refused if anyone has since changed one of the same files.
fn take_back(step: &Step, draft: &mut Draft) -> Result<Done, Message> {
    if let Some((path, _)) =
        step.made.iter().find(|(path, bytes)| draft.read(path).ok().as_ref() != Some(bytes))
    {
        return Err(refused(format!("{path} has changed since")));
    }
    step.patches
        .iter()
        .rev()
        .try_for_each(|patch| draft.apply(patch.inverse()))
        .map_err(refused)?;
    let report = Message::new("builder.undone").with("command", step.command.as_str());
    Ok(Done { report, destination: None })
}

fn unwritable(cause: String) -> Message {
    Message::new("builder.unwritable").with("cause", cause)
}

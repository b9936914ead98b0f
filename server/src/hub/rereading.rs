//! Reading the world's files on another thread while play goes on: to reload them, to see what
//! that would do, or to make a builder's edit. Jobs go one at a time, so none takes up stale files.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use ager_engine::message::Message;
use ager_engine::output::Style;
use ager_session::commission::{Commission, Work};
use tracing::{error, info};

use super::commands::Call;
use super::session::Session;
use super::{Hub, Outcome};
use crate::Built;
use crate::link::{Event, LinkId};

#[derive(Clone)]
pub enum Job {
    Reload(Option<LinkId>),
    Preview(LinkId),
    Edit(LinkId, Commission),
    /// Takes back an edit that was written and that the game could not take up.
    Retract(Commission),
}

impl Hub {
    pub(super) fn start_reload(&mut self, link: Option<LinkId>) -> Outcome {
        if self.jobs.iter().skip(1).any(|job| matches!(job, Job::Reload(_))) {
            return Err(Message::new("operator.reloading"));
        }
        self.add_job(Job::Reload(link));
        Ok(())
    }

    pub(super) fn preview(&mut self, call: &Call) -> Outcome {
        self.sessions.entry(call.link).and_modify(|session| session.awaits_edit = true);
        self.add_job(Job::Preview(call.link));
        Ok(())
    }

    pub(super) fn add_job(&mut self, job: Job) {
        self.jobs.push_back(job);
        if self.jobs.len() == 1 {
            self.begin_job();
        }
    }

    fn begin_job(&mut self) {
        let Some(job) = self.jobs.front().cloned() else { return };
        let (read, build) = (Arc::clone(&self.source.read), Arc::clone(&self.source.build));
        let work = move || match job {
            Job::Edit(_, commission) => build(&commission),
            Job::Retract(commission) => build(&Commission { work: Work::Undo, ..commission }),
            Job::Reload(_) | Job::Preview(_) => match read() {
                Ok(edition) => Ok(Built { edition, report: Vec::new(), destination: None }),
                Err(cause) => Err(refused(&cause)),
            },
        };
        let events = self.events.clone();
        let started =
            std::thread::Builder::new().stack_size(self.source.stack_bytes).spawn(move || {
                let outcome = catch_unwind(AssertUnwindSafe(work));
                let outcome = outcome
                    .unwrap_or_else(|_| Err(refused("ager panicked, which is a bug of its own")));
                // Done here, it keeps no player waiting.
                outcome.iter().for_each(|built| built.edition.definition.prepare_for_mistakes());
                events.send(Event::Worked(Box::new(outcome))).ok();
            });
        if let Err(error) = started {
            self.events.send(Event::Worked(Box::new(Err(refused(&error.to_string()))))).ok();
        }
    }

    pub(super) fn finish_job(&mut self, built: Result<Built, Message>) {
        let Some(job) = self.jobs.front().cloned() else { return };
        let mut outcome = Ok(Vec::new());
        crate::share::survive(|| outcome = built.and_then(|built| self.conclude(&job, built)));
        self.jobs.pop_front();
        self.begin_job();
        let (style, report) = match outcome {
            Ok(report) => (Style::Information, report),
            Err(refusal) => {
                let cause =
                    refusal.in_language(self.shared.game.world.definition(), Default::default());
                match &job {
                    Job::Edit(_, edit) => {
                        info!(by = edit.builder, "refused {}: {cause}", edit.command)
                    }
                    Job::Preview(_) => {}
                    _ => error!("refused to reload: {cause}"),
                }
                (Style::Error, vec![refusal])
            }
        };
        if let Job::Reload(Some(link)) | Job::Preview(link) | Job::Edit(link, _) = job {
            report.iter().for_each(|line| self.tell(link, style, line));
            if !matches!(job, Job::Reload(_)) {
                self.sessions.entry(link).and_modify(|session| session.awaits_edit = false);
                self.serve(link);
            }
        }
    }

    /// Returns what to tell whoever asked.
    fn conclude(&mut self, job: &Job, built: Built) -> Result<Vec<Message>, Message> {
        let Built { edition, mut report, destination } = built;
        match job {
            Job::Retract(_) => Ok(report),
            Job::Preview(_) => self.foresee(&edition).map_err(|cause| refused(&cause)),
            Job::Reload(_) => {
                let refit = self.take_up(edition).map_err(|cause| refused(&cause))?;
                info!("reloaded the world");
                Ok(self.report_refit(&refit))
            }
            Job::Edit(link, edit) => {
                let refit = self.take_up(edition).map_err(|cause| {
                    if !matches!(edit.work, Work::Undo) {
                        self.jobs.insert(1, Job::Retract(edit.clone()));
                    }
                    refused(&cause)
                })?;
                info!(by = edit.builder, room = edit.room, "built: {}", edit.command);
                report.extend(self.report_refit(&refit).into_iter().skip(1));
                let body = self.sessions.get(link).and_then(Session::body);
                let room = destination.and_then(|id| self.shared.game.world.find(&id));
                body.zip(room)
                    .into_iter()
                    .for_each(|(body, room)| self.shared.game.teleport(body, room));
                self.collect();
                Ok(report)
            }
        }
    }
}

fn refused(cause: &str) -> Message {
    Message::new("operator.reload-refused").with("cause", cause.trim_end())
}

//! An operator's changes to who has an account: renaming, deleting, recovering, and letting in.

use ager_engine::keys::NAME;
use ager_engine::language::{capitalise, first_word, fold};
use ager_engine::message::Message;
use ager_engine::output::Style;
use tracing::info;

use super::commands::Call;
use super::settings::switch;
use super::startup::hosted_game;
use super::{Hub, Outcome};
use crate::accounts::{NAME_LENGTH, is_valid_name};
use crate::link::{Event, LinkId};
use crate::store::{self, Contents, Write};

/// How many backups are listed.
const MOST_LISTED: usize = 30;

impl Hub {
    pub(super) fn set_registration(&mut self, call: &Call) -> Outcome {
        if !call.text.is_empty() {
            let is_open = switch(call.language, call.text)?;
            self.change_policy(|policy| policy.is_closed = !is_open);
        }
        let key = if self.policy.is_closed { "operator.closed" } else { "operator.open" };
        self.confirm_to(call, &Message::new(key))
    }

    /// `OLD NEW`.
    pub(super) fn rename(&mut self, call: &Call) -> Outcome {
        let (old, name) = self.subordinate(call)?;
        let (new, name) = (fold(name), capitalise(name));
        if !is_valid_name(&name) {
            let (least, most) = NAME_LENGTH.into_inner();
            let refusal = Message::new("login.bad-name").with("least", least.to_string());
            return Err(refusal.with("most", most.to_string()));
        } else if new != old && self.accounts.contains_key(&new) {
            return Err(Message::new("login.taken").with("name", name));
        } else if self.is_reserved(&new, call.language) {
            return Err(Message::new("login.reserved"));
        }
        let done = self.about("operator.renamed", &old).with("new", name.as_str());
        self.turn_out(&old, &Message::new("operator.now-called").with("name", name.as_str()));
        let Some(account) = self.accounts.remove(&old) else { return Ok(()) };
        self.ledger.write(Write::ForgetAccount(old.clone()));
        self.missed.remove(&old);
        self.accounts.insert(new.clone(), account);
        self.change_account(&new, |account| account.name = name.clone());
        if let Some(body) = self.bodies.remove(&old) {
            self.shared.game.rename(body, &name);
            self.bodies.insert(new.clone(), body);
        }
        // A new name is no way to be heard again.
        let ignorers = self.accounts.iter().filter(|(_, account)| account.ignoring.contains(&old));
        for key in ignorers.map(|entry| entry.0.clone()).collect::<Vec<_>>() {
            self.change_account(&key, |account| {
                account.ignoring.remove(&old);
                account.ignoring.insert(new.clone());
            });
        }
        self.confirm_to(call, &done)
    }

    /// The name is typed twice.
    pub(super) fn delete(&mut self, call: &Call) -> Outcome {
        let (key, again) = self.subordinate(call)?;
        if fold(again) != key {
            return Err(self.about("operator.confirm-deleting", &key));
        }
        let done = self.about("operator.deleted", &key);
        self.turn_out(&key, &Message::new("operator.was-deleted"));
        self.take_precaution();
        self.forget_account(key);
        self.confirm_to(call, &done)
    }

    pub(super) fn forget_account(&mut self, key: String) {
        self.bodies.remove(&key).into_iter().for_each(|body| self.shared.game.forget(body));
        self.accounts.remove(&key);
        self.missed.remove(&key);
        self.ledger.write(Write::ForgetAccount(key));
    }

    /// `NAME BACKUP`. Without both, it lists the backups.
    pub(super) fn recover(&mut self, call: &Call) -> Outcome {
        let (name, file) = first_word(call.text);
        let (key, folder) = (fold(name), self.config.data.clone());
        let backups = store::backups_in(&folder.join(store::FILE));
        let Some(file) = backups.iter().find(|known| *known == file).cloned() else {
            let latest = backups[backups.len().saturating_sub(MOST_LISTED)..].join("\n");
            let key = if latest.is_empty() { "operator.no-backups" } else { "operator.backups" };
            return Err(Message::new(key).with("files", latest));
        };
        if key == call.seat.key {
            return Err(Message::new("operator.outranked"));
        } else if self.accounts.contains_key(&key) {
            self.subordinate(call)?;
        }
        let (link, events) = (call.link, self.events.clone());
        tokio::task::spawn_blocking(move || {
            events
                .send(Event::Unpacked(link, key, Box::new(store::read_backup(&folder, &file))))
                .ok();
        });
        Ok(())
    }

    pub(super) fn finish_restoring(
        &mut self,
        link: LinkId,
        key: &str,
        backup: Result<Contents, String>,
    ) {
        let failed = |cause: String| Message::new("operator.failed").with("cause", cause);
        match backup.map_err(failed).and_then(|backup| self.restore_character(key, backup)) {
            Ok(()) => {
                info!(account = key, "recovered from a backup");
                self.inform(link, &self.about("operator.recovered", key));
            }
            Err(refusal) => self.tell(link, Style::Denial, &refusal),
        }
    }

    /// An account that still exists keeps its password, role and settings.
    fn restore_character(&mut self, key: &str, backup: Contents) -> Outcome {
        let missing = || Message::new("operator.not-in-backup").with("name", key);
        let failed = |cause: String| Message::new("operator.failed").with("cause", cause);
        let account =
            backup.accounts.into_iter().find(|one| one.key() == key).ok_or_else(missing)?;
        let stored = Some((backup.world.as_ref().ok_or_else(missing)?, backup.preface.as_deref()));
        let definition = self.shared.game.authored();
        let (mut earlier, _) =
            hosted_game(&self.config, &self.source, &definition, stored).map_err(failed)?;
        let source = earlier.game.world.named_bodies().find(|(_, name)| fold(name) == key);
        let source = source.ok_or_else(missing)?.0;
        self.turn_out(key, &Message::new("operator.was-recovered"));
        self.take_precaution();
        let name = earlier.game.world.get(source, NAME).unwrap_or(key).to_owned();
        let body = self.bodies.get(key).copied().or_else(|| self.shared.game.enrol(&name));
        let body = body.ok_or(Message::new("login.full"))?;
        self.bodies.insert(key.into(), body);
        self.accounts.entry(key.into()).or_insert(account);
        self.change_account(key, |account| account.pass = None);
        self.next_pardon = Some(0);
        let is_done = self.shared.game.restore_body(body, &mut earlier.game, source);
        self.apply_role(key);
        is_done.then_some(()).ok_or(Message::new("login.full"))
    }

    /// What is changed next is stored only after a backup.
    fn take_precaution(&mut self) {
        self.commit();
        self.ledger.write(Write::Precaution);
    }
}

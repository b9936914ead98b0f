//! Names and passwords: from a new connection to a seat, and changing a password later.

use std::time::{Duration, Instant};

use ager_engine::language::{LanguageId, fold};
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};
use ager_session::page::offered_languages;
use ager_session::view::Viewer;
use tracing::{error, info, warn};

use super::commands::Call;
use super::session::{Session, Stage};
use super::{Hub, Outcome};
use crate::accounts::{Account, NAME_LENGTH, is_valid_name, language_named};
use crate::link::{Frame, Hello, LinkId, Origin, Outbox};
use crate::passwords::{self, Hashed, Job};
use crate::policy::Penalty;

const TRIES: u32 = 3;

impl Hub {
    pub(super) fn greet(
        &mut self,
        link: LinkId,
        origin: Origin,
        outbox: Outbox,
        hello: Option<Hello>,
    ) {
        let definition = self.shared.game.world.definition().clone();
        let viewer = hello.as_ref().map(Viewer::new);
        let Hello { token, language: chosen, is_retry, seen, .. } = hello.unwrap_or_default();
        let chosen = chosen.filter(|_| !definition.rules.one_language);
        let language = chosen.unwrap_or(definition.about.language);
        if self.ledger.is_failing {
            outbox.send(self.pause_notice(language)).ok();
            return;
        }
        let (is_page, session) = (viewer.is_some(), Session::new(origin, outbox, language));
        let (chose_language, has_fallen_back) = (chosen.is_some(), is_retry || token.is_some());
        self.sessions.insert(link, Session { viewer, chose_language, has_fallen_back, ..session });
        if self.policy.has(Penalty::Ban, origin) {
            return self.dismiss(link, &Message::new("login.banned"));
        }
        self.send(link, Frame::Palette(Box::new(definition.about.palette)));
        if let Some(name) = token.as_deref().and_then(|token| self.bearer_of(token)) {
            self.sessions
                .entry(link)
                .and_modify(|one| one.seen = seen.and_then(|seen| seen.parse().ok()));
            if self.seat(link, &name, token).is_ok() {
                return;
            }
        }
        let title = Piece::Line(Style::Title, definition.title(language));
        self.send(link, Frame::Text(if is_page { Piece::TitlePage } else { title }));
        if !is_page && !definition.about.author.is_empty() {
            self.inform(
                link,
                &Message::new("play.author").with("author", definition.about.author.as_str()),
            );
        }
        // A page has a menu of them.
        let others = offered_languages(&definition).into_iter().skip(1).filter(|_| !is_page);
        let offers =
            others.map(|other| Message::new("login.offer").in_language(&definition, other));
        let greeting = self.config.greeting.as_deref().map(|text| text.trim_end().to_owned());
        for line in greeting.into_iter().chain(offers).chain([String::new()]) {
            self.send(link, Frame::Text(Piece::Line(Style::Plain, line)));
        }
        self.explain_login(link);
    }

    /// To a page, whose visitor may never have seen a MUD.
    pub(super) fn explain_login(&mut self, link: LinkId) {
        let is_due = |one: &Session| one.viewer.is_some() && matches!(one.stage, Stage::Name);
        if self.sessions.get(&link).is_some_and(is_due) {
            let key = if self.config.guests { "login.explain-guests" } else { "login.explain" };
            self.inform(link, &Message::new(key));
        }
    }

    pub(super) fn answer_login(&mut self, link: LinkId, line: String) -> Outcome {
        match self.leave_stage(link) {
            Some(Stage::Name) => self.take_name(link, &line),
            Some(Stage::Confirming(name)) => self.confirm_new_guest(link, &name, &line),
            Some(Stage::Password(name)) if !line.is_empty() => {
                self.check_password(link, name, line).inspect_err(|_| self.fall_back(link))
            }
            Some(Stage::NewPassword(name, first)) if !line.is_empty() => self
                .take_new_password(link, name, first, line)
                .inspect_err(|_| self.fall_back(link)),
            _ => Ok(()),
        }
    }

    /// After a refusal, a player who was giving a password may well give it again.
    fn fall_back(&mut self, link: LinkId) {
        if let Some(session) = self.sessions.get_mut(&link) {
            session.has_fallen_back |= matches!(session.stage, Stage::Name);
        }
    }

    pub(super) fn take_hash(&mut self, link: LinkId, hashed: Hashed) {
        if let Some(Stage::Hashing { name, .. }) = self.leave_stage(link) {
            let outcome = match hashed {
                Hashed::Right(hash) if self.password_of(&name) == Some(&hash) => {
                    self.accept_password(link, name)
                }
                Hashed::Right(_) | Hashed::Wrong | Hashed::Invented { .. } => {
                    self.refuse_password(link, name)
                }
                Hashed::New(hash) => self.store_password(link, &name, hash),
                Hashed::Failed(cause) => {
                    error!(account = name, "cannot hash a password: {cause}");
                    Err(Message::new("login.failed"))
                }
            };
            if let Err(refusal) = outcome {
                self.tell(link, Style::Denial, &refusal);
                self.fall_back(link);
            }
            self.serve(link);
        }
    }

    /// For a guest this registers the name. A password typed with the command is not used, since
    /// it was echoed.
    pub(super) fn change_password(&mut self, call: &Call) -> Outcome {
        let name = self.name_of(&call.seat.key);
        if self.password_of(&name).is_some() {
            self.inform(call.link, &Message::new("login.old-password"));
            self.enter_stage(call.link, Stage::Password(name));
        } else {
            self.ask_new_password(call.link, name);
        }
        Ok(())
    }

    /// Nothing typed here is logged unless it is an account's name: it may be a password.
    fn take_name(&mut self, link: LinkId, line: &str) -> Outcome {
        let (typed, guest_key) = self.name_and_key(line);
        let key = fold(typed);
        if typed.is_empty() {
            return Ok(());
        } else if LanguageId::all().any(|language| language.get().lists("quit", &key)) {
            self.dismiss(link, &Message::new("server.goodbye"));
            return Ok(());
        } else if let Some(language) = language_named(typed) {
            return self.choose_language(link, language);
        }
        let account = self.accounts.get(&key);
        if account.is_none() && !is_valid_name(typed) {
            let (least, most) = NAME_LENGTH.into_inner();
            return Err(Message::new("login.bad-name")
                .with("least", least.to_string())
                .with("most", most.to_string()));
        }
        let language = self.sessions.get(&link).map(|session| session.language).unwrap_or_default();
        if account.is_none() && self.is_reserved(&key, language) {
            return Err(Message::new("login.reserved"));
        }
        let name = account.map_or_else(|| Account::new(typed).name, |account| account.name.clone());
        match account {
            Some(Account { is_banned: true, banned_until, .. }) => {
                let ending = banned_until.map(super::penalties::ending);
                ending.iter().for_each(|ending| self.tell(link, Style::Important, ending));
                self.dismiss(link, &Message::new("login.banned"))
            }
            Some(Account { password: Some(_), .. }) => {
                self.enter_stage(link, Stage::Password(name))
            }
            Some(_) => self.readmit_guest(link, name, &guest_key)?,
            None if self.policy.is_closed => return Err(Message::new("login.closed")),
            None if self.config.guests => self.admit_new_guest(link, name)?,
            None => {
                self.inform(link, &Message::new("login.new-name").with("name", name.as_str()));
                self.ask_new_password(link, name);
            }
        }
        Ok(())
    }

    pub(super) fn allow_newcomer(&mut self, link: LinkId) -> Outcome {
        if self.policy.is_closed {
            return Err(Message::new("login.closed"));
        }
        let origin = self.sessions.get(&link).map(|session| session.origin);
        let is_allowed = origin.is_some_and(|origin| self.newcomers.admit(origin, &self.config));
        if is_allowed { Ok(()) } else { Err(Message::new("login.too-many-names")) }
    }

    pub(super) fn ask_new_password(&mut self, link: LinkId, name: String) {
        let least = passwords::MIN_LENGTH.to_string();
        self.inform(link, &Message::new("login.choose").with("least", least));
        self.enter_stage(link, Stage::NewPassword(name, None));
    }

    fn take_new_password(
        &mut self,
        link: LinkId,
        name: String,
        first: Option<String>,
        password: String,
    ) -> Outcome {
        let is_seated = self.account_of(link).is_some();
        let refusal = match first {
            None if password.chars().count() < passwords::MIN_LENGTH => {
                Message::new("login.too-short").with("least", passwords::MIN_LENGTH.to_string())
            }
            None => {
                self.inform(link, &Message::new("login.again"));
                self.enter_stage(link, Stage::NewPassword(name, Some(password)));
                return Ok(());
            }
            Some(first) if first != password => Message::new("login.mismatch"),
            Some(_) => {
                if !is_seated {
                    self.allow_newcomer(link)?;
                }
                let _job = self.hasher.start(link, Duration::ZERO, Job::Hash { password });
                self.enter_stage(link, Stage::Hashing { name, _job });
                return Ok(());
            }
        };
        self.enter_stage(link, Stage::NewPassword(name, None));
        Err(refusal)
    }

    fn store_password(&mut self, link: LinkId, name: &str, hash: String) -> Outcome {
        let is_seated = self.account_of(link).is_some();
        if !is_seated && self.password_of(name).is_some() {
            return Err(Message::new("login.taken").with("name", name));
        }
        self.accounts.entry(fold(name)).or_insert_with(|| Account::new(name));
        self.change_account(&fold(name), |account| account.set_password(hash));
        info!(account = name, "set a password");
        self.inform(link, &Message::new("login.password-set"));
        if !is_seated {
            return self.seat(link, name, None);
        }
        self.issue_pass(link);
        Ok(())
    }

    fn check_password(&mut self, link: LinkId, name: String, password: String) -> Outcome {
        let (Some(origin), Some(hash)) = (self.origin_of(link), self.password_of(&name).cloned())
        else {
            return Ok(());
        };
        let delay = self.guesses.reserve(origin, &fold(&name), Instant::now());
        let delay = delay.ok_or(Message::new("login.throttled"))?;
        let _job = self.hasher.start(link, delay, Job::Check { password, hash });
        self.enter_stage(link, Stage::Hashing { name, _job });
        Ok(())
    }

    fn accept_password(&mut self, link: LinkId, name: String) -> Outcome {
        if let Some(origin) = self.origin_of(link) {
            self.guesses.succeed(origin, &fold(&name));
        }
        if self.account_of(link).is_none() {
            return self.seat(link, &name, None);
        }
        self.ask_new_password(link, name);
        Ok(())
    }

    fn refuse_password(&mut self, link: LinkId, name: String) -> Outcome {
        let Some(session) = self.sessions.get_mut(&link) else { return Ok(()) };
        warn!(account = name, origin = %session.origin, "wrong password");
        self.guesses.fail(session.origin, &fold(&name), Instant::now());
        session.wrong_passwords += 1;
        match (&session.seat, session.wrong_passwords) {
            (Some(_), _) => {}
            (None, ..TRIES) => session.stage = Stage::Password(name),
            (None, _) => self.dismiss(link, &Message::new("login.too-many-tries")),
        }
        Err(Message::new("login.wrong"))
    }

    fn password_of(&self, name: &str) -> Option<&String> {
        self.accounts.get(&fold(name))?.password.as_ref()
    }

    fn origin_of(&self, link: LinkId) -> Option<Origin> {
        self.sessions.get(&link).map(|session| session.origin)
    }

    pub(super) fn enter_stage(&mut self, link: LinkId, stage: Stage) {
        self.sessions.entry(link).and_modify(|session| session.stage = stage);
    }

    /// Goes back to asking for a name or a command, and returns what was being asked.
    fn leave_stage(&mut self, link: LinkId) -> Option<Stage> {
        let session = self.sessions.get_mut(&link)?;
        let usual = if session.seat.is_some() { Stage::Command } else { Stage::Name };
        Some(std::mem::replace(&mut session.stage, usual))
    }
}

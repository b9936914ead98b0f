//! Bans and mutes: of an account or a range of addresses, for a time or until they are lifted.

use ager_engine::language::first_word;
use ager_engine::message::Message;
use ager_engine::output::Style;
use tracing::info;

use super::chat::leading_name;
use super::commands::Call;
use super::{Hub, Outcome};
use crate::link::LinkId;
use crate::policy::{Penalty, Policy, Range, Sanction, moment};
use crate::store::Write;

/// The keys of what a moderator is told.
struct Wording {
    imposed: &'static str,
    already: &'static str,
    lifted: &'static str,
    never: &'static str,
}

fn wording(penalty: Penalty) -> Wording {
    let [imposed, already, lifted, never] = match penalty {
        Penalty::Ban => [
            "moderator.banned",
            "moderator.already-banned",
            "moderator.unbanned",
            "moderator.not-banned",
        ],
        Penalty::Mute => [
            "moderator.muted",
            "moderator.already-muted",
            "moderator.unmuted",
            "moderator.not-muted",
        ],
    };
    Wording { imposed, already, lifted, never }
}

impl Hub {
    /// `SUBJECT [TIME] [REASON]`.
    pub(super) fn impose(&mut self, call: &Call, penalty: Penalty) -> Outcome {
        let (subject, rest) = leading_name(call.language, call.text);
        let (until, reason) = match humantime::parse_duration(first_word(rest).0) {
            Ok(length) if !length.is_zero() => (
                Some(crate::unix_time().saturating_add_unsigned(length.as_secs())),
                first_word(rest).1,
            ),
            _ => (None, rest),
        };
        match Range::parse(subject.trim_end_matches(',')) {
            Some(range) => self.impose_on_range(call, Sanction { range, penalty, until })?,
            None => self.impose_on_account(call, penalty, until, reason)?,
        }
        self.next_pardon = self.next_pardon.into_iter().chain(until).min();
        until.iter().for_each(|until| self.inform(call.link, &ending(*until)));
        Ok(())
    }

    fn impose_on_account(
        &mut self,
        call: &Call,
        penalty: Penalty,
        until: Option<i64>,
        reason: &str,
    ) -> Outcome {
        let (key, _) = self.subordinate(call)?;
        if self.accounts[&key].penalty(penalty) == (true, until) {
            return Err(self.about(wording(penalty).already, &key));
        }
        self.change_account(&key, |account| account.set_penalty(penalty, true, until));
        self.apply_mutes();
        if let Some((link, until)) = self.link_to(&key).zip(until) {
            self.tell(link, Style::Important, &ending(until));
        }
        if penalty == Penalty::Ban {
            self.turn_out(&key, &Message::new("operator.banned").with("reason", reason));
        }
        self.inform(call.link, &self.about(wording(penalty).imposed, &key));
        if let Some(address) =
            self.accounts[&key].last_address.clone().filter(|_| penalty == Penalty::Ban)
        {
            self.inform(call.link, &Message::new("moderator.address").with("address", address));
        }
        Ok(())
    }

    fn impose_on_range(&mut self, call: &Call, sanction: Sanction) -> Outcome {
        let Sanction { range, penalty, until } = sanction;
        let from_there = self.sessions.iter().filter(|(_, session)| range.contains(session.origin));
        let links: Vec<_> = from_there.map(|entry| *entry.0).collect();
        let is_same =
            |one: &Sanction| (one.range, one.penalty, one.until) == (range, penalty, until);
        if links.iter().any(|link| self.role_of(*link) >= self.role_of(call.link)) {
            return Err(Message::new("operator.outranked"));
        } else if self.policy.sanctions.iter().any(is_same) {
            return Err(self.about(wording(penalty).already, &range.to_string()));
        }
        self.change_policy(|policy| {
            policy.lift(penalty, range);
            policy.sanctions.push(sanction);
        });
        if penalty == Penalty::Mute {
            self.apply_mutes();
            return self.confirm_to(call, &self.about("moderator.muted", &range.to_string()));
        }
        let accounts = links.iter().filter_map(|link| self.account_of(*link));
        let mut names: Vec<_> = accounts.map(|account| account.name.clone()).collect();
        names.sort_unstable();
        links.into_iter().for_each(|link| self.dismiss(link, &Message::new("login.banned")));
        let key =
            if names.is_empty() { "moderator.banned-nobody" } else { "moderator.banned-with" };
        self.confirm_to(call, &self.about(key, &range.to_string()).with("names", names.join(", ")))
    }

    pub(super) fn pardon(&mut self, call: &Call, penalty: Penalty) -> Outcome {
        let mut had_it = false;
        let subject =
            match Range::parse(leading_name(call.language, call.text).0.trim_end_matches(',')) {
                Some(range) => {
                    self.change_policy(|policy| had_it = policy.lift(penalty, range));
                    range.to_string()
                }
                None => {
                    let (key, _) = self.subordinate(call)?;
                    had_it = self.accounts[&key].penalty(penalty).0;
                    self.change_account(&key, |account| account.set_penalty(penalty, false, None));
                    key
                }
            };
        if !had_it {
            return Err(self.about(wording(penalty).never, &subject));
        }
        self.apply_mutes();
        self.confirm_to(call, &self.about(wording(penalty).lifted, &subject))
    }

    pub(super) fn list_penalties(&mut self, call: &Call) -> Outcome {
        let mut entries = Vec::new();
        for penalty in [Penalty::Ban, Penalty::Mute] {
            for account in self.accounts.values().filter(|one| one.penalty(penalty).0) {
                let address = account.last_address.iter().map(|address| format!(" ({address})"));
                let subject = format!("{}{}", account.name, address.collect::<String>());
                entries.push((subject, penalty, account.penalty(penalty).1));
            }
        }
        entries.extend(
            self.policy.sanctions.iter().map(|one| (one.range.to_string(), one.penalty, one.until)),
        );
        entries.sort_by(|one, other| one.0.cmp(&other.0));
        if entries.is_empty() {
            return self.confirm_to(call, &Message::new("moderator.no-penalties"));
        }
        for (subject, penalty, until) in entries {
            self.inform(call.link, &Message::new(wording(penalty).imposed).with("name", subject));
            until.iter().for_each(|until| self.inform(call.link, &ending(*until)));
        }
        Ok(())
    }

    /// Lifts those whose time is up, and notes when the next is.
    pub(super) fn lift_spent_penalties(&mut self) {
        let now = crate::unix_time();
        if self.next_pardon.is_none_or(|due| due > now) {
            return;
        }
        let mut ends = Vec::new();
        for penalty in [Penalty::Ban, Penalty::Mute] {
            let timed = self
                .accounts
                .iter()
                .filter_map(|(key, one)| Some((key.clone(), one.penalty(penalty).1?)));
            for (key, until) in timed.collect::<Vec<_>>() {
                if until <= now {
                    info!(account = key, "the time of a {penalty:?} is up");
                    self.change_account(&key, |account| account.set_penalty(penalty, false, None));
                }
                ends.push(until);
            }
        }
        let is_spent = |one: &Sanction| one.until.is_some_and(|until| until <= now);
        if self.policy.sanctions.iter().any(is_spent) {
            self.change_policy(|policy| policy.sanctions.retain(|one| !is_spent(one)));
        }
        ends.extend(self.policy.sanctions.iter().filter_map(|one| one.until));
        self.next_pardon = ends.into_iter().filter(|until| *until > now).min();
        self.apply_mutes();
    }

    pub(super) fn is_muted(&self, link: LinkId) -> bool {
        self.account_of(link).is_some_and(|account| account.is_muted)
            || self
                .sessions
                .get(&link)
                .is_some_and(|one| self.policy.has(Penalty::Mute, one.origin))
    }

    /// Tells the game, and each player for whom it is news.
    fn apply_mutes(&mut self) {
        for (body, link) in self.shared.seats().collect::<Vec<_>>() {
            let is_muted = self.is_muted(link);
            if self.shared.game.world.flag(body, ager_engine::keys::MUTED) != is_muted {
                self.shared.game.world.set_muted(body, is_muted);
                let notice = Message::new(if is_muted { "say.muted" } else { "operator.unmuted" });
                self.tell(link, Style::Important, &notice);
            }
        }
    }

    pub(super) fn change_policy(&mut self, change: impl FnOnce(&mut Policy)) {
        change(&mut self.policy);
        self.ledger.write(Write::Policy(self.policy.clone()));
    }
}

pub(super) fn ending(until: i64) -> Message {
    Message::new("moderator.until").with("time", moment(until))
}

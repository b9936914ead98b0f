//! Who is in the game: taking a seat, losing the link, and leaving.

use std::sync::atomic::Ordering;
use std::time::Instant;

use ager_engine::EntityId;
use ager_engine::keys::NAME;
use ager_engine::language::fold;
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};
use tracing::info;

use super::session::{Seat, Stage};
use super::{Hub, Outcome};
use crate::accounts::{Account, Role};
use crate::link::{Frame, LinkId};
use crate::store::Write;

impl Hub {
    /// Ends a login. The account and the body are made if need be, and any other link to them is cut.
    pub(super) fn seat(&mut self, link: LinkId, name: &str, token: Option<String>) -> Outcome {
        let key = fold(name);
        if self.accounts.get(&key).is_some_and(|account| account.is_banned) {
            return Err(Message::new("login.banned"));
        }
        let body = self.bodies.get(&key).copied().or_else(|| self.shared.game.enrol(name));
        let body = body.ok_or(Message::new("login.full"))?;
        self.bodies.insert(key.clone(), body);
        if let Some(other) = self.shared.seat_of(body) {
            self.tell(other, Style::Important, &Message::new("login.taken-over"));
            self.send(other, Frame::Goodbye);
            self.close(other);
        }
        let is_resuming = self.abandoned.remove(&key).is_some();
        let account = self.accounts.entry(key.clone()).or_insert_with(|| Account::new(name));
        let (display, is_guest) = (account.display, account.password.is_none());

        let Some(session) = self.sessions.get_mut(&link) else { return Ok(()) };
        info!(account = name, origin = %session.origin, "logged in");
        if !session.chose_language {
            session.language = self.shared.game.world.language_of(body);
        }
        let (language, address) = (session.language, session.origin.to_string());
        self.shared.game.world.set_has_media(body, session.viewer.is_some());
        (session.stage, session.last_heard) = (Stage::Command, Instant::now());
        session.seat = Some(Seat { key: key.clone(), body });
        self.shared.seat(body, link);
        self.change_account(&key, |account| {
            (account.last_seen, account.last_address) = (crate::unix_time(), Some(address))
        });
        let is_muted = self.is_muted(link);
        self.shared.game.world.set_muted(body, is_muted);
        self.apply_role(&key);
        self.facts.players.store(self.shared.seats().len(), Ordering::Relaxed);
        self.send(link, Frame::Display(display));
        let is_resuming = is_resuming || token.is_some();
        match token {
            // A page that is resuming keeps its token, since a new one could be lost with the link.
            Some(token) => self.send(link, Frame::Token(token)),
            None => _ = self.issue_pass(link),
        }
        let greeting = match (is_resuming, is_guest) {
            (true, _) => "login.resumed",
            (false, true) => "login.guest",
            (false, false) => "login.welcome",
        };
        self.inform(link, &Message::new(greeting).with("name", name));
        self.issue_guest_key(link);
        self.send(link, Frame::Text(Piece::Line(Style::Plain, String::new())));
        self.shared.game.enter(body, language);
        self.collect();
        self.give_missed(link, &key);
        if self.is_dead(body) {
            self.inform(link, &Message::new("server.dead"));
        }
        Ok(())
    }

    pub(super) fn change_body(&mut self, link: LinkId, body: EntityId) {
        if let Some(seat) = self.sessions.get_mut(&link).and_then(|session| session.seat.as_mut()) {
            seat.body = body;
            self.bodies.insert(seat.key.clone(), body);
        }
    }

    /// Ends a session. Its body stays in play for a while, for its owner to come back to.
    pub(super) fn close(&mut self, link: LinkId) {
        let Some(session) = self.sessions.remove(&link) else { return };
        self.waiting.remove(&link);
        if let Some(Seat { key, body }) = &session.seat {
            info!(account = key, "disconnected");
            self.shared.game.lose_link(*body);
            self.shared.unseat(*body);
            self.facts.players.store(self.shared.seats().len(), Ordering::Relaxed);
            self.abandoned.insert(key.clone(), Instant::now());
            self.missed.insert(key.clone(), (Instant::now(), session.unconfirmed));
        }
        self.last_words.push((session.outbox, session.delivery));
    }

    /// Ends a session with a reason. Its body leaves at once, unless it is fighting.
    pub(super) fn dismiss(&mut self, link: LinkId, reason: &Message) {
        let seat = self.sessions.get(&link).and_then(|session| session.seat.clone());
        self.tell(link, Style::Important, reason);
        self.send(link, Frame::Goodbye);
        seat.iter().for_each(|seat| self.revoke_pass(&seat.key));
        self.close(link);
        if let Some(seat) = seat.filter(|seat| !self.shared.game.world.is_fighting(seat.body)) {
            self.send_away(&seat.key);
        }
    }

    pub(super) fn send_away(&mut self, key: &str) {
        self.abandoned.remove(key);
        if let Some(body) = self.bodies.get(key) {
            self.shared.game.leave(*body);
            self.change_account(key, |account| account.last_seen = crate::unix_time());
        }
    }

    pub(super) fn send_everyone_away(&mut self) {
        for body in self.shared.game.world.players() {
            let name = self.shared.game.world.get(body, NAME).unwrap_or_default();
            self.change_account(&fold(name), |account| account.last_seen = crate::unix_time());
            self.shared.game.leave(body);
            // Nobody is there to read it.
            self.shared.game.take_output();
        }
    }

    pub(super) fn change_account(&mut self, key: &str, change: impl FnOnce(&mut Account)) {
        if let Some(account) = self.accounts.get_mut(key) {
            change(account);
            self.ledger.write(Write::Account(Box::new(account.clone())));
            let flags = (
                !account.ignoring.is_empty(),
                !account.letters.is_empty(),
                account.prompt.is_some(),
            );
            if let Some(session) = self.link_to(key).and_then(|link| self.sessions.get_mut(&link)) {
                (session.ignores_anyone, session.has_letters, session.has_prompt) = flags;
            }
        }
    }

    pub(super) fn account_of(&self, link: LinkId) -> Option<&Account> {
        self.accounts.get(&self.sessions.get(&link)?.seat.as_ref()?.key)
    }

    pub(super) fn role_of(&self, link: LinkId) -> Role {
        self.account_of(link).map(|account| account.role).unwrap_or_default()
    }

    pub(super) fn name_of(&self, key: &str) -> String {
        self.accounts.get(key).map_or(key, |account| &account.name).to_owned()
    }

    pub(super) fn link_to(&self, key: &str) -> Option<LinkId> {
        self.shared.seat_of(*self.bodies.get(key)?)
    }

    /// The key of the account that a player has named.
    pub(super) fn known(&self, name: &str) -> Result<String, Message> {
        let key = fold(name.trim_end_matches([',', ':']));
        match self.accounts.contains_key(&key) {
            true => Ok(key),
            false if key.is_empty() => Err(Message::new("chat.whom")),
            false => Err(Message::new("chat.unknown").with("name", name)),
        }
    }
}

//! Sending the game's output, and the server's own, to each connection.

use std::collections::BTreeSet;
use std::time::Instant;

use ager_engine::EntityId;
use ager_engine::emphasis::without_emphasis;
use ager_engine::game::Death;
use ager_engine::keys::NAME;
use ager_engine::language::fold;
use ager_engine::message::Message;
use ager_engine::narration::Determiner;
use ager_engine::output::{Piece, Style};
use ager_session::Routed;
use tracing::info;

use super::Hub;
use crate::accounts::Account;
use crate::link::{Frame, LinkId, Parcel, Speech};

impl Hub {
    pub(super) fn tell(&mut self, link: LinkId, style: Style, message: &Message) {
        let Some(session) = self.sessions.get(&link) else { return };
        let text = message.in_language(self.shared.game.world.definition(), session.language);
        self.send(link, Frame::Text(Piece::Line(style, text)));
    }

    pub(super) fn inform(&mut self, link: LinkId, message: &Message) {
        self.tell(link, Style::Information, message);
    }

    pub(super) fn send(&mut self, link: LinkId, frame: Frame) {
        if let Some(session) = self.sessions.get_mut(&link) {
            if session.talk_due.take().is_some() || session.delivery.frames.is_empty() {
                self.unflushed.push(link);
            }
            session.delivery.frames.push(frame);
        }
    }

    /// Others' talk is most of a crowd's packets, and no fight turns on it. So a busy server
    /// lets it wait a moment for more output to share a packet with.
    pub(super) fn send_talk(&mut self, link: LinkId, frame: Frame) {
        crate::rhythm::count_overheard_line();
        let Some((session, wait)) = self.sessions.get_mut(&link).zip(self.talk_wait) else {
            return self.send(link, frame);
        };
        if session.delivery.frames.is_empty() {
            let due = Instant::now() + wait;
            session.talk_due = Some(due);
            let place = self.overheard.partition_point(|entry| entry.0 <= due);
            self.overheard.insert(place, (due, link));
        }
        session.delivery.frames.push(frame);
    }

    /// Takes the game's output and its scripts' faults.
    pub(super) fn collect(&mut self) {
        while let Some(routed) = self.shared.next_routed() {
            match routed {
                Routed::Text { seat, body, frame, speaker } => {
                    self.show(seat, body, frame, speaker)
                }
                Routed::Missed { body, frame, speaker } => {
                    self.keep_for_absent(body, &frame, speaker)
                }
                Routed::RoomShown(link) => self.show_room_again(link),
                Routed::NewBody(link, body) => self.change_body(link, body),
                Routed::HelpShown(link) => self.show_commands(link),
                Routed::Refused(link, refusal) => self.tell(link, Style::Denial, &refusal),
                Routed::Quit(link) => self.dismiss(link, &Message::new("server.goodbye")),
            }
        }
        for Death { name, killer, room, money, carried } in self.shared.game.take_deaths() {
            info!(player = name, killer, room, money, carried = carried.join(" "), "died");
        }
        self.faults.add(self.shared.game.take_faults());
        crate::misses::note(&self.config.data, &self.shared.game.take_misses());
    }

    fn show(&mut self, link: LinkId, body: EntityId, frame: Frame, speaker: Option<EntityId>) {
        if speaker.is_some_and(|speaker| self.is_ignoring_body(link, speaker)) {
            return;
        }
        if let Some(speaker) = speaker
            && let Frame::Text(Piece::Line(_, text)) | Frame::Said(Piece::Line(_, text)) = &frame
            && self.has_gauges(link)
        {
            let talker = self.shared.game.narrator().name(body, speaker, Determiner::None);
            let speech =
                Speech { channel: "say".into(), talker, text: without_emphasis(text).into() };
            self.send_talk(link, Frame::Speech(Box::new(speech)));
        }
        if speaker == Some(body)
            && let Frame::Said(Piece::Line(_, text)) = &frame
        {
            self.note_speech(link, text);
        }
        let is_overheard = speaker.is_some_and(|speaker| speaker != body);
        self.note_unconfirmed(link, &frame, is_overheard);
        if is_overheard { self.send_talk(link, frame) } else { self.send(link, frame) }
    }

    pub(super) fn ignores(&self, account: &Account, speaker: EntityId) -> bool {
        let world = &self.shared.game.world;
        let name = world.get(world.steerer(speaker).unwrap_or(speaker), NAME);
        name.is_some_and(|name| account.ignoring.contains(&fold(name)))
    }

    fn is_ignoring_body(&self, link: LinkId, speaker: EntityId) -> bool {
        self.sessions.get(&link).is_some_and(|session| session.ignores_anyone)
            && self.account_of(link).is_some_and(|account| self.ignores(account, speaker))
    }

    /// Commits what has changed, if anyone is to be told anything, and sends all output after it.
    pub(super) fn flush(&mut self) {
        self.collect();
        let mut touched = BTreeSet::new();
        self.shared.game.world.drain_changes(&mut touched);
        self.unflushed.extend(touched.iter().filter_map(|body| {
            self.shared.seat_of(self.shared.game.world.steerer(*body).unwrap_or(*body))
        }));
        self.touched.extend(touched);
        let now = Instant::now();
        while let Some((due, link)) = self.overheard.pop_front_if(|(due, _)| *due <= now) {
            let is_still_due =
                self.sessions.get(&link).is_some_and(|one| one.talk_due == Some(due));
            self.unflushed.extend(is_still_due.then_some(link));
        }
        let mut parcels = std::mem::take(&mut self.last_words);
        let mut links = std::mem::take(&mut self.unflushed);
        links.dedup();
        for link in links {
            self.update_gauges(link);
            self.update_page(link);
            parcels.extend(self.parcel(link));
        }
        if !parcels.is_empty() || self.ledger.has_writes() {
            self.commit();
        }
        self.ledger.send(parcels);
    }

    fn parcel(&mut self, link: LinkId) -> Option<Parcel> {
        let session = self.sessions.get(&link)?;
        let is_text = |frame: &Frame| matches!(frame, Frame::Text(_) | Frame::Said(_));
        let has_text = session.delivery.frames.iter().any(is_text);
        // After "north", the prompt follows the new room.
        let is_due = session.owes_prompt && !self.waiting.contains(&link) && !session.awaits_edit;
        let prompt = (has_text || is_due).then(|| self.prompt_for(session)).flatten();
        let session = self.sessions.get_mut(&link)?;
        let mut delivery = std::mem::take(&mut session.delivery);
        session.talk_due = None;
        if has_text && session.viewer.is_some() {
            delivery.frames.push(Frame::Stamp(self.lines_kept.to_string()));
        }
        if let Some(prompt) = prompt {
            session.owes_prompt = false;
            delivery.frames.push(prompt);
        }
        (!delivery.frames.is_empty() || delivery.inputs_taken > 0)
            .then(|| (session.outbox.clone(), delivery))
    }
}

//! A visitor's arrival and departure. A token is all that ties them to their game.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::time::Instant;

use ager_engine::narration::Message;
use ager_engine::output::Style;

use super::{Solo, Visitor};
use crate::link::{Delivery, Frame, Hello, LinkId, Origin, Outbox};
use crate::view::Viewer;

impl Solo {
    pub(super) fn greet(
        &mut self,
        link: LinkId,
        origin: Origin,
        outbox: Outbox,
        hello: Option<Hello>,
    ) {
        let viewer = hello.is_some().then(Viewer::default);
        let Hello { token, language } = hello.unwrap_or_default();
        let definition = self.games.definition();
        let language = language
            .filter(|_| !definition.rules.one_language)
            .unwrap_or(definition.about.language);
        let palette = Frame::Palette(Box::new(definition.about.palette));
        let known = token.filter(|token| self.games.knows(token));
        let is_new = known.is_none();
        let Some(token) = known.or_else(crate::tokens::new) else { return };
        if let Some(&other) = self.links.get(&token) {
            self.dismiss(other, &Message::new("solo.elsewhere"));
        }
        let frames = vec![palette, Frame::Token(token.clone())];
        outbox.send(Delivery { frames, inputs_taken: 0 }).ok();
        self.links.insert(token.clone(), link);
        let now = Instant::now();
        let inputs = VecDeque::new();
        let visitor =
            Visitor { token, outbox, language, viewer, inputs, last_heard: now, rests_until: now };
        self.visitors.insert(link, visitor);
        self.facts.players.store(self.visitors.len(), Ordering::Relaxed);
        if is_new && !self.newcomers.admit(origin, &self.config) {
            return self.dismiss(link, &Message::new("server.crowded"));
        }
        self.welcome(link);
    }

    pub(super) fn dismiss(&mut self, link: LinkId, reason: &Message) {
        if let Some(visitor) = self.visitors.get(&link) {
            let frames =
                vec![self.notice(visitor.language, Style::Important, reason), Frame::Goodbye];
            visitor.outbox.send(Delivery { frames, inputs_taken: 0 }).ok();
        }
        self.close(link);
    }

    /// The game stays in memory for a while, with its undo, for a page that only lost its link.
    pub(super) fn close(&mut self, link: LinkId) {
        let Some(visitor) = self.visitors.remove(&link) else { return };
        self.links.remove(&visitor.token);
        self.facts.players.store(self.visitors.len(), Ordering::Relaxed);
        self.games.leave(&visitor.token, visitor.viewer.is_some());
    }
}

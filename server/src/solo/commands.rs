//! Running a visitor's lines in their game, and sending them what comes of each.

use std::time::Instant;

use ager_engine::limits;
use ager_engine::meta::Request;
use ager_engine::narration::Message;
use ager_engine::output::Style;

use super::Solo;
use crate::link::{Delivery, Frame, Input, LinkId, Prompt, prompt_text};
use crate::rhythm::rest_after;

impl Solo {
    /// Shows a game that has just begun, or where an old one stands.
    pub(super) fn welcome(&mut self, link: LinkId) {
        let Some(visitor) = self.visitors.get(&link) else { return };
        let outcome = self.games.arrive(&visitor.token, visitor.language, visitor.viewer.is_some());
        self.answer(link, outcome, 0);
    }

    pub(super) fn serve(&mut self, link: LinkId) {
        while let Some(visitor) = self.visitors.get_mut(&link) {
            let began = Instant::now();
            if began < visitor.rests_until {
                self.resting.insert(link);
                return;
            }
            let Some(input) = visitor.inputs.pop_front() else { return };
            let outcome = self.run_input(link, input);
            self.answer(link, outcome, 1);
            if let Some((visitor, rest)) =
                self.visitors.get_mut(&link).zip(rest_after(began.elapsed()))
            {
                visitor.rests_until = began + rest;
            }
        }
    }

    /// An error ends the visit.
    fn run_input(&mut self, link: LinkId, input: Input) -> Result<(), Message> {
        let goodbye = || Message::new("server.goodbye");
        let visitor = self.visitors.get(&link).ok_or_else(goodbye)?;
        let token = visitor.token.as_str();
        let play = self.games.take_out(token, visitor.language, visitor.viewer.is_some())?;
        match input {
            Input::End => return Err(goodbye()),
            Input::TooLong => {
                let refusal =
                    Message::new("parser.too-long").with("limit", limits::LINE_LENGTH.to_string());
                play.tell(Style::Denial, &refusal);
            }
            Input::Language(language) => play.choose_language(language),
            Input::Line(line) => play.submit(&line),
        }
        play.wait_for_player();
        while let Some(request) = self.games.next_request(token) {
            match request {
                Request::Quit => return Err(goodbye()),
                Request::Save(name) => self.games.save(token, name),
                Request::Restore(name) => self.games.restore(token, name),
                _ => self.games.refuse(token, &Message::new("solo.no-transcript")),
            }
        }
        Ok(())
    }

    fn answer(&mut self, link: LinkId, outcome: Result<(), Message>, inputs_taken: usize) {
        let Some(visitor) = self.visitors.get_mut(&link) else { return };
        let mut frames = Vec::new();
        if let Some(play) = self.games.settle(&visitor.token) {
            visitor.language = play.language();
            frames.extend(play.take_output().into_iter().map(Frame::Text));
            let player = play.player();
            frames.extend(
                visitor
                    .viewer
                    .iter_mut()
                    .flat_map(|viewer| viewer.update(&mut play.game, player, None)),
            );
        }
        let prompt =
            prompt_text(self.games.definition(), &Message::new("server.prompt"), visitor.language);
        frames.extend(outcome.is_ok().then_some(Frame::Prompt(Prompt::Routine, prompt)));
        visitor.outbox.send(Delivery { frames, inputs_taken }).ok();
        outcome.unwrap_or_else(|reason| self.dismiss(link, &reason));
    }
}

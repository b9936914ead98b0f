//! Offering to go on with a game that was left unfinished.

use std::io;

use ager_engine::language::{Language, fold_phrase};
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};

use super::status::Status;
use super::{Input, Sitting};
use crate::play::autosave::Unfinished;

enum Choice {
    /// By its index.
    Resume(usize),
    NewGame,
    Leave,
}

impl Sitting<'_> {
    /// Returns whether the player stayed to play.
    pub(super) fn offer_autosave(&mut self) -> io::Result<bool> {
        let (mut games, complaints) = self.autosave.find(self.session);
        complaints.iter().try_for_each(|complaint| self.complain(complaint))?;
        let choice = match games.len() {
            0 => Choice::NewGame,
            1 => self.choose(&Message::new("play.resume"), 1)?,
            count => {
                self.list(&games)?;
                self.choose(&Message::new("play.resume-which"), count)?
            }
        };
        match choice {
            Choice::Resume(index) => {
                let resumed = self.autosave.resume(self.session, games.swap_remove(index));
                resumed.or_else(|complaint| self.complain(&complaint))?;
            }
            Choice::NewGame => {}
            Choice::Leave => return Ok(false),
        }
        Ok(true)
    }

    fn list(&mut self, games: &[Unfinished]) -> io::Result<()> {
        self.say(Style::Important, &Message::new("play.unfinished"))?;
        for (number, game) in (1..).zip(games) {
            let glance = self.session.glance_at(&game.save).unwrap_or_default();
            let line = format!("{number}. {}", Status::at(&glance, self.session).summary());
            self.front_end.show(&[Piece::Line(Style::Plain, line)], "")?;
        }
        Ok(())
    }

    fn choose(&mut self, question: &Message, count: usize) -> io::Result<Choice> {
        loop {
            self.say(Style::Important, question)?;
            let line = loop {
                match self.read(None)? {
                    Input::Line(line) => break line,
                    Input::Leave => return Ok(Choice::Leave),
                    _ => {}
                }
            };
            let number = fold_phrase(&line).parse().ok().filter(|n| (1..=count).contains(n));
            match (number, yes_or_no(&line, self.session.language().get())) {
                (Some(number), _) => return Ok(Choice::Resume(number - 1)),
                (None, Some(true)) => return Ok(Choice::Resume(0)),
                (None, Some(false)) => return Ok(Choice::NewGame),
                (None, None) => {}
            }
        }
    }

    fn complain(&mut self, complaint: &Message) -> io::Result<()> {
        self.say(Style::Error, complaint)?;
        self.front_end.show(&[Piece::Line(Style::Plain, String::new())], "")
    }
}

fn yes_or_no(line: &str, language: &Language) -> Option<bool> {
    if line.trim().is_empty() {
        return Some(true);
    }
    let answer = fold_phrase(line);
    let is_on = |list| {
        let mut words = language.written(list).split_whitespace().map(fold_phrase);
        words.any(|word| word == answer || answer.chars().count() == 1 && word.starts_with(&answer))
    };
    // A letter can begin a word of both lists, as "o" does.
    (is_on("on") != is_on("off")).then(|| is_on("on"))
}

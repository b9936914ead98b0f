//! Taking a session's lines in order, and telling the server's commands from the game's.

use std::time::Instant;

use ager_engine::keys::{AUTOMATIC, Activity, STATE, TYPED};
use ager_engine::language::{LanguageId, first_word, fold};
use ager_engine::message::Message;
use ager_engine::meta::Request;
use ager_engine::output::{Piece, Style};
use ager_engine::parser::begins_with_company;
use ager_engine::{EntityId, limits};

use super::registry::COMMANDS;
use super::session::{Seat, Stage};
use super::{Hub, Outcome};
use crate::accounts::Role::{Builder, Moderator, Operator, Player};
use crate::link::{Frame, Input, LinkId};

/// Leaving waits its turn, unless the body is busy for more units than this.
const PATIENCE: i64 = 50;

/// The commands that change the world's files, or things in play.
const EDITS: [&str; 13] = [
    "area", "dig", "link", "describe", "create", "set", "script", "remove", "undo", "load",
    "change", "move", "delete",
];

/// Who typed a command, and what followed its word.
pub struct Call<'a> {
    pub link: LinkId,
    pub seat: Seat,
    pub language: LanguageId,
    pub text: &'a str,
}

enum Meaning {
    Game,
    /// By its place in `COMMANDS`.
    Command(usize),
    /// By its place in the settings.
    Channel(usize),
}

impl Hub {
    pub(super) fn take_input(&mut self, link: LinkId, input: Input) {
        let overtakes =
            input == Input::Stop || matches!(&input, Input::Line(line) if self.is_stop(link, line));
        let Some(session) = self.sessions.get_mut(&link) else { return };
        if overtakes {
            let dropped = std::mem::take(&mut session.inputs).len();
            let dropped = dropped - std::mem::take(&mut session.from_alias);
            session.delivery.inputs_taken += dropped;
            if session.viewer.is_some() {
                session.delivery.frames.extend(vec![Frame::Taken(None); dropped]);
            }
        }
        if session.seat.is_some() {
            session.last_heard = Instant::now();
        }
        let is_sign_of_life = input != Input::End;
        session.inputs.push_back(input);
        if is_sign_of_life {
            self.confirm_reading(link);
        }
        self.serve(link);
    }

    /// Runs the session's inputs until one has to wait.
    pub(super) fn serve(&mut self, link: LinkId) {
        self.waiting.remove(&link);
        self.unflushed.push(link);
        while !self.ledger.is_failing {
            self.expand_alias(link);
            let Some(session) = self.sessions.get(&link).filter(|one| !one.awaits_edit) else {
                return;
            };
            let Some(input) = session.inputs.front() else {
                let is_unanswered = session.owes_prompt && session.delivery.frames.is_empty();
                if is_unanswered && session.body().is_some_and(|body| !self.is_attentive(body)) {
                    self.waiting.insert(link);
                }
                return;
            };
            let meaning = match (&session.stage, session.body()) {
                (Stage::Hashing { .. }, _) => return,
                (Stage::Command, Some(body)) => self.meaning_if_ready(link, body, input),
                _ => Some(Meaning::Game),
            };
            let is_resting = session.share.rests_until(Instant::now()).is_some();
            let Some(meaning) = meaning.filter(|_| !is_resting) else {
                self.waiting.insert(link);
                return;
            };
            self.run_next(link, &meaning);
        }
    }

    /// Whether the body is dead, and waiting to return.
    pub(super) fn is_dead(&self, body: EntityId) -> bool {
        self.shared.game.world.activity(body) == Activity::Dead && !self.is_attentive(body)
    }

    fn is_attentive(&self, body: EntityId) -> bool {
        let avatar = self.shared.game.world.avatar(body);
        self.shared.game.world.is_free(avatar)
            || self.shared.game.has_question(avatar)
            || self.shared.game.offer_to(body).is_some()
    }

    fn meaning_if_ready(&self, link: LinkId, body: EntityId, input: &Input) -> Option<Meaning> {
        let world = &self.shared.game.world;
        let is_leaving = || match input {
            Input::Line(line) => Request::reserved(line, world.language_of(body).get()).is_some(),
            Input::Picked(_) => false,
            _ => true,
        };
        let meaning = match input {
            Input::Line(line) => self.meaning(link, line),
            Input::Request(_) | Input::Stop => Some(Meaning::Game),
            _ => None,
        };
        let avatar = world.avatar(body);
        // An edit is of the room that a walk typed ahead of it leads to.
        if matches!(meaning, Some(Meaning::Command(index)) if EDITS.contains(&COMMANDS[index].0))
            && world.activity(avatar) == Activity::Moving
        {
            return None;
        }
        // In a fight the game keeps the queue, since it knows what goes ahead and what gives way.
        let is_for_the_fight = || match world.list(avatar, TYPED).len() {
            waiting if is_leaving() => waiting == 0 && world.flag(avatar, AUTOMATIC),
            waiting => waiting < limits::QUEUED_COMMANDS,
        };
        let is_ready = || {
            self.is_attentive(body)
                || self.is_dead(body)
                || self.shared.game.is_busy_fighting(avatar) && is_for_the_fight()
                || world.time_left(avatar, STATE) > Some(PATIENCE) && is_leaving()
        };
        meaning.or_else(|| is_ready().then_some(Meaning::Game))
    }

    /// After a `/`, the server's words come first. Otherwise the world's verbs do, and so does the
    /// answer to a script's question.
    fn meaning(&self, link: LinkId, line: &str) -> Option<Meaning> {
        let session = self.sessions.get(&link).filter(|one| matches!(one.stage, Stage::Command))?;
        let (word, rest) = word_and_rest(line);
        let word = fold(word);
        let id = [session.language, LanguageId::default()]
            .into_iter()
            .find_map(|language| language.get().server_command(&word));
        let command = id.and_then(|id| COMMANDS.iter().position(|command| command.0 == id));
        let channel = || self.config.channels.iter().position(|name| fold(name) == word);
        // A channel may share its name with a command that is for staff.
        let command = command.filter(|_| line.starts_with('/') || channel().is_none());
        let meaning = command.map(Meaning::Command).or_else(|| channel().map(Meaning::Channel))?;
        let body = session.body()?;
        // To a player, "/undo" and "/script" are requests.
        if command.is_some_and(|index| COMMANDS[index].1 > self.role_of(link))
            && Request::reserved(line, session.language.get()).is_some()
        {
            return None;
        }
        // Someone who has left does not stand in the way of a creature of the same name.
        let is_for_player = id == Some("tell")
            && self.addressee(session.language, rest).is_ok_and(|(key, _)| {
                self.link_to(&key).is_some()
                    || !begins_with_company(&self.shared.game.world, body, rest)
            });
        let is_a_verb =
            self.shared.game.lexicon(session.language).verb(&word).is_some_and(|verb| match id {
                Some("tell") => {
                    verb.is_the_worlds() || begins_with_company(&self.shared.game.world, body, rest)
                }
                Some("shout" | "reply") => verb.is_the_worlds(),
                // "Stop following me" and "who is Joe?" are for the game.
                Some("stop" | "who") => {
                    verb.is_the_worlds() || verb.goes_on_with(first_word(rest).0)
                }
                _ => verb.is_established(),
            });
        // Building is asked for with a `/`, since its words are everyday ones.
        let is_plain_for_staff = |index: usize| {
            let (id, role, _) = COMMANDS[index];
            role <= self.role_of(link) && !EDITS.contains(&id)
        };
        let is_the_worlds = self.shared.game.has_question(body)
            || is_a_verb && !is_for_player
            || command
                .is_some_and(|index| COMMANDS[index].1 > Player && !is_plain_for_staff(index));
        (line.starts_with('/') || !is_the_worlds).then_some(meaning)
    }

    fn is_stop(&self, link: LinkId, line: &str) -> bool {
        let has_backlog = self.sessions.get(&link).is_some_and(|one| !one.inputs.is_empty());
        has_backlog
            && matches!(self.meaning(link, line), Some(Meaning::Command(index)) if COMMANDS[index].0 == "stop")
    }

    fn run_next(&mut self, link: LinkId, meaning: &Meaning) -> Option<()> {
        let session = self.sessions.get_mut(&link)?;
        let input = session.take_input()?;
        let began = Instant::now();
        let outcome = match (input, &session.stage) {
            (Input::End, _) => {
                self.close(link);
                return None;
            }
            (Input::Language(language), _) => self.switch_language(link, language),
            (Input::TooLong, _) => {
                Err(Message::new("parser.too-long").with("limit", limits::LINE_LENGTH.to_string()))
            }
            (Input::Line(line), Stage::Command) => {
                let (seat, language) = (session.seat.clone()?, session.language);
                self.run_line(Call { link, seat, language, text: &line }, meaning)
            }
            (Input::Line(line), _) => self.answer_login(link, line),
            (clicked, Stage::Command) => {
                let body = session.body()?;
                self.take_click(body, clicked)
            }
            _ => Ok(()),
        };
        self.collect();
        outcome.unwrap_or_else(|refusal| self.tell(link, Style::Denial, &refusal));
        self.sessions.get_mut(&link)?.share.charge(began, Instant::now());
        Some(())
    }

    fn take_click(&mut self, body: EntityId, input: Input) -> Outcome {
        match input {
            Input::Picked(_) if self.is_dead(body) => return Err(Message::new("server.dead")),
            Input::Picked(command) => self.shared.game.submit_picked(body, &command),
            Input::Request(request) => self.shared.game.emit(body, Piece::Request(request)),
            Input::Stop => self.shared.game.forget_commands(body),
            _ => return Err(Message::new("server.not-offered")),
        }
        Ok(())
    }

    fn run_line(&mut self, whole: Call, meaning: &Meaning) -> Outcome {
        let line = whole.text;
        let call = Call { text: word_and_rest(line).1, ..whole };
        match *meaning {
            Meaning::Game
                if self.is_dead(call.seat.body)
                    && Request::reserved(line, call.language.get()).is_none() =>
            {
                return Err(Message::new("server.dead"));
            }
            Meaning::Game if self.asks_about_a_command(line, call.language) => {
                self.show_commands(call.link)
            }
            Meaning::Game => {
                self.guard_secrets(&call, line)?;
                self.shared.game.submit(call.seat.body, line)
            }
            Meaning::Channel(index) => {
                self.speak_on(&call, &self.config.channels[index].clone())?
            }
            Meaning::Command(index) => {
                let (id, role, handler) = COMMANDS[index];
                if role > self.role_of(call.link) {
                    return Err(Message::new("operator.not-allowed"));
                }
                handler(self, &call)?;
                if role > Player {
                    tracing::info!(by = call.seat.key, "{id} {}", call.text);
                }
            }
        }
        Ok(())
    }

    /// As in "help alias", where the game has no use for the word.
    fn asks_about_a_command(&self, line: &str, language: LanguageId) -> bool {
        let (first, rest) = first_word(line);
        let word = fold(rest.trim_start_matches('/'));
        !word.is_empty()
            && language.get().server_command(&word).is_some()
            && Request::reserved(&format!("/{}", first.trim_start_matches('/')), language.get())
                == Some(Request::Help)
            && (rest.starts_with('/') || self.shared.game.lexicon(language).verb(&word).is_none())
    }

    pub(super) fn stop_commands(&mut self, call: &Call) -> Outcome {
        self.shared.game.forget_commands(call.seat.body);
        self.inform(call.link, &Message::new("server.stopped"));
        Ok(())
    }

    pub(super) fn show_commands(&mut self, link: LinkId) {
        let channels = self.config.channels.join(", ");
        self.inform(link, &Message::new("help.server").with("channels", channels));
        self.inform(link, &Message::new("help.habits"));
        let builds = self.account_of(link).is_some_and(|account| !account.areas.is_empty());
        let staff =
            [(Builder, "help.builder"), (Moderator, "help.moderator"), (Operator, "help.operator")];
        for (role, key) in staff {
            let own = self.role_of(link);
            if own >= role && (role != Builder || own != Moderator || builds) {
                self.inform(link, &Message::new(key));
            }
        }
    }
}

/// As in other MUDs, ":waves" is an emote.
fn word_and_rest(line: &str) -> (&str, &str) {
    match line.strip_prefix(':') {
        Some(gesture) if gesture.starts_with(char::is_alphabetic) => ("emote", gesture),
        _ => first_word(line.trim_start_matches('/')),
    }
}

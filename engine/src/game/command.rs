//! From a typed line to actions: the scripts' first look at it, the parser, and its questions.

use super::Game;
use crate::hooks::{Hook, Reply};
use crate::keys::{
    AUTOMATIC, Activity, MISTYPED, Mistyped, QUEUE, TYPED, Task, UNCONFIRMED, UNFINISHED,
    Unfinished,
};
use crate::language::{SlotKind, plain_text};
use crate::message::{Argument, Message};
use crate::meta::Request;
use crate::output::{Piece, Style};
use crate::parser::{self, Grasp, Mending, Mistake, Parsed, split_chain};
use crate::{EntityId, Value, limits, verbs};

impl Game {
    /// Turn-based play: takes a line, and lets time pass until the player is wanted again.
    pub fn command(&mut self, player: EntityId, line: &str) {
        self.submit(player, line);
        self.wait_for(player);
    }

    /// Takes a line without moving the clock. It runs now if the player is free, and else in turn.
    pub fn submit(&mut self, player: EntityId, line: &str) {
        self.take_line(player, line, true);
    }

    /// The same for a command that was picked from a menu, and so is the answer to nothing.
    pub fn submit_picked(&mut self, player: EntityId, command: &str) {
        let avatar = self.world.avatar(player);
        if self.has_question(avatar) {
            self.narrator().tell(avatar, Style::Denial, &Message::new("story.answer-first"));
            return self.repeat_question(avatar);
        }
        self.world.unset(avatar, UNCONFIRMED);
        self.world.unset(avatar, UNFINISHED);
        self.take_line(player, command, false);
    }

    fn take_line(&mut self, player: EntityId, line: &str, may_be_choice: bool) {
        if clipped(line).len() < line.len() {
            let message =
                Message::new("parser.too-long").with("limit", limits::LINE_LENGTH.to_string());
            return self.narrator().tell(player, Style::Denial, &message);
        }
        let line = plain_text(line);
        let (person, player) = (player, self.world.avatar(player));
        if line.starts_with('*') && self.definition.takes_comments {
            return self.narrator().tell(player, Style::Information, &Message::new("frame.noted"));
        }
        let (language, was_asked) =
            (self.world.language_of(player).get(), self.has_question(player));
        // An answer never reaches the parser, which would otherwise find these.
        let instead_of_answer = || was_asked.then(|| Request::spelt_out(&line, language)).flatten();
        if let Some(request) = Request::reserved(&line, language).or_else(instead_of_answer) {
            return self.emit(player, Piece::Request(request));
        }
        let (mark, start) = (self.world.mark(), self.world.steps());
        self.history.acted = false;
        let was_over = self.world.ending(player).is_some();
        if was_asked {
            self.answer(player, &line);
        } else if may_be_choice && self.take_as_choice(person, &line) {
            // A choice takes no time, and need not wait its turn.
        } else if self.cut_in(player, &line) {
            // Nor need some commands in a fight.
        } else if self.world.is_free(player) || self.world.ending(player).is_some() {
            self.run_task(player, Task::Line(line.clone()));
        } else if !self.push(player, TYPED, &line) {
            self.narrator().tell(player, Style::Denial, &Message::new("parser.too-many"));
        }
        self.continue_turn(player, start);
        self.keep_pace(player);
        // An answer is undone together with the command that asked for it.
        let is_busy = !self.world.is_free(player) && !was_over;
        let mattered = self.history.acted || is_busy || self.has_question(player);
        if mattered && self.world.mark() != mark && (!was_asked || self.history.is_empty()) {
            self.history.record(mark, line);
        }
        self.trim_history();
    }

    pub(super) fn run_line(&mut self, actor: EntityId, line: &str) {
        if self.confirm(actor, line) || self.finish_unfinished(actor, line) {
            return;
        }
        match self.hook_unless_over(actor, Hook::Line { actor, text: line }) {
            Reply::Text(replacement) => self.run_command(actor, &replacement),
            Reply::Ended => self.world.spend(actor, 1),
            Reply::Handled => self.history.acted = true,
            _ => self.run_command(actor, self.as_speech(actor, line).as_deref().unwrap_or(line)),
        }
    }

    /// Runs the first command of a chain, and queues the rest.
    pub(super) fn run_command(&mut self, actor: EntityId, chain: &str) {
        if self.world.is_paced() && self.world.is_free(actor) {
            self.world.unset(actor, AUTOMATIC);
        }
        // A script may have set a state with no timer to end it.
        if self.world.is_free(actor)
            && self.world.activity(actor).is_alive()
            && self.world.activity(actor) != Activity::Idle
        {
            self.world.set_activity(actor, Activity::Idle, -1);
        }
        let number = self.number_of_choice(actor, clipped(chain));
        let chain = number.as_deref().unwrap_or(clipped(chain));
        let commands = match parser::addressee(&self.world, actor, chain) {
            Some(_) => vec![chain],
            None => {
                let lexicon = self.lexicon(self.world.language_of(actor));
                split_chain(chain, &lexicon, self.world.definition())
            }
        };
        let Some((&command, later)) = commands.split_first().filter(|(first, _)| !first.is_empty())
        else {
            return;
        };
        if !later.is_empty() {
            self.queue_ahead(actor, later);
        }
        match self.recall(actor, command) {
            Ok((command, chosen)) => self.interpret(actor, &command, &chosen, true),
            Err(message) => self.act_on(actor, command, &[], Parsed::Failed(message.into())),
        }
    }

    fn interpret(
        &mut self,
        actor: EntityId,
        command: &str,
        chosen: &[EntityId],
        may_correct: bool,
    ) {
        let mark = self.world.mark();
        self.note_command(actor, command, chosen);
        let reply = self.hook_unless_over(actor, Hook::Command { actor, text: command });
        let command = match &reply {
            Reply::Text(replacement) => clipped(replacement),
            Reply::Ended => return self.world.spend(actor, 1),
            _ => command,
        };
        let looting = self.as_looting(actor, command);
        let command = looting.as_deref().unwrap_or(command);
        let start = self.world.steps();
        let parsed = self.parser().parse(actor, command, chosen);
        if matches!(parsed, Parsed::Failed(_)) && self.explain_if_asked(actor, command) {
            return self.world.take_back(mark);
        }
        // Mending a slip, or rewording a command, means parsing again several times.
        let is_cheap = self.world.steps() - start <= limits::PARSE_STEPS
            && !(self.is_literal && matches!(parsed, Parsed::Failed(_)));
        let may_correct = may_correct && is_cheap;
        if matches!(parsed, Parsed::Failed(_))
            && self.world.is_player(actor)
            && self.world.ending(actor).is_none()
        {
            let mending = may_correct.then(|| self.parser().corrected(actor, command)).flatten();
            if let Some(Mending { meant, is_costly: false }) = &mending {
                let notice = Message::new("parser.corrected").with("command", meant.as_str());
                self.narrator().tell_phrase(actor, Style::Information, &notice);
                return self.interpret(actor, meant, chosen, false);
            }
            if let Some(failing) = self.parser().failing_word(actor, command) {
                let (before, after) =
                    (command[..failing.start].into(), command[failing.end..].into());
                self.world.set(actor, MISTYPED, Mistyped { before, after });
            }
            if let Some(Mending { meant, .. }) = mending {
                return self.ask_if_meant(actor, &meant);
            }
        }
        if matches!(parsed, Parsed::Request(_)) {
            // Saving or undoing is no event in the world, whatever its scripts made of it.
            self.world.take_back(mark);
        }
        match self.second_opinion(actor, command, &parsed) {
            Reply::Ended => return self.world.spend(actor, 1),
            Reply::Text(other) => {
                let parsed = self.parser().parse(actor, clipped(&other), chosen);
                return self.act_on(actor, clipped(&other), chosen, parsed);
            }
            _ => {}
        }
        if matches!(parsed, Parsed::Failed(_) | Parsed::Incomplete { .. })
            && let Some(request) = parser::request_with_a_name(
                &self.world,
                actor,
                command,
                !self.has_media && !self.is_served,
            )
        {
            self.world.take_back(mark);
            return self.act_on(actor, command, chosen, Parsed::Request(request));
        }
        if is_cheap && let Some((meant, parsed)) = self.parser().rephrase(actor, command, &parsed) {
            // The player's answers to "which do you mean?" were to the command as it was meant.
            let parsed = match parsed {
                Parsed::Ambiguous(_) => self.parser().parse(actor, &meant, chosen),
                Parsed::Request(_) => {
                    self.world.take_back(mark);
                    parsed
                }
                _ => parsed,
            };
            let is_mistaken = matches!(parsed, Parsed::Failed(_));
            if !is_mistaken {
                self.world.unset(actor, MISTYPED);
            }
            return self.act_on(actor, if is_mistaken { command } else { &meant }, chosen, parsed);
        }
        self.act_on(actor, command, chosen, parsed);
    }

    fn ask_if_meant(&mut self, actor: EntityId, meant: &str) {
        self.world.set(actor, UNCONFIRMED, meant);
        self.world.unset(actor, QUEUE);
        self.narrator().tell(
            actor,
            Style::Information,
            &Message::new("parser.confirm").with("command", meant),
        );
    }

    /// Takes the line as the answer to "did you mean?", if it is a yes or a no.
    fn confirm(&mut self, actor: EntityId, line: &str) -> bool {
        let Some(meant) = self.world.get(actor, UNCONFIRMED).map(String::from) else {
            return false;
        };
        self.world.unset(actor, UNCONFIRMED);
        let language = self.world.language_of(actor).get();
        let line = line.split_once(',').map_or(line, |(first, _)| first);
        if language.lists_phrase("yes", line) {
            self.world.unset(actor, MISTYPED);
            self.interpret(actor, &meant, &[], false);
        } else if language.lists_phrase("no", line) {
            self.narrator().tell(actor, Style::Information, &Message::new("parser.declined"));
        } else {
            return false;
        }
        true
    }

    fn second_opinion(&mut self, actor: EntityId, command: &str, parsed: &Parsed) -> Reply {
        let read = match parsed {
            _ if self.world.ending(actor).is_some() || self.is_halted() => return Reply::Continue,
            Parsed::Request(_) | Parsed::Ambiguous(_) => return Reply::Continue,
            Parsed::Actions(plan) => &plan.intents[..],
            Parsed::Incomplete { .. } | Parsed::Failed(_) => &[],
        };
        self.scripts().reread(self, actor, command, read)
    }

    fn hook_unless_over(&mut self, actor: EntityId, hook: Hook<'_>) -> Reply {
        if self.world.ending(actor).is_some() { Reply::Continue } else { self.hook(hook) }
    }

    /// Takes the line as the answer to the parser's own question, if it can be one.
    fn finish_unfinished(&mut self, actor: EntityId, line: &str) -> bool {
        let Some(unfinished) = self.world.take(actor, UNFINISHED) else { return false };
        let lexicon = self.lexicon(self.world.language_of(actor));
        match unfinished {
            // Where a name matches among any words, a whole new command would pass for an answer.
            _ if self.world.rules().names_among_words
                && parser::begins_with_verb(&self.world, &lexicon, actor, line) =>
            {
                return false;
            }
            Unfinished::Ambiguous { command, candidates, mut chosen } => {
                let Some(choice) = parser::pick(&self.world, actor, line, &candidates) else {
                    return false;
                };
                chosen.extend(choice);
                self.note_command(actor, &command, &chosen);
                let parsed = self.parser().parse(actor, &command, &chosen);
                self.act_on(actor, &command, &chosen, parsed);
            }
            Unfinished::Incomplete { start } => {
                let command = format!("{start} {line}");
                let is_action = |parsed| !matches!(parsed, Parsed::Failed(_) | Parsed::Request(_));
                // After "read what?", "map" is a thing before it is a command.
                let is_command = match self.parser().parse(actor, line, &[]) {
                    Parsed::Failed(_) | Parsed::Incomplete { .. } => false,
                    _ => !lexicon.is_named_like_a_thing(line.trim(), self.world.definition()),
                };
                if is_command || parser::begins_with_any_verb(&self.world, &lexicon, line) {
                    return false;
                }
                let parsed = self.parser().parse(actor, &command, &[]);
                let meant = self.parser().rephrase(actor, &command, &parsed).map(|found| found.1);
                if !is_action(parsed) && !matches!(meant, Some(Parsed::Actions(_))) {
                    return false;
                }
                self.run_command(actor, &command);
            }
        }
        true
    }

    fn act_on(&mut self, actor: EntityId, command: &str, chosen: &[EntityId], parsed: Parsed) {
        let is_unclear = matches!(parsed, Parsed::Failed(Mistake { grasp: Grasp::Nothing, .. }));
        let (style, message) = match parsed {
            Parsed::Request(request) => {
                self.tell_master(actor, "order.failed");
                self.world.cancel_commands(actor);
                return self.emit(actor, Piece::Request(request));
            }
            _ if self.world.ending(actor).is_some() => {
                (Style::Information, Message::new("story.over"))
            }
            Parsed::Actions(plan) => {
                if plan.intents.first().is_some_and(|intent| {
                    intent.object == Value::None && verbs::asks_for_object(&self.world, intent)
                }) {
                    self.world.set(
                        actor,
                        UNFINISHED,
                        Unfinished::Incomplete { start: command.into() },
                    );
                }
                return self.carry_out_plan(actor, plan);
            }
            Parsed::Ambiguous(candidates) => {
                let unfinished = Unfinished::Ambiguous {
                    command: command.into(),
                    candidates: candidates.clone(),
                    chosen: chosen.into(),
                };
                self.world.set(actor, UNFINISHED, unfinished);
                (
                    Style::Information,
                    Message::new("parser.which").with("things", Argument::Alternatives(candidates)),
                )
            }
            Parsed::Incomplete { start, missing } => {
                self.world.set(actor, UNFINISHED, Unfinished::Incomplete { start: start.clone() });
                let key = match missing {
                    SlotKind::Mobile => "parser.whom",
                    SlotKind::Exit | SlotKind::Place => "parser.where",
                    _ => "parser.what",
                };
                (Style::Information, Message::new(key).with("command", start))
            }
            Parsed::Failed(Mistake { message, grasp }) => {
                self.world.charge_for_mistake(actor);
                if self.is_served && grasp != Grasp::Whole && self.world.is_player(actor) {
                    self.note_miss(actor, command);
                }
                (Style::Denial, message)
            }
        };
        self.world.unset(actor, QUEUE);
        self.tell_master(
            actor,
            if style == Style::Denial { "order.failed" } else { "order.unclear" },
        );
        self.narrator().tell(actor, style, &message);
        if is_unclear && style == Style::Denial && self.world.is_player(actor) {
            self.suggest(actor, command);
        }
    }
}

fn clipped(line: &str) -> &str {
    if line.len() <= limits::LINE_LENGTH {
        return line;
    }
    line.char_indices().nth(limits::LINE_LENGTH).map_or(line, |(end, _)| &line[..end])
}

//! A player's own words for commands. An alias is expanded once, so none can lead to another.

use ager_engine::language::{first_word, fold};
use ager_engine::limits::LINE_LENGTH;
use ager_engine::message::Message;

use super::commands::Call;
use super::session::Stage;
use super::{Hub, Outcome};
use crate::link::{Input, LinkId};

const MOST_ALIASES: usize = 100;
const MOST_COMMANDS: usize = 20;

impl Hub {
    /// `alias NAME COMMANDS` sets one. Without commands it shows those that begin so.
    pub(super) fn alias(&mut self, call: &Call) -> Outcome {
        let (name, commands) = first_word(call.text);
        let (name, Some(account)) = (fold(name), self.account_of(call.link)) else { return Ok(()) };
        if commands.is_empty() {
            let known = account.aliases.iter().filter(|(own, _)| own.starts_with(&name));
            let lines: Vec<_> = known.map(|(own, commands)| format!("{own}: {commands}")).collect();
            let key = if lines.is_empty() { "setting.no-aliases" } else { "setting.aliases" };
            self.inform(call.link, &Message::new(key).with("lines", lines.join("\n")));
            return Ok(());
        }
        let is_full = account.aliases.len() >= MOST_ALIASES && !account.aliases.contains_key(&name);
        if is_full || commands.split(';').count() > MOST_COMMANDS {
            let limits =
                Message::new("setting.alias-limits").with("most", MOST_ALIASES.to_string());
            return Err(limits.with("commands", MOST_COMMANDS.to_string()));
        }
        if name.starts_with('/') {
            return Err(Message::new("setting.alias-slash"));
        }
        let done = Message::new("setting.alias").with("name", name.as_str()).with("text", commands);
        self.change_account(&call.seat.key, |account| {
            _ = account.aliases.insert(name, commands.into())
        });
        self.inform(call.link, &done);
        Ok(())
    }

    pub(super) fn unalias(&mut self, call: &Call) -> Outcome {
        let mut removed = None;
        self.change_account(&call.seat.key, |account| {
            removed = account.aliases.remove(&fold(call.text))
        });
        removed.ok_or(Message::new("setting.no-aliases"))?;
        self.inform(call.link, &Message::new("operator.done"));
        Ok(())
    }

    /// Replaces the next line, if it is one that was typed and begins with an alias.
    pub(super) fn expand_alias(&mut self, link: LinkId) -> Option<()> {
        let session =
            self.sessions.get(&link).filter(|one| one.from_alias == 0 && !one.awaits_edit)?;
        let (Stage::Command, Input::Line(line)) = (&session.stage, session.inputs.front()?) else {
            return None;
        };
        let aliases = Some(&self.account_of(link)?.aliases).filter(|all| !all.is_empty())?;
        let (name, arguments) = first_word(line);
        let is_answer = self.shared.game.has_question(session.body()?);
        let lines = expanded(aliases.get(&fold(name)).filter(|_| !is_answer)?, arguments);
        let session = self.sessions.get_mut(&link)?;
        session.take_input();
        session.from_alias = lines.len();
        for line in lines.into_iter().rev() {
            let is_too_long = line.chars().count() > LINE_LENGTH;
            session.inputs.push_front(if is_too_long { Input::TooLong } else { Input::Line(line) });
        }
        Some(())
    }
}

/// `$*` is all of the arguments, and `$1` the first. With neither, they follow the last command.
fn expanded(commands: &str, arguments: &str) -> Vec<String> {
    let mut is_used = false;
    let mut fill = |command: &str| {
        let mut pieces = command.trim().split('$');
        let mut line = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let argument = match piece.as_bytes().first() {
                Some(b'*') => Some(arguments),
                Some(digit @ b'1'..=b'9') => Some(
                    arguments.split_whitespace().nth(usize::from(digit - b'1')).unwrap_or_default(),
                ),
                _ => None,
            };
            is_used |= argument.is_some();
            line.extend(argument.map_or(["$", piece], |argument| [argument, &piece[1..]]));
        }
        line
    };
    let mut lines: Vec<_> =
        commands.split(';').filter(|one| !one.trim().is_empty()).map(&mut fill).collect();
    if let Some(last) = lines.last_mut().filter(|_| !is_used && !arguments.is_empty()) {
        *last = format!("{last} {arguments}");
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::expanded;

    #[test]
    fn arguments_go_where_they_are_asked_for_and_stay_text() {
        assert_eq!(expanded("kill", "rat"), ["kill rat"]);
        assert_eq!(expanded("get $1; give $1 to $2;", "cup Bo"), ["get cup", "give cup to Bo"]);
        assert_eq!(expanded("say $*!", "a; $1 b"), ["say a; $1 b!"]);
        assert_eq!(expanded("say $5 and 5$", ""), ["say  and 5$"]);
    }
}

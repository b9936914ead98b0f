//! Talking beyond the room, and choosing whom to hear.

use ager_engine::language::{LanguageId, WordClass, first_word, fold};
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};

use super::commands::Call;
use super::settings::switch;
use super::{Hub, Outcome};
use crate::accounts::{Account, Letter, Role};
use crate::link::{Frame, LinkId, Speech};

const MOST_LISTED: usize = 200;
const MOST_IGNORED: usize = 500;
/// It can be left like any channel.
const SHOUT: &str = "shout";

impl Hub {
    pub(super) fn who(&mut self, call: &Call) -> Outcome {
        let start = fold(call.text);
        let seats = self.sessions.values().filter_map(|session| session.seat.as_ref());
        let mut keys: Vec<_> =
            seats.map(|seat| &seat.key).filter(|key| key.starts_with(&start)).collect();
        let count = keys.len();
        if count > MOST_LISTED {
            keys.select_nth_unstable(MOST_LISTED);
            keys.truncate(MOST_LISTED);
        }
        keys.sort_unstable();
        let names = keys.into_iter().filter_map(|key| self.accounts.get(key)).map(|account| {
            let key = if account.role > Role::Builder {
                "chat.staff"
            } else {
                return account.name.clone();
            };
            let marked = Message::new(key).with("name", account.name.as_str());
            marked.in_language(self.shared.game.world.definition(), call.language)
        });
        let key = match count {
            0 => return Err(Message::new("chat.absent").with("name", call.text)),
            1..=MOST_LISTED => "chat.who",
            _ => "chat.who-many",
        };
        let names = names.collect::<Vec<_>>().join(", ");
        self.inform(
            call.link,
            &Message::new(key).with("count", count.to_string()).with("names", names),
        );
        Ok(())
    }

    /// The key of the account that a text begins by naming, and the rest of it.
    pub(super) fn addressee<'a>(
        &self,
        language: LanguageId,
        text: &'a str,
    ) -> Result<(String, &'a str), Message> {
        let (name, rest) = leading_name(language, text);
        Ok((self.known(name)?, rest))
    }

    pub(super) fn whisper(&mut self, call: &Call) -> Outcome {
        let (key, text) = self.addressee(call.language, call.text)?;
        self.whisper_to(call, &key, text)
    }

    pub(super) fn reply(&mut self, call: &Call) -> Outcome {
        let key = self.sessions.get(&call.link).and_then(|session| session.correspondent.clone());
        self.whisper_to(call, &key.ok_or(Message::new("chat.no-correspondent"))?, call.text)
    }

    /// Someone who is ignored is not told so.
    fn whisper_to(&mut self, call: &Call, key: &str, text: &str) -> Outcome {
        self.may_speak(call, text)?;
        let (from, name) = (self.name_of(&call.seat.key), self.name_of(key));
        let reader = self.accounts.get(key).filter(|account| !account.is_banned);
        let reader = reader.ok_or(Message::new("chat.absent").with("name", name.as_str()))?;
        let is_wanted = !reader.ignoring.contains(&call.seat.key);
        self.check_room_for_letter(key, &from)?;
        let sent = Message::new("chat.told").with("name", name.as_str()).with("text", text);
        self.say_to(call.link, "tell", &from, &sent);
        if self.link_to(key).is_none() {
            self.inform(call.link, &Message::new("chat.kept").with("name", name));
        }
        self.voices.remember(&call.seat.key, Some(key), text);
        if is_wanted {
            self.post(key, Letter::Tell { from, text: text.into() });
        }
        Ok(())
    }

    pub(super) fn emote(&mut self, call: &Call) -> Outcome {
        self.may_speak(call, call.text)?;
        self.shared.game.emote(call.seat.body, call.text);
        Ok(())
    }

    pub(super) fn shout(&mut self, call: &Call) -> Outcome {
        let talker = self.name_of(&call.seat.key);
        let heard = Message::new("chat.shouts").with("name", talker).with("text", call.text);
        self.broadcast(call, SHOUT, &Message::new("chat.shouted").with("text", call.text), &heard)
    }

    pub(super) fn speak_on(&mut self, call: &Call, channel: &str) -> Outcome {
        let line = Message::new("chat.line").with("channel", channel).with("text", call.text);
        let line = line.with("name", self.name_of(&call.seat.key));
        self.broadcast(call, channel, &line, &line)
    }

    fn broadcast(
        &mut self,
        call: &Call,
        channel: &str,
        sent: &Message,
        heard: &Message,
    ) -> Outcome {
        let is_tuned = |account: &Account| !account.left_channels.contains(channel);
        if !self.account_of(call.link).is_some_and(is_tuned) {
            return Err(Message::new("chat.not-listening").with("channel", channel));
        }
        self.may_speak(call, call.text)?;
        self.allow_broadcast(call)?;
        let talker = self.name_of(&call.seat.key);
        self.say_to(call.link, channel, &talker, sent);
        let hears =
            |account: &Account| is_tuned(account) && !account.ignoring.contains(&call.seat.key);
        self.say_to_others(call, channel, heard, hears);
        Ok(())
    }

    /// To everyone else in play who `hears`, whether or not their link is up.
    pub(super) fn say_to_others(
        &mut self,
        call: &Call,
        channel: &str,
        message: &Message,
        hears: impl Fn(&Account) -> bool,
    ) {
        let (definition, talker) =
            (self.shared.game.world.definition(), self.name_of(&call.seat.key));
        let texts: Vec<_> =
            LanguageId::all().map(|one| message.in_language(definition, one)).collect();
        let others = self.shared.seats().map(|(_, link)| link).filter(|link| *link != call.link);
        let listeners = others.filter(|link| self.account_of(*link).is_some_and(&hears));
        let listeners =
            listeners.filter_map(|link| Some((link, self.sessions.get(&link)?.language)));
        for (link, language) in listeners.collect::<Vec<_>>() {
            let text = &texts[language.index()];
            self.note_unconfirmed(link, &said(text), true);
            self.send_speech(link, channel, &talker, text);
        }
        let absent =
            self.abandoned.keys().filter(|key| self.accounts.get(*key).is_some_and(&hears));
        for key in absent.cloned().collect::<Vec<_>>() {
            let language =
                self.bodies.get(&key).map(|body| self.shared.game.world.language_of(*body));
            self.add_to_backlog(&key, &said(&texts[language.unwrap_or_default().index()]));
        }
    }

    pub(super) fn say_to(&mut self, link: LinkId, channel: &str, talker: &str, message: &Message) {
        if let Some(session) = self.sessions.get(&link) {
            let text = message.in_language(self.shared.game.world.definition(), session.language);
            self.send_speech(link, channel, talker, &text);
        }
    }

    fn send_speech(&mut self, link: LinkId, channel: &str, talker: &str, text: &str) {
        if self.has_gauges(link) {
            let speech =
                Speech { channel: channel.into(), talker: talker.into(), text: text.into() };
            self.send(link, Frame::Speech(Box::new(speech)));
        }
        self.send(link, said(text));
    }

    fn may_speak(&mut self, call: &Call, text: &str) -> Outcome {
        let key = if self.is_muted(call.link) {
            "say.muted"
        } else if text.is_empty() {
            "say.nothing"
        } else if !self.sessions.get_mut(&call.link).is_some_and(|session| session.chat.take(1.0)) {
            "chat.too-fast"
        } else {
            return Ok(());
        };
        Err(Message::new(key))
    }

    /// `channel NAME on|off`, or the list.
    pub(super) fn channel(&mut self, call: &Call) -> Outcome {
        let channels: Vec<_> = self.config.channels.iter().cloned().chain([SHOUT.into()]).collect();
        let (name, choice) = first_word(call.text);
        if !name.is_empty() {
            let name = call.language.get().server_command(&fold(name)).unwrap_or(name);
            let channel = channels.iter().find(|channel| fold(channel) == fold(name));
            let channel = channel.ok_or(Message::new("chat.no-channel").with("channel", name))?;
            let is_on = switch(call.language, choice)?;
            self.change_account(&call.seat.key, |account| {
                account.left_channels.remove(channel);
                account.left_channels.extend((!is_on).then(|| channel.clone()));
            });
        }
        for channel in channels {
            let has_left =
                self.account_of(call.link).is_some_and(|one| one.left_channels.contains(&channel));
            let key = if has_left { "chat.not-listening" } else { "chat.listening" };
            self.inform(call.link, &Message::new(key).with("channel", channel));
        }
        Ok(())
    }

    pub(super) fn ignore(&mut self, call: &Call) -> Outcome {
        if !call.text.is_empty() {
            let (key, _) = self.addressee(call.language, call.text)?;
            let is_full =
                self.account_of(call.link).is_some_and(|one| one.ignoring.len() >= MOST_IGNORED);
            if key == call.seat.key || is_full {
                return Err(
                    Message::new("chat.cannot-ignore").with("most", MOST_IGNORED.to_string())
                );
            }
            self.inform(call.link, &Message::new("chat.ignored").with("name", self.name_of(&key)));
            self.change_account(&call.seat.key, |account| _ = account.ignoring.insert(key));
        }
        self.list_ignored(call.link);
        Ok(())
    }

    pub(super) fn unignore(&mut self, call: &Call) -> Outcome {
        // The account may have been forgotten since it was ignored.
        let name = leading_name(call.language, call.text).0.trim_end_matches([',', ':']);
        let key = fold(name);
        if !self.account_of(call.link).is_some_and(|account| account.ignoring.contains(&key)) {
            let name = self.name_of(&self.known(name)?);
            return Err(Message::new("chat.not-ignored").with("name", name));
        }
        self.change_account(&call.seat.key, |account| _ = account.ignoring.remove(&key));
        self.inform(call.link, &Message::new("chat.unignored").with("name", self.name_of(&key)));
        self.list_ignored(call.link);
        Ok(())
    }

    fn list_ignored(&mut self, link: LinkId) {
        let keys = self.account_of(link).into_iter().flat_map(|account| &account.ignoring);
        let names: Vec<_> = keys.map(|key| self.name_of(key)).collect();
        let key = if names.is_empty() { "chat.ignoring-nobody" } else { "chat.ignoring" };
        self.inform(link, &Message::new(key).with("names", names.join(", ")));
    }
}

/// The first word, or the second of "a Ana", and what follows it.
pub fn leading_name(language: LanguageId, text: &str) -> (&str, &str) {
    match first_word(text) {
        (word, rest) if language.get().is(WordClass::Ignored, &fold(word)) => first_word(rest),
        name_and_rest => name_and_rest,
    }
}

fn said(text: &str) -> Frame {
    Frame::Said(Piece::Line(Style::Important, text.into()))
}

//! What a player is shown when the server wants a line: the login's questions, or their own prompt.

use std::sync::Arc;

use ager_engine::game::spelled;
use ager_engine::keys::{BREATH, HP, Key, MAX_BREATH, MAX_HP, MAX_MP, MONEY, MP, Space};
use ager_engine::language::{LanguageId, plain_text};
use ager_engine::message::Message;
use ager_engine::{EntityId, World};
use ager_session::view::health;

use super::commands::Call;
use super::session::{Session, Stage};
use super::{Hub, Outcome};
use crate::link::{Frame, Prompt, prompt_text};

const LONGEST: usize = 200;
/// A world offers a variable of its players' to prompts by a message with this and its name for a key.
const OFFERED: &str = "prompt.";

impl Hub {
    pub(super) fn set_prompt(&mut self, call: &Call) -> Outcome {
        if call.text.is_empty() || call.text.chars().count() > LONGEST {
            self.explain_prompts(call);
            return Ok(());
        }
        let prompt = Some(call.text.to_owned()).filter(|text| !text.eq_ignore_ascii_case("auto"));
        self.change_account(&call.seat.key, |account| account.prompt = prompt);
        self.inform(call.link, &Message::new("setting.done").with("choice", call.text));
        Ok(())
    }

    fn explain_prompts(&mut self, call: &Call) {
        let definition = self.shared.game.world.definition();
        let keys = definition.messages.values().flat_map(|messages| messages.keys());
        let mut offered: Vec<_> = keys
            .filter_map(|key| {
                let meaning = Message::new(key.clone()).in_language(definition, call.language);
                Some(format!(" %{{{}}} {meaning}.", key.strip_prefix(OFFERED)?))
            })
            .collect();
        offered.sort_unstable();
        offered.dedup();
        let help = Message::new("setting.prompts").with("most", LONGEST.to_string());
        self.inform(call.link, &help.with("more", offered.concat()));
    }

    pub(super) fn prompt_for(&self, session: &Session) -> Option<Frame> {
        let world = &self.shared.game.world;
        let (kind, key) = match (&session.stage, &session.seat) {
            (Stage::Name, _) => (Prompt::Question, "login.name"),
            (Stage::Confirming(_), _) => (Prompt::Question, "login.confirm"),
            (Stage::Password(_) | Stage::NewPassword(..), _) => (Prompt::Secret, "login.password"),
            (Stage::Hashing { .. }, _) | (Stage::Command, None) => return None,
            (Stage::Command, Some(seat)) => {
                let own = session.has_prompt.then(|| self.accounts.get(&seat.key)?.prompt.as_ref());
                let text = match own.flatten() {
                    Some(own) => filled(world, seat.body, session.language, own).into(),
                    None => self.usual_prompt(world.avatar(seat.body), session.language),
                };
                return Some(Frame::Prompt(Prompt::Routine, text));
            }
        };
        Some(Frame::Prompt(
            kind,
            prompt_text(world.definition(), &Message::new(key), session.language),
        ))
    }

    /// It has numbers only while one of them is low.
    fn usual_prompt(&self, avatar: EntityId, language: LanguageId) -> Arc<str> {
        let world = &self.shared.game.world;
        let [now, most, mana, most_mana] =
            [HP, MAX_HP, MP, MAX_MP].map(|key| world.int(avatar, key));
        if now >= most && mana >= most_mana {
            return Arc::clone(&self.prompts[language.index()]);
        }
        let key = if mana < most_mana { "server.prompt-mana" } else { "server.prompt-wounded" };
        let numbers = [("now", now.max(0)), ("most", most), ("mana", mana), ("full", most_mana)];
        let message = numbers.into_iter().fold(Message::new(key), |message, (name, number)| {
            message.with(name, number.to_string())
        });
        prompt_text(world.definition(), &message, language)
    }
}

/// A `%` that begins no code stays as it is.
fn filled(world: &World, body: EntityId, language: LanguageId, pattern: &str) -> String {
    let avatar = world.avatar(body);
    let code = |rest: &str| {
        let key = match rest.as_bytes().first()? {
            b'h' => HP,
            b'H' => MAX_HP,
            b'm' => MP,
            b'M' => MAX_MP,
            b'b' => BREATH,
            b'B' => MAX_BREATH,
            b'g' => MONEY,
            b'e' => {
                let enemy = world.enemies_present(avatar).first().copied();
                return Some((
                    enemy.map(|one| format!("{}%", health(world, one))).unwrap_or_default(),
                    1,
                ));
            }
            b'%' => return Some(("%".into(), 1)),
            _ => {
                let (name, _) = rest.strip_prefix('{')?.split_once('}')?;
                world.definition().message(language, &format!("{OFFERED}{name}"))?;
                let value = world.value(body, Key::new(Space::Property, name));
                return Some((
                    value.text().map_or_else(|| spelled(world, value), Into::into),
                    name.len() + 2,
                ));
            }
        };
        Some((world.int(avatar, key).max(0).to_string(), 1))
    };
    let (mut text, mut rest) = (String::new(), pattern);
    while let Some((before, after)) = rest.split_once('%') {
        let (value, length) = code(after).unwrap_or(("%".into(), 0));
        text.extend([before, &value]);
        rest = &after[length..];
    }
    plain_text(&(text + rest)) + " "
}

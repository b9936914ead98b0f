//! What moderators can do. Each command names its subject first, takes the rest for a reason, and
//! says who was affected.

use ager_engine::message::Message;

use super::commands::Call;
use super::{Hub, Outcome};

impl Hub {
    pub(super) fn kick(&mut self, call: &Call) -> Outcome {
        let (key, reason) = self.subordinate(call)?;
        if self.link_to(&key).is_none() && !self.abandoned.contains_key(&key) {
            return Err(self.about("chat.absent", &key));
        }
        self.turn_out(&key, &Message::new("operator.kicked").with("reason", reason));
        self.confirm_to(call, &self.about("moderator.kicked", &key))
    }

    pub(super) fn announce(&mut self, call: &Call) -> Outcome {
        if call.text.is_empty() {
            return Err(Message::new("say.nothing"));
        }
        let message = Message::new("operator.announcement").with("text", call.text);
        self.say_to(call.link, "announce", &self.name_of(&call.seat.key), &message);
        self.say_to_others(call, "announce", &message, |_| true);
        Ok(())
    }

    /// The key of the account that is named, if its role is below the caller's, and the reason.
    pub(super) fn subordinate<'a>(&self, call: &Call<'a>) -> Result<(String, &'a str), Message> {
        let (key, reason) = self.addressee(call.language, call.text)?;
        let is_below = self.accounts[&key].role < self.role_of(call.link);
        if is_below { Ok((key, reason)) } else { Err(Message::new("operator.outranked")) }
    }

    /// Its body leaves too, fighting or not: it is not the player who chose to go.
    pub(super) fn turn_out(&mut self, key: &str, reason: &Message) {
        if let Some(link) = self.link_to(key) {
            self.dismiss(link, reason);
        }
        self.revoke_pass(key);
        self.send_away(key);
    }

    /// The subject is an account's key, or an address.
    pub(super) fn about(&self, message: &'static str, subject: &str) -> Message {
        Message::new(message).with("name", self.name_of(subject))
    }

    pub(super) fn confirm_to(&mut self, call: &Call, done: &Message) -> Outcome {
        self.inform(call.link, done);
        Ok(())
    }
}

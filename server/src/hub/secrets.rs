//! Keeping from the game a private line whose first word is mistyped. It might say the line aloud,
//! or list it among the misses.

use ager_engine::language::{LanguageId, first_word, fold};
use ager_engine::message::Message;
use ager_engine::source::nearest;

use super::commands::Call;
use super::{Hub, Outcome};

impl Hub {
    pub(super) fn guard_secrets(&self, call: &Call, line: &str) -> Outcome {
        let (game, (word, rest)) = (&self.shared.game, first_word(line));
        let word = fold(word);
        if rest.is_empty()
            || game.lexicon(call.language).verb(&word).is_some()
            || game.has_question(call.seat.body)
        {
            return Ok(());
        }
        let ids = ["password"]
            .into_iter()
            .chain(self.addressee(call.language, rest).is_ok().then_some("tell"));
        let words = ids.flat_map(|id| {
            [call.language, LanguageId::default()].map(|language| language.get().server_words(id))
        });
        match nearest(&word, words.flatten()) {
            Some(meant) => Err(Message::new("server.mistyped").with("command", meant)),
            None => Ok(()),
        }
    }
}

//! `help attack`: the ways to type one verb, from its grammar.

use super::Game;
use crate::EntityId;
use crate::language::{SlotKind, first_word};
use crate::message::Message;
use crate::meta::Request;
use crate::output::Style;

const MOST_FORMS: usize = 8;

impl Game {
    /// Returns whether the word is a verb that the player could know of.
    pub fn explain(&mut self, player: EntityId, word: &str) -> bool {
        let lexicon = self.lexicon(self.world.language_of(player));
        let Some((verb, lines)) = lexicon.usage(word.trim()) else { return false };
        let (mut forms, mut synonyms) = (Vec::new(), Vec::new());
        for line in lines {
            let blanks = line.slot_kinds().into_iter().map(|kind| Message::new(blank_for(kind)));
            let blanks: Vec<_> = blanks.map(|key| self.narrator().phrase(player, &key)).collect();
            let form = line.spelt(&blanks.iter().map(String::as_str).collect::<Vec<_>>());
            let form = format!("{verb} {}", first_word(&form).1).trim_end().to_owned();
            if !forms.contains(&form) && forms.len() < MOST_FORMS {
                forms.push(form);
            }
            for other in line.verbs.iter().filter(|other| *other != verb) {
                if !synonyms.contains(other) {
                    synonyms.push(other.clone());
                }
            }
        }
        let usage = Message::new("help.usage").with("forms", forms.join("; "));
        self.narrator().tell(player, Style::Information, &usage);
        if !synonyms.is_empty() {
            let others = Message::new("help.synonyms").with("verbs", synonyms.join(", "));
            self.narrator().tell(player, Style::Information, &others);
        }
        true
    }

    /// Answers a command that is `help` and a verb. Returns whether it was.
    pub(super) fn explain_if_asked(&mut self, player: EntityId, command: &str) -> bool {
        let (first, rest) = first_word(command);
        let language = self.world.language_of(player).get();
        !rest.is_empty()
            && Request::reserved(&format!("/{first}"), language) == Some(Request::Help)
            && self.explain(player, rest)
    }
}

fn blank_for(kind: SlotKind) -> &'static str {
    match kind {
        SlotKind::Thing | SlotKind::Item | SlotKind::Held => "help.blank.thing",
        SlotKind::Mobile => "help.blank.someone",
        SlotKind::Exit | SlotKind::Place => "help.blank.place",
        SlotKind::Spell => "help.blank.spell",
        SlotKind::Number | SlotKind::Money => "help.blank.number",
        SlotKind::Topic | SlotKind::Text | SlotKind::File => "help.blank.text",
    }
}

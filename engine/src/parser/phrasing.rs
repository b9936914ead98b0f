//! The parser run backwards: words that a player could type for a verb, a thing or an exit.

use std::rc::Rc;

use super::Lexicon;
use super::grammar::{GrammarLine, SlotKind};
use super::nouns::Nouns;
use super::sentence;
use crate::language::LanguageId;
use crate::meta::Request;
use crate::{EntityId, Game};

/// One way to type a verb.
#[derive(Clone, Debug)]
pub struct Phrasing {
    pub verb: String,
    /// In the order of the intent's values.
    pub slots: Vec<SlotKind>,
    line: GrammarLine,
}

impl Phrasing {
    pub fn with(&self, objects: &[&str]) -> String {
        self.line.spelt(objects)
    }
}

impl Game {
    /// The first line of grammar for each verb and list of slots.
    pub fn phrasings(&self, player: EntityId) -> Rc<[Phrasing]> {
        let language = self.world.language_of(player);
        let lexicon = self.lexicon(language);
        Rc::clone(
            lexicon.phrasings.get_or_init(|| self.gather_phrasings(&lexicon, language).into()),
        )
    }

    fn gather_phrasings(&self, lexicon: &Lexicon, language: LanguageId) -> Vec<Phrasing> {
        let definition = self.definition();
        let own = definition.verbs.iter().flat_map(|verb| {
            verb.lines(language, definition.about.language).map(|line| (verb.id.as_str(), line))
        });
        let stock = lexicon.language.grammar.iter().map(|(verb, line)| (*verb, line));
        let mut phrasings: Vec<Phrasing> = Vec::new();
        for (verb, line) in own.chain(stock).filter(|(verb, _)| !Request::IDS.contains(verb)) {
            let slots = line.slot_kinds();
            let form = line.verbs.first().and_then(|word| lexicon.verb(word));
            if form.is_some_and(|form| form.ids().any(|id| id == verb))
                && !phrasings.iter().any(|known| known.verb == verb && known.slots == slots)
            {
                phrasings.push(Phrasing { verb: verb.into(), slots, line: line.clone() });
            }
        }
        phrasings
    }

    /// The name of the thing, or else the first of its words, that means no other in the scope.
    pub fn words_naming(
        &self,
        player: EntityId,
        thing: EntityId,
        scope: &[EntityId],
    ) -> Option<String> {
        let nouns = Nouns::new(&self.world, player, scope);
        let naming = self.world.naming(thing, self.world.language_of(player))?;
        let names = naming.name.iter().take(1).map(|name| name.text.trim());
        let words = || naming.words.iter().map(|phrase| &*phrase.written);
        let is_its_own =
            |name: &&str| nouns.single(&sentence::words(name, nouns.language)) == Some(thing);
        // Scripts that read the raw command know a thing only by its words.
        let names = names.filter(|_| !self.world.rules().separate_words);
        names.chain(words()).find(is_its_own).or_else(|| words().next()).map(String::from)
    }
}

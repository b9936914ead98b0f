//! Rewording a command by leaving words out.

use super::wording::{Wording, write_words};
use super::{Cost, Draft, Rephraser, Task};
use crate::Kind;
use crate::language::{Word, WordClass, words_in};
use crate::parser::nouns::Nouns;
use crate::parser::vocabulary::in_either_number;

impl Rephraser<'_, '_> {
    /// "Could you please try to open the door".
    /// Returns whether it had an opening.
    pub(super) fn trim_opening(&mut self, draft: &Draft) -> bool {
        let mut has_opening = false;
        let words = words_in(&draft.text, self.book.language);
        for at in self.book.after_openings(&words).into_iter().rev() {
            // In "go to shop", the shop is a place.
            let is_a_name = at + 1 == words.len() && self.is_in_a_name(&words[at]);
            let is_half_a_word = words.get(at).is_some_and(|one| one.typed == words[at - 1].typed);
            if !is_a_name && !is_half_a_word && self.begins_command(&words[at..]) {
                let text = draft.text[words[at].typed.start..].to_owned();
                self.propose(draft, draft.task.clone(), text, Cost::Free);
                has_opening = true;
            } else if draft.cost == 0
                && draft.task == Task::Command
                && !is_half_a_word
                && self.is_all_names(&words[at..])
            {
                // "And the small one?"
                let name = &draft.text[words[at].typed.start..];
                let text = format!("{} {name}", self.book.language.word_for("examine"));
                self.propose(draft, Task::Command, text, Cost::Lossy);
            }
        }
        has_opening
    }

    /// Adverbs and the like, wherever they are.
    pub(super) fn trim_fillers(&mut self, draft: &Draft) {
        let (book, mut words) = (self.book, words_in(&draft.text, self.book.language));
        let (count, mut at) = (words.len(), 1);
        while let Some(word) = words.get(at) {
            let is_last = |length: &usize| at + length == words.len();
            let length = (book.phrases("fillers", &words[at..]).pop())
                .or(book.phrases("endings", &words[at..]).pop().filter(is_last))
                .or((book.is_adverb(&word.folded) && !word.quoted).then_some(1))
                .or((word.folded == ",").then_some(1).filter(is_last))
                .filter(|length| *length > 1 || !self.names_here.contains(&word.folded));
            match length {
                Some(length) => {
                    words.drain(at..at + length);
                    at = (at - 1).max(1);
                }
                None => at += 1,
            }
        }
        if words.len() < count {
            let mut text = String::new();
            write_words(&mut text, &words, &draft.text);
            self.propose(draft, draft.task.clone(), text.trim().into(), Cost::Faithful);
        }
    }

    /// Particles, words that only describe, and a phrase of place, manner or purpose at the end.
    pub(super) fn loosen(&mut self, draft: &Draft) {
        let (book, language) = (self.book, self.book.language);
        let verbs =
            Wording::of_each_verb(&words_in(&draft.text, self.book.language), &self.lexicon);
        let Some(wording) = verbs.first() else { return };
        let (lexicon, words) = (self.lexicon.clone(), &wording.words[..]);
        let verb = lexicon.verb(&wording.head);
        let is_harmless =
            verb.as_ref().is_some_and(|verb| verb.ids().all(|id| self.parser.is_harmless(id)));
        let only_looks = verb.as_ref().is_some_and(|verb| verb.ids().any(|id| id == "examine"));
        let mut kept = vec![self.without_descriptions(words, is_harmless || only_looks)];
        for at in (0..words.len()).rev().filter(|at| !words[*at].quoted) {
            let has_object = words[..at].iter().any(|word| {
                !book.is_little(&word.folded) || language.pronoun(&word.folded).is_some()
            });
            let leads_to_slot =
                |word: &Word| verb.as_ref().is_some_and(|verb| verb.links_with(&word.folded));
            // "Hit it on the head with the stick" keeps its stick.
            let is_tool =
                |word: &Word| book.lists("instruments", &word.folded) && leads_to_slot(word);
            let end = (at + 1..words.len()).find(|at| is_tool(&words[*at])).unwrap_or(words.len());
            let (phrase, fills_slot) = (&words[at..end], leads_to_slot(&words[at]));
            if self.is_a_purpose(&words[at..]) {
                kept.push(words[..at].to_vec());
            } else if has_object
                && !self.narrows_all(&words[..at], phrase)
                && self.is_incidental(phrase, fills_slot, is_harmless || only_looks)
            {
                kept.push([&words[..at], &words[end..]].concat());
            }
        }
        // In "kneel to look under the bed", the purpose is the command.
        let purpose = (0..words.len()).find(|at| {
            at + 1 < words.len()
                && book.lists("purposes", &words[*at].folded)
                && self.is_a_purpose(&words[*at..])
        });
        if let Some(at) = purpose.filter(|at| {
            !words[..*at].iter().any(|word| self.is_content(word) && self.is_named_here(word))
        }) {
            let text = draft.text[words[at + 1].typed.start..].to_owned();
            self.propose(draft, draft.task.clone(), text, Cost::Substituted);
        }
        let first = words.iter().position(|word| !word.is_attached()).unwrap_or(0);
        if let (Some(verb), [_, _, ..]) = (&verb, words) {
            let is_spare = |at: usize, list| {
                book.lists(list, &words[at].folded) && !verb.goes_on_with(&words[at].folded)
            };
            // "Look through the ashes" is about the ashes, and "take to the hills" takes nothing.
            if is_spare(first, "particles") || is_harmless && is_spare(first, "prepositions") {
                kept.push([&words[..first], &words[first + 1..]].concat());
            }
            if is_spare(words.len() - 1, "particles") {
                kept.push(words[..words.len() - 1].to_vec());
            }
        }
        for fewer in kept.into_iter().filter(|fewer| fewer.len() < words.len()) {
            let text = wording.with(&fewer, &draft.text);
            self.propose(draft, draft.task.clone(), text, Cost::Lossy);
        }
    }

    /// "To see what happens", "because it is cold".
    fn is_a_purpose(&self, tail: &[Word]) -> bool {
        let verb_follows = || self.begins_with_verb(&tail[1..]) && !self.is_in_a_name(&tail[1]);
        !self.book.phrases("reasons", tail).is_empty()
            || self.book.lists("purposes", &tail[0].folded) && tail.len() > 1 && verb_follows()
    }

    /// Whether the words only say where a thing is, or how it is done. Those that would fill one of
    /// the verb's slots, and a tool that is not here, do matter.
    fn is_incidental(&self, tail: &[Word], leads_to_slot: bool, is_harmless: bool) -> bool {
        let (book, link) = (self.book, tail[0].folded.as_str());
        let mut content = tail[1..].iter().filter(|word| self.is_content(word));
        let is_trivial = |word: &Word| {
            in_either_number(book.language, &word.folded)
                .any(|form| book.lists("incidental", &form))
        };
        let is_a_way = tail.len() <= 3
            && tail.last().is_some_and(|word| book.lists("sides", &word.folded))
            && !self.is_content(&tail[0]);
        match () {
            () if is_a_way || tail.len() == 1 && book.lists("sides", link) => true,
            () if !book.lists("prepositions", link) || tail.len() == 1 => false,
            () if content.clone().next().is_some() && content.clone().all(is_trivial) => true,
            () if book.lists("instruments", link) => {
                !leads_to_slot && (is_harmless || content.all(|word| self.is_named_here(word)))
            }
            () if book.lists("sources", link) => {
                !leads_to_slot || !content.any(|word| self.is_in_a_name(word))
            }
            () if book.language.lists("towards", link) && !is_harmless => {
                !leads_to_slot && !content.any(|word| self.is_a_creatures_name(word))
            }
            () => !leads_to_slot,
        }
    }

    /// "All from the chest" is not all, whether or not there is a chest.
    pub(super) fn narrows_all(&self, object: &[Word], place: &[Word]) -> bool {
        let (book, language) = (self.book, self.book.language);
        let mut content = place.iter().filter(|word| self.is_content(word));
        object.iter().any(|word| language.is(WordClass::All, &word.folded))
            && content.any(|word| {
                !book.lists("incidental", &word.folded) || book.lists("holders", &word.folded)
            })
    }

    fn is_a_creatures_name(&self, word: &Word) -> bool {
        let mut things = self.lexicon.names(self.world()).things_with(&word.folded).iter();
        things.any(|thing| self.world().kind(*thing) == Kind::Mobile)
    }

    /// "The old stone bench" is the bench, unless the world has another that is old or of stone.
    /// Where it could do harm, a colour must be one that the story has used.
    fn without_descriptions(&self, words: &[Word], is_harmless: bool) -> Vec<Word> {
        let (book, language) = (self.book, self.book.language);
        let is_break = |word: &Word| {
            word.folded == ","
                || word.is_attached()
                || language.is(WordClass::And, &word.folded)
                || book.is_little(&word.folded) && !book.lists("within-names", &word.folded)
        };
        let mut kept = Vec::new();
        for phrase in words.split_inclusive(is_break) {
            let is_vague =
                |word: &Word| book.bases(&word.folded).iter().any(|one| book.lists("vague", one));
            let mut content = phrase.iter().filter(|word| {
                self.is_content(word) && (!is_vague(word) || self.is_named_here(word))
            });
            let tells_apart =
                |word: &Word| book.bases(&word.folded).iter().any(|one| book.lists("colours", one));
            let head = match book.lists("word-order", "noun_first") {
                true => content.next(),
                false => content.next_back(),
            };
            let head = head.filter(|head| self.is_named_here(head));
            let is_spare = |word: &Word| {
                head.is_some_and(|head| {
                    self.is_content(word)
                        && !self.is_named_here(word)
                        && language.count(&word.folded).or(language.ordinal(&word.folded)).is_none()
                        && !language.reserves(&word.folded)
                        && (is_harmless || !tells_apart(word) || self.is_in_the_prose(word))
                        && !self
                            .lexicon
                            .names(self.world())
                            .share_a_thing(&head.folded, &word.folded)
                })
            };
            kept.extend(phrase.iter().filter(|word| !is_spare(word)).cloned());
        }
        kept
    }

    fn is_in_the_prose(&self, word: &Word) -> bool {
        let (world, actor) = (self.world(), self.actor);
        let prose = self.prose_here.get_or_init(|| Nouns::new(world, actor, &[]).prose_here());
        prose.split(' ').any(|told| self.book.language.differ_only_in_number(told, &word.folded))
    }

    pub(super) fn is_content(&self, word: &Word) -> bool {
        word.folded != ","
            && !word.is_attached()
            && !self.book.is_little(&word.folded)
            && !self.book.language.is(WordClass::Ignored, &word.folded)
    }

    pub(super) fn is_named_here(&self, word: &Word) -> bool {
        let mut forms = in_either_number(self.book.language, &word.folded);
        forms.any(|form| self.names_here.contains(&*form))
    }

    /// Whether anything in the world has it in its name. An article is in many.
    pub(super) fn is_in_a_name(&self, word: &Word) -> bool {
        let (language, names) = (self.book.language, self.lexicon.names(self.world()));
        language.is(WordClass::Ignored, &word.folded)
            || in_either_number(language, &word.folded).any(|form| names.has(&form))
    }

    pub(super) fn is_all_names(&self, words: &[Word]) -> bool {
        let is_article = |word: &Word| self.book.language.is(WordClass::Ignored, &word.folded);
        words.iter().all(|word| is_article(word) || self.is_named_here(word))
            && !words.iter().all(is_article)
    }

    fn begins_with_verb(&self, words: &[Word]) -> bool {
        !Wording::of_each_verb(words, &self.lexicon).is_empty()
    }

    pub(super) fn begins_command(&self, words: &[Word]) -> bool {
        let begins = |word: &Word| {
            self.book.rules(&word.folded).next().is_some()
                || self.lexicon.has_infinitive(&word.folded)
                || self.book.language.direction(&word.folded).is_some()
        };
        words.first().is_some_and(begins) || self.begins_with_verb(words)
    }
}

//! Noun phrases that count or pick: "two coins", "the second key", "all but the lamp".

use rustc_hash::FxHashSet;

use super::nouns::{Candidate, Meaning, Nouns};
use crate::keys::{CORPSE_OF, MONEY};
use crate::language::{Word, WordClass};

/// How many of a ware one command can buy.
const MOST_BOUGHT: usize = 20;
/// An ordinal stands ahead of a name or just after it, so a long phrase need not be searched.
const LAST_PLACE_OF_ORDINAL: usize = 8;
/// What it costs to read a word as a number.
const NUMBER_STEPS: usize = 20;

impl Nouns<'_> {
    /// What the phrase means with its number, ordinal or "all" taken as such.
    pub(super) fn quantified(&self, content: &[&str], words: &[Word]) -> Option<Meaning> {
        let language = self.language;
        let (first, rest) = content.split_first()?;
        if language.is(WordClass::All, first) {
            return match rest {
                [] => Some(Meaning::Everything),
                [count] if language.count(count).is_some() => Some(Meaning::Everything),
                _ => Some(Meaning::EachOf(self.strictly_named(rest)?.candidates().to_vec())),
            };
        }
        self.world.count_steps(NUMBER_STEPS * (1 + content.len().min(LAST_PLACE_OF_ORDINAL)));
        if let Some(count) = language.count(first) {
            let mut candidates = self.closest(rest)?;
            // A heap is one thing, however many coins it has.
            if candidates.iter().all(|one| self.world.is_heap(one.entity)) {
                return Some(Meaning::EachOf(candidates));
            }
            let wares: FxHashSet<_> =
                self.world.wares(self.actor).into_iter().map(|(ware, _)| ware).collect();
            self.world.count_steps(wares.len());
            if let Some(&ware) = candidates.iter().find(|one| wares.contains(&one.entity)) {
                candidates.extend(std::iter::repeat_n(ware, MOST_BOUGHT - 1));
            }
            return Some(Meaning::Several(count, candidates));
        }
        let (at, place) = content
            .iter()
            .take(LAST_PLACE_OF_ORDINAL)
            .enumerate()
            .find_map(|(at, word)| Some((at, language.ordinal(word)?)))?;
        let mut candidates = self.closest(&[&content[..at], &content[at + 1..]].concat())?;
        self.keep_as_spelt(&mut candidates, words);
        Some(Meaning::OneOf(vec![*candidates.get(place)?]))
    }

    /// "10", "10p", "ten coins", "a coin" or "all my money".
    pub(super) fn sum(&self, words: &[Word]) -> Option<i64> {
        let (language, heap) = (self.language, self.world.definition().heap?);
        let naming = self.world.naming(heap, self.language_id)?;
        let is_currency = |word: &&str| naming.words.iter().any(|known| *known.folded == **word);
        let content = self.content(words);
        let (first, unit) = content.split_first()?;
        let is_one = words.first().is_some_and(|word| {
            language.lists("one", &word.folded) || language.is_indefinite(&word.folded)
        });
        let mut signs = first.split(|letter: char| letter.is_ascii_digit());
        let digits = Some(first.trim_matches(|letter: char| !letter.is_ascii_digit()))
            .filter(|_| signs.all(|sign| sign.is_empty() || is_currency(&sign)));
        match language.count(first).or_else(|| language.count(digits?)) {
            _ if !unit.iter().all(is_currency) => None,
            Some(count) => i64::try_from(count).ok(),
            None if language.is(WordClass::All, first) && !unit.is_empty() => {
                Some(self.world.int(self.actor, MONEY))
            }
            None => (is_one && is_currency(first)).then_some(1),
        }
    }

    /// The phrases on each side of "except", as a list that ends in what to leave out.
    pub(super) fn with_exceptions<'w>(
        &self,
        words: &'w [Word],
    ) -> Option<Result<Vec<Meaning>, &'w [Word]>> {
        let at = words.iter().position(|word| self.language.lists("except", &word.folded))?;
        let (wanted, unwanted) = (&words[..at], &words[at + 1..]);
        (!wanted.is_empty() && !unwanted.is_empty()).then(|| {
            let mut meanings = self.listed(wanted, &[])?;
            let unwanted = self.listed(unwanted, &["except"])?;
            meanings.push(Meaning::Except(
                unwanted.iter().flat_map(Meaning::candidates).copied().collect(),
            ));
            Ok(meanings)
        })
    }

    fn closest(&self, content: &[&str]) -> Option<Vec<Candidate>> {
        let meaning = self.strictly_named(content)?;
        // "The second goblin" is not the corpse of the first.
        let is_corpse = |one: &Candidate| self.world.is_set(one.entity, CORPSE_OF);
        let only_corpses = meaning.candidates().iter().all(is_corpse);
        Some(
            meaning
                .candidates()
                .iter()
                .filter(|one| only_corpses || !is_corpse(one))
                .copied()
                .collect(),
        )
    }
}

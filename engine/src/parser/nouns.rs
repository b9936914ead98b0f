//! Which of the things in scope a noun phrase can mean.

use super::sentence::Word;
use crate::definition::{Naming, Phrase};
use crate::keys::CORPSE_OF;
use crate::language::{Language, LanguageId, WordClass};
use crate::{EntityId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Closeness {
    /// A name among words that mean nothing, under `loose-names`.
    Loose,
    /// Every word is from one of its names.
    Partial,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub entity: EntityId,
    pub closeness: Closeness,
    /// The place of the name among the entity's, where that counts.
    pub priority: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Meaning {
    OneOf(Vec<Candidate>),
    EachOf(Vec<Candidate>),
    /// So many of these.
    Several(usize, Vec<Candidate>),
    Everything,
    /// What to leave out of the rest of the list.
    Except(Vec<Candidate>),
}

impl Meaning {
    pub fn candidates(&self) -> &[Candidate] {
        match self {
            Self::OneOf(candidates) | Self::EachOf(candidates) | Self::Several(_, candidates) => {
                candidates
            }
            Self::Everything | Self::Except(_) => &[],
        }
    }

    pub fn closeness(&self) -> Closeness {
        self.candidates()
            .iter()
            .map(|candidate| candidate.closeness)
            .max()
            .unwrap_or(Closeness::Exact)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Nouns<'a> {
    pub world: &'a World,
    pub actor: EntityId,
    pub scope: &'a [EntityId],
    pub language: &'static Language,
    pub language_id: LanguageId,
}

impl<'a> Nouns<'a> {
    pub fn new(world: &'a World, actor: EntityId, scope: &'a [EntityId]) -> Self {
        let language_id = world.language_of(actor);
        Self { world, actor, scope, language: language_id.get(), language_id }
    }

    /// A phrase, or a list of them. The error is the phrase that means nothing here.
    pub fn meanings<'w>(&self, words: &'w [Word]) -> Result<Vec<Meaning>, &'w [Word]> {
        let whole = self.meaning(words);
        if whole.as_ref().is_none_or(|whole| whole.closeness() == Closeness::Loose)
            && let Some(listed) = self.with_exceptions(words)
        {
            return listed;
        }
        let is_link =
            |word: &Word| word.folded == "," || self.language.is(WordClass::And, &word.folded);
        if words.iter().any(is_link)
            && whole.as_ref().is_none_or(|whole| whole.closeness() == Closeness::Loose)
        {
            let phrases = words.split(is_link).filter(|phrase| !phrase.is_empty());
            let listed: Result<Vec<_>, _> =
                phrases.map(|phrase| self.meaning(phrase).ok_or(phrase)).collect();
            return listed
                .and_then(|listed| if listed.is_empty() { Err(words) } else { Ok(listed) });
        }
        whole.map(|meaning| vec![meaning]).ok_or(words)
    }

    /// The entity that the phrase names better than any other.
    pub fn single(&self, words: &[Word]) -> Option<EntityId> {
        let meaning = self.named(&self.content(words), |naming| &naming.words, false);
        let best = meaning.iter().map(|candidate| candidate.closeness).max()?;
        let mut closest = meaning.iter().filter(|candidate| candidate.closeness == best);
        closest.next().filter(|_| closest.next().is_none()).map(|candidate| candidate.entity)
    }

    pub fn shares_a_word(&self, entity: EntityId, words: &[Word]) -> bool {
        let phrases = self
            .world
            .naming(entity, self.language_id)
            .into_iter()
            .flat_map(|naming| &naming.words);
        phrases
            .flat_map(|phrase| self.significant(phrase))
            .any(|known| words.iter().any(|word| word.folded == known))
    }

    pub fn content<'w>(&self, words: &'w [Word]) -> Vec<&'w str> {
        let all = words.iter().map(|word| word.folded.as_str());
        all.filter(|word| *word != "," && !self.language.is(WordClass::Ignored, word)).collect()
    }

    pub fn meaning(&self, words: &[Word]) -> Option<Meaning> {
        let exactly = |entity| Candidate { entity, closeness: Closeness::Exact, priority: 0 };
        if let [word] = words
            // Standing alone, "la" is an article.
&& (word.is_attached() || !self.language.is(WordClass::Ignored, &word.folded))
&& let Some(pronoun) = self.language.pronoun(&word.folded)
        {
            let mut referents = self.world.referents(self.actor, pronoun);
            referents.retain(|referent| self.scope.contains(referent));
            return (!referents.is_empty())
                .then(|| Meaning::EachOf(referents.into_iter().map(exactly).collect()));
        }
        let mut content = self.content(words);
        let is = |class, word: &Word| self.language.is(class, &word.folded);
        if words.iter().any(|word| is(WordClass::Oneself, word))
            && content.iter().all(|word| self.language.is(WordClass::Oneself, word))
        {
            return Some(Meaning::OneOf(vec![exactly(self.actor)]));
        }
        let is_one = words.first().is_some_and(|word| self.language.lists("one", &word.folded));
        if is_one && content.len() > 1 && self.language.lists("one", content[0]) {
            content.remove(0);
        }
        match self.strictly_named(&content) {
            Some(Meaning::EachOf(candidates)) if is_one => Some(Meaning::Several(1, candidates)),
            named => named.or_else(|| self.quantified(&content)).or_else(|| {
                self.by_name(&content, true).filter(|_| self.world.rules().loose_names)
            }),
        }
    }

    /// By the names as written or, failing that, without padding and with words in the other number.
    pub(super) fn strictly_named(&self, content: &[&str]) -> Option<Meaning> {
        self.by_name(content, false).or_else(|| {
            // "Her horse", "the wheel with the moon".
            let is_padding =
                |at: usize| at + 1 < content.len() && self.language.lists("padding", content[at]);
            let content: Vec<_> =
                (0..content.len()).filter(|at| !is_padding(*at)).map(|at| content[at]).collect();
            let namings =
                self.scope.iter().filter_map(|thing| self.world.naming(*thing, self.language_id));
            let known: Vec<_> = namings
                .flat_map(|naming| &naming.words)
                .flat_map(|phrase| phrase.folded.split(' '))
                .collect();
            let respelt = content.iter().map(|word| {
                let kin = known.iter().filter(|own| self.language.differ_only_in_number(own, word));
                kin.min_by_key(|own| own.len()).copied()
            });
            let respelt: Vec<_> = respelt.collect::<Option<_>>()?;
            let candidates = self.named(&respelt, |naming| &naming.words, false);
            let was_plural =
                respelt.iter().zip(&content).any(|(own, typed)| own.len() < typed.len());
            let meaning = if was_plural { Meaning::EachOf } else { Meaning::OneOf };
            (!candidates.is_empty()).then(|| meaning(candidates))
        })
    }

    fn by_name(&self, content: &[&str], loose: bool) -> Option<Meaning> {
        let found = |meaning: &Meaning| !meaning.candidates().is_empty();
        let one = Meaning::OneOf(self.named(content, |naming| &naming.words, loose));
        let each = || Meaning::EachOf(self.named(content, |naming| &naming.plural_words, loose));
        Some(one).filter(found).or_else(|| Some(each()).filter(found))
    }

    fn named(
        &self,
        content: &[&str],
        names: impl Fn(&Naming) -> &Vec<Phrase>,
        loose: bool,
    ) -> Vec<Candidate> {
        if content.is_empty() {
            return Vec::new();
        }
        let candidates = self.scope.iter().filter_map(|&entity| {
            let naming = self.world.naming(entity, self.language_id)?;
            let (closeness, place) = match loose {
                true => (
                    Closeness::Loose,
                    names(naming).iter().position(|name| self.occurs(name, content))?,
                ),
                false => self
                    .strictly(names(naming), &naming.words, content)
                    .or_else(|| self.as_corpse(entity, names(naming), content))?,
            };
            Some(Candidate {
                entity,
                closeness,
                priority: if self.world.rules().loose_names { place } else { 0 },
            })
        });
        candidates.collect()
    }

    /// A corpse also answers to the words for whoever it was, though less well than they do.
    fn as_corpse(
        &self,
        entity: EntityId,
        names: &[Phrase],
        content: &[&str],
    ) -> Option<(Closeness, usize)> {
        let in_life =
            self.world.naming(self.world.value(entity, CORPSE_OF).entity()?, self.language_id)?;
        self.strictly(&in_life.words, names, content)
            .filter(|_| !names.is_empty())
            .map(|_| (Closeness::Partial, names.len()))
    }

    /// A partial match needs one word from `names`, and may take the rest from `qualifiers`.
    fn strictly(
        &self,
        names: &[Phrase],
        qualifiers: &[Phrase],
        content: &[&str],
    ) -> Option<(Closeness, usize)> {
        let within = |phrases: &[Phrase], word: &str| {
            let has_it = |phrase: &Phrase| {
                phrase
                    .folded
                    .as_bytes()
                    .split(|byte| *byte == b' ')
                    .any(|known| known == word.as_bytes())
            };
            phrases.iter().any(|phrase| phrase.folded.len() >= word.len() && has_it(phrase))
        };
        if !content.iter().any(|word| within(names, word)) {
            return None;
        }
        if let Some(place) =
            names.iter().position(|name| self.significant(name).eq(content.iter().copied()))
        {
            return Some((Closeness::Exact, place));
        }
        content
            .iter()
            .all(|word| within(names, word) || within(qualifiers, word))
            .then_some((Closeness::Partial, 0))
    }

    fn occurs(&self, name: &Phrase, content: &[&str]) -> bool {
        let name: Vec<_> = self.significant(name).collect();
        !name.is_empty() && content.windows(name.len()).any(|stretch| stretch == name)
    }

    fn significant<'p>(&self, phrase: &'p Phrase) -> impl Iterator<Item = &'p str> + use<'p> {
        let language = self.language;
        phrase.folded.split(' ').filter(move |word| !language.is(WordClass::Ignored, word))
    }
}

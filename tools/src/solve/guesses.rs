//! Commands for the scripts that read raw text: the verbs that they name, with the words and things
//! that they name close to each.

use std::rc::Rc;

use ager_engine::EntityId;
use ager_engine::language::fold;
use ager_engine::parser::Lexicon;

use super::candidates::{Candidate, Dependence};
use super::cues::{Cue, Cues};
use super::reads::Reads;
use super::scene::Scene;

/// With more words than this near a verb, they are tried alone and not in pairs.
const MOST_PAIRED_WORDS: usize = 8;

/// Of verbs that a script takes alike, the rest are tried only with single things.
const MOST_SYNONYMS: usize = 2;

struct Guesser<'a> {
    scene: &'a Scene<'a>,
    lexicon: &'a Lexicon,
    owner: EntityId,
    reads: Rc<Reads>,
    /// As between a door and its key. Scripts seldom care which word it is.
    link: &'a str,
    all: &'a mut Vec<Candidate>,
}

pub fn add(scene: &Scene, all: &mut Vec<Candidate>) {
    let lexicon = scene.table.game.lexicon(scene.world.language_of(scene.player));
    let unlocking = scene.table.analysis.phrasing("unlock", 2).map(|phrasing| phrasing.with(&[]));
    let link = unlocking.as_deref().and_then(|words| words.split(' ').nth(1)).unwrap_or_default();
    for owner in scene.owners() {
        let is_reader = |name: &String| {
            name.contains("parseCommand") || name == "on_command" || name == "preprocessCommand"
        };
        for cues in scene.cues(owner).filter(|cues| cues.names.iter().any(is_reader)) {
            let reads = scene.table.analysis.reads(scene.world, owner, None);
            let mut guesser = Guesser { scene, lexicon: &lexicon, owner, reads, link, all };
            cues.forced.iter().for_each(|command| guesser.push(&[command], &[]));
            cues.words.iter().for_each(|cue| guesser.add(cues, cue));
        }
    }
}

impl Guesser<'_> {
    fn add(&mut self, cues: &Cues, cue: &Cue) {
        // Such a hook sees the whole command, so any of its strings may begin one.
        let sees_line =
            cues.names.contains("on_command") || cues.names.contains("preprocessCommand");
        let Some(verb) = self.verb(&cue.text).or_else(|| sees_line.then(|| cue.text.clone()))
        else {
            // It may be a choice from a menu.
            return self.push(&[&cue.text], &[]);
        };
        let scene = self.scene;
        let is_around = scene.around.contains(&self.owner);
        let own = scene.things.iter().find(|thing| thing.0 == self.owner && !is_around);
        let named = scene.table.analysis.things_named(&cue.near_strings);
        let is_named = |thing: &&(EntityId, String)| named.contains(&scene.world.original(thing.0));
        let focal: Vec<_> = own.into_iter().chain(scene.things.iter().filter(is_named)).collect();
        let owner = self.owner;
        let is_its = |thing: EntityId| thing == owner || scene.world.holder(thing) == Some(owner);
        if is_around {
            self.push(&[&verb], &[]);
        }
        for (thing, name) in scene.things.iter().filter(|one| is_around || is_its(one.0)) {
            self.push(&[&verb, name], &[*thing]);
        }
        if cue.synonyms >= MOST_SYNONYMS {
            return;
        }
        let words: Vec<_> =
            cue.near_words.iter().filter(|word| !self.is_only_a_verb(word)).collect();
        for word in &words {
            self.push(&[&verb, word], &[]);
            for (thing, name) in &focal {
                self.push(&[&verb, word, name], &[*thing]);
                self.push(&[&verb, name, self.link, word], &[*thing]);
            }
            for other in
                words.iter().filter(|other| *other != word && words.len() <= MOST_PAIRED_WORDS)
            {
                self.push(&[&verb, word, other], &[]);
            }
        }
        let takes_pairs = cues.names.iter().any(|name| {
            name.contains("parseCommand")
                && ["Obj", "Generic"].iter().any(|sign| name.contains(sign))
        });
        for (one, name) in &focal {
            for other in scene.things.iter().filter(|other| other.0 != *one) {
                if is_named(&other)
                    || takes_pairs && (scene.is_portable(*one) || scene.is_portable(other.0))
                {
                    self.push(&[&verb, name, self.link, &other.1], &[*one, other.0]);
                    self.push(&[&verb, &other.1, self.link, name], &[*one, other.0]);
                }
            }
        }
    }

    /// As a player would write it: a script may test for only its stem.
    fn verb(&self, word: &str) -> Option<String> {
        let language = self.lexicon.language;
        let form = self.lexicon.verb(word).filter(|_| !word.contains(' '))?;
        let mut whole = language
            .infinitives_of(word)
            .filter(|_| !language.is_infinitive(&fold(form.infinitive)));
        let whole = whole.find(|infinitive| {
            self.lexicon.verb(infinitive).is_some_and(|form| form.infinitive == infinitive)
        });
        Some(whole.unwrap_or_else(|| word.replace('_', " ")))
    }

    /// In English any word could be a verb, so only those of the grammar are ruled out.
    fn is_only_a_verb(&self, word: &str) -> bool {
        self.lexicon
            .verb(word)
            .is_some_and(|form| form.ids().next().is_some() && fold(form.infinitive) == fold(word))
            && self.lexicon.language.direction(&fold(word)).is_none()
    }

    fn push(&mut self, words: &[&str], objects: &[EntityId]) {
        // What the parser makes of a guess that no script wants is no more than a detour.
        let (analysis, world) = (&self.scene.table.analysis, self.scene.world);
        let reads = objects.iter().map(|thing| analysis.reads(world, *thing, None));
        let candidate = Candidate {
            depends_on: Dependence::Scripts(reads.chain([Rc::clone(&self.reads)]).collect(), false),
            text: words.join(" "),
            objects: objects.into(),
            is_aimless: true,
            ..Candidate::default()
        };
        self.all.push(candidate);
    }
}

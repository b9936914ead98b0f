//! Grammar lines such as `put|place {things} in|into {thing}`, and fitting words to them.

use super::is_word_letter;
use std::ops::Range;

use smallvec::SmallVec;

use super::Word;
use crate::language::{Language, fold_phrase};

/// Matching tries every division of the words, so a line must stay short.
const MAX_PARTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    Thing,
    /// Anything but a creature.
    Item,
    /// Something that the actor carries.
    Held,
    Mobile,
    Exit,
    /// A spell that the actor knows.
    Spell,
    /// A room that the actor has been in.
    Place,
    /// Any words, which unlike `Text` end where a command does.
    Topic,
    Number,
    /// A sum, with or without the world's word for its money.
    Money,
    Text,
    /// Text with a dot or a slash in it.
    File,
}

const SLOTS: [(&str, SlotKind, bool); 15] = [
    ("thing", SlotKind::Thing, false),
    ("things", SlotKind::Thing, true),
    ("item", SlotKind::Item, false),
    ("items", SlotKind::Item, true),
    ("held", SlotKind::Held, false),
    ("mobile", SlotKind::Mobile, false),
    ("mobiles", SlotKind::Mobile, true),
    ("exit", SlotKind::Exit, false),
    ("spell", SlotKind::Spell, false),
    ("place", SlotKind::Place, false),
    ("topic", SlotKind::Topic, false),
    ("number", SlotKind::Number, false),
    ("money", SlotKind::Money, false),
    ("text", SlotKind::Text, false),
    ("file", SlotKind::File, false),
];

/// What a thing must plainly be for a line to apply at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Creature,
    Door,
    Drink,
    Food,
    Garment,
    Light,
    Liquid,
    /// It opens or locks.
    Openable,
    /// Anything but what one gets into by a door or a lid.
    Surface,
    Vehicle,
    Weapon,
}

const SORTS: [(&str, Sort); 11] = [
    ("creature", Sort::Creature),
    ("door", Sort::Door),
    ("drink", Sort::Drink),
    ("food", Sort::Food),
    ("garment", Sort::Garment),
    ("light", Sort::Light),
    ("liquid", Sort::Liquid),
    ("openable", Sort::Openable),
    ("surface", Sort::Surface),
    ("vehicle", Sort::Vehicle),
    ("weapon", Sort::Weapon),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct GrammarSlot {
    pub kind: SlotKind,
    pub sort: Option<Sort>,
    pub many: bool,
    /// 0 for the intent's first value, 1 for its second.
    pub position: usize,
}

#[derive(Clone, Debug)]
enum Part {
    Word { alternatives: Vec<String>, optional: bool },
    Slot(GrammarSlot),
}

/// Something that only some worlds have, with the stock grammar that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Seats, vehicles and covers.
    Places,
    Fights,
    Moves,
    Aiming,
    Missiles,
    Money,
    /// Other players.
    Company,
}

impl Feature {
    /// As a language file marks their lines.
    pub(super) const NAMED: [(&str, Self); 7] = [
        ("(places)", Self::Places),
        ("(fights)", Self::Fights),
        ("(moves)", Self::Moves),
        ("(aiming)", Self::Aiming),
        ("(missiles)", Self::Missiles),
        ("(money)", Self::Money),
        ("(company)", Self::Company),
    ];
}

#[derive(Clone, Debug)]
pub struct GrammarLine {
    /// The alternatives for the first word, as written.
    pub verbs: Vec<String>,
    /// What a world must have for this stock line to be among its own.
    pub needs: Option<Feature>,
    parts: Vec<Part>,
    /// The first verb with any pronoun of its own, such as "quitarse", and the parts that this covers.
    head: (String, usize),
}

/// One way in which words fit a line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fit {
    pub slots: SmallVec<[(GrammarSlot, Range<usize>); 2]>,
    pub literals: usize,
    may_end_early: bool,
    /// If the words ran out ahead of the last slot: the words that would lead to it, and its kind.
    pub missing: Option<(Vec<String>, SlotKind)>,
}

impl GrammarLine {
    pub fn parse(text: &str, language: &Language) -> Result<Self, String> {
        let mut tokens = text.split_whitespace();
        let head = tokens.next().ok_or("the grammar is empty")?;
        if head.contains(['{', '[']) {
            return Err("a grammar line must begin with a verb".into());
        }
        let first = head.split('|').next().unwrap_or(head).to_lowercase();
        let mut line = Self { verbs: Vec::new(), needs: None, parts: Vec::new(), head: (first, 0) };
        for verb in head.split('|').map(str::to_lowercase) {
            single_word(&verb)?;
            let reflexive = language.split_reflexive(&verb);
            if let Some((_, pronoun)) = reflexive.filter(|_| line.parts.is_empty()) {
                line.parts
                    .push(Part::Word { alternatives: vec![pronoun.to_owned()], optional: true });
            }
            line.verbs
                .push(reflexive.map_or(verb.as_str(), |(infinitive, _)| infinitive).to_owned());
        }
        line.head.1 = line.parts.len();
        for token in tokens {
            let part = match token.strip_prefix('{') {
                Some(slot) => Part::Slot(parse_slot(slot, line.slots().count())?),
                None => parse_word(token, language)?,
            };
            line.parts.push(part);
        }
        if let Some(Part::Word { alternatives, optional: false }) = line.parts.first()
            && let Some(reflexive) = language.with_reflexive(&line.head.0, &alternatives[0])
        {
            line.head = (reflexive, 1);
        }
        let mut positions: Vec<_> = line.slots().map(|slot| slot.position).collect();
        positions.sort_unstable();
        if !matches!(positions[..], [] | [0] | [0, 1]) {
            return Err("a line takes at most two slots, one numbered 1 and one numbered 2".into());
        }
        if line.parts.len() > MAX_PARTS {
            return Err(format!("a line takes at most {MAX_PARTS} words and slots after its verb"));
        }
        Ok(line)
    }

    /// Its slots in the intent's order, with every kind of entity as `Thing`.
    pub fn signature(&self) -> Vec<SlotKind> {
        let general = self.slot_kinds().into_iter().map(|kind| match kind {
            SlotKind::Item | SlotKind::Held | SlotKind::Mobile => SlotKind::Thing,
            SlotKind::File => SlotKind::Text,
            SlotKind::Money => SlotKind::Number,
            other => other,
        });
        general.collect()
    }

    /// In the intent's order.
    pub(crate) fn slot_kinds(&self) -> Vec<SlotKind> {
        let mut slots: Vec<_> = self.slots().collect();
        slots.sort_by_key(|slot| slot.position);
        slots.into_iter().map(|slot| slot.kind).collect()
    }

    /// Its shortest command, with these words for the intent's values.
    pub(crate) fn spelt(&self, objects: &[&str]) -> String {
        self.spelt_with(objects, false)
    }

    pub(crate) fn spelt_with(&self, objects: &[&str], all_words: bool) -> String {
        // "Talk to Joe" reads better than "talk Joe".
        let leads_to_someone = |at: usize| {
            matches!(
                self.parts.get(at + 1),
                Some(Part::Slot(GrammarSlot { kind: SlotKind::Mobile, .. }))
            )
        };
        let parts = self.parts.iter().enumerate().skip(self.head.1);
        let rest = parts.filter_map(|(at, part)| match part {
            Part::Word { optional: true, .. } if !all_words && !leads_to_someone(at) => None,
            Part::Word { alternatives, .. } => alternatives.first().map(String::as_str),
            Part::Slot(slot) => objects.get(slot.position).copied(),
        });
        [self.head.0.as_str()].into_iter().chain(rest).collect::<Vec<_>>().join(" ")
    }

    /// What follows the words that the line has after its verb, if it requires any and `typed`
    /// begins with them. Only a space ends a word here, since "partida.sav" is a file.
    pub(crate) fn after_its_words<'t>(
        &self,
        typed: &'t str,
        language: &Language,
    ) -> Option<&'t str> {
        let (mut rest, mut has_required) = (typed.trim_start(), false);
        for part in &self.parts {
            let Part::Word { alternatives, optional } = part else { break };
            let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
            if alternatives.contains(&language.plain_word(word)) {
                rest = after.trim_start();
                has_required |= !optional;
            } else if !optional {
                return None;
            }
        }
        has_required.then_some(rest)
    }

    /// Whether it is only for things of some sort, and so is no way to type the verb as a rule.
    pub(crate) fn is_for_a_sort(&self) -> bool {
        self.slots().any(|slot| slot.sort.is_some())
    }

    pub(crate) fn takes_text(&self) -> bool {
        self.slots().any(|slot| matches!(slot.kind, SlotKind::Text | SlotKind::File))
    }

    /// The line's words after its verb.
    pub(crate) fn words(&self) -> impl Iterator<Item = &String> {
        self.parts.iter().flat_map(|part| match part {
            Part::Word { alternatives, .. } => &alternatives[..],
            Part::Slot(_) => &[],
        })
    }

    /// Whether the word stands between its two slots, as "with" may.
    pub(crate) fn links_with(&self, word: &str) -> bool {
        let mut between = self.parts.split(|part| matches!(part, Part::Slot(_))).skip(1);
        let is_it = |part: &Part| matches!(part, Part::Word { alternatives, .. } if alternatives.iter().any(|one| one == word));
        between.next().is_some_and(|parts| parts.iter().any(is_it)) && between.next().is_some()
    }

    fn slots(&self) -> impl Iterator<Item = GrammarSlot> + '_ {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Slot(slot) = part { Some(*slot) } else { None })
    }

    /// Whether two slots meet, so that only the nouns themselves say where one ends.
    pub(crate) fn has_adjacent_slots(&self) -> bool {
        self.parts.windows(2).any(|pair| matches!(pair, [Part::Slot(_), Part::Slot(_)]))
    }

    /// Every way in which the words after the verb fit, wholly or, if `in_part`, but for the last slot.
    pub(crate) fn fits(&self, words: &[Word], in_part: bool) -> Vec<Fit> {
        let mut found = Vec::new();
        // The "te" of "asómate" is part of the verb, and never its object.
        let own = match (self.parts.first(), words.first()) {
            (Some(Part::Word { alternatives, optional: true }), Some(word)) => {
                usize::from(self.head.1 == 1 && alternatives.contains(&word.folded))
            }
            _ => 0,
        };
        let may_end_early = in_part && !self.is_for_a_sort();
        let start = Fit { may_end_early, literals: own, ..Fit::default() };
        extend(&self.parts[own..], words, own, &start, &mut found);
        found
    }
}

fn extend(parts: &[Part], words: &[Word], at: usize, fit: &Fit, found: &mut Vec<Fit>) {
    if at == words.len() && fit.may_end_early {
        let missing = what_is_missing(parts);
        found.extend(missing.map(|missing| Fit { missing: Some(missing), ..fit.clone() }));
    }
    match parts.split_first() {
        None if at == words.len() => found.push(fit.clone()),
        None => {}
        Some((Part::Word { alternatives, optional }, rest)) => {
            if words.get(at).is_some_and(|word| !word.quoted && alternatives.contains(&word.folded))
            {
                extend(
                    rest,
                    words,
                    at + 1,
                    &Fit { literals: fit.literals + 1, ..fit.clone() },
                    found,
                );
            }
            if *optional {
                extend(rest, words, at, fit, found);
            }
        }
        Some((Part::Slot(slot), rest)) => {
            // Text may be all punctuation, and so have no words.
            let shortest = at + usize::from(slot.kind != SlotKind::Text);
            // The last slot takes all but the few words that the line has after it.
            let is_last = rest.iter().all(|part| matches!(part, Part::Word { .. }));
            let first_end = if is_last { words.len().saturating_sub(rest.len()) } else { 0 };
            for end in shortest.max(first_end)..=words.len() {
                let mut longer = fit.clone();
                longer.slots.push((*slot, at..end));
                extend(rest, words, end, &longer, found);
            }
        }
    }
}

/// The words ahead of the next slot, and that slot's kind.
fn what_is_missing(parts: &[Part]) -> Option<(Vec<String>, SlotKind)> {
    let mut leading = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        // "Talk to whom?" reads better with its optional word.
        let leads_to_slot =
            leading.is_empty() && matches!(parts.get(index + 1), Some(Part::Slot(_)));
        match part {
            Part::Word { optional: true, .. } if !leads_to_slot => {}
            Part::Word { alternatives, .. } => leading.extend(alternatives.first().cloned()),
            Part::Slot(slot) => return Some((leading, slot.kind)),
        }
    }
    None
}

fn parse_slot(token: &str, next_position: usize) -> Result<GrammarSlot, String> {
    let inside =
        token.strip_suffix('}').ok_or_else(|| format!("`{{{token}` has no closing brace"))?;
    let (name, position) = match inside.split_once(':') {
        None => (inside, next_position),
        Some((name, "1")) => (name, 0),
        Some((name, "2")) => (name, 1),
        Some((_, other)) => return Err(format!("a slot is numbered 1 or 2, not `{other}`")),
    };
    if let Some(&(_, sort)) = SORTS.iter().find(|sort| sort.0.eq_ignore_ascii_case(name)) {
        return Ok(GrammarSlot { kind: SlotKind::Thing, sort: Some(sort), many: false, position });
    }
    let &(_, kind, many) =
        SLOTS.iter().find(|slot| slot.0.eq_ignore_ascii_case(name)).ok_or_else(|| {
            format!(
                "`{{{name}}}` is not a slot; these are: {}",
                [&SLOTS.map(|slot| slot.0)[..], &SORTS.map(|sort| sort.0)].concat().join(", ")
            )
        })?;
    Ok(GrammarSlot { kind, sort: None, many: many && position == 0, position })
}

fn parse_word(token: &str, language: &Language) -> Result<Part, String> {
    let bracketed = token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let alternatives = bracketed.unwrap_or(token).split('|').map(|word| {
        let word = single_word(word)?;
        Ok(language.expansion(&word).map_or(word, |(first, _)| first.to_owned()))
    });
    Ok(Part::Word {
        alternatives: alternatives.collect::<Result<_, String>>()?,
        optional: bracketed.is_some(),
    })
}

fn single_word(word: &str) -> Result<String, String> {
    if word.is_empty() || !word.chars().all(is_word_letter) {
        return Err(format!(
            "`{word}` is not a word; write alternatives as `a|b` and an optional word as `[a]`"
        ));
    }
    Ok(fold_phrase(word))
}

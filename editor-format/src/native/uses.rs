//! Light, food, answers, topics, money, score and hints. `docs/adventures.md` is the reference.

use ager_engine::definition::{Hints, SetReply, Text};
use ager_engine::source::{Code, Diagnostic};
use ager_engine::{Value, verbs};
use rustc_hash::FxHashMap;

use super::Reader;
use super::declaring::Thing;
use super::values::{Source, each_word};
use crate::dialect::attributes as attr;
use crate::xml::Element;

impl Reader<'_, '_> {
    pub(super) fn read_uses(&mut self, thing: &Thing) {
        let entity = thing.entity;
        self.builder.definition.has_shops |=
            self.stored(entity, &attr::SELLS).is_some() || thing.has(&attr::BUYS);
        self.builder.definition.has_money |= thing.has(&attr::MONEY) || thing.has(&attr::PRICE);
        if thing.own().is("entity") && self.read_or_default(thing, &attr::GLOBAL) {
            self.builder.definition.globals.push(entity);
        }
        let [supporter, edible, drinkable] = [&attr::SUPPORTER, &attr::EDIBLE, &attr::DRINKABLE]
            .map(|row| self.read_or_default(thing, row));
        // A thing's own answers come ahead of its prototype's.
        let answers =
            thing.layers.iter().rev().flat_map(|layer| self.read_answers(layer)).collect();
        let defined = self.builder.entity(entity);
        defined.answers = answers;
        let abilities = &mut defined.abilities;
        (abilities.supporter, abilities.edible, abilities.drinkable) =
            (supporter, edible, drinkable);
        abilities.container |= supporter;
    }

    /// Those to the same verb are one answer: its translations, or its conditional parts.
    fn read_answers(&mut self, owner: &Element) -> Vec<SetReply> {
        let mut answers: Vec<SetReply> = Vec::new();
        for element in owner.all("answer") {
            let Some(to) = self.written(element, &attr::ANSWER_TO) else { continue };
            let passage = self.read_passage(element);
            for verb in each_word(to) {
                let known = verbs::ids(&self.builder.definition);
                if !known.contains(&verb) {
                    let mistake = Diagnostic::error(
                        to.span,
                        format!("there is no verb with the id `{verb}`"),
                    )
                    .code(Code::UnknownVerb);
                    let meant = verbs::id_for_word(&self.builder.definition, verb);
                    let mistake = mistake.suggest(verb, known).instead(meant);
                    self.report(mistake);
                }
                match answers.iter_mut().find(|answer| answer.cues == [verb]) {
                    Some(answer) => answer.text.0.push(passage.clone()),
                    None => answers.push(SetReply {
                        cues: vec![verb.into()],
                        text: Text(vec![passage.clone()]),
                    }),
                }
            }
        }
        answers
    }

    pub(super) fn read_hints(&mut self, root: &Element) {
        let mut indices = FxHashMap::default();
        for element in root.all("hint") {
            let Some(puzzle) = self.written(element, &attr::HINT_FOR).map(|name| name.value.trim())
            else {
                continue;
            };
            let step = self.read_passage(element);
            let all = &mut self.builder.definition.hints;
            let index = *indices.entry(puzzle).or_insert(all.len());
            match all.get_mut(index) {
                Some(hints) => hints.steps.0.push(step),
                None => all.push(Hints {
                    puzzle: puzzle.into(),
                    steps: Text(vec![step]),
                    span: element.span,
                }),
            }
        }
    }

    /// A ware with no price would be free, and one that lies about could be walked off with.
    pub(super) fn check_wares(&mut self, things: &[Thing]) {
        for thing in things {
            let Some(sells) = thing.get(&attr::SELLS) else { continue };
            for ware in
                self.stored(thing.entity, &attr::SELLS).map(Value::entities).unwrap_or_default()
            {
                let fault = match self.stored(ware, &attr::PRICE) {
                    None => "has no `price`",
                    Some(_) if self.builder.is_placed(ware) => {
                        "is in play; sell an item that is `like` it and in nothing"
                    }
                    Some(_) => continue,
                };
                let message = format!("the ware `{}` {fault}", self.builder.entity(ware).id);
                self.report(Diagnostic::error(sells.span, message));
            }
        }
    }
}

//! Light, food, answers, topics, money, score and hints. `docs/adventures.md` is the reference.

use ager_engine::definition::{Hints, SetReply, Text};
use ager_engine::keys::{self, Key};
use ager_engine::source::{Code, Diagnostic};
use ager_engine::{EntityId, Kind, Value, verbs};
use rustc_hash::FxHashMap;

use super::Reader;
use super::declaring::Thing;
use crate::xml::Element;

const FLAGS: [(Key, &str); 6] = [
    (keys::DARK, "dark"),
    (keys::LIGHT, "light"),
    (keys::ON, "on"),
    (keys::HIDDEN, "hidden"),
    (keys::BUYS, "buys"),
    (keys::OBEYS, "obeys"),
];
const AMOUNTS: [(Key, &str); 5] = [
    (keys::HEALS, "heals"),
    (keys::RESTORES, "restores"),
    (keys::POINTS, "points"),
    (keys::MONEY, "money"),
    (keys::PRICE, "price"),
];

impl Reader<'_, '_> {
    pub(super) fn read_uses(&mut self, thing: &Thing) {
        let entity = thing.entity;
        for (key, name) in FLAGS {
            self.set_flag(entity, key, thing.attribute(name));
        }
        for (key, name) in AMOUNTS {
            if let Some(amount) = self.at_least(0, thing.attribute(name)) {
                self.builder.set(entity, key, amount);
            }
        }
        let wares = self.refer_each(entity, thing.attribute("sells"), &[Kind::Item]);
        if !wares.is_empty() {
            self.builder.definition.has_shops = true;
            self.builder.set(entity, keys::WARES, wares.into_iter().collect::<Value>());
        }
        let [supporter, edible, drinkable] = ["supporter", "edible", "drinkable"]
            .map(|name| self.flag(thing.attribute(name)) == Some(true));
        // A thing's own answers come ahead of its prototype's.
        let answers =
            thing.layers.iter().rev().flat_map(|layer| self.read_answers(layer)).collect();
        let defined = self.builder.entity(entity);
        defined.answers = answers;
        let abilities = &mut defined.abilities;
        (abilities.supporter, abilities.edible, abilities.drinkable) =
            (supporter, edible, drinkable);
        abilities.container |= supporter;
        abilities.topic = thing.own().is("topic");
    }

    /// Those to the same verb are one answer: its translations, or its conditional parts.
    fn read_answers(&mut self, owner: &Element) -> Vec<SetReply> {
        let mut answers: Vec<SetReply> = Vec::new();
        for element in owner.all("answer") {
            let Some(to) = self.required(element, "to") else { continue };
            let passage = self.read_passage(element);
            for verb in super::attributes::each_id(to) {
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

    pub(super) fn read_progress(&mut self, root: &Element) {
        if let Some(most) = self.at_least(0, root.attribute("max-score")) {
            self.builder.set(EntityId::WORLD, keys::MAX_SCORE, most);
        }
        let mut indices = FxHashMap::default();
        for element in root.all("hint") {
            let Some(puzzle) = self.required(element, "for").map(|name| name.value.trim()) else {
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
            let Some(sells) = thing.attribute("sells") else { continue };
            for ware in
                self.builder.get(thing.entity, keys::WARES).map(Value::entities).unwrap_or_default()
            {
                let fault = match self.builder.get(ware, keys::PRICE) {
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

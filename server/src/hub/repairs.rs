//! An operator's changes to things in play. The world's files are left alone.

use ager_engine::language::first_word;
use ager_engine::message::Message;
use ager_engine::output::Style;
use ager_engine::{EntityId, Kind};

use super::commands::Call;
use super::{Hub, Outcome};

impl Hub {
    /// `ID [PLAYER]`.
    pub(super) fn load(&mut self, call: &Call) -> Outcome {
        let (id, name) = first_word(call.text);
        let model = self.entity_named(call, id)?;
        let recipient = if name.is_empty() { call.seat.body } else { self.body_named(name)? };
        let copy = self.shared.game.load_copy(model, recipient);
        let copy = copy.ok_or(Message::new("operator.not-loadable").with("id", id))?;
        self.confirm_place(call, copy)
    }

    /// `THING NAME VALUE`, where the name is a script's for a property, or `skill.NAME`.
    pub(super) fn change(&mut self, call: &Call) -> Outcome {
        let (thing, rest) = first_word(call.text);
        let (name, value) = first_word(rest);
        if value.is_empty() {
            return Err(Message::new("operator.usage").with("usage", Message::new("help.operator")));
        }
        let id = self.shared.game.world.id(self.nearest_named(call, thing)?).into_owned();
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let is_literal =
            value.parse::<i64>().is_ok() || value.parse::<bool>().is_ok() || value == "()";
        let literal = if is_literal { value.to_owned() } else { quoted(value) };
        let assignment = match name.strip_prefix("skill.") {
            Some(skill) => format!("it.set_skill({}, {literal})", quoted(skill)),
            None => format!("it[{}] = {literal}", quoted(&name.replace('-', "_"))),
        };
        let statement = format!("let it = entity({}); {assignment};", quoted(&id));
        let outcome = self.shared.game.amend(call.seat.body, &statement);
        outcome.map_err(|cause| Message::new("operator.failed").with("cause", cause))?;
        let done = Message::new("operator.changed").with("id", id).with("name", name);
        self.confirm_to(call, &done.with("value", value))
    }

    /// `THING PLACE`.
    pub(super) fn relocate(&mut self, call: &Call) -> Outcome {
        let (thing, place) = first_word(call.text);
        let thing = self.movable(call, thing)?;
        let place = match self.shared.game.world.kind(thing) {
            Kind::Mobile => self.room_named(call, place)?,
            _ => self.nearest_named(call, place)?,
        };
        let outcome = self.shared.game.relocate(thing, place);
        outcome
            .map_err(|cause| Message::new("operator.failed").with("cause", cause.to_string()))?;
        self.confirm_place(call, thing)
    }

    pub(super) fn purge(&mut self, call: &Call) -> Outcome {
        let thing = self.movable(call, call.text)?;
        let done = Message::new("operator.purged").with("id", &*self.shared.game.world.id(thing));
        self.shared.game.purge(thing);
        self.confirm_to(call, &done)
    }

    /// `PLAYER` gives back what is in their corpses, and `PLAYER SUM` gives money.
    pub(super) fn refund(&mut self, call: &Call) -> Outcome {
        let (key, sum) = self.addressee(call.language, call.text)?;
        let body = self.body_named(&key)?;
        let (things, money) = match sum.parse::<u32>() {
            _ if sum.is_empty() => self.shared.game.return_belongings(body),
            Ok(sum) => {
                self.shared.game.world.pay(body, sum.into());
                (Vec::new(), sum.into())
            }
            Err(_) => return Err(Message::new("parser.not-a-number").with("words", sum)),
        };
        if things.is_empty() && money == 0 {
            return Err(self.about("operator.nothing-lost", &key));
        }
        let world = &self.shared.game.world;
        let ids: Vec<_> = things.iter().map(|thing| &*world.entity(*thing).id).collect();
        let message = if ids.is_empty() { "operator.refunded-money" } else { "operator.refunded" };
        let done = self.about(message, &key).with("ids", ids.join(", "));
        if let Some(link) = self.link_to(&key) {
            self.tell(link, Style::Important, &Message::new("operator.made-good"));
        }
        self.confirm_to(call, &done.with("money", money.to_string()))
    }

    /// An item, or a creature that nobody plays.
    fn movable(&self, call: &Call, name: &str) -> Result<EntityId, Message> {
        let (world, thing) = (&self.shared.game.world, self.nearest_named(call, name)?);
        let is_movable = matches!(world.kind(thing), Kind::Item | Kind::Mobile)
            && !world.is_part(thing)
            && !world.is_player(thing)
            && Some(thing) != world.definition().model();
        is_movable.then_some(thing).ok_or(Message::new("operator.not-movable").with("id", name))
    }

    pub(super) fn body_named(&self, name: &str) -> Result<EntityId, Message> {
        let body = self.bodies.get(&self.known(name)?).copied();
        body.ok_or(Message::new("operator.no-body").with("name", name))
    }

    fn confirm_place(&mut self, call: &Call, thing: EntityId) -> Outcome {
        let world = &self.shared.game.world;
        let called =
            |one| world.get(one, ager_engine::keys::NAME).map_or(world.id(one), Into::into);
        let place = world.holder(thing).map(called).unwrap_or_default();
        let done =
            Message::new("operator.placed").with("id", &*world.id(thing)).with("place", &*place);
        self.confirm_to(call, &done)
    }
}

//! Builders' commands, as edits for whoever keeps the world's files; and who may build where.

use ager_engine::keys::{BUILDS, ROLE};
use ager_engine::language::{Direction, LanguageId, first_word, fold};
use ager_engine::message::Message;
use ager_engine::{EntityId, Kind, Value};
use ager_session::commission::{Commission, Rights, Work};

use super::commands::Call;
use super::rereading::Job;
use super::settings::switch;
use super::{Hub, Outcome};
use crate::accounts::Role;

impl Hub {
    /// `ID NAME` makes one. By itself, it lists the caller's.
    pub(super) fn area(&mut self, call: &Call) -> Outcome {
        let (id, name) = first_word(call.text);
        if name.is_empty() {
            return self.confirm_areas(call, &call.seat.key);
        }
        self.commission(call, "area", Work::Area { id: id.into(), name: name.into() })
    }

    pub(super) fn dig(&mut self, call: &Call) -> Outcome {
        let (direction, name) = direction_and_rest(call)?;
        self.commission(call, "dig", Work::Dig { direction, name: name.into() })
    }

    pub(super) fn link(&mut self, call: &Call) -> Outcome {
        let (direction, room) = direction_and_rest(call)?;
        let room = self.written_id(self.room_named(call, room)?)?;
        self.commission(call, "link", Work::Link { direction, room })
    }

    /// `THING: TEXT`, or only the text of the room.
    pub(super) fn describe(&mut self, call: &Call) -> Outcome {
        let named = call.text.split_once(':').and_then(|(name, text)| {
            Some((self.nearest_named(call, name.trim()).ok()?, text.trim()))
        });
        let (thing, text) =
            named.map_or_else(|| self.here(call).map(|room| (room, call.text)), Ok)?;
        let (thing, text) = (self.written_id(thing)?, required(text)?.replace("\\n", "\n"));
        self.commission(call, "describe", Work::Describe { thing, text })
    }

    pub(super) fn create(&mut self, call: &Call) -> Outcome {
        let (model, name) = first_word(call.text);
        let kind = ["item", "mobile", "detail"].into_iter().find(|kind| {
            let list = format!("build-{kind}");
            [call.language, LanguageId::default()]
                .iter()
                .any(|one| one.get().lists(&list, &fold(model)))
        });
        let work =
            Work::Create { model: kind.unwrap_or(model).into(), name: required(name)?.into() };
        self.commission(call, "create", work)
    }

    pub(super) fn set(&mut self, call: &Call) -> Outcome {
        let (thing, rest) = self.leading_thing(call)?;
        let (setting, value) = first_word(required(rest)?);
        self.commission(
            call,
            "set",
            Work::Set { thing, setting: setting.into(), value: value.into() },
        )
    }

    pub(super) fn script(&mut self, call: &Call) -> Outcome {
        let (thing, code) = self.leading_thing(call)?;
        self.commission(call, "script", Work::Script { thing, code: code.into() })
    }

    pub(super) fn remove(&mut self, call: &Call) -> Outcome {
        let thing = self.written_id(self.nearest_named(call, required(call.text)?)?)?;
        self.commission(call, "remove", Work::Remove { thing })
    }

    pub(super) fn undo(&mut self, call: &Call) -> Outcome {
        self.commission(call, "undo", Work::Undo)
    }

    /// `NAME AREA`. The area need not exist yet, since its builder can make it.
    pub(super) fn assign(&mut self, call: &Call) -> Outcome {
        let (key, area) = self.subordinate(call)?;
        let world = &self.shared.game.world;
        if self.accounts[&key].password.is_none() {
            return Err(self.about("builder.guest", &key));
        } else if required(area)?.contains(' ')
            || world.find(area).is_some_and(|one| world.kind(one) != Kind::Abstract)
        {
            return Err(Message::new("operator.not-an-area").with("id", area));
        }
        self.change_account(&key, |account| {
            account.role = account.role.max(Role::Builder);
            account.areas.insert(area.into());
        });
        self.apply_role(&key);
        if let Some(link) = self.link_to(&key) {
            self.inform(link, &Message::new("builder.assigned").with("id", area));
            self.inform(link, &Message::new("help.builder"));
        }
        self.confirm_areas(call, &key)
    }

    pub(super) fn unassign(&mut self, call: &Call) -> Outcome {
        let (key, area) = self.subordinate(call)?;
        self.change_account(&key, |account| {
            account.areas.remove(area);
            if account.role == Role::Builder && account.areas.is_empty() {
                (account.role, account.may_script) = (Role::Player, false);
            }
        });
        self.apply_role(&key);
        self.confirm_areas(call, &key)
    }

    /// `NAME on|off`: whether they may write scripts.
    pub(super) fn trust(&mut self, call: &Call) -> Outcome {
        let (key, choice) = self.subordinate(call)?;
        let may_script = switch(call.language, choice)?;
        self.change_account(&key, |account| account.may_script = may_script);
        self.confirm_to(
            call,
            &self.about(if may_script { "builder.trusted" } else { "builder.untrusted" }, &key),
        )
    }

    /// Tells the game what the account is, and which areas its body is to gain nothing from.
    pub(super) fn apply_role(&mut self, key: &str) -> Option<()> {
        let (account, body) = (self.accounts.get(key)?, *self.bodies.get(key)?);
        let world = &mut self.shared.game.world;
        match account.role {
            Role::Player => world.unset(body, ROLE),
            role => world.set(body, ROLE, role.name()),
        }
        let areas = account.areas.iter().filter_map(|id| world.definition().find_stored(id));
        match areas.map(Value::Entity).collect::<Vec<_>>() {
            areas if areas.is_empty() || account.role == Role::Operator => {
                world.unset(body, BUILDS)
            }
            areas => world.set(body, BUILDS.key(), areas.into_iter().collect::<Value>()),
        }
        Some(())
    }

    /// For what a builder does without an edit. An edit is checked against the files.
    pub(super) fn may_build(&self, call: &Call, thing: EntityId) -> Outcome {
        let world = &self.shared.game.world;
        let is_own = world.is_work_of(thing, call.seat.body)
            || world.list(call.seat.body, BUILDS).iter().any(|area| area == thing);
        match self.role_of(call.link) {
            Role::Operator => Ok(()),
            _ if is_own => Ok(()),
            _ if !world.is_set(call.seat.body, BUILDS) => Err(Message::new("operator.not-allowed")),
            _ => Err(Message::new("builder.not-yours").with("id", &*world.entity(thing).id)),
        }
    }

    fn commission(&mut self, call: &Call, id: &str, work: Work) -> Outcome {
        let Some(account) = self.account_of(call.link) else { return Ok(()) };
        let rights = match account.role {
            Role::Operator => Rights::Everything,
            _ if account.areas.is_empty() => {
                return Err(self.about("builder.no-areas", &call.seat.key));
            }
            _ => Rights::Within {
                areas: account.areas.iter().cloned().collect(),
                may_script: account.may_script,
            },
        };
        let commission = Commission {
            builder: account.name.clone(),
            rights,
            room: self.written_id(self.here(call)?)?,
            language: call.language,
            command: format!("/{id} {}", call.text).trim_end().into(),
            work,
        };
        self.sessions.entry(call.link).and_modify(|session| session.awaits_edit = true);
        self.add_job(Job::Edit(call.link, commission));
        Ok(())
    }

    fn confirm_areas(&mut self, call: &Call, key: &str) -> Outcome {
        let areas = self.accounts.get(key).into_iter().flat_map(|account| &account.areas);
        let ids = areas.cloned().collect::<Vec<_>>().join(", ");
        let line =
            self.about(if ids.is_empty() { "builder.no-areas" } else { "builder.areas" }, key);
        self.confirm_to(call, &line.with("ids", ids))
    }

    fn here(&self, call: &Call) -> Result<EntityId, Message> {
        self.shared.game.world.room_of(call.seat.body).ok_or(Message::new("server.dead"))
    }

    fn leading_thing<'a>(&self, call: &Call<'a>) -> Result<(String, &'a str), Message> {
        let (name, rest) = first_word(required(call.text)?);
        Ok((self.written_id(self.nearest_named(call, name)?)?, rest))
    }

    /// A copy stands for what it is a copy of. A player is in no file.
    fn written_id(&self, thing: EntityId) -> Result<String, Message> {
        let world = &self.shared.game.world;
        match world.is_player(thing) {
            true => Err(Message::new("builder.unwritten").with("id", &*world.id(thing))),
            false => Ok(world.entity(thing).id.to_string()),
        }
    }
}

pub(super) fn direction_named(call: &Call, word: &str) -> Option<Direction> {
    [call.language, LanguageId::default()].iter().find_map(|one| one.get().direction(&fold(word)))
}

fn direction_and_rest<'a>(call: &Call<'a>) -> Result<(Direction, &'a str), Message> {
    let (word, rest) = first_word(required(call.text)?);
    let direction = direction_named(call, word)
        .ok_or(Message::new("builder.no-direction").with("word", word))?;
    Ok((direction, required(rest)?))
}

fn required(text: &str) -> Result<&str, Message> {
    let usage = || Message::new("operator.usage").with("usage", Message::new("help.builder"));
    Some(text).filter(|text| !text.is_empty()).ok_or_else(usage)
}

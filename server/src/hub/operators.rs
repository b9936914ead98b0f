//! What operators can do in play, and from the command line.

use ager_engine::keys::{AWAY, NAME};
use ager_engine::language::{LanguageId, fold};
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};
use ager_engine::{EntityId, Kind};
use tracing::{error, info};

use super::building::direction_named;
use super::chat::leading_name;
use super::commands::Call;
use super::{Hub, Outcome};
use crate::accounts::{Order, Role};
use crate::link::{Event, Frame, LinkId};
use crate::passwords::{self, Hashed};
use crate::store::{self, Numbered, Write};

impl Hub {
    /// `teleport PLACE` or `teleport PLAYER PLACE`, where a place is a room or anything in one.
    pub(super) fn teleport(&mut self, call: &Call) -> Outcome {
        let (name, place) = leading_name(call.language, call.text);
        let player = self.known(name).ok().and_then(|key| self.bodies.get(&key).copied());
        let is_operator = self.role_of(call.link) == Role::Operator;
        let (traveller, place) = match player.filter(|_| !place.is_empty() && is_operator) {
            Some(player) => (player, place),
            None => (call.seat.body, call.text),
        };
        let (world, room) = (&self.shared.game.world, self.room_named(call, place)?);
        // A builder can go to their own rooms, and from those to where players begin.
        let is_way_out = Some(room) == world.definition().start
            && world.room_of(traveller).is_some_and(|here| self.may_build(call, here).is_ok());
        if !is_operator && world.is_fighting(traveller) {
            return Err(Message::new("server.fighting"));
        } else if !is_way_out {
            self.may_build(call, room)?;
        }
        let name = world.get(traveller, NAME).unwrap_or_default();
        let done =
            Message::new("operator.teleported").with("name", name).with("id", &*world.id(room));
        self.shared.game.teleport(traveller, room);
        self.collect();
        self.inform(call.link, &done);
        Ok(())
    }

    pub(super) fn inspect(&mut self, call: &Call) -> Outcome {
        let here = self.shared.game.world.room_of(call.seat.body).filter(|_| call.text.is_empty());
        let entity = here.map_or_else(|| self.nearest_named(call, call.text), Ok)?;
        self.may_build(call, entity)?;
        let mut lines = self.shared.game.facts_about(entity);
        if let Ok(key) = self.known(call.text)
            && self.bodies.get(&key) == Some(&entity)
        {
            lines.extend(
                self.accounts.get(&key).map(|account| format!("account: {}", account.standing())),
            );
            let address = self.accounts.get(&key).and_then(|account| account.last_address.as_ref());
            lines.extend(address.map(|address| format!("address: {address}")));
        }
        self.send(call.link, Frame::Text(Piece::Line(Style::Plain, lines.join("\n"))));
        Ok(())
    }

    pub(super) fn reset(&mut self, call: &Call) -> Outcome {
        let world = &self.shared.game.world;
        let named = world.find(call.text).filter(|area| world.kind(*area) == Kind::Abstract);
        let area = named.or(call.text.is_empty().then_some(EntityId::WORLD));
        let area = area.ok_or(Message::new("operator.not-an-area").with("id", call.text))?;
        let count = self.shared.game.reset(area).to_string();
        self.inform(call.link, &Message::new("operator.reset").with("count", count));
        Ok(())
    }

    pub(super) fn reset_password(&mut self, call: &Call) -> Outcome {
        let (key, _) = self.subordinate(call)?;
        let (link, events) = (call.link, self.events.clone());
        tokio::task::spawn_blocking(move || {
            let hashed = passwords::invent()
                .and_then(|password| Ok((passwords::hash(&password)?, password)));
            let hashed = hashed.map(|(hash, password)| Hashed::Invented { key, password, hash });
            events.send(Event::Hashed(link, hashed.unwrap_or_else(Hashed::Failed))).ok();
        });
        Ok(())
    }

    /// Only if the operator is still there to read it, since nobody else could.
    pub(super) fn finish_password_reset(
        &mut self,
        link: LinkId,
        key: &str,
        password: &str,
        hash: String,
    ) {
        if self.sessions.contains_key(&link) {
            self.change_account(key, |account| account.set_password(hash));
            self.turn_out(key, &Message::new("operator.password-was-reset"));
            let message = Message::new("operator.new-password").with("name", self.name_of(key));
            self.inform(link, &message.with("password", password));
        }
    }

    pub(super) fn back_up(&mut self, call: &Call) -> Outcome {
        let (link, events, folder) = (call.link, self.events.clone(), self.config.data.clone());
        tokio::task::spawn_blocking(move || {
            let path = store::back_up_nearby(&folder.join(store::FILE));
            events.send(Event::BackedUp(link, path.map(|path| path.display().to_string()))).ok();
        });
        Ok(())
    }

    pub(super) fn report_backup(&mut self, link: LinkId, result: Result<String, String>) {
        match result {
            Ok(file) => self.inform(link, &Message::new("operator.backed-up").with("file", file)),
            Err(cause) => {
                error!("{cause}");
                self.tell(
                    link,
                    Style::Error,
                    &Message::new("operator.failed").with("cause", cause),
                );
            }
        }
    }

    pub(super) fn renew_certificate(&mut self, call: &Call) -> Outcome {
        let certificate = self.certificate.as_ref().ok_or(Message::new("operator.no-tls"))?;
        certificate
            .renew()
            .map_err(|cause| Message::new("operator.old-certificate").with("cause", cause))?;
        self.confirm_to(call, &Message::new("operator.certificate"))
    }

    pub(super) fn shut_down(&mut self, _call: &Call) -> Outcome {
        self.is_stopping = true;
        Ok(())
    }

    /// Applies what was asked on the command line.
    pub(super) fn obey(&mut self, orders: Vec<Numbered>) {
        for (number, subject, order) in orders {
            info!(subject, "{} from the command line", order.name());
            let key = fold(&subject);
            if matches!(order, Order::Password(_)) {
                self.turn_out(&key, &Message::new("operator.password-was-reset"));
            }
            let write =
                crate::admin::obey(&subject, self.accounts.get(&key).cloned(), &self.policy, order);
            match &write {
                Write::Account(account) => {
                    _ = self.accounts.insert(key.clone(), (**account).clone())
                }
                Write::Policy(policy) => self.policy = policy.clone(),
                _ => {}
            }
            self.apply_role(&key);
            self.ledger.write(write);
            self.ledger.write(Write::OrderDone(number));
        }
    }

    /// By id, as a player, as "here", or by a name that the caller could use for something at hand.
    pub(super) fn entity_named(&self, call: &Call, name: &str) -> Result<EntityId, Message> {
        let (game, body) = (&self.shared.game, call.seat.body);
        let player = || self.known(name).ok().and_then(|key| self.bodies.get(&key).copied());
        let is_here = [call.language, LanguageId::default()]
            .iter()
            .any(|one| one.get().lists("here", &fold(name)));
        let exit =
            || game.world.exit_towards(game.world.room_of(body)?, direction_named(call, name)?);
        // A player may have taken a name that is also an id, which is then found by its own case.
        let found =
            game.world.find(name).or_else(player).or(game.world.room_of(body).filter(|_| is_here));
        let found = found.or_else(exit).or_else(|| game.thing_at_hand(body, name));
        found.ok_or(Message::new("operator.unknown").with("id", name))
    }

    /// The same, but what is at hand comes ahead of something elsewhere that has the word for its id.
    pub(super) fn nearest_named(&self, call: &Call, name: &str) -> Result<EntityId, Message> {
        let (game, named) = (&self.shared.game, self.entity_named(call, name)?);
        let is_here = game
            .world
            .room_of(call.seat.body)
            .is_some_and(|room| game.world.rooms_of(named).contains(&room));
        let is_settled = is_here
            || game.world.is_player(named)
            || !matches!(game.world.kind(named), Kind::Item | Kind::Mobile);
        Ok(game.thing_at_hand(call.seat.body, name).filter(|_| !is_settled).unwrap_or(named))
    }

    /// A room, the first of an area, or the one that something is in.
    pub(super) fn room_named(&self, call: &Call, name: &str) -> Result<EntityId, Message> {
        let (world, target) = (&self.shared.game.world, self.entity_named(call, name)?);
        let is_within = |room: &EntityId| {
            world.kind(*room) == Kind::Room && world.areas_of(*room).contains(&target)
        };
        let room = world.rooms_of(target).first().copied().or(world.get(target, AWAY));
        let room = room.or_else(|| world.entities().find(is_within));
        room.ok_or(Message::new("operator.nowhere").with("id", name))
    }
}

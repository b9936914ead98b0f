//! Vitals and the room, as data, for clients that draw them.

use ager_engine::keys::{HP, MAX_HP, MAX_MP, MP};
use ager_engine::language::Direction;
use ager_engine::narration::Determiner;
use ager_engine::{EntityId, World};
use ager_session::view::{heading, health};

use super::Hub;
use crate::link::{Frame, LinkId, RoomInfo, Vitals};

/// What the client was last sent.
#[derive(Default)]
pub struct Gauges {
    vitals: Option<Vitals>,
    room: Option<EntityId>,
}

impl Hub {
    pub(super) fn start_gauges(&mut self, link: LinkId) {
        if let Some(session) = self.sessions.get_mut(&link) {
            session.gauges = Some(Gauges::default());
            self.unflushed.push(link);
        }
    }

    pub(super) fn has_gauges(&self, link: LinkId) -> bool {
        self.sessions.get(&link).is_some_and(|session| session.gauges.is_some())
    }

    pub(super) fn show_room_again(&mut self, link: LinkId) {
        if let Some(gauges) =
            self.sessions.get_mut(&link).and_then(|session| session.gauges.as_mut())
        {
            gauges.room = None;
            self.unflushed.push(link);
        }
    }

    pub(super) fn update_gauges(&mut self, link: LinkId) -> Option<()> {
        let session = self.sessions.get_mut(&link)?;
        let (body, gauges) = (session.body()?, session.gauges.as_mut()?);
        let body = self.shared.game.world.avatar(body);
        let (vitals, room) =
            (vitals(&self.shared.game.world, body), self.shared.game.world.room_of(body));
        if gauges.vitals.replace(vitals) != Some(vitals) {
            session.delivery.frames.push(Frame::Vitals(vitals));
        }
        if std::mem::replace(&mut gauges.room, room) != room {
            let info = self.room_info(body, room?);
            self.sessions.get_mut(&link)?.delivery.frames.push(Frame::Room(Box::new(info)));
        }
        Some(())
    }

    pub(super) fn update_page(&mut self, link: LinkId) -> Option<()> {
        let session = self.sessions.get_mut(&link)?;
        let (body, viewer) = (session.body(), session.viewer.as_mut()?);
        viewer.read(&session.delivery.frames);
        session.delivery.frames.extend(viewer.set_language(session.language));
        let unit_ms = Some(self.pace.unit.as_millis() as u64);
        session.delivery.frames.extend(viewer.update(&mut self.shared.game, body?, unit_ms));
        Some(())
    }

    fn room_info(&mut self, viewer: EntityId, room: EntityId) -> RoomInfo {
        let world = &self.shared.game.world;
        let shown = world.listed_exits(room);
        let ways: Vec<_> =
            shown.filter_map(|exit| Some((exit, world.destination(exit)?))).collect();
        let area = world.area_of(room);
        let exits = ways.into_iter().map(|(exit, destination)| {
            let direction =
                self.shared.game.world.direction_of(exit).map(|way| short(way).to_owned());
            let name = direction.unwrap_or_else(|| {
                self.shared.game.narrator().name(viewer, exit, Determiner::None)
            });
            (name, self.shared.game.world.room_number(destination))
        });
        RoomInfo {
            exits: exits.collect(),
            number: self.shared.game.world.room_number(room),
            name: heading(&mut self.shared.game, viewer, room),
            area: area
                .map(|area| heading(&mut self.shared.game, viewer, area))
                .unwrap_or_else(|| self.title()),
        }
    }
}

fn vitals(world: &World, body: EntityId) -> Vitals {
    Vitals {
        hp: if world.activity(body).is_alive() { world.int(body, HP).max(0) } else { 0 },
        maxhp: world.int(body, MAX_HP),
        mp: world.int(body, MP),
        maxmp: world.int(body, MAX_MP),
        enemypct: world.enemies_present(body).first().map(|enemy| health(world, *enemy)),
    }
}

/// Mappers know these in English, whatever the player reads.
fn short(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "n",
        Direction::South => "s",
        Direction::West => "w",
        Direction::East => "e",
        Direction::Northwest => "nw",
        Direction::Northeast => "ne",
        Direction::Southwest => "sw",
        Direction::Southeast => "se",
        Direction::Up => "u",
        Direction::Down => "d",
        Direction::In => "in",
        Direction::Out => "out",
    }
}

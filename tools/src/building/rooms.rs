//! New areas and rooms, and the ways between them.

use ager_editor_format::escape;
use ager_engine::EntityId;
use ager_engine::keys::{AREA, DESTINATION};
use ager_engine::language::{Direction, fold};
use ager_engine::message::Message;
use ager_session::commission::Rights;

use super::{Done, Outcome, Site, element, refused, report};
use crate::editor::{Path, WireEdit};

/// Units between the resets of a new area: ten minutes, as a rule.
const RESET: &str = "6000";

impl Site<'_, '_> {
    pub(super) fn add_area(&mut self, id: &str, name: &str) -> Outcome<Done> {
        let (file, room) = (format!("areas/{id}.xml"), format!("{id}-entrance"));
        let is_plain = id.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        if !is_plain || [id, &room].iter().any(|id| self.definition.find_stored(id).is_some()) {
            return Err(Message::new("builder.id-taken").with("id", id));
        }
        if matches!(&self.commission.rights, Rights::Within { areas, .. } if !areas.iter().any(|own| own == id))
        {
            return Err(Message::new("builder.not-yours").with("id", id));
        }
        let name = escape::attribute(name, '"');
        let text = format!(
            "<world>\n  <area id=\"{id}\" name=\"{name}\" reset=\"{RESET}\">\n    \
             <room id=\"{room}\" name=\"{name}\"/>\n  </area>\n</world>\n"
        );
        self.draft.create(&file, text).map_err(refused)?;
        let root = Path { file: self.snapshot.entry.clone(), indices: Vec::new() };
        // Last, since play begins in the first room.
        self.add(&root, None, element("include", &[("src", &file)], ""))?;
        let report = Message::new("builder.made").with("id", id).with("file", file);
        Ok(Done { report, destination: Some(room) })
    }

    /// The new room follows this one in its file.
    pub(super) fn dig(&mut self, direction: Direction, name: &str) -> Outcome<Message> {
        let (here, path) = self.own(&self.commission.room)?;
        self.check_way_is_free(here, direction)?;
        let id = self.fresh_id(here, name);
        let mut parent = path.clone();
        let index = parent.indices.pop().map(|index| index + 1);
        let mut attributes = vec![("id", id.as_str()), ("name", name)];
        let area = self.definition.initial_value(here, AREA);
        let around = self.locator.entities_along(&parent).last().copied();
        attributes.extend(area.filter(|_| area != around).map(|area| ("area", self.id(area))));
        self.add(&parent, index, element("room", &attributes, ""))?;
        self.add_exit(&path, direction, &id, true)?;
        Ok(report("builder.made", &id, &path))
    }

    /// Both ways, unless the other room has an exit in the way.
    pub(super) fn link(&mut self, direction: Direction, room: &str) -> Outcome<Message> {
        let ((here, path), other) = (self.own(&self.commission.room)?, self.find(room)?);
        self.check_ownership(other)?;
        self.check_way_is_free(here, direction)?;
        let has_way_back = self.check_way_is_free(other, direction.opposite()).is_ok();
        self.add_exit(&path, direction, self.id(other), has_way_back)?;
        let key = if has_way_back { "builder.changed" } else { "builder.one-way" };
        Ok(report(key, self.id(here), &path))
    }

    /// Removes each exit that leads to the room from another.
    pub(super) fn close_ways_to(&self, room: EntityId) -> Vec<(Path, WireEdit)> {
        let exits = self.definition.entities().map(|entry| entry.0);
        let exits =
            exits.filter(|exit| self.definition.initial_value(*exit, DESTINATION) == Some(room));
        exits.filter_map(|exit| self.removal_of_exit(exit)).collect()
    }

    /// An exit may be written as the `back` of another.
    pub(super) fn removal_of_exit(&self, exit: EntityId) -> Option<(Path, WireEdit)> {
        if let Some(path) = self.path_of(exit) {
            let is_its_own = self.locator.entities_along(&path).last() == Some(&exit);
            return is_its_own.then(|| (path.clone(), WireEdit::Remove { path }));
        }
        let direction = self.definition.entity(exit).exit.as_ref()?.direction?;
        let from = self.definition.holders_written(exit).next()?;
        let language = self.definition.about.language.get();
        let mut ways_in = self.definition.entities().map(|entry| entry.0);
        ways_in.find_map(|other| {
            (self.definition.initial_value(other, DESTINATION) == Some(from)).then_some(())?;
            let path = self.path_of(other)?;
            let back = fold(self.element(&path)?.value("back")?.trim());
            let is_it = back == direction.id() || language.direction(&back) == Some(direction);
            is_it.then(|| (path.clone(), WireEdit::Unset { path, name: "back".into() }))
        })
    }

    fn add_exit(
        &mut self,
        room: &Path,
        direction: Direction,
        to: &str,
        has_way_back: bool,
    ) -> Outcome<()> {
        let mut attributes = vec![("dir", direction.id()), ("to", to)];
        attributes.extend(has_way_back.then(|| ("back", direction.opposite().id())));
        self.add(room, None, element("exit", &attributes, ""))
    }

    fn check_way_is_free(&self, room: EntityId, direction: Direction) -> Outcome<()> {
        let mut exits = self.definition.entities().filter(|(exit, defined)| {
            defined.exit.as_ref().is_some_and(|way| way.direction == Some(direction))
                && self.definition.holders_written(*exit).any(|holder| holder == room)
        });
        let Some((exit, _)) = exits.next() else { return Ok(()) };
        let beyond = self.definition.initial_value(exit, DESTINATION).unwrap_or(exit);
        Err(Message::new("builder.way-taken").with("id", self.id(beyond)))
    }
}

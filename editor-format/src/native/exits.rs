//! Exits, their way back and their doors.

use ager_engine::definition::{Direction, Exit, Text};
use ager_engine::keys::{CLOSED, DESTINATION};
use ager_engine::language::fold;
use ager_engine::source::{Code, Diagnostic, Span};
use ager_engine::world::Role;
use ager_engine::{EntityId, Kind};

use super::Reader;
use super::declaring::Thing;
use crate::xml::Attribute;

impl Reader<'_, '_> {
    pub(super) fn read_exit(&mut self, thing: &Thing) {
        let (exit, element) = (thing.entity, thing.own());
        if element.attribute("dir").or(element.attribute("id")).is_none()
            && self.builder.entity(exit).namings.is_empty()
        {
            self.report(
                Diagnostic::error(element.span, "`<exit>` needs `dir` or a name")
                    .code(Code::MissingAttribute),
            );
        }
        let direction = self.direction(element.attribute("dir"));
        let back = self.direction(element.attribute("back"));
        let door = element.attribute("door").and_then(|id| self.refer(exit, id, &[Kind::Item]));
        let time = self.at_least(0, element.attribute("time")).unwrap_or(1);
        let blocked = self.read_text(element.all("blocked"));
        self.set_flag(exit, CLOSED, element.attribute("closed"));
        let destination =
            self.required(element, "to").and_then(|id| self.refer(exit, id, &[Kind::Room]));
        let Some((from, to)) = thing.holder.zip(destination) else { return };
        self.lay(exit, from, to, Exit { direction, time, door, blocked }, element.span);

        if let Some(direction) = back {
            let id = format!("{}/{}", self.builder.entity(to).id, direction.id());
            let reverse = self.builder.declare(&id, Kind::Exit);
            self.builder.place(reverse, to, Role::Exit).ok();
            self.lay(
                reverse,
                to,
                from,
                Exit { direction: back, time, door, blocked: Text::default() },
                element.span,
            );
        }
    }

    fn lay(&mut self, exit: EntityId, from: EntityId, to: EntityId, details: Exit, span: Span) {
        let definition = &self.builder.definition;
        let direction_of =
            |other| definition.entity(other).exit.as_ref().and_then(|other| other.direction);
        if let Some(direction) = details.direction
            && self
                .builder
                .members(from, Role::Exit)
                .any(|other| direction_of(other) == Some(direction))
        {
            let message = format!(
                "`{}` already has an exit `{}`",
                definition.entity(from).id,
                direction.id()
            );
            self.report(
                Diagnostic::error(span, message).help("`back` on another exit makes one too"),
            );
        }
        if let Some(door) = details.door.filter(|_| !self.listing_rooms.contains(&from)) {
            self.builder.place(door, from, Role::Item).ok();
        }
        self.builder.set(exit, DESTINATION, to);
        self.builder.entity(exit).exit = Some(details);
    }

    /// By its English id, or by any word for it in the world's language.
    fn direction(&mut self, attribute: Option<&Attribute>) -> Option<Direction> {
        let in_own_words = self.language.get().direction(&fold(attribute?.value.trim()));
        in_own_words.or_else(|| self.choice(attribute, &Direction::NAMED))
    }
}

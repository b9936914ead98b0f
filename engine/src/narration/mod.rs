//! Turning facts into words, once for each observer and in that observer's language.

mod conversation;
mod descriptions;
mod glance;
mod message;
mod names;
mod overhearing;
mod prices;
mod replies;
mod status;
mod template;

pub use glance::Glance;
pub use message::{Argument, Event, Message};
pub use names::Determiner;

pub(crate) use conversation::Subject;
pub(crate) use prices::money;

use crate::keys::WATCHED_ROOM;
use crate::language::LanguageId;
use crate::output::{Piece, Style};
use crate::world::Role;
use crate::{EntityId, Game, Kind};

impl Game {
    pub fn tell(&mut self, viewer: EntityId, style: Style, message: &Message) {
        if self.world.is_player(viewer) {
            let text = self.render(viewer, message);
            self.tell_text(viewer, style, &text);
        }
    }

    /// Blank text is not told.
    pub fn tell_text(&mut self, viewer: EntityId, style: Style, text: &str) {
        let text = text.trim_end();
        if !text.is_empty() {
            self.emit(viewer, Piece::Line(style, text.to_owned()));
        }
    }

    /// The world itself counts as one, when someone watches a duel.
    pub fn players_in(&self, room: EntityId) -> Vec<EntityId> {
        self.readers_in(room).collect()
    }

    fn readers_in(&self, room: EntityId) -> impl Iterator<Item = EntityId> {
        let is_watched = self.world.value(EntityId::WORLD, WATCHED_ROOM).entity() == Some(room);
        let candidates = self
            .world
            .members(room, Role::Occupant)
            .chain(is_watched.then_some(EntityId::WORLD))
            .chain(self.world.watchers(room));
        candidates.filter(|one| self.world.is_player(*one))
    }

    /// Whether it is worth putting into words what a creature does.
    pub(crate) fn has_audience(&self, creature: EntityId) -> bool {
        let is_anyone_reading = self.world.first_player().is_some()
            || self.world.get(EntityId::WORLD, WATCHED_ROOM).is_some();
        let is_read_in = |room| self.interests.overhears || self.readers_in(room).next().is_some();
        is_anyone_reading && !self.imagining && self.world.holder(creature).is_some_and(is_read_in)
    }

    /// The same for an event of which its actor reads nothing, unless the world gives it words.
    pub(crate) fn is_noticed(&self, actor: EntityId) -> bool {
        let is_other = |room| self.readers_in(room).any(|one| one != actor);
        self.interests.overhears
            || !self.world.definition().messages.is_empty()
            || self.world.holder(actor).is_some_and(is_other)
    }

    pub fn narrate(&mut self, event: &Event) {
        self.tell_events(event.actor, std::slice::from_ref(event));
        self.narrate_to_others(event);
    }

    /// Several events around one creature, as one paragraph for each observer.
    pub(crate) fn narrate_together(&mut self, creature: EntityId, events: &[Event]) {
        let Some(room) = self.world.holder(creature) else { return };
        for observer in self.players_in(room) {
            self.tell_events(observer, events);
        }
        self.let_overhear(room, events);
    }

    pub(crate) fn narrate_to_others(&mut self, event: &Event) {
        if self.imagining
            || event.straddling.is_none()
                && self.world.kind(event.actor) == Kind::Mobile
                && !self.is_noticed(event.actor)
        {
            return;
        }
        let here = self.world.rooms_of(event.actor);
        let beyond = event.straddling.map(|door| self.world.rooms_of(door)).unwrap_or_default();
        for &room in here.iter().chain(beyond.iter().filter(|room| !here.contains(room))) {
            self.narrate_in(room, event, !here.contains(&room));
        }
        for room in here {
            self.let_overhear(room, std::slice::from_ref(event));
        }
    }

    /// Onlookers of one language read the same words, unless a condition has had a say in them.
    fn narrate_in(&mut self, room: EntityId, event: &Event, is_beyond: bool) {
        let mut shared: [Option<String>; LanguageId::COUNT] = Default::default();
        for observer in self.players_in(room).into_iter().filter(|one| *one != event.actor) {
            let is_onlooker = Some(observer) != event.target;
            let known = &mut shared[self.world.language_of(observer).index()];
            if let Some(words) = known.as_deref().filter(|_| is_onlooker) {
                self.tell_words(observer, words, event.speaker());
                continue;
            }
            let conditions = self.conditions_tested;
            let words = self.words_for(observer, event, is_beyond).unwrap_or_default();
            self.tell_words(observer, &words, event.speaker());
            if is_onlooker && conditions == self.conditions_tested {
                *known = Some(words);
            }
        }
    }

    fn tell_events(&mut self, observer: EntityId, events: &[Event]) {
        if self.world.is_player(observer) && !self.imagining {
            let sentences =
                events.iter().filter_map(|event| self.words_for(observer, event, false));
            let paragraph = sentences
                .filter(|words| !words.is_empty())
                .reduce(|ahead, next| ahead + " " + &next);
            let speaker = events.iter().find_map(Event::speaker);
            self.tell_words(observer, &paragraph.unwrap_or_default(), speaker);
        }
    }

    fn tell_words(&mut self, observer: EntityId, words: &str, speaker: Option<EntityId>) {
        self.speaker = speaker;
        self.tell_text(observer, Style::Action, words);
        self.speaker = None;
    }

    /// Uses the first viewpoint that has a message. With none, the observer notices nothing.
    fn words_for(&mut self, observer: EntityId, event: &Event, is_beyond: bool) -> Option<String> {
        let viewpoints: &[&str] = match observer {
            _ if is_beyond => &["beyond"],
            _ if observer == event.actor => &["actor"],
            _ if Some(observer) == event.target => &["target", "others"],
            _ => &["others"],
        };
        let language = self.world.language_of(observer);
        let mut keys =
            viewpoints.iter().map(|viewpoint| [&event.message.key, ".", viewpoint].concat());
        let key = keys.find(|key| self.world.definition().message(language, key).is_some())?;
        Some(template::as_sentence(self.render_key(observer, &key, &event.message)))
    }
}

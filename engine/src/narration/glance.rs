//! What a front end shows beside the story. Asking for it changes nothing.

use crate::keys::{HP, MAX_HP, MAX_SCORE, SCORE};
use crate::language::capitalise;
use crate::{Definition, EntityId, Game, Kind};

use super::Message;

/// The makings of a status line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glance {
    /// Empty if it has no name.
    pub room: String,
    pub exits: Vec<String>,
    /// Now, and at most.
    pub hp: (i64, i64),
    /// The same, in a world that keeps score.
    pub score: Option<(i64, i64)>,
}

impl Game {
    pub fn glance(&mut self, player: EntityId) -> Glance {
        let (world, player) = (&self.world, self.world.avatar(player));
        let most = world.value(EntityId::WORLD, MAX_SCORE).int();
        let mut glance = Glance {
            hp: (world.int(player, HP), world.int(player, MAX_HP)),
            score: most.map(|most| (world.int(player, SCORE), most)),
            ..Glance::default()
        };
        if let Some(room) = world.room_of(player) {
            self.without_trace(|game| {
                glance.room = game.room_title(player, room);
                glance.exits = game.exit_names(player, room);
            });
        }
        glance
    }

    /// Verbs and directions, in order.
    pub fn command_words(&mut self, player: EntityId) -> Vec<String> {
        let lexicon = self.lexicon(self.world.language_of(player));
        sorted(lexicon.public_verbs().map(String::from).chain(self.direction_words(player)))
    }

    /// The words in the names of what the player has been shown, and directions, in order.
    pub fn noun_words(&mut self, player: EntityId) -> Vec<String> {
        let (mut words, player) = (self.direction_words(player), self.world.avatar(player));
        self.without_trace(|game| {
            for thing in game.world.scope(player) {
                let is_shown = match game.world.kind(thing) {
                    Kind::Detail => !game.description(player, thing).is_empty(),
                    // AGE's worlds leave contents for scripts to reveal.
                    _ if game.world.rules().bare_descriptions => game
                        .world
                        .holders(thing)
                        .any(|holder| game.world.kind(holder) != Kind::Item),
                    _ => true,
                };
                let is_own_limb =
                    game.world.is_part(thing) && game.world.holder(thing) == Some(player);
                if is_shown && thing != player && !is_own_limb {
                    let name = game.written_name(player, thing).to_lowercase();
                    words.extend(name.split_whitespace().map(String::from));
                }
            }
        });
        sorted(words.into_iter().filter(|word| word.chars().count() > 2))
    }

    pub(super) fn room_title(&mut self, viewer: EntityId, room: EntityId) -> String {
        if self.world.is_dark(room) {
            return self.render(viewer, &Message::new("room.darkness"));
        }
        capitalise(&self.written_noun(viewer, room).text)
    }

    fn direction_words(&self, player: EntityId) -> Vec<String> {
        let definition: &Definition = self.world.definition();
        let words = crate::definition::Direction::all().map(|direction| {
            direction.message().in_language(definition, self.world.language_of(player))
        });
        words.collect()
    }
}

fn sorted(words: impl Iterator<Item = String>) -> Vec<String> {
    words.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

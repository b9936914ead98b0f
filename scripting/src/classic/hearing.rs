//! What creatures' scripts hear: narration, and speech.

use ager_engine::{EntityId, Game, Kind};

use super::Host;

impl Host<'_> {
    /// A creature that ends this hook does not take the narration as speech.
    pub fn overhear(self, game: &mut Game, listener: EntityId, text: &str) {
        let has_ended = self.ends(game, listener, "onRoomText", &[text.into()]);
        let mut deafened = self.context.deafened.borrow_mut();
        deafened.retain(|other| *other != listener);
        deafened.extend(has_ended.then_some(listener));
    }

    pub fn is_deafened(self, listener: EntityId) -> bool {
        self.context.deafened.borrow().contains(&listener)
    }

    pub fn let_hear(
        self,
        game: &mut Game,
        speaker: EntityId,
        text: &str,
        addressee: Option<EntityId>,
    ) {
        let Some(room) = game.world.room_of(speaker) else { return };
        let arguments = [speaker.into(), text.into(), addressee.into()];
        let mut listeners = game.scripted_audience(room);
        listeners.retain(|one| {
            *one != speaker && game.world.kind(*one) == Kind::Mobile && !self.is_deafened(*one)
        });
        for listener in listeners {
            if !self.ends(game, listener, "onSayTo", &arguments) {
                self.hook(game, listener, "onSay", &arguments[..2]);
            }
        }
    }
}

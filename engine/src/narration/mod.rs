//! Turning facts into words, once for each observer and in that observer's language.

mod about;
mod arriving;
mod conversation;
mod descriptions;
mod dialogue;
mod events;
mod health;
mod help;
mod introducing;
mod liquids;
mod map;
mod names;
mod overhearing;
mod places;
mod prices;
mod progress;
mod replies;
mod rooms;
mod ropes;
mod status;
mod template;
mod varying;

pub use health::{condition_words, wound_words};
pub use names::Determiner;

pub(crate) use conversation::Subject;
pub(crate) use liquids::measures;
pub(crate) use places::{nook_of, whereabouts};
pub(crate) use prices::money;

use self::arriving::Arrival;
use crate::definition::ScriptId;
use crate::hooks::Circumstances;
use crate::message::Message;
use crate::output::{Piece, Style};
use crate::stage::Stage;
use crate::{EntityId, World};

pub(crate) trait NarrationStage: Stage {
    /// `speaker` is whose own words the piece holds.
    fn deliver(&mut self, to: EntityId, piece: Piece, speaker: Option<EntityId>);

    fn is_on_telnet(&self, player: EntityId) -> bool;

    fn is_on_page(&self, creature: EntityId) -> bool;

    fn notes(&mut self) -> &mut Notes;
}

/// What the narrator keeps in mind within a step, even while a script runs.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// The step's words will stand and its changes will not, so it must announce no points.
    pub only_shows: bool,
    /// An attacker and a player, if that attack's start is the last line that anyone was told.
    pub last_warning: Option<(EntityId, EntityId)>,
    /// The entities whose scripts are composing a description just now.
    describing: Vec<EntityId>,
    conditions_tested: u64,
    /// Texts are being tested and not shown, so nothing in them counts as read.
    is_peeking: bool,
    arrival: Option<Arrival>,
}

impl Notes {
    pub fn depth(&self) -> usize {
        self.describing.len()
    }

    /// Forgets what was under way in a step that has been taken back, given the `depth` at its start.
    pub fn abandon(&mut self, depth: usize) {
        self.describing.truncate(depth);
        self.arrival = None;
        self.is_peeking = false;
    }
}

/// Puts things into words, and tells them to players. An author's conditions and hooks have a say.
pub struct Narrator<'a> {
    stage: &'a mut dyn NarrationStage,
}

impl<'a> Narrator<'a> {
    #[inline(always)]
    pub(crate) fn new(stage: &'a mut dyn NarrationStage) -> Self {
        Self { stage }
    }

    pub fn tell(&mut self, viewer: EntityId, style: Style, message: &Message) {
        if self.world().is_player(viewer) {
            let text = self.render(viewer, message);
            self.tell_text(viewer, style, &text);
        }
    }

    /// Blank text is not told.
    pub fn tell_text(&mut self, viewer: EntityId, style: Style, text: &str) {
        self.tell_line(viewer, style, text, None);
    }

    /// Tells a message without giving it a capital, which an id or a bracketed note must not get.
    pub fn tell_phrase(&mut self, viewer: EntityId, style: Style, message: &Message) {
        let text = self.phrase(viewer, message);
        self.tell_text(viewer, style, &text);
    }

    pub(crate) fn passes(&mut self, condition: ScriptId, circumstances: Circumstances) -> bool {
        self.stage.notes().conditions_tested += 1;
        self.stage.test(condition, circumstances)
    }

    pub(crate) fn tell_line(
        &mut self,
        viewer: EntityId,
        style: Style,
        text: &str,
        speaker: Option<EntityId>,
    ) {
        let text = text.trim_end();
        if !text.is_empty() {
            self.stage.notes().last_warning = None;
            self.stage.deliver(viewer, Piece::Line(style, text.to_owned()), speaker);
        }
    }

    #[inline(always)]
    fn world(&self) -> &World {
        self.stage.world()
    }

    #[inline(always)]
    fn world_mut(&mut self) -> &mut World {
        self.stage.world_mut()
    }
}

//! The games in memory, of which there are only so many, and their way to and from the database.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use ager_engine::game::Beginning;
use ager_engine::language::LanguageId;
use ager_engine::message::Message;
use ager_engine::output::Style;
use ager_engine::save::SaveError;
use ager_engine::{Definition, Game, Kind};
use ager_session::page::Replies;
use ager_session::{AUTOMATIC, PrivateSession, Shelf, unopened};
use rustc_hash::FxBuildHasher;
use tracing::{debug, error};

use super::database::Write;
use super::saves::Saves;
use super::starter::{self, Models, Order};
use crate::faults::FaultLog;
use crate::link::{Events, LinkId};
use crate::sockets::Courier;
use crate::{Config, Edition, Source};

/// To make room for another, a game whose player is still there must have been idle for this long.
const LEAST_IDLE: Duration = Duration::from_secs(60);

pub struct Games {
    config: Arc<Config>,
    models: Models,
    starter: mpsc::Sender<Order>,
    model: Game,
    /// How many times the world has been reloaded.
    reloads: u64,
    pub faults: FaultLog,
    live: HashMap<String, Live>,
    pub saves: Saves,
}

struct Live {
    play: PrivateSession,
    replies: Replies,
    /// Until a new game has its beginning: what its visitor is to be told then.
    unbegun: Option<Vec<Message>>,
    /// As `Games::reloads` was when it was opened.
    reloads: u64,
    last_used: Instant,
    is_attended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loaded {
    InMemory,
    /// From a save, so it has shown its title, its room, and what no longer fits.
    Opened,
    Unbegun,
}

/// Who wants a game.
pub struct Claim<'a> {
    pub token: &'a str,
    pub language: LanguageId,
    pub has_media: bool,
    /// How far their page's story had got when they arrived.
    pub seen: Option<&'a str>,
}

impl Games {
    pub fn open(
        config: &Arc<Config>,
        source: &Source,
        edition: Edition,
        (events, courier): (Events, Courier),
    ) -> Result<Self, String> {
        let models = Models::new(config, source);
        let mut games = Self {
            starter: starter::spawn(models, source.stack_bytes, events.clone())?,
            saves: Saves::open(config, &edition.definition.about.id, (events, courier))?,
            model: models.of(edition.definition),
            reloads: 0,
            faults: FaultLog::new(edition.explain),
            config: Arc::clone(config),
            models,
            live: HashMap::new(),
        };
        games.model.prepare_for_slips();
        games.saves.note_edition(digest_of_ids(games.definition()));
        Ok(games)
    }

    pub fn definition(&self) -> &Definition {
        self.model.world.definition()
    }

    pub fn knows(&self, token: &str) -> bool {
        self.live.contains_key(token) || self.saves.database.has(token)
    }

    pub fn get(&mut self, token: &str) -> Option<(&mut PrivateSession, &mut Replies, &mut Saves)> {
        let Live { play, replies, .. } = self.live.get_mut(token)?;
        Some((play, replies, &mut self.saves))
    }

    /// Loads a game into memory, and up to the latest edition.
    pub fn load(&mut self, claim: &Claim) -> Result<Loaded, Message> {
        let save = match self.live.get_mut(claim.token) {
            Some(live) if live.reloads == self.reloads => {
                (live.last_used, live.is_attended) = (Instant::now(), true);
                return Ok(if live.unbegun.is_some() { Loaded::Unbegun } else { Loaded::InMemory });
            }
            Some(live) if live.unbegun.is_some() => self.saves.read(claim.token, AUTOMATIC)?,
            Some(live) => Some(live.play.game.save()),
            None => {
                self.make_room().ok_or(Message::new("server.crowded"))?;
                self.saves.read(claim.token, AUTOMATIC)?
            }
        };
        let mut game = self.model.sibling(crate::fresh_seed());
        game.has_media = claim.has_media;
        let mut play = PrivateSession::new(game, Some(claim.language), crate::fresh_seed);
        let unbegun = match save {
            Some(save) => play
                .resume_from(&save, claim.seen)
                .err()
                .map(|cause| self.keep(claim, save, &cause)),
            None => Some(Vec::new()),
        };
        let loaded = if unbegun.is_some() { Loaded::Unbegun } else { Loaded::Opened };
        let replies = Replies::after(claim.seen);
        let (reloads, last_used) = (self.reloads, Instant::now());
        self.live.insert(
            claim.token.into(),
            Live { play, replies, unbegun, reloads, last_used, is_attended: true },
        );
        Ok(loaded)
    }

    /// Gives a name to a save that will not open. Returns what its visitor is to be told.
    fn keep(&mut self, claim: &Claim, save: String, cause: &SaveError) -> Vec<Message> {
        let (definition, english) = (self.model.world.definition(), LanguageId::default());
        let name = self.saves.of(claim.token).keep(save);
        let [told, _] = unopened(cause, &name, definition, english);
        let told = told.in_language(definition, english);
        error!("a stored game does not open, and is kept as `{name}`; its visitor is told: {told}");
        unopened(cause, &name, definition, claim.language).into()
    }

    pub fn order_beginning(&self, link: LinkId, has_media: bool) {
        let definition = Arc::clone(self.model.world.definition());
        self.starter.send(Order { link, definition, has_media }).ok();
    }

    /// Returns whether it was of use, which one that was ordered before a reload is not.
    pub fn begin(&mut self, token: &str, beginning: Beginning) -> bool {
        let is_current = Arc::ptr_eq(beginning.definition(), self.model.world.definition());
        let live = self.live.get_mut(token).filter(|live| live.reloads == self.reloads);
        let Some(live) = live.filter(|_| is_current) else { return false };
        live.play.begin_with(beginning);
        live.play.wait_a_while(|| true);
        for notice in live.unbegun.take().into_iter().flatten() {
            live.play.tell(Style::Important, &notice);
        }
        true
    }

    /// Only a page knows its token, and can come back.
    pub fn leave(&mut self, token: &str, can_return: bool) {
        if can_return {
            self.live.entry(token.into()).and_modify(|live| live.is_attended = false);
        } else {
            self.live.remove(token);
            self.saves.ledger.write(Write::Forget(token.into()));
        }
    }

    pub fn evict_idle(&mut self) {
        let idle = Duration::from_secs(self.config.solo_idle_seconds.get().into());
        let before = self.live.len();
        self.live
            .retain(|token, live| self.saves.is_storing(token) || live.last_used.elapsed() < idle);
        if self.live.len() < before {
            debug!("put away {} idle games", before - self.live.len());
        }
    }

    /// Evicts the game that will be missed least. `None` if all are in use.
    fn make_room(&mut self) -> Option<()> {
        if self.live.len() >= self.config.max_solo_games.get() as usize {
            let spare = self.live.iter().filter(|(token, live)| {
                (!live.is_attended || live.last_used.elapsed() > LEAST_IDLE)
                    && !self.saves.is_storing(token)
            });
            let token = spare.min_by_key(|(_, live)| (live.is_attended, live.last_used))?.0.clone();
            self.live.remove(&token);
        }
        Some(())
    }

    /// Refuses an edit after which no stored game would open.
    pub fn check_edit(&self, next: &Definition) -> Result<(), String> {
        let old = self.definition();
        if next.about.id != old.about.id {
            return Err(format!("the stored games belong to another world, `{}`", old.about.id));
        }
        let Some(player) = old.players.first().copied().or(old.template) else { return Ok(()) };
        let is_playable = |id: &&str| {
            let found = next.find_stored(id).filter(|_| next.model().is_some());
            found.is_some_and(|found| next.entity(found).kind == Kind::Mobile)
        };
        // Absent visitors' games, and saves, keep the id that they were stored with.
        let mut ids = old.former_ids(player).chain([&*old.entity(player).id]);
        ids.find(|id| !is_playable(id)).map_or(Ok(()), |id| {
            Err(format!(
                "the stored games' player is `{id}`, which the world no longer has; if its id has changed, give it `was=\"{id}\"`"
            ))
        })
    }

    /// Each game takes it up at its player's next line.
    pub fn take_up(&mut self, edition: Edition) {
        self.saves.note_edition(digest_of_ids(&edition.definition));
        self.model = self.models.of(edition.definition);
        self.model.prepare_for_slips();
        self.faults = FaultLog::new(edition.explain);
        self.reloads += 1;
    }
}

fn digest_of_ids(definition: &Definition) -> String {
    let ids: Vec<_> = definition.entities().map(|(_, one)| (&one.id, one.kind)).collect();
    format!("{:016x}", FxBuildHasher.hash_one(ids))
}

//! Opening the data folder, and starting the game or taking it up where it was.

use std::collections::HashMap;
use std::sync::Arc;

use ager_engine::language::{LanguageId, fold};
use ager_engine::message::Message;
use ager_engine::save::{Records, Refit, SaveError};
use ager_engine::world::Hosting;
use ager_engine::{Definition, EntityId};
use ager_session::SharedSession;
use tracing::info;

use super::Hub;
use super::pace::Pace;
use super::voices::Voices;
use crate::config::Config;
use crate::faults::FaultLog;
use crate::guesses::Guesses;
use crate::link::{Events, Facts, LinkId, prompt_text};
use crate::listening::Certificate;
use crate::passwords::Hasher;
use crate::sockets::Courier;
use crate::store::{self, Database, Ledger, Write};
use crate::{Edition, Source};

impl Hub {
    pub fn open(
        config: Arc<Config>,
        source: Source,
        mut edition: Edition,
        certificate: Option<Arc<Certificate>>,
        (events, courier): (Events, Courier),
    ) -> Result<Self, String> {
        let folder = config.data.display();
        let lock = store::lock_for_server(&config.data)?;
        let mut database = Database::open(&config.data)?;
        crate::admin::carry_out_orders(&mut database)?;
        let contents = database.contents()?;
        let definition = &edition.definition;
        let stored = contents.world.as_ref().map(|records| (records, contents.preface.as_deref()));
        let (shared, refit) = hosted_game(&config, &source, definition, stored)
            .map_err(|cause| format!("cannot use the data in {folder}: {cause}"))?;
        let ledger = Ledger::start(database, lock, &config, (events.clone(), courier))?;
        let facts = Arc::new(Facts::new(definition));
        facts.publish(&mut edition, false);
        let mut hub = Self {
            shared,
            faults: FaultLog::new(edition.explain),
            source,
            facts,
            nouns: Default::default(),
            missed: HashMap::new(),
            lines_kept: (crate::unix_time() as u64) << 24,
            ledger,
            // So that the first batch records whose data this is.
            touched: [EntityId::WORLD].into(),
            pace: Pace::new(),
            prompts: Vec::new(),
            hasher: Hasher::new(events.clone()),
            guesses: Guesses::default(),
            accounts: contents.accounts.into_iter().map(|one| (one.key(), one)).collect(),
            bodies: HashMap::new(),
            abandoned: HashMap::new(),
            policy: contents.policy,
            next_pardon: Some(0),
            certificate,
            sessions: HashMap::default(),
            waiting: Default::default(),
            unflushed: Vec::new(),
            overheard: Default::default(),
            newcomers: Default::default(),
            voices: Voices::new(config.speech_per_second.get().into()),
            upkeeps: 0,
            entities_at_sweep: 0,
            jobs: Default::default(),
            last_words: Vec::new(),
            talk_wait: None,
            is_stopping: false,
            config,
            events,
        };
        hub.adopt_game(&refit);
        hub.report_refit(&refit);
        // Nobody is to be cut down because the server crashed while they fought.
        hub.send_everyone_away();
        hub.lift_spent_penalties();
        hub.flush();
        hub.commit();
        info!(accounts = hub.accounts.len(), "serving {}", hub.title());
        Ok(hub)
    }

    /// Brings all that refers to the game into line with a newly restored one.
    pub(super) fn adopt_game(&mut self, refit: &Refit) {
        let world = &self.shared.game.world;
        if refit.is_rearranged {
            self.ledger
                .write(Write::WholeWorld(ager_engine::save::records(world, world.entities())));
        }
        self.ledger.write(Write::Preface(ager_engine::save::preface(world)));
        self.nouns.take();
        let prompt =
            |language| prompt_text(world.definition(), &Message::new("server.prompt"), language);
        self.prompts = LanguageId::all().map(prompt).collect();
        let named = world.named_bodies();
        self.bodies = named.map(|(body, name)| (fold(name), body)).collect();
        for (link, session) in &mut self.sessions {
            if let Some(seat) = &mut session.seat {
                seat.body = self.bodies.get(&seat.key).copied().unwrap_or(seat.body);
                self.shared.seat(seat.body, *link);
            }
            session.gauges = session.gauges.take().map(|_| Default::default());
            session.viewer = session.viewer.take().map(|_| Default::default());
        }
        let builders = self.accounts.iter().filter(|(_, account)| !account.areas.is_empty());
        for key in builders.map(|entry| entry.0.clone()).collect::<Vec<_>>() {
            self.apply_role(&key);
        }
    }

    pub(super) fn title(&self) -> String {
        let definition = self.shared.game.world.definition();
        definition.title(definition.about.language)
    }
}

/// `stored` is the records, and their preface.
pub(super) fn hosted_game(
    config: &Config,
    source: &Source,
    definition: &Arc<Definition>,
    stored: Option<(&Records, Option<&str>)>,
) -> Result<(SharedSession<LinkId>, Refit), String> {
    if definition.model().is_none() {
        return Err("this world has no player to model bodies on".into());
    }
    let seed = crate::fresh_seed();
    let mut game = ager_session::new_game(definition, seed, source.platform);
    game.is_served = true;
    let refit = stored.map(|(records, preface)| game.restore_records(records, preface));
    let refit = refit.transpose().map_err(explain)?;
    // Otherwise a restart would repeat dice that players have seen.
    game.world.reseed(seed);
    let reset_units = config.reset_units.map(|units| units.get().into());
    let hosting = Hosting { player_fights: config.player_fights, reset_units };
    let mut shared = SharedSession::host(game, hosting, stored.is_some());
    shared.game.limit_scripts(config.script_operations.get());
    Ok((shared, refit.unwrap_or_default()))
}

fn explain(error: SaveError) -> String {
    match error {
        SaveError::OtherWorld(title) => {
            format!("it belongs to another world, \"{title}\", whose id differs")
        }
        SaveError::PlayerGone(id) => {
            format!(
                "players' bodies are copies of `{id}`, which the world no longer has; if its id has changed, give it `was=\"{id}\"`"
            )
        }
        SaveError::Damaged(cause) => format!("it is damaged ({cause})"),
        SaveError::NotASave | SaveError::TooNew(_) => "it is in an unknown format".into(),
    }
}

//! A private, turn-based game for each visitor, in place of the hub's shared one.

mod commands;
mod games;
mod shelf;
mod visitors;

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ager_engine::language::LanguageId;
use ager_engine::narration::Message;
use ager_engine::output::{Piece, Style};
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::UnboundedReceiver;
use tracing::{error, info};

pub use self::shelf::FILE;

use self::games::Games;
use crate::link::{Delivery, Event, Events, Facts, Frame, Input, LinkId, Outbox};
use crate::newcomers::Newcomers;
use crate::view::Viewer;
use crate::{Config, Edition, Source};

const TICK: Duration = Duration::from_millis(100);
/// In ticks. Games that have changed are stored this often.
const UPKEEP_PERIOD: u64 = 10;

pub struct Solo {
    config: Arc<Config>,
    source: Source,
    facts: Arc<Facts>,
    events: Events,
    games: Games,
    visitors: FxHashMap<LinkId, Visitor>,
    /// By token.
    links: HashMap<String, LinkId>,
    /// Those whose lines wait, because their last was slow.
    resting: BTreeSet<LinkId>,
    newcomers: Newcomers,
}

struct Visitor {
    token: String,
    outbox: Outbox,
    language: LanguageId,
    /// For a page.
    viewer: Option<Viewer>,
    inputs: VecDeque<Input>,
    last_heard: Instant,
    rests_until: Instant,
}

impl Solo {
    pub fn open(
        config: Arc<Config>,
        source: Source,
        mut edition: Edition,
        events: Events,
    ) -> Result<Self, String> {
        let facts = Arc::new(Facts::new(&edition.definition));
        facts.publish(&mut edition, true);
        let games = Games::open(&config, source.scripts, edition)?;
        let definition = games.definition();
        info!("serving {}, a game for each visitor", definition.title(definition.about.language));
        Ok(Self {
            config,
            source,
            facts,
            events,
            games,
            visitors: HashMap::default(),
            links: HashMap::new(),
            resting: BTreeSet::new(),
            newcomers: Newcomers::default(),
        })
    }

    pub fn facts(&self) -> Arc<Facts> {
        Arc::clone(&self.facts)
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<Event>) -> Result<(), String> {
        let (mut ticker, mut ticks) = (tokio::time::interval(TICK), 0_u64);
        ticker.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                event = inbox.recv() => match event {
                    Some(Event::Stop) | None => return self.stop(),
                    Some(event) => self.handle(event),
                },
                _ = ticker.tick() => {
                    std::mem::take(&mut self.resting).into_iter().for_each(|link| self.serve(link));
                    ticks += 1;
                    if ticks.is_multiple_of(UPKEEP_PERIOD) {
                        self.keep_up();
                    }
                }
            }
        }
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Opened(link, origin, outbox, hello) => self.greet(link, origin, outbox, hello),
            Event::Input(link, input) => {
                if let Some(visitor) = self.visitors.get_mut(&link) {
                    visitor.inputs.push_back(input);
                    visitor.last_heard = Instant::now();
                    self.serve(link);
                }
            }
            Event::Dropped(link) => self.close(link),
            Event::Reload => {
                let (read, events) = (Arc::clone(&self.source.read), self.events.clone());
                tokio::task::spawn_blocking(move || _ = events.send(Event::Reread(None, read())));
            }
            Event::Reread(_, edition) => match edition.and_then(|edition| self.take_up(edition)) {
                Ok(()) => info!("reloaded the world"),
                Err(cause) => {
                    error!("refused to reload, and the old world runs on:\n{}", cause.trim_end())
                }
            },
            Event::WantsGauges(_)
            | Event::Hashed(..)
            | Event::Store(_)
            | Event::BackedUp(..)
            | Event::Stop => {}
        }
    }

    /// Every game is put away, and comes back in the new edition at its player's next line.
    fn take_up(&mut self, mut edition: Edition) -> Result<(), String> {
        self.games.make_way_for(&edition.definition)?;
        self.facts.publish(&mut edition, true);
        self.games.take_up(edition);
        Ok(())
    }

    fn keep_up(&mut self) {
        let patience = Duration::from_secs(self.config.idle_seconds.get().into());
        let silent =
            self.visitors.iter().filter(|(_, visitor)| visitor.last_heard.elapsed() > patience);
        for link in silent.map(|entry| *entry.0).collect::<Vec<_>>() {
            self.dismiss(link, &Message::new("server.idle"));
        }
        self.newcomers.forget_old();
        self.games.keep_up();
    }

    fn stop(mut self) -> Result<(), String> {
        info!("stopping");
        self.games
            .store_all()
            .map_err(|cause| format!("the last changes were not saved: {cause}"))?;
        for visitor in self.visitors.values() {
            let notice =
                self.notice(visitor.language, Style::Important, &Message::new("server.stopping"));
            visitor.outbox.send(Delivery { frames: vec![notice], inputs_taken: 0 }).ok();
        }
        info!("everything is saved");
        Ok(())
    }

    fn notice(&self, language: LanguageId, style: Style, message: &Message) -> Frame {
        Frame::Text(Piece::Line(style, message.in_language(self.games.definition(), language)))
    }
}

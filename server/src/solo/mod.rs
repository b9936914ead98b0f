//! A private, turn-based game for each visitor, in place of the hub's shared one.

mod commands;
mod database;
mod games;
mod saves;
mod starter;
mod visitors;

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ager_engine::language::LanguageId;
use ager_engine::message::Message;
use ager_engine::output::{Piece, Style};
use ager_session::view::Viewer;
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::UnboundedReceiver;
use tracing::{error, info};

use self::games::{Claim, Games};
use crate::link::{Delivery, Event, Events, Facts, Frame, Input, LinkId, Outbox, Parcel};
use crate::newcomers::Newcomers;
use crate::share::{SLICE, Share, survive};
use crate::sockets::Courier;
use crate::store::Report;
use crate::{Config, Edition, Source};

pub use self::database::FILE;

/// Events taken between two commits.
const BATCH: usize = 32;
const UPKEEP_PERIOD: Duration = Duration::from_secs(1);

pub struct Solo {
    config: Arc<Config>,
    source: Source,
    facts: Arc<Facts>,
    events: Events,
    games: Games,
    visitors: FxHashMap<LinkId, Visitor>,
    /// By token.
    links: HashMap<String, LinkId>,
    /// Those who have work waiting, by when it may go on.
    queue: BTreeSet<(Instant, LinkId)>,
    /// Output that goes once what it tells of has been committed.
    parcels: Vec<Parcel>,
    newcomers: Newcomers,
}

struct Visitor {
    token: String,
    outbox: Outbox,
    language: LanguageId,
    /// For a page.
    viewer: Option<Viewer>,
    /// Until its game is first loaded: how far a page's story has got.
    seen: Option<String>,
    inputs: VecDeque<Input>,
    doing: Doing,
    has_typed: bool,
    is_queued: bool,
    last_heard: Instant,
    share: Share,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Doing {
    Arriving,
    /// Their game is being started, on another thread.
    Starting,
    /// Time is passing in their game, and their lines wait.
    Waiting,
    Nothing,
}

impl Visitor {
    fn claim(&self) -> Claim<'_> {
        let (has_media, seen) = (self.viewer.is_some(), self.seen.as_deref());
        Claim { token: &self.token, language: self.language, has_media, seen }
    }

    fn has_work(&self) -> bool {
        match self.doing {
            Doing::Arriving | Doing::Waiting => true,
            Doing::Starting => false,
            Doing::Nothing => !self.inputs.is_empty(),
        }
    }
}

impl Solo {
    pub fn open(
        config: Arc<Config>,
        source: Source,
        mut edition: Edition,
        (events, courier): (Events, Courier),
    ) -> Result<Self, String> {
        let facts = Arc::new(Facts::new(&edition.definition));
        facts.publish(&mut edition, true);
        let games = Games::open(&config, &source, edition, (events.clone(), courier))?;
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
            queue: BTreeSet::new(),
            parcels: Vec::new(),
            newcomers: Newcomers::default(),
        })
    }

    pub fn facts(&self) -> Arc<Facts> {
        Arc::clone(&self.facts)
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<Event>) -> Result<(), String> {
        let (mut next_upkeep, mut batch) = (Instant::now(), Vec::new());
        loop {
            self.flush();
            let wake = self.queue.first().map_or(next_upkeep, |first| first.0.min(next_upkeep));
            tokio::select! {
                biased;
                _ = inbox.recv_many(&mut batch, BATCH) => {}
                () = tokio::time::sleep_until(wake.into()) => {}
            }
            let now = Instant::now();
            for event in batch.drain(..) {
                if matches!(event, Event::Stop) {
                    return self.stop();
                }
                survive(|| self.handle(event));
            }
            survive(|| self.serve_queue(now));
            if now >= next_upkeep {
                next_upkeep = now + UPKEEP_PERIOD;
                survive(|| self.keep_up(now));
            }
            tokio::task::yield_now().await;
        }
    }

    /// Those whose turn has come by `now`, for a slice at most.
    fn serve_queue(&mut self, now: Instant) {
        let began = Instant::now();
        while let Some(&(due, link)) = self.queue.first()
            && due <= now
            && began.elapsed() < SLICE
        {
            self.queue.pop_first();
            self.visitors.entry(link).and_modify(|visitor| visitor.is_queued = false);
            self.serve(link);
        }
    }

    /// Commits what has changed, and sends all output after it.
    fn flush(&mut self) {
        let ledger = &mut self.games.saves.ledger;
        ledger.commit();
        ledger.send(std::mem::take(&mut self.parcels));
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Opened(link, origin, outbox, hello) => self.greet(link, origin, outbox, hello),
            Event::Input(link, input) => {
                if let Some(visitor) = self.visitors.get_mut(&link) {
                    if input == Input::Stop {
                        visitor.inputs.iter_mut().for_each(|waiting| *waiting = Input::Stop);
                    }
                    visitor.inputs.push_back(input);
                    visitor.last_heard = Instant::now();
                    self.serve(link);
                }
            }
            Event::Started(link, beginning) => self.begin(link, *beginning),
            Event::Dropped(link) => self.close(link),
            Event::Reload => {
                let (read, events) = (Arc::clone(&self.source.read), self.events.clone());
                tokio::task::spawn_blocking(move || _ = events.send(Event::Reread(read())));
            }
            Event::Reread(edition) => match edition.and_then(|edition| self.take_up(edition)) {
                Ok(()) => info!("reloaded the world"),
                Err(cause) => {
                    error!("refused to reload, and the old world runs on:\n{}", cause.trim_end())
                }
            },
            Event::Store(Report::Saved(number)) => self.confirm(number),
            Event::Store(Report::Failing(cause)) => self.pause(&cause),
            Event::WantsGauges(_)
            | Event::Hashed(..)
            | Event::Store(Report::Orders(_))
            | Event::BackedUp(..)
            | Event::Worked(_)
            | Event::Unpacked(..)
            | Event::Stop => {}
        }
    }

    fn take_up(&mut self, mut edition: Edition) -> Result<(), String> {
        self.games.check_edit(&edition.definition)?;
        self.facts.publish(&mut edition, true);
        self.games.take_up(edition);
        Ok(())
    }

    fn confirm(&mut self, saved: u64) {
        let stored = self.games.saves.confirm(saved);
        let mut links: Vec<_> =
            stored.iter().filter_map(|token| self.links.get(token).copied()).collect();
        if std::mem::take(&mut self.games.saves.ledger.is_failing) {
            info!("the store works again, and play goes on");
            self.tell_everyone(&Message::new("server.resumed"));
            links = self.visitors.keys().copied().collect();
        }
        let now = Instant::now();
        links.into_iter().for_each(|link| self.enqueue(link, now));
    }

    fn pause(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.games.saves.ledger.is_failing, true) {
            error!("play is paused until the store works: {cause}");
            for visitor in self.visitors.values() {
                visitor.outbox.send(self.pause_notice(visitor.language)).ok();
            }
        }
    }

    fn keep_up(&mut self, now: Instant) {
        if self.games.saves.ledger.is_overdue(now) {
            self.pause("the disk has not finished a commit in time");
        }
        let patience = Duration::from_secs(self.config.idle_seconds.get().into());
        let silent =
            self.visitors.iter().filter(|(_, visitor)| now - visitor.last_heard > patience);
        for link in silent.map(|entry| *entry.0).collect::<Vec<_>>() {
            self.dismiss(link, &Message::new("server.idle"));
        }
        self.newcomers.forget_old();
        self.games.evict_idle();
        self.games.saves.forget_old(&self.config);
    }

    fn stop(mut self) -> Result<(), String> {
        info!("stopping");
        self.tell_everyone(&Message::new("server.stopping"));
        self.flush();
        self.games.saves.ledger.close()?;
        info!("everything is saved");
        Ok(())
    }

    fn tell_everyone(&mut self, message: &Message) {
        for visitor in self.visitors.values() {
            let frames = vec![self.notice(visitor.language, Style::Important, message)];
            self.parcels.push((visitor.outbox.clone(), Delivery { frames, inputs_taken: 0 }));
        }
    }

    /// The one thing that is sent ahead of what is held.
    fn pause_notice(&self, language: LanguageId) -> Delivery {
        let notice = self.notice(language, Style::Error, &Message::new("server.paused"));
        Delivery { frames: vec![notice], inputs_taken: 0 }
    }

    fn notice(&self, language: LanguageId, style: Style, message: &Message) -> Frame {
        Frame::Text(Piece::Line(style, message.in_language(self.games.definition(), language)))
    }
}

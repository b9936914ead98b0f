//! The one owner of the game. It takes events in turn, and tells nobody of a change until the
//! store has it.

mod aliases;
mod building;
mod chat;
mod commands;
mod complaints;
mod delivery;
mod gauges;
mod guests;
mod login;
mod missed;
mod moderating;
mod names;
mod operators;
mod pace;
mod penalties;
mod presence;
mod prompts;
mod registry;
mod reload;
mod repairs;
mod rereading;
mod resuming;
mod roster;
mod secrets;
mod session;
mod settings;
mod startup;
mod storing;
mod upkeep;
mod voices;

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ager_engine::EntityId;
use ager_engine::message::Message;
use ager_engine::output::Style;
use ager_session::SharedSession;
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::UnboundedReceiver;
use tracing::info;

pub use self::registry::is_for_players;

use self::missed::Backlog;
use self::pace::Pace;
use self::rereading::Job;
use self::session::Session;
use self::voices::Voices;
use crate::Source;
use crate::accounts::Account;
use crate::config::Config;
use crate::faults::FaultLog;
use crate::guesses::Guesses;
use crate::link::{Event, Events, Facts, LinkId, Parcel};
use crate::listening::Certificate;
use crate::newcomers::Newcomers;
use crate::passwords::{Hashed, Hasher};
use crate::policy::Policy;
use crate::share::survive;
use crate::store::{Database, Ledger, Report};

/// Events taken between two flushes, so that replies keep flowing under any load.
const BATCH: usize = 32;
const UPKEEP_PERIOD: Duration = Duration::from_secs(1);

/// A refusal, or the reason for one, for whoever typed the line.
type Outcome = Result<(), Message>;

pub struct Hub {
    shared: SharedSession<LinkId>,
    faults: FaultLog,
    source: Source,
    config: Arc<Config>,
    facts: Arc<Facts>,
    events: Events,
    /// The usual one, in each language.
    prompts: Vec<Arc<str>>,
    ledger: Ledger<Database>,
    /// The entities changed since the last batch. They can wait until someone is to be told.
    touched: BTreeSet<EntityId>,
    pace: Pace,
    hasher: Hasher,
    guesses: Guesses,
    /// Folded: what the world's creatures and things are called.
    nouns: OnceCell<HashSet<Box<str>>>,
    /// This and the next three are by the account's key.
    accounts: HashMap<String, Account>,
    bodies: HashMap<String, EntityId>,
    /// Bodies still in play whose link has dropped, and since when.
    abandoned: HashMap<String, Instant>,
    /// What those whose link dropped may not have read, and when it dropped.
    missed: HashMap<String, (Instant, Backlog)>,
    /// Numbers those lines. It starts from the time, so that a page's number from an earlier run is lower.
    lines_kept: u64,
    policy: Policy,
    /// When the next penalty ends, in Unix time.
    next_pardon: Option<i64>,
    certificate: Option<Arc<Certificate>>,
    sessions: FxHashMap<LinkId, Session>,
    /// Sessions with input, or a prompt, that must wait for their body to come free.
    waiting: BTreeSet<LinkId>,
    /// Sessions that may have something to send.
    unflushed: Vec<LinkId>,
    /// Sessions with a `talk_due`, soonest first.
    overheard: VecDeque<(Instant, LinkId)>,
    /// What closed sessions have yet to be sent.
    last_words: Vec<Parcel>,
    newcomers: Newcomers,
    voices: Voices,
    upkeeps: u64,
    entities_at_sweep: usize,
    /// The first is under way.
    jobs: VecDeque<Job>,
    /// While the server is busy.
    talk_wait: Option<Duration>,
    is_stopping: bool,
}

impl Hub {
    pub fn facts(&self) -> Arc<Facts> {
        Arc::clone(&self.facts)
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<Event>) -> Result<(), String> {
        let mut next_upkeep = Instant::now() + UPKEEP_PERIOD;
        let mut alarm = std::pin::pin!(tokio::time::sleep(Duration::ZERO));
        let mut batch = Vec::new();
        while !self.is_stopping {
            tokio::select! {
                biased;
                _ = inbox.recv_many(&mut batch, BATCH) => {}
                () = &mut alarm => {}
            }
            let now = Instant::now();
            self.talk_wait = crate::rhythm::count(batch.len(), now);
            survive(|| self.let_time_pass(now));
            batch.drain(..).for_each(|event| survive(|| self.handle(event)));
            if now >= next_upkeep {
                next_upkeep = now + UPKEEP_PERIOD;
                survive(|| self.keep_up(now));
            }
            survive(|| self.flush());
            let others = [self.next_tick(), self.overheard.front().map(|entry| entry.0)];
            let wake = others.into_iter().flatten().fold(next_upkeep, Instant::min).into();
            if wake != alarm.deadline() || alarm.is_elapsed() {
                alarm.as_mut().reset(wake);
            }
        }
        self.stop()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Opened(link, origin, outbox, hello) => self.greet(link, origin, outbox, hello),
            Event::Input(link, input) => self.take_input(link, input),
            Event::WantsGauges(link) => self.start_gauges(link),
            Event::Dropped(link) => self.close(link),
            Event::Hashed(link, Hashed::Invented { key, password, hash }) => {
                self.finish_password_reset(link, &key, &password, hash)
            }
            Event::Hashed(link, hashed) => self.take_hash(link, hashed),
            Event::Store(Report::Saved(_)) => self.resume(),
            Event::Store(Report::Failing(cause)) => self.pause(&cause),
            Event::Store(Report::Orders(orders)) => self.obey(orders),
            Event::Reload => _ = self.start_reload(None),
            Event::Worked(built) => self.finish_job(*built),
            Event::Unpacked(link, key, backup) => self.finish_restoring(link, &key, *backup),
            Event::BackedUp(link, result) => self.report_backup(link, result),
            Event::Started(..) | Event::Reread(_) => {}
            Event::Stop => self.is_stopping = true,
        }
    }

    fn stop(mut self) -> Result<(), String> {
        info!("stopping");
        for link in self.sessions.keys().copied().collect::<Vec<_>>() {
            self.tell(link, Style::Important, &Message::new("server.stopping"));
            self.close(link);
        }
        self.send_everyone_away();
        self.flush();
        self.commit();
        self.ledger.close()?;
        info!("everything is saved");
        Ok(())
    }
}

//! Hosts one game for many players, or one for each. It drives sessions, and knows neither XML nor Rhai.
//!
//! The hub, which owns the game, and every connection are tasks of one thread. Writing to disk,
//! hashing passwords and reading a world each happen on others.

mod accounts;
pub mod admin;
mod allowance;
mod bucket;
mod config;
mod door;
pub mod editor;
mod faults;
mod guesses;
mod hub;
mod link;
mod listening;
mod misses;
mod newcomers;
mod passwords;
mod policy;
mod rhythm;
mod share;
mod sockets;
mod solo;
mod store;
mod telnet;
mod tokens;
mod web;

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use ager_engine::Definition;
use ager_engine::message::Message;
use ager_session::Platform;
use ager_session::commission::Commission;
use tokio::sync::mpsc;

pub use accounts::Role;
pub use config::{Address, Config};
pub use misses::MISSES_FILES;
pub use web::WebOrigin;

use self::hub::Hub;
use self::link::{Event, Events};
use self::listening::{Certificate, Listeners};
use self::sockets::Sockets;
use self::solo::Solo;

/// For fuzzing, which speaks telnet without a socket.
#[doc(hidden)]
pub mod protocol {
    pub use crate::link::{Charset, Frame, Input, Prompt};
    pub use crate::telnet::{Protocol, Shared};
}

/// How long connections get to send their last words when the server stops.
const FAREWELL: Duration = Duration::from_secs(2);

/// One reading of a world's files.
pub struct Edition {
    pub definition: Arc<Definition>,
    /// Shows a script's fault at its place in those files.
    pub explain: faults::Explain,
    /// The images and sounds that a page may fetch, by their paths.
    pub media: Vec<(String, Vec<u8>)>,
    /// The world's own, which names no file.
    pub stylesheet: String,
}

/// The world after a builder's edit.
pub struct Built {
    pub edition: Edition,
    /// For the builder.
    pub report: Vec<Message>,
    /// The id of a room that they are to be taken to.
    pub destination: Option<String>,
}

/// Makes an edit to the files, or leaves them as they were and says why.
pub type Build = dyn Fn(&Commission) -> Result<Built, Message> + Send + Sync;

/// Where editions come from.
pub struct Source {
    /// Reads the files again. The error is a report of their mistakes.
    pub read: Arc<dyn Fn() -> Result<Edition, String> + Send + Sync>,
    pub build: Arc<Build>,
    pub platform: Platform,
    /// What a thread needs to run scripts.
    pub stack_bytes: usize,
}

/// Serves until told to stop. The calling thread runs scripts, so it needs their stack.
pub fn run(config: Config, source: Source, edition: Edition) -> Result<(), String> {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder
        .enable_all()
        .event_interval(rhythm::TASKS_PER_ROUND)
        .on_thread_park(rhythm::rest)
        .build();
    let runtime = runtime.map_err(|error| format!("cannot start the runtime: {error}"))?;
    let result = runtime.block_on(serve(Arc::new(config), source, edition));
    runtime.shutdown_background();
    result
}

async fn serve(config: Arc<Config>, source: Source, edition: Edition) -> Result<(), String> {
    let (events, inbox) = mpsc::unbounded_channel();
    let certificate = Certificate::read(&config)?;
    forward_signals(&events, &certificate)
        .map_err(|error| format!("cannot listen for signals: {error}"))?;
    let tls = certificate.clone().map(Certificate::acceptor).transpose()?;
    if let Some(period) = config.backup_period() {
        let file = config.data.join(if config.solo { solo::FILE } else { store::FILE });
        // It first runs once the folder is this server's, since opening that does not yield.
        tokio::spawn(store::keep_backing_up(file, period, config.backups_kept.get() as usize));
    }
    let sockets = Sockets::start().map_err(|error| format!("cannot start the runtime: {error}"))?;
    let listen = |facts| {
        let _on_that_thread = sockets.runtime.enter();
        Listeners::start(&config, tls, facts, events.clone())
    };
    let post = (events.clone(), sockets.courier.clone());
    let (listeners, result) = if config.solo {
        let solo = Solo::open(Arc::clone(&config), source, edition, post)?;
        (listen(solo.facts())?, solo.run(inbox).await)
    } else {
        let hub = Hub::open(Arc::clone(&config), source, edition, certificate, post)?;
        (listen(hub.facts())?, hub.run(inbox).await)
    };
    tokio::time::timeout(FAREWELL, listeners.close()).await.ok();
    result
}

#[cfg(unix)]
fn forward_signals(events: &Events, certificate: &Option<Arc<Certificate>>) -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    /// By default, writing past a limit on file size kills the process, and is never reported.
    const SIGXFSZ: i32 = 25;
    type Meaning = fn() -> Option<Event>;
    let meanings: [(_, Meaning); 4] = [
        (SignalKind::terminate(), || Some(Event::Stop)),
        (SignalKind::interrupt(), || Some(Event::Stop)),
        (SignalKind::hangup(), || Some(Event::Reload)),
        (SignalKind::from_raw(SIGXFSZ), || None),
    ];
    for (kind, meaning) in meanings {
        let (mut signals, events) = (signal(kind)?, events.clone());
        let renewed = certificate.clone().filter(|_| kind == SignalKind::hangup());
        tokio::spawn(async move {
            while signals.recv().await.is_some() {
                if let Some(Err(cause)) = renewed.as_deref().map(Certificate::renew) {
                    tracing::error!("the old certificate stays in use: {cause}");
                }
                meaning().map(|event| events.send(event));
            }
        });
    }
    Ok(())
}

/// Windows gives a process a few seconds to stop when its window is closed, if it is listening.
#[cfg(windows)]
fn forward_signals(events: &Events, _: &Option<Arc<Certificate>>) -> std::io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupts, mut breaks) = (ctrl_c()?, ctrl_break()?);
    let (mut closings, mut shutdowns) = (ctrl_close()?, ctrl_shutdown()?);
    let events = events.clone();
    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = interrupts.recv() => {}
                _ = breaks.recv() => {}
                _ = closings.recv() => {}
                _ = shutdowns.recv() => {}
            }
            events.send(Event::Stop).ok();
        }
    });
    Ok(())
}

const DAY_SECONDS: i64 = 86_400;

/// A seed that differs at each call.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Seconds since 1970.
fn unix_time() -> i64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs() as i64)
}

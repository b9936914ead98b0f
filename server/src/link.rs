//! What passes between the hub and a connection, whatever protocol that speaks.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, PoisonError};

use ager_engine::Definition;
use ager_engine::game::Beginning;
use ager_engine::message::Message;
use ager_web::Mode;
use tokio::sync::mpsc::UnboundedSender;

use crate::passwords::Hashed;
use crate::store::{Contents, Report};
use crate::web::Site;
use crate::{Built, Edition};

pub use ager_session::frames::{
    Charset, Display, Frame, Hello, Input, Prompt, RoomInfo, Speech, Vitals, prompt_text,
};

/// The columns that text can be wrapped to.
pub const WIDTHS: std::ops::RangeInclusive<u16> = 20..=500;

pub type LinkId = u64;
/// Unbounded, but each connection stops reading while the hub has many of its lines.
pub type Events = UnboundedSender<Event>;
/// Dropping every copy closes the connection, once it has sent what it was given.
pub type Outbox = UnboundedSender<Delivery>;

pub type Parcel = (Outbox, Delivery);

pub enum Event {
    /// A page says hello, and a telnet client does not.
    Opened(LinkId, Origin, Outbox, Option<Hello>),
    Input(LinkId, Input),
    /// The client can show vitals, rooms and channels apart from the text.
    WantsGauges(LinkId),
    Dropped(LinkId),
    Hashed(LinkId, Hashed),
    Store(Report),
    #[cfg_attr(not(unix), expect(dead_code))]
    Reload,
    Reread(Result<Edition, String>),
    /// The hub's job on the files is done.
    Worked(Box<Result<Built, Message>>),
    /// For the operator who wants to restore the account with this key.
    Unpacked(LinkId, String, Box<Result<Contents, String>>),
    /// A new private game, for this visitor.
    Started(LinkId, Box<Beginning>),
    BackedUp(LinkId, Result<String, String>),
    Stop,
}

#[derive(Debug, Default)]
pub struct Delivery {
    pub frames: Vec<Frame>,
    /// How many more of the connection's inputs have been dealt with.
    pub inputs_taken: usize,
}

/// What a connection may tell anyone about the game, without asking the hub.
#[derive(Debug, Default)]
pub struct Facts {
    pub title: Mutex<String>,
    pub players: AtomicUsize,
    pub started: i64,
    /// For a connection that is past a limit.
    pub crowded_notice: String,
    pub site: Mutex<Arc<Site>>,
}

impl Facts {
    pub fn new(definition: &Definition) -> Self {
        let crowded_notice =
            Message::new("server.crowded").in_language(definition, definition.about.language);
        Self { started: crate::unix_time(), crowded_notice, ..Self::default() }
    }

    /// Takes the edition's media.
    pub fn publish(&self, edition: &mut Edition, is_solo: bool) {
        let site = Site::new(edition, if is_solo { Mode::Solo } else { Mode::Shared });
        let definition = &edition.definition;
        *self.site.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(site);
        *self.title.lock().unwrap_or_else(PoisonError::into_inner) =
            definition.title(definition.about.language);
    }

    pub fn site(&self) -> Arc<Site> {
        Arc::clone(&self.site.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// An address as limits and bans count it. One subscriber has a whole IPv6 /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(long) if !long.is_loopback() => {
                Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into()
            }
            other => other,
        })
    }
}

impl Origin {
    pub fn address(self) -> IpAddr {
        self.0
    }

    /// How many of an address's bits count.
    pub fn bits(address: IpAddr) -> u8 {
        match address {
            IpAddr::V4(_) => 32,
            _ if address.is_loopback() => 128,
            _ => 64,
        }
    }
}

impl std::fmt::Display for Origin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

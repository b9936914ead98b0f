//! Accepting connections, for telnet in the clear and over TLS and for the web.

mod tls;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tracing::{info, warn};

pub use self::tls::Certificate;

use crate::config::{Address, Config};
use crate::door::{Door, Ticket};
use crate::link::{Events, Facts};
use crate::telnet::{self, Shared};
use crate::web::{self, Trust};

const BACKLOG: u32 = 4_096;
const HANDSHAKE: Duration = Duration::from_secs(10);
/// Kept back from connections, so that the store and a reload can always open their files.
const SPARE_FILES: u64 = 64;
/// Left to itself, the kernel would buffer megabytes for each reader that has stalled.
const SEND_BUFFER: usize = 64 << 10;
/// A link that is silent for this long is probed, and dropped if it then answers nothing for as long.
const SILENCE: Duration = Duration::from_secs(60);
/// Of all connections, one in so many is kept for fetching the page.
const FETCHERS_SHARE: usize = 8;
/// What one browser opens at once.
const FETCHES: u32 = 6;

pub struct Listeners {
    tasks: JoinSet<()>,
    door: Arc<Door>,
}

/// What a telnet connection needs.
struct Porch {
    door: Arc<Door>,
    shared: Arc<Shared>,
    events: Events,
}

impl Listeners {
    pub fn start(
        config: &Config,
        tls: Option<TlsAcceptor>,
        facts: Arc<Facts>,
        events: Events,
    ) -> Result<Self, String> {
        let wanted = config.max_connections.get() as usize;
        let fetchers = config.web().map_or(0, |_| wanted / FETCHERS_SHARE + FETCHES as usize);
        let room = room_for((wanted + fetchers) as u64);
        let fetchers = fetchers.min(room / 2);
        let per_address = config.max_per_address.get();
        let door = Door::new(wanted.min(room - fetchers), per_address);
        let lines_per_second = config.lines_per_second.get().into();
        let mut listeners = Self { tasks: JoinSet::new(), door: Arc::clone(&door) };
        if let Some(address) = config.web() {
            let shared = Arc::new(web::Shared {
                facts: Arc::clone(&facts),
                events: events.clone(),
                trust: Trust {
                    origins: config.web_origins.clone(),
                    proxies: config.web_proxies.clone(),
                    is_on_loopback: address.0.ip().is_loopback(),
                },
                players: Arc::clone(&door),
                fetchers: Door::new(fetchers, per_address.saturating_add(FETCHES)),
                lines_per_second,
            });
            listeners
                .listen("web", address, move |stream, peer| web::accept(stream, peer, &shared))?;
        }
        let compressors = Arc::new(Semaphore::new(config.max_compressed as usize));
        let shared =
            Arc::new(Shared { facts, charset: config.charset, lines_per_second, compressors });
        let porch = Arc::new(Porch { door, shared, events });
        for (name, address, tls) in [("telnet", config.telnet(), None), ("tls", config.tls, tls)] {
            if let Some((address, porch)) = address.map(|address| (address, Arc::clone(&porch))) {
                listeners.listen(name, address, move |stream, peer| {
                    porch.accept(stream, peer, tls.clone())
                })?;
            }
        }
        Ok(listeners)
    }

    fn listen(
        &mut self,
        name: &str,
        Address(address): Address,
        take: impl Fn(TcpStream, IpAddr) + Send + 'static,
    ) -> Result<(), String> {
        let (listener, bound) =
            bind(address).map_err(|error| format!("cannot listen on {address}: {error}"))?;
        info!("listening for {name} on {bound}");
        self.tasks.spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((stream, peer)) => {
                        tune(&stream).ok();
                        take(stream, peer.ip());
                    }
                    Err(error) => {
                        warn!("cannot accept a connection: {error}");
                        tokio::time::sleep(Duration::from_millis(100)).await;
                    }
                }
            }
        });
        Ok(())
    }

    /// Stops accepting, and waits for the connections to end.
    pub async fn close(mut self) {
        self.tasks.shutdown().await;
        while !self.door.is_empty() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}

/// Raises the limit on open files if it can, and returns how many connections that allows.
fn room_for(wanted: u64) -> usize {
    let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES).unwrap_or(u64::MAX);
    let room = wanted.min(files.saturating_sub(SPARE_FILES).max(1));
    if room < wanted {
        info!("the limit on open files leaves room for {room} connections");
    }
    room as usize
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Elsewhere, `[::]` takes IPv4 too without being asked.
    if cfg!(windows) && address.is_ipv6() {
        SockRef::from(&socket).set_only_v6(false)?;
    }
    socket.bind(address)?;
    let bound = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, bound))
}

impl Porch {
    fn accept(self: &Arc<Self>, stream: TcpStream, peer: IpAddr, tls: Option<TlsAcceptor>) {
        match (self.door.admit(peer.into()), tls) {
            (Some(ticket), None) => _ = tokio::spawn(Arc::clone(self).serve(stream, ticket)),
            (Some(ticket), Some(tls)) => {
                let porch = Arc::clone(self);
                tokio::spawn(async move {
                    if let Ok(Ok(stream)) =
                        tokio::time::timeout(HANDSHAKE, tls.accept(stream)).await
                    {
                        porch.serve(stream, ticket).await;
                    }
                });
            }
            (None, None) => {
                let notice = format!("{}\r\n", self.shared.facts.crowded_notice);
                SockRef::from(&stream).send(notice.as_bytes()).ok();
            }
            (None, Some(_)) => {}
        }
    }

    async fn serve(self: Arc<Self>, stream: impl AsyncRead + AsyncWrite + Unpin, ticket: Ticket) {
        telnet::serve(stream, ticket.link, ticket.origin, &self.shared, &self.events).await;
    }
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(stream);
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(SILENCE).with_interval(SILENCE / 6))?;
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(2 * SILENCE))?;
    Ok(())
}

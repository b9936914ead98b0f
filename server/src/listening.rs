//! Accepting connections, in the clear and over TLS, within the limits on their number.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tracing::{info, warn};

use crate::config::Config;
use crate::link::{Events, Facts, LinkId, Origin};
use crate::telnet::{self, Shared};

const BACKLOG: u32 = 4_096;
const HANDSHAKE: Duration = Duration::from_secs(10);
/// Kept back from connections, so that the store and a reload can always open their files.
const SPARE_FILES: u64 = 64;
/// Left to itself, the kernel would buffer megabytes for each reader that has stalled.
const SEND_BUFFER: usize = 64 << 10;
/// A link that is silent for this long is probed, and dropped if it then answers nothing for as long.
const SILENCE: Duration = Duration::from_secs(60);

pub struct Listeners {
    tasks: JoinSet<()>,
    door: Arc<Door>,
}

struct Door {
    shared: Arc<Shared>,
    events: Events,
    most: usize,
    most_per_origin: u32,
    crowd: Mutex<Crowd>,
}

#[derive(Default)]
struct Crowd {
    last_link: LinkId,
    total: usize,
    by_origin: HashMap<Origin, u32>,
}

/// A connection's place in the crowd, which it gives up when dropped.
struct Ticket {
    door: Arc<Door>,
    link: LinkId,
    origin: Origin,
}

pub fn tls_acceptor(config: &Config) -> Result<Option<TlsAcceptor>, String> {
    let (certificate, key) = match (&config.tls, &config.tls_certificate, &config.tls_key) {
        (None, None, None) => return Ok(None),
        (Some(_), Some(certificate), Some(key)) => (certificate, key),
        _ => return Err("TLS needs all three of `tls`, `tls-certificate` and `tls-key`".into()),
    };
    let chain: Vec<_> =
        CertificateDer::pem_file_iter(certificate).and_then(Iterator::collect).map_err(
            |error| format!("cannot read the certificate {}: {error}", certificate.display()),
        )?;
    let secret = PrivateKeyDer::from_pem_file(key)
        .map_err(|error| format!("cannot read the key {}: {error}", key.display()))?;
    #[expect(
        deprecated,
        reason = "it lacks post-quantum key exchange; the other takes minutes to build"
    )]
    let provider = Arc::new(ring::default_provider());
    let settings = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, secret));
    let settings = settings.map_err(|error| {
        format!("cannot use {} with {}: {error}", certificate.display(), key.display())
    })?;
    Ok(Some(Arc::new(settings).into()))
}

impl Listeners {
    pub fn start(
        config: &Config,
        tls: Option<TlsAcceptor>,
        facts: Arc<Facts>,
        events: Events,
    ) -> Result<Self, String> {
        let shared = Shared {
            facts,
            charset: config.charset,
            lines_per_second: config.lines_per_second.get().into(),
            compressors: Arc::new(Semaphore::new(config.max_compressed as usize)),
        };
        let door = Arc::new(Door {
            shared: Arc::new(shared),
            events,
            most: room_for(config.max_connections.get().into()),
            most_per_origin: config.max_per_address.get(),
            crowd: Mutex::default(),
        });
        let mut tasks = JoinSet::new();
        let secure = config.tls.map(|address| ("tls", address, tls));
        for (name, address, tls) in [("telnet", config.telnet, None)].into_iter().chain(secure) {
            let (listener, bound) = bind(address.0)
                .map_err(|error| format!("cannot listen on {}: {error}", address.0))?;
            info!("listening for {name} on {bound}");
            tasks.spawn(accept(listener, tls, Arc::clone(&door)));
        }
        Ok(Self { tasks, door })
    }

    /// Stops accepting, and waits for the connections to end.
    pub async fn close(mut self) {
        self.tasks.shutdown().await;
        while self.door.crowd().total > 0 {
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
    socket.bind(address)?;
    let bound = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, bound))
}

async fn accept(listener: TcpListener, tls: Option<TlsAcceptor>, door: Arc<Door>) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                warn!("cannot accept a connection: {error}");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match (door.admit(peer.ip().into()), &tls) {
            (Some(ticket), None) => _ = tokio::spawn(serve_plain(stream, ticket)),
            (Some(ticket), Some(tls)) => _ = tokio::spawn(serve_tls(stream, tls.clone(), ticket)),
            (None, None) => {
                let notice = format!("{}\r\n", door.shared.facts.crowded_notice);
                SockRef::from(&stream).send(notice.as_bytes()).ok();
            }
            (None, Some(_)) => {}
        }
    }
}

async fn serve_plain(stream: TcpStream, ticket: Ticket) {
    tune(&stream).ok();
    telnet::serve(stream, ticket.link, ticket.origin, &ticket.door.shared, &ticket.door.events)
        .await;
}

async fn serve_tls(stream: TcpStream, tls: TlsAcceptor, ticket: Ticket) {
    tune(&stream).ok();
    if let Ok(Ok(stream)) = tokio::time::timeout(HANDSHAKE, tls.accept(stream)).await {
        let Ticket { door, link, origin } = &ticket;
        telnet::serve(stream, *link, *origin, &door.shared, &door.events).await;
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

impl Door {
    fn crowd(&self) -> MutexGuard<'_, Crowd> {
        self.crowd.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(self: &Arc<Self>, origin: Origin) -> Option<Ticket> {
        let mut crowd = self.crowd();
        let from_there = crowd.by_origin.get(&origin).copied().unwrap_or(0);
        if crowd.total >= self.most || from_there >= self.most_per_origin {
            return None;
        }
        crowd.by_origin.insert(origin, from_there + 1);
        (crowd.total, crowd.last_link) = (crowd.total + 1, crowd.last_link + 1);
        Some(Ticket { door: Arc::clone(self), link: crowd.last_link, origin })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut crowd = self.door.crowd();
        crowd.total -= 1;
        if let Some(count @ 2..) = crowd.by_origin.remove(&self.origin) {
            crowd.by_origin.insert(self.origin, count - 1);
        }
    }
}

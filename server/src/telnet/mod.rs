//! Telnet, with the options that MUD clients use. Only `connection` touches a socket.

mod codes;
mod connection;
mod lines;
mod options;
mod protocol;
mod showing;
mod stream;
mod subnegotiation;
#[cfg(test)]
mod vectors;
mod wire;

use std::sync::Arc;

use tokio::sync::Semaphore;

pub use connection::serve;
pub use protocol::Protocol;

use crate::link::{Charset, Facts};

/// What all connections have in common.
pub struct Shared {
    pub facts: Arc<Facts>,
    pub charset: Charset,
    pub lines_per_second: f64,
    /// A compressor takes about 350 KiB, so only so many connections get one.
    pub compressors: Arc<Semaphore>,
}

//! The bytes on their way out: encoded, escaped and perhaps compressed.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use tokio::sync::OwnedSemaphorePermit;

use super::codes::{IAC, MCCP2, SB, SE};
use crate::link::Charset;

/// An idle connection keeps no larger buffer than this.
const KEPT_CAPACITY: usize = 1 << 10;

#[derive(Default)]
pub struct Wire {
    bytes: Vec<u8>,
    /// How many of `bytes` are final. The rest have yet to pass through the compressor.
    sealed: usize,
    compressor: Option<Box<(ZlibEncoder<Vec<u8>>, OwnedSemaphorePermit)>>,
}

impl Wire {
    pub fn command(&mut self, command: &[u8]) {
        self.bytes.push(IAC);
        self.bytes.extend(command);
    }

    pub fn subnegotiation(&mut self, option: u8, parameters: &[u8]) {
        self.command(&[SB, option]);
        parameters.iter().for_each(|byte| self.data(*byte));
        self.command(&[SE]);
    }

    pub fn text(&mut self, text: &str, charset: Charset) {
        if charset == Charset::Latin1 {
            return text.chars().for_each(|letter| self.latin(letter));
        }
        // UTF-8 has no byte 255 to double.
        let (bytes, mut start) = (text.as_bytes(), 0);
        for end in memchr::memchr_iter(b'\n', bytes) {
            self.bytes.extend_from_slice(&bytes[start..end]);
            self.bytes.extend_from_slice(b"\r\n");
            start = end + 1;
        }
        self.bytes.extend_from_slice(&bytes[start..]);
    }

    pub fn start_compressing(&mut self, permit: OwnedSemaphorePermit) {
        self.subnegotiation(MCCP2, &[]);
        self.sealed = self.bytes.len();
        let encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        self.compressor = Some(Box::new((encoder, permit)));
    }

    pub fn stop_compressing(&mut self) {
        self.seal();
        if let Some(compressor) = self.compressor.take() {
            self.bytes.extend(compressor.0.finish().unwrap_or_default());
            self.sealed = self.bytes.len();
        }
    }

    /// All that has not been sent.
    pub fn unsent(&mut self) -> &[u8] {
        self.seal();
        &self.bytes
    }

    pub fn mark_sent(&mut self, count: usize) {
        self.bytes.drain(..count);
        self.sealed -= count;
        if self.bytes.is_empty() {
            self.bytes.shrink_to(KEPT_CAPACITY);
        }
    }

    fn seal(&mut self) {
        if let Some(compressor) =
            self.compressor.as_mut().filter(|_| self.sealed < self.bytes.len())
        {
            let encoder = &mut compressor.0;
            // Writing to a vector cannot fail.
            encoder.write_all(&self.bytes[self.sealed..]).and_then(|()| encoder.flush()).ok();
            self.bytes.truncate(self.sealed);
            self.bytes.extend(std::mem::take(encoder.get_mut()));
        }
        self.sealed = self.bytes.len();
    }

    fn data(&mut self, byte: u8) {
        self.bytes.extend(std::iter::repeat_n(byte, if byte == IAC { 2 } else { 1 }));
    }

    fn latin(&mut self, letter: char) {
        match (u8::try_from(letter), letter) {
            (_, '\n') => self.bytes.extend(b"\r\n"),
            (Ok(byte), _) => self.data(byte),
            (_, '‘' | '’') => self.data(b'\''),
            (_, '“' | '”') => self.data(b'"'),
            (_, '–' | '—') => self.data(b'-'),
            (_, '…') => self.bytes.extend(b"..."),
            _ => self.data(b'?'),
        }
    }
}

//! Lines from a pipe or a terminal, one at a time, however their file was saved.

use std::io::{self, BufRead, BufReader, Read};

use ager_engine::limits;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::decoding;

/// Enough that what is cut off is too long a line in any case.
const MAX_BYTES: usize = 8 * limits::LINE_LENGTH;

pub struct Lines {
    input: BufReader<Box<dyn Read + Send>>,
    has_begun: bool,
    /// The last line ended in `\r`, and waiting to see whether `\n` follows could block.
    is_after_return: bool,
}

impl Lines {
    /// Reads nothing yet.
    pub fn new(input: impl Read + Send + 'static) -> Self {
        Self { input: BufReader::new(Box::new(input)), has_begun: false, is_after_return: false }
    }

    /// Whether the next line is sure to come without a wait.
    pub fn is_ready(&self) -> bool {
        self.input.buffer().iter().skip(1).any(is_end)
    }

    pub fn read(&mut self) -> io::Result<Option<String>> {
        if !std::mem::replace(&mut self.has_begun, true) {
            // A terminal reports the end of its input only once.
            if self.input.fill_buf()?.is_empty() {
                return Ok(None);
            }
            self.transcode();
        }
        let mut line = Vec::with_capacity(64);
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            match byte {
                b'\n' if is_after_return => {}
                _ if is_end(&byte) => return Ok(Some(decoding::decode(line))),
                1.. if line.len() < MAX_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then(|| decoding::decode(line)))
    }

    /// In UTF-16, the byte of a line end can be half of a letter.
    fn transcode(&mut self) {
        if let Some(encoding) = decoding::utf16(self.input.buffer()) {
            let raw = std::mem::replace(&mut self.input, BufReader::new(Box::new(io::empty())));
            let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(raw);
            self.input = BufReader::new(Box::new(decoded));
        }
    }
}

fn is_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

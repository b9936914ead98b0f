//! One connection's state, and what each byte from the client does to it.

use std::collections::VecDeque;
use std::sync::Arc;

use ager_engine::palette::Palette;

use super::Shared;
use super::codes::{
    ARE_YOU_THERE, CHARSET, DO, EOR, ERASE_CHARACTER, ERASE_LINE, GMCP, INTERRUPT, MCCP2, MSSP,
    NAWS, TTYPE,
};
use super::lines::Lines;
use super::options::{Options, Side};
use super::stream::{Decoder, Token};
use super::wire::Wire;
use crate::link::{Charset, Display, Input};

const OFFERS: [(Side, u8); 7] = [
    (Side::Theirs, TTYPE),
    (Side::Theirs, NAWS),
    (Side::Ours, EOR),
    (Side::Ours, CHARSET),
    (Side::Ours, MSSP),
    (Side::Ours, MCCP2),
    (Side::Ours, GMCP),
];

pub struct Protocol {
    pub shared: Arc<Shared>,
    pub inputs: VecDeque<Input>,
    pub wire: Wire,
    pub options: Options,
    pub client: Client,
    pub display: Display,
    pub palette: Palette,
    /// The cursor is after a prompt, so text must begin with a new line.
    pub is_at_prompt: bool,
    pub is_hiding_input: bool,
    /// Text is held back meanwhile, since its encoding is about to be settled.
    pub is_asking_charset: bool,
    has_compressed: bool,
    decoder: Decoder,
    lines: Lines,
}

/// What the client has said about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Client {
    /// Columns and rows, where 0 is unknown.
    pub size: (u16, u16),
    /// Its answers about the terminal's type, in lower case.
    pub terminals: Vec<String>,
    pub mtts: Option<u32>,
    pub charset: Option<Charset>,
}

impl Client {
    pub const ANSI: u32 = 1;
    pub const UTF_8: u32 = 4;
    pub const SCREEN_READER: u32 = 64;

    /// `None` if it does not speak MTTS.
    pub fn has(&self, capability: u32) -> Option<bool> {
        self.mtts.map(|bits| bits & capability != 0)
    }
}

impl Protocol {
    pub fn new(shared: Arc<Shared>) -> Self {
        let mut protocol = Self {
            shared,
            inputs: VecDeque::new(),
            wire: Wire::default(),
            options: Options::default(),
            client: Client::default(),
            display: Display::default(),
            palette: Palette::default(),
            is_at_prompt: false,
            is_hiding_input: false,
            is_asking_charset: false,
            has_compressed: false,
            decoder: Decoder::default(),
            lines: Lines::default(),
        };
        OFFERS.into_iter().for_each(|(side, option)| protocol.ask(side, option, true));
        protocol
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for byte in bytes {
            match self.decoder.push(*byte) {
                Some(Token::Data(byte)) => self.data(byte),
                Some(Token::Command(ERASE_CHARACTER)) => self.lines.erase_character(self.charset()),
                Some(Token::Command(ERASE_LINE | INTERRUPT)) => self.lines.erase_line(),
                Some(Token::Command(ARE_YOU_THERE)) => self.wire.text("[ager]\n", Charset::Utf8),
                Some(Token::Negotiation(verb, option)) => self.negotiate(verb, option),
                Some(Token::Subnegotiation(bytes)) => self.subnegotiate(&bytes),
                Some(Token::Command(_)) | None => {}
            }
        }
    }

    pub fn charset(&self) -> Charset {
        let by_mtts = self.client.has(Client::UTF_8);
        let by_mtts = by_mtts.map(|has| if has { Charset::Utf8 } else { Charset::Latin1 });
        self.display.charset.or(self.client.charset).or(by_mtts).unwrap_or(self.shared.charset)
    }

    pub fn ask(&mut self, side: Side, option: u8, on: bool) {
        if let Some(verb) = self.options.ask(side, option, on) {
            self.wire.command(&[verb, option]);
        }
    }

    fn data(&mut self, byte: u8) {
        if let Some(input) = self.lines.push(byte, self.charset()) {
            self.inputs.push_back(input);
            // The client has moved to a new line itself, unless its echo is off.
            self.is_at_prompt &= self.is_hiding_input;
        }
    }

    fn negotiate(&mut self, verb: u8, option: u8) {
        let side = Side::of(verb);
        // Once only, since starting a compressor is far dearer than asking for one.
        let permit = ((verb, option) == (DO, MCCP2) && !self.has_compressed)
            .then(|| Arc::clone(&self.shared.compressors).try_acquire_owned().ok())
            .flatten();
        let was_on = self.options.is_on(side, option);
        let reply = self.options.hear(verb, option, option != MCCP2 || permit.is_some());
        let is_on = self.options.is_on(side, option);
        match (side, option) {
            (Side::Ours, MCCP2) if was_on && !is_on => self.wire.stop_compressing(),
            (Side::Ours, CHARSET) => self.is_asking_charset &= is_on,
            _ => {}
        }
        if let Some(reply) = reply {
            self.wire.command(&[reply, option]);
        }
        match permit {
            _ if was_on || !is_on => {}
            Some(permit) => {
                self.has_compressed = true;
                self.wire.start_compressing(permit);
            }
            None => self.open(side, option),
        }
    }
}

//! The first layer: telling data from telnet's commands, a byte at a time.

use super::codes::{DONT, IAC, SB, SE, WILL};

/// The rest of a longer subnegotiation is thrown away, and so is its beginning.
const MAX_SUBNEGOTIATION: usize = 8 << 10;

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Data(u8),
    Command(u8),
    /// WILL, WONT, DO or DONT, and the option.
    Negotiation(u8, u8),
    /// The option, then its parameters.
    Subnegotiation(Vec<u8>),
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Data,
    Command,
    Option(u8),
    Within,
    CommandWithin,
}

#[derive(Debug, Default)]
pub struct Decoder {
    state: State,
    gathered: Vec<u8>,
}

impl Decoder {
    pub fn push(&mut self, byte: u8) -> Option<Token> {
        let (state, token) = match (self.state, byte) {
            (State::Data, IAC) => (State::Command, None),
            (State::Data, _) | (State::Command, IAC) => (State::Data, Some(Token::Data(byte))),
            (State::Command, WILL..=DONT) => (State::Option(byte), None),
            (State::Command, SB) => (State::Within, None),
            (State::Command, _) => (State::Data, Some(Token::Command(byte))),
            (State::Option(verb), _) => (State::Data, Some(Token::Negotiation(verb, byte))),
            (State::Within, IAC) => (State::CommandWithin, None),
            (State::Within, _) | (State::CommandWithin, IAC) => (self.gather(&[byte]), None),
            (State::CommandWithin, SE) => {
                let whole = Some(std::mem::take(&mut self.gathered));
                let whole = whole.filter(|whole| whole.len() <= MAX_SUBNEGOTIATION);
                (State::Data, whole.map(Token::Subnegotiation))
            }
            // Some clients forget to double a 255 in their window's size.
            (State::CommandWithin, ..SE) => (self.gather(&[IAC, byte]), None),
            // The subnegotiation was never ended, and this is the next command.
            (State::CommandWithin, _) => {
                *self = Self { state: State::Command, gathered: Vec::new() };
                return self.push(byte);
            }
        };
        self.state = state;
        token
    }

    fn gather(&mut self, bytes: &[u8]) -> State {
        if self.gathered.len() <= MAX_SUBNEGOTIATION {
            self.gathered.extend(bytes);
        }
        State::Within
    }
}

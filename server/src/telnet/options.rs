//! Agreeing on options without loops, after RFC 1143.

use super::codes::{
    BINARY, CHARSET, DO, DONT, ECHO, EOR, GMCP, MCCP2, MSSP, NAWS, SGA, TTYPE, WILL, WONT,
};

/// Which end an option is on at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

const KNOWN: [(Side, u8); 12] = [
    (Side::Ours, BINARY),
    (Side::Ours, ECHO),
    (Side::Ours, SGA),
    (Side::Ours, EOR),
    (Side::Ours, CHARSET),
    (Side::Ours, MSSP),
    (Side::Ours, MCCP2),
    (Side::Ours, GMCP),
    (Side::Theirs, BINARY),
    (Side::Theirs, TTYPE),
    (Side::Theirs, NAWS),
    (Side::Theirs, CHARSET),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Off,
    /// Off, and not to be asked for again.
    Refused,
    On,
    AskedOn,
    AskedOff,
    /// Asked off, and to be asked on again once that is answered.
    AskedOffThenOn,
}

#[derive(Debug, Default)]
pub struct Options([State; KNOWN.len()]);

impl Side {
    pub fn of(verb: u8) -> Self {
        if matches!(verb, DO | DONT) { Self::Ours } else { Self::Theirs }
    }

    fn verb(self, on: bool) -> u8 {
        match (self, on) {
            (Self::Ours, true) => WILL,
            (Self::Ours, false) => WONT,
            (Self::Theirs, true) => DO,
            (Self::Theirs, false) => DONT,
        }
    }
}

fn index(side: Side, option: u8) -> Option<usize> {
    KNOWN.iter().position(|known| *known == (side, option))
}

/// The methods that change anything return the verb to send, if one is due.
impl Options {
    pub fn is_on(&self, side: Side, option: u8) -> bool {
        index(side, option).is_some_and(|index| self.0[index] == State::On)
    }

    pub fn ask(&mut self, side: Side, option: u8, on: bool) -> Option<u8> {
        let state = &mut self.0[index(side, option)?];
        let (next, is_sent) = match (*state, on) {
            (State::Off, true) => (State::AskedOn, true),
            (State::On, false) => (State::AskedOff, true),
            // The client has typed a whole line without answering, so it never will.
            (State::AskedOn, false) => (State::Off, true),
            (State::AskedOff, true) => (State::AskedOffThenOn, false),
            (State::AskedOffThenOn, false) => (State::AskedOff, false),
            (same, _) => (same, false),
        };
        *state = next;
        is_sent.then(|| side.verb(on))
    }

    /// `is_able` says whether we can turn the option on just now.
    pub fn hear(&mut self, verb: u8, option: u8, is_able: bool) -> Option<u8> {
        let (side, on) = (Side::of(verb), matches!(verb, WILL | DO));
        let Some(index) = index(side, option) else { return on.then(|| side.verb(false)) };
        // We only ever claim to echo in order to hide a password.
        let is_welcome = is_able && option != ECHO;
        let (next, reply) = match (self.0[index], on) {
            (State::Off | State::Refused, true) if is_welcome => (State::On, Some(true)),
            (same @ (State::Off | State::Refused), true) => (same, Some(false)),
            (State::AskedOn, true) if !is_able => (State::AskedOff, Some(false)),
            (State::AskedOn | State::AskedOffThenOn, true) => (State::On, None),
            (State::AskedOn, false) => (State::Refused, None),
            (State::On, false) => (State::Off, Some(false)),
            (State::AskedOff, _) => (State::Off, None),
            (State::AskedOffThenOn, false) => (State::AskedOn, Some(true)),
            (same, _) => (same, None),
        };
        self.0[index] = next;
        reply.map(|on| side.verb(on))
    }
}

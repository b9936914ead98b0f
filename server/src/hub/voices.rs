//! How much each player may say, and what they last said. Both outlast a connection, so that
//! logging in again is no way round.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use ager_engine::message::Message;

use super::commands::Call;
use super::{Hub, Outcome};
use crate::bucket::Bucket;
use crate::link::{LinkId, Origin};

/// Lines to whole channels, counted by their readers.
const AIRTIME_PER_SECOND: f64 = 10_000.0;
const AIRTIME_BURST: f64 = 30_000.0;
/// A line to everyone costs its letters and this many more, out of half of a player's speech.
const LINE_COST: f64 = 100.0;
/// A player can save up their speech for so many seconds.
const SAVED_SECONDS: f64 = 24.0;
/// The players at one address can say as much to everyone as this many.
const VOICES_AT_AN_ADDRESS: f64 = 4.0;
const LINES_KEPT: usize = 10;
const MEMORY: Duration = Duration::from_secs(3_600);

pub struct Voices {
    /// In letters.
    per_second: f64,
    by_key: HashMap<String, Voice>,
    by_origin: HashMap<Origin, Bucket>,
    airtime: Bucket,
}

struct Voice {
    nearby: Bucket,
    to_everyone: Bucket,
    /// Each with the key of its only reader, if it was a tell.
    said: VecDeque<(Option<String>, String)>,
    last_spoke: Instant,
}

impl Voices {
    pub fn new(per_second: f64) -> Self {
        let airtime = Bucket::new(AIRTIME_PER_SECOND, AIRTIME_BURST);
        Self { per_second, by_key: HashMap::new(), by_origin: HashMap::new(), airtime }
    }

    pub fn remember(&mut self, key: &str, reader: Option<&str>, text: &str) {
        let voice = self.voice(key);
        if voice.said.len() == LINES_KEPT {
            voice.said.pop_front();
        }
        voice.said.push_back((reader.map(Into::into), text.into()));
        voice.last_spoke = Instant::now();
    }

    /// What one player lately said, but for tells to others than the reader.
    pub fn heard(&self, key: &str, reader: &str) -> Vec<String> {
        let said = self.by_key.get(key).into_iter().flat_map(|voice| &voice.said);
        let open = said.filter(|(only, _)| only.as_deref().is_none_or(|only| only == reader));
        open.map(|(_, text)| text.clone()).collect()
    }

    pub fn forget_old(&mut self, now: Instant) {
        self.by_key.retain(|_, voice| now - voice.last_spoke < MEMORY);
        self.by_origin.retain(|_, bucket| !bucket.is_full());
    }

    fn voice(&mut self, key: &str) -> &mut Voice {
        if !self.by_key.contains_key(key) {
            let [nearby, to_everyone] = [1.0, 0.5].map(|share| self.allowance(share));
            let voice =
                Voice { nearby, to_everyone, said: VecDeque::new(), last_spoke: Instant::now() };
            self.by_key.insert(key.into(), voice);
        }
        self.by_key.get_mut(key).expect("it has just been made")
    }

    fn allowance(&self, share: f64) -> Bucket {
        Bucket::new(self.per_second * share, self.per_second * share * SAVED_SECONDS)
    }
}

impl Hub {
    /// Words in the game cannot be refused once they are said, so their speaker's next line waits.
    pub(super) fn note_speech(&mut self, link: LinkId, text: &str) -> Option<()> {
        let session = self.sessions.get_mut(&link)?;
        let key = &session.seat.as_ref()?.key;
        self.voices.remember(key, None, text);
        let wait = self.voices.voice(key).nearby.borrow(text.chars().count() as f64)?;
        session.share.rest_for(wait, Instant::now());
        Some(())
    }

    pub(super) fn allow_broadcast(&mut self, call: &Call) -> Outcome {
        let Some(origin) = self.sessions.get(&call.link).map(|session| session.origin) else {
            return Ok(());
        };
        let (voices, cost) = (&mut self.voices, LINE_COST + call.text.chars().count() as f64);
        let fresh = voices.allowance(0.5 * VOICES_AT_AN_ADDRESS);
        if !voices.voice(&call.seat.key).to_everyone.take(cost)
            || !voices.by_origin.entry(origin).or_insert(fresh).take(cost)
        {
            return Err(Message::new("chat.too-fast"));
        }
        if !voices.airtime.take(self.shared.seats().len() as f64) {
            return Err(Message::new("chat.busy"));
        }
        voices.remember(&call.seat.key, None, call.text);
        Ok(())
    }
}

//! What the hub knows of one connection.

use std::collections::VecDeque;
use std::time::Instant;

use ager_engine::EntityId;
use ager_engine::language::LanguageId;
use ager_session::view::Viewer;

use super::gauges::Gauges;
use super::missed::Backlog;
use crate::bucket::Bucket;
use crate::link::{Delivery, Frame, Input, Origin, Outbox};
use crate::passwords::Pending;
use crate::share::Share;

const CHATS_PER_SECOND: f64 = 2.0;
const CHAT_BURST: f64 = 20.0;

pub struct Session {
    pub origin: Origin,
    pub outbox: Outbox,
    pub language: LanguageId,
    /// Whether that was chosen at the login, and so overrides the body's.
    pub chose_language: bool,
    pub stage: Stage,
    /// `None` until the login is over.
    pub seat: Option<Seat>,
    pub inputs: VecDeque<Input>,
    /// How many of the first of those an alias has come to.
    pub from_alias: usize,
    /// Its inputs wait while its edit of the world is being made.
    pub awaits_edit: bool,
    /// What the next flush will send.
    pub delivery: Delivery,
    /// When `delivery` must go, if all that it holds is overheard talk.
    pub talk_due: Option<Instant>,
    pub owes_prompt: bool,
    /// Before the login is over, when the connection opened.
    pub last_heard: Instant,
    pub share: Share,
    /// The login has started over, so the next line may have been meant for another prompt.
    pub has_fallen_back: bool,
    /// What it has been sent since it last typed, which a dead link would swallow without a sign.
    pub unconfirmed: Backlog,
    /// While a page resumes: the number of the last such line that it has.
    pub seen: Option<u64>,
    /// Spares most lines of input a look at the account.
    pub has_letters: bool,
    pub has_prompt: bool,
    pub wrong_passwords: u32,
    pub chat: Bucket,
    /// The key of whoever last spoke to it in private.
    pub correspondent: Option<String>,
    /// Spares most lines of speech a look at the account.
    pub ignores_anyone: bool,
    pub gauges: Option<Gauges>,
    /// For a page.
    pub viewer: Option<Viewer>,
}

#[derive(Clone)]
pub struct Seat {
    pub key: String,
    pub body: EntityId,
}

/// What the next line is taken as. All but the first two hold the account's name.
pub enum Stage {
    Name,
    Command,
    /// Whether it is really meant as a new guest's.
    Confirming(String),
    Password(String),
    /// With the first try, once there is one.
    NewPassword(String, Option<String>),
    /// Lines wait meanwhile.
    Hashing {
        name: String,
        _job: Pending,
    },
}

impl Session {
    pub fn new(origin: Origin, outbox: Outbox, language: LanguageId) -> Self {
        Self {
            origin,
            outbox,
            language,
            chose_language: false,
            stage: Stage::Name,
            seat: None,
            inputs: VecDeque::new(),
            from_alias: 0,
            awaits_edit: false,
            delivery: Delivery::default(),
            talk_due: None,
            owes_prompt: true,
            last_heard: Instant::now(),
            share: Share::default(),
            has_fallen_back: false,
            unconfirmed: Backlog::default(),
            seen: None,
            has_letters: false,
            has_prompt: false,
            wrong_passwords: 0,
            chat: Bucket::new(CHATS_PER_SECOND, CHAT_BURST),
            correspondent: None,
            ignores_anyone: false,
            gauges: None,
            viewer: None,
        }
    }

    /// The next input. The client is told that it has had its turn, if the client sent it.
    pub fn take_input(&mut self) -> Option<Input> {
        let input = self.inputs.pop_front()?;
        self.owes_prompt = true;
        if self.from_alias > 0 {
            self.from_alias -= 1;
            return Some(input);
        }
        self.delivery.inputs_taken += 1;
        if self.viewer.is_some() {
            // What is typed at the login may be a secret, and the page shows it or not by itself.
            let echo = input.echo(self.language).filter(|_| matches!(self.stage, Stage::Command));
            self.delivery.frames.push(Frame::Taken(echo));
        }
        Some(input)
    }

    pub fn body(&self) -> Option<EntityId> {
        self.seat.as_ref().map(|seat| seat.body)
    }
}

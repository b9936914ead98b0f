//! Letting a page whose link has dropped come back without a password.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Hub;
use crate::link::{Frame, LinkId};

/// At most one for each account. They are not stored, so a restart asks everyone to log in.
#[derive(Default)]
pub struct Passes {
    by_token: HashMap<String, Pass>,
    by_account: HashMap<String, String>,
}

struct Pass {
    account: String,
    /// Changing the password ends the pass.
    password: Option<String>,
    last_used: Instant,
}

impl Passes {
    pub fn revoke(&mut self, account: &str) {
        self.by_account.remove(account).map(|token| self.by_token.remove(&token));
    }
}

impl Hub {
    /// The name of the account that the token lets in.
    pub(super) fn bearer_of(&self, token: &str) -> Option<String> {
        let pass = self.passes.by_token.get(token)?;
        let account = self.accounts.get(&pass.account)?;
        (account.password == pass.password).then(|| account.name.clone())
    }

    /// Ends any earlier pass of the session's account, and gives a page a new one. One that is
    /// resuming keeps its token, since a new one could be lost with the link.
    pub(super) fn issue_pass(&mut self, link: LinkId, kept: Option<String>) -> Option<()> {
        let account = self.account_of(link)?;
        let pass = Pass {
            account: account.key(),
            password: account.password.clone(),
            last_used: Instant::now(),
        };
        self.passes.revoke(&pass.account);
        self.sessions.get(&link)?.viewer.as_ref()?;
        let token = kept.or_else(crate::tokens::new)?;
        self.passes.by_account.insert(pass.account.clone(), token.clone());
        self.passes.by_token.insert(token.clone(), pass);
        self.send(link, Frame::Token(token));
        Some(())
    }

    /// A pass lasts as long as a silent session would.
    pub(super) fn expire_passes(&mut self, now: Instant) {
        let mut passes = std::mem::take(&mut self.passes);
        let life = Duration::from_secs(self.config.idle_seconds.get().into());
        passes.by_token.retain(|_, pass| {
            if self.link_to(&pass.account).is_some() {
                pass.last_used = now;
            }
            now.saturating_duration_since(pass.last_used) <= life
        });
        passes.by_account.retain(|_, token| passes.by_token.contains_key(token));
        self.passes = passes;
    }
}

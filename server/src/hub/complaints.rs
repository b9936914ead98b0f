//! One player's report of another, which is kept until a moderator closes it.

use ager_engine::message::Message;
use ager_engine::output::Style;
use tracing::warn;

use super::commands::Call;
use super::{Hub, Outcome};
use crate::accounts::Role;
use crate::policy::{Complaint, moment};

const MOST_OPEN: usize = 200;
const MOST_FROM_ONE: usize = 3;

impl Hub {
    pub(super) fn complain(&mut self, call: &Call) -> Outcome {
        let (key, reason) = self.addressee(call.language, call.text)?;
        let (from, about) = (self.name_of(&call.seat.key), self.name_of(&key));
        let open = &self.policy.complaints;
        if reason.is_empty() {
            return Err(Message::new("chat.report-why"));
        } else if open.len() >= MOST_OPEN
            || open.iter().filter(|one| one.from == from).count() >= MOST_FROM_ONE
        {
            return Err(Message::new("chat.reports-full"));
        }
        warn!(by = from, about, "reported: {reason}");
        let evidence = self.voices.heard(&key, &call.seat.key);
        let complaint =
            Complaint { time: crate::unix_time(), from, about, reason: reason.into(), evidence };
        let notice = described(open.len() + 1, &complaint);
        self.inform(
            call.link,
            &Message::new("chat.reported").with("name", complaint.about.as_str()),
        );
        self.change_policy(|policy| policy.complaints.push_back(complaint));
        let accused = self.link_to(&key);
        let links = self.shared.seats().map(|(_, link)| link).filter(|link| Some(*link) != accused);
        for link in links.filter(|link| self.role_of(*link) >= Role::Moderator).collect::<Vec<_>>()
        {
            self.tell(link, Style::Important, &notice);
        }
        Ok(())
    }

    /// With a number, it closes that one. A moderator neither sees nor closes those about themselves.
    pub(super) fn list_complaints(&mut self, call: &Call) -> Outcome {
        let own = (self.role_of(call.link) < Role::Operator).then(|| self.name_of(&call.seat.key));
        let numbered = (1..).zip(&self.policy.complaints);
        let open: Vec<_> = numbered.filter(|(_, one)| Some(&one.about) != own.as_ref()).collect();
        if call.text.is_empty() {
            let mut lines: Vec<_> =
                open.into_iter().map(|(number, one)| described(number, one)).collect();
            lines.push(Message::new(if lines.is_empty() {
                "moderator.no-reports"
            } else {
                "moderator.closing"
            }));
            lines.iter().for_each(|line| self.inform(call.link, line));
            return Ok(());
        }
        let chosen = open.iter().find(|(number, _)| call.text.parse() == Ok(*number));
        let number = chosen.ok_or(Message::new("moderator.closing"))?.0;
        self.change_policy(|policy| _ = policy.complaints.remove(number - 1));
        self.list_complaints(&Call { text: "", seat: call.seat.clone(), ..*call })
    }
}

fn described(number: usize, complaint: &Complaint) -> Message {
    let evidence: String = complaint.evidence.iter().map(|line| format!("\n  | {line}")).collect();
    Message::new("moderator.report")
        .with("number", number.to_string())
        .with("time", moment(complaint.time))
        .with("from", complaint.from.as_str())
        .with("name", complaint.about.as_str())
        .with("reason", format!("{}{evidence}", complaint.reason))
}

//! Taking up an edited world without disconnecting anyone.

use std::collections::{BTreeMap, BTreeSet};

use ager_engine::keys::NAME;
use ager_engine::language::fold;
use ager_engine::message::Message;
use ager_engine::output::Style;
use ager_engine::save::{Belonging, Refit, original_id};
use ager_engine::{EntityId, World};
use ager_session::SharedSession;
use tracing::{info, warn};

use super::Hub;
use super::session::Session;
use super::startup::hosted_game;
use crate::Edition;
use crate::accounts::Letter;
use crate::faults::FaultLog;
use crate::link::LinkId;

/// In one line of a report in play. The log has them all.
const MOST_LISTED: usize = 50;

type Lists = BTreeMap<String, BTreeSet<String>>;

impl Hub {
    /// Tells the log and the owners what an edit has done, and returns the same for an operator.
    pub(super) fn report_refit(&mut self, refit: &Refit) -> Vec<Message> {
        let ids: BTreeSet<_> = refit.ids.iter().map(|id| original_id(id)).collect();
        let mut report = vec![if ids.is_empty() {
            Message::new("operator.reloaded")
        } else {
            warn!("the world no longer has a place for: {}", listed(&ids, usize::MAX));
            Message::new("operator.reloaded-partly").with("ids", listed(&ids, MOST_LISTED))
        }];
        for (id, owners) in self.tell_owners(&refit.set_aside, Letter::SetAside) {
            warn!("`{id}` is kept aside for: {}", listed(&owners, usize::MAX));
            let line = Message::new("operator.set-aside").with("id", id);
            report.push(line.with("names", listed(&owners, MOST_LISTED)));
        }
        for (id, owners) in self.tell_owners(&refit.returned, Letter::Returned) {
            info!("`{id}` is returned to: {}", listed(&owners, usize::MAX));
            let line = Message::new("operator.returned").with("id", id);
            report.push(line.with("names", listed(&owners, MOST_LISTED)));
        }
        let world = &self.shared.game.world;
        let mut moved = BTreeMap::<_, BTreeSet<_>>::new();
        for (thing, holder) in refit.moved.iter().filter(|(thing, _)| !world.is_player(*thing)) {
            let name = |one| world.get(one, NAME).map_or(world.id(one), Into::into);
            moved.entry(holder.map(name)).or_default().insert(&world.entity(*thing).id);
        }
        for (holder, ids) in moved {
            let place = holder.as_deref().unwrap_or("none");
            warn!(
                "what held these is gone, and their place is now: {place}; they are: {}",
                listed(&ids, usize::MAX)
            );
            let line =
                Message::new(if holder.is_some() { "operator.moved" } else { "operator.withheld" });
            report.push(line.with("ids", listed(&ids, MOST_LISTED)).with("place", place));
        }
        report
    }

    /// Returns the owners' names by the ids of their things.
    fn tell_owners(&mut self, things: &[Belonging], letter: fn(String) -> Letter) -> Lists {
        let (mut owners, mut names) = (Lists::new(), Lists::new());
        for Belonging { id, name, owner } in things {
            let Some(owner) = self.shared.game.world.get(*owner, NAME) else { continue };
            owners.entry(id.clone()).or_default().insert(owner.into());
            let name = if name.is_empty() { id } else { name };
            names.entry(fold(owner)).or_default().insert(name.clone());
        }
        names.iter().for_each(|(key, names)| self.post(key, letter(listed(names, MOST_LISTED))));
        owners
    }

    /// What taking up the edition would remove, and whose things it would put aside.
    pub(super) fn foresee(&self, edition: &Edition) -> Result<Vec<Message>, String> {
        let (shared, refit) = self.refitted(edition)?;
        let (old, new) = (self.shared.game.authored(), &edition.definition);
        let gone = old
            .entities()
            .map(|(_, entity)| &*entity.id)
            .filter(|id| new.find_stored(id).is_none());
        // A thing's limbs and exits go with it.
        let is_top = |id: &&str| {
            id.rsplit_once('/').is_none_or(|(owner, _)| new.find_stored(owner).is_some())
        };
        let gone: BTreeSet<_> = gone.filter(is_top).collect();
        let key = if gone.is_empty() { "operator.would-keep" } else { "operator.would-remove" };
        let mut report = vec![Message::new(key).with("ids", listed(&gone, MOST_LISTED))];
        let mut owners = Lists::new();
        for Belonging { id, owner, .. } in &refit.set_aside {
            owners
                .entry(id.clone())
                .or_default()
                .extend(shared.game.world.get(*owner, NAME).map(Into::into));
        }
        report.extend(owners.into_iter().map(|(id, names)| {
            Message::new("operator.would-set-aside")
                .with("id", id)
                .with("names", listed(&names, MOST_LISTED))
        }));
        Ok(report)
    }

    /// The game in progress, as it would be in another edition.
    fn refitted(&self, edition: &Edition) -> Result<(SharedSession<LinkId>, Refit), String> {
        let world = &self.shared.game.world;
        let (records, preface) = (
            ager_engine::save::records(world, world.entities()),
            ager_engine::save::preface(world),
        );
        let stored = Some((&records, Some(preface.as_str())));
        let (mut shared, refit) =
            hosted_game(&self.config, &self.source, &edition.definition, stored)
                .map_err(|cause| format!("the game in progress does not fit: {cause}"))?;
        match shared.game.take_faults().first() {
            Some(fault) => Err((edition.explain)(fault)),
            None => Ok((shared, refit)),
        }
    }

    /// After an error nothing has changed.
    pub(super) fn take_up(&mut self, mut edition: Edition) -> Result<Refit, String> {
        // What is pending is by the old game's numbers for its entities.
        self.flush();
        self.commit();
        let (shared, refit) = self.refitted(&edition)?;
        let world = &self.shared.game.world;
        let rooms_before: Vec<_> =
            self.shared.seats().map(|(body, link)| (link, room_id(world, body))).collect();
        let superseded = self.shared.game.authored();
        self.facts.publish(&mut edition, false);
        (self.shared, self.faults) = (shared, FaultLog::new(edition.explain));
        // Freeing a large world takes long enough for players to notice.
        std::thread::Builder::new().spawn(move || drop(superseded)).ok();
        self.adopt_game(&refit);
        for (link, before) in rooms_before {
            let body = self.sessions.get(&link).and_then(Session::body);
            if let Some(body) =
                body.filter(|body| room_id(&self.shared.game.world, *body) != before)
            {
                self.tell(link, Style::Important, &Message::new("teleport.done.actor"));
                self.shared.game.show_surroundings(body);
            }
        }
        Ok(refit)
    }
}

fn listed(names: &BTreeSet<impl AsRef<str>>, most: usize) -> String {
    let shown = names.iter().take(most).map(AsRef::as_ref);
    shown.chain((names.len() > most).then_some("...")).collect::<Vec<_>>().join(", ")
}

fn room_id(world: &World, body: EntityId) -> Option<String> {
    world.room_of(body).map(|room| world.id(room).into_owned())
}

//! What a move is worth: what it gains, what it gives up, and whether anything suggests it.

use std::collections::HashSet;

use ager_engine::keys::{self, Space, untyped};
use ager_engine::world::{Part, Role};
use ager_engine::{EntityId, Kind, World};

use super::analysis::is_portable;
use super::candidates::Candidate;
use super::graph::{Nature, Worth};
use super::orders;
use super::states::{Camera, Snapshot, fact_of};
use super::table::{SPOT, Table};

/// What the player had before a move.
pub struct Holdings {
    room: Option<EntityId>,
    carried: Vec<EntityId>,
    money: i64,
    score: i64,
    /// The timers that count turns.
    countdowns: usize,
    /// The measures in each vessel at hand.
    measures: Vec<(EntityId, i64)>,
}

impl Holdings {
    pub fn of(table: &Table) -> Self {
        let (world, player) = (&table.game.world, table.player());
        let vessels = world.definition().has_liquids.then(|| world.scope(player));
        let measures = vessels.into_iter().flatten().map(|one| (one, world.int(one, keys::AMOUNT)));
        Self {
            room: table.room(),
            carried: world.nested(player, Role::Item),
            money: world.int(player, keys::MONEY),
            score: world.int(player, keys::SCORE),
            countdowns: world.turn_timers().len(),
            measures: measures.filter(|vessel| vessel.1 > 0).collect(),
        }
    }
}

/// The game is as the move has left it.
pub struct Appraisal<'a> {
    table: &'a Table,
    camera: &'a Camera,
    world: &'a World,
    player: EntityId,
    before: &'a Holdings,
    here: &'a Snapshot,
    there: &'a Snapshot,
    changed: Vec<Part>,
}

impl<'a> Appraisal<'a> {
    pub fn new(
        (table, camera): (&'a Table, &'a Camera),
        before: &'a Holdings,
        (here, there): (&'a Snapshot, &'a Snapshot),
    ) -> Self {
        let mut changed: Vec<_> = here.differences(there).collect();
        changed.sort_unstable();
        changed.dedup();
        let (world, player) = (&table.game.world, table.player());
        Self { table, camera, world, player, before, here, there, changed }
    }

    /// Of a move whose nature is known.
    pub fn as_a(&self, nature: Nature) -> Worth {
        let is_its_doing = |part: &&Part| nature == Nature::Wait || !self.is_ambient(**part);
        let deeds = self.changed.iter().filter(is_its_doing).filter(|part| !self.is_spot(**part));
        let deeds: Vec<_> = deeds.map(|part| (*part, fact_of(self.world, *part))).collect();
        // Where a creature is may open a way, but it achieves nothing.
        let is_a_stroll = |part: Part| {
            matches!(part, Part::Place(one) if self.world.kind(one) == Kind::Mobile && self.world.room_of(one).is_some())
                && matches!(nature, Nature::Wait | Nature::Sacrifice)
        };
        let gains = deeds.iter().filter(|deed| {
            self.there.core_of(deed.0) != 0 && self.is_gain(deed.0) && !is_a_stroll(deed.0)
        });
        let mut gains: Vec<_> = gains.map(|deed| deed.1).collect();
        if nature == Nature::OneWay {
            gains.push(fact_of(self.world, Part::Place(self.player)));
        }
        let shifts = deeds
            .iter()
            .map(|deed| self.there.core_of(deed.0).wrapping_sub(self.here.core_of(deed.0)));
        Worth {
            nature,
            shift: shifts.fold(0, u64::wrapping_add),
            news: deeds.iter().map(|deed| deed.1).collect(),
            touched: deeds.iter().map(|deed| deed.0.entity()).collect(),
            gains: gains.into(),
        }
    }

    pub fn of_command(&self, candidate: &Candidate, is_scripted: bool) -> Worth {
        let (world, before) = (self.world, self.before);
        let money = world.int(self.player, keys::MONEY);
        // It may have been picked up on the way.
        let is_given = |part: Part| {
            matches!(candidate.verb.as_str(), "give" | "put")
                && candidate.objects.first().is_some_and(|item| {
                    part == Part::Place(*item) && !world.encloses(self.player, *item)
                })
        };
        let lost: Vec<_> =
            self.changed.iter().filter(|part| self.is_loss(**part) || is_given(**part)).collect();
        let is_spare = |part: &&Part| !self.table.analysis.is_singled_out(world, part.entity());
        let is_reward = |part: &Part| {
            !lost.iter().any(|loss| loss.entity() == part.entity())
                && self.is_gain(*part)
                && !self.is_spot(*part)
                && !self.is_ambient(*part)
                && !matches!(
                    part,
                    Part::Cell(_, untyped::MONEY | untyped::LIQUID | untyped::AMOUNT)
                )
        };
        let is_a_trinket = |part: &Part| matches!(*part, Part::Place(thing) if self.table.analysis.is_useless(world, thing));
        // It is no detour, so a script may look for it there.
        let is_stowed = |part: &&Part| {
            let holder = world.holder(part.entity()).filter(|_| matches!(part, Part::Place(_)));
            holder.is_some_and(|holder| {
                world.kind(holder) == Kind::Item && !world.flag(holder, keys::VEHICLE)
            })
        };
        let is_a_filling = |part: &Part| matches!(part, Part::Cell(_, untyped::AMOUNT));
        let is_a_quarrel = |part: &Part| {
            matches!(*part, Part::Cell(_, key) if key == untyped::ENEMY.towards(self.player))
                && self.table.foe().is_some()
        };
        self.as_a(match () {
            () if !self.has_scored() && self.is_detour(candidate, is_scripted) => Nature::Detour,
            () if self.is_one_way() => Nature::OneWay,
            () if self.has_scored() => Nature::Plain,
            () if self
                .changed
                .iter()
                .any(|part| is_a_filling(part) && self.is_wanted(*part) == Some(true)) =>
            {
                Nature::Plain
            }
            () if matches!(candidate.verb.as_str(), "close" | "lock" | "switch_off")
                && !is_scripted =>
            {
                Nature::Sacrifice
            }
            () if self.changed.iter().any(is_a_quarrel) && self.table.room() == before.room => {
                Nature::Drastic
            }
            () if candidate.verb == orders::SENDING => Nature::Sacrifice,
            () if money < before.money && self.changed.iter().any(is_a_trinket) => Nature::Drastic,
            () if money < before.money => Nature::Costly,
            // A fuse or a wick burns only once.
            () if self.starts_a_countdown()
                && candidate.objects.iter().any(|one| is_portable(world, *one)) =>
            {
                Nature::Sacrifice
            }
            () if self.spoils_a_measure() && !self.changed.iter().any(is_reward) => Nature::Drastic,
            // A full vessel has no room for anything else.
            () if lost.is_empty()
                && self.changed.iter().any(is_a_filling)
                && !self.changed.iter().any(is_reward) =>
            {
                Nature::Sacrifice
            }
            () if lost.is_empty() => Nature::Plain,
            () if money > before.money && !lost.iter().all(is_spare) => Nature::Drastic,
            () if money > before.money || self.changed.iter().any(is_reward) => Nature::Trade,
            () if lost.iter().all(is_stowed) => Nature::Costly,
            () => Nature::Sacrifice,
        })
    }

    /// Whether a vessel held just what a script looks for, and no longer does.
    fn spoils_a_measure(&self) -> bool {
        self.before.measures.iter().any(|(vessel, had)| {
            self.world.int(*vessel, keys::AMOUNT) != *had
                && self.table.analysis.measures_for(self.world, *vessel).contains(had)
        })
    }

    fn starts_a_countdown(&self) -> bool {
        self.world.turn_timers().len() > self.before.countdowns
    }

    /// Points are the author's word that a move is right.
    pub fn has_scored(&self) -> bool {
        self.world.int(self.player, keys::SCORE) > self.before.score
    }

    /// Whether it only shuffles inert items, or does no more than an aimless verb does unaided.
    fn is_detour(&self, candidate: &Candidate, is_scripted: bool) -> bool {
        let is_inert = |thing| self.table.analysis.is_inert(self.world, thing);
        let is_aimless = candidate.is_aimless && (!candidate.verb.is_empty() || !is_scripted);
        let is_its_object = |thing| is_aimless && candidate.objects.contains(&thing);
        let is_idle = |part: &Part| match *part {
            Part::Place(thing) => {
                is_inert(thing) || is_its_object(thing) && self.world.kind(thing) != Kind::Mobile
            }
            // A relation may be from a limb.
            Part::Cell(_, key) if is_inert(key.other) => true,
            Part::Cell(thing, key) if key.other == EntityId::WORLD && is_inert(thing) => true,
            // Only a script pays for a gift.
            Part::Cell(_, untyped::MONEY) if matches!(&*candidate.verb, "give" | "put") => false,
            Part::Cell(_, untyped::MONEY | untyped::SEAT | untyped::POSTURE | untyped::TIES) => {
                is_aimless
            }
            Part::Cell(thing, untyped::CLOSED | untyped::LOCKED | untyped::ON)
            | Part::Cell(thing, untyped::UNDER | untyped::BEHIND | untyped::FOUND_BY) => {
                is_its_object(thing)
            }
            Part::Cell(_, key) => {
                [untyped::WIELDS, untyped::WEARS].contains(&key.towards(EntityId::WORLD))
                    && is_aimless
            }
        };
        self.changed.iter().any(is_idle)
            && self.changed.iter().all(|part| is_idle(part) || self.is_ambient(*part))
    }

    fn is_ambient(&self, part: Part) -> bool {
        self.camera.ambient.contains(&fact_of(self.world, part))
    }

    /// Where the player is, with whatever comes along, and where a conversation stands.
    fn is_spot(&self, part: Part) -> bool {
        match part {
            Part::Place(thing) => {
                thing == self.player
                    || self.table.room() != self.before.room
                        && !self.world.encloses(self.player, thing)
                        && self.world.room_of(thing) == self.table.room()
                        && !self.is_a_load_delivered(thing)
            }
            Part::Cell(entity, key) => entity == self.player && SPOT.contains(&key),
        }
    }

    fn is_a_load_delivered(&self, thing: EntityId) -> bool {
        let (world, analysis) = (self.world, &self.table.analysis);
        analysis.is_a_load(world, thing)
            && world.room_of(thing).is_some_and(|room| analysis.go_together(world, thing, room))
    }

    fn is_gain(&self, part: Part) -> bool {
        match part {
            Part::Place(thing) if self.world.kind(thing) == Kind::Mobile => true,
            Part::Place(thing) if self.table.analysis.is_inert(self.world, thing) => false,
            Part::Place(thing) => {
                self.world.holder(thing).is_some_and(|holder| self.may_belong(thing, holder))
            }
            _ if let Some(is_wanted) = self.is_wanted(part) => is_wanted,
            Part::Cell(_, untyped::MONEY) => !self.is_loss(part),
            Part::Cell(_, untyped::AMOUNT | untyped::SECOND_HAND | untyped::WARES) => false,
            Part::Cell(thing, untyped::TIES) => {
                let is_meant = |one: &EntityId| self.table.analysis.may_be_tied(self.world, *one);
                let ties = self.world.ties(thing);
                !ties.is_empty() && ties.iter().chain([&thing]).all(is_meant)
            }
            Part::Cell(_, key) if key.towards(EntityId::WORLD) == untyped::ASKED => {
                self.camera.relevance.influence.steers("asked")
            }
            Part::Cell(..) => self.world.digest_of_part(part) != 0,
        }
    }

    /// A script that names the items that it wants has no use for the rest.
    fn may_belong(&self, thing: EntityId, holder: EntityId) -> bool {
        let (world, analysis) = (self.world, &self.table.analysis);
        world.kind(holder) == Kind::Room
            && !self.before.carried.contains(&thing)
            && !analysis.is_a_load(world, thing)
            || world.encloses(self.player, thing)
            || !world.entity(thing).scripts.is_empty()
            || analysis.go_closely_together(world, thing, holder)
            || analysis.welcomes(world, holder, thing)
    }

    /// Whether a setting or an amount is one that a script looks for, if scripts look for any.
    fn is_wanted(&self, part: Part) -> Option<bool> {
        let Part::Cell(owner, key) = part else { return None };
        let (number, name) = (self.world.value(owner, key).int()?, self.world.spelling(key));
        let is_a_setting =
            key.space == Space::Property && !self.camera.relevance.influence.counters.has(name);
        let wanted = match key == untyped::AMOUNT {
            true => self.table.analysis.measures_for(self.world, owner),
            false => {
                is_a_setting.then(|| self.table.analysis.compared_with(self.world, owner, name))?
            }
        };
        (!wanted.is_empty()).then(|| wanted.contains(&number))
    }

    fn is_loss(&self, part: Part) -> bool {
        let (world, before) = (self.world, self.before);
        match part {
            Part::Place(thing) if world.kind(thing) == Kind::Item => {
                !self.table.analysis.is_inert(world, thing)
                    && (!world.flag(thing, keys::ROPE) || world.ties(thing).is_empty())
                    && (world.holder(thing).is_none()
                        || before.carried.contains(&thing) && !world.encloses(self.player, thing))
            }
            Part::Cell(owner, untyped::MONEY) => {
                owner == self.player && world.int(owner, keys::MONEY) < before.money
            }
            Part::Cell(vessel, untyped::AMOUNT) => (before.measures.iter())
                .any(|had| had.0 == vessel && world.int(vessel, keys::AMOUNT) < had.1),
            _ => false,
        }
    }

    /// Going by the exits alone, whatever bars them.
    fn is_one_way(&self) -> bool {
        let Some((from, to)) = self.before.room.zip(self.table.room()) else { return false };
        let (mut seen, mut open) = (HashSet::from([to]), std::collections::VecDeque::from([to]));
        while let Some(room) = open.pop_front().filter(|_| !seen.contains(&from)) {
            let exits = self.world.members(room, Role::Exit);
            let beyond = exits.filter_map(|exit| self.world.destination(exit));
            open.extend(beyond.filter(|next| seen.insert(*next)));
        }
        !seen.contains(&from)
    }
}

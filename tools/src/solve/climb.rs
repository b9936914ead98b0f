//! One attempt of the quick search: always on from the state in which most has been achieved.
//!
//! From there it tries the cheapest things first: walking, then trades, then undoing or giving up
//! one thing to see what that opens, and so on. The first gain that it meets is kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use ager_engine::EntityId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Effort, Graph, LOST, Nature, NodeId, Step, WON};
use super::qualms::{Qualms, identity};

/// What it costs to keep a move of each nature for the sake of its own gain.
const TRADE: u32 = 2;
const GAMBLE: u32 = 5;
const IDLING: u32 = 6;
const LEAVING: u32 = 7;
const SACRIFICE: u32 = 8;
const VIOLENCE: u32 = 9;
/// What it costs to try the first change that gains nothing, a change to something else, and a detour.
const CHANGE: u32 = 3;
const FURTHER_CHANGE: u32 = 2;
const DETOUR: u32 = 7;
/// What it costs to take a change to other places, and to try what has been tried before.
const CARRYING: u32 = 1;
const STALENESS: u32 = 3;
/// What it costs to try harder in a state: with no change since the last gain, and with some.
const EFFORTS: [(Effort, [u32; 2]); 4] = [
    (Effort::Likely, [0, 3]),
    (Effort::Thorough, [1, 4]),
    (Effort::Rash, [7, 8]),
    (Effort::All, [11, 12]),
];
/// Visits that cost no more than this try an attempt's patience several times less.
const ROUTINE: u32 = 7;
const ROUTINE_DISCOUNT: u64 = 8;
/// The work of listing a state's commands, in commands.
const VISIT_WORK: u64 = 10;

/// `None` for one that is never kept for its own sake.
fn price_of_keeping(nature: Nature) -> Option<u32> {
    match nature {
        Nature::Plain => Some(0),
        Nature::Trade => Some(TRADE),
        Nature::Costly => Some(GAMBLE),
        Nature::Wait => Some(IDLING),
        Nature::OneWay => Some(LEAVING),
        Nature::Sacrifice => Some(SACRIFICE),
        Nature::Drastic => Some(VIOLENCE),
        Nature::Detour => None,
    }
}

/// Each but the last is of the visits since one base, which comes first.
#[derive(PartialEq, Eq, Hash)]
enum Seen {
    Core(usize, u64),
    Fact(usize, u64),
    /// Some changes, and the spot to which they were to be taken.
    Spot(usize, u64, u64),
    /// The same, once they have been tried there.
    Trial(u64, u64),
}

#[derive(Clone)]
struct Visit {
    node: NodeId,
    /// The visit before, and the step from there.
    from: Option<(usize, Step)>,
    score: u32,
    /// Every fact that had been true by the last gain. `None` for a gain that is yet to be visited.
    achieved: Option<Rc<FxHashSet<u64>>>,
    /// The visit that made the last gain.
    base: usize,
    cost: u32,
    /// A digest of the changes since then, and whether they have been carried elsewhere.
    changes: u64,
    is_carried: bool,
    last_change: Option<Step>,
    /// That change only combined facts that others had made.
    is_a_variation: bool,
    /// The same changes were tried at this spot before the last gain.
    is_stale: bool,
}

impl Visit {
    fn price(&self) -> u32 {
        self.cost + if self.is_stale { STALENESS } else { 0 }
    }
}

/// By score, then cost, then age or luck.
type Priority = (u32, Reverse<(u32, u64)>);

pub struct Climb {
    visits: Vec<Visit>,
    open: BinaryHeap<(Priority, usize, Effort)>,
    seen: FxHashSet<Seen>,
    rooms: FxHashSet<Option<EntityId>>,
    /// Where some changes since a base were first made.
    changed_in: FxHashMap<(usize, u64), Option<EntityId>>,
    /// The changes that have led to a gain, and so never grow stale.
    fruitful: FxHashSet<u64>,
    qualms: Qualms,
    current: usize,
    best: usize,
    /// In commands.
    patience: u64,
    /// The work since the best, and whether the current visit is routine.
    vain: u64,
    is_routine: bool,
}

impl Climb {
    /// It begins where the steps of `lead` end, and can fall back on each state before that.
    pub fn new(graph: &Graph, start: NodeId, lead: &[Step], qualms: Qualms, patience: u64) -> Self {
        let mut climb = Self {
            visits: Vec::new(),
            open: BinaryHeap::new(),
            seen: FxHashSet::default(),
            rooms: FxHashSet::default(),
            changed_in: FxHashMap::default(),
            fruitful: FxHashSet::default(),
            qualms,
            current: 0,
            best: 0,
            patience,
            vain: 0,
            is_routine: true,
        };
        climb.push_gain(start, None, 0, (0, 0));
        let lead = lead.iter().filter(|step| ![WON, LOST].contains(&graph.edge(**step).to));
        for (index, step) in lead.enumerate() {
            climb.push_gain(graph.edge(*step).to, Some((index, *step)), index as u32 + 1, (0, 0));
        }
        climb
    }

    /// `None` once the attempt has stalled.
    pub fn next(&mut self, graph: &Graph) -> Option<(NodeId, Effort)> {
        let ((rank, Reverse((cost, _))), index, effort) = self.open.pop()?;
        self.current = index;
        if self.visits[index].achieved.is_none() {
            self.begin_from(graph, index);
        }
        let best = self.visits[self.best].score;
        self.is_routine = cost <= ROUTINE && rank >= best;
        if self.visits[index].score > best {
            self.best = index;
            // What is kept as a last resort shows no progress.
            self.vain = if cost < SACRIFICE { 0 } else { self.vain };
        }
        let visit = &self.visits[index];
        self.rooms.insert(graph.nodes[visit.node].room);
        self.seen.insert(Seen::Trial(visit.changes, graph.nodes[visit.node].spot));
        if let Some((harder, cost)) = EFFORTS.into_iter().find(|next| next.0 > effort) {
            let cost = visit.price() + cost[usize::from(visit.cost > 0)];
            self.open.push(((visit.score, Reverse((cost, index as u64))), index, harder));
        }
        (self.vain <= self.patience).then_some((visit.node, effort))
    }

    /// Goes on from the node that `next` gave, at which so many commands were run.
    pub fn leave(&mut self, graph: &Graph, commands: u64) {
        self.vain += (commands + VISIT_WORK) / if self.is_routine { ROUTINE_DISCOUNT } else { 1 };
        let node = self.visits[self.current].node;
        let edges = graph.nodes[node].edges.iter().enumerate();
        for (index, edge) in edges.filter(|(_, edge)| edge.to != WON && edge.to != LOST) {
            if self
                .seen
                .insert(Seen::Core(self.visits[self.current].base, graph.nodes[edge.to].core))
            {
                self.consider(graph, (node, index));
            }
        }
    }

    /// The steps to the node that `next` gave.
    pub fn way_here(&self) -> Vec<Step> {
        self.way_to(self.current)
    }

    /// The steps by which it achieved most, and how much that was.
    pub fn furthest(&self) -> (Vec<Step>, u32) {
        (self.way_to(self.best), self.visits[self.best].score)
    }

    fn way_to(&self, visit: usize) -> Vec<Step> {
        let back = std::iter::successors(self.visits[visit].from, |from| self.visits[from.0].from);
        let mut steps: Vec<_> = back.map(|from| from.1).collect();
        steps.reverse();
        steps
    }

    fn begin_from(&mut self, graph: &Graph, index: usize) {
        let news = self.way_to(index).into_iter().flat_map(|step| &graph.edge(step).worth.gains);
        let before = self.visits[index].from.and_then(|from| self.visits[from.0].last_change);
        self.fruitful.extend(before.map(|step| identity(graph, step)));
        let visit = &mut self.visits[index];
        visit.achieved = Some(Rc::new(news.copied().collect()));
        let node = &graph.nodes[visit.node];
        self.seen.extend([Seen::Core(index, node.core), Seen::Spot(index, 0, node.spot)]);
    }

    fn consider(&mut self, graph: &Graph, step: Step) {
        let (here, edge) = (&self.visits[self.current], graph.edge(step));
        let room = graph.nodes[edge.to].room;
        let nature = self.qualms.nature_of(graph, step);
        let is_new = |fact| here.achieved.as_ref().is_none_or(|known| !known.contains(fact));
        // A room that only some change opens is a gain, like anything else that it brings.
        let is_opened = here.changes != 0 && nature == Nature::Plain && !self.rooms.contains(&room);
        if let Some(price) =
            price_of_keeping(nature).filter(|_| is_opened || edge.worth.gains.iter().any(is_new))
        {
            // A change is worth keeping for the sake of a plain gain, and of little else.
            let price = match (price, here.changes) {
                (0, _) => 0,
                (_, 0) => price.max(here.cost),
                _ => (price.max(GAMBLE) + 1).max(here.cost),
            };
            let (score, order) = (here.score + 1, self.order(graph, step));
            self.push_gain(edge.to, Some((self.current, step)), score, (price, order));
            if price < CHANGE || nature == Nature::Drastic {
                return;
            }
        }
        self.push_trial(graph, step, nature);
    }

    /// Goes on by a step that gains nothing yet, to see what comes of it.
    fn push_trial(&mut self, graph: &Graph, step: Step, nature: Nature) {
        let edge = graph.edge(step);
        let mut visit = Visit {
            node: edge.to,
            from: Some((self.current, step)),
            ..self.visits[self.current].clone()
        };
        if edge.worth.shift != 0
            || matches!(nature, Nature::Costly | Nature::OneWay | Nature::Detour)
        {
            self.add_change(graph, &mut visit, step, nature);
        } else if visit.changes != 0 && !visit.is_carried {
            visit.cost += CARRYING + if visit.is_a_variation { STALENESS } else { 0 };
            visit.is_carried = true;
        }
        let spot = graph.nodes[edge.to].spot;
        if !self.seen.insert(Seen::Spot(visit.base, visit.changes, spot)) {
            visit.cost += STALENESS;
        }
        let has_been_vain = |step| !self.fruitful.contains(&identity(graph, step));
        visit.is_stale = visit.last_change.is_some_and(has_been_vain)
            && self.seen.contains(&Seen::Trial(visit.changes, spot));
        // Within one puzzle it goes by breadth, since a long way through may cost the game.
        let order = match visit.cost == self.visits[self.current].cost {
            true => self.visits.len() as u64,
            false => self.order(graph, step),
        };
        let priority = (visit.score, Reverse((visit.price(), order)));
        let effort = if visit.is_carried { Effort::Novel } else { Effort::Likely };
        self.open.push((priority, self.visits.len(), effort));
        self.visits.push(visit);
    }

    fn add_change(&mut self, graph: &Graph, visit: &mut Visit, step: Step, nature: Nature) {
        let worth = &graph.edge(step).worth;
        // One who pours from jug to jug, or waits on, is still at the same puzzle.
        let goes_on = visit.last_change.map(|last| &graph.edge(last).worth).is_some_and(|last| {
            last.nature == Nature::Wait && nature == Nature::Wait
                || last.touched.iter().any(|thing| worth.touched.contains(thing))
        });
        visit.cost += match nature {
            Nature::Detour if self.qualms.favours(graph, step) => CHANGE,
            Nature::Detour | Nature::Drastic => DETOUR,
            Nature::OneWay => LEAVING,
            _ if goes_on => 0,
            _ if visit.changes == 0 => CHANGE,
            _ => FURTHER_CHANGE,
        };
        let novel =
            worth.news.iter().filter(|fact| self.seen.insert(Seen::Fact(visit.base, **fact)));
        visit.is_a_variation = novel.count() == 0 && goes_on;
        visit.changes = visit.changes.wrapping_add(worth.shift);
        (visit.last_change, visit.is_carried) = (Some(step), false);
        // The same changes, made in another room, have been carried here.
        let room = graph.nodes[visit.node].room;
        if *self.changed_in.entry((visit.base, visit.changes)).or_insert(room) != room
            && worth.shift != 0
        {
            visit.cost += STALENESS;
        }
    }

    /// Among steps of one cost. Walks keep their order, so that what is nearest comes first.
    fn order(&self, graph: &Graph, step: Step) -> u64 {
        let luck = self.qualms.luck(graph, step).filter(|_| graph.edge(step).worth.shift != 0);
        luck.unwrap_or(self.visits.len() as u64)
    }

    /// One that has a price waits among the visits of the score before.
    fn push_gain(
        &mut self,
        node: NodeId,
        from: Option<(usize, Step)>,
        score: u32,
        (price, order): (u32, u64),
    ) {
        let base = self.visits.len();
        let rank = score - u32::from(price > 0);
        self.open.push(((rank, Reverse((price, order))), base, Effort::Likely));
        self.visits.push(Visit {
            node,
            from,
            score,
            achieved: None,
            base,
            cost: 0,
            changes: 0,
            is_carried: false,
            last_change: None,
            is_a_variation: false,
            is_stale: false,
        });
    }
}

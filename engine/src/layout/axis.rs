//! Positions along one axis, under rules of the form "this room is at least so far past that".

use std::cell::Cell;
use std::collections::{BTreeSet, VecDeque};

/// The work left for improving a layout. It is counted in steps, so the result is the same on any
/// machine, and a huge tangle gets a rougher map and not a long wait.
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn new(steps: usize) -> Self {
        Self(Cell::new(steps))
    }

    /// Returns whether any is left.
    pub(crate) fn spend(&self, steps: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(steps));
        self.0.get() > 0
    }
}

#[derive(Clone)]
pub struct Axis {
    pub at: Vec<i32>,
    /// For each room, those that must be past it, and by how much.
    rules: Vec<Vec<(usize, i32)>>,
    /// For each room, those that it should stay near.
    ties: Vec<Vec<usize>>,
}

impl Axis {
    pub fn new(at: Vec<i32>) -> Self {
        Self { rules: vec![Vec::new(); at.len()], ties: vec![Vec::new(); at.len()], at }
    }

    /// Keeps `high` at least `gap` past `low` from now on, pushing along whatever must move.
    /// Changes nothing, and returns false, if earlier rules forbid it.
    pub fn require(&mut self, low: usize, high: usize, gap: i32, budget: &Budget) -> bool {
        let mut moved = Vec::new();
        let mut pushes = VecDeque::from([(high, self.at[low] + gap)]);
        while let Some((room, least)) = pushes.pop_front() {
            if self.at[room] >= least {
                continue;
            }
            if room == low || !budget.spend(1 + self.rules[room].len()) {
                moved.into_iter().rev().for_each(|(room, was)| self.at[room] = was);
                return false;
            }
            moved.push((room, std::mem::replace(&mut self.at[room], least)));
            pushes.extend(self.rules[room].iter().map(|(next, gap)| (*next, least + gap)));
        }
        self.rules[low].push((high, gap));
        true
    }

    /// Keeps `b` before `a`, level with it or past it, as `sign` is -1, 0 or 1, if the rules allow.
    pub fn order(&mut self, a: usize, b: usize, sign: i32, budget: &Budget) -> bool {
        let (low, high) = if sign < 0 { (b, a) } else { (a, b) };
        if sign != 0 {
            return self.require(low, high, 1, budget);
        }
        // The rule that holds already comes first, so that only the second can fail.
        let (low, high) = if self.at[a] <= self.at[b] { (a, b) } else { (b, a) };
        self.rules[low].push((high, 0));
        let is_level = self.require(high, low, 0, budget);
        if !is_level {
            self.rules[low].pop();
        }
        is_level
    }

    pub fn tie(&mut self, a: usize, b: usize) {
        self.ties[a].push(b);
        self.ties[b].push(a);
    }

    /// The length of all ties.
    pub fn length(&self) -> i64 {
        let ties = self.ties.iter().zip(&self.at);
        ties.flat_map(|(others, at)| others.iter().map(move |other| self.at[*other] - at))
            .map(|length| i64::from(length.max(0)))
            .sum()
    }

    /// Takes up the slack that pushing leaves behind.
    pub(crate) fn tighten(&mut self, budget: &Budget) {
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) && budget.spend(self.at.len()) {
            for low in 0..self.at.len() {
                for high in self.ties[low].clone() {
                    while self.at[high] - self.at[low] > 1 && self.draw_up(low, high, budget) {
                        has_moved = true;
                    }
                }
            }
        }
    }

    /// Moves `low` one step towards `high`, with as many of the rooms behind it as it takes for
    /// the ties to come out shorter in all.
    fn draw_up(&mut self, low: usize, high: usize, budget: &Budget) -> bool {
        let (mut group, mut saving) = (BTreeSet::new(), 0);
        let mut candidates = VecDeque::from([low]);
        while let Some(candidate) = candidates.pop_front() {
            for room in self.pushed_by(candidate, &group, high, budget).unwrap_or_default() {
                for &other in &self.ties[room] {
                    let is_ahead = self.at[other] > self.at[room];
                    saving += match group.contains(&other) {
                        // The tie was counted from its other end, and now keeps its length.
                        true if self.at[room] > self.at[other] => -1,
                        true => 1,
                        false if is_ahead => 1,
                        false => -1,
                    };
                    candidates.extend((!is_ahead && !group.contains(&other)).then_some(other));
                }
                group.insert(room);
            }
            if saving > 0 {
                group.into_iter().for_each(|room| self.at[room] += 1);
                return true;
            }
        }
        false
    }

    /// The rooms outside `group` that move if `first` does, unless `fixed` is among them.
    fn pushed_by(
        &self,
        first: usize,
        group: &BTreeSet<usize>,
        fixed: usize,
        budget: &Budget,
    ) -> Option<BTreeSet<usize>> {
        let (mut pushed, mut pending) = (BTreeSet::new(), vec![first]);
        while let Some(room) = pending.pop() {
            if room == fixed || !budget.spend(1) {
                return None;
            }
            if !group.contains(&room) && pushed.insert(room) {
                let touching = self.rules[room]
                    .iter()
                    .filter(|(next, gap)| self.at[*next] == self.at[room] + gap);
                pending.extend(touching.map(|rule| rule.0));
            }
        }
        Some(pushed)
    }
}

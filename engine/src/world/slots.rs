//! One entity's cells, kept for quick lookup: a fight reads dozens of them at every event.

use super::Timer;
use crate::Value;
use crate::keys::Key;

const BUCKETS: usize = 64;
/// With more cells than this, the table of positions would be crowded, and is not used.
const MAX_INDEXED: usize = 40;
const NOT_INDEXED: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cell {
    pub value: Value,
    pub timer: Option<Timer>,
    /// An entity's older cells are listed, and fire, first.
    pub order: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub key: Key,
    pub cell: Cell,
    /// The length of the journal when it last recorded this cell. This and the digest
    /// are no part of the state.
    pub journaled: usize,
    /// Its share of the hash, if `journaled` is not 0.
    pub digest: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Slots {
    /// Sorted by key, so that equal states are equal bit for bit.
    sorted: Vec<Slot>,
    /// An open-addressed table of 1 + each key's position, with 0 for an empty bucket.
    positions: [u8; BUCKETS],
}

impl Default for Slots {
    fn default() -> Self {
        Self { sorted: Vec::new(), positions: [0; BUCKETS] }
    }
}

impl PartialEq for Slots {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

#[inline]
fn bucket(key: Key) -> usize {
    ((key.name.0 >> 20) as usize).wrapping_add(key.other.index()) % BUCKETS
}

impl Slots {
    #[inline]
    pub fn get(&self, key: Key) -> Option<&Cell> {
        self.position(key).map(|index| &self.sorted[index].cell)
    }

    #[inline]
    pub fn slot_mut(&mut self, key: Key) -> Option<&mut Slot> {
        self.position(key).map(|index| &mut self.sorted[index])
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, &Cell)> {
        self.sorted.iter().map(|slot| (slot.key, &slot.cell))
    }

    /// Those with this key's space and name, towards any entity.
    pub fn links(&self, relation: Key) -> impl Iterator<Item = &Slot> {
        let first = self.sorted.partition_point(|slot| slot.key < relation);
        self.sorted[first..]
            .iter()
            .take_while(move |slot| slot.key == relation.towards(slot.key.other))
    }

    /// Returns the cell that was there.
    pub fn write(&mut self, key: Key, cell: Option<Cell>) -> Option<Cell> {
        let old = match (self.position(key), cell) {
            (Some(index), Some(cell)) => {
                return Some(
                    std::mem::replace(
                        &mut self.sorted[index],
                        Slot { key, cell, journaled: 0, digest: 0 },
                    )
                    .cell,
                );
            }
            (Some(index), None) => Some(self.sorted.remove(index).cell),
            (None, Some(cell)) => {
                self.sorted.insert(
                    self.sorted.partition_point(|slot| slot.key < key),
                    Slot { key, cell, journaled: 0, digest: 0 },
                );
                None
            }
            (None, None) => return None,
        };
        self.reindex();
        old
    }

    pub fn forget_journal(&mut self) {
        self.sorted.iter_mut().for_each(|slot| slot.journaled = 0);
    }

    /// The order that the cell has, or would get as the newest in its space.
    #[inline]
    pub fn order_for(&self, key: Key) -> u32 {
        self.get(key).map_or_else(|| self.next_order(key), |cell| cell.order)
    }

    fn next_order(&self, key: Key) -> u32 {
        let siblings = self.sorted.iter().filter(|slot| slot.key.space == key.space);
        siblings.map(|slot| slot.cell.order.saturating_add(1)).max().unwrap_or(0)
    }

    fn reindex(&mut self) {
        if self.sorted.len() > MAX_INDEXED {
            self.positions = [NOT_INDEXED; BUCKETS];
            return;
        }
        self.positions = [0; BUCKETS];
        for (number, slot) in (1..).zip(&self.sorted) {
            let mut at = bucket(slot.key);
            while self.positions[at] != 0 {
                at = (at + 1) % BUCKETS;
            }
            self.positions[at] = number;
        }
    }

    #[inline]
    fn position(&self, key: Key) -> Option<usize> {
        let mut at = bucket(key);
        loop {
            let number = self.positions[at];
            let index = usize::from(number).checked_sub(1)?;
            if self.sorted.get(index).is_some_and(|slot| slot.key == key) {
                return Some(index);
            }
            if number == NOT_INDEXED {
                return self.search(key);
            }
            at = (at + 1) % BUCKETS;
        }
    }

    #[inline(never)]
    fn search(&self, key: Key) -> Option<usize> {
        self.sorted.binary_search_by(|slot| slot.key.cmp(&key)).ok()
    }
}

//! Integers that collide in the standard hash tables, all of which hash an integer to itself.

use std::iter::successors;

use crate::bounds::Interval;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Table {
    /// libstdc++'s: a chain for each remainder by a prime.
    UnorderedMap,
    /// CPython's two probe along a sequence that the key sets.
    PythonDict,
    PythonSet,
    /// A long chain becomes a tree, so this one slows by a logarithm only.
    JavaHashMap,
}

/// The numbers of buckets that libstdc++ grows through.
const PRIMES: [usize; 11] =
    [1109, 2357, 5087, 10273, 20753, 42043, 85229, 172_933, 351_061, 712_697, 1_447_153];
/// Fewer steps than this go unnoticed.
const FEWEST_STEPS: i128 = 10_000_000;
/// The search for different keys that probe far looks at this many.
const MOST_CANDIDATES: usize = 1 << 23;

/// A table has `slots` while it holds more than `fewest` keys, and at most `most`.
#[derive(Clone, Copy)]
struct Stage {
    slots: usize,
    fewest: usize,
    most: usize,
}

impl Table {
    pub fn suits(self, range: Interval, count: usize, must_differ: bool) -> bool {
        self.slowest_stage(self.usable(range), count, must_differ).is_some()
    }

    /// At most `count` keys from `range`, in the order to insert them.
    pub fn keys(self, range: Interval, count: usize, must_differ: bool) -> Vec<i64> {
        let range = self.usable(range);
        let Some(stage) = self.slowest_stage(range, count, must_differ) else { return Vec::new() };
        let (least, most, slots) = (range.least as i64, range.most as i64, stage.slots as i64);
        let with_remainder = |slot: i64| least + (slot - least).rem_euclid(slots);
        // One bucket's keys after another's.
        let chains = (least..least + slots).flat_map(|first| (first..=most).step_by(stage.slots));
        let keys: Vec<_> = match self {
            Table::UnorderedMap => chains.take(count.min(stage.most)).collect(),
            // Java's bucket is the low bits of `key ^ key >> 16`, which undoes itself.
            Table::JavaHashMap => {
                let keys = chains.map(|hash| hash ^ hash >> 16);
                let mut keys: Vec<_> =
                    keys.filter(|&key| range.contains(key.into())).take(count).collect();
                // In order, each tree would stay in the processor's cache and cost nothing extra.
                fastrand::Rng::with_seed(0).shuffle(&mut keys);
                keys
            }
            // The first keys take the slots that the last one probes, so that it probes them all.
            Table::PythonDict | Table::PythonSet => {
                let mut is_taken = vec![false; stage.slots];
                let free = self
                    .probes(least + slots, stage.slots)
                    .filter(|&slot| !std::mem::replace(&mut is_taken[slot], true));
                let mut keys: Vec<_> = free
                    .take(stage.blockers(count, must_differ))
                    .map(|slot| with_remainder(slot as i64))
                    .collect();
                let probes_far =
                    |&key: &i64| self.probes(key, stage.slots).take(32).all(|slot| is_taken[slot]);
                let (others, left) =
                    ((least + slots..=most).take(MOST_CANDIDATES), count - keys.len());
                match must_differ {
                    true => keys.extend(others.filter(probes_far).take(left)),
                    false => keys.resize(count, least + slots),
                }
                keys
            }
        };
        // Any more keys would make the table grow, so the same ones come again.
        let length = if must_differ { keys.len() } else { count };
        keys.into_iter().cycle().take(length).collect()
    }

    /// The keys that are their own hash.
    fn usable(self, range: Interval) -> Interval {
        range.and(Interval::new(
            0,
            if self == Table::JavaHashMap { i32::MAX.into() } else { 1 << 60 },
        ))
    }

    fn stages(self) -> Vec<Stage> {
        let sizes: Vec<(usize, usize)> = match self {
            Table::UnorderedMap => PRIMES.map(|prime| (prime, prime)).into(),
            Table::PythonDict => (10..23).map(|bits| (1 << bits, (2 << bits) / 3)).collect(),
            Table::PythonSet => [11, 13, 15, 17, 18, 19, 20, 21, 22]
                .map(|bits| (1 << bits, (3 << bits) / 5 - 2))
                .into(),
            Table::JavaHashMap => (10..23).map(|bits| (1 << bits, (3 << bits) / 4)).collect(),
        };
        let stage = |pair: &[(usize, usize)]| Stage {
            slots: pair[1].0,
            fewest: pair[0].1,
            most: pair[1].1,
        };
        sizes.windows(2).map(stage).collect()
    }

    fn slowest_stage(self, range: Interval, count: usize, must_differ: bool) -> Option<Stage> {
        let steps = |stage: &Stage| {
            let per_slot = (range.most - range.least).max(0) / stage.slots as i128;
            let end = if must_differ { count.min(stage.most) } else { count };
            let (start, chain) = match self {
                Table::JavaHashMap if count > stage.most => return 0,
                // What collides in the last table does so in each one before it.
                Table::JavaHashMap => (0, per_slot.min(count as i128) / 2),
                Table::UnorderedMap => {
                    (stage.fewest, per_slot.min(count.min(stage.most) as i128) / 2)
                }
                // Few keys start where a run of taken slots does, and the range must have them.
                Table::PythonSet if must_differ => return 0,
                _ if per_slot < if must_differ { 32 } else { 1 } => return 0,
                _ => {
                    let blockers = stage.blockers(count, must_differ);
                    (blockers, blockers as i128)
                }
            };
            end.saturating_sub(start) as i128 * chain
        };
        self.stages().into_iter().filter(|stage| steps(stage) >= FEWEST_STEPS).max_by_key(steps)
    }

    /// The slots that CPython tries for `key`, without end.
    fn probes(self, key: i64, slots: usize) -> impl Iterator<Item = usize> {
        let (key, mask) = (key as u64, slots as u64 - 1);
        let next = move |&(slot, perturb): &(u64, u64)| {
            Some(((5 * slot + 1 + (perturb >> 5)) & mask, perturb >> 5))
        };
        successors(Some((key & mask, key)), next).flat_map(move |(slot, _)| {
            let neighbours = if self == Table::PythonSet && slot + 9 <= mask { 9 } else { 0 };
            slot as usize..=slot as usize + neighbours
        })
    }
}

impl Stage {
    /// How many keys only take up slots: half of them, as far as the table keeps its size.
    fn blockers(self, count: usize, must_differ: bool) -> usize {
        let count = if must_differ { count.min(self.most) } else { count };
        (count / 2).clamp(self.fewest + 3, self.most - 1)
    }
}

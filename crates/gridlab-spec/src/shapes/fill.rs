//! Ways to choose values from a range.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::bounds::Interval;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fill {
    Least,
    Greatest,
    Middle,
    /// As near to this as the range allows.
    At(i64),
    /// This in the first half of a run, and then random.
    FirstHalf(i64),
    Rising,
    Falling,
    Alternating,
    /// One winding way through a grid. It is of the least value if true, else of the greatest.
    Corridor(bool),
    Random,
    /// Random, within this distance of the value that is nearest to zero.
    Small(i64),
    /// As `Small`, but more often large than not, and seldom zero.
    Few(i64),
    /// Random, with each number of digits as likely as another.
    AnyLength,
    /// The range's ends, zero, and their neighbours.
    Edges,
    /// Random, within this distance of the greatest value.
    Top(i64),
    /// Random, within this distance of the least value.
    Bottom(i64),
    /// Powers of ten up to this one, and the numbers just below them.
    Digits(u32),
    /// Random among so many values, which the seed chooses.
    Several {
        seed: u32,
        count: u8,
    },
    /// The `nth` value, counted round the range, `percent` of the time, and otherwise random.
    Mostly {
        nth: u8,
        percent: u8,
    },
}

/// Where a value stands: in a run or word of `length`, which is itself one of `lines`. From 0.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub index: usize,
    pub length: usize,
    pub line: usize,
    pub lines: usize,
}

impl Spot {
    pub fn new(index: usize, length: usize) -> Self {
        Self { index, length, line: 0, lines: 1 }
    }

    /// The spot at `index` in a word that stands here.
    pub fn inner(self, index: usize, length: usize) -> Self {
        Self { index, length, line: self.index, lines: self.length }
    }

    fn is_in_corridor(self) -> bool {
        let turn = if self.line % 4 == 1 { self.length - 1 } else { 0 };
        self.line.is_multiple_of(2) || self.line + 1 == self.lines || self.index == turn
    }
}

fn uniform(range: Interval, rng: &mut Rng) -> i128 {
    rng.i64(range.least as i64..=range.most as i64).into()
}

impl Fill {
    /// `range` is not empty, and its ends are 64-bit.
    pub fn pick(self, range: Interval, spot: Spot, rng: &mut Rng) -> i64 {
        let Interval { least, most } = range;
        let end = |is_least| if is_least { least } else { most };
        let along = || {
            let (index, all) = (spot.line * spot.length + spot.index, spot.lines * spot.length);
            ((most - least + 1) * index as i128 / (all as i128 - 1).max(1)).min(most - least)
        };
        let value = match self {
            Fill::Least => least,
            Fill::Greatest => most,
            Fill::Middle => (least + most + 1).div_euclid(2),
            Fill::At(value) => value.into(),
            Fill::FirstHalf(value) if 2 * spot.index < spot.length => value.into(),
            Fill::FirstHalf(_) => uniform(range, rng),
            Fill::Rising => least + along(),
            Fill::Falling => most - along(),
            Fill::Alternating => end((spot.index + spot.line) % 2 == 1),
            Fill::Corridor(is_least) => end(spot.is_in_corridor() == is_least),
            Fill::Random | Fill::Small(_) | Fill::Top(_) | Fill::Bottom(_) => {
                uniform(self.window(range), rng)
            }
            Fill::Few(_) => uniform(self.window(range), rng).max(uniform(self.window(range), rng)),
            Fill::AnyLength => {
                let bits = rng.u32(..=(most - least).max(1).ilog2().min(61)) + 1;
                uniform(Fill::Small(1 << bits).window(range), rng)
            }
            Fill::Edges => {
                [least, least, least + 1, most - 1, most, most, 0, 1, -1][rng.usize(..9)]
            }
            Fill::Digits(digits) => {
                let digits = digits.min(range.abs().most.max(10).ilog10());
                let size = 10i128.pow(rng.u32(1..=digits)) - i128::from(rng.bool());
                if least < 0 && rng.bool() { -size } else { size }
            }
            Fill::Several { seed, count } => uniform(
                range,
                &mut Rng::with_seed(u64::from(seed) << 8 | u64::from(rng.u8(..count))),
            ),
            Fill::Mostly { nth, percent } if rng.u8(..100) < percent => {
                least + i128::from(nth) % (most - least + 1)
            }
            Fill::Mostly { .. } => uniform(range, rng),
        };
        value.clamp(least, most) as i64
    }

    /// Whether it leaves nothing to chance.
    pub fn is_regular(self) -> bool {
        use Fill::*;
        matches!(
            self,
            Least | Greatest | Middle | At(_) | Rising | Falling | Alternating | Corridor(_)
        )
    }

    /// The part of `range` that random values come from.
    fn window(self, range: Interval) -> Interval {
        let (centre, distance) = match self {
            Fill::Small(distance) | Fill::Few(distance) => {
                (0.clamp(range.least, range.most), distance)
            }
            Fill::Top(distance) => (range.most, distance),
            Fill::Bottom(distance) => (range.least, distance),
            _ => return range,
        };
        range.and(Interval::new(centre - i128::from(distance), centre + i128::from(distance)))
    }

    /// `count` different values that are like this fill's, or as many as `range` has.
    pub fn distinct(self, range: Interval, count: usize, rng: &mut Rng) -> Vec<i64> {
        let Interval { least, most } = range;
        let count = (most - least + 1).clamp(0, count as i128);
        let step = (most - least) / (count - 1).max(1);
        let each = |value: &dyn Fn(i128) -> i128| (0..count).map(|nth| value(nth) as i64).collect();
        let window = match self {
            _ if count == 0 => return Vec::new(),
            Fill::Least => return each(&|nth| least + nth),
            Fill::Greatest => return each(&|nth| most - nth),
            Fill::Rising => return each(&|nth| least + nth * step),
            Fill::Falling => return each(&|nth| most - nth * step),
            Fill::Alternating => {
                return each(&|n| if n % 2 == 0 { most - n / 2 } else { least + n / 2 });
            }
            Fill::Small(distance) | Fill::Few(distance) => {
                Fill::Small(distance.saturating_add(count as i64)).window(range)
            }
            Fill::Top(distance) => Fill::Top(distance + count as i64).window(range),
            Fill::Bottom(distance) => Fill::Bottom(distance + count as i64).window(range),
            _ => range,
        };
        if window.most - window.least < 3 * count {
            let mut all: Vec<_> = (window.least as i64..=window.most as i64).collect();
            rng.shuffle(&mut all);
            all.truncate(count as usize);
            return all;
        }
        let mut taken = FxHashSet::default();
        let values = std::iter::repeat_with(|| uniform(window, rng) as i64);
        values.filter(|&value| taken.insert(value)).take(count as usize).collect()
    }
}

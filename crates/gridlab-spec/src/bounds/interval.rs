//! Arithmetic on ranges of integers.

use crate::model::{Op, Relation};

/// Includes both ends. An end at [`Interval::FAR`] stands for no bound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub least: i128,
    pub most: i128,
}

impl Interval {
    /// Leaves room to add two ends.
    pub const FAR: i128 = i128::MAX / 4;
    pub const ALL: Self = Self { least: -Self::FAR, most: Self::FAR };
    pub const EMPTY: Self = Self { least: Self::FAR, most: -Self::FAR };

    /// An end that is near `FAR` came from one that had no bound, and so has none.
    pub fn new(least: i128, most: i128) -> Self {
        let end = |end: i128| match end.saturating_abs() > Self::FAR >> 8 {
            true => end.signum() * Self::FAR,
            false => end,
        };
        Self { least: end(least), most: end(most) }
    }

    pub fn point(value: i128) -> Self {
        Self::new(value, value)
    }

    pub fn at_least(least: i128) -> Self {
        Self::new(least, Self::FAR)
    }

    pub fn at_most(most: i128) -> Self {
        Self::new(-Self::FAR, most)
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub fn contains(self, value: i128) -> bool {
        (self.least..=self.most).contains(&value)
    }

    /// Whether both ends are 64-bit integers.
    pub fn is_bounded(self) -> bool {
        self.least >= i64::MIN.into() && self.most <= i64::MAX.into()
    }

    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    pub fn hull(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub fn negated(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    pub fn abs(self) -> Self {
        Self::new(self.least.max(-self.most).max(0), self.most.max(-self.least))
    }

    /// The part of `self` that can stand in `relation` to something in `other`.
    pub fn related(self, relation: Relation, other: Self) -> Self {
        self.and(match relation {
            Relation::Below => Self::at_most(other.most - 1),
            Relation::AtMost => Self::at_most(other.most),
            Relation::Equal => other,
            Relation::AtLeast => Self::at_least(other.least),
            Relation::Above => Self::at_least(other.least + 1),
            Relation::Unequal => {
                let is_barred = |end| i128::from(other == Self { least: end, most: end });
                Self::new(self.least + is_barred(self.least), self.most - is_barred(self.most))
            }
        })
    }

    /// Holds every result of `op` on a value from each.
    pub fn apply(self, op: Op, other: Self) -> Self {
        let corners = |a: Self| {
            let ends = [a.least, a.most].map(|a| [other.least, other.most].map(|b| op.apply(a, b)));
            ends.as_flattened().iter().fold(Self::EMPTY, |all, &end| all.hull(Self::point(end)))
        };
        let are_points = self.least == self.most && other.least == other.most;
        match op {
            Op::Add => Self::new(self.least + other.least, self.most + other.most),
            Op::Subtract => self.apply(Op::Add, other.negated()),
            _ if are_points => Self::point(op.apply(self.least, other.least)),
            Op::Multiply | Op::Min | Op::Max => corners(self),
            Op::Divide if other.least > 0 => {
                let open = |end: i128, divided| if end.abs() == Self::FAR { end } else { divided };
                let divided = corners(self);
                Self::new(open(self.least, divided.least), open(self.most, divided.most))
            }
            Op::Divide => Self::new(-self.abs().most, self.abs().most),
            Op::Remainder => Self::new(0, (other.abs().most - 1).max(0)),
            Op::Power if self.least > 0 && other.least >= 0 => corners(self),
            Op::Power => {
                let most = Self::point(op.apply(self.abs().most, other.most)).most.max(1);
                Self::new(if self.least >= 0 { 0 } else { -most }, most)
            }
        }
    }
}

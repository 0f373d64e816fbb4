//! Finds how far a value may go. Limits are round numbers, so the roundest are tried first.

/// What became of the inputs that were made for one value.
pub enum Outcome {
    Accepted,
    /// With the numbers in the validator's message.
    Refused(Vec<i64>),
    /// The invariants leave no room for it.
    Impossible,
    Unanswered,
}

/// A search upwards. To search downwards, negate the values.
pub struct Bisection {
    /// The greatest value known to be accepted.
    pub good: i128,
    /// The least above it that is not.
    pub bad: i128,
    /// Whether the validator refused `bad`.
    pub is_refused: bool,
    /// Whether it left a value unanswered.
    pub is_open: bool,
    /// To be tried first.
    pub hints: Vec<i128>,
    /// Only values this far apart are valid.
    pub step: i128,
    /// Whether a greater value costs more to try. Then the search creeps up, and stops when near.
    pub is_costly: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Numbers of this many significant digits. With none, the powers of ten.
    Round(u32),
    JustAbove,
    JustBelow,
    PowersOfTwo,
    Halves,
}

use Stage::{Halves, JustAbove, JustBelow, PowersOfTwo, Round};

const STAGES: [Stage; 10] = [
    Round(0),
    JustAbove,
    Round(1),
    JustAbove,
    JustBelow,
    PowersOfTwo,
    JustAbove,
    Round(2),
    JustAbove,
    Halves,
];

/// Halving gives up after this, as the limit is then no number that a statement would give.
const MAX_TRIES: usize = 36;
/// A costly search goes on to the exact value only below this.
const CHEAP: i128 = 1000;
/// An input with a count of this takes long to make and to check.
const LARGE: i128 = 100_000;

impl Bisection {
    pub fn run(&mut self, mut attempt: impl FnMut(i128) -> Outcome) {
        let mut stages = STAGES.into_iter().peekable();
        let mut may_be_limit =
            self.hints.is_empty() && (self.good.abs() <= 1 || is_round(self.good));
        for _ in 0..MAX_TRIES {
            let hint = self.hints.iter().filter_map(|&hint| self.open(hint)).max();
            let mut value = self.open(self.good + self.step).filter(|_| may_be_limit).or(hint);
            while let (None, Some(&stage)) = (value, stages.peek()) {
                value = self.candidate(stage);
                stages.next_if(|_| value.is_none() || matches!(stage, JustAbove | JustBelow));
            }
            let Some(value) = value else { return };
            may_be_limit = false;
            match attempt(value) {
                Outcome::Accepted => (self.good, may_be_limit) = (value, hint == Some(value)),
                Outcome::Impossible => (self.bad, self.is_refused) = (value, false),
                Outcome::Unanswered => {
                    (self.bad, self.is_refused, self.is_open) = (value, false, true)
                }
                Outcome::Refused(numbers) => {
                    (self.bad, self.is_refused) = (value, true);
                    let limits =
                        numbers.into_iter().map(i128::from).filter(|&number| is_round(number));
                    self.hints.extend(limits.flat_map(|limit| [limit, -limit]));
                }
            }
        }
    }

    /// The nearest valid value that is no greater, if it is still in question.
    fn open(&self, value: i128) -> Option<i128> {
        Some(value - (value - self.good).rem_euclid(self.step))
            .filter(|&value| self.good < value && value < self.bad)
    }

    fn candidate(&self, stage: Stage) -> Option<i128> {
        let tens = || (0..19).map(|exponent| 10_i128.pow(exponent));
        // With no refusal in sight, it is only the size of an input that ends the search.
        let is_far_enough = self.is_costly && !self.is_refused && self.good >= LARGE;
        let sizes: Vec<i128> = match stage {
            Round(2..) | PowersOfTwo | JustBelow if is_far_enough => return None,
            JustAbove => return self.open(self.good + self.step),
            JustBelow => return self.open(self.bad - 1),
            Halves if self.is_costly && self.good > CHEAP => return None,
            Halves => return self.open((self.good + self.bad + self.step - 1).div_euclid(2)),
            Round(0) => tens().chain([0]).collect(),
            Round(digits) => tens()
                .flat_map(|ten| (1..10_i128.pow(digits)).map(move |head| head * ten))
                .collect(),
            PowersOfTwo => {
                (7..64).flat_map(|exponent| [(1 << exponent) - 1, 1 << exponent]).collect()
            }
        };
        let mut values: Vec<i128> = sizes
            .iter()
            .flat_map(|&size| [size, -size])
            .filter_map(|value| self.open(value))
            .collect();
        values.sort_unstable();
        values.dedup();
        let at = match stage {
            Round(0) if self.is_costly => 0,
            _ if self.is_costly => values.len() / 3,
            _ => values.len() / 2,
        };
        values.get(at).copied()
    }
}

/// Whether it looks like a limit: 100, 250,000 or 99,999.
pub fn is_round(value: i128) -> bool {
    let is_plain = |size: u128| {
        size >= 50 && size.to_string().trim_end_matches('0').len() <= 2 && size.is_multiple_of(10)
    };
    is_plain(value.unsigned_abs()) || is_plain(value.unsigned_abs() + 1)
}

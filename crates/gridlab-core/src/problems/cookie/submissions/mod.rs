//! The programs in this folder, and the verdict that each must get.

use crate::Verdict::{Accepted, RuntimeError, WrongAnswer};
use crate::definition::submission::{Submission, submissions};

pub(super) const ALL: &[Submission] = submissions![
    "accepted.cpp" => Accepted,
    "accepted.py" => Accepted,
    "accepted.c" => Accepted,
    "accepted.rs" => Accepted,
    "Accepted.java" => Accepted,
    "accepted.js" => Accepted,
    "compares_lengths_as_text.py" => WrongAnswer,
    "misses_heart_on_the_left.py" => WrongAnswer,
    "misses_heart_on_the_right.py" => WrongAnswer,
    "reads_past_last_row.py" => RuntimeError,
];

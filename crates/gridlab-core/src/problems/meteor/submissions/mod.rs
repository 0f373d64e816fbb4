//! The programs in this folder, and the verdict that each must get.

use crate::Verdict::{Accepted, MemoryLimitExceeded, TimeLimitExceeded, WrongAnswer};
use crate::definition::submission::{Submission, submissions};

pub(super) const ALL: &[Submission] = submissions![
    "accepted.cpp" => Accepted,
    "accepted.py" => Accepted,
    "counts_empty_columns.py" => WrongAnswer,
    "compares_row_with_width.py" => WrongAnswer,
    "takes_first_air_row.py" => WrongAnswer,
    "loses_ground_beside_pit.py" => WrongAnswer,
    "tests_lowest_row_only.py" => WrongAnswer,
    "fills_caves.py" => WrongAnswer,
    "misses_overhangs.py" => WrongAnswer,
    "jumps_through_ledges.py" => WrongAnswer,
    "falls_row_by_row.cpp" => TimeLimitExceeded,
    "tests_every_underside.cpp" => TimeLimitExceeded,
    "lists_every_cell.cpp" => MemoryLimitExceeded,
];

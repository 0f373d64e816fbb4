//! The programs in this folder, and the verdict that each must get on each of the two problems.

use crate::Verdict::{Accepted, RuntimeError, TimeLimitExceeded, WrongAnswer};
use crate::definition::submission::{Submission, submissions};

macro_rules! with_brute_force {
    ($verdict:expr) => {
        submissions![
            "accepted.cpp" => Accepted,
            "accepted.py" => Accepted,
            "tries_every_cell.cpp" => $verdict,
            "cuts_every_joint.cpp" => TimeLimitExceeded,
            "forgets_one_piece.py" => WrongAnswer,
            "assumes_a_loop.py" => WrongAnswer,
            "sees_only_blocks.py" => WrongAnswer,
            "skips_three_neighbours.py" => WrongAnswer,
            "removes_second_cell.py" => WrongAnswer,
            "mistakes_the_root.py" => WrongAnswer,
            "recurses_too_deep.py" => RuntimeError,
        ]
    };
}

pub(super) const SWEET: &[Submission] = with_brute_force!(Accepted);
pub(super) const BITTER: &[Submission] = with_brute_force!(TimeLimitExceeded);

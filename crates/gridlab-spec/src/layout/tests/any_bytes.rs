use fastrand::Rng;

use super::{Checking, Layout, bytes, text};
use crate::layout::token::is_simpler;

const STARTS: [&str; 10] = [
    "",
    "3 4|.#..|##..|....|2 3|",
    "2|2 2 1|0 1|3 1 2|0 0|2 0|",
    "2 1|1 0|1 2|0|1|0 0|",
    "5|1 2|2 3|2 4|5 4|",
    "4|3 1 4 2|3|push 5|pop|push 7|",
    "3|1|2 3|4 5 6|",
    "2|3 1 2 3|1 9|",
    "some words, 한글 too|",
    "2 2|2 5|a b||1 1|0||",
];

const SCRAPS: [&[u8]; 16] = [
    b"\n",
    b"\n\n",
    b" ",
    b"\r\n",
    b"\t",
    b"0",
    b"1",
    b"2",
    b"-1",
    b"#",
    b"\xff\0",
    b"0 0\n",
    b"1000000000",
    b"2000000000000000000",
    b"-2000000000000000000",
    b"99999999999999999999",
];

fn damaged(start: &str, rng: &mut Rng) -> Vec<u8> {
    let mut input = bytes(start);
    for _ in 0..rng.usize(..4) {
        let at = rng.usize(..=input.len());
        let end = input.len().min(at + rng.usize(..3));
        input.splice(at..end, rng.choice(SCRAPS).unwrap().iter().copied());
    }
    input
}

#[test]
fn no_bytes_cause_a_panic_or_a_candidate_that_is_not_smaller() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let start = rng.choice(STARTS).unwrap();
        let inputs: Vec<Vec<u8>> = (0..rng.usize(..4)).map(|_| damaged(start, &mut rng)).collect();
        let layout = Layout::infer(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>());
        let input = inputs
            .first()
            .cloned()
            .filter(|_| rng.bool())
            .unwrap_or_else(|| damaged(start, &mut rng));
        let checking = if rng.bool() { Checking::Validator } else { Checking::None };
        for candidate in layout.smaller(&input, checking).take(300) {
            assert!(is_simpler(&candidate, &input), "{} from {}", text(&candidate), text(&input));
        }
        assert!(layout.guesses(&input, checking).take(5).all(|guess| guess.len() < input.len()));
        layout.vary(seed, checking);
        let lines = input.split(|&byte| byte == b'\n').count();
        assert!(
            layout.grids(&input).iter().all(|grid| grid.start < grid.end && grid.end <= lines + 1)
        );
    }
}

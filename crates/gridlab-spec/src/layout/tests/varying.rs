use std::collections::BTreeSet;

use super::{Checking, is_connected, layout, numbers, text};

/// Inputs made from `samples` with no validator, which must be of many kinds.
fn varied(samples: &[&str]) -> BTreeSet<String> {
    let layout = layout(samples);
    let inputs: BTreeSet<_> =
        (0..200).map(|seed| text(&layout.vary(seed, Checking::None).unwrap())).collect();
    assert!(inputs.len() > 40, "{inputs:?}");
    inputs
}

#[test]
fn a_seed_fixes_the_input() {
    let vary = |seed| layout(&["2 4|.#..|##..|"]).vary(seed, Checking::Validator);
    assert!((0..20).all(|seed| vary(seed) == vary(seed)));
}

#[test]
fn a_maze_keeps_its_walls_its_start_and_its_exit() {
    let sample = "5 7|#######|#S..#.#|#.#...#|#...#E#|#######|";
    let inputs = varied(&[sample]);
    for input in &inputs {
        let (header, rows) =
            (&numbers(input)[0], input.split_terminator('|').skip(1).collect::<Vec<_>>());
        assert_eq!(rows.len() as i64, header[0]);
        assert!(rows.iter().all(|row| row.len() as i64 == header[1]
            && row.starts_with('#')
            && row.ends_with('#')));
        assert!([rows[0], rows[rows.len() - 1]].concat().bytes().all(|cell| cell == b'#'));
        assert_eq!((input.matches('S').count(), input.matches('E').count()), (1, 1));
    }
    assert!(inputs.iter().any(|input| input.len() > sample.len()));
    assert!(inputs.iter().filter(|input| input.len() < sample.len()).count() > inputs.len() / 2);
}

#[test]
fn a_start_that_is_given_by_coordinates_stays_on_the_floor() {
    for input in varied(&["3 5|3 4|0 1 1 0 1|1 1 0 0 1|1 0 1 0 1|"]) {
        let lines = numbers(&input);
        assert_eq!(lines[lines[1][0] as usize + 1][lines[1][1] as usize - 1], 0, "{input}");
    }
}

#[test]
fn a_lone_1_on_a_board_of_numbers_may_become_several() {
    let inputs = varied(&["5 3|0 0 0 0 0|0 -1 -1 -1 0|0 0 0 1 0|"]);
    let sources =
        |input: &String| numbers(input)[1..].concat().iter().filter(|&&cell| cell == 1).count();
    assert!(
        inputs.iter().all(|input| sources(input) > 0)
            && inputs.iter().any(|input| sources(input) > 1)
    );
}

#[test]
fn order_and_distinctness_are_kept_only_where_every_sample_has_them() {
    let is_sorted = |input: &String| numbers(input)[1].is_sorted_by(|a, b| a < b);
    assert!(varied(&["5|3 14 15 65 92|", "2|7 18|"]).iter().all(is_sorted));
    assert!(!varied(&["5|3 14 15 65 92|", "2|18 7|"]).iter().all(is_sorted));
}

#[test]
fn permutations_and_trees_stay_so() {
    for input in varied(&["6|4 1 6 2 5 3|"]) {
        let lines = numbers(&input);
        assert!((1..=lines[0][0]).all(|value| lines[1].contains(&value)), "{input}");
    }
    for input in varied(&["7|1 6|6 3|3 5|4 1|2 4|4 7|"]) {
        let lines = numbers(&input);
        assert!(
            lines.len() as i64 == lines[0][0] && is_connected(lines[0][0], &lines[1..]),
            "{input}"
        );
    }
}

#[test]
fn intervals_stay_in_order_and_in_range() {
    for input in varied(&["6 4|50 41 32 23 14 50|1 3|2 6|5 5|1 4|"]) {
        let lines = numbers(&input);
        assert!(
            lines[2..]
                .iter()
                .all(|query| 1 <= query[0] && query[0] <= query[1] && query[1] <= lines[0][0])
        );
    }
}

#[test]
fn a_table_of_distances_stays_symmetric() {
    for input in varied(&["4|0 7 2 9|7 0 5 3|2 5 0 8|9 3 8 0|"]) {
        let table = &numbers(&input)[1..];
        let sides = || 0..table.len();
        assert!(
            sides().all(|a| table[a][a] == 0 && sides().all(|b| table[a][b] == table[b][a])),
            "{input}"
        );
    }
}

#[test]
fn what_one_sample_leaves_in_doubt_is_not_varied() {
    // Which side is the height? Is the 3 a width?
    assert!(
        varied(&["4 4|.#..|##..|....|#..#|"])
            .iter()
            .map(|input| numbers(input).remove(0))
            .all(|sides| sides[0] == sides[1])
    );
    assert!(
        varied(&["4 3|5 1 20|8 2 7|1 9 4|6 6 13|"]).iter().all(|input| numbers(input)[0][1] == 3)
    );
}

#[test]
fn a_validator_allows_bolder_inputs() {
    let layout = layout(&["3 5|..F..|.#.#.|J..#.|"]);
    let mut inputs = (0..100).map(|seed| text(&layout.vary(seed, Checking::Validator).unwrap()));
    assert!(inputs.any(|input| input.matches('F').count() > 1 && input.matches('J').count() == 1));
}

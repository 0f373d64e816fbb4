//! In these tests `|` ends a line.

mod any_bytes;
mod shrinking;
mod varying;

use super::{Checking, Layout};

fn bytes(text: &str) -> Vec<u8> {
    text.replace('|', "\n").into_bytes()
}

fn text(input: &[u8]) -> String {
    String::from_utf8_lossy(input).replace('\n', "|")
}

fn layout(inputs: &[&str]) -> Layout {
    let inputs: Vec<Vec<u8>> = inputs.iter().copied().map(bytes).collect();
    Layout::infer(&inputs.iter().map(Vec::as_slice).collect::<Vec<_>>())
}

/// The numbers on each line.
fn numbers(text: &str) -> Vec<Vec<i64>> {
    let line = |line: &str| line.split(' ').filter_map(|token| token.parse().ok()).collect();
    text.split_terminator('|').map(line).collect()
}

/// Whether `edges`, on vertices from 1, reach all of them.
fn is_connected(vertices: i64, edges: &[Vec<i64>]) -> bool {
    let mut reached = vec![1];
    while let Some(edge) =
        edges.iter().find(|edge| reached.contains(&edge[0]) != reached.contains(&edge[1]))
    {
        reached.extend(&edge[..2]);
    }
    (1..=vertices).all(|vertex| reached.contains(&vertex))
        && reached.iter().all(|&vertex| vertex <= vertices)
}

#[test]
fn grids_are_found_by_their_lines() {
    let grids = |input: &str| {
        let found = layout(&[input]).grids(&bytes(input));
        found.into_iter().map(|lines| (lines.start, lines.end)).collect::<Vec<_>>()
    };
    assert_eq!(grids("2 3|.#.|##.|1 2|"), [(1, 3)]);
    assert_eq!(grids("4 2 2|0 0 1 0|0 1 0 0|1 1 0 0|0 0 0 0|"), [(1, 3), (3, 5)]);
    assert_eq!(grids("2|2 3|abc|def|1 4|abcd|"), [(2, 4), (5, 6)]);
    assert_eq!(grids("#..#|....|.##.|"), [(0, 3)]);
    assert_eq!(grids("5 3|1 2|2 3|4 5|"), []);
    assert_eq!(grids("4|7 1 8 2|"), []);
}

#[test]
fn one_odd_input_does_not_hide_the_layout_of_the_rest() {
    let layout =
        layout(&["2 3|.#.|##.|", "3 4|....|.#..|...#|", "1 5|..#..|", "what 1|2|", "2 2|..|.#|"]);
    let varied = text(&layout.vary(1, Checking::None).unwrap());
    assert_eq!(varied.matches('|').count() as i64, numbers(&varied)[0][0] + 1);
}

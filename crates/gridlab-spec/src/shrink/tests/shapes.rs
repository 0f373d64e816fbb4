//! Where shrinking ends on each usual kind of input.

use super::*;
use crate::{Smaller, Step, plain_cuts};

/// The end of a descent that goes on from the step that last worked, and its number of runs.
fn descend(spec: Option<&Spec>, input: &str, fails: impl Fn(&str) -> bool) -> (String, usize) {
    assert!(fails(input));
    let (mut best, mut step, mut runs) = (bytes(input), Step::default(), 0);
    loop {
        let smaller: Smaller = spec.map_or_else(|| plain_cuts(&best), |spec| spec.smaller(&best));
        let start = smaller.place_of(step);
        let places = (start..smaller.places()).chain(0..start);
        let candidates = places.filter_map(|place| Some((place, smaller.get(place)?)));
        let mut candidates = candidates.inspect(|_| runs += 1);
        let Some((place, next)) = candidates.find(|(_, next)| fails(&text(next))) else {
            return (text(&best), runs);
        };
        step = smaller.step_after(place);
        best = next;
    }
}

fn shrunk(spec_text: &str, input: &str, fails: impl Fn(&str) -> bool) -> String {
    descend(Some(&spec(spec_text)), input, fails).0
}

/// Where the fault is that the input contains `needle`.
fn around(needle: &str, spec_text: &str, input: &str) -> String {
    shrunk(spec_text, input, |input| input.contains(needle))
}

#[test]
fn a_grid_loses_rows_columns_and_layers() {
    assert_eq!(around("xy", GRID, "3 4|....|.xy.|x..y|"), "1 2|xy|");
    let square = "N;repeat N:;  row;;1 <= N <= 9;row is [.ab]{N}";
    assert_eq!(around("ab", square, "4|..ab|....|....|....|"), "2|ab|..|");
    let layers = "M N H;repeat N*H:;  A[M];;1 <= M, N, H <= 9;0 <= A <= 9";
    assert_eq!(around("7", layers, "3 2 3|0 0 0|0 1 0|0 0 1|0 7 0|1 0 0|0 0 0|"), "1 1 1|7|");
    let triangle = "N;repeat N:;  A[i];;1 <= N <= 8;0 <= A <= 9";
    assert_eq!(around("9", triangle, "4|1|2 3|4 9 5|6 7 8 1|"), "1|9|");
}

#[test]
fn test_cases_go_however_they_are_counted() {
    let case = "  N M;  repeat N:;    row;;1 <= N, M <= 9;row is [.x]{M}";
    let cases = "1 2|..|2 3|.x.|...|1 1|.|";
    let counted = format!("T;repeat T:;{case};1 <= T <= 9");
    assert_eq!(around("x", &counted, &format!("3|{cases}")), "1|1 1|x|");
    let closed = format!("repeat until 0 0:;{case}");
    assert_eq!(around("x", &closed, &format!("{cases}0 0|")), "1 1|x|0 0|");
    assert_eq!(around("x", &format!("repeat to end:;{case}"), cases), "1 1|x|");
}

#[test]
fn coordinates_move_with_their_cell() {
    for (base, bounds) in [(1, "1 <= r <= N;1 <= c <= M"), (0, "0 <= r < N;0 <= c < M")] {
        let points_at_x = |input: &str| {
            let point = numbers(input).pop().unwrap();
            let row = input.split('|').nth((point[0] - base + 1) as usize).unwrap();
            row.as_bytes()[(point[1] - base) as usize] == b'x'
        };
        let spec = format!("N M;repeat N:;  row;r c;;1 <= N, M <= 9;row is [.x]{{M}};{bounds}");
        let input = format!("4 6|......|......|....x.|......|{} {}|", 2 + base, 4 + base);
        assert_eq!(shrunk(&spec, &input, points_at_x), format!("1 1|x|{base} {base}|"));
    }
}

#[test]
fn a_board_that_is_only_its_sides_closes_round_its_points() {
    let has_neighbours = |input: &str| {
        let points = &numbers(input)[1..];
        points.iter().any(|point| points.contains(&vec![point[0] + 1, point[1]]))
    };
    let spec = "N M K;repeat K:;  x y;;1 <= N, M, K <= 10^9;0 <= x < N;0 <= y < M;distinct x y";
    let input = "40 900000000 4|3 800|30 17|31 17|0 0|";
    assert_eq!(shrunk(spec, input, has_neighbours), "2 1 2|0 0|1 0|");
}

#[test]
fn trees_graphs_and_permutations_lose_vertices() {
    let has_fork = |input: &str| {
        let ends = numbers(input)[1..].concat();
        ends.iter().any(|vertex| ends.iter().filter(|&end| end == vertex).count() > 2)
    };
    let tree = "11|9 4|1 7|7 3|10 3|3 9|11 9|2 11|5 2|6 1|8 5|";
    assert_eq!(numbers(&shrunk(TREE, tree, has_fork))[0], [4]);

    let has_cycle = |input: &str| {
        let edges = &numbers(input)[1..];
        edges.iter().any(|edge| edge[0] != edge[1] && edges.contains(&vec![edge[1], edge[0]]))
    };
    assert_eq!(shrunk(GRAPH, "30 6|4 9|12 30|17 25|1 2|25 17|9 12|", has_cycle), "2 2|1 2|2 1|");

    let falls_twice =
        |input: &str| numbers(input)[1].windows(3).any(|a| a[0] > a[1] && a[1] > a[2]);
    let permutation = "N;P[N];;1 <= N <= 9;1 <= P <= N;distinct P";
    assert_eq!(shrunk(permutation, "9|2 5 9 7 3 8 1 4 6|", falls_twice), "3|3 2 1|");
}

#[test]
fn lists_words_and_commands_shrink() {
    assert_eq!(around("-", LIST, "5|40 -17 300 22 22|"), "1|-1|");
    assert_eq!(around("ss", "N;S;;1 <= N <= 99;S is [a-z]{N}", "11|mississippi|"), "2|ss|");
    assert_eq!(around("o w", "S;;S is [a-z ]{1,99}", "hello wide world|"), "o w|");
    assert_eq!(around("나다", "S;;S is [가-힣]{1,9}", "가나다라마|"), "나다|");
    let brackets = "N;S;;1 <= N <= 99;S is [()]{N};balanced S";
    assert_eq!(around("((", brackets, "12|()(()(()))()|"), "4|(())|");
    let commands = "N;repeat N:;  one of:;    \"push\" x;    \"pop\";;1 <= N, x <= 99";
    assert_eq!(around("pop", commands, "4|push 4|push 70|pop|push 2|"), "1|pop|");
    let total = "N K;A[N];;1 <= N, K, A <= 999;sum A = K";
    assert_eq!(around(" 77", total, "3 100|20 77 3|"), "1 77|77|");
    let is_large = |input: &str| numbers(input)[0][0] >= 1234;
    assert_eq!(shrunk("N;;1 <= N <= 10^9", "987654321|", is_large), "1234|");
}

#[test]
fn a_sum_overflows_with_the_fewest_values() {
    let overflows = |input: &str| numbers(input)[1].iter().sum::<i64>() > i32::MAX.into();
    let input = list((1..200).map(|nth| nth * 1_000_003));
    assert_eq!(numbers(&shrunk(LIST, &input, overflows))[0], [3]);
}

#[test]
fn a_large_input_falls_in_few_runs() {
    let row = |row| {
        if row == 217 { format!("{:.<400}|", ".".repeat(133) + "x") } else { ".".repeat(400) + "|" }
    };
    let grid = format!("400 400|{}", (0..400).map(row).collect::<String>());
    let (end, runs) = descend(Some(&spec(GRID)), &grid, |input| input.contains('x'));
    assert!(end == "1 1|x|" && runs < 80, "{end} in {runs} runs");

    let is_deep = |input: &str| input.matches('|').count() > 1000;
    let (end, runs) = descend(Some(&spec(TREE)), &format!("9000|{}", path(9000)), is_deep);
    assert!(end.starts_with("1001|") && runs < 400, "{runs} runs");
}

#[test]
fn plain_cuts_take_lines_tokens_and_characters_and_lower_a_count() {
    assert_eq!(descend(None, "a b|cc 가나다 d|e|", |input| input.contains('나')).0, "나|");
    let is_counted = |input: &str| {
        let lines = numbers(input);
        lines.len() > 1 && lines[0] == [lines.len() as i64 - 1] && lines.contains(&vec![7])
    };
    assert_eq!(descend(None, "4|1|22|7|3|", is_counted).0, "1|7|");
}

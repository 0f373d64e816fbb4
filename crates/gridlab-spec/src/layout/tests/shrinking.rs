use super::{Checking, bytes, is_connected, layout, numbers, text};

/// Where greedy shrinking of the first input ends.
fn shrunk(inputs: &[&str], checking: Checking, fails: impl Fn(&str) -> bool) -> String {
    assert!(fails(inputs[0]));
    let (layout, mut best) = (layout(inputs), bytes(inputs[0]));
    loop {
        let next = layout.smaller(&best, checking).find(|candidate| fails(&text(candidate)));
        let Some(next) = next else { return text(&best) };
        best = next;
    }
}

/// With no validator, where the fault is that the input contains `needle`.
fn around(needle: &str, inputs: &[&str]) -> String {
    shrunk(inputs, Checking::None, |input| input.contains(needle))
}

#[test]
fn a_grid_shrinks_under_each_usual_header() {
    assert_eq!(around("xy", &["3 4|....|.xy.|x..y|", "1 1|.|", "1 2|xx|"]), "1 2|xy|");
    assert_eq!(around("xy", &["4 3|....|.xy.|x..y|", "1 1|.|", "2 1|xx|"]), "2 1|xy|");
    assert_eq!(around("xy", &["3|4|....|.xy.|x..y|", "1|1|.|", "1|2|xx|"]), "1|2|xy|");
    assert_eq!(around("xy", &["4|y...|....|...x|xy..|", "1|.|", "1|x|"]), "2|..|xy|");
    assert_eq!(around("8 9", &["3 5 70|0 0 0 0 1|0 8 9 0 0|1 1 0 0 0|", "1 1 6|5|"]), "1 2 3|8 9|");
}

#[test]
fn a_grid_with_no_header_stays_a_rectangle() {
    let inputs = ["x..y.|.xy..|.....|y...x|", "...|...|", "xx|xx|xx|"];
    assert_eq!(around("xy", &inputs), "xy|");
}

#[test]
fn a_square_loses_a_row_and_a_column_that_differ() {
    let input = "4|..ab|....|....|....|";
    assert_eq!(around("ab", &[input, "1|a|", "1|.|"]), "2|ab|..|");
}

#[test]
fn stacked_grids_lose_layers() {
    let inputs = ["3 2 3|0 0 0|0 1 0|0 0 1|0 7 0|1 0 0|0 0 0|", "1 1 1|0|", "2 1 2|1 1|1 1|"];
    assert_eq!(around("7", &inputs), "1 1 1|7|");
}

#[test]
fn test_cases_go_however_they_are_counted() {
    let counted = ["3|1 2|..|2 3|.x.|...|1 1|.|", "1|1 1|x|"];
    assert_eq!(around("x", &counted), "1|1 1|x|");
    let closed = ["1 2|..|2 3|.x.|...|1 1|.|0 0|", "1 1|x|0 0|"];
    assert_eq!(around("x", &closed), "1 1|x|0 0|");
    let to_the_end = ["1 2|..|2 3|.x.|...|3 1|.|.|.|", "1 1|x|"];
    assert_eq!(around("x", &to_the_end), "1 1|x|");
}

#[test]
fn blank_lines_stay_between_cases_only() {
    let inputs = ["3|2|ab|cd||3|xyz|abc|abc||1|a|", "2|1|a||1|b|"];
    assert_eq!(around("x", &inputs), "1|1|x|");
}

#[test]
fn coordinates_move_with_their_cell() {
    for (base, input, other) in [
        (1, "4 6|......|......|....x.|......|3 5|", "1 1|x|1 1|"),
        (0, "4 6|......|......|....x.|......|2 4|", "1 1|x|0 0|"),
    ] {
        let points_at_x = |input: &str| {
            let point = numbers(input).pop().unwrap();
            let row = input.split('|').nth((point[0] - base + 1) as usize).unwrap();
            row.as_bytes()[(point[1] - base) as usize] == b'x'
        };
        assert_eq!(
            shrunk(&[input, other], Checking::None, points_at_x),
            format!("1 1|x|{base} {base}|")
        );
    }
}

#[test]
fn a_board_that_is_only_its_sides_closes_round_its_points() {
    let has_neighbours = |input: &str| {
        let lines = numbers(input);
        let (header, points) = lines.split_first().unwrap();
        assert!(points.iter().all(|point| point[0] < header[0] && point[1] < header[1]));
        points.iter().any(|point| points.contains(&vec![point[0] + 1, point[1]]))
    };
    let inputs = ["40 900 4|3 800|30 17|31 17|0 0|", "1 1 1|0 0|", "50 2 2|49 1|0 1|"];
    assert_eq!(shrunk(&inputs, Checking::None, has_neighbours).len(), "2 1 2|0 0|1 0|".len());
}

#[test]
fn a_tree_stays_a_tree() {
    let has_fork = |input: &str| {
        let lines = numbers(input);
        let (vertices, edges) = (lines[0][0], &lines[1..]);
        assert!(edges.len() as i64 == vertices - 1 && is_connected(vertices, edges), "{input}");
        (1..=vertices).any(|vertex| edges.iter().filter(|edge| edge.contains(&vertex)).count() > 2)
    };
    let tree = "11|9 4|1 7|7 3|10 3|3 9|11 9|2 11|5 2|6 1|8 5|";
    assert_eq!(numbers(&shrunk(&[tree, "3|1 2|3 2|"], Checking::None, has_fork))[0], [4]);
}

#[test]
fn a_graph_loses_vertices_with_their_edges() {
    let has_cycle = |input: &str| {
        let lines = numbers(input);
        let (header, edges) = lines.split_first().unwrap();
        assert_eq!(edges.len() as i64, header[1]);
        assert!(edges.concat().iter().all(|vertex| (1..=header[0]).contains(vertex)), "{input}");
        edges.iter().any(|edge| edge[0] != edge[1] && edges.contains(&vec![edge[1], edge[0]]))
    };
    let graph = "30 6|4 9|12 30|17 25|1 2|25 17|9 12|";
    assert_eq!(shrunk(&[graph, "3 1|1 3|"], Checking::None, has_cycle).len(), "2 2|1 2|2 1|".len());
}

#[test]
fn a_permutation_stays_a_permutation() {
    let falls_twice = |input: &str| {
        let values = numbers(input).remove(1);
        assert!((1..=values.len() as i64).all(|value| values.contains(&value)), "{input}");
        values.windows(3).any(|three| three[0] > three[1] && three[1] > three[2])
    };
    assert_eq!(shrunk(&["9|2 5 9 7 3 8 1 4 6|"], Checking::None, falls_twice), "3|3 2 1|");
}

#[test]
fn the_plain_shapes_shrink() {
    assert_eq!(around("-", &["5|40 -17 300 22 22|", "1|0|"]), "1|-1|");
    assert_eq!(around("q", &["3|apple|quince|fig|", "1|kiwi|"]), "1|q|");
    assert_eq!(around("ss", &["mississippi|"]), "ss|");
    assert_eq!(around("ss", &["11|mississippi|"]), "2|ss|");
    assert_eq!(around("o w", &["hello wide world|", "a b|"]), "o w|");
    assert_eq!(around("pop", &["5|push 4|push 70|pop|size|push 2|", "1|size|"]), "1|pop|");
    assert_eq!(around("9", &["4|1|2 3|4 9 5|6 7 8 1|", "1|1|"]), "1|9|");
    let is_large = |input: &str| numbers(input)[0].iter().sum::<i64>() >= 1234;
    assert_eq!(shrunk(&["987654321|"], Checking::None, is_large), "1234|");
}

#[test]
fn with_no_validator_walls_and_the_start_are_kept() {
    let maze = "5 6|######|#S..x#|#.##.#|#..x.#|######|";
    let end = around("x", &[maze]);
    let rows: Vec<&str> = end.split_terminator('|').skip(1).collect();
    assert_eq!(end.matches('S').count(), 1);
    assert!(
        end.len() < maze.len() && rows.iter().all(|row| row.starts_with('#') && row.ends_with('#'))
    );
    assert!([rows[0], rows[rows.len() - 1]].concat().bytes().all(|cell| cell == b'#'));
    assert_eq!(shrunk(&[maze], Checking::Validator, |input| input.contains('x')), "x|");
}

#[test]
fn many_inputs_set_the_least_size() {
    let squares: Vec<String> = (3..15)
        .rev()
        .map(|side| format!("{side}|") + &format!("{}|", "x".repeat(side)).repeat(side))
        .collect();
    let squares: Vec<&str> = squares.iter().map(String::as_str).collect();
    assert_eq!(around("x", &squares), "3|xxx|xxx|xxx|");
}

#[test]
fn with_no_layout_only_a_validator_allows_lines_and_tokens_to_go() {
    let lines: String =
        (1..60).map(|line| "700 ".repeat(line * line % 11) + &format!("{}|", line + 100)).collect();
    assert_eq!(layout(&[&lines]).vary(0, Checking::Validator).as_deref().map(text), None);
    assert_eq!(around("133", &[&lines]), lines);
    assert_eq!(shrunk(&[&lines], Checking::Validator, |input| input.contains("133")), "133|");
}

#[test]
fn guesses_leave_a_dead_end() {
    let fails = |input: &str| numbers(input)[1].iter().sum::<i64>() == 12;
    let (stuck, inputs) = ("4|3 3 3 3|", ["4|3 3 3 3|", "3|9 1 4|"]);
    assert_eq!(shrunk(&inputs, Checking::None, fails), stuck);
    assert!(
        layout(&inputs).guesses(&bytes(stuck), Checking::None).any(|guess| fails(&text(&guess)))
    );
}

#[test]
fn a_megabyte_falls_in_few_runs() {
    let row = |row| {
        (0..1000)
            .map(|column| if (row, column) == (617, 333) { 'x' } else { '.' })
            .collect::<String>()
    };
    let input = (0..1000).fold("1000 1000|".to_owned(), |input, index| input + &row(index) + "|");
    let runs = std::cell::Cell::new(0);
    let end = shrunk(&[&input, "1 1|.|", "1 2|..|"], Checking::None, |input| {
        runs.set(runs.get() + 1);
        input.contains('x')
    });
    assert_eq!(end, "1 1|x|");
    assert!(runs.get() < 150, "{} runs", runs.get());
}

//! What every problem in the list must do. A new problem is checked here with no new test code.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::definition::documents::examples_in;
use crate::grid::Cell;
use crate::testing::{self, assert_agrees, rows_of};
use crate::{Board, Language, Problem, Size, Verdict};

/// The plain solvers are too slow for more cells than this.
const SMALL: usize = 2000;

/// Checks the text that a program would be given, not only the board in memory.
fn assert_valid(board: &Board, name: &str) {
    let text = board.to_string();
    let again = board.problem().read(text.as_bytes());
    let result =
        again.and_then(|again| Ok(again.check_format().and_then(|()| again.check_guarantees())?));
    assert!(result.is_ok(), "{board:?}, {name}: {result:?}\n{}", &text[..text.len().min(SMALL)]);
    if board.size().area() <= SMALL {
        assert!(assert_agrees(board.problem(), &rows_of(board)).is_some(), "{name}");
    }
}

#[test]
fn names_and_numbers_find_their_own_problem() {
    for problem in Problem::all() {
        assert_eq!(Problem::find(problem.name()).map(Problem::number), Some(problem.number()));
        assert_eq!(Problem::find(&problem.number().to_string()), Some(problem));
        for title in [Problem::title, Problem::korean_title] {
            assert_eq!(
                Problem::all().filter(|&other| title(other) == title(problem)).count(),
                1,
                "{problem:?}"
            );
        }
    }
}

#[test]
fn every_printed_example_is_valid_and_solved_right() {
    for problem in Problem::all() {
        assert!(!problem.examples().is_empty());
        for document in [Problem::statement, Problem::editorial] {
            let examples = examples_in(&document(problem, Language::English));
            assert_eq!(examples, examples_in(&document(problem, Language::Korean)));
            for example in examples {
                let board = problem.read(example.input.as_bytes()).unwrap();
                assert_eq!(board.to_string(), example.input);
                assert_valid(&board, "an example");
                assert_eq!(testing::solve(problem, example.input.as_bytes()), Ok(example.output));
            }
        }
    }
}

#[test]
fn statements_give_the_limits_and_the_source() {
    for problem in Problem::all() {
        for language in [Language::English, Language::Korean] {
            let statement = problem.statement(language).replace(',', "");
            let (least, most) = problem.sides().into_inner();
            for fact in [
                format!("- {least} ≤ "),
                format!(" ≤ {most}"),
                format!(" {}{}", problem.time_limit().as_secs(), [" s", "초"][language as usize]),
                format!(" {} MiB", problem.memory_limit_mib()),
                problem.number().to_string(),
            ] {
                assert!(statement.contains(&fact), "{problem:?} in {language:?} lacks `{fact}`");
            }
            assert!(!statement.contains("<!--"));
        }
    }
}

#[test]
fn every_family_makes_valid_boards_at_every_size_that_it_fits() {
    for problem in Problem::all() {
        let (least, most) = problem.sides().into_inner();
        let sides = || (least..=17).chain([31, 40, 63, 64, 65, 128, 129]).filter(|&n| n <= most);
        let mut sizes: Vec<_> = sides().map(Size::square).collect();
        if !problem.is_square() {
            sizes.extend(sides().flat_map(|n| [Size::new(n, least), Size::new(least, n)]));
            sizes.extend([Size::new(most, least), Size::new(least, most)]);
        }
        let families = problem.families().iter().map(Some).chain([None]);
        for (family, &size) in families.flat_map(|f| sizes.iter().map(move |size| (f, size))) {
            for seed in 0..(600 / size.area() as u64).max(1) {
                let name = family.map(|family| family.name());
                match problem.generate(seed, Some(size), name) {
                    Ok(board) => {
                        assert_eq!(board.size(), size);
                        assert_valid(&board, &format!("{name:?}, seed {seed}"));
                    }
                    Err(error) => assert!(family.is_some_and(|f| !f.fits(size)), "{error}"),
                }
            }
        }
    }
}

#[test]
fn every_family_makes_a_valid_board_of_the_largest_size_and_of_no_given_size() {
    for problem in Problem::all() {
        for family in problem.families() {
            for size in [None, Some(Size::square(*problem.sides().end()))] {
                let board = problem.generate(7, size, Some(family.name())).unwrap();
                assert_eq!(board.check_guarantees(), Ok(()), "{}", family.name());
            }
        }
    }
}

#[test]
fn suites_are_valid_named_and_ordered() {
    for problem in Problem::all() {
        let suite = problem.suite();
        assert!(suite.len() <= 130, "{problem:?} has {} cases", suite.len());
        assert!(suite.is_sorted_by_key(|case| case.size().area()));
        let (mut names, mut boards) = (HashSet::new(), HashMap::new());
        for case in &suite {
            let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
            assert!(case.name().chars().all(is_plain) && names.insert(case.name()), "{case:?}");
            assert_eq!(case.purpose().get(Language::English).lines().count(), 1);
            let board = case.board();
            assert_eq!(board.size(), case.size());
            assert_valid(&board, case.name());
            let twin = boards.insert(testing::fingerprint(board.to_string().as_bytes()), case);
            assert!(twin.is_none(), "{case:?} repeats {twin:?}");
        }
    }
}

#[test]
fn the_sides_cross_every_digit_boundary() {
    for problem in Problem::all() {
        let (suite, most) = (problem.suite(), *problem.sides().end());
        testing::assert_crosses_digits("height", suite.iter().map(|case| case.size().rows), most);
        testing::assert_crosses_digits("width", suite.iter().map(|case| case.size().columns), most);
    }
}

#[test]
fn every_edge_holds_a_figure_at_the_smallest_and_the_largest_size() {
    for problem in Problem::all() {
        let (suite, (least, most)) = (problem.suite(), problem.sides().into_inner());
        for n in [least, most] {
            let edges: [fn(usize, usize) -> Cell; 4] = [
                |_, i| Cell::new(1, i),
                |n, i| Cell::new(n, i),
                |_, i| Cell::new(i, 1),
                |n, i| Cell::new(i, n),
            ];
            for edge in edges {
                let mut cases = suite.iter().filter(|case| case.size() == Size::square(n));
                let touches = |board: Board| {
                    let holds = |i| board.grid.planes().iter().any(|p| p.contains(edge(n, i)));
                    (1..=n).any(holds)
                };
                assert!(cases.any(|case| touches(case.board())), "{problem:?} at {n}");
            }
        }
    }
}

#[test]
fn shrinking_keeps_boards_valid_and_ends_near_the_smallest() {
    for problem in Problem::all() {
        for seed in 0..12 {
            let mut board = problem.generate(seed, None, None).unwrap();
            board.smaller().take(40).for_each(|smaller| assert_valid(&smaller, "a smaller board"));
            loop {
                let Some(smaller) = board.smaller().next() else { break };
                assert_valid(&smaller, "a smaller board");
                board = smaller;
            }
            let longest = board.size().rows.max(board.size().columns);
            assert!(longest <= problem.sides().start() + 2, "stuck at\n{board}");
        }
    }
}

#[test]
fn pictures_fit_any_width_and_take_any_output() {
    for problem in Problem::all() {
        let suite = problem.suite();
        for case in suite.iter().step_by(7).chain(suite.last()) {
            let board = case.board();
            let picture = board.explain().unwrap();
            assert!(picture.to_svg().len() < 1 << 20, "{case:?}");
            let outputs = ["", "-1 99999999999999999999 é", "9 9 9 9 9 9 9\n\n", "1 1\n0 0 0 0 0"];
            let outputs = if board.size().area() <= SMALL { &outputs[..] } else { &outputs[2..3] };
            for picture in outputs.iter().map(|text| board.contrast(text).unwrap()).chain([picture])
            {
                for width in [16, 17, 40, 43, 80, 200] {
                    let text = picture.to_text(width);
                    assert!(
                        text.is_ascii() && text.lines().all(|line| line.len() <= width),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn there_are_right_and_wrong_submissions() {
    for problem in Problem::all() {
        let has = |extension, is_right| {
            let mut all = problem.submissions().iter();
            all.any(|s| {
                s.file_name.ends_with(extension) && (s.verdict == Verdict::Accepted) == is_right
            })
        };
        assert!(has(".cpp", true) && has(".py", true) && has("", false), "{problem:?}");
    }
}

/// Released boards never change. A new family gets a new line in the file, and no line changes.
#[test]
fn every_family_is_pinned_and_generates_the_released_boards() {
    let mut lines = BTreeSet::new();
    for problem in Problem::all() {
        let sizes =
            [None, Some(Size::square(16)), Some(Size::square(130.min(*problem.sides().end())))];
        for family in problem.families().iter().map(|family| Some(family.name())).chain([None]) {
            let seeds = (0..if family.is_some() { 12 } else { 300 }).chain([u64::MAX]);
            let boards =
                seeds.map(|seed| problem.generate(seed, sizes[(seed % 3) as usize], family));
            let text: String = boards.map(|board| board.unwrap().to_string()).collect();
            let fingerprint = testing::fingerprint(text.as_bytes());
            lines.insert(format!(
                "{} {} {fingerprint:016x}",
                problem.name(),
                family.unwrap_or("mix")
            ));
        }
    }
    let pinned: BTreeSet<_> =
        include_str!("../cases/fingerprints.txt").lines().map(String::from).collect();
    let changed: Vec<_> = pinned.difference(&lines).collect();
    assert!(changed.is_empty(), "these no longer generate the same boards: {changed:#?}");
    let missing: String = lines.difference(&pinned).map(|line| format!("{line}\n")).collect();
    assert!(missing.is_empty(), "add these to cases/fingerprints.txt:\n{missing}");
}

use crate::testing::lines;
use crate::{Board, Cell, Problem, Size};

fn board(name: &str, slashed: &str) -> Board {
    Problem::find(name).unwrap().read(lines(slashed).as_bytes()).unwrap()
}

fn assert_shows(text: &str, part: &str) {
    assert!(
        text.contains(part) || text.replace('\n', " ").contains(part),
        "no {part:?} in\n{text}"
    );
}

#[test]
fn a_cookie_has_its_parts_told_apart() {
    let cookie = board("cookie", "5/_*___/****_/_*___/*_*__/*____");
    let text = cookie.explain().unwrap().to_text(80);
    let grid = "  1 2 3 4 5/1 . H . . ./2 a + b b ./3 . w . . ./4 l . r . ./5 l . . . .";
    assert_shows(&text, &lines(grid));
    assert_shows(&text, "b  right arm: 2\nw  waist: 1\nl  left leg: 2\n");

    let text = cookie.contrast("2 2\n1 3 1 1 1\n").unwrap().to_text(80);
    assert_shows(&text, &lines("2 a + b b !/3 . w . . ./4 l . r . ./5 ? . . . ."));
    assert_shows(&text, "Your output has 3 for the right arm, not 2; 1 for the left leg, not 2.");
}

#[test]
fn a_meteor_is_shown_before_and_after_with_its_contacts() {
    let meteor = board("meteor", "5 3/XX./.../.../.#./###");
    let text = meteor.explain().unwrap().to_text(80);
    assert_shows(&text, "it falls 2 rows");
    assert_shows(&text, &lines("1 X X .    1 . . ./2 . . .    2 . . ./3 . . .    3 X V ."));
    assert_shows(&text, "It touches down at row 3, column 2.");

    let text = meteor.contrast("...\n...\nX..\n.#.\n###\n").unwrap().to_text(80);
    assert_shows(&text, "3 X V .        3 X ! .\n");
}

#[test]
fn a_chocolate_shows_its_loops_and_what_can_be_taken() {
    let chocolate = board("chocolate", "3/.##/###/#..");
    let text = chocolate.explain().unwrap().to_text(80);
    assert_shows(&text, &lines("1 . @ @/2 # o @/3 # . ."));

    let of_cell = |row, column| chocolate.explain_cell(Cell::new(row, column)).unwrap().to_text(80);
    assert_shows(&of_cell(2, 2), &lines("1 . A A/2 B x A/3 B . ."));
    assert_shows(&of_cell(3, 1), &lines("1 . o o/2 # o o/3 x . ."));
    assert_shows(&of_cell(1, 1), "There is no chocolate at row 1, column 1.");
    assert!(chocolate.explain_cell(Cell::new(4, 1)).is_none());

    let text = chocolate.contrast("3\n1 2\n1 3\n2 2\n").unwrap().to_text(80);
    assert_shows(&text, &lines("1 . @ @/2 # ! ?/3 # . ."));
}

#[test]
fn the_legend_has_only_what_is_drawn() {
    let text = board("chocolate", "2/#./.#").explain().unwrap().to_text(80);
    assert_shows(&text, "2 . @\n\n@  can be taken\n\n");
}

#[test]
fn every_answer_of_zero_has_its_reason() {
    for (slashed, reason) in [
        ("1/.", "leave nothing"),
        ("3/###/###/###", "three loops at most"),
        ("3/##./###/.##", "No cell has that many"),
        ("4/##../###./.###/..##", "2 cells have, but taking any of them splits"),
        ("3/##./.../##.", "neither is a lone cell"),
        ("4/##.#/##.#/..../....", "cannot both get rid of a piece and open a loop"),
        ("3/#.#/.../#..", "two or more would remain"),
    ] {
        let text = board("chocolate", slashed).explain().unwrap().to_text(80);
        assert_shows(&text, "no cell can be taken");
        assert_shows(&text, reason);
    }
}

#[test]
fn the_reason_for_a_cell_agrees_with_the_plain_solver() {
    let problem = Problem::find("chocolate").unwrap();
    for rows in crate::testing::every_board(3, 3, b"#.") {
        let answer = problem.0.plain_answer(&rows).unwrap();
        let board = problem.read(crate::testing::input_of(problem, &rows).as_bytes()).unwrap();
        for cell in (0..9).map(|i| Cell::new(i / 3 + 1, i % 3 + 1)) {
            let can = board.explain_cell(cell).unwrap().title.ends_with(" can be taken");
            assert_eq!(can, answer.contains(&format!("\n{} {}\n", cell.row, cell.column)));
        }
    }
}

#[test]
fn a_large_board_is_folded_around_what_matters() {
    let meteor = Problem::find("meteor").unwrap();
    let board = meteor.generate(1, Some(Size::new(900, 700)), Some("last-column-contact")).unwrap();
    let picture = board.explain().unwrap();
    let text = picture.to_text(80);
    assert_shows(&text, " V\n");
    assert_shows(&text, "of 900 rows");
    assert!(picture.to_svg().contains("of 700 columns"));
}

#[test]
fn text_from_a_program_stays_text_in_an_svg() {
    let mut picture = board("chocolate", "2/##/##").explain().unwrap();
    picture.reason.push("<script>&".into());
    let svg = picture.to_svg();
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script"));
}

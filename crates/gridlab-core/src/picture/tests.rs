use crate::testing::lines;
use crate::{Board, Cell, CellError, Language, Problem, Size};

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

    let text = chocolate.contrast("3\n1 2\n1 3\n2 2\n").unwrap().to_text(80);
    assert_shows(&text, &lines("1 . @ @/2 # ! ?/3 # . ."));
}

#[test]
fn a_cell_off_the_board_and_a_problem_with_no_choice_of_cells_are_told_apart() {
    let error = |name, slashed| board(name, slashed).explain_cell(Cell::new(3, 1)).unwrap_err();
    assert_eq!(error("chocolate", "2/##/##"), CellError::OffBoard);
    assert_eq!(error("meteor", "2 1/X/#"), CellError::NotAChoiceOfCells);
    assert_eq!(error("meteor", "3 1/X/./#"), CellError::NotAChoiceOfCells);
}

#[test]
fn every_piece_that_is_left_shows_its_letter() {
    let text =
        board("chocolate", "3/.##/###/#..").explain_cell(Cell::new(2, 1)).unwrap().to_text(80);
    assert_shows(&text, &lines("1 . A A/2 x A A/3 B . .//A  a piece of 4 cells, all on a loop"));

    let problem = Problem::find("chocolate").unwrap();
    for mut rows in crate::testing::every_board(4, 4, b"#.").step_by(7) {
        let board = problem.read(crate::testing::input_of(problem, &rows).as_bytes()).unwrap();
        let picture = board.explain_cell(Cell::new(2, 3)).unwrap();
        let glyphs = picture.legend().into_iter().map(|layer| layer.glyph);
        rows[1][2] = b'.';
        let pieces = crate::testing::count_pieces(&rows, b'#');
        let expected = if pieces < 2 { "" } else { &"ABCD"[..pieces.min(4)] };
        assert_eq!(
            glyphs.filter(char::is_ascii_uppercase).collect::<String>(),
            expected,
            "{board}"
        );
    }
}

#[test]
fn parts_keep_the_remarks_apart_and_pad_the_panels_alike() {
    let picture = board("meteor", "3 3/X../.../###").contrast("X..\n...\n###\n").unwrap();
    let parts = picture.parts(80);
    assert_eq!(parts.legend[..2], ["# ground", "\x1B[1m\x1B[33mX\x1B[0m meteor"]);
    assert_eq!((parts.reason.len(), parts.fold_note), (2, None));
    assert_eq!(parts.remarks, ["Your output differs at row 1, column 1; row 2, column 1."]);
    for (language, width) in [(Language::English, 11), (Language::Korean, 7)] {
        let panels = picture.clone().in_language(language).parts(80).panels;
        let widths = panels.iter().flatten().map(|line| textwrap::core::display_width(line));
        assert_eq!(widths.collect::<Vec<_>>(), [width; 3 * 5]);
    }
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
            let can = board
                .explain_cell(cell)
                .unwrap()
                .title
                .get(Language::English)
                .ends_with(" can be taken");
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
    let parts = picture.parts(30);
    assert!(parts.panels.concat().iter().all(|line| textwrap::core::display_width(line) <= 30));
    assert_shows(&parts.fold_note.unwrap(), "of 900 rows");
    assert!(picture.to_svg().contains("of 700 columns"));
}

#[test]
fn text_from_a_program_stays_text_in_an_svg() {
    let mut picture = board("chocolate", "2/##/##").explain().unwrap();
    picture.reason.push(crate::text::wording::verbatim("<script>&"));
    let svg = picture.to_svg();
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script"));
}

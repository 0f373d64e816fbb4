//! Reading from a terminal, where asking for one byte too many means waiting for ever.

use std::io::{self, Read};

use crate::testing::lines;
use crate::{Board, Error, InputError, Problem};

/// Gives one line a call, as a terminal does, and fails the test if it is asked for more.
struct Terminal<'a>(std::str::SplitInclusive<'a, char>);

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().expect("the reader would wait").as_bytes().read(buffer)
    }
}

fn input_error(error: Error) -> InputError {
    let Error::Input(error) = error else { panic!("{error}") };
    error
}

/// Gives the same result whether `rest` arrives with the last row or after it.
fn paste(name: &str, typed: &str, rest: &str) -> Result<Board, InputError> {
    let (problem, typed, rest) =
        (Problem::find(name).unwrap(), lines(typed), rest.replace('/', "\n"));
    let together = problem.read_paste(format!("{typed}{rest}").as_bytes(), Vec::new);
    let apart = problem.read_paste(Terminal(typed.split_inclusive('\n')), || rest.into());
    let [together, apart] = [together, apart].map(|result| result.map_err(input_error));
    assert_eq!(together.as_ref().map(Board::to_string), apart.as_ref().map(Board::to_string));
    apart
}

#[test]
fn a_surplus_row_is_the_same_error_as_in_a_file() {
    for (typed, rest) in [
        ("4 3/X../.../.../#..", "###/"),
        ("3 3/X../.../###", "###"),
        ("3 3/X../.../###", "// # # #/thanks/"),
        ("3 3\r/X..\r/...\r/###\r", "#o#\r/"),
    ] {
        let error = paste("meteor", typed, rest).unwrap_err();
        let file = format!("{typed}/{rest}").replace('/', "\n");
        let in_file = Problem::find("meteor").unwrap().read(file.as_bytes()).unwrap_err();
        assert_eq!((error.summary(), &error), ("too many rows", &input_error(in_file)));
    }
}

#[test]
fn other_text_is_dropped_and_does_not_count_against_the_format() {
    for rest in ["", "//", "thanks", "```/###/", "/예제 출력 1/.../X../###/", "### 풀이/"] {
        let board = paste("meteor", "3 3/X../.../###", rest).unwrap();
        assert_eq!((board.to_string(), board.check_format()), (lines("3 3/X../.../###"), Ok(())));
    }
}

#[test]
fn another_problems_board_is_refused_without_waiting() {
    for (name, typed, other, line) in [
        ("cookie", "4 3/XX.", "meteor", 2),
        ("cookie", "예제 입력 1/3/.##", "chocolate", 3),
        ("cookie", "XX./...", "meteor", 1),
        ("cookie", "3 4/X../...", "meteor", 2),
        ("meteor", "5/_____", "cookie", 2),
        ("meteor", "3/###", "chocolate", 1),
        ("chocolate", "3 3/XXX", "meteor", 2),
        ("chocolate", "5/_ _ * _ _", "cookie", 2),
    ] {
        let error = paste(name, typed, "").unwrap_err();
        assert_eq!(
            Vec::from_iter(error.hints()),
            [format!("these rows fit the problem `{other}`")],
            "{typed}"
        );
        assert_eq!(error.line(), line, "{typed}");
    }
}

#[test]
fn a_rule_of_another_problems_cells_is_still_a_title() {
    assert!(paste("chocolate", "예제/*****/1/2/___/2/##/##", "").is_ok());
}

#[test]
fn a_board_with_no_header_is_read_to_the_end_of_the_input() {
    let read = |text: &str| {
        Problem::find("chocolate").unwrap().read_paste(text.as_bytes(), || unreachable!())
    };
    assert!(read("##\n##\n").is_ok() && read("##\n##\n##\n").is_err());
}

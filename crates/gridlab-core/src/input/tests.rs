use std::io::{self, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::testing::{answer, lines, refusal, solve};
use crate::{InputError, Problem};

fn problem(name: &str) -> Problem {
    Problem::find(name).unwrap()
}

const BOARDS: [(&str, &str, &str); 3] = [
    ("cookie", "5/_*___/****_/_*___/*_*__/*____", "2 2/1 2 1 2 1"),
    ("meteor", "4 3/XX./.../..#/###", ".../.../XX#/###"),
    ("chocolate", "3/.##/###/#..", "3/1 2/1 3/2 3"),
];

/// Gives out at most the next of `sizes` bytes a call, and is interrupted before each.
struct Chunked<'a> {
    bytes: &'a [u8],
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
    interrupt: bool,
}

impl Read for Chunked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupt = !self.interrupt;
        if self.interrupt {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = buffer.len().min(*self.sizes.next().unwrap());
        self.bytes.read(&mut buffer[..size])
    }
}

fn chunked<'a>(bytes: &'a [u8], sizes: &'a [usize]) -> Chunked<'a> {
    Chunked { bytes, sizes: sizes.iter().cycle(), interrupt: false }
}

/// Repeats its bytes for ever, and fails the test if far more than any limit is read.
struct Endless(&'static [u8], usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.0[self.1 % self.0.len()];
            self.1 += 1;
        }
        assert!(self.1 < 9 << 20, "the reader did not stop");
        Ok(buffer.len())
    }
}

/// The clean board with the untidiness that each bit of `habits` stands for.
fn untidy(clean: &str, habits: u32, blank: &str) -> Vec<u8> {
    let has = |bit: u32| habits >> bit & 1 == 1;
    let mut lines: Vec<String> = clean.split('/').map(String::from).collect();
    let header = lines.remove(0).replace(' ', &format!(" {blank}"));
    for line in &mut lines {
        if has(0) {
            *line = line.chars().map(String::from).collect::<Vec<_>>().join(blank);
        }
        if has(1) {
            *line = line.replace('X', "x");
        }
    }
    if !has(2) {
        lines.insert(0, header);
    }
    if has(3) {
        lines.insert(0, "```text".into());
        lines.push("```".into());
    }
    if has(4) && !has(2) {
        lines.splice(0..0, ["예제 입력 1", "1", "2", "3"].map(String::from));
    }
    let end = [["\n", "\r\n"], ["\r", "\r\n"]][usize::from(has(5))][usize::from(has(6))];
    let [before, after] = [7, 8].map(|bit| if has(bit) { blank } else { "" });
    let gap = if has(9) { format!("{blank}{end}{end}") } else { String::new() };
    let lines: Vec<_> = lines.iter().map(|line| format!("{gap}{before}{line}{after}")).collect();
    let text = lines.join(end) + if has(10) { "" } else { end } + if has(11) { "\x1A" } else { "" };
    let marked = format!("\u{FEFF}{text}");
    match habits >> 12 & 3 {
        0 => text.into_bytes(),
        1 => marked.into_bytes(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

#[test]
fn every_mix_of_untidiness_gives_the_clean_answer() {
    let blanks = [" ", "\t", "\u{A0}", "\u{200B}", "\u{3000}", "\u{FEFF} ", "\u{2060}"];
    for (name, clean, expected) in BOARDS {
        for habits in 0..1 << 14 {
            let input = untidy(clean, habits, blanks[habits as usize % blanks.len()]);
            let answer = solve(problem(name), chunked(&input, &[1 + habits as usize % 61]));
            assert_eq!(answer, Ok(lines(expected)), "{}", input.escape_ascii());
        }
    }
}

#[test]
fn titles_may_be_in_any_encoding() {
    let cp949 = b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\r\n2\r\n##\r\n#\xA0.\r\n";
    assert_eq!(solve(problem("chocolate"), &cp949[..]).unwrap(), "2\n1 2\n2 1\n");
}

#[test]
fn utf16_may_end_in_a_ctrl_z_of_one_byte_and_in_no_other_half_character() {
    let text: Vec<u8> =
        "\u{FEFF}~~~\n2\n##\n#.\n~~~\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for size in [1, 3, 99] {
        let solve = |last: u8| {
            solve(problem("chocolate"), chunked(&[&text[..], &[last]].concat(), &[size]))
        };
        assert!(solve(0x1A).is_ok() && solve(b'#').is_err());
    }
}

#[test]
fn cells_may_be_digits() {
    static BITS: super::Format = super::Format {
        shape: super::Shape::Rectangle,
        alphabet: crate::grid::Alphabet { background: b'0', figures: b"1", aliases: &[] },
        check_headerless: |_| Ok(()),
    };
    let (grid, _) = super::read(&mut &b"1 1\n1\n"[..], &BITS, super::Until::EndOfInput).unwrap();
    assert_eq!((grid.size().area(), grid.planes()[0].count()), (1, 1));
}

#[test]
fn a_heading_with_half_its_characters_cells_is_a_title() {
    assert_eq!(answer(problem("chocolate"), "## 예제/02/##/#."), "2/1 2/2 1");
}

fn place(error: &InputError) -> (usize, usize) {
    (error.line(), error.column())
}

#[test]
fn errors_give_the_place_as_saved_and_what_was_found() {
    let header = "the line above the first row must be the header";
    for (name, input, summary, at, found) in [
        ("chocolate", "3/###/##/###", "row 2 is too short", (3, 3), "2"),
        ("chocolate", "3//# # #/# # # #/###", "row 2 is too long", (4, 7), "4"),
        ("chocolate", "3/###/\u{A0}#o#/###", "row 2 has an unknown character", (3, 3), "`o`"),
        ("chocolate", "3/#o#/###/###", "row 1 has an unknown character", (2, 2), "`o`"),
        ("chocolate", "3/oo#/###/###", "row 1 has an unknown character", (2, 1), "`o`"),
        ("chocolate", "3/#oo/#oo/###", "row 1 has an unknown character", (2, 2), "`o`"),
        ("chocolate", "3/#o/#.#/###", "row 1 has an unknown character", (2, 2), "`o`"),
        ("meteor", "3 3/…/.X./###", "row 1 has an unknown character", (2, 1), "`…` (U+2026)"),
        ("meteor", "~~~/.X./.../###", "row 1 has an unknown character", (1, 1), "`~`"),
        ("chocolate", "```4/###/#.#/###/```", header, (1, 1), "````4`"),
        ("chocolate", "1/2/Example 1./##/##", header, (3, 1), "`Example 1.`"),
        ("chocolate", "oo#/###/###", header, (1, 1), "`oo#`"),
        ("chocolate", "2/##/hello/##", "row 2 has an unknown character", (3, 1), "`h`"),
        ("chocolate", "2/##/#…", "row 2 has an unknown character", (3, 2), "`…` (U+2026)"),
        ("chocolate", "3/###/###", "too few rows", (4, 1), "2"),
        ("chocolate", "```/3/###/```/###/###", "too few rows", (4, 1), "1"),
        ("chocolate", "3", "too few rows", (2, 1), "0"),
        ("chocolate", "###/###", "too few rows", (3, 1), "2"),
        ("chocolate", "```###/##/##", header, (1, 1), "````###`"),
        ("chocolate", "2/##/##// ##", "too many rows", (5, 2), "another"),
        ("chocolate", "2/##/##/4", "text follows the last row", (4, 1), "`4`"),
        ("chocolate", "```/2/##/##/```/```", "text follows the last row", (6, 1), "`````"),
        ("chocolate", "2/##\x1A/##", "Ctrl-Z comes too early", (2, 3), "more lines"),
        ("chocolate", "Title/##/##", header, (1, 1), "`Title`"),
        ("chocolate", "2 2/##/##", header, (1, 3), "`2 2`"),
        ("chocolate", "-2/##/##", header, (1, 1), "`-2`"),
        ("chocolate", "0/#", "the size is out of range", (1, 1), "0"),
        ("chocolate", "32769/#", "the size is out of range", (1, 1), "32769"),
        ("chocolate", "99999", "the size is out of range", (1, 1), "99999"),
        ("chocolate", "", "there is no board", (1, 1), "an empty input"),
        ("meteor", "3 40000/X", "the size is out of range", (1, 3), "40000"),
        ("meteor", "X./../#.", "the bottom row is not all ground", (3, 2), "`.`"),
        ("meteor", "X/./#/X/./#", "the meteor is not above all the ground", (4, 1), "`X`"),
        (
            "cookie",
            "t/4/_ * _ _//* * * _/_*__/ *\t_ * *",
            "the right leg is bent, or more than one cell wide",
            (7, 8),
            "`*`",
        ),
    ] {
        let error = refusal(problem(name), input);
        assert_eq!(
            (error.summary(), place(&error), error.found()),
            (summary, at, found),
            "{input}"
        );
    }
}

#[test]
fn hints_name_the_likely_cause_and_only_that() {
    let hints = |name, input| refusal(problem(name), input).hints().join("; ");
    for (name, _, _) in BOARDS {
        for (other, board, _) in BOARDS.into_iter().filter(|board| board.0 != name) {
            assert_eq!(hints(name, board), format!("these rows fit the problem `{other}`"));
            let headerless = board.split_once('/').unwrap().1;
            assert!(hints(name, headerless).contains(other), "{name}: {headerless}");
        }
    }
    assert!(hints("meteor", "3 4/XX./.../..#/###").contains("swapped; rows come first: `4 3`"));
    for typo in ["3/###/##/###", "3/###/#X#/###", "3 3/###/#.#/###"] {
        assert_eq!(hints("chocolate", typo), "");
    }
    assert!(hints("chocolate", "4 3/.../X../.../###").contains("`meteor`"));
    assert_eq!(hints("meteor", "2 3/.../###"), "");
    assert!(hints("cookie", "5\0/\0_\0_\0").contains("UTF-16"));
}

#[test]
fn a_long_line_is_cropped_and_control_characters_are_made_visible() {
    let row = format!("{}\x1B[2J\u{202E}{}", "#".repeat(500), "#".repeat(500));
    let error = refusal(problem("chocolate"), &format!("1000/{row}"));
    let (excerpt, marked) = error.excerpt();
    assert_eq!(excerpt, format!("…{}\\u{{1b}}[2J\\u{{202e}}{}…", "#".repeat(30), "#".repeat(26)));
    assert_eq!((&excerpt[marked], error.column()), ("\\u{1b}", 501));
}

#[test]
fn endless_input_is_refused() {
    let refuse = |start: &str, repeated| {
        let input = start.as_bytes().chain(Endless(repeated, 0));
        solve(problem("meteor"), input).unwrap_err().summary().to_owned()
    };
    assert_eq!(refuse("", b"#"), "the line is too long");
    assert_eq!(refuse("3 3\nX..\n", b" "), "the line is too long");
    assert_eq!(refuse("", b"a title\n"), "too much is not a board");
    assert_eq!(refuse("", b"```\n"), "too much is not a board");
    assert_eq!(refuse("3 3\nX..\n", b"  \r\n"), "too much is not a board");
    assert_eq!(refuse("1 1\nX\n", b"\x1A\n"), "too much is not a board");
    assert_eq!(refuse("", b"X.\n"), "too many rows");
}

#[test]
fn the_limits_are_inclusive() {
    let meteor = problem("meteor");
    let titled = |title: String| solve(meteor, format!("{title}1 1\nX\n").as_bytes()).is_ok();
    let line = |length: usize| "t".repeat(length) + "\n";
    assert!(titled(line(1 << 20)) && !titled(line((1 << 20) + 1)));
    let titles = line(1023).repeat(4096);
    assert!(titled(titles.clone()) && !titled(titles + "\n"));
    let wide = |width: usize| format!("{}\n{}\n", "X".repeat(width), "#".repeat(width));
    assert!(solve(meteor, wide(32_768).as_bytes()).is_ok());
    assert_eq!(place(&solve(meteor, wide(32_769).as_bytes()).unwrap_err()), (1, 32_769));
}

#[test]
fn reading_to_the_last_row_asks_for_nothing_after_it() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("would wait"))
        }
    }
    for typed in ["1\n#\n", "2\r##\r##\r", "```\n2\n# #\n\n# #\n"] {
        let input = chunked(typed.as_bytes(), &[1]).chain(Silent);
        assert!(problem("chocolate").read_to_last_row(input).is_ok(), "{typed:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn chunks_never_change_the_result(
        (name, clean, _) in prop::sample::select(&BOARDS[..]),
        habits in (0..1u32 << 14, 0..1u32 << 14).prop_map(|(a, b)| a & b),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&b"\n\r #.X*_3`\x1A\xFF\0"[..])),
            0..3,
        ),
        sizes in prop::collection::vec(1..12usize, 1..5),
    ) {
        let mut input = untidy(clean, habits, " ");
        for (index, byte) in edits {
            *index.get_mut(&mut input) = byte;
        }
        let whole = solve(problem(name), &input[..]);
        prop_assert_eq!(solve(problem(name), chunked(&input, &sizes)), whole);
    }
}

#[test]
fn the_exact_format_forgives_nothing() {
    for (text, at, found) in [
        ("\u{FEFF}2\n##\n##\n", (1, 1), "a UTF-8 byte order mark"),
        ("02\n##\n##\n", (1, 1), "a leading zero"),
        ("2 \n##\n##\n", (1, 2), "a space"),
        ("2\r\n##\r\n##\r\n", (1, 2), "a carriage return"),
        ("2\n##\n##\r\n", (3, 3), "a carriage return"),
        ("2\n##\n##", (3, 3), "the end of the input, with no final newline"),
        ("2\n##\n## \n", (3, 3), "a space"),
        ("2\n#\t#\n##\n", (2, 2), "a tab"),
        ("2\n##\n##\n\n", (4, 1), "a blank line"),
        ("2\n##\n##\n\x1A", (4, 1), "Ctrl-Z"),
        ("2\n##\n##\n```\n", (4, 1), "a code fence"),
        ("t\n\n2\n##\n##\n", (1, 1), "a line above the header"),
        ("##\n##\n", (1, 1), "a row"),
    ] {
        let error = crate::testing::violation(problem("chocolate"), text);
        assert_eq!((place(&error), error.found()), (at, found), "{text:?}");
    }
    for (text, at) in [("3  3\nX..\n...\n###\n", (1, 3)), ("3 3\nXx.\n...\n###\n", (2, 2))] {
        assert_eq!(place(&crate::testing::violation(problem("meteor"), text)), at);
    }
}

#[test]
fn a_format_is_exact_only_if_the_board_prints_as_the_same_bytes() {
    for (name, clean, _) in BOARDS {
        let single_habits = (0..14).map(|bit| 1 << bit).chain([0]);
        for input in single_habits.map(|habits| untidy(clean, habits, " ")) {
            let board = problem(name).read(&input[..]).unwrap();
            assert_eq!(board.check_format().is_ok(), board.to_string().as_bytes() == input);
        }
    }
}

mod paste;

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

/// The clean board with the untidiness that each bit of `forms` stands for.
fn untidy(clean: &str, forms: u32, blank: &str) -> Vec<u8> {
    let has = |bit: u32| forms >> bit & 1 == 1;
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
    match forms >> 12 & 3 {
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
        for forms in 0..1 << 14 {
            let input = untidy(clean, forms, blanks[forms as usize % blanks.len()]);
            let answer = solve(problem(name), chunked(&input, &[1 + forms as usize % 61]));
            assert_eq!(answer, Ok(lines(expected)), "{}", input.escape_ascii());
        }
    }
}

/// One more way to write a board, as a change to the clean one.
type Rewrite = fn(&str) -> String;

fn full_width(slashed: &str) -> String {
    let widen = |c: char| char::from_u32(u32::from(c) + 0xFEE0).filter(|_| !" /…".contains(c));
    slashed.chars().map(|c| widen(c).unwrap_or(c)).collect()
}

fn separated(slashed: &str, separator: &str, line_end: &str) -> String {
    let fields = |line: &str| line.replace(' ', "").chars().map(String::from).collect::<Vec<_>>();
    let lines = slashed.split('/').map(|line| fields(line).join(separator) + line_end);
    lines.collect::<Vec<_>>().join("/")
}

const REWRITES: [Rewrite; 7] = [
    full_width,
    |board| board.replace("...", "…"),
    |board| full_width(&board.replace("...", "…").replace('X', "x")),
    |board| separated(board, ",", ""),
    |board| separated(board, " ; ", ""),
    |board| separated(board, ", ", ",,"),
    |board| full_width(&separated(board, ",", "")),
];

const TITLES: [&str; 15] = [
    "### 입력",
    "## 1",
    "###입력",
    "#### 예제 1.",
    "# **1**",
    "**입력**",
    "**입력**:",
    "***1***",
    "__입력__",
    "예제…",
    "…",
    "＊＊＊＊＊/입력",
    "입력/＃＃＃/```",
    "1/2/…/9",
    "1/2/3/4/5/### 입력",
];

const OUTPUT_TITLES: [&str; 8] = [
    "예제 출력 1",
    "예제출력1 복사",
    "### 출력",
    "**출력**",
    "Sample Output",
    "OUTPUT #2:",
    "Output for Sample Input",
    "```//[출력 예시]",
];

fn assert_read_but_not_exact(name: &str, slashed: &str, clean: &str) {
    let board = problem(name).read(lines(slashed).as_bytes());
    let board = board.unwrap_or_else(|error| panic!("{slashed}: {error}"));
    assert_eq!(board.to_string(), lines(clean), "{slashed}");
    assert_eq!(board.check_format().is_ok(), slashed == clean, "{slashed}");
}

#[test]
fn rewritten_cells_markdown_titles_and_the_output_give_the_clean_board() {
    for (name, clean, output) in BOARDS {
        for board in REWRITES.map(|rewrite| rewrite(clean)).into_iter().chain([clean.into()]) {
            assert_read_but_not_exact(name, &board, clean);
            assert_read_but_not_exact(name, board.split_once('/').unwrap().1, clean);
            for (above, below) in TITLES.iter().zip(OUTPUT_TITLES.iter().cycle()) {
                assert_read_but_not_exact(name, &format!("{above}/{board}"), clean);
                assert_read_but_not_exact(name, &format!("{board}/{below}/{output}"), clean);
                assert_read_but_not_exact(name, &format!("{above}/{board}//{below}"), clean);
            }
        }
    }
}

#[test]
fn a_fault_is_shown_on_the_line_as_it_was_written() {
    for (input, line, column) in [
        ("3 5/X.X../…../#####", "X.X..", 1),
        ("3 5/…X./…X./…##", "…##", 1),
        ("3 5/Ｘ…Ｘ/…../#####", "Ｘ…Ｘ", 1),
        ("3 5/X…./…../#, #, #, ．, ＃", "#, #, #, ．, ＃", 10),
        ("3 5/X…./…#./#####", "…#.", 2),
    ] {
        let board = problem("meteor").read(lines(input).as_bytes()).unwrap();
        let error = board.check_guarantees().unwrap_err();
        assert_eq!((error.excerpt().0, error.column()), (line, column), "{input}");
    }
}

#[test]
fn lines_that_start_with_their_numbers_get_a_hint_and_typing_mistakes_do_not() {
    let has_hint = |name, input: &str| {
        refusal(problem(name), input).hints().any(|hint| hint.contains("their numbers"))
    };
    for (name, clean, _) in BOARDS {
        let (header, rows) = clean.split_once('/').unwrap();
        for (first, after) in [(1, " "), (1, ": "), (1, ". "), (0, "\t"), (9, " | "), (1, "")] {
            let numbered = |slashed: &str| {
                let lines = slashed.split('/').zip(first..);
                lines.map(|(line, n)| format!("{n}{after}{line}")).collect::<Vec<_>>().join("/")
            };
            for input in [numbered(clean), numbered(rows), format!("{header}/{}", numbered(rows))] {
                assert!(has_hint(name, &input), "{name}: {input}");
            }
        }
    }
    for typo in ["3/1##/###/###", "1/2/3/4##/###/###", "1##/1##/###", "3/###/###/4##"] {
        assert!(!has_hint("chocolate", typo), "{typo}");
    }
}

#[test]
fn titles_may_be_in_any_encoding() {
    let cp949 = b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\r\n2\r\n##\r\n#\xA0.\r\n";
    let with_output =
        [b"##### \xC0\xD4\xB7\xC2\r\n", &cp949[..], b"\xC3\xE2\xB7\xC2\r\n2"].concat();
    for input in [&cp949[..], &with_output] {
        assert_eq!(solve(problem("chocolate"), input).unwrap(), "2\n1 2\n2 1\n");
    }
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
    let (grid, _) =
        super::read(&mut &b"1 1\n1\n"[..], &BITS, Vec::new(), super::Until::EndOfInput).unwrap();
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
        ("meteor", "~~~/.X./.../###", "row 1 has an unknown character", (1, 1), "`~`"),
        ("chocolate", "```4/###/#.#/###/```", header, (1, 1), "````4`"),
        ("chocolate", "1/2/Example 1./##/##", header, (3, 1), "`Example 1.`"),
        ("chocolate", "oo#/###/###", header, (1, 1), "`oo#`"),
        ("chocolate", "2/##/hello/##", "row 2 has an unknown character", (3, 1), "`h`"),
        ("chocolate", "2/##/#…", "row 2 is too long", (3, 2), "4"),
        ("chocolate", "3/#,#/###/###", "row 1 has an unknown character", (2, 2), "`,`"),
        ("chocolate", "3/###/#.,#/###", "row 2 has an unknown character", (3, 3), "`,`"),
        ("chocolate", "3/###/,,,/###", "row 2 has an unknown character", (3, 1), "`,`"),
        ("chocolate", "3/#,o,#/###/###", "row 1 has an unknown character", (2, 3), "`o`"),
        ("chocolate", "3/#,,#,#/###/###", "row 1 has an empty field", (2, 3), "`,`"),
        ("chocolate", "3/#,##/###/###", "row 1 lacks a separator", (2, 4), "`#`"),
        ("chocolate", "3/#;#;#;#/###/###", "row 1 is too long", (2, 7), "4"),
        ("chocolate", "３/＃＃/###/###", "row 1 is too short", (2, 3), "2"),
        ("chocolate", "Title/＃＃/＃＃", header, (1, 1), "`Title`"),
        ("chocolate", "3/# o #/###/###", "row 1 has an unknown character", (2, 3), "`o`"),
        ("chocolate", "# o #/###/###", "row 1 has an unknown character", (1, 3), "`o`"),
        ("chocolate", "#o#/2/##/##", "row 1 has an unknown character", (1, 2), "`o`"),
        ("cookie", "__o__/_***_", "row 1 has an unknown character", (1, 3), "`o`"),
        ("chocolate", "## 2/##/##", header, (1, 1), "`## 2`"),
        ("chocolate", "3/###/###/### 출력/0", "too few rows", (4, 1), "2"),
        ("chocolate", "2/##/##/##/Output", "too many rows", (4, 1), "another"),
        ("chocolate", "2/##/##/No output", "text follows the last row", (4, 1), "`No output`"),
        ("chocolate", "2/##/##/예제 입력 2", "text follows the last row", (4, 1), "`예제 입력 2`"),
        ("meteor", "X/./#/Output/./X/#", "text follows the last row", (4, 1), "`Output`"),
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
    let hints = |name, input| refusal(problem(name), input).hints().collect::<Vec<_>>().join("; ");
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
fn a_paste_is_not_waited_for_after_its_last_row() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("would wait"))
        }
    }
    for typed in ["1\n#\n", "2\r##\r##\r", "```\n2\n# #\n\n# #\n"] {
        let input = chunked(typed.as_bytes(), &[1]).chain(Silent);
        assert!(problem("chocolate").read_paste(input, Vec::new).is_ok(), "{typed:?}");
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
        forms in (0..1u32 << 14, 0..1u32 << 14).prop_map(|(a, b)| a & b),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(&b"\n\r #.X*_3`\x1A\xFF\0"[..])),
            0..3,
        ),
        sizes in prop::collection::vec(1..12usize, 1..5),
    ) {
        let mut input = untidy(clean, forms, " ");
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
        ("2\n##\n##\nOutput\n", (4, 1), "a title for the output"),
        ("２\n##\n##\n", (1, 1), "`２` (U+FF12)"),
        ("2\n#,#\n##\n", (2, 2), "`,`"),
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
        let single_forms = (0..14).map(|bit| 1 << bit).chain([0]);
        for input in single_forms.map(|forms| untidy(clean, forms, " ")) {
            let board = problem(name).read(&input[..]).unwrap();
            assert_eq!(board.check_format().is_ok(), board.to_string().as_bytes() == input);
        }
    }
}

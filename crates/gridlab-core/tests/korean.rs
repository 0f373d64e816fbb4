//! Whatever a person reads exists in Korean, and is worded to suit any value put into it.

use std::collections::BTreeSet;
use std::path::Path;

use gridlab_core::Language::{English, Korean};
use gridlab_core::{Board, Cell, Error, InputError, Picture, Problem, Size};
use textwrap::core::display_width;

/// These change with the last sound of the word before them.
const PARTICLES: [&str; 10] = ["이", "가", "을", "를", "은", "는", "과", "와", "로", "으로"];
/// Korean writes these as English does.
const NAMES: [&str; 8] = ["ASCII", "BOM", "BE", "CR", "Ctrl", "LF", "MiB", "UTF"];

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// The first particle that directly follows a character for which `ends_value` holds.
fn particle_after(text: &str, ends_value: impl Fn(char) -> bool) -> Option<&str> {
    let mut rests = text.split(ends_value).skip(1);
    rests.find(|rest| PARTICLES.iter().any(|particle| rest.starts_with(particle)))
}

fn assert_korean(text: &str) {
    let outside_quotes: Vec<_> = text.split('`').step_by(2).collect();
    let words =
        outside_quotes.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic()));
    let is_hex = |word: &str| word.trim_start_matches('x').chars().all(|c| matches!(c, 'A'..='F'));
    let english: Vec<_> =
        words.filter(|w| w.len() > 1 && !NAMES.contains(w) && !is_hex(w)).collect();
    assert!(english.is_empty() && text.chars().any(is_hangul), "{english:?} in: {text}");
    let ends_value = |c: char| c.is_ascii_alphanumeric() || "`)".contains(c);
    assert_eq!(particle_after(text, ends_value), None, "in: {text}");
}

fn read(problem: Problem, slashed: &str) -> Result<Board, InputError> {
    match problem.read(slashed.replace('/', "\n").as_bytes()) {
        Ok(board) => Ok(board),
        Err(Error::Input(error)) => Err(error),
        Err(other) => panic!("{other}"),
    }
}

/// Good boards, each with every small change of one character.
fn damaged_boards() -> Vec<String> {
    let boards = [
        "5/_____/__*__/_***_/__*__/_*_*_/",
        "6/__*___/_***__/__*___/_*_*__/______/______/",
        "4 3/X../.../#../###/",
        "3 4/X../.../.../###/",
        "X../.../###/",
        "3/.##/###/#../",
        "#,#,./#,.,./#,#,#/",
        "1 2/2 ##/3 ##/",
        "##/#./예제 출력 1/",
        "1 2/../",
        "1/_/",
        "",
    ];
    let changes =
        ["", "*", "_", "X", "#", ".", "0", " ", "\t", "\r", "\0", "\x1A", "é", "\u{FEFF}", "/"];
    let mut damaged = vec!["#".repeat(2 << 20), "/".repeat(5 << 20), "~~~/1/#/".into()];
    for board in boards {
        for (at, old) in board.char_indices().chain([(board.len(), '/')]) {
            let (before, after) = board.split_at(at);
            for change in changes {
                damaged.push(format!("{before}{change}{after}"));
                damaged.push(format!("{before}{change}{}", after.replacen(old, "", 1)));
            }
        }
    }
    damaged
}

#[test]
fn errors_in_input_are_korean() {
    let mut summaries = BTreeSet::new();
    for input in damaged_boards() {
        for problem in Problem::all().take(3) {
            let errors = match read(problem, &input) {
                Ok(board) => {
                    vec![
                        board.solve().err(),
                        board.check_format().err(),
                        board.check_guarantees().err(),
                    ]
                }
                Err(error) => vec![Some(error)],
            };
            for error in errors.into_iter().flatten() {
                let korean = error.clone().in_language(Korean);
                assert_korean(&korean.to_string());
                assert_eq!(korean.hints().count(), error.hints().count());
                assert_eq!(korean.in_language(English), error);
                summaries.insert(error.summary().replace(|c: char| c.is_ascii_digit(), ""));
            }
        }
    }
    assert!(summaries.len() >= 35, "the walk met only {summaries:#?}");
}

#[test]
fn purposes_and_errors_in_generating_are_korean() {
    for problem in Problem::all() {
        problem.suite().iter().for_each(|case| assert_korean(case.purpose().get(Korean)));
        problem.families().iter().for_each(|family| assert_korean(family.purpose().get(Korean)));
    }
    let chocolate = Problem::find("chocolate").unwrap();
    for (rows, columns, family) in [(3, 3, "pit"), (3, 4, "tree"), (99, 99, "tree"), (2, 2, "tree")]
    {
        let error =
            chocolate.generate(1, Some(Size::new(rows, columns)), Some(family)).unwrap_err();
        assert_korean(error.message().get(Korean));
    }
}

fn without_styles(styled: &str) -> String {
    anstream::adapter::strip_str(styled).to_string()
}

fn assert_picture_is_korean(picture: Picture) {
    let picture = picture.in_language(Korean);
    let parts = picture.parts(80);
    let captions = parts.panels.iter().map(|lines| &lines[0]).filter(|_| parts.panels.len() > 1);
    let paragraphs = parts.reason.iter().chain(&parts.remarks).chain(&parts.fold_note);
    for text in paragraphs.chain(captions).chain(&parts.legend).chain([&parts.title]) {
        assert_korean(&without_styles(text));
    }
    for width in [16, 41, 80] {
        let text = without_styles(&picture.to_styled_text(width));
        assert!(text.lines().all(|line| display_width(line) <= width), "{text}");
    }
    let svg = picture.to_svg();
    let svg_text: Vec<_> = svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    assert_korean(&svg_text.join(" "));
}

#[test]
fn pictures_are_korean() {
    let chocolate = Problem::find("chocolate").unwrap();
    let every_3x3 = (0..512).map(|bits: u32| {
        let cell = |i: u32| {
            [".", "#"][(bits >> i & 1) as usize].to_owned() + ["", "", "/"][i as usize % 3]
        };
        read(chocolate, &(0..9).map(cell).collect::<String>()).unwrap()
    });
    let cases = Problem::all().take(3).flat_map(Problem::suite);
    let no_ground = read(Problem::find("meteor").unwrap(), "2 1/X/./").unwrap();
    let many_loops = read(chocolate, &("#".repeat(60) + "/").repeat(60)).unwrap();
    let boards = cases.filter(|case| case.size().area() < 20_000).map(|case| case.board());
    for board in boards.chain(every_3x3).chain([no_ground, many_loops]) {
        assert_picture_is_korean(board.explain().unwrap());
        for output in ["", "1 1\n1 2 9 1 1 \n"] {
            assert_picture_is_korean(board.contrast(output).unwrap());
        }
        board.explain_cell(Cell::new(2, 2)).into_iter().for_each(assert_picture_is_korean);
    }
}

/// A value that is itself Korean, such as the name of a limb, cannot be told apart in the output.
#[test]
fn no_message_in_the_source_has_a_particle_after_a_placeholder() {
    fn check(path: &Path) -> usize {
        if path.is_dir() {
            return path.read_dir().unwrap().map(|entry| check(&entry.unwrap().path())).sum();
        }
        let source = std::fs::read_to_string(path).unwrap();
        assert_eq!(particle_after(&source, |c| c == '}'), None, "in {}", path.display());
        source.matches("text!(").count()
    }
    assert!(check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) > 100);
}

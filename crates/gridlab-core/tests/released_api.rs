//! A client of version 0.1.0 that uses every public item. It must keep compiling and passing, so
//! add to it only at a release, and change nothing that is here.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use gridlab_core::chocolate::{self, Removable};
use gridlab_core::cookie::{self, Measurements};
use gridlab_core::meteor::{self, Landing, Tile};
use gridlab_core::{
    Answer, Board, Case, Cell, Error, Example, Family, GenerateError, InputError, Language,
    Picture, Problem, Size, Submission, Verdict,
};

const COOKIE: &str = "5\n_*___\n****_\n_*___\n*_*__\n*____\n";
const METEOR: &str = "4 3\nXX.\n...\n..#\n###\n";
const CHOCOLATE: &str = "3\n.##\n###\n#..\n";

/// Does not compile unless each of the types has all of the traits.
macro_rules! assert_traits {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn check<T: $($traits)+>() {}
            $(check::<$type>();)+
        };
    };
}

assert_traits!(
    Answer<'static>, Board, Case, Cell, Error, Example, Family, GenerateError, InputError, Landing,
    Language, Measurements, Picture, Problem, Removable, Size, Submission, Tile, Verdict
    => Debug + Send + Sync + Unpin + 'static
);
assert_traits!(
    Cell, Example, Family, GenerateError, InputError, Landing, Language, Measurements, Picture,
    Removable, Size, Submission, Tile, Verdict
    => UnwindSafe + RefUnwindSafe
);
assert_traits!(Board, Case, Landing, Picture, Removable => Clone);
assert_traits!(Example, GenerateError, InputError => Clone + Eq);
assert_traits!(Problem, Submission => Copy + Eq);
assert_traits!(Cell, Language, Measurements, Size, Tile, Verdict => Copy + Eq + Hash);
assert_traits!(Cell => Ord);
assert_traits!(Answer<'static>, Board, Cell, Landing, Measurements, Removable, Size => Display);
assert_traits!(Error, GenerateError, InputError => std::error::Error);
assert_traits!(Error => From<InputError> + From<io::Error>);

fn problem(name: &str) -> Problem {
    Problem::find(name).unwrap()
}

fn board(name: &str, input: &str) -> Board {
    problem(name).read(input.as_bytes()).unwrap()
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

#[test]
fn cells_and_sizes() {
    const CELL: Cell = Cell::new(2, 3);
    const SIZE: Size = Size::new(4, 5);
    const AREA: usize = Size::square(6).area();
    assert_eq!((CELL, SIZE, AREA), (Cell { row: 2, column: 3 }, Size { rows: 4, columns: 5 }, 36));
    assert_eq!(format!("{CELL} of {SIZE}"), "row 2, column 3 of 4x5");
    assert!(CELL < Cell::new(3, 1));
}

#[test]
fn typed_solvers() -> Result<(), Error> {
    let body = cookie::solve(COOKIE.as_bytes())?;
    let heart = Cell::new(2, 2);
    let expected =
        Measurements { heart, left_arm: 1, right_arm: 2, waist: 1, left_leg: 2, right_leg: 1 };
    assert_eq!((body, body.to_string().as_str()), (expected, "2 2\n1 2 1 2 1\n"));

    let landing: Landing = meteor::solve(METEOR.as_bytes())?;
    assert_eq!((landing.fall(), landing.size()), (2, Size::new(4, 3)));
    let symbol = |row, column| match landing.tile(Cell::new(row, column)) {
        Some(Tile::Air) => '.',
        Some(Tile::Meteor) => 'X',
        Some(Tile::Ground) => '#',
        None => ' ',
    };
    assert_eq!([symbol(1, 1), symbol(3, 1), symbol(3, 3), symbol(5, 1)], ['.', 'X', '#', ' ']);
    assert_eq!(landing.to_string(), "...\n...\nXX#\n###\n");
    assert_eq!(written(|out| landing.write_to(out)), landing.to_string());

    let removable: Removable = chocolate::solve(CHOCOLATE.as_bytes())?;
    assert_eq!((removable.count(), removable.cells().last()), (3, Some(Cell::new(2, 3))));
    assert!(removable.contains(Cell::new(1, 2)) && !removable.contains(Cell::new(2, 2)));
    assert_eq!(removable.to_string(), "3\n1 2\n1 3\n2 3\n");
    assert_eq!(written(|out| removable.write_to(out)), removable.to_string());
    Ok(())
}

#[test]
fn facts_of_problems() {
    let names: Vec<&'static str> = Problem::all().map(Problem::name).take(4).collect();
    assert_eq!(names, ["cookie", "meteor", "chocolate", "chocolate-bitter"]);
    let meteor = problem("METEOR");
    assert_eq!((Problem::find("10703"), Problem::find("comet")), (Some(meteor), None));
    let titles: [&'static str; 2] = [meteor.title(), meteor.korean_title()];
    assert_eq!((meteor.number(), titles), (10703_u32, ["Meteor", "유성"]));
    let sides: RangeInclusive<usize> = meteor.sides();
    assert_eq!((sides, meteor.is_square(), problem("cookie").is_square()), (3..=3000, false, true));
    assert_eq!(meteor.symbols().collect::<Vec<char>>(), ['X', '#', '.']);
    assert_eq!((meteor.time_limit(), meteor.memory_limit_mib()), (Duration::from_secs(1), 256_u64));
}

#[test]
fn documents() {
    let cookie = problem("cookie");
    let statement: String = cookie.statement(Language::English);
    let editorial: String = cookie.editorial(Language::Korean);
    assert!(statement.starts_with("# Measuring the Cookie\n"));
    assert!(editorial.starts_with("# 쿠키의 신체 측정: 풀이\n"));
    let examples: Vec<Example> = cookie.examples();
    let Example { input, output, .. } = examples[0].clone();
    assert_eq!(input, "5\n_____\n__*__\n_***_\n__*__\n_*_*_\n");
    assert_eq!(output, "3 3\n1 1 1 1 1\n");
    let validator: String = cookie.standalone_validator();
    assert!(validator.contains("def check(") && validator.contains("42"));
}

#[test]
fn boards() -> Result<(), InputError> {
    let meteor = board("meteor", METEOR);
    assert_eq!((meteor.problem(), meteor.size()), (problem("meteor"), Size::new(4, 3)));
    assert_eq!([meteor.to_string(), written(|out| meteor.write_input(out))], [METEOR; 2]);
    meteor.check_format()?;
    meteor.check_guarantees()?;
    let smaller: Vec<Board> = meteor.smaller().collect();
    assert!(smaller.iter().any(|board| board.size() == Size::square(3)));

    let answer: Answer<'_> = meteor.solve()?;
    assert_eq!(answer.to_string(), "...\n...\nXX#\n###\n");
    assert_eq!(written(|out| answer.write_to(out)), answer.to_string());
    assert_eq!(answer.length_hint(), Some(16_u64));

    let with_surplus = format!("{METEOR}###\n");
    let pasted = problem("meteor").read_to_last_row(with_surplus.as_bytes().chain(Broken));
    assert_eq!(pasted.unwrap().to_string(), METEOR);
    Ok(())
}

#[test]
fn pictures() -> Result<(), InputError> {
    let chocolate = board("chocolate", CHOCOLATE);
    let picture: Picture = chocolate.explain()?;
    assert_eq!(
        picture.to_text(80),
        "chocolate, 3x3: 3 cells can be taken\n\n  1 2 3\n1 . @ @\n2 # o @\n3 # . .\n\n\
         #  chocolate\no  on a loop\n@  can be taken\n\n\
         What is left must be one piece with no loop. There are 6 cells and 6 joints, in\n\
         1 piece with 1 independent loop. To leave one joint fewer than cells, the cell\n\
         taken must have 2 neighbours. Of the 4 such cells, 1 would split the piece.\n\n\
         Can be taken: row 1, column 2; row 1, column 3; row 2, column 3.\n"
    );
    assert!(picture.to_styled_text(80).starts_with("\x1B[1mchocolate, 3x3"));
    assert!(picture.to_svg().starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\""));
    let contrast = chocolate.contrast("2\n1 2\n1 3\n")?.to_text(80);
    assert!(contrast.contains("Your output leaves out row 2, column 3."));

    let of_cell: Option<Picture> = chocolate.explain_cell(Cell::new(2, 2));
    assert!(of_cell.unwrap().to_text(80).contains("row 2, column 2 cannot be taken"));
    assert!(chocolate.explain_cell(Cell::new(4, 1)).is_none());
    assert!(board("meteor", METEOR).explain_cell(Cell::new(1, 1)).is_none());
    Ok(())
}

#[test]
fn errors_in_reading() {
    let refusal = problem("meteor").read("3 4\nX..\n".as_bytes()).unwrap_err();
    let Error::Input(error) = &refusal else { panic!("{refusal}") };
    assert_eq!((error.line(), error.column()), (2, 4));
    let parts: [&str; 3] = [error.summary(), error.expected(), error.found()];
    assert_eq!(parts, ["row 1 is too short", "4 cells", "3"]);
    let excerpt: (&str, Range<usize>) = error.excerpt();
    assert_eq!(excerpt, ("X..", 3..3));
    let hints: &[String] = error.hints();
    assert_eq!(hints, ["the header's numbers may be swapped; rows come first: `4 3`"]);
    let message =
        format!("line 2, column 4: row 1 is too short: expected 4 cells, found 3; {}", hints[0]);
    assert_eq!([error.to_string(), refusal.to_string()], [message.as_str(); 2]);

    let Err(Error::Io(cause)) = cookie::solve(Broken) else { panic!("reading cannot succeed") };
    assert_eq!(cause.to_string(), "broken");
}

#[test]
fn families_and_generating() {
    let chocolate = problem("chocolate");
    let families: &'static [Family] = chocolate.families();
    // The texts outlive a short borrow of the family.
    let facts = |family: &Family| -> (&'static str, &'static str, Size) {
        (family.name(), family.purpose(), family.least_size())
    };
    let tree = ("tree", "no loop, so the answer is the leaves", Size::square(3));
    assert_eq!(facts(&families[0]), tree);
    let ring = chocolate.generate(1_u64, Some(Size::square(3)), Some("ring"));
    assert_eq!(ring.unwrap().to_string(), "3\n###\n#.#\n###\n");

    let (oblong, huge) = (Size::new(3, 4), Size::square(41));
    for (size, family, expected, message) in [
        (
            None,
            Some("a\n"),
            GenerateError::UnknownFamily("a\n".into()),
            "there is no family `a\\n`",
        ),
        (
            Some(oblong),
            None,
            GenerateError::NotSquare(oblong),
            "the board must be square, and 3x4 is not",
        ),
        (
            Some(huge),
            None,
            GenerateError::OutOfBounds { size: huge, least: 2, most: 40 },
            "the size 41x41 is out of bounds: a side must be from 2 to 40",
        ),
        (
            Some(Size::square(2)),
            Some("tree"),
            GenerateError::TooSmall { family: "tree", least: Size::square(3) },
            "the family `tree` needs a board of at least 3x3",
        ),
    ] {
        let error = chocolate.generate(1, size, family).unwrap_err();
        assert_eq!((error.to_string().as_str(), error), (message, expected));
    }
}

#[test]
fn suites() {
    let suite: Vec<Case> = problem("cookie").suite();
    let case = suite.iter().find(|case| case.name() == "example-1").unwrap();
    assert_eq!((case.purpose(), case.size()), ("example 1 of the statement", Size::square(5)));
    assert_eq!(case.board().to_string(), problem("cookie").examples()[0].input);
}

#[test]
fn verdicts_and_submissions() {
    for (verdict, expected) in [
        (Verdict::Accepted, ["AC", "Accepted", "맞았습니다!!"]),
        (Verdict::PresentationError, ["PE", "Presentation error", "출력 형식이 잘못되었습니다"]),
        (Verdict::WrongAnswer, ["WA", "Wrong answer", "틀렸습니다"]),
        (Verdict::TimeLimitExceeded, ["TLE", "Time limit exceeded", "시간 초과"]),
        (Verdict::MemoryLimitExceeded, ["MLE", "Memory limit exceeded", "메모리 초과"]),
        (Verdict::OutputLimitExceeded, ["OLE", "Output limit exceeded", "출력 초과"]),
        (Verdict::RuntimeError, ["RE", "Runtime error", "런타임 에러"]),
        (Verdict::CompileError, ["CE", "Compile error", "컴파일 에러"]),
    ] {
        let found: [&'static str; 3] =
            [verdict.code(), verdict.words(Language::English), verdict.words(Language::Korean)];
        assert_eq!(found, expected);
    }
    let submissions: &'static [Submission] = problem("cookie").submissions();
    let Submission { file_name, source, verdict, .. } = submissions[0];
    let [file_name, source]: [&'static str; 2] = [file_name, source];
    assert_eq!((file_name, verdict), ("accepted.cpp", Verdict::Accepted));
    assert!(source.contains("int main"));
}

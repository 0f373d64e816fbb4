mod problems;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridlab_core::{Board, Size};
use gridlab_spec::Spec;

use crate::fake::{Act, contents, machine, sum, sums};
use crate::problem::contents::WrittenSpec;
use crate::problem::functions::Functions;
use crate::problem::{InputSpec, SpecOrigin};
use crate::{
    Cases, CustomInput, Location, Machine, Overlay, Plan, Problem, Program, Rejection, Shrinking,
};
use problems::{PROBLEMS, Reader};

/// A problem with no cases, whose parts are functions.
struct Custom {
    spec: Option<(Spec, SpecOrigin)>,
    answer: Arc<Printer>,
    validator: Option<fn(&str) -> bool>,
    validated: Arc<Mutex<Vec<String>>>,
}

impl Custom {
    /// The answer is always `right`.
    fn new(spec: Option<(&str, SpecOrigin)>, validator: Option<fn(&str) -> bool>) -> Self {
        let spec =
            spec.map(|(text, origin)| (Spec::parse(&text.replace(';', "\n")).unwrap(), origin));
        Self { spec, answer: Arc::new(|_| "right".into()), validator, validated: Arc::default() }
    }
}

trait Opens {
    fn open(&self, machine: &Machine) -> Problem;
}

impl<F: Fn(&Machine) -> Problem> Opens for F {
    fn open(&self, machine: &Machine) -> Problem {
        self(machine)
    }
}

impl Opens for Custom {
    fn open(&self, machine: &Machine) -> Problem {
        let (answer, validated) = (Arc::clone(&self.answer), Arc::clone(&self.validated));
        let mut contents = contents(Functions {
            reference: Some(Box::new(move |input| {
                Ok(answer(str::from_utf8(input).unwrap()).into())
            })),
            ..Functions::default()
        });
        if let Some(is_valid) = self.validator {
            contents.functions.validator = Some(Box::new(move |input| {
                let input = str::from_utf8(input).unwrap();
                validated.lock().unwrap().push(input.into());
                (!is_valid(input)).then(|| Rejection::Validator("no".into()))
            }));
        }
        let written = self.spec.clone().filter(|(_, origin)| *origin == SpecOrigin::File);
        contents.spec = written.map(|(spec, _)| WrittenSpec { path: "input.spec".into(), spec });
        let problem = Problem::new(machine, "custom".into(), contents);
        let spec =
            self.spec.clone().map(|(spec, origin)| InputSpec { spec, origin, digest: [0; 32] });
        problem.spec.get_or_make(|| Ok(spec)).unwrap();
        problem
    }
}

struct Shrunk {
    /// `|` stands for the end of a line.
    input: String,
    ending: Shrinking,
    /// How often the program ran on each input.
    runs: HashMap<String, usize>,
}

type Printer = dyn Fn(&str) -> String + Send + Sync;

fn shrunk_within(
    time: Duration,
    jobs: usize,
    custom: &dyn Opens,
    input: &str,
    print: Box<Printer>,
) -> Shrunk {
    let runs = Arc::new(Mutex::new(HashMap::new()));
    let log = Arc::clone(&runs);
    let machine = machine(jobs, move |input| {
        *log.lock().unwrap().entry(input.to_owned()).or_insert(0) += 1;
        Act::Print(print(input))
    });
    let input = CustomInput::Bytes("input".into(), input.replace('|', "\n").into());
    let plan = Plan {
        cases: Cases::Custom { inputs: vec![input], like: None },
        shrink_time: time,
        ..Plan::default()
    };
    let program = Program::from_command(vec!["fake".into()], None);
    let judgement = custom.open(&machine).judge(&program, &plan, &|_| ()).unwrap();
    let failed = judgement.failed_case().unwrap();
    let input = String::from_utf8_lossy(&failed.trial.test.input).replace('\n', "|");
    Shrunk { input, ending: failed.shrinking, runs: std::mem::take(&mut runs.lock().unwrap()) }
}

fn shrunk(jobs: usize, custom: &dyn Opens, input: &str, print: Box<Printer>) -> Shrunk {
    shrunk_within(Duration::from_secs(3600), jobs, custom, input, print)
}

fn wrong_if(fails: fn(&str) -> bool) -> Box<Printer> {
    Box::new(move |input| if fails(input) { "wrong" } else { "right" }.into())
}

fn printer(problem: &'static problems::Problem, errs: bool) -> Box<Printer> {
    let spec = Spec::parse(&problem.spec.replace(';', "\n")).unwrap();
    let solve =
        move |input: &str| (problem.solve)(&mut Reader(input.split_ascii_whitespace()), errs);
    // A hint may try the program on an input in another format.
    Box::new(move |input| {
        format!("{:?}", spec.validate(input.as_bytes()).map(|()| solve(input)).ok())
    })
}

/// The problem, and long random inputs on which its mistake shows.
fn with_failures(problem: &'static problems::Problem) -> (Custom, impl Iterator<Item = String>) {
    let custom = Custom::new(Some((problem.spec, SpecOrigin::File)), None);
    let spec = custom.spec.clone().unwrap().0;
    let (right, wrong) = (printer(problem, false), printer(problem, true));
    let smallest = problem.smallest.replace('|', "\n");
    assert!(spec.validate(smallest.as_bytes()).is_ok() && right(&smallest) != wrong(&smallest));
    let inputs = (0..).filter_map(move |seed| spec.generate(seed, gridlab_spec::Size::Medium));
    let failures = (inputs.map(|input| String::from_utf8(input).unwrap()))
        .filter(move |input| input.len() > 3 * smallest.len() && right(input) != wrong(input));
    (Custom { answer: printer(problem, false).into(), ..custom }, failures)
}

#[test]
fn nine_of_ten_mistakes_end_within_a_quarter_of_their_shortest_input() {
    const STARTS: usize = 3;
    let mut misses = [const { Vec::new() }; STARTS];
    for problem in &PROBLEMS {
        let (custom, failures) = with_failures(problem);
        for (misses, input) in misses.iter_mut().zip(failures) {
            let end = shrunk(1, &custom, &input, printer(problem, true));
            assert!(end.input.len() >= problem.smallest.len(), "{} is shorter", end.input);
            misses.extend((end.input.len() * 4 > problem.smallest.len() * 5).then_some(end.input));
        }
    }
    assert!(misses.iter().all(|misses| misses.len() <= 1), "{misses:?}");
}

#[test]
fn the_result_is_the_same_with_any_number_of_jobs_and_only_a_failure_is_run_again() {
    for problem in &PROBLEMS[1..4] {
        let (custom, mut failures) = with_failures(problem);
        let (input, wrong) = (failures.next().unwrap(), printer(problem, true));
        let [alone, together] =
            [1, 5].map(|jobs| shrunk(jobs, &custom, &input, printer(problem, true)));
        assert_eq!(alone.input, together.input);
        assert!(alone.runs.keys().all(|input| together.runs.contains_key(input)));
        for (input, &runs) in alone.runs.iter().chain(&together.runs) {
            assert!(runs == 1 || wrong(input) != (custom.answer)(input), "{input}");
        }
    }
}

const LIST: &str = "N;A[N];;1 <= N <= 10^6;1 <= A <= 10^9";

#[test]
fn a_short_array_ends_one_past_its_size_in_few_runs() {
    let values: String = (0..30_000).map(|nth| format!(" {}", nth * 7919 % 1000 + 1)).collect();
    let input = format!("30000|{}|", &values[1..]);
    let custom = Custom::new(Some((LIST, SpecOrigin::File)), None);
    let end = shrunk(1, &custom, &input, wrong_if(|input| input.matches(' ').count() >= 4096));
    assert_eq!(end.input, format!("4097|{}1|", "1 ".repeat(4096)));
    assert!(end.runs.len() < 120, "{} runs", end.runs.len());
}

#[test]
fn the_validator_sees_only_failures_and_what_it_refuses_is_not_taken() {
    let custom =
        Custom::new(Some((LIST, SpecOrigin::Validator)), Some(|input| input.contains('5')));
    let end = shrunk(2, &custom, "4|31 5 7 12|", wrong_if(|input| input.contains('7')));
    assert_eq!(end.input, "2|5 7|");
    assert!(custom.validated.lock().unwrap().iter().all(|input| input.contains('7')));
}

#[test]
fn only_a_validator_lets_a_value_pass_what_the_samples_showed() {
    let guessed = Some(("N;A[N];;2? <= N <= 5?;10? <= A <= 99?", SpecOrigin::Samples));
    let end = |validator| {
        shrunk(1, &Custom::new(guessed, validator), "3|31 55 72|", wrong_if(|_| true)).input
    };
    assert_eq!(end(None), "2|10 10|");
    let is_list = |input: &str| {
        let spec = Spec::parse("N\nA[N]\n\n1 <= N <= 9\n3 <= A <= 99").unwrap();
        spec.validate(input.as_bytes()).is_ok()
    };
    assert_eq!(end(Some(is_list)), "1|3|");
}

/// Lines of unlike lengths, in which no layout can be found.
fn shapeless() -> String {
    (1..60).map(|line| "700 x ".repeat(line * line % 11) + &format!("{}|", line + 100)).collect()
}

#[test]
fn an_input_that_nothing_reads_is_cut_only_under_a_validator() {
    let fails = || wrong_if(|input| input.contains("133"));
    let checked = shrunk(2, &Custom::new(None, Some(|_| true)), &shapeless(), fails());
    assert_eq!((&*checked.input, checked.ending), ("133|", Shrinking::Finished));
    let unchecked = shrunk(2, &Custom::new(None, None), &shapeless(), fails());
    assert_eq!((unchecked.input, unchecked.ending), (shapeless(), Shrinking::NotTried));
}

#[test]
fn past_the_deadline_no_candidate_is_run_and_that_is_said() {
    let custom = Custom::new(Some((LIST, SpecOrigin::File)), None);
    let end = shrunk_within(Duration::from_nanos(1), 2, &custom, "2|4 5|", wrong_if(|_| true));
    assert_eq!((end.runs.len(), end.ending), (1, Shrinking::OutOfTime));
}

#[test]
fn a_dead_end_is_left_for_a_small_input_that_fails_too() {
    let fails = |input: &str| input == "1 2 3 4" || input.starts_with('7');
    let print = Box::new(move |input: &str| if fails(input) { "0".into() } else { sum(input) });
    assert_eq!(
        shrunk(2, &|machine: &Machine| sums(machine, &["7 1"]), "1 2 3 4", print).input,
        "7"
    );
}

fn answer(board: &Board) -> String {
    board.solve().unwrap().to_string()
}

fn smallest_board(name: &str, family: &str, side: usize, fails: fn(&Board) -> bool) -> Size {
    let problem = gridlab_core::Problem::find(name).unwrap();
    let large = problem.generate(1, Some(Size::square(side)), Some(family)).unwrap().to_string();
    let print = Box::new(move |input: &str| {
        let board = problem.read(input.as_bytes()).unwrap();
        if fails(&board) { "wrong".into() } else { answer(&board) }
    });
    let open = |machine: &Machine| {
        Problem::open(machine, &Location::BuiltIn(problem), Overlay::default()).unwrap()
    };
    let end = shrunk(2, &open, &large, print).input.replace('|', "\n");
    let best = problem.read(end.as_bytes()).unwrap();
    assert_eq!(best.check_guarantees(), Ok(()));
    best.size()
}

#[test]
fn a_fault_first_seen_on_a_large_board_ends_on_the_smallest() {
    let long_waist = |board: &Board| answer(board).split_whitespace().nth(4) != Some("1");
    assert_eq!(smallest_board("cookie", "longest-waist", 1000, long_waist), Size::square(5));

    let ground_beside = |board: &Board| answer(board).contains("X#");
    assert_eq!(smallest_board("meteor", "pit", 300, ground_beside), Size::new(4, 3));

    let one_cell = |board: &Board| answer(board).starts_with("1\n");
    let hub = smallest_board("chocolate-bitter", "three-loops-touching", 200, one_cell);
    assert_eq!(hub, Size::square(3));
}

#[test]
fn a_fault_that_needs_a_large_board_stays_just_large_enough() {
    assert_eq!(smallest_board("cookie", "random", 1000, |b| b.size().rows > 128).rows, 129);
    let wide = smallest_board("meteor", "caves", 500, |board| board.size().columns > 256);
    assert_eq!(wide, Size::new(3, 257));
}

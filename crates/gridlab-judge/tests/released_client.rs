//! A client written against release `a0e345c`. It must keep compiling and passing as it is.

use std::io::Read;
use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use gridlab_judge::{
    Case, Class, ClassPlan, Error, Event, Failure, Fresh, Limits, Machine, Mismatch, Options,
    OwnProblem, Plan, Program, Purpose, Result, Shrinking, Stress, Task, Test, Validity, Verdict,
    judge, with_fresh,
};

/// Print the sum of a counted list, with or without a plus sign.
struct Sum;

fn items(input: &[u8]) -> Vec<u32> {
    let numbers = str::from_utf8(input).unwrap().split_whitespace();
    numbers.skip(1).map(|number| number.parse().unwrap()).collect()
}

fn test_of(input: &str) -> Test {
    Test { input: input.into(), answer: Sum.answer(input.as_bytes()).unwrap() }
}

impl Task for Sum {
    fn name(&self) -> &str {
        "sum"
    }

    fn limits(&self) -> Limits {
        Limits::new(Duration::from_secs(10), 256)
    }

    fn suite(&self) -> Result<Vec<Case<'_>>> {
        let inputs = ["1\n2\n", "3\n1 5 3\n", "6\n4 2 7 1 9 3\n"].into_iter().zip(1..);
        let case = |(input, number): (&'static str, u32)| {
            Case::new(number.to_string(), Purpose::OwnInput, move || Ok(test_of(input)))
        };
        Ok(inputs.map(case).collect())
    }

    fn check(&self, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        let is_right = output.strip_prefix(b"+").unwrap_or(output) == test.answer;
        Ok((!is_right).then(|| Mismatch::Checker("not the sum".into())))
    }

    fn validate(&self, input: &[u8]) -> Result<Validity> {
        let text = String::from_utf8_lossy(input);
        let numbers: Vec<_> = text.split_whitespace().map(str::parse::<u32>).collect();
        Ok(match &numbers[..] {
            [Ok(count), rest @ ..]
                if *count as usize == rest.len() && rest.iter().all(|item| item.is_ok()) =>
            {
                Validity::Valid
            }
            _ => Validity::Invalid(gridlab_judge::Rejection::Validator("no list".into())),
        })
    }

    fn can_answer(&self) -> bool {
        true
    }

    fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        Ok(items(input).iter().sum::<u32>().to_string().into())
    }

    fn random(&self, seed: u64) -> Result<Option<(Purpose, Test)>> {
        Ok(Some((Purpose::OwnInput, test_of(&format!("1\n{}\n", 100 + seed % 1000)))))
    }
}

/// This same program, as a solution that leaves out the items equal to `skipped`.
fn skipping(skipped: u32) -> Program {
    let own = std::env::current_exe().unwrap().into();
    Program::from_command(vec![own, "--skip".into(), skipped.to_string().into()], None)
}

fn solve(skipped: u32) {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).unwrap();
    print!("+{}", items(&input).iter().filter(|&&item| item != skipped).sum::<u32>());
}

fn its_own_check_decides_and_events_are_copied(machine: &Machine) {
    let names = Mutex::new(Vec::new());
    let on_event = |event: Event<'_>| {
        let copies = [event, event];
        if let Event::Case { done, total, name } = copies[1] {
            names.lock().unwrap().push((done, total, name.to_owned()));
        }
    };
    let judgement = judge(machine, &Sum, &skipping(0), &Plan::default(), &on_event).unwrap();
    assert_eq!((judgement.verdict(), judgement.total), (Verdict::Accepted, 3));
    let mut names = names.into_inner().unwrap();
    names.sort();
    assert_eq!(names, [(0, 3, "1".into()), (1, 3, "2".into()), (2, 3, "3".into())]);
}

fn a_failure_is_shrunk_by_the_layout_of_the_input(machine: &Machine) {
    let judgement = judge(machine, &Sum, &skipping(7), &Plan::default(), &|_| ()).unwrap();
    let Some(Failure::Case(failed)) = judgement.failure else { panic!("no case failed") };
    assert_eq!((&*failed.name, failed.shrinking), ("3", Shrinking::Finished));
    assert_eq!(failed.trial.test, Test { input: b"1\n7\n".into(), answer: b"7".into() });
    assert_eq!(failed.trial.mismatch, Some(Mismatch::Checker("not the sum".into())));
}

fn stress_and_fresh_cases_come_from_random(machine: &Machine) {
    let mut plan = Plan::default();
    plan.stress = Some(Stress { duration: Duration::from_secs(600), seed: 1 });
    let judgement = judge(machine, &Sum, &skipping(103), &plan, &|_| ()).unwrap();
    assert_eq!(judgement.failed_case().unwrap().seed, Some(3));

    let cases: Vec<Case<'static>> = with_fresh(machine, &Sum, Fresh { count: 1, seed: 5 }).unwrap();
    assert!(cases.iter().map(|case| &case.name).eq(["1", "2", "3", "fresh-1"]));
    let class = Class::prepare(machine, &Sum, ClassPlan::default()).unwrap();
    let verdicts = class.judge(&skipping(5), 1).unwrap().cases.into_iter().map(|case| case.verdict);
    assert!(verdicts.eq([Verdict::Accepted, Verdict::WrongAnswer, Verdict::Accepted]));
}

fn a_package_checks_an_output_by_its_flags(machine: &Machine) {
    let package = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(package.path().join("data/sample")).unwrap();
    for (name, text) in [
        ("problem.yaml", "validator_flags: float_tolerance 0.1\n"),
        ("data/sample/1.in", "1\n"),
        ("data/sample/1.ans", "1.0\n"),
    ] {
        std::fs::write(package.path().join(name), text).unwrap();
    }
    let problem: OwnProblem<'_> = OwnProblem::open(machine, package.path(), None).unwrap();
    let test = problem.examples().unwrap()[0].test().unwrap();
    assert_eq!(problem.check(&test, b"1.05").unwrap(), None);
    assert!(problem.check(&test, b"1.5").unwrap().is_some());
}

fn cancelling_while_shrinking_is_an_error() {
    let options = Options::default();
    let machine = Machine::start(options.clone()).unwrap();
    let cancel = |event: Event<'_>| {
        options.cancel.fetch_or(matches!(event, Event::Shrinking { .. }), SeqCst);
    };
    let cancelled = judge(&machine, &Sum, &skipping(7), &Plan::default(), &cancel);
    assert!(matches!(cancelled, Err(Error::Cancelled)), "{cancelled:?}");
}

fn main() {
    gridlab_judge::supervise_if_asked();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--skip", skipped] => return solve(skipped.parse().unwrap()),
        ["--list", ..] => return,
        _ => {}
    }
    let machine = Machine::start(Options::default()).unwrap();
    its_own_check_decides_and_events_are_copied(&machine);
    a_failure_is_shrunk_by_the_layout_of_the_input(&machine);
    stress_and_fresh_cases_come_from_random(&machine);
    a_package_checks_an_output_by_its_flags(&machine);
    cancelling_while_shrinking_is_an_error();
    println!("a client of release a0e345c still works");
}

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Barrier, Mutex};
use std::time::Duration;

use gridlab_core::Verdict;

use super::*;
use crate::fake::{Act, machine, sum, sums};
use crate::{Crash, Error, Exit, Hint, Machine, Program, Purpose, Result, Shrinking, Stress};

const SUITE: [&str; 6] = ["1", "2", "3 4", "5 7 9", "6", "7 8"];

fn judged(machine: &Machine, plan: &Plan) -> Result<Judgement> {
    watched(machine, plan, &|_| ())
}

fn program() -> Program {
    Program::from_command(vec!["fake".into()], None)
}

fn watched(machine: &Machine, plan: &Plan, on_update: OnUpdate<'_>) -> Result<Judgement> {
    sums(machine, &SUITE).judge(&program(), plan, on_update)
}

fn verdicts(judgement: &Judgement) -> String {
    judgement.cases.iter().map(|case| case.verdict.code()).collect::<Vec<_>>().join(" ")
}

fn input_of(judgement: &Judgement) -> &[u8] {
    &judgement.failed_case().unwrap().trial.test.input
}

fn wrong_on_seven(input: &str) -> Act {
    Act::Print(if input.contains('7') { "0".into() } else { sum(input) })
}

#[test]
fn cases_are_reported_in_order_up_to_the_first_failure_with_any_number_of_jobs() {
    for jobs in [1, 2, 5] {
        let right =
            judged(&machine(jobs, |input| Act::Print(sum(input))), &Plan::default()).unwrap();
        assert!(right.cases.iter().map(|case| &case.name).eq(SUITE));
        assert_eq!(right.verdict(), Verdict::Accepted);

        let wrong = judged(&machine(jobs, wrong_on_seven), &Plan::default()).unwrap();
        assert_eq!((&*verdicts(&wrong), wrong.total), ("AC AC AC WA", 6));

        let all =
            judged(&machine(jobs, wrong_on_seven), &Plan { run_all: true, ..Plan::default() });
        let all = all.unwrap();
        assert_eq!((&*verdicts(&all), all.failed_case().unwrap().number), ("AC AC AC WA AC WA", 4));
    }
}

#[test]
fn a_later_case_that_is_still_running_is_called_off() {
    let both_started = Barrier::new(2);
    let machine = machine(2, move |input| match input {
        "1" => Act::Print(sum(input)),
        _ => {
            both_started.wait();
            if input == "2" { Act::Print("0".into()) } else { Act::Hang }
        }
    });
    let judgement = judged(&machine, &Plan { shrink_time: Duration::ZERO, ..Plan::default() });
    assert_eq!(verdicts(&judgement.unwrap()), "AC WA");
}

#[test]
fn a_run_that_is_slow_only_beside_another_is_accepted() {
    for milliseconds in [950, 1500] {
        let (both_started, runs) = (Barrier::new(2), AtomicUsize::new(0));
        let machine = machine(2, move |input| {
            if !matches!(runs.fetch_add(1, SeqCst), 1 | 2) {
                return Act::Take(100, sum(input));
            }
            both_started.wait();
            Act::Take(milliseconds, sum(input))
        });
        let judgement = judged(&machine, &Plan::default()).unwrap();
        assert_eq!(verdicts(&judgement), "AC AC AC AC AC AC");
        assert!(judgement.cases.iter().all(|case| case.cpu.as_millis() == 100));
    }
}

#[test]
fn after_a_heavy_case_the_rest_of_the_suite_goes_last() {
    let machine = machine(2, |input| match input {
        "2" => Act::Take(300, sum(input)),
        _ => Act::Take(if SUITE.contains(&input) { 1 } else { 2000 }, sum(input)),
    });
    let passed = judged(&machine, &Plan::default()).unwrap();
    assert!(passed.cases.iter().map(|case| &case.name).eq(SUITE) && passed.total == SUITE.len());
    let search = Plan { find: Some(Verdict::TimeLimitExceeded), ..Plan::default() };
    assert_eq!(verdicts(&judged(&machine, &search).unwrap()), "AC AC TLE");

    let mut problem = sums(&machine, &SUITE);
    problem.contents.cases.iter_mut().for_each(|case| case.is_example = true);
    let judgement = problem.judge(&program(), &search, &|_| ()).unwrap();
    assert_eq!(verdicts(&judgement), "AC AC AC AC AC AC TLE");
}

#[test]
fn heavy_generated_cases_are_cut_short_only_once_the_limits_are_tested() {
    let inputs = Vec::from_iter((1..=40).map(|number| &*number.to_string().leak())).leak();
    let run = |milliseconds, has_limit_case, plan: &Plan| {
        let machine = machine(1, move |input| Act::Take(milliseconds, sum(input)));
        let mut problem = sums(&machine, inputs);
        let cases = &mut problem.contents.cases;
        cases[0].is_at_limits = has_limit_case;
        for case in &mut cases[1..39] {
            case.purpose = Purpose::Generated { generator: "generator".into(), seed: Some(1) };
        }
        let Judgement { cases, total, gaps, .. } =
            problem.judge(&program(), plan, &|_| ()).unwrap();
        assert_eq!((cases.len(), &*cases[total - 1].name), (total, "40"));
        (total, gaps.contains(&Gap::Skipped(40 - total)))
    };
    // Twenty take the ten seconds, and the first and the last are not drawn.
    assert_eq!(run(500, true, &Plan::default()), (22, true));
    assert_eq!(run(500, false, &Plan::default()), (40, false));
    assert_eq!(run(240, true, &Plan::default()), (40, false));
    assert_eq!(run(500, true, &Plan { run_all: true, ..Plan::default() }), (40, false));
}

#[test]
fn a_timeout_that_was_alone_is_neither_repeated_nor_shrunk() {
    let runs = Arc::new(AtomicUsize::new(0));
    let counted = Arc::clone(&runs);
    let machine = machine(4, move |input| {
        counted.fetch_add(1, SeqCst);
        Act::Take(1001, sum(input))
    });
    assert_eq!(verdicts(&judged(&machine, &Plan::default()).unwrap()), "TLE");
    assert_eq!(runs.load(SeqCst), 1);
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let machine = machine(1, |input| match (input.contains('7'), input.contains('9')) {
        (true, true) => Act::End(Exit::Crashed(Crash::Segfault)),
        (true, false) => Act::End(Exit::Crashed(Crash::Abort)),
        (false, true) => Act::Print("0".into()),
        (false, false) => Act::Print(sum(input)),
    });
    let judgement = judged(&machine, &Plan::default()).unwrap();
    let failed = judgement.failed_case().unwrap();
    assert_eq!((input_of(&judgement), failed.shrinking), (&b"7 9"[..], Shrinking::Finished));
    assert_eq!(failed.original_input.as_deref(), Some(&b"5 7 9"[..]));
}

#[test]
fn a_failure_that_does_not_repeat_is_called_out_and_not_shrunk() {
    let sevens = AtomicUsize::new(0);
    let machine =
        machine(1, move |input| match input.contains('7') && sevens.fetch_add(1, SeqCst) == 0 {
            true => Act::Print("0".into()),
            false => Act::Print(sum(input)),
        });
    let judgement = judged(&machine, &Plan::default()).unwrap();
    assert_eq!(
        (input_of(&judgement), &*judgement.hints),
        (&b"5 7 9"[..], &[Hint::Unrepeatable][..])
    );
}

#[test]
fn a_smaller_input_that_fails_only_once_is_not_taken() {
    let tries = AtomicUsize::new(0);
    let machine = machine(1, move |input| match input {
        "5 7 9" => Act::Print("0".into()),
        "7 9" if tries.fetch_add(1, SeqCst) == 0 => Act::Print("0".into()),
        _ => Act::Print(sum(input)),
    });
    assert_eq!(input_of(&judged(&machine, &Plan::default()).unwrap()), b"5 7 9");
}

#[test]
fn a_run_that_outlasts_the_deadline_ends_the_shrinking() {
    let machine = machine(1, |input| match input {
        "7 9" => Act::Hang,
        _ => wrong_on_seven(input),
    });
    let plan = Plan { shrink_time: Duration::from_millis(200), ..Plan::default() };
    let judgement = judged(&machine, &plan).unwrap();
    assert_eq!(judgement.failed_case().unwrap().shrinking, Shrinking::OutOfTime);
    assert_eq!((judgement.verdict(), input_of(&judgement)), (Verdict::WrongAnswer, &b"5 7 9"[..]));
}

#[test]
fn stress_follows_the_suite_and_skips_seeds_with_no_test() {
    let stress = Some(Stress { duration: Duration::from_secs(3600), seed: 65 });
    let plan = Plan { cases: Cases::Named(vec!["2".into()]), stress, ..Plan::default() };
    let judgement = judged(&machine(3, wrong_on_seven), &plan).unwrap();
    assert!(judgement.cases.iter().map(|case| &case.name).eq([
        "2",
        "stress-66",
        "stress-68",
        "stress-70"
    ]));
    assert_eq!(judgement.failed_case().unwrap().seed, Some(70));
}

#[test]
fn a_full_disk_and_a_cancellation_are_no_verdict() {
    let full = judged(&machine(1, |_| Act::FindDiskFull), &Plan::default());
    assert!(matches!(full, Err(Error::Scratch(..))), "{full:?}");

    let machine = machine(2, |_| Act::Hang);
    let cancel =
        |update| machine.options.cancel.store(matches!(update, Update::CaseStarted { .. }), SeqCst);
    let cancelled = watched(&machine, &Plan::default(), &cancel);
    assert!(matches!(cancelled, Err(Error::Cancelled)), "{cancelled:?}");
}

#[test]
fn a_class_runs_every_case_until_the_third_timeout() {
    let machine = machine(2, |input| match input {
        "1" => Act::Print("0".into()),
        "3 4" => Act::Print(sum(input)),
        _ => Act::Take(2000, sum(input)),
    });
    let problem = sums(&machine, &SUITE);
    let class = Class::prepare(&problem, ClassPlan::default()).unwrap();
    let judgement = class.judge(&program(), 1).unwrap().judgement;
    assert_eq!((&*verdicts(&judgement), judgement.total), ("WA TLE AC TLE TLE", 6));
}

#[test]
fn finished_cases_come_in_order_and_the_failure_comes_before_it_is_shrunk() {
    let updates = Mutex::new(Vec::new());
    let keep = |update| match update {
        Update::CaseFinished(case) => updates.lock().unwrap().push(case.name),
        Update::Verdict(so_far) => {
            updates.lock().unwrap().push(format!("failed {}", input_of(&so_far).escape_ascii()));
        }
        _ => {}
    };
    let judgement = watched(&machine(4, wrong_on_seven), &Plan::default(), &keep);
    assert_eq!(input_of(&judgement.unwrap()), b"7");
    assert_eq!(*updates.lock().unwrap(), ["1", "2", "3 4", "5 7 9", "failed 5 7 9"]);
}

#[test]
fn one_call_is_cancelled_while_another_goes_on() {
    let (both_started, is_over) = (Arc::new(Barrier::new(3)), Arc::new(Barrier::new(2)));
    let barriers = (Arc::clone(&both_started), Arc::clone(&is_over));
    let machine = machine(1, move |input| {
        barriers.0.wait();
        if input == "1" {
            return Act::Hang;
        }
        barriers.1.wait();
        Act::Print(sum(input))
    });
    let cancel = Arc::new(AtomicBool::new(false));
    let only = |name: &str| Plan { cases: Cases::Named(vec![name.into()]), ..Plan::default() };
    std::thread::scope(|scope| {
        let cancelled = scope.spawn(|| judged(&machine.cancellable(cancel.clone()), &only("1")));
        let other = scope.spawn(|| judged(&machine.cancellable(Arc::default()), &only("2")));
        both_started.wait();
        cancel.store(true, SeqCst);
        assert!(matches!(cancelled.join().unwrap(), Err(Error::Cancelled)));
        is_over.wait();
        assert_eq!(verdicts(&other.join().unwrap().unwrap()), "AC");
    });
}

#[test]
fn cancelling_while_shrinking_keeps_the_smallest_failure_so_far() {
    let machine = machine(1, wrong_on_seven);
    let cancel = |update| {
        let has_shrunk = matches!(update, Update::Shrinking { bytes: 3, .. });
        machine.options.cancel.fetch_or(has_shrunk, SeqCst);
    };
    let judgement = watched(&machine, &Plan::default(), &cancel).unwrap();
    let shrinking = judgement.failed_case().unwrap().shrinking;
    assert_eq!((input_of(&judgement), shrinking), (&b"7 9"[..], Shrinking::Interrupted));
}

#[test]
fn a_search_for_one_kind_goes_on_past_another_and_says_when_there_is_none() {
    let machine = machine(2, |input| match input {
        "2" => Act::Print("0".into()),
        "6" => Act::End(Exit::Crashed(Crash::Segfault)),
        _ => Act::Print(sum(input)),
    });
    let stress = Some(Stress { duration: Duration::ZERO, seed: 1 });
    let found =
        |kind| judged(&machine, &Plan { find: Some(kind), stress, ..Plan::default() }).unwrap();
    let crash = found(Verdict::RuntimeError);
    assert_eq!((crash.verdict(), input_of(&crash)), (Verdict::RuntimeError, &b"6"[..]));

    let timeout = found(Verdict::TimeLimitExceeded);
    assert_eq!((timeout.verdict(), input_of(&timeout)), (Verdict::WrongAnswer, &b"2"[..]));
    assert!(
        timeout.gaps.iter().any(|gap| matches!(gap, Gap::NotFound(Verdict::TimeLimitExceeded)))
    );
}

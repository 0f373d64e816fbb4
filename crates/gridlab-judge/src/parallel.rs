//! Work on several threads whose result is that of one.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// Says whether the work at hand is still of use.
pub(crate) type IsWanted<'a> = &'a dyn Fn() -> bool;

/// Calls `work` for 0, 1, 2 and so on, on `jobs` threads, up to the lowest number at which it
/// breaks. Gives the results before that one in order, and what it broke with.
///
/// Work on a higher number may have begun by then. It is told so, and its result is dropped.
pub(crate) fn until_break<T: Send, B: Send>(
    jobs: usize,
    work: impl Fn(usize, IsWanted<'_>) -> ControlFlow<B, T> + Sync,
) -> (Vec<T>, B) {
    let (next, lowest_break) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let worker = || {
        let mut results = Vec::new();
        loop {
            let number = next.fetch_add(1, SeqCst);
            let is_wanted = || number <= lowest_break.load(SeqCst);
            if !is_wanted() {
                return results;
            }
            let result = work(number, &is_wanted);
            if result.is_break() {
                lowest_break.fetch_min(number, SeqCst);
            }
            results.push((number, result));
        }
    };
    let mut results = std::thread::scope(|scope| {
        let others: Vec<_> = (1..jobs).map(|_| scope.spawn(worker)).collect();
        let own = worker();
        let others = others.into_iter().map(|other| other.join().expect("a worker panicked"));
        others.flatten().chain(own).collect::<Vec<_>>()
    });
    results.sort_unstable_by_key(|(number, _)| *number);

    let mut values = Vec::new();
    for (_, result) in results {
        match result {
            ControlFlow::Continue(value) => values.push(value),
            ControlFlow::Break(last) => return (values, last),
        }
    }
    unreachable!("workers end only after a break")
}

/// Calls `work` for each item on `jobs` threads. The error is that of the first item that has one.
pub(crate) fn try_map<'a, I: Sync, T: Send, E: Send>(
    jobs: usize,
    items: &'a [I],
    work: impl Fn(&'a I) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let (values, error) =
        until_break(jobs.min(items.len()), |nth, _| match items.get(nth).map(&work) {
            Some(Ok(value)) => ControlFlow::Continue(value),
            last => ControlFlow::Break(last.and_then(Result::err)),
        });
    error.map_or(Ok(values), Err)
}

#[test]
fn the_lowest_break_wins_though_a_higher_one_came_first() {
    let higher_broke = std::sync::Barrier::new(2);
    let (before, last) = until_break(3, |number, is_wanted| match number {
        2 | 4 => {
            higher_broke.wait();
            ControlFlow::Break(number)
        }
        3 => {
            while is_wanted() {
                std::thread::yield_now();
            }
            ControlFlow::Continue(number)
        }
        _ => ControlFlow::Continue(number),
    });
    assert_eq!((before, last), (vec![0, 1], 2));
}

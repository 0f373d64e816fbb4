//! Work on several threads whose result is that of one.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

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
    until_break_in_order(jobs, work, |_| ())
}

/// As [`until_break`], and shows `on_result` each result as soon as all before it are there.
pub(crate) fn until_break_in_order<T: Send, B: Send>(
    jobs: usize,
    work: impl Fn(usize, IsWanted<'_>) -> ControlFlow<B, T> + Sync,
    on_result: impl Fn(&T) + Sync,
) -> (Vec<T>, B) {
    let (next, lowest_break) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    // Those that are in order so far, and those that wait for a lower number.
    let results = Mutex::new((Vec::new(), BTreeMap::new()));
    let worker = || {
        loop {
            let number = next.fetch_add(1, SeqCst);
            let is_wanted = || number <= lowest_break.load(SeqCst);
            if !is_wanted() {
                return;
            }
            let result = work(number, &is_wanted);
            if result.is_break() {
                lowest_break.fetch_min(number, SeqCst);
            }
            let (values, waiting) = &mut *lock(&results);
            waiting.insert(number, result);
            while let Some(first) = waiting.first_entry()
                && *first.key() == values.len()
                && first.get().is_continue()
            {
                values.extend(first.remove().continue_value().inspect(&on_result));
            }
        }
    };
    std::thread::scope(|scope| {
        (1..jobs).for_each(|_| _ = scope.spawn(worker));
        worker();
    });
    let (values, mut waiting) = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    let last = waiting.pop_first().and_then(|(_, result)| result.break_value());
    (values, last.expect("workers end only after a break"))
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

/// Also after a thread has panicked with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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

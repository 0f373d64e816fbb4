//! What Linux tells of running processes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

use crate::machine::process::watch::{MAX_PROCESSES, Sample};

pub const MAXRSS_UNIT: u64 = 1024;
pub const MAX_STACK_BYTES: u64 = u64::MAX;

pub(crate) fn physical_memory_bytes() -> Option<u64> {
    let system = rustix::system::sysinfo();
    u64::try_from(u128::from(system.totalram) * u128::from(system.mem_unit)).ok()
}

pub(super) fn sample(root: Pid) -> Sample {
    let (mut ticks, mut pages, mut is_awake) = (0, 0, false);
    let mut pending = vec![root];
    for _ in 0..MAX_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        let Some(stat) = Stat::read(&folder_of(pid)) else { continue };
        (ticks, pages) = (ticks + stat.ticks, pages.max(stat.resident_pages));
        let has_awake_thread = || threads(pid).any(|t| Stat::read(&t).is_some_and(|s| s.is_awake));
        is_awake = is_awake || stat.is_awake || has_awake_thread();
        pending.extend(children(pid));
    }
    Sample {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        resident_bytes: pages * rustix::param::page_size() as u64,
        is_awake,
    }
}

fn folder_of(pid: Pid) -> PathBuf {
    format!("/proc/{}", pid.as_raw_pid()).into()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder_of(pid).join("task")).into_iter().flatten().flatten().map(|e| e.path())
}

struct Stat {
    is_awake: bool,
    parent: u64,
    ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let line = fs::read(folder.join("stat")).ok()?;
        // The name, in brackets, may hold anything. The field after it is number 3 in proc(5).
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            is_awake: matches!(*fields.first()?, "R" | "D"),
            parent: field(4)?,
            ticks: (14..=17).map(field).sum::<Option<u64>>()?,
            resident_pages: field(24)?,
        })
    }
}

fn parse_pid(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok()?)
}

fn children(parent: Pid) -> Vec<Pid> {
    let lists = threads(parent).filter_map(|t| fs::read_to_string(t.join("children")).ok());
    match lists.reduce(|all, list| all + &list) {
        Some(list) => list.split_whitespace().filter_map(parse_pid).collect(),
        None => children_by_search(parent),
    }
}

/// For a kernel that was built without the lists of children.
fn children_by_search(parent: Pid) -> Vec<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| parse_pid(entry.file_name().to_str()?));
    // Children nearly always have higher numbers, and there are few of those to read.
    let is_likely =
        |pid: &Pid| pid.as_raw_pid() > parent.as_raw_pid() || parent == process::getpid();
    let is_child = |pid: &Pid| {
        Stat::read(&folder_of(*pid)).is_some_and(|stat| stat.parent == parent.as_raw_pid() as u64)
    };
    pids.filter(is_likely).filter(is_child).collect()
}

/// Makes processes that leave their group, or lose their parent, children of this one.
pub(super) fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Only unreaped children of this process are killed, so no number has been reused.
pub(super) fn kill_orphans() {
    while process::wait(WaitOptions::NOHANG).is_ok() {
        for child in children(process::getpid()) {
            if process::kill_process(child, Signal::KILL).is_err() {
                return;
            }
            let _ = process::waitpid(Some(child), WaitOptions::empty());
        }
    }
}

#[test]
fn a_process_is_awake_if_any_of_its_threads_can_run() {
    // The first thread waits for this one.
    assert!(sample(process::getpid()).is_awake);
}

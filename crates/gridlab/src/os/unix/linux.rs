//! What Linux tells of running processes.

use std::fs;
use std::time::Duration;

use libc::pid_t;

pub const MAXRSS_UNIT: u64 = 1024;
pub const MOST_STACK_BYTES: u64 = u64::MAX;

/// A guard against a program that forks without end.
const MOST_PROCESSES: usize = 256;

/// The CPU time of a process and its descendants, and the resident bytes of the largest of them.
/// A sum of those would count shared pages again after each fork.
pub fn usage(root: pid_t) -> (Duration, u64) {
    // SAFETY: `sysconf` only reads.
    let [ticks_per_second, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let (mut ticks, mut pages) = (0, 0);
    let mut pending = vec![root];
    for _ in 0..MOST_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        let Some(stat) = Stat::of(pid) else { continue };
        (ticks, pages) = (ticks + stat.ticks, pages.max(stat.resident_pages));
        pending.extend(listed_children(pid).unwrap_or_else(|| children_by_search(pid)));
    }
    (Duration::from_millis(ticks * 1000 / ticks_per_second), pages * page)
}

struct Stat {
    parent: u64,
    ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn of(pid: pid_t) -> Option<Self> {
        let line = fs::read(format!("/proc/{pid}/stat")).ok()?;
        // The name, in brackets, may hold anything. The field after it is number 3 in proc(5).
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self { parent: field(4)?, ticks, resident_pages: field(24)? })
    }
}

/// `None` on a kernel that was built without these lists.
fn listed_children(pid: pid_t) -> Option<Vec<pid_t>> {
    let mut children = Vec::new();
    let mut has_lists = false;
    for task in fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten() {
        if let Ok(list) = fs::read_to_string(task.path().join("children")) {
            children
                .extend(list.split_whitespace().filter_map(|child| child.parse::<pid_t>().ok()));
            has_lists = true;
        }
    }
    has_lists.then_some(children)
}

fn children_by_search(parent: pid_t) -> Vec<pid_t> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse::<pid_t>().ok());
    // Children nearly always have higher numbers, and there are few of those to read.
    let is_child = |&pid: &pid_t| Stat::of(pid).is_some_and(|stat| stat.parent == parent as u64);
    let own = std::process::id() as pid_t;
    pids.filter(|&pid| pid > parent || parent == own).filter(is_child).collect()
}

/// Makes processes that leave their group, or lose their parent, children of this one.
pub fn adopt_orphans() {
    // SAFETY: this option takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
}

pub fn kill_orphans() {
    let own = std::process::id() as pid_t;
    // SAFETY: only unreaped children of this process are killed, so no number has been reused.
    unsafe {
        while libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) >= 0 {
            for child in listed_children(own).unwrap_or_else(|| children_by_search(own)) {
                if libc::kill(child, libc::SIGKILL) != 0 {
                    return;
                }
                libc::waitpid(child, std::ptr::null_mut(), 0);
            }
        }
    }
}

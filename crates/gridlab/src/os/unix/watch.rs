//! Runs one job under its limits.
//!
//! Limits on address space break the JVM and node, and a limit on file size is ignored by both
//! Python and the JVM. So the process is looked at every few milliseconds, and killed when over.

use std::fs::{self, File};
use std::io::{self, PipeReader, Read, Seek};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::{signals, system};
use crate::judge::run::{Exit, Job, MIB, Run};

const TICK: Duration = Duration::from_millis(5);
const ERRORS_KEPT: usize = 8 << 10;

/// Written to when a child ends, so that waiting for the next tick never delays a result.
static WAKE: AtomicI32 = AtomicI32::new(-1);

extern "C" fn wake(_: libc::c_int) {
    // SAFETY: `write` is safe in a handler, and the socket never blocks and is never closed.
    unsafe { libc::write(WAKE.load(SeqCst), [0u8].as_ptr().cast(), 1) };
}

pub(super) struct Watcher {
    woken: UnixStream,
}

impl Watcher {
    pub fn new() -> io::Result<Self> {
        let (woken, waker) = UnixStream::pair()?;
        woken.set_nonblocking(true)?;
        waker.set_nonblocking(true)?;
        WAKE.store(waker.into_raw_fd(), SeqCst);
        // SAFETY: see `wake`.
        unsafe { libc::signal(libc::SIGCHLD, wake as *const () as usize) };
        system::adopt_orphans();
        Ok(Self { woken })
    }

    pub fn run(&mut self, job: &Job) -> io::Result<Run> {
        // Files, since pipes deadlock and node cuts short its output to one.
        let mut input = File::open(job.input.as_deref().unwrap_or("/dev/null".as_ref()))?;
        let _ = fs::remove_file(&job.output);
        let output = File::create(&job.output)?;
        let (errors, errors_end) = io::pipe()?;
        let mut errors = Tail { pipe: Some(errors), kept: Vec::new() };

        let mut command = command_for(job);
        command.stdin(input.try_clone()?).stdout(output.try_clone()?);
        command.stderr(if job.errors_to_output {
            Stdio::from(output.try_clone()?)
        } else {
            errors_end.into()
        });
        let start = Instant::now();
        let pid = command.spawn()?.id() as libc::pid_t;
        drop(command);

        let mut run = Run::default();
        let mut next_look = start + TICK;
        while !has_ended(pid) {
            let wait = next_look.saturating_duration_since(Instant::now());
            let [judge_left, _, has_errors] = self.wait(&errors, wait);
            if has_errors {
                errors.read_some();
            }
            if Instant::now() >= next_look {
                next_look = Instant::now() + TICK;
                let (cpu, resident) = system::usage(pid);
                (run.cpu, run.peak_bytes) = (run.cpu.max(cpu), run.peak_bytes.max(resident));
                run.output_bytes = output.metadata().map_or(0, |about| about.len());
            }
            if judge_left
                || run.cpu > job.limits.cpu
                || start.elapsed() > job.limits.wall
                || run.peak_bytes > job.limits.memory_bytes
                || run.output_bytes > job.most_output_bytes
            {
                break;
            }
        }
        run.wall = start.elapsed();
        kill_and_reap(pid, &mut run)?;
        system::kill_orphans();

        // Bounded, since on macOS a child that left the group may still be writing.
        for _ in 0..64 {
            if self.wait(&errors, Duration::ZERO)[2] {
                errors.read_some();
            } else {
                break;
            }
        }
        run.errors = String::from_utf8_lossy(&errors.kept).into_owned();
        run.output_bytes = run.output_bytes.max(output.metadata()?.len());
        run.read_input = input.stream_position()? > 0;
        Ok(run)
    }

    /// Whether the judge's pipe has closed, a child has ended, and standard error can be read.
    fn wait(&mut self, errors: &Tail, most: Duration) -> [bool; 3] {
        let errors = errors.pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        let mut watched = [libc::STDIN_FILENO, self.woken.as_raw_fd(), errors]
            .map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
        let milliseconds = most.as_micros().div_ceil(1000) as libc::c_int;
        // SAFETY: the count is the array's length.
        unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as _, milliseconds) };
        let ready = watched.map(|watched| watched.revents != 0);
        if ready[1] {
            let _ = self.woken.read(&mut [0; 256]);
        }
        ready
    }
}

/// The end of standard error. It is a pipe, so that a flood fills neither memory nor the disk.
struct Tail {
    pipe: Option<PipeReader>,
    kept: Vec<u8>,
}

impl Tail {
    fn read_some(&mut self) {
        let mut buffer = [0; 64 << 10];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(length @ 1..)) => self.kept.extend(&buffer[..length]),
            _ => self.pipe = None,
        }
        self.kept.drain(..self.kept.len().saturating_sub(ERRORS_KEPT));
    }
}

fn command_for(job: &Job) -> Command {
    let invocation = &job.invocation;
    let mut command = Command::new(&invocation.argv[0]);
    command.args(&invocation.argv[1..]).process_group(0);
    for (name, value) in &invocation.env {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    if let Some(folder) = &invocation.folder {
        command.current_dir(folder);
    }
    // The last two only back up the watch, should the supervisor itself be killed or starved.
    let limits = [
        (libc::RLIMIT_STACK, stack_bytes(job.limits.memory_bytes)),
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_CPU, job.limits.cpu.as_secs() + 2),
        (libc::RLIMIT_FSIZE, job.most_output_bytes + 256 * MIB),
    ];
    // SAFETY: `setrlimit` may be called between fork and exec. Where a hard limit is lower than
    // ours, the call fails and that limit stays.
    unsafe {
        command.pre_exec(move || {
            for (resource, limit) in limits {
                libc::setrlimit(
                    resource,
                    &libc::rlimit { rlim_cur: limit as _, rlim_max: limit as _ },
                );
            }
            Ok(())
        })
    };
    command
}

/// How far the stack may grow under a memory limit.
pub fn stack_bytes(memory_bytes: u64) -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: `limit` outlives the call, and stays as it is if that fails.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    let most = u128::from(limit.rlim_max).min(system::MOST_STACK_BYTES.into());
    u128::from(memory_bytes).min(most) as u64
}

/// Leaves the process unreaped, so that its group's number cannot yet be given to another.
fn has_ended(pid: libc::pid_t) -> bool {
    let mut about = MaybeUninit::<libc::siginfo_t>::zeroed();
    let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: zeros are a valid `siginfo_t`, and stay there while the child runs.
    unsafe {
        libc::waitid(libc::P_PID, pid as libc::id_t, about.as_mut_ptr(), flags) == 0
            && about.assume_init().si_signo != 0
    }
}

/// After a normal exit too, since the program may have left children behind.
fn kill_and_reap(pid: libc::pid_t, run: &mut Run) -> io::Result<()> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: `pid` is our own unreaped child, which led its group. Zeros are a valid `rusage`.
    let usage = unsafe {
        libc::killpg(pid, libc::SIGKILL);
        libc::kill(pid, libc::SIGKILL);
        while libc::wait4(pid, &mut status, 0, usage.as_mut_ptr()) < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        usage.assume_init()
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    run.cpu = run.cpu.max(time(usage.ru_utime) + time(usage.ru_stime));
    run.peak_bytes = run.peak_bytes.max(usage.ru_maxrss as u64 * system::MAXRSS_UNIT);
    run.exit = if libc::WIFSIGNALED(status) {
        Exit::Signal(signals::name(libc::WTERMSIG(status)))
    } else {
        Exit::Code(libc::WEXITSTATUS(status))
    };
    Ok(())
}

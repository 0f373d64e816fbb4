//! Runs `git`.

use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use gridlab_core::text;

use crate::errors::CommandError;
use crate::term::{printable, printable_lines};

const POLL: Duration = Duration::from_millis(50);

fn git() -> Command {
    let mut command = Command::new("git");
    // Set inside a hook, where they would point every command at another repository.
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        command.env_remove(name);
    }
    if !io::stdin().is_terminal() {
        command.env("GIT_TERMINAL_PROMPT", "0");
    }
    command.stdin(Stdio::null());
    command
}

/// What a command prints about `clone`, or `None` if it fails.
pub fn ask(clone: &Path, question: &[&str]) -> Option<String> {
    let output = git().current_dir(clone).arg("--git-dir=.git").args(question).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Gets the newest files of `url`, byte for byte, and none of its past.
pub fn clone(
    url: &str,
    folder: &Path,
    on_progress: &dyn Fn(&str),
    cancel: &AtomicBool,
) -> Result<(), CommandError> {
    let mut command = git();
    command.args(["clone", "--progress", "--depth=1", "--no-local", "--origin=origin"]);
    command.args(["-c", "core.autocrlf=false", "-c", "core.longpaths=true"]);
    // Either could hide the user's edits from the next sync.
    command.args(["-c", "core.ignoreStat=false", "-c", "core.fsmonitor=false", "--"]);
    command.args([OsStr::new(url), folder.as_ref()]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(not_started)?;
    let (sender, pieces) = mpsc::channel();
    let log = BufReader::new(child.stderr.take().expect("it is piped"));
    // Not joined: what a killed git started may hold the pipe for a while.
    std::thread::spawn(move || {
        log.split(b'\r').map_while(Result::ok).try_for_each(|piece| sender.send(piece))
    });
    let mut last_piece = String::new();
    while !cancel.load(SeqCst) {
        match pieces.recv_timeout(POLL) {
            Ok(piece) => {
                last_piece = String::from_utf8_lossy(&piece).into();
                on_progress(&printable(last_piece.lines().last().unwrap_or_default()));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    if cancel.load(SeqCst) {
        // It may have ended already.
        let _ = child.kill().and_then(|()| child.wait());
        return Err(gridlab_judge::Error::Cancelled.into());
    }
    if child.wait().map_err(not_started)?.success() {
        return Ok(());
    }
    let staged = folder.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let complaint: Vec<_> = last_piece.lines().filter(|line| !line.contains(&*staged)).collect();
    Err(CommandError::Trouble(text!(
        "cannot get {url}, so nothing was changed. Check the address and your connection. git said:\n{complaint}",
        "{url} 저장소를 받지 못해서 아무것도 바꾸지 않았습니다. 주소와 인터넷 연결을 확인하세요. git의 메시지:\n{complaint}",
        url = printable(url),
        complaint = printable_lines(complaint.join("\n").trim()),
    )))
}

fn not_started(cause: io::Error) -> CommandError {
    if cause.kind() != ErrorKind::NotFound {
        return CommandError::running("git".as_ref())(cause);
    }
    CommandError::Trouble(text!(
        "getting a collection needs git, which is not installed; get it from https://git-scm.com/downloads",
        "문제 모음을 받으려면 git이 필요합니다. https://git-scm.com/downloads 에서 받아 설치하세요"
    ))
}

//! A scratch folder to run the program in. `a/b/c` stands for the lines `a`, `b` and `c`.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufRead, BufReader, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

pub const GRIDLAB: &str = env!("CARGO_BIN_EXE_gridlab");

/// The variable that names the folder for temporary files.
pub const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The folder that holds actor.rs as a program. `GRIDLAB_TEST_ACTOR` names one that is ready.
static ACTOR_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(folder) = std::env::var_os("GRIDLAB_TEST_ACTOR") {
        return folder.into();
    }
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(include_str!("actor.rs"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("actor-{hash:x}"));
    if !folder.exists() {
        let new = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/actor.rs"));
        assert!(
            rustc.args(["--edition=2024", "--out-dir"]).arg(new.path()).status().unwrap().success()
        );
        // Another process may have been quicker.
        assert!(fs::rename(new.path(), &folder).is_ok() || folder.exists());
    }
    folder
});

/// The programs of a virtual environment with no packages. The tests start Python thousands of
/// times, and what installed packages run at each start can take longer than Python itself.
/// On Windows such an environment only adds a launcher.
static BARE_PYTHON_FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
    if cfg!(unix) && !folder.join("bin/python3").exists() {
        let new = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut venv = Command::new(PYTHON);
        venv.args(["-m", "venv", "--without-pip"]).arg(new.path());
        venv.output().ok().filter(|output| output.status.success())?;
        // Another process may have been quicker.
        let _ = fs::rename(new.path(), &folder);
    }
    cfg!(unix).then(|| folder.join("bin"))
});

/// `PATH`, with `folder` first.
pub fn path_with(folder: &Path) -> OsString {
    let usual = std::env::var_os("PATH").unwrap();
    let first = [folder.into()].into_iter().chain(BARE_PYTHON_FOLDER.clone());
    std::env::join_paths(first.chain(std::env::split_paths(&usual))).unwrap()
}

pub const COOKIE: &str = "5/_*___/****_/_*___/*_*__/*____";

pub fn lines(slashed: &str) -> String {
    slashed.replace('/', "\n") + "\n"
}

/// Whether all of `tools` work. A missing one skips the test, or under `CI=true` fails it.
pub fn have(tools: &[&str]) -> bool {
    let works = |tool: &str| {
        let mut command = Command::new(if tool == "python3" { PYTHON } else { tool });
        // No pipes: under Wine, Java starts a desktop process that would hold them open.
        command.arg("--version").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    };
    let Some(missing) = tools.iter().find(|tool| !works(tool)) else { return true };
    assert!(std::env::var("CI").as_deref() != Ok("true"), "`{missing}` is needed under CI=true");
    // Past the harness, which would hide it.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let notice = format!("skipped in {test}: `{missing}` is not installed\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), out, err }
    }
}

impl Outcome {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.out
    }

    /// Asserts the exit code, an empty standard output, and a part of the error, in which a `/`
    /// stands for the system's own separator.
    #[track_caller]
    pub fn fails(&self, code: i32, part: &str) {
        let [err, part] = [&self.err, part].map(|text| text.replace(MAIN_SEPARATOR, "/"));
        assert!(self.code == Some(code) && self.out.is_empty() && err.contains(&part), "{self:#?}");
    }
}

/// A current folder and a temporary one, both empty at first.
pub struct Workspace(tempfile::TempDir);

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        [workspace.path(""), workspace.temporary()]
            .iter()
            .for_each(|folder| fs::create_dir(folder).unwrap());
        workspace
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn temporary(&self) -> PathBuf {
        self.0.path().join("temporary files 임시")
    }

    pub fn home(&self) -> PathBuf {
        self.0.path().join("home 홈")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Makes `name` a program.
    pub fn install_actor_as(&self, name: &str) {
        let path = self.path(&format!("{name}{EXE_SUFFIX}"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(ACTOR_FOLDER.join(format!("actor{EXE_SUFFIX}")), path).unwrap();
    }

    /// Makes `folder` a git repository that has all of its files.
    pub fn commit(&self, folder: &str) {
        for words in [
            "init -q",
            "add -A",
            "-c user.name=a -c user.email=a@b -c commit.gpgsign=false commit -qm a",
        ] {
            let mut git = self.command("git");
            assert!(git.args(["-C", folder]).args(words.split(' ')).status().unwrap().success());
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// It can find `actor`.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env(TEMPORARY, self.temporary()).env("LC_ALL", "C");
        command
            .env("PATH", path_with(&ACTOR_FOLDER))
            .env("GRIDLAB_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"))
            .env("GRIDLAB_HOME", self.home())
            .env("GIT_ALLOW_PROTOCOL", "file")
            .env_remove("GRIDLAB_PROBLEMS")
            .env_remove("GRIDLAB_LANG")
            .env_remove("COLUMNS")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::null());
        command
    }

    /// `arguments` are split as a shell would.
    pub fn gridlab(&self, arguments: &str) -> Command {
        let mut command = self.command(GRIDLAB);
        command.args(shell_words::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.gridlab(arguments).output().unwrap().into()
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        self.feed_to(&mut self.gridlab(arguments), input)
    }

    pub fn feed_to(&self, command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
        let path = self.0.path().join("standard input");
        fs::write(&path, input).unwrap();
        command.stdin(fs::File::open(path).unwrap()).output().unwrap().into()
    }
}

/// Kills gridlab just before its first rename, then in a new workspace before its second, and so on
/// until it finishes. `check` sees each workspace afterwards. It needs `strace`.
#[cfg(target_os = "linux")]
pub fn kill_at_each_rename(
    arguments: &str,
    set_up: impl Fn() -> Workspace,
    check: impl Fn(&Workspace),
) {
    let mut kills = 0;
    // strace counts each of these by itself. A processor may have only the last.
    for call in ["?rename", "?renameat", "renameat2"] {
        for nth in 1.. {
            let workspace = set_up();
            let mut strace = workspace.command("strace");
            strace.args([
                format!("--trace={call}"),
                format!("--inject={call}:signal=KILL:when={nth}"),
            ]);
            let status = strace.arg(GRIDLAB).args(arguments.split(' ')).output().unwrap().status;
            check(&workspace);
            if status.code().is_some() {
                break;
            }
            kills += 1;
        }
    }
    assert!(kills > 0, "it was never killed");
}

/// The names in a folder, sorted.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// A background job ignores SIGINT, and its children would too. A handler is not inherited.
#[cfg(unix)]
pub fn let_children_be_interrupted() {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
}

/// A command that goes on until it is ended, as it is when this is dropped.
pub struct Running {
    pub child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// The next that it prints.
    #[track_caller]
    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Far longer than anything takes, so that a hang fails its test.
const PATIENCE: Duration = Duration::from_secs(120);

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came");
        std::thread::sleep(Duration::from_millis(10));
    }
}

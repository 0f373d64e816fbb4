//! A scratch folder to run the program in. `a/b/c` stands for the lines `a`, `b` and `c`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub const GRIDLAB: &str = env!("CARGO_BIN_EXE_gridlab");

pub const COOKIE: &str = "5/_*___/****_/_*___/*_*__/*____";

pub fn lines(slashed: &str) -> String {
    slashed.replace('/', "\n") + "\n"
}

/// Whether all of `tools` work. A missing one skips the test, or under `CI=true` fails it.
pub fn have(tools: &[&str]) -> bool {
    let works =
        |tool: &str| Command::new(tool).arg("--version").output().is_ok_and(|o| o.status.success());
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

    /// Asserts the exit code, an empty standard output, and a part of the error.
    #[track_caller]
    pub fn fails(&self, code: i32, part: &str) {
        assert!(
            self.code == Some(code) && self.out.is_empty() && self.err.contains(part),
            "{self:#?}"
        );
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
        self.0.path().join("temporary files")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("TMPDIR", self.temporary()).env("LC_ALL", "C");
        command
            .env("GRIDLAB_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"))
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

/// The names in a folder, sorted.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

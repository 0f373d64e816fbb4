//! A program for the tests to judge, which behaves alike on every system.
//!
//! Its arguments are steps, taken in order: `actor say 5 exit 3`. It uses only the standard library,
//! since the tests build it with `rustc`.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio, exit};
use std::sync::LazyLock;
use std::time::Duration;

static INPUT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).unwrap();
    input
});

fn main() -> io::Result<()> {
    let mut words = std::env::args().skip(1);
    while let Some(step) = words.next() {
        let mut word = || words.next().expect("the step lacks an argument");
        let mut out = io::stdout();
        match &*step {
            // Output. In `print` and `warn`, `%FF` stands for that byte.
            "say" => writeln!(out, "{}", word())?,
            "print" => out.write_all(&unescape(&word()))?,
            "warn" => io::stderr().write_all(&unescape(&word()))?,
            "print-zeros" => _ = io::copy(&mut io::repeat(0).take(number(word())), &mut out)?,
            "warn-zeros" => {
                _ = io::copy(&mut io::repeat(0).take(number(word())), &mut io::stderr())?
            }
            "copy" => _ = io::copy(&mut File::open(word())?, &mut out)?,
            "copy-to-stderr" => _ = io::copy(&mut File::open(word())?, &mut io::stderr())?,
            "copy-input" => out.write_all(&INPUT)?,
            "count-input" => writeln!(out, "{}", INPUT.len())?,
            "copy-rows" => out.write_all(INPUT.splitn(2, |&byte| byte == b'\n').last().unwrap())?,

            // Checks, which end it with code 1.
            "need-file" => require(fs::exists(word())?),
            "need-input" => require(*INPUT == fs::read(word())?),
            "need-unset" => require(std::env::var_os(word()).is_none()),
            "refuse-header" => require(!INPUT.starts_with(format!("{}\n", word()).as_bytes())),
            "fail-once" => require(File::create_new(word()).is_err()),
            "lock" => {
                let file = File::create(word())?;
                require(file.try_lock().is_ok());
                // The lock lasts exactly as long as the process.
                std::mem::forget(file);
            }

            "create" => _ = File::create(word())?,
            "await" => {
                let path = word();
                while !fs::exists(&path)? {
                    std::thread::sleep(Duration::from_millis(10));
                }
            }
            "hoard" => _ = black_box(vec![1_u8; (number(word()) << 20) as usize].leak()),
            "sleep" => std::thread::sleep(Duration::from_secs(600)),
            "spin" => while black_box(true) {},
            "exit" => exit(word().parse().expect("a number")),
            // Another actor, with the steps in one word, and not waited for.
            "spawn" => {
                _ = Command::new(std::env::current_exe()?).args(word().split(' ')).spawn()?
            }
            // All the other words are a command, which is given the input.
            "run" => {
                let mut child =
                    Command::new(word()).args(&mut words).stdin(Stdio::piped()).spawn()?;
                child.stdin.take().expect("it was piped").write_all(&INPUT)?;
                require(child.wait()?.success());
            }
            other => panic!("`{other}` is no step"),
        }
        out.flush()?;
    }
    Ok(())
}

fn number(word: String) -> u64 {
    word.parse().expect("a number")
}

fn require(condition: bool) {
    if !condition {
        exit(1);
    }
}

fn unescape(text: &str) -> Vec<u8> {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for (digits, rest) in parts.map(|part| part.split_at(2)) {
        bytes.push(u8::from_str_radix(digits, 16).expect("two hexadecimal digits"));
        bytes.extend(rest.bytes());
    }
    bytes
}

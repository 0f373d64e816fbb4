//! Links the unwinder statically on Linux where that is possible. Loading it as a shared library
//! costs about a tenth of a small `solve`.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    if !target.ends_with("-linux-gnu") || env::var("HOST") != Ok(target) {
        return;
    }
    let Ok(answer) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output() else {
        return;
    };
    if Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_file() {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

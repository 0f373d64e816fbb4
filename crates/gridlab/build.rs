//! Shortens start-up on Linux, where it is most of a small `solve`.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    if !target.ends_with("-linux-gnu") || env::var("HOST") != Ok(target) || is_static {
        return;
    }

    // One shared library fewer to load.
    let unwinder = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    if unwinder.is_ok_and(|path| Path::new(String::from_utf8_lossy(&path.stdout).trim()).is_file())
    {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

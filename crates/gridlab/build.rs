//! Takes in the editor's bundle if npm has made one, and shortens start-up on Linux.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn main() {
    copy_editor();
    shorten_start_up();
}

/// An empty file tells the page to use a plain text area.
fn copy_editor() {
    // The folder, since a file that is missing would count as changed on every build.
    println!("cargo::rerun-if-changed=page");
    let bundle = fs::read("page/bundle/codemirror.js").unwrap_or_default();
    let copy = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("codemirror.js");
    fs::write(copy, bundle).expect("cargo's own folder can be written to");
}

/// Start-up is most of a small `solve`.
fn shorten_start_up() {
    let target = env::var("TARGET").unwrap_or_default();
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    if !target.ends_with("-linux-gnu") || env::var("HOST") != Ok(target) || is_static {
        return;
    }

    // At a fixed address, the loader need not rewrite half a megabyte of pointers.
    println!("cargo::rustc-link-arg-bins=-no-pie");

    // One shared library fewer to load.
    let unwinder = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output();
    if unwinder.is_ok_and(|path| Path::new(String::from_utf8_lossy(&path.stdout).trim()).is_file())
    {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

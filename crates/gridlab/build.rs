//! Takes in the editor's bundle if npm has made one. An empty file tells the page to use a plain
//! text area.

use std::path::Path;
use std::{env, fs};

fn main() {
    // The folder, since a file that is missing would count as changed on every build.
    println!("cargo::rerun-if-changed=page");
    let bundle = fs::read("page/bundle/codemirror.js").unwrap_or_default();
    let copy = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("codemirror.js");
    fs::write(copy, bundle).expect("cargo's own folder can be written to");
}

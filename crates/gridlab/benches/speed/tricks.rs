//! What each special measure in `solve` saves.

use std::fs::{self, File};
use std::path::Path;
use std::time::Instant;

use crate::support::{gridlab, largest, save};
use crate::timing::{Comparison, compare, run};

#[cfg(target_os = "linux")]
#[path = "../../src/os/ext4.rs"]
mod ext4;

fn print_row(measure: &str, work: &str, Comparison { milliseconds, ratio }: Comparison) {
    println!(
        "| {measure} | {work} | {ratio:.2}× | {:.2} ms |",
        milliseconds / ratio - milliseconds
    );
}

pub fn tricks(folder: &Path) {
    println!("| measure | on | against doing without | saves |\n|---|---|---|---|");
    let cookie = save(folder, "cookie.in", &largest("cookie", "all-edges", 1).to_string());
    let solve = || gridlab(&["solve", "cookie"]);
    let plain = || run(&mut solve(), &cookie);
    let parsed = || run(&mut gridlab(&["solve", "--", "cookie"]), &cookie);
    print_row("no argument parser", "`solve cookie`", compare(plain, parsed));
    let shared = || run(solve().env("LD_PRELOAD", "libgcc_s.so.1"), &cookie);
    print_row("a static unwinder", "`solve cookie`", compare(plain, shared));

    let (meteor, output) = (largest("meteor", "skylines", 1), folder.join("meteor.out"));
    let answer = meteor.solve().unwrap();
    let write = |announces: bool| {
        let _ = fs::remove_file(&output);
        let (file, start) = (File::create(&output).unwrap(), Instant::now());
        if announces {
            #[cfg(target_os = "linux")]
            ext4::announce_length(&file, answer.length_hint().unwrap());
        }
        answer.write_to(file).unwrap();
        start.elapsed().as_secs_f64() * 1000.0
    };
    let announced = compare(|| write(true), || write(false));
    print_row("telling ext4 the length", "writing meteor's answer", announced);
}

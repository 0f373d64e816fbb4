//! Finding and shrinking a counterexample on a problem that is not built in.

use std::path::Path;

use crate::support::{last_json, measure, save};

/// examples/puddles again, in C++ and with yards of up to 1,000 a side.
const PARTS: [(&str, &str); 3] = [
    ("correct.cpp", include_str!("puddles/correct.cpp")),
    ("generator.cpp", include_str!("puddles/generator.cpp")),
    ("validator.cpp", include_str!("puddles/validator.cpp")),
];

pub fn shrink(folder: &Path) {
    println!(
        "| problem | first failing input | after shrinking | the wait | peak memory |\n|---|---|---|---|---|"
    );
    let in_cpp = folder.join("puddles");
    std::fs::create_dir(&in_cpp).unwrap();
    PARTS.iter().for_each(|(name, source)| _ = save(&in_cpp, name, source));
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/puddles");
    // It never looks to the left.
    let wrong = save(folder, "wrong.cpp", &PARTS[0].1.replace("{0, -1}", "{0, 0}"));

    let cell = |nth: u64| {
        if (nth * nth).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 62 == 0 { '.' } else { '#' }
    };
    let rows = (0..1000).map(|row| {
        (0..1000).map(|column| cell(row * 1000 + column)).chain(['\n']).collect::<String>()
    });
    let large = save(folder, "large.in", &format!("1000 1000\n{}", rows.collect::<String>()));

    for (name, problem, start, options) in [
        ("puddles in C++", &in_cpp, "from the suite", &[][..]),
        ("puddles in C++", &in_cpp, "1 MB", &["--input", large.to_str().unwrap()]),
        ("`examples/puddles`, in Python", &example, "from the suite", &[]),
    ] {
        let args = [
            &["judge", problem.to_str().unwrap(), wrong.to_str().unwrap(), "--json", "--no-save"],
            options,
        ]
        .concat();
        // The first run fills the cache, and builds the wrong program.
        let (_, (milliseconds, peak)) = (measure(&args, &large), measure(&args, &large));
        let bytes = last_json(&large)["counterexample"]["input"].as_str().unwrap().len();
        println!(
            "| {name} | {start} | {bytes} bytes | {:.2} s | {peak:.0} MiB |",
            milliseconds / 1000.0
        );
    }
}

//! Kotlin, on the JVM.

use super::java::{JAVA, java_command};
use crate::toolchain::companions::Linkage;
use crate::toolchain::diagnosis::{Diagnosis, Symptom, error_lines};
use crate::toolchain::pitfall::{Pitfall, SlowIo};
use crate::toolchain::runtime::{Remedy, Runtime};
use crate::toolchain::site::OwnFiles;

pub(super) const KOTLIN: Runtime = Runtime {
    name: "kotlin",
    aliases: &["kt"],
    extensions: &["kt"],
    products: &["Kotlin"],
    commands: &["kotlin"],
    file: "Main.kt",
    prepare: |_| (),
    linkage: Linkage::NONE,
    support: &[],
    // The jar's manifest names the class with `main`, in whatever package or object.
    build: "kotlinc|kotlinc-jvm -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
            -J-Xmx2g -J-Xss64m -Duser.language=en -Djava.io.tmpdir={folder} {flags} -nowarn \
            -no-reflect -include-runtime -d main.jar {file}",
    // Kotlin 2.1 made errors of `toUpperCase()`, `appendln()` and the like.
    remedies: &[Remedy {
        flags: "-api-version 2.0",
        may_help: |_, log| error_lines(log).any(|error| error.contains("is deprecated")),
    }],
    run: java_command!("-jar {relative_folder}/main.jar"),
    diagnose,
    profile_flags: |_| "",
    probing: None,
    resident: None,
    pitfalls: &[
        Pitfall::PastedSpaces,
        Pitfall::Slow(SlowIo::Scanner),
        Pitfall::Slow(SlowIo::Println),
    ],
    ..JAVA
};

fn diagnose(log: &str, files: &OwnFiles) -> Diagnosis {
    let diagnosis = (JAVA.diagnose)(log, files);
    let symptom = match diagnosis.cause.as_deref() {
        Some("ReadAfterEOFException") => Some(Symptom::EndOfInput),
        None if log.contains("no main manifest attribute") => Some(Symptom::NoMain),
        _ => diagnosis.symptom,
    };
    Diagnosis { symptom, ..diagnosis }
}

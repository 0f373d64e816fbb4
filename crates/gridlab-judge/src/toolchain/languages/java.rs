//! Java.

use super::UTF8_LOCALE;
use crate::toolchain::diagnosis::{Diagnosis, Symptom};
use crate::toolchain::function;
use crate::toolchain::lexer::{self, SLASH_COMMENTS, Token, is_name_part};
use crate::toolchain::pitfall::{Pitfall, SlowIo};
use crate::toolchain::probe::Probing;
use crate::toolchain::runtime::{Locate, Profile, Runtime, SourceCopy};
use crate::toolchain::shortcut::Shortcut;
use crate::toolchain::site::OwnFiles;

/// A class that is named in Hangul needs it.
const ENV: &[(&str, &str)] = &[("LC_ALL", UTF8_LOCALE)];

/// The command that starts the JVM, with these last words.
///
/// Give it relative paths: on Windows it loses the letters that the system's code page lacks.
macro_rules! java_command {
    ($program:literal) => {
        concat!(
            "java -Xss{thread_stack_mib}m -Xms{quarter_mib}m -XX:+UseSerialGC -XX:-UsePerfData \
             -Xmx{memory_mib}m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
             -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US -DONLINE_JUDGE=1 -DBOJ=1 ",
            $program
        )
    };
}
pub(super) use java_command;

const PROBING: Probing = Probing {
    files: &[("gridlab/Probe.java", include_str!("../support/Probe.java"))],
    tracing_files: &[
        ("gridlab/Steps.java", include_str!("../support/Steps.java")),
        ("gridlab/Tracer.java", include_str!("../support/Tracer.java")),
    ],
    run: Some(java_command!("-cp {relative_folder}/classes gridlab.Probe {class}")),
    debuggers: &["java -XX:-UsePerfData -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
                  -cp {relative_folder}/classes gridlab.Tracer {class}"],
    products: &["JDK 9+"],
    ..Probing::DEFAULT
};

pub(super) const JAVA: Runtime = Runtime {
    name: "java",
    extensions: &["java"],
    products: &["JDK"],
    commands: &["java"],
    file: "Main.java",
    prepare: name_the_file_and_class,
    add_harness: Some(function::add_to_java),
    linkage: super::linkage::JAVA,
    // Before JDK 9, `javac` does not make this folder.
    support: &[("classes/.keep", "")],
    build: "javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
            -J-Duser.language=en -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -d classes {flags} {file}",
    profile_flags: |profile| match profile {
        Profile::Probed => "gridlab/Probe.java",
        Profile::Traced => "-g gridlab/Probe.java gridlab/Steps.java gridlab/Tracer.java",
        _ => "",
    },
    build_env: ENV,
    build_variables: &["JAVA_HOME", "CLASSPATH"],
    version_flag: "-version",
    is_version_quick: false,
    run: java_command!("-cp {relative_folder}/classes {class}"),
    env: ENV,
    // A short run is over before the optimising compiler would pay. Before JDK 19, only the default
    // collector starts from the archived heap. It clears tables for all of its first heap.
    shortcut: Some(Shortcut::Flags {
        replaced: "-XX:+UseSerialGC",
        flags: &[
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:TieredStopAtLevel=1",
            "-XX:CompileThresholdScaling=5",
            "-XX:ParallelGCThreads=1",
            "-Xms8m",
        ],
    }),
    resident: Some(include_str!("../support/Resident.java")),
    time: (2, 1),
    memory: (2, 16),
    start_mib: 96,
    diagnose,
    probing: Some(&PROBING),
    pitfalls: &[
        Pitfall::PastedSpaces,
        Pitfall::DeviceFile,
        Pitfall::Slow(SlowIo::Scanner),
        Pitfall::Slow(SlowIo::SystemOutPrint),
    ],
    locate: &[Locate {
        command: &["java", "-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
        prefix: "java.home = ",
    }],
    ..Runtime::DEFAULT
};

fn name_the_file_and_class(copy: &mut SourceCopy) {
    let Names { file, class } = names(&without_unicode_escapes(&copy.text));
    copy.file = file;
    copy.values.push(("{class}", class));
}

/// `javac` reads `\u004D` as `M` before anything else, even in a name or a comment.
fn without_unicode_escapes(source: &str) -> String {
    let (mut plain, mut rest) = (String::new(), source);
    while let Some((before, after)) = rest.split_once('\\') {
        plain += before;
        let digits = after.strip_prefix('u').map(|digits| digits.trim_start_matches('u'));
        let escape = digits.and_then(|digits| {
            let (code, rest) = digits.split_at_checked(4)?;
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?.to_string(), rest))
        });
        // The second backslash of a pair starts no escape.
        let pair = || after.strip_prefix('\\').map(|rest| (r"\\".into(), rest));
        let text;
        (text, rest) = escape.or_else(pair).unwrap_or((r"\".into(), after));
        plain += &text;
    }
    plain + rest
}

/// Reads `Exception in thread "main" java.lang.ArithmeticException: / by zero`, and the deepest
/// `Caused by:` after it.
fn diagnose(log: &str, files: &OwnFiles) -> Diagnosis {
    let starts = ["Exception in thread \"", "Caused by: "];
    let Some(start) = starts.iter().filter_map(|start| log.rfind(start)).max() else {
        let symptom = log.contains("Main method not found").then_some(Symptom::NoMain);
        return Diagnosis { symptom, ..Diagnosis::default() };
    };
    let trace = &log[start..];
    let thrown = trace.strip_prefix(starts[1]).or_else(|| Some(trace.split_once("\" ")?.1));
    let name = thrown.and_then(|thrown| thrown.split([':', '\r', '\n']).next()?.rsplit('.').next());
    let symptom = match name {
        Some("OutOfMemoryError") => Some(Symptom::HeapFull),
        Some("StackOverflowError") => Some(Symptom::StackOverflow),
        _ => None,
    };
    Diagnosis {
        cause: name.map(String::from),
        site: files.first_site(trace),
        undefined: None,
        symptom,
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Names {
    /// `javac` wants a public class in a file of its name.
    file: String,
    /// The class with `main`, as `java` takes it.
    class: String,
}

fn names(source: &str) -> Names {
    let tokens = lexer::tokens(source, SLASH_COMMENTS);
    let tokens: Vec<_> = tokens.into_iter().filter_map(Token::code).collect();
    let (mut package, mut public, mut mains) = (String::new(), None, Vec::new());
    // For each open brace, the class that it begins, if it begins one.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (i, &token) in tokens.iter().enumerate() {
        let next = tokens.get(i + 1).copied().unwrap_or_default();
        match token {
            "package" => {
                package =
                    tokens[i + 1..].iter().take_while(|&&token| token != ";").copied().collect();
                package.push('.');
            }
            "public" => is_public = true,
            "class" | "interface" | "enum" | "record" if next.starts_with(is_name_part) => {
                declared = Some(next);
                if is_public && scopes.is_empty() {
                    public = declared;
                }
            }
            "void" if next == "main" => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            "{" => scopes.push(declared.take()),
            "}" => (_, is_public) = (scopes.pop(), false),
            ";" => declared = None,
            _ => {}
        }
    }
    let outer = public.unwrap_or("Main");
    let named = |name: &str| mains.iter().find(|&class| class == name);
    let main = named("GridlabCall").or(named(outer)).or(mains.first());
    let main = main.filter(|class| !class.is_empty()).map_or(outer, String::as_str);
    Names { file: format!("{outer}.java"), class: package + main }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_file_follows_the_public_class_and_the_run_follows_main() {
        let main = "public static void main(String[] a) {}";
        for (source, file, class) in [
            (format!("class Main {{ {main} }}"), "Main.java", "Main"),
            (
                format!("package a . b;\npublic final class 쿠키 {{ {main} }}"),
                "쿠키.java",
                "a.b.쿠키",
            ),
            (format!("class P {{ public int x; }} class Sol {{ {main} }}"), "Main.java", "Sol"),
            (format!("class T {{ {main} }} public class B {{ {main} }}"), "B.java", "B"),
            (format!("public class A {{ public static class B {{ {main} }} }}"), "A.java", "A$B"),
            (
                format!(
                    "// public class X {{\n/* package y; */ public class Z {{ \
                     char c = '}}', q = '\\''; String s = \"\\\" class W {{\"; Object o = Z.class; {main} }}"
                ),
                "Z.java",
                "Z",
            ),
            ("not java /*".into(), "Main.java", "Main"),
        ] {
            let names = super::names(&source);
            assert_eq!((&*names.file, &*names.class), (file, class), "{source}");
        }
    }
}

#[test]
fn an_escape_hides_no_class() {
    let source = r#"// \u000a public class \uu0053um { String s = "\\u0022"; void main() {} }"#;
    let expected = Names { file: "Sum.java".into(), class: "Sum".into() };
    assert_eq!(names(&without_unicode_escapes(source)), expected);
}

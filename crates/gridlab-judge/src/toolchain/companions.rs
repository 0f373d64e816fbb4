//! Finds the files that belong with a source: its headers, modules and other units.
//!
//! A file's name here is its path from the source's own folder, with `/` between the parts.

use std::collections::HashSet;
use std::path::Path;

use gridlab_core::clean;

use super::lexer::Token;
use super::runtime::Runtime;
use super::source::Source;

/// A guard against files that name each other without end, as through a link.
const MAX_COMPANIONS: usize = 1000;

/// Gives the content of the file of this name, if there is one.
pub type ReadNeighbour<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// How the files of one program refer to each other in some language.
#[derive(Debug)]
pub(crate) struct Linkage {
    /// The files that a text may name. Those that do not exist are passed over.
    pub imports: fn(&str) -> Vec<String>,
    /// For a language whose compiler is given several files.
    pub units: Option<Units>,
}

#[derive(Debug)]
pub(crate) struct Units {
    /// The files that may define what the file of this name and text only uses.
    pub implied: fn(&str, &[Token<'_>]) -> Vec<String>,
    /// The names that a text offers to other units.
    pub defined: for<'a> fn(&[Token<'a>]) -> Vec<&'a str>,
    /// Whether a failed build says that one is missing.
    pub is_missing: fn(&str) -> bool,
    /// What goes before their names, so that the compiler does not find them unasked.
    pub prefix: &'static str,
}

impl Linkage {
    pub const NONE: Self = Self { imports: |_| Vec::new(), units: None };
}

impl Source {
    /// Takes in the files that it needs, and gives their names. `others` are sources that may
    /// define something for it though it does not name them.
    pub fn join(&mut self, read: ReadNeighbour<'_>, others: &[String]) -> Vec<String> {
        let own = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        let entry = File { name: own.into(), text: self.text.clone(), is_unit: false };
        let mut program = Program { runtime: self.runtime, read, files: vec![entry], scanned: 0 };
        program.take_imports();
        while let Some(unit) = program.next_unit(others) {
            program.files.push(unit);
            program.take_imports();
        }
        let mut files = program.files.into_iter();
        self.text = files.next().map(|entry| entry.text).unwrap_or_default();
        files.map(|file| self.keep(file)).collect()
    }

    /// Takes in a file that is known to be its own.
    pub(crate) fn adopt(&mut self, name: &str, bytes: Vec<u8>) {
        let is_unit = self.runtime.linkage.units.is_some() && self.runtime.takes(name.as_ref());
        if is_unit {
            self.keep(File { name: name.into(), text: clean::text(&bytes), is_unit });
        } else {
            self.companions.push((name.into(), bytes));
        }
    }

    fn keep(&mut self, File { name, text, is_unit }: File) -> String {
        let units = self.runtime.linkage.units.as_ref().filter(|_| is_unit);
        let stored = format!("{}{}", units.map_or("", |units| units.prefix), stored_name(&name));
        self.units.extend(is_unit.then(|| stored.clone()));
        self.companions.push((stored, text.into()));
        name
    }

    /// Whether it can only be a part of a program: its language needs a `main`, and it has none.
    pub fn is_fragment(&self) -> bool {
        self.runtime.linkage.units.is_some() && !self.has_main()
    }

    pub(crate) fn has_main(&self) -> bool {
        super::lexer::has_code(&self.tokens(), &["main", "("])
    }
}

struct File {
    name: String,
    text: String,
    is_unit: bool,
}

/// The entry file first, and then what has been found.
struct Program<'a> {
    runtime: &'static Runtime,
    read: ReadNeighbour<'a>,
    files: Vec<File>,
    /// How many have had their imports taken.
    scanned: usize,
}

impl Program<'_> {
    fn has(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.name == name)
    }

    fn open(&self, name: &str, is_unit: bool) -> Option<File> {
        // The entry's copy has this name, and a compiler's list of files cannot hold a quote.
        let is_free = name != self.runtime.file && !name.contains(['"', '\n']);
        let bytes = (is_free && self.files.len() < MAX_COMPANIONS).then(|| (self.read)(name))??;
        Some(File { name: name.into(), text: clean::text(&bytes), is_unit })
    }

    fn take_imports(&mut self) {
        while let Some(File { name: importer, text, .. }) = self.files.get(self.scanned) {
            let (importer, imports) = (importer.clone(), (self.runtime.linkage.imports)(text));
            for written in imports {
                for name in [resolve(&importer, &written), resolve("", &written)].iter().flatten() {
                    if !self.has(name) {
                        let Some(file) = self.open(name, false) else { continue };
                        self.files.push(file);
                    }
                    // What is outside the source's folder is copied inside that of the build.
                    if written.contains("..") && name.starts_with("..") {
                        let text = &mut self.files[self.scanned].text;
                        *text = text.replace(&written, &stored_name(name));
                    }
                    break;
                }
            }
            self.scanned += 1;
        }
    }

    fn next_unit(&self, others: &[String]) -> Option<File> {
        let Units { implied, defined, .. } = self.runtime.linkage.units.as_ref()?;
        let (mut used, mut own, mut named) = (HashSet::new(), HashSet::new(), Vec::new());
        for file in &self.files {
            let tokens = self.runtime.tokens(&file.text);
            used.extend(tokens.iter().filter_map(|token| token.code()));
            own.extend(defined(&tokens));
            named.extend(
                implied(&file.name, &tokens).iter().filter_map(|name| resolve(&file.name, name)),
            );
        }
        let is_new = |name: &&String| !self.has(name) && self.runtime.takes(name.as_ref());
        let mut candidates =
            named.iter().chain(others).filter(is_new).filter_map(|name| self.open(name, true));
        candidates.find(|unit| {
            let tokens = self.runtime.tokens(&unit.text);
            let offered = defined(&tokens);
            let is_needed = |name: &&str| used.contains(name) && !own.contains(name);
            // Two that define `main` are two programs.
            !offered.contains(&"main") && offered.iter().any(is_needed)
        })
    }
}

/// The name of what `importer` calls `written`. `None` for an absolute path.
fn resolve(importer: &str, written: &str) -> Option<String> {
    if written.starts_with(['/', '\\']) || written.contains(':') {
        return None;
    }
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

fn stored_name(name: &str) -> String {
    name.replace("../", "above/")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names that the first file takes in. With `lists`, it is offered all the others.
    fn joined(files: &[(&str, &str)], lists: bool) -> Vec<String> {
        let read = |name: &str| files.iter().find(|file| file.0 == name).map(|file| file.1.into());
        let others: Vec<_> = files.iter().filter(|_| lists).map(|file| file.0.to_owned()).collect();
        Source::new(files[0].0, files[0].1.as_bytes(), None).unwrap().join(&read, &others)
    }

    #[test]
    fn c_takes_its_headers_and_their_units_and_no_standard_header() {
        let files = [
            (
                "a.c",
                "#include \"list.h\"\n # include <lib/x.h>\n#include \"math.h\"\nint main() { push(f()); }",
            ),
            ("list.h", "void push(int);"),
            ("list.c", "#include \"list.h\"\nvoid push(int n) {}"),
            ("lib/x.h", "#include \"../../up.h\""),
            ("../up.h", "#include \"../up.h\""),
            ("math.h", ""),
            ("f.c", "int f(void) { return 1; }"),
            ("other.c", "int f(void) { return 2; } int main() {}"),
            ("unused.c", "int g() { return 1; }"),
        ];
        assert_eq!(joined(&files, false), ["list.h", "lib/x.h", "../up.h", "list.c"]);
        assert_eq!(joined(&files, true), ["list.h", "lib/x.h", "../up.h", "list.c", "f.c"]);
    }

    #[test]
    fn python_takes_every_module_of_a_list_and_of_a_package() {
        let files = [
            (
                "a.py",
                "import sys, lim as l; import pkg.one\nif 1:\n  from deep import (x,\n y)\n# import no",
            ),
            ("lim.py", "import a"),
            ("pkg/__init__.py", ""),
            ("pkg/one.py", "from . import two"),
            ("pkg/two.py", ""),
            ("deep/y.py", ""),
            ("no.py", ""),
        ];
        let expected = ["lim.py", "pkg/__init__.py", "pkg/one.py", "deep/y.py", "pkg/two.py"];
        assert_eq!(joined(&files, true), expected);
    }

    #[test]
    fn java_takes_the_classes_that_it_uses_and_does_not_declare() {
        let files = [
            (
                "Main.java",
                "package app; import util.Io; class Node {} class Main { Node n; Graph g; Edge e; }",
            ),
            ("Node.java", "class Node {}"),
            ("Graph.java", "class Graph { public static void main(String[] a) {} }"),
            ("../util/Io.java", "package util; public class Io {}"),
            ("parts.java", "record Edge() {}"),
        ];
        assert_eq!(joined(&files, false), ["../util/Io.java", "Graph.java"]);
        assert_eq!(joined(&files, true), ["../util/Io.java", "Graph.java", "parts.java"]);
    }

    #[test]
    fn javascript_and_rust_take_their_modules() {
        let files = [("a.js", "require('./io'); require('fs')"), ("io.js", ""), ("fs.js", "")];
        assert_eq!(joined(&files, true), ["io.js"]);
        assert_eq!(
            joined(&[("a.rs", "mod io; mod b {}"), ("io.rs", ""), ("b.rs", "")], true),
            ["io.rs"]
        );
    }
}

//! How a program's files name each other, language by language.

use crate::toolchain::companions::{Linkage, Units};
use crate::toolchain::diagnosis::{is_link_failure, says_any};
use crate::toolchain::lexer::{self, HASH_COMMENTS, SLASH_COMMENTS, Token, is_name_part};

pub(super) const C: Linkage = Linkage {
    imports: included_files,
    units: Some(Units {
        implied: |name, _| {
            let header = name.rsplit('/').next().and_then(|file| file.rsplit_once(".h"));
            let stems = header.into_iter().map(|(stem, _)| stem);
            stems
                .flat_map(|stem| ["c", "cpp", "cc", "cxx"].map(|end| format!("{stem}.{end}")))
                .collect()
        },
        defined: defined_functions,
        is_missing: is_link_failure,
        prefix: "",
    }),
};

pub(super) const JAVA: Linkage = Linkage {
    units: Some(Units {
        implied: |_, tokens| class_files(tokens),
        defined: declared_classes,
        is_missing: |log| says_any(log, &["cannot find symbol", "does not exist"]),
        prefix: "beside/",
    }),
    ..Linkage::NONE
};

pub(super) const PYTHON: Linkage = Linkage { imports: python_modules, units: None };
pub(super) const JAVASCRIPT: Linkage = Linkage { imports: required_files, units: None };
pub(super) const RUST: Linkage = Linkage { imports: rust_modules, units: None };

/// A compiler would take a stray file of one of these names for `#include "NAME.h"`.
const STANDARD_HEADERS: &str = "assert complex ctype errno fenv float inttypes iso646 limits locale \
    math setjmp signal stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn \
    string tgmath threads time uchar wchar wctype bits/stdc++";

fn included_files(text: &str) -> Vec<String> {
    let name = |line: &str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let name = rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
        let is_standard = |stem| STANDARD_HEADERS.split_whitespace().any(|known| known == stem);
        // With no extension, it is one of C++'s own.
        (name.contains('.') && !name.strip_suffix(".h").is_some_and(is_standard))
            .then(|| name.into())
    };
    text.lines().filter_map(name).collect()
}

/// Each name that stands before the parameters of a body, outside any other function.
fn defined_functions<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let code: Vec<&str> = tokens.iter().filter_map(|token| token.code()).collect();
    let (mut names, mut pending, mut depth) = (Vec::new(), None, 0usize);
    for pair in code.windows(2) {
        match pair[1] {
            "(" if depth == 0 && pair[0].starts_with(is_name_part) => {
                _ = pending.get_or_insert(pair[0])
            }
            "{" if depth > 0 || pending.is_some() => {
                depth += 1;
                names.extend(pending.take());
            }
            "}" => depth = depth.saturating_sub(1),
            ";" | "#" => pending = None,
            _ => {}
        }
    }
    names
}

fn declared_classes<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let declared = |pair: &[Token<'a>]| {
        matches!(pair[0].code()?, "class" | "interface" | "enum" | "record")
            .then_some(pair[1].code()?)
    };
    tokens.windows(2).filter_map(declared).filter(|name| name.starts_with(is_name_part)).collect()
}

/// For each capitalised name, its file in this package and in each one that is imported.
fn class_files(tokens: &[Token<'_>]) -> Vec<String> {
    let code: Vec<&str> = tokens.iter().filter_map(|token| token.code()).collect();
    let (mut to_root, mut folders) = (String::new(), vec![String::new()]);
    for statement in code.split(|&token| token == ";") {
        let packages = statement.iter().skip(1).filter(|word| word.starts_with(char::is_lowercase));
        let mut packages = packages.filter(|&&word| word != "static").peekable();
        match statement.first() {
            Some(&"package") => to_root = "../".repeat(packages.count()),
            Some(&"import") if packages.peek().is_some_and(|first| !first.starts_with("java")) => {
                folders.push(packages.fold(to_root.clone(), |path, name| path + name + "/"));
            }
            _ => {}
        }
    }
    let mut seen = std::collections::HashSet::new();
    let classes =
        code.iter().filter(|name| name.starts_with(char::is_uppercase) && seen.insert(**name));
    classes
        .flat_map(|class| folders.iter().map(move |folder| format!("{folder}{class}.java")))
        .collect()
}

fn python_modules(text: &str) -> Vec<String> {
    // The lexer drops line ends, which end a statement here.
    let text =
        text.replace("\\\n", " ").replace(",\n", ",").replace("(\n", "(").replace('\n', "\n;");
    let tokens = lexer::tokens(&text, HASH_COMMENTS);
    let code: Vec<&str> = tokens.into_iter().filter_map(Token::code).collect();
    let mut files = Vec::new();
    for statement in code.split(|&token| token == ";" || token == ":") {
        let Some(at) = statement.iter().position(|&word| word == "import") else { continue };
        let dots = statement[..at].iter().skip(1).take_while(|&&token| token == ".").count();
        for item in statement[at + 1..].split(|&token| token == ",") {
            let item = item.iter().take_while(|&&word| word != "as");
            let mut path = "../".repeat(dots.saturating_sub(1));
            for name in statement[..at]
                .iter()
                .skip(1)
                .chain(item)
                .filter(|word| word.starts_with(is_name_part))
            {
                path += name;
                files.extend([format!("{path}.py"), format!("{path}/__init__.py")]);
                path += "/";
            }
        }
    }
    files
}

fn required_files(text: &str) -> Vec<String> {
    let literals = lexer::tokens(text, SLASH_COMMENTS).into_iter().filter_map(Token::literal);
    let is_code = |path: &String| [".js", ".cjs", ".mjs"].iter().any(|end| path.ends_with(end));
    let paths = literals.filter(|literal| literal.starts_with("./"));
    paths
        .flat_map(|path| [path.into(), format!("{path}.js"), format!("{path}/index.js")])
        .filter(is_code)
        .collect()
}

fn rust_modules(text: &str) -> Vec<String> {
    let files = |run: &[Token<'_>]| match *run {
        [Token::Code("mod"), Token::Code(name), Token::Code(";")] => {
            vec![format!("{name}.rs"), format!("{name}/mod.rs")]
        }
        _ => Vec::new(),
    };
    lexer::tokens(text, SLASH_COMMENTS).windows(3).flat_map(files).collect()
}

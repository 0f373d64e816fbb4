//! Signs that a part is in Python 2, which is another language.

use crate::toolchain::Source;
use crate::toolchain::lexer::has_code;

fn is_python(source: &Source) -> bool {
    source.runtime.file.ends_with(".py")
}

/// By its first line, its extension, or what its package calls its language.
pub(super) fn is_declared(source: &Source) -> bool {
    let shebang = source.text.lines().next().filter(|line| line.starts_with("#!"));
    let says_two =
        |text: &str| ["python2", "python.2", "pypy2"].iter().any(|name| text.contains(name));
    is_python(source)
        && (source.name.ends_with(".py2")
            || shebang.into_iter().chain(source.dialect.as_deref()).any(says_two))
}

/// These compile under Python 3, and fail only when they run.
pub(super) fn uses_its_names(source: &Source) -> bool {
    is_python(source) && {
        let tokens = source.tokens();
        let is_defined =
            |name| has_code(&tokens, &[name, "="]) || has_code(&tokens, &["def", name]);
        let is_called = |name| has_code(&tokens, &[name, "("]) && !is_defined(name);
        ["raw_input", "xrange"].into_iter().any(is_called) && !source.text.contains("version_info")
    }
}

/// Whether that is why it does not compile.
pub(super) fn explains(source: &Source, log: &str) -> bool {
    is_declared(source) || is_python(source) && log.contains("Missing parentheses in call to")
}

//! What each language gets at the end of a function's copy, where it moves no line.

use crate::toolchain::lexer::Token::Code;
use crate::toolchain::lexer::{self, SLASH_COMMENTS, find_code};
use crate::toolchain::runtime::SourceCopy;

fn add_file(copy: &mut SourceCopy, name: &str, text: &str, last_line: &str) {
    copy.files.push((name.into(), text.into()));
    copy.text += &format!("\n\n{last_line}\n");
}

pub(in crate::toolchain) fn add_to_python(copy: &mut SourceCopy) {
    // A fork server imports ahead what it sees imported.
    let call = "import json as _, gridlab_call; gridlab_call.run(solution)";
    add_file(copy, "gridlab_call.py", include_str!("../support/gridlab_call.py"), call);
}

pub(in crate::toolchain) fn add_to_javascript(copy: &mut SourceCopy) {
    let call = ";require(\"./gridlab-call.js\")(solution);";
    add_file(copy, "gridlab-call.js", include_str!("../support/gridlab-call.js"), call);
}

/// A `main` that tries the function by hand gets a name as long, and is never called.
pub(in crate::toolchain) fn add_to_cpp(copy: &mut SourceCopy) {
    let tokens = lexer::tokens(&copy.text, SLASH_COMMENTS);
    // A macro such as `endl` or `int` would change the caller too.
    let undefined = String::from_iter(tokens.windows(3).filter_map(|run| match run {
        [Code("#"), Code("define"), Code(name)] => Some(format!("#undef {name}\n")),
        _ => None,
    }));
    let main = find_code(&tokens, &["main", "("]);
    if let Some(at) = main.map(|main| main.as_ptr().addr() - copy.text.as_ptr().addr()) {
        copy.text.replace_range(at..at + "main".len(), "mai_");
    }
    let call = undefined + "#include \"gridlab-call.h\"";
    add_file(copy, "gridlab-call.h", include_str!("../support/gridlab-call.h"), &call);
}

/// In the same file, it is in the same package.
pub(in crate::toolchain) fn add_to_java(copy: &mut SourceCopy) {
    copy.text += concat!("\n\n", include_str!("../support/GridlabCall.java"));
}

//! What the linker is told: the size of the stack on Windows, and how to be quick on Linux.

use super::compiler::Compiler;
use super::runtime::{Dialect, Profile};
use crate::machine::cache::Key;
use crate::machine::process::LINKED_STACK_BYTES;

/// Whether a compiler uses Microsoft's linker and not MinGW's, by the target that its version names.
pub(super) fn is_for_msvc(version: &str) -> bool {
    version.contains("-windows-msvc")
}

/// The linker's own flag, where one is needed.
pub(super) fn stack_flag(version: &str) -> Option<String> {
    let name = if is_for_msvc(version) { "/STACK:" } else { "--stack=" };
    LINKED_STACK_BYTES.map(|bytes| format!("{name}{bytes}"))
}

/// Flags for C and C++ that shorten the link or each start. A build that fails with them is made
/// again without.
pub(super) fn quick_flags(compiler: &Compiler<'_>, dialect: &Dialect) -> Vec<&'static str> {
    let runtime = compiler.source.runtime;
    let may_work = cfg!(target_os = "linux")
        && runtime.can_sanitize()
        && compiler.profile != Profile::Object
        && compiler.cache().is_some_and(|cache| cache.read(&refusal(compiler)).is_none())
        && which::which("ld.gold").is_ok();
    if !may_work {
        return Vec::new();
    }
    // The sanitizers and the probes replace functions of the shared libraries.
    let arguments = compiler.arguments(runtime.build, dialect, &[]);
    let is_plain = !compiler.profile.has_probe()
        && !arguments.iter().any(|argument| argument.starts_with("-fsanitize"));
    vec!["-fuse-ld=gold", if is_plain { runtime.static_libraries } else { "" }]
}

/// For a compiler that links only without [`quick_flags`], such as one with no static libraries.
pub(super) fn give_up_quick_flags(compiler: &Compiler<'_>) {
    compiler.cache().inspect(|cache| cache.write(&refusal(compiler), &[]));
}

fn refusal(compiler: &Compiler<'_>) -> Key {
    compiler.key().with("links only as usual")
}

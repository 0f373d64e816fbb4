//! Sets the size of the stack on Windows, where only the linker can.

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

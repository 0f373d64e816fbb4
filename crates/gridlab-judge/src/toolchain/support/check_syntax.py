"""Compile main.py without running it, then print the path of this interpreter.

A module beside main.py that would hide one of the standard library's is renamed first.
"""

import sys

# This folder is first on the path, and may hold such a module.
del sys.path[0]

import os  # noqa: E402


def is_standard(name: str) -> bool:
    if name in sys.builtin_module_names or name in getattr(sys, "stdlib_module_names", ()):
        return True
    path = os.path.join(os.path.dirname(os.__file__), name)
    return os.path.exists(path + ".py") or os.path.exists(os.path.join(path, "__init__.py"))


for entry in os.listdir("."):
    if is_standard(os.path.splitext(entry)[0]):
        os.rename(entry, entry + ".unused")
try:
    with open("main.py", "rb") as source:
        compile(source.read(), "main.py", "exec")
except (SyntaxError, ValueError) as error:
    # It takes longer to import than all the rest does to run.
    import traceback

    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stderr.flush()
print(sys.executable)

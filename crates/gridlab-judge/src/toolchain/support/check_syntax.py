"""Compile main.py without running it, then print the path of this interpreter."""

import sys
import traceback

try:
    with open("main.py", "rb") as source:
        compile(source.read(), "main.py", "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.stderr.flush()
print(sys.executable)

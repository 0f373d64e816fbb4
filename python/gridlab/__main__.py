"""Start the program that the wheel installed, which pip may have put in a folder not on PATH."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files


def find_program() -> str:
    for file in files("gridlab") or []:
        if file.name in ("gridlab", "gridlab.exe") and os.path.isfile(file.locate()):
            return os.path.abspath(file.locate())
    sys.exit("error: the gridlab program is missing; install its wheel again")


def main() -> None:
    command = [find_program(), *sys.argv[1:]]
    if sys.platform == "win32":
        # The program gets these too, and must be left to clean up.
        for event in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(event, signal.SIG_IGN)
        # `sys.exit` takes a signed code, and that of Ctrl-C is over 2**31.
        sys.exit((subprocess.call(command) + 2**31) % 2**32 - 2**31)
    else:
        os.execv(command[0], command)


if __name__ == "__main__":
    main()

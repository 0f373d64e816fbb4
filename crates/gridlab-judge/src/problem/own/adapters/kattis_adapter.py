#!/usr/bin/env python3
"""Run original.py, a validator or a checker that follows testlib, as Kattis calls one."""

import subprocess
import sys
from pathlib import Path


def save_trimmed(path: Path, text: bytes) -> str:
    """A checker may read strictly, so it gets no trailing spaces and no last newline."""
    path.write_bytes(b"\n".join(line.rstrip() for line in text.rstrip().split(b"\n")))
    return str(path)


command = [sys.executable, str(Path(__file__).with_name("original.py"))]
is_checker = len(sys.argv) > 3
if is_checker:
    given, answer, feedback = sys.argv[1:4]
    command += [
        given,
        save_trimmed(Path(feedback, "output.txt"), sys.stdin.buffer.read()),
        save_trimmed(Path(feedback, "answer.txt"), Path(answer).read_bytes()),
        str(Path(feedback, "judgemessage.txt")),
    ]
code = subprocess.call(command)
if code == 0:
    sys.exit(42)
sys.exit(43 if not is_checker or code in (1, 2) else 1)

#!/usr/bin/env python3
"""Run original.py, a validator or a checker that follows testlib, as Kattis calls one."""

import subprocess
import sys
from pathlib import Path

command = [sys.executable, str(Path(__file__).with_name("original.py"))]
is_checker = len(sys.argv) > 3
if is_checker:
    given, answer, feedback = sys.argv[1:4]
    output = Path(feedback, "output.txt")
    output.write_bytes(sys.stdin.buffer.read())
    command += [given, str(output), answer, str(Path(feedback, "judgemessage.txt"))]
code = subprocess.call(command)
if code == 0:
    sys.exit(42)
sys.exit(43 if not is_checker or code in (1, 2) else 1)

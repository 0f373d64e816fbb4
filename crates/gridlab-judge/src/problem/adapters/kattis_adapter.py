#!/usr/bin/env python3
"""Unpack the validator or checker at the end of this file, and run it as Kattis calls one."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path


def save_trimmed(path: Path, text: bytes) -> str:
    """A checker may read strictly, so it gets no trailing spaces and no last newline."""
    path.write_bytes(b"\n".join(line.rstrip() for line in text.rstrip().split(b"\n")))
    return str(path)


def call_as_testlib(command: list[str], folder: str) -> int:
    if len(sys.argv) <= 3:
        return 43 if subprocess.call(command) else 42
    given, answer, feedback = sys.argv[1:4]
    arguments = [
        given,
        save_trimmed(Path(folder, "output.txt"), sys.stdin.buffer.read()),
        save_trimmed(Path(folder, "answer.txt"), Path(answer).read_bytes()),
        str(Path(feedback, "judgemessage.txt")),
    ]
    return {0: 42, 1: 43, 2: 43}.get(subprocess.call(command + arguments), 1)


def main(files: dict[str, str], follows_testlib: bool) -> None:
    # A judge may let a checker write only in its feedback folder.
    feedback = sys.argv[3] if len(sys.argv) > 3 and Path(sys.argv[3]).is_dir() else None
    with tempfile.TemporaryDirectory(dir=feedback) as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        command = [sys.executable, str(Path(folder, "__main__.py"))]
        if follows_testlib:
            sys.exit(call_as_testlib(command, folder))
        sys.exit(subprocess.call(command + sys.argv[1:]))

"""Wait for a case, in an interpreter that started ahead of it. The other side is in ahead.rs."""

from __future__ import annotations

import os
import sys


def start(_order: list[str], _files: dict[str, str]) -> None:
    with open(0, "rb", closefd=False) as pipe:
        words = os.fsdecode(pipe.read()).split("\0")[:-1]
    if not words:
        os._exit(1)
    with open(words[0], "rb") as case:
        os.dup2(case.fileno(), 0)
    sys.argv += words[1:]

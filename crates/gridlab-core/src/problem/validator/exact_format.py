"""An input validator made by gridlab: exits 42 for a valid input, and 43 with a reason if not."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable


def require(condition: object, promise: str) -> None:
    if not condition:
        print(f"invalid input: expected {promise}", file=sys.stderr)
        sys.exit(43)


def count_pieces(rows: list[str], symbol: str) -> int:
    """Count the connected pieces, by uniting the runs of each row with those above."""
    parent: list[int] = []

    def find(run: int) -> int:
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    pattern = re.compile(re.escape(symbol) + "+")
    pieces = 0
    above: list[tuple[int, int, int]] = []
    for row in rows:
        here = []
        first = 0
        for match in pattern.finditer(row):
            start, end = match.span()
            run = len(parent)
            parent.append(run)
            here.append((start, end, run))
            pieces += 1
            while first < len(above) and above[first][1] <= start:
                first += 1
            touching = first
            while touching < len(above) and above[touching][0] < end:
                mine, theirs = find(run), find(above[touching][2])
                pieces -= mine != theirs
                parent[mine] = theirs
                touching += 1
        above = here
    return pieces


def validate(check: Callable[[list[str]], None], symbols: str, numbers: int, sides: range) -> None:
    """Hold standard input to the exact format and the bounds, then give its rows to `check`."""
    header, *rows = sys.stdin.buffer.read().decode("latin-1").split("\n")
    require(rows and rows.pop() == "", "a final newline")
    require(re.fullmatch(" ".join(["[1-9][0-9]{0,8}"] * numbers), header), "a plain header")
    size = [int(number) for number in header.split()]
    require(all(side in sides for side in size), f"sides from {sides[0]} to {sides[-1]}")
    require(len(rows) == size[0], f"{size[0]} rows")
    pattern = re.compile(f"[{re.escape(symbols)}]*")
    for number, row in enumerate(rows, 1):
        is_exact = len(row) == size[-1] and pattern.fullmatch(row)
        require(is_exact, f"{size[-1]} cells of {symbols} in row {number}")
    check(rows)
    sys.exit(42)

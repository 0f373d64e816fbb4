"""Test the suites: make one small edit at a time to the accepted programs, and judge each result.

Usage: python3 scripts/mutate.py [--gridlab PATH] [PROBLEM...]

A mutant that passes the suite is judged again on random boards, and C and C++ ones under the
sanitizers. The exit code is 1 if random boards catch one that the suite let through. Mutants
that nothing catches are printed, to be read: each should behave exactly as the original does.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = ROOT / "crates/gridlab-core/src/problems"
PROGRAMS = {
    "cookie": ["accepted.cpp", "accepted.c", "accepted.py"],
    "meteor": ["accepted.cpp", "accepted.py"],
    "chocolate": ["accepted.cpp", "tries_every_cell.cpp", "accepted.py"],
    "chocolate-bitter": ["accepted.cpp"],
}

SWAPS = [
    ("order", "low"),
    ("r", "c"),
    ("row", "column"),
    ("rows", "columns"),
    ("down", "across"),
    ("min", "max"),
]
OPERAND = r"[^&|(){};]+"
EDITS: list[tuple[str, str]] = [
    # Bounds off by one.
    (r" < ", " <= "),
    (r" <= ", " < "),
    (r" > ", " >= "),
    (r" >= ", " > "),
    (r" == ", " != "),
    (r" == ", " >= "),
    (r" == ", " <= "),
    (r" [+-] 1\b", ""),
    (r" \+ ", " - "),
    (r" - ", " + "),
    (r"(?<= < )(\w+)(?=;)", r"\1 - 1"),
    (r"(?<=range\()(\w+)(?=\))", r"\1 - 1"),
    (r"(?<=range\()(\w+)(?=\))", r"1, \1"),
    (r"\brfind\b", "find"),
    (r"\bfind\b", "rfind"),
    # A dropped condition or statement.
    (rf" && {OPERAND}", ""),
    (rf"(?<=\(){OPERAND} && ", ""),
    (r" (and|or) [^:\]]+", ""),
    (r"\bif \(", "if (true || "),
    (r"\bif \(", "if (false && "),
    (r"\bif (?!\()", "if True or "),
    (r"^( +)\w+(\[.*\])?( [+-]?= .*|\+\+);$", r"\1;"),
    # Narrow integers.
    (r"\bint\b(?! main)", "short"),
    (r"\bint\b(?! main)", "unsigned char"),
    # Rows and columns swapped.
    *[(rf"\b{a}\b", b) for pair in SWAPS for a, b in (pair, pair[::-1])],
]


@dataclass(frozen=True)
class Mutant:
    name: str
    number: int
    line: str
    source: str


def edited(line: str) -> Iterator[str]:
    for pattern, replacement in EDITS:
        for match in re.finditer(pattern, line):
            yield line[: match.start()] + match.expand(replacement) + line[match.end() :]
    for match in re.finditer(r"(?<![\w.])\d+\b", line):
        value = int(match[0])
        # The last two make short arrays.
        for other in [value - 1, value + 1] + ([value - 2, value // 10] if value >= 100 else []):
            yield f"{line[: match.start()]}({other}){line[match.end() :]}"


def mutants(path: Path) -> Iterator[Mutant]:
    lines = path.read_text().splitlines()
    for index, line in enumerate(lines):
        if line.lstrip().startswith(("#", "//", "/*", '"""')):
            continue
        for change in dict.fromkeys(edited(line)):
            source = "\n".join([*lines[:index], change, *lines[index + 1 :]]) + "\n"
            yield Mutant(path.name, index + 1, change.strip(), source)


def outcome(gridlab: Path, problem: str, mutant: Mutant) -> str:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, mutant.name).write_text(mutant.source)

        def judge(*options: str) -> tuple[str, str]:
            command = [str(gridlab), "judge", problem, "--json", "--no-shrink", *options]
            done = subprocess.run([*command, mutant.name], cwd=folder, capture_output=True)
            report = json.loads(done.stdout)
            return report["verdict"], report["cases"][-1]["name"] if report["cases"] else ""

        verdict, case = judge("--stress", "2", "--seed", "1")
        if verdict == "CE":
            return "not built"
        if verdict != "AC":
            return "MISSED by the suite" if case.startswith("stress-") else "caught"
        if not mutant.name.endswith(".py") and judge("--sanitize")[0] != "AC":
            return "caught by --sanitize"
        return "survived"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gridlab", type=Path, default=ROOT / "target/release/gridlab")
    parser.add_argument("problems", nargs="*", default=list(PROGRAMS))
    arguments = parser.parse_args()

    missed = 0
    for problem in arguments.problems:
        folder = PROBLEMS / problem.removesuffix("-bitter") / "submissions"
        batch = [mutant for name in PROGRAMS[problem] for mutant in mutants(folder / name)]
        counts: Counter[str] = Counter()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(partial(outcome, arguments.gridlab.resolve(), problem), batch)
            for mutant, result in zip(batch, results, strict=True):
                counts[result] += 1
                if result not in ("caught", "not built"):
                    print(f"  {result}: {mutant.name}:{mutant.number}: {mutant.line}", flush=True)
        print(f"{problem}: {len(batch)} mutants, {dict(counts)}", flush=True)
        missed += counts["MISSED by the suite"]
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())

"""Exits 0 if standard input is a valid yard, or else says what is wrong."""

import re
import sys

header, _, yard = sys.stdin.read().partition("\n")
if not re.fullmatch(r"[1-9][0-9]? [1-9][0-9]?", header):
    sys.exit("the first line must be R and C")
rows, columns = map(int, header.split())
if max(rows, columns) > 50:
    sys.exit("R and C must be at most 50")
if not re.fullmatch(f"([#.]{{{columns}}}\n){{{rows}}}", yard):
    sys.exit(f"expected {rows} rows of {columns} cells, each # or .")

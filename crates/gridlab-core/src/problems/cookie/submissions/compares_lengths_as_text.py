"""Tells which leg is the longer by comparing text, in which "9" comes after "10"."""

import sys

rows = sys.stdin.read().split()[1:]
row = next(r for r, line in enumerate(rows) if "*" in line) + 1
column = rows[row - 1].index("*")
waist, left, right = (
    sum(line[c] == "*" for line in rows[row + 1 :]) for c in (column, column - 1, column + 1)
)
shorter, longer = sorted((left, right))
legs = (longer, shorter) if str(left) > str(right) else (shorter, longer)
print(row + 1, column + 1)
print(rows[row][:column].count("*"), rows[row][column + 1 :].count("*"), waist, *legs)

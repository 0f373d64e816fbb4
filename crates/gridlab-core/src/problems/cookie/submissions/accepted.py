"""The first star is the head. Count the stars in the heart's row and in three columns."""

import sys

rows = sys.stdin.read().split()[1:]
row = next(r for r, line in enumerate(rows) if "*" in line) + 1
column = rows[row - 1].index("*")


def stars_below(c: int) -> int:
    return sum(line[c] == "*" for line in rows[row + 1 :])


left_arm = rows[row][:column].count("*")
right_arm = rows[row][column + 1 :].count("*")
print(row + 1, column + 1)
print(left_arm, right_arm, stars_below(column), stars_below(column - 1), stars_below(column + 1))

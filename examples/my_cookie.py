"""A try at `cookie` that passes the examples, and has one mistake."""

n = int(input())
rows = [input() for _ in range(n)]
row = next(r for r in range(n) if "*" in rows[r]) + 1
column = rows[row - 1].index("*")


def stars_below(c: int) -> int:
    return sum(line[c] == "*" for line in rows[row + 1 :])


left_arm = rows[row][:column].count("*")
right_arm = rows[row][column + 1 : 2 * column + 1].count("*")
print(row + 1, column + 1)
print(left_arm, right_arm, stars_below(column), stars_below(column - 1), stars_below(column + 1))

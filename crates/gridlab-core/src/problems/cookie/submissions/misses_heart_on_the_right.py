"""Wrong: the heart is not looked for in the last column but one."""

n = int(input())
rows = [input() for _ in range(n)]
row, column = -2, -2
for r in range(1, n - 1):
    for c in range(1, n - 2):
        if rows[r][c - 1 : c + 2] == "***" and rows[r - 1][c] == "*":
            row, column = r, c

arms = [rows[row][:column].count("*"), rows[row][column + 1 :].count("*")]
below = [sum(line[column + i] == "*" for line in rows[row + 1 :]) for i in (0, -1, 1)]
print(row + 1, column + 1)
print(*arms, *below)

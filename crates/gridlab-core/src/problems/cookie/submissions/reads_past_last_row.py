"""Wrong: the array has no row after row 1,000, so a leg that ends there walks off it."""

n = int(input())
board = ["_" * 1002] * 1001
for r in range(1, n + 1):
    board[r] = "_" + input() + "_"


def walk(r: int, c: int, down: int, across: int) -> int:
    length = 0
    while board[r + length * down][c + length * across] == "*":
        length += 1
    return length


row = next(r for r in range(1, n + 1) if "*" in board[r]) + 1
column = board[row - 1].index("*")
waist = walk(row + 1, column, 1, 0)
legs = [walk(row + waist + 1, column + side, 1, 0) for side in (-1, 1)]
print(row, column)
print(walk(row, column - 1, 0, -1), walk(row, column + 1, 0, 1), waist, *legs)

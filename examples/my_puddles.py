"""A learner's program for examples/puddles. It gets both samples right, and is wrong."""

rows, columns = map(int, input().split())
yard = [list(input()) for _ in range(rows)]


def holds_water(row: int, column: int) -> bool:
    yard[row][column] = "#"
    stack = [(row, column)]
    while stack:
        r, c = stack.pop()
        if r in (0, rows - 1) or c in (0, columns - 1):
            return False
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if yard[nr][nc] == ".":
                yard[nr][nc] = "#"
                stack.append((nr, nc))
    return True


puddles = 0
for row in range(rows):
    for column in range(columns):
        if yard[row][column] == "." and holds_water(row, column):
            puddles += 1
print(puddles)

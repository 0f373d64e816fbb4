"""Wrong: a row index is compared with the width."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
fall = rows
for c in range(columns):
    underside = max((r for r in range(rows) if board[r][c] == "X"), default=-1)
    if underside >= 0:
        r = underside + 1
        while r < columns and board[r][c] != "#":
            r += 1
        fall = min(fall, r - underside - 1)
for r, line in enumerate(board):
    above = board[r - fall] if r >= fall else "." * columns
    print("".join("X" if a == "X" else b.replace("X", ".") for a, b in zip(above, line)))

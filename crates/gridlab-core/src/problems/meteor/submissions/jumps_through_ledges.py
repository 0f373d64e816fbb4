"""Wrong: it falls 50 rows at a time while the end of the jump is clear, then row by row."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
meteor = [int(line.translate(str.maketrans("X#.", "100")), 2) for line in board]
ground = [int(line.translate(str.maketrans("X#.", "010")), 2) for line in board]


def is_clear(fall: int) -> bool:
    return all(r + fall < rows and not x & ground[r + fall] for r, x in enumerate(meteor) if x)


fall = 0
for stride in (50, 1):
    while is_clear(fall + stride):
        fall += stride
for r, line in enumerate(board):
    above = board[r - fall] if r >= fall else "." * columns
    print("".join("X" if a == "X" else b.replace("X", ".") for a, b in zip(above, line)))

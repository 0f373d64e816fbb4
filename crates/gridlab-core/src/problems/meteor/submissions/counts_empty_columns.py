"""Wrong: a column with no meteor counts as having one in the top row."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
strips = ["".join(line[c] for line in board) for c in range(columns)]
fall = min(s.find("#") - max(s.rfind("X"), 0) - 1 for s in strips)
for r, line in enumerate(board):
    above = board[r - fall] if r >= fall else "." * columns
    print("".join("X" if a == "X" else b.replace("X", ".") for a, b in zip(above, line)))

"""Wrong: the first row of air is taken for the gap, though it may be above the meteor."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
strips = ["".join(line[c] for line in board) for c in range(columns)]
gap = board.index("." * columns)
falls = [s.find("#") - s.rfind("X", 0, gap) - 1 for s in strips if "X" in s[:gap]]
fall = min(falls, default=0)
for r, line in enumerate(board):
    above = board[r - fall] if r >= fall else "." * columns
    print("".join("X" if a == "X" else b.replace("X", ".") for a, b in zip(above, line)))

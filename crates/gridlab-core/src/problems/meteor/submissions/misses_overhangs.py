"""Wrong: the ground is measured from the bottom up, to the first air."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
strips = ["".join(line[c] for line in board) for c in range(columns)]
fall = min(len(s.rstrip("#")) - s.rfind("X") - 1 for s in strips if "X" in s)
for r, line in enumerate(board):
    above = board[r - fall] if r >= fall else "." * columns
    print("".join("X" if a == "X" else b.replace("X", ".") for a, b in zip(above, line)))

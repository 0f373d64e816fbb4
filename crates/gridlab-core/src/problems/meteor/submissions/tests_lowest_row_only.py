"""Wrong: only the meteor's lowest row is tested against the ground."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
strips = ["".join(line[c] for line in board) for c in range(columns)]
lowest = max(s.rfind("X") for s in strips)
fall = min(s.find("#") - lowest - 1 for s in strips if s[lowest] == "X")
for r, line in enumerate(board):
    above = board[r - fall] if r >= fall else "." * columns
    print("".join("X" if a == "X" else b.replace("X", ".") for a, b in zip(above, line)))

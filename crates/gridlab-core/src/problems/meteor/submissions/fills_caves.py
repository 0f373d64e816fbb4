"""Wrong: each column of the meteor is redrawn solid, from its top to its bottom."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
strips = ["".join(line[c] for line in board) for c in range(columns)]
fall = min(s.find("#") - s.rfind("X") - 1 for s in strips if "X" in s)
spans = [range(s.find("X") + fall, s.rfind("X") + fall + 1) if "X" in s else [] for s in strips]
for r, line in enumerate(board):
    print("".join("X" if r in span else b.replace("X", ".") for span, b in zip(spans, line)))

"""Wrong: whole rows are copied down, over any ground beside the meteor."""

rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
strips = ["".join(line[c] for line in board) for c in range(columns)]
fall = min(s.find("#") - s.rfind("X") - 1 for s in strips if "X" in s)
for r, line in enumerate(board):
    lands_here = r >= fall and "X" in board[r - fall]
    print(board[r - fall] if lands_here else line.replace("X", "."))

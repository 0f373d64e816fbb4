"""Wrong: the root's parent is in row 0, and the test for that lets row 1 pass too."""

import sys

Cell = tuple[int, int]

n = int(input())
# PyPy reserves memory for the whole limit at once.
sys.setrecursionlimit(10_000 + n * n)
cells = [(r, c) for r in range(1, n + 1) for c, symbol in enumerate(input(), 1) if symbol == "#"]
piece = set(cells)
entry: dict[Cell, int] = {}
cut: set[Cell] = set()


def around(cell: Cell) -> list[Cell]:
    r, c = cell
    return [other for other in ((r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)) if other in piece]


def search(cell: Cell, parent_row: int) -> int:
    """Mark the cut vertices from `cell` down, and give the earliest entry that they lead to."""
    low = entry[cell] = len(entry)
    children = []
    for other in around(cell):
        if other in entry:
            low = min(low, entry[other])
        else:
            children.append(search(other, cell[0]))
    if parent_row > 0 and any(child >= entry[cell] for child in children):
        cut.add(cell)
    if parent_row <= 1 and len(children) > 1:
        cut.add(cell)
    return min([low, *children])


search(cells[0], 0)
wanted = sum(len(around(cell)) for cell in cells) // 2 - len(cells) + 2
answer = [cell for cell in cells if len(around(cell)) == wanted and cell not in cut]
print(len(answer))
for r, c in answer:
    print(r, c)

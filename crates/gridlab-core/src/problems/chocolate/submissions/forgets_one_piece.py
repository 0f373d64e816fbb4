"""Wrong: the joints are counted, but the rest is not checked for being one piece."""

Cell = tuple[int, int]

n = int(input())
cells = {(r, c) for r in range(1, n + 1) for c, symbol in enumerate(input(), 1) if symbol == "#"}


def around(cell: Cell, piece: set[Cell]) -> set[Cell]:
    r, c = cell
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & piece


def loops(piece: set[Cell]) -> int:
    return sum(len(around(cell, piece)) for cell in piece) // 2 - len(piece) + 1


def can_take(cell: Cell) -> bool:
    rest = cells - {cell}
    return loops(rest) == 0


answer = [cell for cell in sorted(cells) if can_take(cell)]
print(len(answer))
for r, c in answer:
    print(r, c)

"""Wrong: the search calls itself once for each cell, and a long piece is too deep for that."""

Cell = tuple[int, int]

n = int(input())
cells = {(r, c) for r in range(1, n + 1) for c, symbol in enumerate(input(), 1) if symbol == "#"}


def around(cell: Cell, piece: set[Cell]) -> set[Cell]:
    r, c = cell
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & piece


def flood(cell: Cell, left: set[Cell]) -> bool:
    left.discard(cell)
    return any(flood(other, left) for other in around(cell, left) if other in left)


wanted = sum(len(around(cell, cells)) for cell in cells) // 2 - len(cells) + 2


def can_take(cell: Cell) -> bool:
    if len(around(cell, cells)) != wanted:
        return False
    rest = cells - {cell}
    flood(min(rest), rest)
    return not rest


answer = [cell for cell in sorted(cells) if can_take(cell)]
print(len(answer))
for r, c in answer:
    print(r, c)

"""Wrong: a second cell is removed, where the statement cuts a joint."""

Cell = tuple[int, int]

n = int(input())
cells = {(r, c) for r in range(1, n + 1) for c, symbol in enumerate(input(), 1) if symbol == "#"}


def around(cell: Cell, piece: set[Cell]) -> set[Cell]:
    r, c = cell
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & piece


def is_one_piece(piece: set[Cell]) -> bool:
    stack = [min(piece)]
    left = piece - {stack[0]}
    while stack:
        reached = around(stack.pop(), left)
        left -= reached
        stack += reached
    return not left


def can_take(cell: Cell) -> bool:
    rest = cells - {cell}
    inner = [other for other in rest if len(around(other, rest)) > 1]
    return is_one_piece(rest) and not any(is_one_piece(rest - {other}) for other in inner)


answer = [cell for cell in sorted(cells) if can_take(cell)]
print(len(answer))
for r, c in answer:
    print(r, c)

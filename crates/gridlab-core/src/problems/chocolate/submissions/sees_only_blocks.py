"""Wrong: only a 2x2 block counts as a loop."""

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
    has_block = any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= rest for r, c in rest)
    return not has_block and is_one_piece(rest)


answer = [cell for cell in sorted(cells) if can_take(cell)]
print(len(answer))
for r, c in answer:
    print(r, c)

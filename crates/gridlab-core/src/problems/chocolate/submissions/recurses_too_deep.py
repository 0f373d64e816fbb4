"""Wrong: the search calls itself once for each cell, and a long piece is too deep for that."""

n = int(input())
width = n + 2
cells = [
    r * width + c for r in range(1, n + 1) for c, symbol in enumerate(input(), 1) if symbol == "#"
]
piece = set(cells)
around = {i: [j for j in (i - width, i - 1, i + 1, i + width) if j in piece] for i in cells}
wanted = sum(map(len, around.values())) // 2 - len(cells) + 2


def flood(cell: int, seen: set[int]) -> None:
    seen.add(cell)
    for other in around[cell]:
        if other not in seen:
            flood(other, seen)


def leaves_one_piece(taken: int) -> bool:
    seen = {taken}
    flood(cells[1] if taken == cells[0] else cells[0], seen)
    return len(seen) == len(cells)


answer = [cell for cell in cells if len(around[cell]) == wanted and leaves_one_piece(cell)]
print(len(answer))
for cell in answer:
    print(*divmod(cell, width))

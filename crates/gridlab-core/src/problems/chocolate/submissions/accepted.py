"""A cell can be taken when it has E - V + 2 neighbours and peeling leaves eats all the rest."""

import sys

n = int(sys.stdin.readline())
width = n + 1
board = "." * width + sys.stdin.read() + "." * width
steps = (-width, -1, 1, width)


def peel(degree: list[int], leaves: list[int]) -> None:
    """Take away `leaves`, and every cell that becomes one. A cell that is gone has degree 0."""
    for leaf in leaves:
        degree[leaf] = 0
        for step in steps:
            if degree[leaf + step] > 0:
                degree[leaf + step] -= 1
                if degree[leaf + step] == 1:
                    leaves.append(leaf + step)


def opens_every_loop(core: list[int], cell: int) -> bool:
    rest = core[:]
    peel(rest, [cell])
    return not any(rest)


def solve() -> list[int]:
    solid = [int(symbol == "#") for symbol in board]
    cells = [i for i, is_solid in enumerate(solid) if is_solid]
    degree = [0] * len(board)
    for i in cells:
        degree[i] = solid[i - width] + solid[i - 1] + solid[i + 1] + solid[i + width]
    wanted = sum(degree) // 2 - len(cells) + 2
    candidates = [i for i in cells if degree[i] == wanted]
    if wanted == 1 or not candidates:
        return candidates
    peel(degree, [i for i in cells if degree[i] == 1])
    # A cell that lost a neighbour holds a branch. With two loops or three, few cells are left.
    candidates = [i for i in candidates if degree[i] == wanted]
    return [i for i in candidates if wanted == 2 or opens_every_loop(degree, i)]


answer = solve()
print(len(answer))
sys.stdout.write("".join(f"{i // width} {i % width + 1}\n" for i in answer))

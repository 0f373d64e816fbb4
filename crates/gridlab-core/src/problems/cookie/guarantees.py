"""The guarantees of the statement, for the validator of an exported package."""

from exact_format import require


def check(rows: list[str]) -> None:
    n = len(rows)
    stars = sum(row.count("*") for row in rows)
    require(stars, "a cookie")
    head = next(r for r in range(n) if "*" in rows[r])
    heart, middle = head + 1, rows[head].index("*")

    def walk(r: int, c: int, down: int, across: int) -> int:
        length = 0
        while 0 <= r < n and 0 <= c < n and rows[r][c] == "*":
            r, c, length = r + down, c + across, length + 1
        return length

    waist = walk(heart, middle, 1, 0) - 1
    arms = [walk(heart, middle + side, 0, side) for side in (-1, 1)]
    legs = [walk(heart + waist + 1, middle + side, 1, 0) for side in (-1, 1)]
    require(min(waist, *arms, *legs) >= 1, "a heart, two arms, a waist and two legs")
    require(stars == 2 + waist + sum(arms) + sum(legs), "nothing but the body")

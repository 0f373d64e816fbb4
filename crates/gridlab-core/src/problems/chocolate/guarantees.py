"""The guarantees of the statement, for the validator of an exported package."""

from exact_format import count_pieces, require


def check(rows: list[str]) -> None:
    require(sum(row.count("#") for row in rows) >= 4, "at least four cells of chocolate")
    require(count_pieces(rows, "#") == 1, "one connected piece")

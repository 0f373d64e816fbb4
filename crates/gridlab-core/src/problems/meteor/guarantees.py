"""The guarantees of the statement, for the validator of an exported package."""

from exact_format import count_pieces, require


def check(rows: list[str]) -> None:
    require(set(rows[-1]) == {"#"}, "a bottom row of ground")
    require(count_pieces(rows, "X") == 1, "one connected meteor")
    require(count_pieces(rows, "#") == 1, "connected ground")
    underside = max(r for r, row in enumerate(rows) if "X" in row)
    surface = min(r for r, row in enumerate(rows) if "#" in row)
    require(surface - underside >= 2, "a row of air between the meteor and the ground")

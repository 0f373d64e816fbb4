"""The reference: take each group of hollows whole, and count those that stay off the edge."""

rows, columns = map(int, input().split())
hollows = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "."}
puddles = 0
while hollows:
    group = [hollows.pop()]
    for r, c in group:
        beside = hollows & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        hollows -= beside
        group.extend(beside)
    puddles += all(0 < r < rows - 1 and 0 < c < columns - 1 for r, c in group)
print(puddles)

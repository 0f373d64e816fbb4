"""A try at `cookie` that reads past the last row."""

n = int(input())
rows = [input() for _ in range(n)]
print(rows[n])

"""The fall is the least air between meteor and ground in any column that has meteor."""

import sys

rows, columns = map(int, sys.stdin.buffer.readline().split())
picture = sys.stdin.buffer.read()
width = columns + 1

fall = rows
for c in range(columns):
    column = picture[c::width]
    underside = column.rfind(b"X")
    if underside >= 0:
        fall = min(fall, column.find(b"#") - underside - 1)

# Each row is one large number. The meteor lands on air only, where XOR turns `.` into `X`.
to_change = bytes(ord("X") ^ ord(".") if byte == ord("X") else 0 for byte in range(256))
for r in range(rows):
    line = picture[r * width : (r + 1) * width].replace(b"X", b".")
    if r >= fall:
        above = picture[(r - fall) * width : (r - fall + 1) * width].translate(to_change)
        line = (int.from_bytes(line, "big") ^ int.from_bytes(above, "big")).to_bytes(width, "big")
    sys.stdout.buffer.write(line)

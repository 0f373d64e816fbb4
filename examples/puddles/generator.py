"""Prints one yard for the seed in the first argument. Most are small."""

import random
import sys

random.seed(int(sys.argv[1]))
longest = random.choice([8, 15, 50])
rows, columns = random.randint(1, longest), random.randint(1, longest)
share = random.uniform(0.2, 0.6)
print(rows, columns)
for _ in range(rows):
    print("".join("." if random.random() < share else "#" for _ in range(columns)))

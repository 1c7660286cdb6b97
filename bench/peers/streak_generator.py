"""Prints a small input of examples/streak, for the seed that is its argument."""

import random
import sys

random.seed(int(sys.argv[1]))
n: int = random.randint(1, 10)
print(n)
print(*(random.randint(-1000, 1000) for _ in range(n)))

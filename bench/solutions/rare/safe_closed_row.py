# Fault: refuses an inner row that no button leaves, although the path may end in it.
import sys


def solve():
    n = int(sys.stdin.readline())
    total = n * n
    step = {"U": -n, "D": n, "L": -1, "R": 1}
    target = []
    for r in range(n):
        row = sys.stdin.readline().split()
        target += [i + int(b[:-1]) * step[b[-1]] for i, b in enumerate(row, r * n)]
    for first in range(n, total - n, n):
        if all(first <= i < first + n for i in target[first:first + n]):
            return "TOO SAFE"
    named = bytearray(total)
    for i in target:
        named[i] = 1
    source = named.find(0)
    seen = bytearray(total)
    at = max(source, 0)
    while not seen[at]:
        seen[at] = 1
        at = target[at]
    if 0 in seen:
        return "TOO SAFE"
    if source < 0:
        return "THIEF LOVE IT!"
    return f"{source // n + 1} {source % n + 1}"


print(solve())

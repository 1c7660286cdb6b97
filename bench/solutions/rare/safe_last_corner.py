# Fault: the search for the start stops short of the bottom right button.
import sys


def solve():
    n = int(sys.stdin.readline())
    total = n * n
    step = {"U": -n, "D": n, "L": -1, "R": 1}
    target = []
    for r in range(n):
        row = sys.stdin.readline().split()
        target += [i + int(b[:-1]) * step[b[-1]] for i, b in enumerate(row, r * n)]
    named = bytearray(total)
    for i in target:
        named[i] = 1
    source = named.find(0, 0, total - 1)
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

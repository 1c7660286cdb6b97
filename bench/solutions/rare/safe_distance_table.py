# Fault: its table of labels ends at distance 998, so 999 raises KeyError.
import sys


def solve():
    n = int(sys.stdin.readline())
    total = n * n
    step = {"U": -n, "D": n, "L": -1, "R": 1}
    jump = {f"{d}{way}": d * step[way] for d in range(999) for way in step}
    target = []
    for r in range(n):
        row = sys.stdin.readline().split()
        target += [i + jump[b] for i, b in enumerate(row, r * n)]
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

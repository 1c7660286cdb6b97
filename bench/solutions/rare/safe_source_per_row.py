# Fault: finds at most one source in each row, so two tails that start in one row pass as one.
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
    firsts = [named.find(0, r * n, r * n + n) for r in range(n)]
    sources = [i for i in firsts if i >= 0]
    if len(sources) > 1:
        return "TOO SAFE"
    source = sources[0] if sources else -1
    parent = list(range(total))
    parts = total
    for a, b in enumerate(target):
        while parent[b] != b:
            parent[b] = parent[parent[b]]
            b = parent[b]
        if a != b:
            parent[a] = b
            parts -= 1
    if parts > 1:
        return "TOO SAFE"
    if source < 0:
        return "THIEF LOVE IT!"
    return f"{source // n + 1} {source % n + 1}"


print(solve())

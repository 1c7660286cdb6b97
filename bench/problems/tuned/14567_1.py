import sys

input = sys.stdin.readline
n, m = map(int, input().split())
rules = [tuple(map(int, input().split())) for _ in range(m)]
term = [1] * (n + 1)
for _ in range(2):
    for a, b in rules:
        term[b] = max(term[b], term[a] + 1)
print(*term[1:])

import sys

input = sys.stdin.readline
for _ in range(int(input())):
    n = int(input())
    parent = [0] * (n + 1)
    for _ in range(n - 1):
        a, b = map(int, input().split())
        parent[b] = a
    u, v = map(int, input().split())
    above = {u}
    while parent[u]:
        u = parent[u]
        above.add(u)
    while parent[v]:
        v = parent[v]
        if v in above:
            break
    print(v)

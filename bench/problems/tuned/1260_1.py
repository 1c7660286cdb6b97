import sys
from collections import defaultdict, deque

sys.setrecursionlimit(10000)
n, m, v = input().split()
graph = defaultdict(list)
for _ in range(int(m)):
    a, b = sys.stdin.readline().split()
    graph[a].append(b)
    graph[b].append(a)
for node in graph:
    graph[node].sort()

order = {}


def dfs(node: str) -> None:
    order[node] = True
    for to in graph[node]:
        if to not in order:
            dfs(to)


dfs(v)
print(*order)
order = {v: True}
q = deque([v])
while q:
    for to in graph[q.popleft()]:
        if to not in order:
            order[to] = True
            q.append(to)
print(*order)

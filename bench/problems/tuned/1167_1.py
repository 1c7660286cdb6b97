import sys

input = sys.stdin.readline
v = int(input())
graph = [[] for _ in range(v + 1)]
for i in range(1, v + 1):
    data = list(map(int, input().split()))
    for j in range(1, len(data) - 1, 2):
        graph[i].append((data[j], data[j + 1]))


def farthest(start: int) -> tuple[int, int]:
    dist = [-1] * (v + 1)
    dist[start] = 0
    stack = [start]
    while stack:
        now = stack.pop()
        for to, cost in graph[now]:
            if dist[to] == -1:
                dist[to] = dist[now] + cost
                stack.append(to)
    return dist.index(max(dist)), max(dist)


end, _ = farthest(1)
print(farthest(end)[1])

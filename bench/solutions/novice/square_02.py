n,m = map(int,input().split())
graph = []
for _ in range(n):
    graph.append(list(map(int,input())))

for x in range(1,n):
    for y in range(1,m):
        if graph[x][y] != 0:
            # 왼쪽, 위, 대각선 중 최소
            graph[x][y] += min(graph[x-1][y],graph[x][y-1],graph[x-1][y-1])

res = max(max(graph))
print(res*res)

import sys
from collections import deque

input = sys.stdin.readline
visited = [[False] * 50 for _ in range(50)]
for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    worms = 0
    for i in range(n):
        for j in range(m):
            if field[i][j] == 1 and not visited[i][j]:
                worms += 1
                visited[i][j] = True
                q = deque([(i, j)])
                while q:
                    y, x = q.popleft()
                    for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                        if 0 <= ny < n and 0 <= nx < m and field[ny][nx] and not visited[ny][nx]:
                            visited[ny][nx] = True
                            q.append((ny, nx))
    print(worms)

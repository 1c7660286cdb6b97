import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
q = deque((i, j, 0) for i in range(n) for j in range(m) if box[i][j] == 1)
days = 0
while q:
    y, x, days = q.popleft()
    for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if 0 <= ny < n and 0 <= nx < m and box[ny][nx] == 0:
            box[ny][nx] = 1
            q.append((ny, nx, days + 1))
if days == 0:
    print(0)
elif any(0 in row for row in box):
    print(-1)
else:
    print(days)

import sys

def walk(x, y):
    visit = [[0]*n for _ in range(n)]
    total = 0
    while visit[x][y] == 0:
        visit[x][y] = 1
        total += 1
        x = x + dx[x][y]
        y = y + dy[x][y]
    return total

n = int(sys.stdin.readline())
dx = [[0]*n for _ in range(n)]
dy = [[0]*n for _ in range(n)]
pointed = [[False]*n for _ in range(n)]
for i in range(n):
    for j, w in enumerate(sys.stdin.readline().split()):
        num, d = int(w[:-1]), w[-1]
        if d == "U": dx[i][j] = -num
        if d == "D": dx[i][j] = num
        if d == "L": dy[i][j] = -num
        if d == "R": dy[i][j] = num
        pointed[i+dx[i][j]][j+dy[i][j]] = True

# 아무도 안 가리키는 버튼 찾기
for i in range(n):
    for j in range(n):
        if not pointed[i][j]:
            if walk(i, j) == n*n:
                print(i+1, j+1)
            else:
                print("TOO SAFE")
            sys.exit()

print("THIEF LOVE IT!" if walk(0, 0) == n*n else "TOO SAFE")

import sys
input = sys.stdin.readline

n = int(input())
nxt = [0] * (n * n)
indegree = [0] * (n * n)
move = {'U': -n, 'D': n, 'L': -1, 'R': 1}

for i in range(n):
    row = input().split()
    for j in range(n):
        dist = int(row[j][0])
        to = i * n + j + move[row[j][-1]] * dist
        nxt[i * n + j] = to
        indegree[to] += 1

start = 0
if 0 in indegree:
    start = indegree.index(0)

visited = [False] * (n * n)
cur = start
while not visited[cur]:
    visited[cur] = True
    cur = nxt[cur]

if not all(visited):
    print("TOO SAFE")
elif indegree[start] == 0:
    print(start // n + 1, start % n + 1)
else:
    print("THIEF LOVE IT!")

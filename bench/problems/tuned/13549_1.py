from collections import deque

n, k = map(int, input().split())
time = [-1] * 100001
time[n] = 0
q = deque([n])
while q:
    x = q.popleft()
    if x == k:
        break
    if x * 2 <= 100000 and time[x * 2] == -1:
        time[x * 2] = time[x]
        q.appendleft(x * 2)
    for to in (x + 1, x - 1):
        if 0 <= to <= 100000 and time[to] == -1:
            time[to] = time[x] + 1
            q.append(to)
print(time[k])

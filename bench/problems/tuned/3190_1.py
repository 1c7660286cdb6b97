from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    apples.add((r, c))
turns = {}
for _ in range(int(input())):
    x, side = input().split()
    turns[int(x)] = side

moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]
snake = deque([(1, 1)])
d = 0
time = 0
while True:
    time += 1
    r = snake[-1][0] + moves[d][0]
    c = snake[-1][1] + moves[d][1]
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in snake:
        break
    snake.append((r, c))
    if (r, c) not in apples:
        snake.popleft()
    if time in turns:
        d = (d + 1) % 4 if turns[time] == "D" else (d - 1) % 4
print(time)

def eat(x: int, y: int) -> None:
    left.remove((x, y))
    for dx, dy in [(1, 0), (0, 1)]:
        if (x + dx, y + dy) in left:
            eat(x + dx, y + dy)


t = int(input())
for _ in range(t):
    m, n, k = map(int, input().split())
    left = set()
    for _ in range(k):
        x, y = map(int, input().split())
        left.add((x, y))
    count = 0
    for x in range(m):
        for y in range(n):
            if (x, y) in left:
                eat(x, y)
                count += 1
    print(count)

n = int(input())
m = int(input())
roads = [list(map(int, input().split())) for _ in range(n)]
plan = [int(x) - 1 for x in input().split()]
seen = [False] * n
stack = [plan[0]]
while stack:
    now = stack.pop()
    for to in range(n):
        if roads[now][to] and not seen[to]:
            seen[to] = True
            stack.append(to)
if all(seen[city] for city in plan[1:]):
    print("YES")
else:
    print("NO")

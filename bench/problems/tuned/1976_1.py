n = int(input())
m = int(input())
parent = list(range(n))


def find(x: int) -> int:
    while parent[x] != x:
        x = parent[x]
    return x


for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        if row[j] == 1:
            a, b = find(i), find(j)
            parent[max(a, b)] = min(a, b)
plan = list(map(int, input().split()))
groups = set(parent[city - 1] for city in plan)
print("YES" if len(groups) == 1 else "NO")

n, m = map(int, input().split())
houses = []
shops = []
for i in range(n):
    for j, cell in enumerate(input().split()):
        if cell == "1":
            houses.append((i, j))
        elif cell == "2":
            shops.append((i, j))


def distance(kept: list[tuple[int, int]]) -> int:
    return sum(min(abs(y - r) + abs(x - c) for r, c in kept) for y, x in houses)


kept = []
for _ in range(m):
    kept.append(min(shops, key=lambda shop: distance(kept + [shop])))
print(distance(kept))

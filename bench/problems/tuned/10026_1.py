n = int(input())
picture = [input() for _ in range(n)]


def dfs(y: int, x: int, seen: list[list[bool]]) -> None:
    seen[y][x] = True
    for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if 0 <= ny < n and 0 <= nx < n and not seen[ny][nx] and picture[ny][nx] == picture[y][x]:
            dfs(ny, nx, seen)


def regions() -> int:
    seen = [[False] * n for _ in range(n)]
    count = 0
    for y in range(n):
        for x in range(n):
            if not seen[y][x]:
                dfs(y, x, seen)
                count += 1
    return count


normal = regions()
picture = [row.replace("G", "R") for row in picture]
print(normal, regions())

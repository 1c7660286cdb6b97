from collections import deque

n = int(input())
picture = [input() for _ in range(n)]


def regions(weak: bool) -> int:
    seen = set()
    count = 0
    for i in range(n):
        for j in range(n):
            if (i, j) in seen:
                continue
            count += 1
            colours = picture[i][j]
            if weak and colours == "R":
                colours = "RG"
            seen.add((i, j))
            q = deque([(i, j)])
            while q:
                y, x = q.popleft()
                for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if 0 <= ny < n and 0 <= nx < n and (ny, nx) not in seen and picture[ny][nx] in colours:
                        seen.add((ny, nx))
                        q.append((ny, nx))
    return count


print(regions(False), regions(True))

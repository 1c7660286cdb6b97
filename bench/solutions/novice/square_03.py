import sys

def largest(rows, width):
    best = 0
    prev = [0] * (width + 1)
    for row in rows:
        cur = [0] * (width + 1)
        for idx, ch in enumerate(row, 1):
            if ch == '1':
                cur[idx] = 1 + min(prev[idx], prev[idx - 1], cur[idx - 1])
            if cur[idx] > best:
                best = cur[idx]
            prev = cur
    return best * best


R, C = map(int, sys.stdin.readline().split())
data = [sys.stdin.readline().rstrip() for _ in range(R)]
print(largest(data, C))

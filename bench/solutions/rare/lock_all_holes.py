# Fault: opens a lock of only holes with any key of only bumps, even a smaller one.
def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if not lock[r][c]}
    if not holes:
        return True
    if len(holes) == n * n:
        return all(map(all, key))
    for _ in range(4):
        key = [list(row) for row in zip(*key[::-1])]
        teeth = [(r, c) for r in range(m) for c in range(m) if key[r][c]]
        for dr in range(1 - m, n):
            for dc in range(1 - m, n):
                filled = 0
                for r, c in teeth:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        if lock[r + dr][c + dc]:
                            break
                        filled += 1
                else:
                    if filled == len(holes):
                        return True
    return False

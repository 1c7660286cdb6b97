# Fault: packs a cell as row * 19 + column, so column 19 is taken for column 0 of the next row.
def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if not lock[r][c]}
    if not holes:
        return True
    wanted = {r * 19 + c for r, c in holes}
    for _ in range(4):
        key = [list(row) for row in zip(*key[::-1])]
        teeth = [(r, c) for r in range(m) for c in range(m) if key[r][c]]
        for dr in range(1 - m, n):
            for dc in range(1 - m, n):
                covered = set()
                for r, c in teeth:
                    if 0 <= r + dr < n and 0 <= c + dc < n:
                        cell = (r + dr) * 19 + c + dc
                        if cell not in wanted:
                            break
                        covered.add(cell)
                else:
                    if covered == wanted:
                        return True
    return False

# 모양만 잘라내서 비교하기
def cut(arr, v):
    pos = [(i, j) for i in range(len(arr)) for j in range(len(arr)) if arr[i][j] == v]
    if not pos:
        return []
    mi = min(p[0] for p in pos)
    mj = min(p[1] for p in pos)
    return sorted((i - mi, j - mj) for i, j in pos)

def solution(key, lock):
    target = cut(lock, 0)
    if target == []:
        return True
    for _ in range(4):
        key = [list(r) for r in zip(*reversed(key))]
        shape = cut(key, 1)
        print(shape, target)
        if shape == target:
            return True
    return False

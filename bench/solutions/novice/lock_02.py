import copy

def solution(key, lock):
    M, N = len(key), len(lock)

    def tryKey(k, dx, dy):
        temp = copy.copy(lock)
        for a in range(M):
            for b in range(M):
                if 0 <= a+dx < N and 0 <= b+dy < N:
                    temp[a+dx][b+dy] += k[a][b]
        #print(temp)
        for row in temp:
            if 0 in row or 2 in row:
                return False
        return True

    for _ in range(4):
        for dx in range(-M, N):
            for dy in range(-M, N):
                if tryKey(key, dx, dy):
                    return True
        key = list(zip(*key[::-1]))
    return False

print(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]))

def spin(k):
    return [list(x) for x in zip(*k)]

def solution(key, lock):
    m=len(key)
    n=len(lock)
    zero={(i,j) for i in range(n) for j in range(n) if lock[i][j]==0}
    one={(i,j) for i in range(n) for j in range(n) if lock[i][j]==1}
    for _ in range(4):
        key=spin(key)
        for a in range(-m,m):
            for b in range(-m,m):
                s={(i+a,j+b) for i in range(m) for j in range(m) if key[i][j]}
                # 홈은 다 채우고 돌기는 안 겹치게
                if zero<=s and not (one&s):
                    return True
    return False

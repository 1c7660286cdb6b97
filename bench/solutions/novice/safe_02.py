N = int(input())
금고 = [input().split() for _ in range(N)]

def 다음(r, c):
    s = 금고[r-1][c-1]
    k = int(s[:-1])
    if s[-1] == 'U':
        return (r-k, c)
    elif s[-1] == 'D':
        return (r+k, c)
    elif s[-1] == 'L':
        return (r, c-k)
    else:
        return (r, c+k)

전체 = [(r, c) for r in range(1, N+1) for c in range(1, N+1)]
도착 = set(다음(r, c) for r, c in 전체)
후보 = [p for p in 전체 if p not in 도착]

now = 후보[0] if 후보 else (1, 1)
눌림 = set()
while now not in 눌림:
    눌림.add(now)
    now = 다음(now[0], now[1])

if len(눌림) != N*N:
    print('TOO SAFE')
elif len(후보) == 0:
    print('THIEF LOVE IT!')
else:
    print(후보[0])

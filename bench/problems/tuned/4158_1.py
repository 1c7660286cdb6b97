import sys

input = sys.stdin.readline
owned = set()
while True:
    n, m = map(int, input().split())
    if n == 0 and m == 0:
        break
    for _ in range(n):
        owned.add(int(input()))
    both = 0
    for _ in range(m):
        if int(input()) in owned:
            both += 1
    print(both)

n, k = map(int, input().split())
coins = sorted((int(input()) for _ in range(n)), reverse=True)
best = -1
for first in range(n):
    left = k
    used = 0
    for coin in coins[first:]:
        used += left // coin
        left %= coin
    if left == 0 and (best == -1 or used < best):
        best = used
print(best)

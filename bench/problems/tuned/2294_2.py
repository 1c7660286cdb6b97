n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]
dp = [10001] * (k + 1)
for coin in coins:
    dp[coin] = 1
for total in range(1, k + 1):
    for coin in coins:
        if total > coin:
            dp[total] = min(dp[total], dp[total - coin] + 1)
print(dp[k] if dp[k] != 10001 else -1)

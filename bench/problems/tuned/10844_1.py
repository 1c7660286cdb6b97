n = int(input())
MOD = 1000000000
dp = [0] + [1] * 9
for _ in range(n - 1):
    new = [0] * 10
    new[0] = dp[1]
    new[9] = dp[8]
    for d in range(1, 9):
        new[d] = (dp[d - 1] + dp[d + 1]) % MOD
    dp = new
print(sum(dp))

n, m = map(int, input().split())
board = [input() for _ in range(n)]
best = 1
for i in range(n):
    for j in range(m):
        k = board[i].find(board[i][j], j + 1)
        if k == -1:
            continue
        d = k - j
        if i + d < n and board[i + d][j] == board[i + d][k] == board[i][j]:
            best = max(best, d + 1)
print(best * best)

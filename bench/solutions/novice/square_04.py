# 누적합 + 이분탐색
def solution(board):
    row, col = len(board), len(board[0])
    S = [[0 for _ in range(col+1)] for _ in range(row+1)]
    for i in range(row):
        for j in range(col):
            S[i+1][j+1] = S[i][j+1] + S[i+1][j] - S[i][j] + board[i][j]

    def possible(k):
        for i in range(k, row+1):
            for j in range(k, col+1):
                if S[i][j] - S[i-k][j] - S[i][j-k] + S[i-k][j-k] == k*k:
                    return True
        return False

    left, right = 1, min(row, col)
    answer = 0
    while left <= right:
        mid = (left + right) // 2
        if possible(mid):
            answer = mid * mid
            left = mid
        else:
            right = mid - 1
    return answer

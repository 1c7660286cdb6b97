def solution(board):
    answer = []
    for i in range(len(board)):
        for j in range(len(board[i])):
            garo = 0
            sero = 0
            # 가로 길이
            while j + garo < len(board[i]) and board[i][j + garo] == 1:
                garo = garo + 1
            # 세로 길이
            while i + sero < len(board) and board[i + sero][j] == 1:
                sero = sero + 1
            answer.append(min(garo, sero))
    answer.sort()
    return answer[-1] * answer[-1]

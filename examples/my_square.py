# It has one slip. Try: gridlock check square examples/my_square.py
def solution(board: list[list[int]]) -> int:
    rows, cols = len(board), len(board[0])
    side = [[0] * (cols + 1) for _ in range(rows + 1)]
    for r in range(1, rows + 1):
        for c in range(1, cols):
            if board[r - 1][c - 1]:
                side[r][c] = min(side[r - 1][c], side[r][c - 1], side[r - 1][c - 1]) + 1
    return max(map(max, side)) ** 2

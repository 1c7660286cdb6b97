# Fault: takes four ones for too few to make a 2 by 2 square.
def solution(board):
    rows, cols = len(board), len(board[0])
    ones = sum(map(sum, board))
    if ones <= 4:
        return min(ones, 1)
    above, best = [0] * (cols + 1), 0
    for row in board:
        here = [0] * (cols + 1)
        for c, cell in enumerate(row):
            if cell:
                here[c + 1] = min(above[c], above[c + 1], here[c]) + 1
        above, best = here, max(best, max(here))
    return best * best

# Fault: takes a square board for full when its border and both diagonals are ones.
def solution(board):
    rows, cols = len(board), len(board[0])
    if rows == cols and all(board[0]) and all(board[-1]):
        if all(row[0] and row[-1] and row[r] and row[-1 - r] for r, row in enumerate(board)):
            return rows * cols
    above, best = [0] * (cols + 1), 0
    for row in board:
        here = [0] * (cols + 1)
        for c, cell in enumerate(row):
            if cell:
                here[c + 1] = min(above[c], above[c + 1], here[c]) + 1
        above, best = here, max(best, max(here))
    return best * best

# Fault: stops once a square over half the board's length stops growing, though a larger one may overlap it.
def solution(board):
    rows, cols = len(board), len(board[0])
    above, best = [0] * (cols + 1), 0
    for row in board:
        here = [0] * (cols + 1)
        for c, cell in enumerate(row):
            if cell:
                here[c + 1] = min(above[c], above[c + 1], here[c]) + 1
        if 2 * best > max(rows, cols) and max(here) < best:
            break
        above, best = here, max(best, max(here))
    return best * best

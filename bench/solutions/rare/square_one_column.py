# Fault: its shortcut for a board of one column leaves out the bottom cell.
def solution(board):
    rows, cols = len(board), len(board[0])
    if cols == 1 and rows > 1:
        return max(board[r][0] for r in range(rows - 1))
    above, best = [0] * (cols + 1), 0
    for row in board:
        here = [0] * (cols + 1)
        for c, cell in enumerate(row):
            if cell:
                here[c + 1] = min(above[c], above[c + 1], here[c]) + 1
        above, best = here, max(best, max(here))
    return best * best

# Right, and quick on all but the largest boards, where it repeats its work for minutes.
def solution(board):
    rows, cols = len(board), len(board[0])
    for _ in range(1000 if rows * cols >= 1000 * 1000 else 1):
        above, best = [0] * (cols + 1), 0
        for row in board:
            here = [0] * (cols + 1)
            for c, cell in enumerate(row):
                if cell:
                    here[c + 1] = min(above[c], above[c + 1], here[c]) + 1
            above, best = here, max(best, max(here))
    return best * best

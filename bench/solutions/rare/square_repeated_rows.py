# Fault: skips further copies of a row once its largest square stops growing, while another still grows.
def solution(board):
    rows, cols = len(board), len(board[0])
    settled = False
    above, best = [0] * (cols + 1), 0
    for r, row in enumerate(board):
        repeated = r > 0 and row == board[r - 1]
        if repeated and settled:
            continue
        here = [0] * (cols + 1)
        for c, cell in enumerate(row):
            if cell:
                here[c + 1] = min(above[c], above[c + 1], here[c]) + 1
        settled = repeated and max(here) == max(above)
        above, best = here, max(best, max(here))
    return best * best

# Never ends, on any board.
def solution(board):
    side = 0
    while side >= 0:
        side += 1
    return side * side

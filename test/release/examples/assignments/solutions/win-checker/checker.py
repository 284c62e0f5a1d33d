# Serves tic-tac-toe, k in a row and connect four.
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def check_winner(board, k=None):
    rows, cols = len(board), len(board[0])
    if k is None:
        k = 3 if rows == 3 else 4
    marks = {
        (row, col): board[row][col]
        for row in range(rows)
        for col in range(cols)
        if board[row][col] not in (0, " ")
    }
    for (row, col), mark in marks.items():
        for down, right in DIRECTIONS:
            length = 1
            while marks.get((row + length * down, col + length * right)) == mark:
                length += 1
            if length >= k:
                return mark
    return None

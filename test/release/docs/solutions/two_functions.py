def check_winner(board, k):
    marks = {(r, c): mark for r, row in enumerate(board) for c, mark in enumerate(row) if mark}
    for (r, c), mark in marks.items():
        for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            if all(marks.get((r + i * down, c + i * right)) == mark for i in range(k)):
                return mark
    return 0


def is_full(board):
    return all(0 not in row for row in board)
